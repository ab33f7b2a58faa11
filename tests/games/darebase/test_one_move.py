"""A tap, a key and a drag build the same move, and the board tells the truth about it."""

import re
from pathlib import Path

import pytest

from chasebox import Match
from chasebox.draw.board import board
from chasebox.draw.markup import to_html
from chasebox.games.darebase.presenter import PRESENTER
from chasebox.games.darebase.rules.notation import written
from tests.games.darebase.positions import CONTEXT, all_turns, played, position
from tests.games.darebase.test_taps import labels, tapped

GAME = Match.from_record((Path(__file__).parent / "win-by-drag.txt").read_text("utf-8"))
WIN = "2/6:f3-g3^-f3-e3-d3-c3v-c4"
LONG_WAY = "2/5:f4-g4v-g3^-g2v-f2-f3^"


def drawn(state, targets, context, draft=None):
    first, *others = targets.split()
    draft = PRESENTER.grab(state, draft, first, context)
    for target in others:
        draft = PRESENTER.drag(state, draft, target, context)
    return draft


@pytest.mark.parametrize("way", ["f3 c4", "f3 e3 d3 c3 c4", "f3 e4 d4 c4 b4 c4"])
def test_a_drag_to_a_hints_star_wins_as_a_tap_does(way):
    context = CONTEXT._replace(hint=WIN)
    assert tapped(GAME.state, "f3 c4 confirm", context).step == WIN
    assert written(drawn(GAME.state, way, context).walk.move) == WIN
    assert played(GAME.state, WIN).winner == 2


def test_a_drag_that_only_crosses_a_hints_end_keeps_its_own_path():
    draft = drawn(GAME.state, "f3 e3 d3 d4 c4 b4", CONTEXT._replace(hint=WIN))
    assert written(draft.walk.move) == "2/6:f3-e3-d3-d4-c4-b4"


def test_a_star_is_for_one_tap_or_drag_and_never_replaces_a_path_that_can_go_on_to_it():
    state = position("B2:c8", (2, 4, 1), "f9 d8")
    win = tapped(state, "c8 c9").walk
    assert played(state, written(win.move)).winner == 1
    assert drawn(state, "c8 b8 b9 c9", CONTEXT).walk == win
    assert written(drawn(state, "c8 b8 b9 c9 c10", CONTEXT).walk.move) == "2/4:c8-b8-b9-c9-c10"
    assert labels(state, "c8 b8 b9")["c9"] == "c9"
    own = tapped(state, "c8 b8 b9 c9")
    assert written(own.walk.move) == "2/4:c8-b8-b9-c9"
    assert drawn(state, "b9 c9", CONTEXT, tapped(state, "c8 b8 b9")) == own


def test_a_drag_takes_the_move_that_a_tap_on_the_same_place_would():
    compared = 0
    for state, step in all_turns()[::25]:
        context = CONTEXT._replace(hint=step)
        for start in PRESENTER.scene(state, None, CONTEXT).spots[:2]:
            chosen = PRESENTER.tap(state, None, start.target, context)
            for spot in PRESENTER.scene(state, chosen, context).spots:
                if "moves up to" not in spot.label and spot.target != start.target:
                    by_tap = PRESENTER.tap(state, chosen, spot.target, context)
                    by_drag = drawn(state, f"{start.target} {spot.target}", context)
                    assert by_drag.walk == by_tap.walk
                    compared += 1
    assert compared > 300


@pytest.mark.parametrize("hint", [LONG_WAY, "2/5:f4v-f3^", "2/5:f4v-g4-g3^-f3"])
def test_a_path_built_step_by_step_stays_the_players(hint):
    state, context = GAME.state_after(99), CONTEXT._replace(hint=hint)
    assert written(tapped(state, "f4 flag f3", context).walk.move) == "2/5:f4v-f3"
    dropped = tapped(state, "f4 flag", context)
    assert written(drawn(state, "f4 f3", context, dropped).walk.move) == "2/5:f4v-f3"
    assert written(tapped(state, "f4 e4 e3 f3", context).walk.move) == "2/5:f4-e4-e3-f3"


@pytest.mark.parametrize("targets", ["B1 b1", "B1 b2", "B1 b1 b2 back"])
def test_no_two_pawns_show_one_power_while_a_move_is_built(targets):
    state = position("Y1:b2 Y2:c2")
    scene = PRESENTER.scene(state, tapped(state, targets), CONTEXT)
    drawing = to_html(board(scene._replace(backdrop="")))
    powers = re.findall(r'db-bolt"></path><text[^>]*>(\d+)<', drawing)
    assert (powers.count("10"), set(powers)) == (1, {"10", "9", "8"})


def test_a_six_and_a_nine_can_be_told_apart_upside_down():
    state = position("Y1:b2 Y2:c2 Y3:d2 Y4:e2 B1:e5", (1, 6, 2))
    drawing = to_html(board(PRESENTER.scene(state, tapped(state, "e5"), CONTEXT)))
    numerals = re.findall(r"<text([^>]*)>[69]<", drawing)
    assert len(numerals) >= 5
    assert all("db-six-nine" in attributes for attributes in numerals)


def test_a_moves_sentence_names_each_flag_that_it_leaves_behind():
    state = GAME.state_after(99)
    assert "It drops a flag on f4." in PRESENTER.explain(state, "2/5:f4v-f3", CONTEXT)
    assert "on g4. It drops a flag on g2." in PRESENTER.explain(state, LONG_WAY, CONTEXT)


def test_a_drops_label_lies_over_every_sign():
    drawing = to_html(board(PRESENTER.scene(GAME.state, None, CONTEXT._replace(hint=WIN))))
    assert drawing.index(">drop<") > drawing.rindex("db-star")


@pytest.mark.parametrize("dice", [(), (3,), (3, 4)])
def test_dice_that_are_still_falling_have_a_plain_label(dice):
    tray = PRESENTER.scene(position(dice=dice), None, CONTEXT).tray
    assert 'aria-label="Rolling the dice."' in to_html(tray)
