"""What a place shows is what tapping it does."""

import random
import re
from fractions import Fraction

import pytest

from chasebox import Match, StepError
from chasebox.core.words import percent
from chasebox.draw.markup import to_html
from chasebox.draw.scene import Commit
from chasebox.games.darebase.presenter import PRESENTER
from chasebox.games.darebase.rules.notation import written
from tests.games.darebase.positions import (
    CONTEXT,
    GAME,
    all_turns,
    played,
    position,
    seen_step_of,
)
from tests.games.darebase.test_taps import dragged, labels, tapped

DANGER = CONTEXT._replace(options=frozenset(["danger"]))
NEAR_A_WIN = [
    position("B2:c8", (2, 4, 1), "f9 d8"),
    position("B1:e9 B4:c8*", flags="f9 e8", quick=True),
    position("B1:c9", flags="c8 f9"),
    position("B1:c9* Y1:f9*", (1, 5, 2), "d9"),
]


def rolls_that_tag(after, code):
    """By the rules' own list of the rival's moves."""
    square = GAME.details(after)["pawns"][code]
    if after.over or square == "off":
        return 0
    replies = (GAME.moves(after._replace(dice=(*after.dice, face, 1))) for face in range(1, 7))
    return sum(any(re.search(f"-{square}[v^]?$", move) for move in moves) for moves in replies)


def check_spot(state, draft, spot, context, with_figure):
    """Returns the signs that it bore."""
    made = PRESENTER.tap(state, draft, spot.target, context)
    if "moves up to" in spot.label:
        assert made is None or len(made.walk.path) == 1
        return set()
    seen = seen_step_of(state, written(made.walk.move))
    kinds = {type(event).__name__ for event in seen.events}
    after, seat = seen.after, state.turn
    code = f"{'BY'[seat - 1]}{seen.step[0]}"
    assert GAME.details(after)["pawns"][code] == ("off" if spot.target == code else spot.target)
    truths = {
        ("wins", "db-star"): after.winner == seat,
        ("tags", "db-burst"): "Tagged" in kinds,
        ("jailbreak", "db-key"): "Freed" in kinds,
    }
    art = to_html(spot.art)
    for (word, sign), true in truths.items():
        assert (word in spot.label) == true, (spot.label, seen.step)
        if made != draft:
            assert (sign in art) == true, (spot.label, seen.step)
    assert ("off your base" in spot.label) == (len(after.stocked(seat)) < len(state.stocked(seat)))
    if with_figure:
        figure = percent(float(Fraction(rolls_that_tag(after, code), 6)))
        assert f", {figure} chance" in spot.label
        assert f">{figure}<" in art
    return {word for (word, _), true in truths.items() if true}


def test_every_spot_does_what_it_shows():
    rng = random.Random(0)
    turns = [(state, step) for state, step in all_turns() if step != "pass"]
    chosen = turns[::28] + [turn for turn in turns if played(*turn).winner]
    signs, count = set(), 0
    for state, hint in chosen + [(state, None) for state in NEAR_A_WIN * 3]:
        context, draft = DANGER._replace(hint=rng.choice((hint, None))), None
        for _ in range(4):
            spots = PRESENTER.scene(state, draft, context).spots
            for spot in spots:
                signs |= check_spot(state, draft, spot, context, with_figure=count % 25 == 0)
                count += 1
            draft = PRESENTER.tap(state, draft, rng.choice(spots).target, context)
    assert signs == {"wins", "tags", "jailbreak"}
    assert count > 3000


def test_a_star_next_door_wins_by_tap_and_by_drag():
    state = NEAR_A_WIN[0]
    assert labels(state, "c8")["c9"] == "c9, wins"
    assert played(state, tapped(state, "c8 c9 confirm").step).winner == 1
    assert played(state, written(dragged(state, "c8 c9").walk.move)).winner == 1


