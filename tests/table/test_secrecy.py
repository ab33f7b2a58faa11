"""On a shared device, what the page holds never depends on cards that its viewer has not seen."""

import pytest

from chasebox import Match
from chasebox.table.app import HOLD_SECONDS
from chasebox.table.store.storage import PAINT_KEY
from tests.table.fake_host import (
    FakeHost,
    key_on,
    open_match,
    start_app,
    take_back,
    take_turn,
)
from tests.table.live.party import SHORT_DECIPHER, Party
from tests.table.test_monkey import hand_shown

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


def test_only_a_press_that_is_held_uncovers_a_hand(host):
    app = open_match(dealt([SEEN] * 4), host)
    for _ in range(5):
        app.hold("reveal")
        host.tick(until=host.clock + HOLD_SECONDS - 0.1)
        app.release()
        host.settle()
    assert host.waits_for == "hand-over"
    app.hold("reveal")
    host.settle()
    assert host.waits_for == "move"


@pytest.mark.parametrize("how", ["resign", "computer"])
def test_the_last_person_left_is_covered_too_and_stays_so(host, how):
    app = open_match(dealt([SEEN] * 4, Computer3="easy", Computer4="easy"), host)
    if how == "resign":
        app.act("resign:1")
    else:
        app.act("sheet:players")
        app.edit("played-by:1", "easy")
        app.act("close")
    assert host.waits_for == "hand-over"
    key = key_on(app)
    for address in (f"play/{key}", f"replay/{key}", f"review/{key}"):
        app.visit(address)
        assert hand_shown(app) is None
    app.act("branch")
    assert len(app.library.everything()) == 1


def test_a_phones_seat_that_comes_to_the_table_is_covered():
    party = Party(SHORT_DECIPHER, [1, 2, 3])
    seat, table = party.up()[0], party.table
    table.act("sheet:players")
    table.edit(f"played-by:{seat}", "")
    table.act("close")
    party.wait()
    assert (table.host.waits_for, hand_shown(table)) == ("hand-over", None)
