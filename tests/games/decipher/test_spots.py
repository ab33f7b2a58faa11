"""What a field shows is what a tap on it does, and nothing covers it."""

import re
from collections import Counter
from itertools import combinations

import pytest

from chasebox.core.words import percent
from chasebox.draw.markup import to_html
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.rules.danger import danger
from chasebox.games.decipher.rules.moves import moves_with
from chasebox.games.decipher.rules.notation import read_move, write_move
from tests.games.decipher.positions import (
    CONTEXT,
    GAME,
    after,
    chase,
    decisions,
    markup,
    placing,
    seen_step_of,
    tapped,
)

WITH_DANGER = CONTEXT._replace(options=frozenset(["danger"]))


def moments(every):
    """Each card of many hands, with and without a hint for a route that is not the usual one."""
    for state in decisions(every):
        if state.phase == "move":
            view = GAME.view(state, state.turn)
            for slot, card in enumerate(view.hand(view.turn)):
                for hint in (None, write_move(moves_with(view, card)[-1])):
                    context = WITH_DANGER._replace(hint=hint)
                    yield state, view, tapped(view, f"hand{slot}", context), context


def signs(spot):
    return re.findall(">([^<]+)</text>", to_html(spot.art)) if spot.art else []


def true_signs(state, view, step):
    then, seat = after(state, step), state.turn
    gain = then.points[seat - 1] - state.points[seat - 1]
    prize = ["Win"] if GAME.is_over(then) else [f"+{gain}"] if gain else []
    risk = [percent(danger(view, read_move(view, step)))] if seat == state.carrier else []
    return prize + ["!"] * (then.carrier != state.carrier) + risk


def test_every_spot_shows_what_a_tap_on_it_plays():
    seen = Counter()
    for state, view, draft, context in moments(every=23):
        for spot in PRESENTER.scene(view, draft, context).spots:
            chosen = PRESENTER.tap(view, draft, spot.target, context)
            step = PRESENTER.tap(view, chosen, "confirm", context).step
            assert step.endswith(f"-{spot.target}")
            assert sorted(signs(spot)) == sorted(true_signs(state, view, step))
            assert PRESENTER.tap(view, chosen, spot.target, context) == chosen
            seen.update(signs(spot))
    assert {"+1", "+2", "!", "0%"} <= set(seen)


def test_every_arrow_leads_on_to_a_legal_move():
    def steer(view, draft):
        scene = PRESENTER.scene(view, draft, CONTEXT)
        if scene.buttons[-1].enabled:
            return [PRESENTER.tap(view, draft, "confirm", CONTEXT).step]
        assert scene.spots
        onward = (PRESENTER.tap(view, draft, spot.target, CONTEXT) for spot in scene.spots)
        return [step for way in onward for step in steer(view, way)]

    for view in (chase("a15 c15 o1 a1"), chase("c11 e11 b10 a1"), chase("b8 d8 o8 a1")):
        legal = {step for step in GAME.moves(view) if step.startswith("block")}
        assert set(steer(view, tapped(view, "hand2 steer"))) == legal


def plates(node, x, y, scale=1):
    """The left, top, right and bottom of each label."""
    moved = re.findall(r"-?[\d.]+", node.attributes.get("transform", "0 0"))
    x, y = x + scale * float(moved[0]), y + scale * float(moved[1])
    scale *= float(moved[2]) if moved[2:] else 1
    if node.tag == "rect":
        left, top, wide, high = (
            scale * float(node.attributes[name]) for name in ("x", "y", "width", "height")
        )
        yield x + left, y + top, x + left + wide, y + top + high
    for child in node.children:
        if not isinstance(child, str):
            yield from plates(child, x, y, scale)


def test_no_label_covers_another():
    compared = 0
    for _, view, draft, context in moments(every=19):
        last = PRESENTER.scene(view, draft, context).spots[-1]
        for shown in (draft, PRESENTER.tap(view, draft, last.target, context)):
            spots = PRESENTER.scene(view, shown, context).spots
            labels = [box for s in spots if s.art for box in plates(s.art, s.x, s.y)]
            for a, b in combinations(labels, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
                compared += 1
    assert compared > 1000


def test_the_ring_of_a_hint_shows_only_while_a_tap_on_it_makes_that_move():
    hint = "2:a15-a14-a13"
    view, context = chase(), CONTEXT._replace(hint=hint)
    rings = []
    for earlier in ("", "hand1", "hand1 ability", "hand3", "hand1 ability steer"):
        draft = tapped(view, earlier)
        rings.append("dc-hint-ring" in markup(PRESENTER.scene(view, draft, context)))
        if not rings[-1]:
            draft = PRESENTER.tap(view, draft, "hand1", context)
        draft = PRESENTER.tap(view, draft, "a13", context)
        assert PRESENTER.tap(view, draft, "confirm", context).step == hint
    assert rings == [True, False, True, False, False]


@pytest.mark.parametrize("typed", ["2:a15-b15-c15-d15", "taxi:b9-h12", "7b9?", "2:h8-b15-c15"])
def test_a_typed_move_that_is_refused_leaves_nothing_to_confirm(typed):
    draft = PRESENTER.preview(chase(), typed, CONTEXT)
    assert not PRESENTER.scene(chase(), draft, CONTEXT).buttons[-1].enabled


def test_a_hint_says_what_it_passes_up():
    def explained(view, step):
        return PRESENTER.explain(view, step, CONTEXT)

    assert explained(chase(suitcases=(4,)), "1:a15-b15").endswith("leaves a suitcase for later.")
    assert explained(chase("m15 o15 o1 a1", turn=2), "1:o15-o14").endswith("passes up a catch.")
    assert explained(chase(), "1:a15-b15").count(".") == 2


def test_a_tap_on_a_piece_is_no_near_miss():
    view = chase(suitcases=(4,), roadblock="c15")
    taken = [PRESENTER.occupied(view, field) for field in ("o15", "b9", "c15", "b7", "piles")]
    assert taken == [True, True, True, False, False]


@pytest.mark.parametrize("acting", [False, True])
def test_once_nothing_is_secret_all_hands_show_and_the_log_names_drawn_cards(acting):
    context = CONTEXT._replace(options=frozenset(["all-hands"]), acting=acting)
    assert markup(PRESENTER.scene(chase(), None, context)).count("dc-card-figure") == 20
    drawn = seen_step_of(after(chase(), "1:a15-b15"), "card4")
    assert [line.text for line in PRESENTER.narrate(drawn, context)] == ["Ann draws a 4."]
    hidden = drawn._replace(events=GAME.view_events(drawn.events, 2))
    assert not PRESENTER.narrate(hidden, context)


def test_only_placing_is_a_chore():
    assert (GAME.is_chore(placing()), GAME.is_chore(chase())) == (True, False)
