"""The one-move-deep player. It reads the board and its own hand, and no other cards.

Values are in points: a suitcase is worth 1.
"""

from collections.abc import Collection
from functools import lru_cache

from chasebox.games.decipher.rules.deck import BLOCK, SMOKE, TAXI, Deck
from chasebox.games.decipher.rules.state import HAND_SIZE
from chasebox.games.decipher.strategy.chase import CATCH, Action, Chase, placing
from chasebox.games.decipher.strategy.streets import FAR, NOWHERE
from chasebox.games.decipher.strategy.styles import NORMAL, Style

_LOWEST = -99.0
_ANOTHER_MOVE = 0.5  # what staying the carrier is worth, with no suitcase near
_NEXT_SUITCASE = 1.0  # and on top of that, with one in reach
_SAFEST = _ANOTHER_MOVE + _NEXT_SUITCASE
_LONGEST_CARD = 0.35
_SMOKE_CARD = 0.25
_TAXI_CARD = 0.08
_TOO_FAR = 0.1  # the cost to an idling carrier of each field to the nearest suitcase
_GIFT = 0.25  # the cost of placing a suitcase that the carrier is sure to reach
_FROM_CARRIER = 0.015  # the cost to a chaser of each field between it and the carrier
_FROM_BAIT = 0.03  # and the suitcase that the carrier will go to
_A_FIELD = 0.03  # at a glance, what each field between the carrier and a chaser is worth


@lru_cache(maxsize=2)
def reach_chances(deck: Deck) -> list[float]:
    """By distance, the chance that an unseen hand has a card that goes so far."""
    too_low = (sum(deck.counts[: max(0, far - 1)]) for far in range(FAR + 1))
    return [1 - (count / deck.size) ** HAND_SIZE for count in too_low]


@lru_cache(maxsize=8)
def _worths(deck: Deck, thrift: float) -> list[float]:
    """What each card is worth in the hand: the long ones, and Smoke."""
    worths = [_LONGEST_CARD * (card / deck.highest) ** 3 for card in range(deck.highest + 1)]
    for ability, worth in ((SMOKE, _SMOKE_CARD), (TAXI, _TAXI_CARD)):
        if card := deck.card_with(ability):
            worths[card] += worth
    return [thrift * worth for worth in worths]


def sensible_action(chase: Chase, style: Style = NORMAL) -> Action:
    if chase.to_place:
        return _place(chase, style)
    if chase.turn == chase.carrier:
        return _flee(chase, style)
    return _catch(chase, style) or _close_in(chase, style)


def shortlist(chase: Chase, actions: Collection[Action], most: int) -> list[Action]:
    """The `most` that promise most at a glance, best first: a dense city offers hundreds."""
    streets, worths = chase.streets, _worths(chase.deck, NORMAL.thrift)
    flees = chase.turn == chase.carrier
    rivals = _chasers(chase) if flees else [chase.pawns[chase.carrier]]
    away = [streets.distances(field, chase.block) for field in rivals]

    def promise(action: Action) -> float:
        card, end, gain, ability, _ = action
        gap = FAR if ability == SMOKE else min(distances[end] for distances in away)
        return gain.bit_count() - worths[card] + _A_FIELD * (gap if flees else -gap)

    return sorted(actions, key=promise, reverse=True)[:most]


def _chasers(chase: Chase) -> list[int]:
    return chase.pawns[: chase.carrier] + chase.pawns[chase.carrier + 1 :]


def _place(chase: Chase, style: Style) -> Action:
    """A card that can be spared, for a field far from the carrier."""
    away = chase.streets.distances(chase.pawns[chase.carrier], NOWHERE)
    worths, reach = _worths(chase.deck, style.thrift), reach_chances(chase.deck)
    top, choice = _LOWEST, 0
    for card in chase.hands[chase.turn]:
        if not chase.suitcases >> card & 1:
            value = -worths[card] - _GIFT * reach[away[card] or FAR]
            if value > top:
                top, choice = value, card
    return placing(choice)


