"""Which presses count: those meant for what they land on."""

import pytest

from chasebox.draw.scene import Spot
from chasebox.table.ui.gestures import Box, Control, Press, SlipGuard, spot_near

CONFIRM, ROLL = Control("tap:confirm", "Confirm"), Control("tap:roll", "Roll")
SWALLOW, BACK = Control("tap:swallow", "Swallow"), Control("tap:swallow", "Back")
SEND, REMATCH, SCRIM = Control("send", "Send"), Control("rematch", "Rematch"), Control("close")
C3, C4 = Control("tap:c3", on_board=True), Control("tap:c4", on_board=True)
BARE_BOARD, NOTHING = Control(on_board=True), Control()
HERE, BUTTON = (100, 100), Box(40, 76, 160, 124)


def fired(*presses, pixel=HERE):
    """The answer to each (control, seconds since the last), on a page that keeps changing."""
    guard, now, answers = SlipGuard(), 0, []
    for drawing, (control, pause) in enumerate(presses):
        now += pause
        answers.append(guard.allows(Press(control, now, drawing, pixel)))
    return answers


@pytest.mark.parametrize("pixel", [HERE, None], ids=["finger", "key"])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (CONFIRM, SEND),
        (SWALLOW, BACK),
        (Control("delete:a", "Delete"), Control("delete:b", "Delete")),
        (C3, SCRIM),
        (BARE_BOARD, C3),
        (NOTHING, REMATCH),
    ],
)
def test_a_control_that_has_just_appeared_waits_for_a_pause(first, second, pixel):
    for pause, answer in ((0.05, False), (0.5, False), (0.95, False), (1.05, True)):
        assert fired((first, 0), (second, pause), pixel=pixel) == [True, answer]


def test_the_same_control_fires_again_unless_the_finger_bounced():
    assert fired((ROLL, 0), (ROLL, 0.1), (ROLL, 0.2), (ROLL, 0.3)) == [True, False, True, True]


def test_a_control_that_is_made_to_repeat_never_bounces():
    assert all(fired(*[(Control("step:1", repeats=True), 0.05)] * 5))


def test_whoever_keeps_pressing_gets_through_to_a_move_and_nothing_else():
    assert fired((CONFIRM, 0), *[(ROLL, 0.4)] * 4) == [True, False, False, False, True]
    assert fired((CONFIRM, 0), *[(REMATCH, 0.4)] * 20) == [True] + [False] * 20


def test_a_second_tap_in_haste_enters_no_real_die_for_the_next_player():
    first, second = Control("die:roll4", "7"), Control("die:roll4", "8")
    assert fired((first, 0), (second, 0.3)) == [True, False]
    assert fired((first, 0), (second, 1.1)) == [True, True]


def test_hurrying_passes_over_each_thing_that_turns_up_until_the_finger_pauses():
    answers = fired(*[(ROLL, 0.4)] * 2, (NOTHING, 0.4), *[(SCRIM, 0.4)] * 8, (SCRIM, 1.1))
    assert answers == [True] * 3 + [False] * 8 + [True]


def test_tapping_the_die_on_the_board_rolls_and_hurries_by_turns():
    die = Control("tap:roll", on_board=True)
    assert all(fired(*[(die, 0.3), (BARE_BOARD, 0.3), (BARE_BOARD, 0.3)] * 3))


def test_the_keyboard_is_led_through_a_move_at_a_brisk_pace():
    assert all(fired((ROLL, 0), (C3, 0.5), (C4, 0.5), (CONFIRM, 0.5), pixel=None))
    assert fired((C3, 0), (CONFIRM, 0.3), pixel=None) == [True, False]


@pytest.mark.parametrize(
    ("box", "pixel", "answer"),
    [
        (BUTTON, (150, 110), False),  # the other end of the same button
        (BUTTON, (170, 100), True),  # its neighbour
        (Box(0, 0, 1024, 768), (300, 100), True),  # far off, though the scrim lay there too
        (None, (110, 100), False),
        (None, (124, 100), True),  # the next square on a phone
        (BUTTON, None, True),  # a key
    ],
)
def test_a_press_elsewhere_counts_at_once(box, pixel, answer):
    guard = SlipGuard()
    guard.allows(Press(CONFIRM, 0, 0, HERE, box))
    assert guard.allows(Press(SEND, 0.1, 1, pixel)) == answer


def test_a_miss_can_be_put_right_at_once():
    guard = SlipGuard()
    guard.allows(Press(NOTHING, 0, 7, HERE))
    assert guard.allows(Press(CONFIRM, 0.2, 7, (108, 100), BUTTON))


def test_a_key_counts_at_once_after_the_focus_was_moved_on_purpose():
    guard = SlipGuard()
    guard.allows(Press(CONFIRM, 0, 0))
    guard.aim_moved()
    assert guard.allows(Press(SEND, 0.1, 1))


def test_a_near_miss_is_measured_on_the_screen():
    spots = [Spot("a", 0, 0, 10, ""), Spot("b", 200, 0, 10, "")]
    assert spot_near(spots, (150, 0), units_per_pixel=2) == spots[1]
    assert spot_near(spots, (150, 0), units_per_pixel=1) is None
