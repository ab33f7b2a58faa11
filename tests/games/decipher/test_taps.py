import re

import pytest

from chasebox import StepError
from chasebox.draw.markup import to_html
from chasebox.draw.scene import Commit
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.rules.variant import CLASSIC
from tests.games.decipher.positions import (
    CONTEXT,
    GAME,
    after,
    chase,
    decisions,
    markup,
    move_to,
    placing,
    tapped,
)

TAXI, SMOKE, BLOCK, SEVEN, NINE = (f"hand{slot}" for slot in range(5))


def scene_after(view, targets, context=CONTEXT):
    return PRESENTER.scene(view, tapped(view, targets, context), context)


def labels(view, targets):
    return {spot.target: spot.label for spot in scene_after(view, targets).spots}


def test_a_card_marks_every_end_with_what_it_takes():
    marked = labels(chase(suitcases=(4, 6)), NINE)
    assert set(marked) == {walk[-1] for walk in CLASSIC.city.walks("a15", 9, None)}
    assert (marked["b7"], marked["h13"]) == ("b7, takes 2 suitcases", "h13")
    assert labels(chase(suitcases=(4,), points=(5, 0, 0, 0)), SEVEN)["b9"].endswith(", wins")
    assert labels(chase("m15 o15 o1 a1", turn=2), BLOCK)["l15"] == "l15, catches Ann"


def test_a_field_gets_the_route_that_takes_most_or_catches():
    for carrier, passing in (("e13", "e14"), ("a13", "a14")):
        view = chase(f"{carrier} c15 o1 a1", turn=2, hands=((8,) * 5,) * 4)
        assert passing in tapped(view, "hand0 c11 confirm").step
    assert "e15" in tapped(view._replace(carrier=2, suitcases=(1,)), "hand0 c11 confirm").step


def test_steering_stops_at_each_junction_and_goes_back_by_junctions():
    view = chase()
    assert labels(view, f"{NINE} steer") == {"b15": "Go right to b15", "a14": "Go down to a14"}
    assert set(labels(view, f"{NINE} steer a14")) == {"c11", "b10"}
    assert scene_after(view, f"{NINE} steer a14").prompt.startswith("4 steps left")
    assert tapped(view, f"{NINE} steer a14 b10 back") == tapped(view, f"{NINE} steer a14")
    walk = "a15-a14-a13-a12-a11-b11-b10-b9-b8-a8"
    assert tapped(view, f"{NINE} steer a14 b10 a8 confirm") == Commit(f"9:{walk}")
    assert tapped(view, f"{NINE} steer a14 back back") is None
    assert labels(chase("a8 o15 o1 a1"), f"{NINE} steer")["o8"] == "Go left to o8"


@pytest.mark.parametrize(
    ("targets", "step"),
    [
        (f"{TAXI} h12", "taxi:a15-h12"),
        (f"{TAXI} h12 ability b15", "1:a15-b15"),
        (f"{SMOKE} c15", "smoke:a15-b15-c15"),
        (f"{SMOKE} c15 ability", "2:a15-b15-c15"),
        (f"{BLOCK} d15", "block:a15-b15-c15-d15"),
        (f"{BLOCK} ability steer a14 ability", "block:a15-a14-a13-a12"),
        (f"{SEVEN} b9 {SEVEN} b9", "7:a15-a14-a13-a12-a11-b11-b10-b9"),
    ],
)
def test_nothing_happens_until_confirm(targets, step):
    assert not isinstance(tapped(chase(), targets), Commit)
    assert tapped(chase(), f"{targets} confirm") == Commit(step)
    assert tapped(chase(), f"{targets} cancel") is None


def test_abilities_are_offered_to_the_carrier_only():
    def targets(view):
        return [button.target for button in scene_after(view, TAXI).buttons]

    assert targets(chase()) == ["back", "steer", "ability", "confirm"]
    assert targets(chase(turn=2)) == ["back", "steer", "confirm"]
    assert set(labels(chase(turn=2), TAXI)) == {"n15", "o14"}


def test_placing_shows_where_each_card_goes_and_takes_a_card_or_its_field():
    view = placing(suitcases=(7,))
    assert set(labels(view, "")) == {"e15", "k15", "h12", "e1"}
    tray = to_html(scene_after(view, "").tray)
    assert ("Card 9: to e1" in tray, "Card 7: taken" in tray) == (True, True)
    assert tapped(view, NINE) == tapped(view, "e1") == Commit("put9")


