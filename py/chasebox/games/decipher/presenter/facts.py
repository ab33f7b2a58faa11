"""What a step does and what it leaves, counted by the rules from its player's view."""

from collections.abc import Iterable
from functools import lru_cache

from chasebox.core.words import percent, tr, tr_plural
from chasebox.draw.reasons import Fact, Facts, Mark, gains, middling
from chasebox.draw.scene import Point, ViewContext
from chasebox.games.decipher.presenter.art import layout
from chasebox.games.decipher.rules import play
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.danger import danger
from chasebox.games.decipher.rules.deck import HIDDEN, SMOKE, TAXI, Card
from chasebox.games.decipher.rules.moves import Move, distinct_moves, wins
from chasebox.games.decipher.rules.notation import (
    NO_CARD_FITS,
    REDEAL_SEAT,
    is_a,
    read_card,
    read_move,
)
from chasebox.games.decipher.rules.state import PLACE, State

WIN, HAUL, SAFETY, CHASE, CARDS, PLACING = "win", "haul", "safety", "chase", "cards", "placing"

_YARDSTICKS = 7  # moves


def facts(view: State, step: str, context: ViewContext) -> Facts:
    """None for a hand that is not known, nor for a step that is neither a move nor a placing."""
    assert view.carrier is not None
    if HIDDEN in view.hand(view.turn) or is_a(REDEAL_SEAT, step) or step == NO_CARD_FITS:
        return {}
    choice = read_card(step) if view.phase == PLACE else read_move(view, step)
    return _facts(view, choice, context.name(view.carrier))


def merits(view: State, step: str, context: ViewContext) -> Facts:
    """Where it beats a middling step most. A haul, a catch and a danger are always told."""
    own = facts(view, step, context)
    if "win" in own and own["win"].amount:
        return {name: own[name] for name in ("win", "haul")}
    better = gains(own, _middling(view)) if own else []
    told = [name for name in ("haul", "catch") if name in own and own[name].amount]
    told += [name for name in ("danger", "far") if name in own]
    told += [name for name in (*better[:1], "gap") if name in own and name not in told]
    return {name: own[name] for name in (*better, *told) if name in told[:2]}


def way_of(view: State, step: str) -> list[list[Point]]:
    if is_a(REDEAL_SEAT, step) or step == NO_CARD_FITS:
        return []
    if view.phase == PLACE:
        return [[layout.centre(view.city, view.city.numbered[read_card(step)])]]
    move = read_move(view, step)
    if move.ability == TAXI:
        return [[layout.centre(view.city, field) for field in move.walk]]
    return layout.stretches(view.city, move.walk)


