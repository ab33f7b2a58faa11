"""The chance of a catch, from what one seat has seen."""

from functools import lru_cache
from math import comb

from chasebox.games.decipher.city import City, Field
from chasebox.games.decipher.deck import BLOCK, HIDDEN, SMOKE
from chasebox.games.decipher.moves import Move
from chasebox.games.decipher.routes import wins
from chasebox.games.decipher.state import SEATS, State


@lru_cache(maxsize=8)
def distances(city: City, start: Field, roadblock: Field | None) -> dict[Field, int]:
    """The fewest steps to each field that can be reached."""
    found = {start: 0}
    queue = [start]
    for field in queue:
        for onward in city.neighbours[field]:
            if onward not in found and onward != roadblock:
                found[onward] = found[field] + 1
                queue.append(onward)
    return found


def chaser_distances(view: State, move: Move) -> dict[int, int]:
    """By seat, how far each chaser is from the end of the carrier's `move`, if it can get there."""
    roadblock = move.walk[-2] if move.ability == BLOCK else view.roadblock
    end = move.walk[-1]
    ways = ((s, distances(view.city, view.pawn(s), roadblock)) for s in SEATS if s != view.turn)
    return {seat: steps[end] for seat, steps in ways if end in steps}


@lru_cache(maxsize=64)
def danger(view: State, move: Move) -> float:
    """The chance that some chaser holds a card that catches the mover after `move`.

    Any card as high as the distance catches, as a walk need only touch the carrier. Every way
    to deal the unseen cards into the hidden hands counts as equally likely.
    """
    if view.turn != view.carrier or move.ability == SMOKE or wins(view, move):
        return 0
    unseen = _unseen(view)
    safe_deals = all_deals = 1
    dealt = 0
    # Nearest first: a card too low for a near chaser is too low for those farther off too.
    for distance, seat in sorted((d, s) for s, d in chaser_distances(view, move).items()):
        if any(card != HIDDEN and card >= distance for card in view.hand(seat)):
            return 1
        hidden = view.hand(seat).count(HIDDEN)
        too_low = sum(count for card, count in unseen.items() if card < distance)
        safe_deals *= comb(max(0, too_low - dealt), hidden)
        all_deals *= comb(unseen.total() - dealt, hidden)
        dealt += hidden
    return (all_deals - safe_deals) / all_deals


_unseen = lru_cache(maxsize=1)(State.unseen)
