from chasebox.draw.markup import h
from chasebox.draw.scene import Animation, Piece
from chasebox.table.ui.board.choreography import Dance, arrange

BEFORE = [Piece(name, 0, 0, h("g")) for name in ("runner", "caught", "bystander")]
AFTER = [BEFORE[0]._replace(x=20), BEFORE[1]._replace(y=90), BEFORE[2]]
RUN = Animation({"runner": [(10, 0), (20, 0)]}, seconds_per_place=0.5)


def test_a_piece_with_no_route_waits_for_the_runner():
    dance = arrange(BEFORE, AFTER, RUN, pace=0.5)
    assert {motion.id: motion.delay for motion in dance.motions} == {"runner": 0, "caught": 0.5}


def test_with_no_runner_nobody_waits():
    dance = arrange(BEFORE, AFTER, Animation(), pace=1)
    assert [motion.id for motion in dance.motions] == ["runner", "caught"]
    assert not any(motion.delay for motion in dance.motions)


def test_instant_speed_has_no_dance():
    assert arrange(BEFORE, AFTER, RUN, pace=0) == Dance((), 0, 0)
