import re
from collections import Counter
from itertools import combinations
from math import inf

import pytest

from chasebox import Match
from chasebox.core.words import percent
from chasebox.draw.course import themes_of
from chasebox.games import LISTINGS
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.rules.danger import danger
from chasebox.games.decipher.rules.deck import SMOKE
from chasebox.games.decipher.rules.notation import read_move
from tests.games.decipher.positions import (
    CONTEXT,
    GAME,
    HAND,
    after,
    chase,
    decisions,
    markup,
    seen_step_of,
    tapped,
)

UNSEEN = (1, 2, 2, 4, 5, 6, 8, 10)


def catching_cards(state, seat):
    """By trying every walk of every card."""
    turn = state._replace(turn=seat)
    ways = {
        card: state.city.walks(state.pawn(seat), card, state.roadblock)
        for card in state.deck.numbers
    }
    return {card for card in ways if any(map(turn.catches, ways[card]))}


def deals(cards, hands):
    if not hands:
        yield ()
        return
    for hand in combinations(range(len(cards)), 2):
        rest = [card for index, card in enumerate(cards) if index not in hand]
        yield from (({cards[i] for i in hand}, *others) for others in deals(rest, hands - 1))


@pytest.mark.parametrize("pawns", ["e11 h13 b7 k11", "n8 b5 k15 o1", "a15 o15 o1 b5"])
def test_danger_is_the_share_of_all_deals_in_which_a_chaser_can_catch(pawns):
    hands = (HAND, (0, 0), (0, 0), (0, 0))
    discards = Counter(list(range(1, 11)) * 6) - Counter(HAND + UNSEEN)
    view = chase(pawns, hands=hands, discards=tuple(discards.elements()))
    every_deal = list(deals(UNSEEN, 3))
    chances = set()
    for step in GAME.moves(view):
        catching = [catching_cards(after(view, step), seat) for seat in (2, 3, 4)]
        caught = sum(any(map(set.intersection, deal, catching)) for deal in every_deal)
        assert danger(view, read_move(view, step)) == pytest.approx(caught / len(every_deal))
        chances.add(caught)
    assert len(chances) > 3


def test_with_open_hands_danger_is_certain_one_way_or_the_other():
    view = chase("e15 o15 o1 a1", hands=(HAND, (1, 1, 2, 2, 3), HAND, HAND))
    assert danger(view, read_move(view, "taxi:e15-k15")) == 0
    assert danger(view, read_move(view, "taxi:e15-k1")) == 1


def test_the_overlay_puts_a_figure_on_every_end_and_says_it():
    view = GAME.view(chase(), 1)
    context = CONTEXT._replace(options=frozenset(["danger"]))
    scene = PRESENTER.scene(view, tapped(view, "hand3"), context)
    assert markup(scene).count('class="danger ') == len(scene.spots) > 0
    assert all("% chance of being caught" in spot.label for spot in scene.spots)
    assert "danger" not in markup(PRESENTER.scene(view, tapped(view, "hand3"), CONTEXT))


def steps_between(city, start, end, roadblock):
    reached = {start}
    for count in range(len(city.neighbours)):
        if end in reached:
            return count
        reached |= {other for field in reached for other in city.neighbours[field]} - {roadblock}
    return inf


def recounted(state, step):
    """Every fact's figure, by walking."""
    seat, city, then = state.turn, state.city, after(state, step)
    card = int(step[3:]) if step[:3] == "put" else read_move(state, step).card
    left = list((Counter(state.hand(seat)) - Counter([card])).elements())
    found = {"highest": max(left), "smoke": state.deck.card_with(SMOKE) in left}
    here, carrier = then.pawn(seat), state.pawn(state.carrier)
    if step[:3] == "put":
        return found | {"far": steps_between(city, carrier, city.numbered[card], state.roadblock)}
    walks = [walk for each in set(left) for walk in city.walks(here, each, then.roadblock)]
    touched = {number for number, field in city.numbered.items() if any(field in w for w in walks)}
    if seat == state.carrier:
        entered = ({city.number_of.get(field) for field in walk[1:]} for walk in walks)
        return found | {
            "win": GAME.is_over(then),
            "haul": then.points[seat - 1] - state.points[seat - 1],
            "danger": danger(GAME.view(state, seat), read_move(state, step)),
            "next_haul": max(len(numbers & set(then.suitcases)) for numbers in entered),
        }
    others = (then.pawn(other) for other in state.seats if other != seat)
    open_ones = [city.numbered[n] for n in state.suitcases if city.numbered[n] != state.roadblock]
    if open_ones:
        bait = min(open_ones, key=lambda at: steps_between(city, carrier, at, state.roadblock))
        found["bait"] = steps_between(city, here, bait, state.roadblock)
    return found | {
        "catch": then.carrier == seat,
        "start": len(touched),
        "room": min(steps_between(city, here, field, None) for field in others),
        "gap": steps_between(city, here, carrier, state.roadblock),
        "guard": len(touched & set(state.suitcases)),
    }


def test_every_figure_of_a_reason_is_that_of_the_rules():
    told = set()
    for state in decisions(every=11):
        view = GAME.view(state, state.turn)
        for step in GAME.moves(view)[::4]:
            expected, facts = recounted(state, step), PRESENTER.facts(view, step, CONTEXT)
            for name, fact in facts.items():
                assert fact.amount == expected[name], (name, state, step)
                assert fact.theme in themes_of(LISTINGS["decipher"])
                figure = percent(fact.amount) if name == "danger" else str(fact.amount)
                if fact.amount and name not in ("win", "catch", "smoke"):
                    assert figure in re.findall(r"\d+%?", fact.text)
                told |= {name} if fact.amount else set()
            said = PRESENTER.explain(view, step, CONTEXT)
            assert all(fact.text in said for fact in PRESENTER.merits(view, step, CONTEXT).values())
            assert ("catches" in said) == bool(expected.get("catch"))
            assert ("That takes" in said) == bool(expected.get("haul"))
    assert len(told - {"win"}) == 12


@pytest.mark.parametrize("lesson", PRESENTER.lessons(), ids=lambda lesson: lesson.title)
def test_a_lesson_can_be_passed_and_missed(lesson):
    state = Match.from_record(lesson.record).state
    assert lesson.goal(seen_step_of(state, lesson.solution))
    assert not all(lesson.goal(seen_step_of(state, step)) for step in GAME.moves(state))
    assert PRESENTER.default_name(state.turn, {}) in lesson.text
    assert len(lesson.text) < 170
