"""On a shared device, what the page holds never depends on cards that its viewer has not seen."""

import pytest

from chasebox import Match
from chasebox.table.store.storage import PAINT_KEY
from tests.table.fake_host import FakeHost, key_on, open_match, start_app, take_back, take_turn

DRAW_FOR_CARRIER = ["card10", "card1", "card1", "card2"]
SEEN = [4, 5, 6, 7, 8]


def dealt(hands, **tags):
    """Seat 1 carries, so seat 2 is the first to place."""
    cards = [f"card{card}" for hand in hands for card in hand]
    return Match({"Game": "decipher", "Id": "x"} | tags, DRAW_FOR_CARRIER + cards)


def everything_shown(match, reveal):
    app = open_match(match, FakeHost())
    host, shown = app.host, []
    key = key_on(app)
    if reveal:
        app.act("reveal")
    for action in ("toggle:danger", "sheet:log", "sheet:position", "copy-position"):
        app.act(action)
        shown.append(host.html)
    app.hidden()
    for address in ("", "games", f"replay/{key}/0"):
        app.visit(address)
        host.settle()
        shown.append(host.html)
    return shown, host.spoken, host.clipboard, host.storage.items[PAINT_KEY]


@pytest.mark.parametrize(
    ("tags", "reveal", "other_hand"),
    [
        ({}, False, [1, 2, 3, 9, 10]),
        ({}, True, SEEN),
        ({"Computer1": "easy", "Computer3": "easy", "Computer4": "easy"}, False, SEEN),
    ],
    ids=["covered", "handed over", "one person"],
)
def test_changing_the_unseen_cards_changes_nothing(tags, reveal, other_hand):
    one = dealt([[1, 2, 3, 4, 5], SEEN, [9, 9, 9, 9, 9], [3, 3, 3, 10, 10]], **tags)
    other = dealt([[6, 6, 7, 7, 8], other_hand, [2, 2, 4, 4, 5], [1, 1, 5, 5, 8]], **tags)
    assert everything_shown(one, reveal) == everything_shown(other, reveal)


def test_a_seat_does_see_its_own_cards():
    others = [[9] * 5, [3] * 5]
    one, other = (dealt([[1, 2, 4, 4, 5], own, *others]) for own in (SEEN, [6, 6, 7, 7, 8]))
    shown, other_shown = everything_shown(one, True), everything_shown(other, True)
    assert shown[0][0] != other_shown[0][0]
    assert shown[2:] == other_shown[2:], "but not in the clipboard, nor in the next first paint"


def test_hand_over_comes_between_people_after_undo_and_after_a_reload(host):
    app = open_match(dealt([SEEN] * 4), host)
    assert host.waits_for == "hand-over"
    take_turn(app)
    assert host.waits_for == "move", "the second suitcase is the same person's"
    assert start_app(FakeHost(host.storage), host.fragment).host.waits_for == "hand-over"
    take_turn(app)
    assert host.waits_for == "hand-over"
    app.act("reveal")
    app.edit("move", "put8")
    take_back(app)
    assert "put8" not in host.find("id", "edit-move")[0].attributes["value"]
    assert host.waits_for == "hand-over"


def test_open_hands_need_no_hand_over(host):
    open_match(dealt([SEEN] * 4, Hands="open"), host)
    assert host.waits_for == "move"
