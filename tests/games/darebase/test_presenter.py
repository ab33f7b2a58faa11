import re

import pytest

from chasebox import Match
from chasebox.draw.board import board
from chasebox.draw.markup import to_html
from chasebox.games.darebase.presenter import PRESENTER
from chasebox.table.session.viewpoint import Viewpoint
from tests.games.darebase.positions import CONTEXT, GAME, position, seen_step_of
from tests.support import case_match


@pytest.mark.parametrize("lesson", PRESENTER.lessons(), ids=lambda lesson: lesson.title)
def test_a_lesson_can_be_passed_and_failed(lesson):
    state = Match.from_record(lesson.record).state
    assert len(lesson.text) < 170
    assert lesson.goal(seen_step_of(state, lesson.solution))
    assert not all(lesson.goal(seen_step_of(state, step)) for step in GAME.moves(state))


@pytest.mark.parametrize(
    ("pawns", "flags", "step", "sentence"),
    [
        ("B1:c8*", "f9", "1/4:c8-c9", "wins the game"),
        ("B1:b8 Y2:b9 B3:jail", "", "1/4:b8-b9", "tags Yellow 2. Blue 1 frees 1 prisoner"),
        ("B1:c5", "c6", "1/4:c5-c6^-c7-c8-c9", "brings a flag to the base on c9"),
        ("B1:c4", "c3", "1/4:c4-c3^", "takes the flag off the rival's base on c3"),
        ("B1:c5", "c6", "1/4:c5-c6^", "gains a flag"),
        ("Y1:d7 B1:d5", "", "1/4:d5-d4", "moves to d4. No roll lets Bo tag a pawn next turn"),
        ("", "", "1/4:off-b1", "enters as the strongest, to b1"),
        (
            "B1:f2",
            "f6",
            "1/4:f2-f3",
            "moves to f3. Blue 1 is then 6 steps from bringing a flag to f9, if the way is clear",
        ),
        (
            "Y1:d8 B1:d6*",
            "f9",
            "1/4:d6-d7",
            "moves to d7. Ann then threatens to win with 18 of 36 rolls",
        ),
        ("Y1:d8 B1:d7*", "f9", "1/4:d7-e7", "moves to e7"),
        (
            "B1:c5",
            "c6",
            "1/4:c5-c6",
            "moves to c6. Blue 1 is then 3 steps from bringing a flag to c9, if the way is clear. "
            "It leaves the flag on c6 on purpose",
        ),
        ("B1:c5 Y1:c7", "c6", "1/4:c5-c6-c7", "tags Yellow 1. It leaves the flag on c6 on purpose"),
        (
            "B1:c9* Y1:c8",
            "",
            "1/4:c9-c8",
            "tags Yellow 1. 3 of 6 rolls then let Bo tag a flag-bearer: Blue 1. "
            "Without this move it would be 4 of 6. It takes the flag off c9 on purpose",
        ),
        ("B1:b1", "", "1/4:b1-off", "goes home"),
    ],
)
def test_a_hint_says_what_the_move_does(pawns, flags, step, sentence):
    assert PRESENTER.explain(position(pawns, flags=flags), step, CONTEXT) == f"Blue 1 {sentence}."


def test_the_log_tells_everything_that_happened():
    state = position("B1:c6 Y4:b9* Y3:jail Y1:jail Y2:jail B5:jail", flags="c6 f6")
    seen = seen_step_of(state, "1/4:c6^-c7-c8-c9-b9")
    lines = PRESENTER.narrate(seen, CONTEXT)
    assert [line.text for line in lines] == [
        "Ann moves pawn 1 from c6 to b9. It picks up a flag on c6. It tags Yellow 4 "
        "and makes its flag fall. It frees Blue 5.",
        "The jail is full, so Yellow 3 goes home.",
        "A new flag comes to c6.",
    ]
    assert lines[0].notation == "1/4:c6^-c7-c8-c9-b9"
    assert PRESENTER.animate(seen, CONTEXT).banner == "Yellow 4 is tagged! Jailbreak!"


@pytest.mark.parametrize(
    ("step", "prompt", "logged"),
    [
        ("1/4:c6-c7", "Blue 1 tags Yellow 4!", "from c6 to c7. It tags Yellow 4."),
        ("1/4:c6-c5-c6", "Blue 1 runs.", "from c6 and back."),
    ],
)
def test_a_move_is_told_while_it_is_acted_out(step, prompt, logged):
    seen = seen_step_of(position("B1:c6 Y4:c7", flags=""), step)
    scene = PRESENTER.scene(seen.after, None, CONTEXT._replace(acting=False, latest=seen))
    assert scene.prompt == f"{prompt} Bo moves next."
    assert PRESENTER.narrate(seen, CONTEXT)[0].text == f"Ann moves pawn 1 {logged}"


def test_the_position_as_text():
    state = position("Y4:b4* B1:c6 Y3:jail", (6, 3, 2), "c9 f6")
    assert PRESENTER.describe(state, CONTEXT).splitlines() == [
        "DareBase, Steady Supply, after 10 turns.",
        "Ann has 6 and 3; a 2 waits for Bo. A 3 and a 6 move pawn 3 up to 6, or any pawn up to 3.",
        "Ann (Blue): 1 on c6, 2 at home, 3 at home, 4 at home, 5 at home. "
        "Targets c9 and f9; with a flag: c9.",
        "Blue's jail, longest-held first: Yellow 3.",
        "Bo (Yellow): 1 at home, 2 at home, 3 in jail, 4 on b4 with a flag, 5 at home. "
        "Targets c3 and f3; with a flag: none.",
        "Power, strongest first: Yellow 4, Blue 1.",
        "Flags lying: c9 and f6. Supply: 6.",
    ]


@pytest.mark.parametrize("index", [0, 1])
def test_every_moment_is_drawn_and_its_motions_have_their_elements(index):
    match = case_match("darebase", index)
    onlooker = Viewpoint(match)
    for count in range(1, len(match.history) + 1):
        context = onlooker.context(count, acting=True)
        scene = PRESENTER.scene(onlooker.view(count), None, context)
        ids = re.findall(' id="([^"]+)"', to_html(board(scene), scene.tray or ""))
        animation = PRESENTER.animate(context.latest, context)
        assert len(ids) == len(set(ids))
        assert {*animation.routes, *(motion.id for motion in animation.motions)} <= set(ids)


def test_a_die_counts_for_the_seat_that_just_moved():
    match = case_match("darebase", 0, 8)
    assert [GAME.turn_of(match.state_after(n)) for n in range(9)] == [1] * 6 + [2] * 3


def test_a_draw_shares_first_place():
    draw, win = position(turns_played=200, dice=(1,)), position(winner=2, dice=(1,))
    assert [(s.seat, s.place) for s in PRESENTER.standings(draw, CONTEXT)] == [(1, 1), (2, 1)]
    assert [(s.seat, s.place) for s in PRESENTER.standings(win, CONTEXT)] == [(2, 1), (1, 2)]


def test_the_rules_credit_the_designer_and_say_what_is_ours():
    html = to_html(*PRESENTER.rules())
    assert all(word in html for word in ("Matt Worden", "unofficial", ">known<", ">ours<"))
    assert html.count("<figure") == 4