@lru_cache(maxsize=1)
def _middling(view: State) -> Facts:
    every = view.fitting_cards() if view.phase == PLACE else list(distinct_moves(view))
    return middling([_facts(view, each, "") for each in every[:: 1 + len(every) // _YARDSTICKS]])


def _facts(view: State, choice: Move | Card, carrier: str) -> Facts:
    if not isinstance(choice, Move):
        return _placing(view, choice, carrier) | _kept(view, choice)
    if view.turn == view.carrier:
        return _fleeing(view, choice) | _kept(view, choice.card)
    return _chasing(view, choice, carrier) | _kept(view, choice.card)


def _fleeing(view: State, move: Move) -> dict[str, Fact]:
    after, taken = play.make_move(view, move)[0], view.taken_by(move.walk)
    text = tr_plural("That takes {count} suitcase.", "That takes {count} suitcases.", len(taken))
    text = text if taken else tr("That takes no suitcase.")
    haul = Fact(HAUL, len(taken), 8, text, _rings(view, taken))
    if wins(view, move):
        return {"win": Fact(WIN, 1, 1000, tr("It wins the game."), haul.marks), "haul": haul}
    short = view.variant.goal - after.points[view.turn - 1]
    text = tr_plural("You are {count} point short.", "You are {count} points short.", short)
    return {
        "win": Fact(WIN, 0, 1000, text),
        "haul": haul,
        "danger": _danger(view, after, move),
        "next_haul": _next_haul(after),
    }


def _danger(view: State, after: State, move: Move) -> Fact:
    if not (risk := danger(view, move)):
        return Fact(SAFETY, 0, -12, tr("There is no chance of a catch before your next move."))
    end = move.walk[-1]
    away = view.city.distances(end, after.roadblock)
    chasers = (view.pawn(seat) for seat in view.seats if seat != view.turn)
    near = (field for field in chasers if field in away and away[field] <= view.deck.highest)
    marks = [mark for field in near for mark in _way(after, field, end, harms=True)]
    text = tr("The danger of a catch is {risk}.", risk=percent(risk))
    return Fact(SAFETY, risk, -12, text, marks)


def _next_haul(after: State) -> Fact:
    """The longest card passes all that a shorter one does."""
    walks = after.city.walks(after.pawn(after.turn), max(after.hand(after.turn)), after.roadblock)
    taken = max(map(after.taken_by, walks), key=len)
    text = tr_plural(
        "From there, the cards that are left can take {count} suitcase in one move.",
        "From there, the cards that are left can take {count} suitcases in one move.",
        len(taken),
    )
    none = tr("From there, the cards that are left reach no suitcase.")
    return Fact(HAUL, len(taken), 2.5, text if taken else none, _rings(after, taken))


def _chasing(view: State, move: Move, carrier: str) -> dict[str, Fact]:
    assert view.carrier is not None
    after, end, target = play.make_move(view, move)[0], move.walk[-1], view.pawn(view.carrier)
    if view.catches(move.walk):
        text = tr("That catches {name}, and the decipher is yours.", name=carrier)
        catch = Fact(CHASE, 1, 12, text, [Mark([layout.centre(view.city, target)])])
        return {"catch": catch, "start": _start(after), "room": _room(after)}
    found = {"catch": Fact(CHASE, 0, 12, tr("That does not catch {name}.", name=carrier))}
    away = view.city.distances(end, view.roadblock)
    if target in away:
        text = tr_plural(
            "That ends {count} step from {name}.",
            "That ends {count} steps from {name}.",
            away[target],
            name=carrier,
        )
        found["gap"] = Fact(CHASE, away[target], -0.4, text, _way(view, end, target))
    found |= _bait(view, end, target, carrier)
    near = _within_reach(after, view.suitcases)
    text = tr_plural(
        "From there, the cards that are left guard {count} suitcase.",
        "From there, the cards that are left guard {count} suitcases.",
        len(near),
    )
    none = tr("From there, the cards that are left reach no suitcase.")
    return found | {"guard": Fact(CHASE, len(near), 1, text if near else none, _rings(view, near))}


def _bait(view: State, end: Field, target: Field, carrier: str) -> dict[str, Fact]:
    fields, away = view.city.numbered, view.city.distances(target, view.roadblock)
    waiting = [number for number in view.suitcases if fields[number] in away]
    if not waiting or end not in away:
        return {}
    number = min(waiting, key=lambda each: away[fields[each]])
    steps = view.city.distances(end, view.roadblock)[fields[number]]
    text = tr_plural(
        "That ends {count} step from suitcase {number}, the nearest one to {name}.",
        "That ends {count} steps from suitcase {number}, the nearest one to {name}.",
        steps,
        number=number,
        name=carrier,
    )
    return {"bait": Fact(CHASE, steps, -0.35, text, _way(view, end, fields[number]))}


def _start(after: State) -> Fact:
    """The new round's suitcases can be on any numbered field."""
    near = _within_reach(after, after.city.numbered)
    text = tr_plural(
        "The new round then starts with {count} numbered field in reach of the cards left.",
        "The new round then starts with {count} numbered fields in reach of the cards left.",
        len(near),
    )
    return Fact(CHASE, len(near), 1, text, _rings(after, near))


def _room(after: State) -> Fact:
    end = after.pawn(after.turn)
    away = after.city.distances(end, None)
    nearest = min((after.pawn(s) for s in after.seats if s != after.turn), key=away.__getitem__)
    text = tr_plural(
        "The nearest chaser is then {count} step away.",
        "The nearest chaser is then {count} steps away.",
        away[nearest],
    )
    return Fact(SAFETY, away[nearest], 0.35, text, _way(after, nearest, end, harms=True))


def _placing(view: State, card: Card, carrier: str) -> dict[str, Fact]:
    assert view.carrier is not None
    start, field = view.pawn(view.carrier), view.city.numbered[card]
    steps = view.city.distances(start, view.roadblock)[field]
    text = tr_plural(
        "Field {card} is {count} step from {name}.",
        "Field {card} is {count} steps from {name}.",
        steps,
        card=card,
        name=carrier,
    )
    if not steps:  # only a step onto its field takes a suitcase, so this one is not near
        return {}
    marks = _way(view, start, field, harms=steps <= view.deck.highest)
    return {"far": Fact(PLACING, steps, 0.5, text, marks)}


def _kept(view: State, card: Card) -> dict[str, Fact]:
    left = list(view.hand(view.turn))
    left.remove(card)
    text = tr("The highest card left in the hand is the {card}.", card=max(left))
    found = {"highest": Fact(CARDS, max(left), 1, text)}
    if (smoke := view.deck.card_with(SMOKE)) and smoke in view.hand(view.turn):
        text = tr("Smoke stays in the hand.") if smoke in left else tr("The last Smoke is spent.")
        found["smoke"] = Fact(CARDS, smoke in left, 2.2, text)
    return found


def _within_reach(after: State, numbers: Iterable[int]) -> list[int]:
    away = after.city.distances(after.pawn(after.turn), after.roadblock)
    highest, fields = max(after.hand(after.turn)), after.city.numbered
    return [number for number in numbers if away.get(fields[number], highest + 1) <= highest]


def _rings(view: State, numbers: Iterable[int]) -> list[Mark]:
    return [Mark([layout.centre(view.city, view.city.numbered[number])]) for number in numbers]


def _way(view: State, start: Field, end: Field, harms: bool = False) -> list[Mark]:
    """A shortest one."""
    away, walk = view.city.distances(end, view.roadblock), [start]
    while walk[-1] != end:
        onward = filter(away.__contains__, view.city.neighbours[walk[-1]])
        walk.append(min(onward, key=away.__getitem__))
    return [Mark(points, harms) for points in layout.stretches(view.city, tuple(walk))]