@pytest.mark.parametrize(
    ("view", "targets", "reason"),
    [
        (chase(), "b15", "Tap one of your cards first"),
        (chase(), "piles", "Cards are drawn for you"),
        (chase(), f"{SEVEN} b14", "That is a building"),
        (chase(), f"{SEVEN} b15", "cannot end on b15"),
        (chase(), f"{SEVEN} confirm", "Choose where the move ends"),
        (chase(), f"{SEVEN} ability", "Only the carrier has abilities"),
        (chase(), f"{SEVEN} steer h8", "Tap one of the arrows"),
        (chase(), f"{SEVEN} steer a14 a11", "never turns straight back"),
        (chase(), f"{SMOKE} steer a14 a12", "The walk is complete"),
        (chase(), f"{TAXI} steer", "A taxi needs no steering"),
        (chase(suitcases=(3,)), f"{TAXI} h12", "a suitcase on it"),
        (chase(roadblock="b15"), f"{SEVEN} b15", "The roadblock closes b15"),
        (chase("a15 c15 o1 a1"), f"{BLOCK} d15", "another pawn stands there"),
        (chase("a15 c15 o1 a1"), f"{BLOCK} steer b15", "another pawn stands there"),
        (chase("a15 c15 a13 a1"), f"{BLOCK} ability", "no free field"),
        (placing(), "h8", "goes on a numbered field"),
        (placing(), "b9", "You hold no 4"),
        (placing(suitcases=(7,)), SEVEN, "Field 7 has a suitcase already"),
    ],
)
def test_a_tap_that_does_nothing_says_why(view, targets, reason):
    with pytest.raises(StepError, match=re.escape(reason)):
        tapped(view, targets)


def test_every_spot_lies_on_its_field_and_leads_to_a_legal_step():
    for state in decisions(every=23):
        view = GAME.view(state, state.turn)
        for opening in [""] if state.phase == "place" else [TAXI, SMOKE, BLOCK, SEVEN, NINE]:
            for spot in scene_after(view, opening).spots:
                assert PRESENTER.locate(view, (spot.x, spot.y), CONTEXT) == spot.target
                assert after(state, move_to(view, opening, spot.target)) != state


def test_a_hint_is_drawn_and_following_it_makes_that_very_move():
    hint = "2:a15-a14-a13"
    context = CONTEXT._replace(hint=hint)
    shown = markup(scene_after(chase(), "", context))
    assert (shown.count("hint-route"), shown.count("dc-hinted")) == (1, 1)
    assert tapped(chase(), f"{SMOKE} a13 confirm", context) == Commit(hint)
    assert "dc-hint-ring" in markup(scene_after(placing(), "", CONTEXT._replace(hint="put9")))


def test_a_route_through_the_arrows_leaves_at_one_edge_and_enters_at_the_other():
    shown = markup(scene_after(chase("b8 o15 o1 a1"), f"{SMOKE} o8"))
    assert re.findall('points="([^"]*)" class="route"', shown) == [
        "84,388 44,388 20,388",
        "628,388 604,388",
    ]


@pytest.mark.parametrize(
    ("view", "typed", "step"),
    [
        (chase(), "7b9", "7:a15-a14-a13-a12-a11-b11-b10-b9"),
        (chase(), "3:b15-c15-d15", "3:a15-b15-c15-d15"),
        (chase(), "2a15b15c15", "2:a15-b15-c15"),
        (chase(), "taxih12", "taxi:a15-h12"),
        (chase("b8 o15 o1 a1"), "taxi:b8-b9", "taxi:b8-b9"),
        (chase(), "roadblock:d15", "block:a15-b15-c15-d15"),
        (chase(), "7:b9?", "7:b9?"),
        (placing(), "9", "put9"),
    ],
)
def test_short_forms(view, typed, step):
    assert PRESENTER.complete(view, typed) == step


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("7b15", "cannot end on b15"), ("4e15", "You hold no 4"), ("99a1", "from 1 to 10")],
)
def test_a_short_form_that_fits_no_move_says_why(typed, reason):
    with pytest.raises(StepError, match=reason):
        PRESENTER.complete(chase(), typed)


def test_typing_previews_as_much_as_is_legal():
    assert PRESENTER.preview(chase(), "7:a15-a14-a13-h8", CONTEXT).move.walk == (
        "a15",
        "a14",
        "a13",
    )
    assert PRESENTER.preview(chase(), "7b9", CONTEXT).move.walk[-1] == "b9"
    assert PRESENTER.preview(chase(), "4", CONTEXT) is None
    for state in decisions(every=101):
        for step in GAME.moves(state)[::9]:
            for length in range(len(step) + 1):
                draft = PRESENTER.preview(state, step[:length], CONTEXT)
                assert PRESENTER.scene(state, draft, CONTEXT).prompt
            last_tap = f"hand{draft.slot}" if state.phase == "place" else "confirm"
            assert PRESENTER.tap(state, draft, last_tap, CONTEXT) == Commit(step)
            assert PRESENTER.complete(state, step) == step
