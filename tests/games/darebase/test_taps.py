import random
from contextlib import suppress

import pytest

from chasebox import StepError
from chasebox.draw.scene import Commit
from chasebox.games.darebase.presenter import PRESENTER
from chasebox.games.darebase.presenter.art.layout import FACE_TO_FACE, FLIP
from chasebox.games.darebase.presenter.draft import Draft
from chasebox.games.darebase.presenter.offers import offers
from chasebox.games.darebase.presenter.routes import wins
from chasebox.games.darebase.rules import turn
from chasebox.games.darebase.rules.notation import written
from chasebox.games.darebase.rules.teams import number_of
from chasebox.games.darebase.rules.walking import begin
from tests.games.darebase.positions import CONTEXT, GAME, all_turns, end_of, played, position


def tapped(state, targets, context=CONTEXT):
    draft = None
    for target in targets.split():
        draft = PRESENTER.tap(state, draft, target, context)
    return draft


def dragged(state, targets, draft=None):
    first, *others = targets.split()
    draft = PRESENTER.grab(state, draft, first, CONTEXT)
    for target in others:
        draft = PRESENTER.drag(state, draft, target, CONTEXT)
    return draft


def labels(state, targets, context=CONTEXT):
    return {
        s.target: s.label for s in PRESENTER.scene(state, tapped(state, targets), context).spots
    }


@pytest.mark.parametrize(
    ("pawns", "targets", "step"),
    [
        ("", "B1 b4", "1/4:off-b1-b2-b3-b4"),
        ("", "B1 B4 g1", "4/1:off-g1"),
        ("", "B1 b1 B1", "1/4:off-b1-off"),
        ("B1:b1", "b1 B1 b1 b3", "1/4:b1-off-b1-b2-b3"),
        ("B1:a2", "a2 b2 b3 a3 a2", "1/4:a2-b2-b3-a3-a2"),
        ("B1:a3", "a3 a7 e3", "1/4:a3-b3-c3-d3-e3"),
        ("B1:a2", "a2 e2", "1/4:a2-a1-off-e1-e2"),  # as short as going straight, and stronger
        ("B1:a2", "a2 a6 back back", "1/4:a2-a3-a4"),
        ("Y1:b2 B1:b1", "b1 b2", "1/4:b1-off-b1-b2"),
        ("B1:c5", "c5 c6 flag c8 flag c9", "1/4:c5-c6^-c7-c8v-c9"),
        ("B1:c5*", "c5 flag back c4", "1/4:c5-c4"),
        ("B1:b6", "b6 d7 flag", "1/4:b6-c6^-c7-d7"),
    ],
)
def test_taps_build_a_move(pawns, targets, step):
    assert tapped(position(pawns), f"{targets} confirm") == Commit(step)


@pytest.mark.parametrize("targets", ["B1 B1", "B1 back", "B1 b2 cancel"])
def test_a_choice_can_be_let_go(targets):
    assert tapped(position(), targets) is None


def test_a_flag_walked_over_brings_one_reminder():
    state = position("B1:c5")
    scene = PRESENTER.scene(state, tapped(state, "c5 c8 confirm"), CONTEXT)
    assert scene.prompt == "Blue 1 has not picked up the flag on c6. Leave it?"
    assert scene.asks
    assert [b.label for b in scene.buttons if b.enabled][2:] == ["Pick up", "Leave it"]
    assert tapped(state, "c5 c8 confirm confirm") == Commit("1/4:c5-c6-c7-c8")
    assert isinstance(tapped(position("B1:c8", flags="c9"), "c8 c10 confirm"), Commit)


def test_a_win_is_marked_and_fetches_its_flag():
    state = position("B1:f5", flags="c9 f6")
    assert labels(state, "f5")["f9"] == "f9, wins"
    assert tapped(state, "f5 f9 confirm") == Commit("1/4:f5-f6^-f7-f8-f9")


def test_tags_jailbreaks_and_danger_are_labelled():
    state = position("Y1:e8 B1:b7 Y2:b9 B2:jail", (1, 4, 3))
    assert labels(state, "b7")["b9"] == "b9, tags Yellow 2, jailbreak"
    risky = labels(state, "b7", CONTEXT._replace(options=frozenset(["danger"])))
    assert risky["d7"] == "d7, 67% chance of being tagged"  # all but a 2 or a 4
    assert risky["b3"] == "b3, 0% chance of being tagged"


def test_tapping_the_end_of_a_hint_takes_its_path():
    hint = "1/4:c5-c6^-d6v-d7"
    assert tapped(position("B1:c5"), "c5 d7 confirm", CONTEXT._replace(hint=hint)) == Commit(hint)


@pytest.mark.parametrize(
    ("pawns", "targets", "reason"),
    [
        ("", "d5", "marked pawns first"),
        ("", "B2", "Not Blue 2. A 1 and a 4 move pawn 1"),
        ("", "Y2", "other team's home"),
        ("Y1:d5", "d5", "rival's pawn"),
        ("B1:jail", "a11", "Blue 1 is in jail"),
        ("", "B1 b5", "b5 is too far: 5 steps, and Blue 1 has 4"),
        ("", "B1 h2", "jail square"),
        ("", "B1 confirm", "at least one step"),
        ("B1:a4 B2:a5", "a4 a5", "blocked at a5 by Blue 2"),
        ("B1:a4 B2:a5", "a4 a8", "blocked: Blue 1 cannot get there in 4 steps"),
        ("Y1:d6 B1:d5", "d5 d6", "weaker than Yellow 1"),
        ("B1:b2*", "b2 B1", "cannot go home with a flag"),
        ("B1:b2", "b2 flag", "no flag on b2"),
        ("", "power", "can tag any rival below it"),
    ],
)
def test_a_tap_that_does_nothing_says_why(pawns, targets, reason):
    with pytest.raises(StepError, match=reason):
        tapped(position(pawns), targets)


