"""Whether a move and its undo cost more late in a long game."""

from collections import defaultdict
from itertools import chain
from statistics import median

from playwright.sync_api import Page

from chasebox import Match
from e2e.bench.common import Rows, Site, long_game
from e2e.harness import visit
from e2e.player import Player
from e2e.tour import go
from tests.support import GAME_IDS

POSITIONS = 11
ROUNDS = 5
# Each returns the milliseconds that Python spent on it: rules, saving and the DOM.
TIME_MOVE_AND_UNDO = """async (step) => {
  const timed = (work, start = performance.now()) => (work(), performance.now() - start);
  const click = (action) => document.querySelector(`button[data-act="${action}"]`)?.click();
  await new Promise((resolve) => setTimeout(resolve, 30));
  click("reveal");
  const box = document.querySelector("#move-box input");
  box.value = step;
  box.dispatchEvent(new Event("input", {bubbles: true}));
  const steps = () => Number(document.querySelector(".stage").dataset.steps), before = steps();
  const move = timed(() => box.form.requestSubmit());
  if (steps() != before + 1) throw new Error(`${step} was not played`);
  const undo = timed(() => { click("undo"); click("undo:yes") });
  if (steps() != before) throw new Error(`${step} was not taken back`);
  return [move, undo];
}"""


def measure(site: Site) -> Rows:
    with visit(site) as visitor:
        player = Player(visitor.open_page())
        for game_id in GAME_IDS:
            match = long_game(game_id)
            counts = _move_counts(match)
            choices = [index for index, count in counts.items() if count > 1]
            early, late = choices[5 : 5 + POSITIONS], choices[-POSITIONS:]
            # The first positions with as much to draw as the late ones: only the history differs.
            as_many = median(counts[index] for index in late)
            alike = [index for index in choices if counts[index] >= as_many][:POSITIONS]
            times: dict[int, list[list[float]]] = defaultdict(list)
            # In turn, so that a change in the machine's speed meets them all alike, and no
            # position is still in a cache from its last round.
            for _ in range(ROUNDS):
                for index in chain.from_iterable(zip(early, alike, late, strict=True)):
                    times[index].append(_time_move_and_undo(player.page, match, index))
            for name, indexes in (("early", early), ("with as many moves", alike), ("late", late)):
                move, undo = (_spread([times[at] for at in indexes], column) for column in (0, 1))
                moves = median(counts[index] for index in indexes)
                place = f"step {median(indexes):,.0f}, {moves:.0f} legal moves"
                yield f"a move and its undo, {game_id}, {name}", f"{move} and {undo} ({place})"


def _spread(positions: list[list[list[float]]], column: int) -> str:
    """The median position's time, then the quickest's and the slowest's."""
    times = [median(pair[column] for pair in rounds) for rounds in positions]
    return f"{median(times):.1f} ms ({min(times):.1f} to {max(times):.1f})"


def _move_counts(match: Match) -> dict[int, int]:
    """By the index of each step that a seat chose, how many it could choose from."""
    chosen = (index for index, entry in enumerate(match.history) if entry.seat)
    return {index: len(match.game.moves(match.state_after(index))) for index in chosen}


def _time_move_and_undo(page: Page, match: Match, index: int) -> list[float]:
    part = match.copy(index)
    part.set_tag("Id", f"step{index}")
    go(page, part.to_link(""), f".stage[data-steps='{index}']")
    Player(page).dismiss_notice()
    times: list[float] = page.evaluate(TIME_MOVE_AND_UNDO, match.history[index].step)
    return times
