"""The chance of a catch, from what one seat has seen."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from chasebox.core.game import Seat
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.deck import BLOCK, HIDDEN, SMOKE, Card
from chasebox.games.decipher.rules.moves import Move, wins
from chasebox.games.decipher.rules.state import State


def danger(view: State, move: Move) -> float:
    return dangers(view, [move])[0]


def dangers(view: State, moves: Sequence[Move]) -> list[float]:
    """For each of the carrier's moves, the chance that some chaser holds a card that catches.

    Any card as high as the distance catches, as a walk need only touch the carrier. Every way
    to deal the unseen cards into the hidden hands counts as equally likely.
    """
    chasers = [seat for seat in view.seats if seat != view.turn]
    reach_by_roadblock = {
        roadblock: {seat: view.city.distances(view.pawn(seat), roadblock) for seat in chasers}
        for roadblock in {_roadblock_after(view, move) for move in moves}
    }
    unseen, chances = view.unseen(), []
    for move in moves:
        end, reach = move.walk[-1], reach_by_roadblock[_roadblock_after(view, move)]
        away = [(steps[end], seat) for seat, steps in reach.items() if end in steps]
        is_safe = move.ability == SMOKE or wins(view, move)
        chances.append(0 if is_safe else _chance_of_reaching(view, away, unseen))
    return chances


def _roadblock_after(view: State, move: Move) -> Field | None:
    return move.walk[-2] if move.ability == BLOCK else view.roadblock


def _chance_of_reaching(view: State, away: list[tuple[int, Seat]], unseen: Counter[Card]) -> float:
    safe_deals = all_deals = 1
    dealt = 0
    # Nearest first: a card too low for a near chaser is too low for those farther off too.
    for distance, seat in sorted(away):
        if any(card != HIDDEN and card >= distance for card in view.hand(seat)):
            return 1
        hidden = view.hand(seat).count(HIDDEN)
        too_low = sum(count for card, count in unseen.items() if card < distance)
        if view.variant.endless:
            safe_deals *= too_low**hidden
            all_deals *= unseen.total() ** hidden
            continue
        safe_deals *= comb(max(0, too_low - dealt), hidden)
        all_deals *= comb(unseen.total() - dealt, hidden)
        dealt += hidden
    return (all_deals - safe_deals) / all_deals