@pytest.mark.parametrize(
    ("pawns", "targets", "step"),
    [
        ("B1:a2", "a2 a3 b3 b4 b5 b6 b7", "1/4:a2-a3-b3-b4-b5"),
        ("B1:a2", "a2 a3 a4 a3 b3", "1/4:a2-a3-b3"),
        ("B1:b1", "b1 B1 B2 B3 e1 e2", "1/4:b1-off-e1-e2"),
        ("B1:b1", "b1 B1 b1", "1/4:b1-off-b1"),
        ("", "B1 B2 B3 B4 f1", "1/4:off-f1"),
        ("B1:a2 B4:a4", "a2 a3 a4 b4", "1/4:a2-a3-b3-b4"),
    ],
)
def test_a_finger_draws_a_move(pawns, targets, step):
    assert written(dragged(position(pawns), targets).walk.move) == step


def test_a_drag_goes_on_after_a_pick_up():
    state = position("B1:c5")
    assert (
        written(dragged(state, "c6 c5", tapped(state, "c5 c6 flag")).walk.move) == "1/4:c5-c6^-c5"
    )


@pytest.mark.parametrize("options", [(), (FLIP,), (FACE_TO_FACE,), (FLIP, FACE_TO_FACE)])
def test_each_spot_lies_where_its_target_is_found(options):
    context = CONTEXT._replace(options=frozenset(options))
    for state, start in ((position("B1:d2"), "d2"), (position("Y1:d10", turn=2), "d10")):
        spots = PRESENTER.scene(state, tapped(state, start), context).spots
        assert len(spots) > 20
        for spot in spots:
            assert PRESENTER.locate(state, (spot.x + 20, spot.y - 20), context) == spot.target
        near = (state.turn == 1) != (FLIP in options)
        assert all((spot.y > 400) == near for spot in spots if spot.target == start)


def test_taps_offer_every_place_and_every_win_that_the_list_has():
    wins_met = 0
    turns = all_turns()
    last_turns = [state for state, step in turns if played(state, step).winner]
    for state in last_turns + [state for state, _ in turns[::18]]:
        for pawn, distance in state.movers().items():
            offered = offers(state, Draft(begin(state, pawn, distance)))
            listed = [move for move in GAME.moves(state) if move[0] == str(number_of(pawn))]
            # A bearer gets further only by dropping its flag, which a tap never does unasked.
            if pawn not in state.bearers and not state.variant.quick:
                assert {*offered, state.places[pawn]} >= {end_of(state, move) for move in listed}
            for walk in offered.values():
                after = played(state, written(walk.move))
                assert after == turn.finish(state, walk)[0]
                assert wins(state, walk) == (after.winner == state.turn)
            if state in last_turns:
                can_win = any(played(state, m).winner == state.turn for m in listed)
                assert any(wins(state, walk) for walk in offered.values()) == can_win
                wins_met += can_win
    assert wins_met >= 4


def test_whatever_fingers_do_the_draft_is_a_legal_move():
    rng = random.Random(0)
    moves = set()
    for state, _ in all_turns()[::18]:
        draft = None
        for _ in range(25):
            scene = PRESENTER.scene(state, draft, CONTEXT)
            anywhere = PRESENTER.locate(
                state, tuple(rng.uniform(0, most) for most in scene.size), CONTEXT
            )
            spot = rng.choice(scene.spots).target if scene.spots else anywhere
            with suppress(StepError):
                if rng.random() < 0.3:
                    draft = PRESENTER.drag(state, draft, rng.choice((spot, anywhere)), CONTEXT)
                else:
                    target = rng.choice((spot, spot, spot, anywhere, "flag", "back"))
                    draft = PRESENTER.tap(state, draft, target, CONTEXT)
            if draft and len(draft.walk.path) > 1:
                move = written(draft.walk.move)
                assert played(state, move) == turn.finish(state, draft.walk)[0]
                assert PRESENTER.explain(state, move, CONTEXT).endswith(".")
                moves.add(move)
    assert len(moves) > 200


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1", "1/4:c5"),
        ("1/4:c5-c6^-c", "1/4:c5-c6^"),
        ("1/4:c5-c6-h9-h8", "1/4:c5-c6"),
        ("4/1:off-b1", "4/1:off-b1"),
        ("c5-c4", "1/4:c5-c4"),
        ("pass", None),
        ("2/4:", None),
    ],
)
def test_typing_is_previewed_as_far_as_it_makes_sense(typed, shown):
    draft = PRESENTER.preview(position("B1:c5"), typed, CONTEXT)
    assert (draft and written(draft.walk.move)) == shown


def test_only_a_pass_is_forced_and_it_is_explained():
    stuck = position("Y1:a5 Y2:a7 Y3:b6 B1:a6 B4:jail")
    prompt = PRESENTER.scene(stuck, None, CONTEXT).prompt
    assert prompt == "Ann must pass. Pawns 1 and 4 are in jail or boxed in."
    for state, step in all_turns():
        assert GAME.forced(state) == ("pass" if step == "pass" else None)
    assert GAME.moves(stuck) == [GAME.forced(stuck)]
