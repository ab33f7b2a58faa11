"""How long DareBase's move list and taps take: `python -m chasebox.lab.darebase_listing`."""

import argparse
import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import process_time

from chasebox import Match, bots
from chasebox.draw.board import board
from chasebox.draw.scene import Commit, ViewContext
from chasebox.games.darebase.presenter import PRESENTER
from chasebox.games.darebase.presenter.draft import Draft
from chasebox.games.darebase.presenter.offers import offers, target_of
from chasebox.games.darebase.rules import position_tag
from chasebox.games.darebase.rules.endings import list_moves
from chasebox.games.darebase.rules.squares import PLACES, bitboard, squares_in
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import TEAMS
from chasebox.games.darebase.rules.variant import CLASSIC, SCENARIOS, Variant, house_variant
from chasebox.games.darebase.rules.walking import begin

OPENING_TURNS = 10

# The most of everything. Blue's three targets huddle by its own home, where a tap has the most
# ways to try for a win.
_LARGEST_ROWS = ("J..BBB", *[""] * 6, "++++", *[""] * 4, ".....Y", "....Y.Y", "J")
LARGEST = house_variant(
    {"Field": "/".join(row.ljust(12, ".") for row in _LARGEST_ROWS), "Supply": "8"}
)
# Where a climb starts: five pawns, then every flag.
_STARTS = {
    CLASSIC: "b4 g4 d2 b8 g8 c5 d4 e5 d6 f4 e3 e7 f6",
    LARGEST: "f2 d3 h3 f5 i1 e1 g1 f1 e3 g3 d2 h2 f4 e4 g4 d1 h1",
}


def milliseconds(work: Callable[[], object], tries: int = 3) -> float:
    """Process time, the best of some tries."""
    times = []
    for _ in range(tries):
        start = process_time()
        work()
        times.append(process_time() - start)
    return 1000 * min(times)


def listing_time(state: State) -> float:
    return milliseconds(partial(list_moves, state))


def tap_time(state: State, tries: int = 3) -> float:
    """Of the slowest pawn to choose and then send to a square, with danger figures on."""
    context = ViewContext(("Ann", "Bo"), {}, acting=True, options=frozenset(["danger"]))

    def tap(draft: Draft | None, target: str) -> None:
        made = PRESENTER.tap(state, draft, target, context)
        assert not isinstance(made, Commit)
        board(PRESENTER.scene(state, made, context))

    times = []
    for pawn, distance in state.movers().items():
        walk = begin(state, pawn, distance)
        times.append(milliseconds(partial(tap, None, target_of(pawn, walk.place)), tries))
        if ways := offers(state, Draft(walk)):
            nearest = min(ways, key=lambda place: len(ways[place].path))
            times.append(milliseconds(partial(tap, Draft(walk), target_of(pawn, nearest)), tries))
    return max(times)


def mid_game_positions(games: int, rng: random.Random) -> Iterator[State]:
    """From games between two `normal` players, in each scenario by turns."""
    for index in range(games):
        match = Match({"Game": "darebase", "Scenario": list(SCENARIOS)[index % len(SCENARIOS)]})
        while not match.over:
            if match.to_act is None:
                match.play(rng.choice(match.legal_steps()))
                continue
            if match.state.turns_played >= OPENING_TURNS:
                yield match.state
            match.play(bots.choose(match, level="normal", seed=index, seconds=None))


def worst_position(
    variant: Variant, cost: Callable[[State], float], tries: int, rng: random.Random
) -> State:
    """Climbs towards the highest cost: five pawns with a double 6, moving one thing at a time."""
    squares = squares_in(variant.board.open)
    best = [PLACES[name] for name in _STARTS[variant].split()]
    most = cost(_arranged(variant, best))
    for _ in range(tries):
        things = best.copy()
        near = squares_in(variant.board.beside(bitboard(best)) | bitboard(best))
        things[rng.randrange(len(things))] = rng.choice(rng.choice((squares, near)))
        if len(set(things[:5])) < 5:
            continue
        state = _arranged(variant, things)
        whole = state.flags.bit_count() + len(state.bearers) == variant.flag_count
        playable = whole and state.bases_to_go(1) and state.bases_to_go(2)
        if playable and (found := cost(state)) > most:
            best, most = things, found
    return _arranged(variant, best)


def _arranged(variant: Variant, things: list[int]) -> State:
    """Five pawns' squares, then the flags'. The first flag on a pawn's square is carried."""
    pawns, flags = things[:5], things[5:]
    bearers = frozenset(pawn for pawn in TEAMS[1] if pawns[pawn] in flags)
    for pawn in bearers:
        flags.remove(pawns[pawn])
    start = State(variant, bitboard(flags), supply=0, dice=(6, 6, 6), bearers=bearers)
    return start._replace(places=(*pawns, *start.places[5:]), power=tuple(TEAMS[1]))


def _report(title: str, state: State) -> None:
    count = len(list_moves(state))
    print(f"{title}: {count:,} moves in {listing_time(state):.1f} ms, tap {tap_time(state):.1f} ms")
    print(f"  position {position_tag.write(state)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="to take positions from")
    parser.add_argument("--tries", type=int, default=300, help="in the search for the worst")
    arguments = parser.parse_args()
    rng = random.Random(0)
    states = list(mid_game_positions(arguments.games, rng))
    times = [listing_time(state) for state in states]
    counts = [len(list_moves(state)) for state in states]
    print(f"{len(states)} mid-game positions")
    print(f"  median: {median(times):.2f} ms, {median(counts):,.0f} moves")
    print(f"  most: {max(times):.1f} ms, {max(counts):,} moves")
    for name, variant in (("classic", CLASSIC), ("12 by 15", LARGEST)):
        longest = worst_position(variant, lambda s: len(list_moves(s)), arguments.tries, rng)
        _report(f"worst found, {name}", longest)
    slowest = worst_position(LARGEST, partial(tap_time, tries=1), arguments.tries // 10, rng)
    _report("slowest tap found, 12 by 15", slowest)


if __name__ == "__main__":
    main()
