"""`python -m chasebox.lab.manners GAME`: how often each opponent does what marks its manner.

All choose in the same positions, from games between `normal` players.
"""

import argparse
from collections.abc import Callable, Sequence
from typing import TypeAlias

from chasebox import Match, bots
from chasebox.games.darebase.rules.squares import JAIL, OFF
from chasebox.games.darebase.rules.teams import TEAMS, rival
from chasebox.games.decipher.rules.danger import danger
from chasebox.games.decipher.rules.notation import read_move
from chasebox.games.decipher.rules.state import PLACE
from chasebox.games.decipher.strategy.streets import NOWHERE, streets_of
from chasebox.lab.playing import self_play

#: Whether a step shows the habit, or None where no step could.
Habit: TypeAlias = Callable[[Match, str], bool | None]


def _raises(count: Callable[..., int]) -> Habit:
    def habit(match: Match, step: str) -> bool:
        after = match.game.apply(match.state, step)[0]
        return count(after, match.to_act) > count(match.state, match.to_act)

    return habit


def _pawns(where: Callable[..., bool]) -> Habit:
    """In DareBase, one more of the team stands `where`."""
    return _raises(
        lambda state, seat: sum(
            state.places[pawn] not in (OFF, JAIL) and where(state.board, seat, state.places[pawn])
            for pawn in TEAMS[seat]
        )
    )


def _risks_a_catch(match: Match, step: str) -> bool | None:
    view = match.game.view(match.state, match.to_act)
    if view.phase == PLACE or view.turn != view.carrier:
        return None
    return danger(view, read_move(view, step)) > 0.5


def _plays_its_longest(match: Match, step: str) -> bool | None:
    state = match.state
    if state.phase == PLACE:
        return None
    return bool(read_move(state, step).card == max(state.hand(state.turn)))


def _misses_a_catch(match: Match, step: str) -> bool | None:
    state = match.state
    if state.phase == PLACE or state.turn == state.carrier:
        return None
    if not any(state.catches(read_move(state, each).walk) for each in match.legal_steps()):
        return None
    return not state.catches(read_move(state, step).walk)


def _closes_in(match: Match, step: str) -> bool | None:
    """A chaser who makes no catch stops within five fields of the carrier."""
    state = match.state
    if state.phase == PLACE or state.turn == state.carrier:
        return None
    streets, walk = streets_of(state.city), read_move(state, step).walk
    away = streets.distances(streets.index[state.pawns[state.carrier - 1]], NOWHERE)
    return None if state.catches(walk) else away[streets.index[walk[-1]]] <= 5


def _misses_a_meal(match: Match, step: str) -> bool | None:
    return "x" not in step if any("x" in each for each in match.legal_steps()) else None


HABITS: dict[str, dict[str, Habit]] = {
    "darebase": {
        "walks two steps at most": lambda match, step: step.count("-") <= 2,
        "holds on to one more flag": _raises(
            lambda state, seat: len(state.bearers.intersection(TEAMS[seat]))
        ),
        "enters the far half": _pawns(
            lambda board, seat, place: board.distances(seat, OFF)[place] > (board.ranks + 1) // 2
        ),
        "posts a guard": _pawns(
            lambda board, seat, place: any(
                board.distances(seat, base)[place] <= 2 for base in board.targets[rival(seat)]
            )
        ),
    },
    "decipher": {
        "stops where a catch is likely": _risks_a_catch,
        "misses a catch": _misses_a_catch,
        "closes in": _closes_in,
        "plays its longest card": _plays_its_longest,
    },
    "dine-and-dash": {"passes up a meal": _misses_a_meal},
}


def moments(game_id: str, games: int) -> list[Match]:
    matches = (self_play({"Game": game_id}, "normal", seed) for seed in range(games))
    return [m.copy(index) for m in matches for index, entry in enumerate(m.history) if entry.seat]


def shares(found: Sequence[Match], level: str) -> dict[str, float]:
    """By habit, its share of the level's steps that could have shown it."""
    steps = [(match, bots.choose(match, level)) for match in found]
    result = {}
    for name, habit in HABITS[found[0].listing.id].items():
        shown = [each for match, step in steps if (each := habit(match, step)) is not None]
        result[name] = sum(shown) / max(1, len(shown))
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("--games", type=int, default=12, help="default: 12")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    found = moments(options.game, options.games)
    print(f"{len(found)} positions")
    for level in bots.ladder(options.game):
        habits = (f"{name} {share:.0%}" for name, share in shares(found, level).items())
        print(f"{level}: {', '.join(habits)}", flush=True)


if __name__ == "__main__":
    main()
