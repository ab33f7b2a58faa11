"""Nothing hides a piece, no piece hides the score, and the fields that words name are labelled."""

import re

import pytest

from chasebox import Match
from chasebox.draw.markup import to_html
from chasebox.games.decipher.presenter import PRESENTER
from tests.games.decipher.positions import CONTEXT, chase, placing, tapped
from tests.games.decipher.test_spots import moments, plates

SMALLEST = "A.1.B/.#5#./4.H.2/.#6#./D.3.C"


def check_in_sight(scene):
    """Returns how many pieces share a field with a sign."""
    signs = [box for s in scene.spots if s.art for box in plates(s.art, s.x, s.y)]
    standing = [p for p in scene.pieces if p.scale and re.match("dc-(pawn|suitcase)", p.id)]
    for piece in standing:
        reach = 9 * piece.scale  # a face, or a suitcase's number
        for left, top, right, bottom in signs:
            assert not (
                left - reach < piece.x < right + reach and top - reach < piece.y < bottom + reach
            ), piece.id
    signed = [(s.x, s.y) for s in scene.spots if s.art]
    return sum(abs(p.x - x) < 20 and abs(p.y - y) < 20 for p in standing for x, y in signed)


def test_no_danger_sign_or_prize_hides_a_pawn_or_a_suitcase():
    scenes = (PRESENTER.scene(view, draft, context) for _, view, draft, context in moments(31))
    assert sum(map(check_in_sight, scenes)) > 10


def test_no_placing_mark_hides_a_pawn():
    assert check_in_sight(PRESENTER.scene(placing(pawns="e1 o15 o1 a1"), None, CONTEXT)) == 1


@pytest.mark.parametrize("tags", [{}, {"Rules": "2", "Map": SMALLEST}])
def test_pawns_in_the_top_row_keep_clear_of_the_score_track(tags):
    view = Match({"Game": "decipher"} | tags).state
    pieces = PRESENTER.scene(view, None, CONTEXT._replace(acting=False)).pieces
    foot = max(p.y + 26 * p.scale for p in pieces if "marker" in p.id)
    assert min(p.y - 31 * p.scale for p in pieces if "pawn" in p.id) > foot


def test_the_board_has_the_coordinates_that_the_prompt_uses():
    view = chase()
    scene = PRESENTER.scene(view, tapped(view, "hand2 d15"), CONTEXT)
    named = re.findall(r"\b[a-o]\d+", scene.prompt)
    assert re.findall(r">(\w+)</text>", to_html(*scene.labels)) == named == ["d15", "c15"]
    rulers = re.findall(r">(\w+)</text>", to_html(scene.backdrop).partition("dc-rulers")[2])
    assert rulers == [*"abcdefghijklmno", *map(str, range(15, 0, -1))]