@pytest.mark.parametrize("targets", ["", "d1", "d1 B4"])
def test_the_figure_on_a_hints_square_is_the_hints(targets):
    steps = "roll1 roll1 roll6 4/1:off-d1 roll1 roll5 1/6:off-c11-c10-c9-c8-c7-c6^ roll4 roll1"
    state = Match({"Game": "darebase"}, steps.split()).state
    context = DANGER._replace(hint="4/5:d1-off-c1-c2-c3")
    assert ", 0% chance" not in labels(state, "d1", DANGER)["c3"]
    assert labels(state, targets, context)["c3"] == "c3, 0% chance of being tagged"
    assert tapped(state, f"{targets} c3 confirm", context) == Commit(context.hint)


def test_a_hints_end_has_no_ring_while_another_pawn_would_go_there():
    state, context = position("B1:d4 B4:e5"), CONTEXT._replace(hint="1/4:d4-d5")
    for start, rings in (("d4", 2), ("e5", 1)):
        scene = PRESENTER.scene(state, tapped(state, start), context)
        assert to_html(*scene.overlay).count("db-hint-ring") == rings
    assert tapped(state, "e5 d5 confirm", context) == Commit("4/1:e5-d5")


def test_one_tap_across_a_stocked_base_puts_its_flag_back():
    state = position("B1:e9", flags="f9", quick=True)
    assert tapped(state, "e9 g9 confirm") == Commit("1/4:e9-f9v-g9")


def test_a_path_that_takes_a_bases_flag_warns_and_asks():
    state = position("B1:e9", flags="f9", quick=True)
    assert labels(state, "e9 f9")["g9"] == "g9, takes the flag off your base on f9"
    scene = PRESENTER.scene(state, dragged(state, "e9 f9 g9"), CONTEXT)
    assert scene.prompt == "Careful: this takes the flag off your base on f9."
    assert not scene.asks
    scene = PRESENTER.scene(state, tapped(state, "e9 f9 g9 confirm"), CONTEXT)
    assert scene.prompt == "Blue 1 takes the flag off your base on f9. Take it?"
    assert (scene.asks, scene.buttons[-1].label) == (True, "Take it")
    assert tapped(state, "e9 f9 g9 confirm confirm") == Commit("1/4:e9-f9-g9")


def test_a_move_that_loses_the_game_says_so():
    state = position("B1:c4*", flags="f3")
    scene = PRESENTER.scene(state, tapped(state, "c4 c3 flag"), CONTEXT)
    assert scene.prompt == "Careful: this gives your rival the game."


@pytest.mark.parametrize(
    ("second_drag", "move"),
    [("b3 b4", "4/1:b3-b4"), ("b2 c2", None), ("a3 a4", "1/4:a2-a3-a4"), ("a2 a1", "1/4:a2-a1")],
)
def test_a_second_drag_moves_the_pawn_that_it_starts_on(second_drag, move):
    state = position("B1:a2 B4:b3 B2:b2")
    draft = dragged(state, second_drag, dragged(state, "a2 a3"))
    assert (draft and written(draft.walk.move)) == move


def test_pieces_are_no_near_misses():
    state = position("Y1:d6 B1:d5 B2:jail")
    taken = [
        t
        for t in ["d6", "d5", "d7", "a11", "a10", "B1", "B3", "Y2", "dice"]
        if PRESENTER.occupied(state, t)
    ]
    assert taken == ["d6", "d5", "a11", "B3", "Y2"]
    with pytest.raises(StepError, match="weaker"):
        tapped(state, "d5 d6")


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize("tags", [{}, {"Computer1": "easy"}])
def test_the_board_can_face_either_seat(seat, tags):
    context = CONTEXT._replace(options=PRESENTER.facing(seat), tags=tags)
    scene = PRESENTER.scene(position(), None, context)
    low = {piece.id[5] for piece in scene.pieces[:10] if piece.y > scene.size[1] / 2}
    assert low == {"BY"[seat - 1]}