def _flee(chase: Chase, style: Style) -> Action:
    """Take suitcases, and stop out of the chasers' reach and near the next one."""
    streets, seat, suitcases, block = chase.streets, chase.turn, chase.suitcases, chase.block
    start, needed = chase.pawns[seat], chase.goal - chase.points[seat]
    worths, reach = _worths(chase.deck, style.thrift), reach_chances(chase.deck)
    chasers = _chasers(chase)
    options = [
        (card, None, NOWHERE, streets.pickings(start, card, block))
        for card in dict.fromkeys(chase.hands[seat])
    ]
    away = [streets.distances(field, block) for field in chasers]
    goal = _far_goal(chase, min(distances[start] for distances in away))
    top, choice = _LOWEST, placing(0)
    for card, ability, new_block, pickings in (*options, *_abilities(chase, chasers)):
        if new_block:  # these come last
            away = [streets.distances(field, new_block) for field in chasers]
        worth = worths[card]
        for end, numbered in pickings:
            gain = numbered & suitcases
            count = gain.bit_count()
            if count >= needed:
                return card, end, gain, ability, new_block
            value = count - worth
            if value + style.caution * _SAFEST <= top:  # no stop can make up for it
                continue
            safety = 1.0
            if ability != SMOKE and not style.heedless:
                for distances in away:
                    safety *= 1 - reach[distances[end]]
            if safety:
                to_go = streets.nearest(suitcases ^ gain)[end]
                value += style.caution * safety * (_ANOTHER_MOVE + _NEXT_SUITCASE * reach[to_go])
            if goal:
                value -= _TOO_FAR * streets.distances(goal, new_block or block)[end]
            if value > top:
                top, choice = value, (card, end, gain, ability, new_block)
    return choice


def _far_goal(chase: Chase, to_chaser: int) -> int:
    """The suitcase to set out for if nothing is within reach, when hiding for ever looks best."""
    if to_chaser <= chase.deck.highest or not chase.suitcases:
        return NOWHERE
    away = chase.streets.distances(chase.pawns[chase.carrier], chase.block)
    waiting = (number for number in chase.streets.numbers if chase.suitcases >> number & 1)
    nearest = min(waiting, key=away.__getitem__)
    return nearest if away[nearest] > chase.deck.highest else NOWHERE


def _abilities(
    chase: Chase, chasers: list[int]
) -> list[tuple[int, str, int, list[tuple[int, int]]]]:
    streets, hand, start = chase.streets, chase.hands[chase.turn], chase.pawns[chase.turn]
    taxi, smoke, block = chase.deck.ability_cards
    found = []
    if taxi and taxi in hand:
        stops = (n for n in streets.numbers if not chase.suitcases >> n & 1)
        found.append(
            (taxi, TAXI, NOWHERE, [(n, 0) for n in stops if n not in (start, chase.block)])
        )
    if smoke and smoke in hand:
        found.append((smoke, SMOKE, NOWHERE, streets.pickings(start, smoke, chase.block)))
    if block and block in hand:
        for end, last, entered in streets.routes(start, block, chase.block):
            if last not in chasers:
                found.append((block, BLOCK, last, [(end, entered)]))
    return found


def _catch(chase: Chase, style: Style) -> Action | None:
    """Catch with a card that can be spared, and stop where the next round promises most."""
    streets, hand, start = chase.streets, chase.hands[chase.turn], chase.pawns[chase.turn]
    target = chase.pawns[chase.carrier]
    gap = streets.distances(start, chase.block)[target]
    if chase.smoke or gap > hand[-1]:
        return None
    worths, prospect = _worths(chase.deck, style.thrift), streets.prospect
    top, choice = _LOWEST, None
    for card in dict.fromkeys(hand):
        if card >= gap:
            longest_left = hand[-2] if card == hand[-1] else hand[-1]
            for end in streets.ends(start, card, chase.block, target):
                value = prospect(end, longest_left) - worths[card]
                if value > top:
                    top, choice = value, (card, end, CATCH, None, NOWHERE)
    return choice


def _close_in(chase: Chase, style: Style) -> Action:
    """Head for the carrier, and for the suitcase that the carrier will go to."""
    streets, start = chase.streets, chase.pawns[chase.turn]
    target = chase.pawns[chase.carrier]
    to_carrier = streets.distances(target, chase.block)
    waiting = [number for number in streets.numbers if chase.suitcases >> number & 1]
    bait = min(waiting, key=to_carrier.__getitem__, default=target)
    to_bait = streets.distances(bait, NOWHERE)
    worths = _worths(chase.deck, style.thrift)
    from_bait = style.ambush * _FROM_BAIT
    top, choice = _LOWEST, placing(0)
    for card in dict.fromkeys(chase.hands[chase.turn]):
        for end in streets.ends(start, card, chase.block, start):
            value = -worths[card] - _FROM_CARRIER * to_carrier[end] - from_bait * to_bait[end]
            if value > top:
                top, choice = value, (card, end, 0, None, NOWHERE)
    return choice
