"""Nothing depends on the connection."""

from tests.table.fake_host import FakeHost, key_on, start_app, type_move
from tests.table.live.party import DAREBASE, SHORT_DECIPHER, Party, value_of


def test_a_short_break_heals_and_a_move_made_in_it_counts_once():
    party = Party(DAREBASE, [1, 2])
    ann, bo = party.phones[1], party.phones[2]
    party.play_until_move_of(1)
    move = party.some_move()
    ann.host.network.is_asleep = True
    type_move(ann, move)
    type_move(ann, move)
    assert ann.host.text("note") == "Your move is on its way to the table."
    party.wait(3)
    type_move(ann, move)
    party.wait(8)
    assert bo.host.text("prompt") == "Ann is away."
    assert "Away" in party.table.host.text("seats")
    assert "The table is away" in ann.host.text("prompt")
    ann.host.network.is_asleep = False
    party.wait()
    assert [entry.step for entry in party.match.history if entry.seat] == [move]
    assert ann.host.steps_shown == len(party.match.history)
    assert "Away" not in bo.host.text("seats")


def test_the_computer_stands_in_until_the_phone_is_back():
    party = Party(DAREBASE, [1, 2])
    ann = party.phones[1]
    ann.host.network.is_asleep = True
    party.wait(10)
    party.table.act("stand-in:1:normal")
    party.wait()
    assert party.phones[2].host.waits_for == "move"
    ann.host.network.is_asleep = False
    party.wait()
    party.play_until_move_of(1)
    assert party.match.tags["Computer1"] == "none"


def test_a_seat_played_on_the_table_is_covered_and_goes_back_after_two_scans():
    party = Party(SHORT_DECIPHER, [1, 2, 3])
    seat, phone = party.up()
    party.switch_off(phone)
    party.table.act(f"stand-in:{seat}:")
    assert party.table.host.waits_for == "hand-over"
    party.take_turn()
    back = party.pair(seat, FakeHost(phone.host.storage))
    assert back.screen.board.moment.view.hands[seat - 1] == party.match.state.hands[seat - 1]
    party.play_until_move_of(seat)
    assert party.table.screen.board.moment.context.viewer is None


def test_after_a_reload_of_the_table_two_scans_bring_each_phone_back():
    party = Party(SHORT_DECIPHER, [1, 2, 3])
    party.take_turn()
    old, steps = party.table, party.match.steps
    party.switch_off(old)
    assert "The connection is lost" in party.phones[1].host.text("prompt")
    party.table = start_app(FakeHost(old.host.storage), f"play/{key_on(old)}")
    party.apps.append(party.table)
    party.wait()
    assert party.table.screen.board.moment.context.viewer is None
    for seat, phone in party.phones.items():
        phone.visit("scan")
        phone.host.network.show_to_camera(party.invite(seat))
        party.wait()
        party.table.host.network.show_to_camera(value_of(phone, "pair-code"))
        party.wait()
        assert phone.screen.board.moment.context.viewer == seat
    assert party.table.host.network.show_to_camera is None
    assert party.match.steps == steps
    party.take_turn()


def test_a_reloaded_phone_is_told_what_to_do(host):
    start_app(host, "phone")
    host.settle()
    assert "Ask the table for a new code" in host.text("advice")


def test_the_phones_wait_while_the_table_shows_another_screen():
    party = Party(DAREBASE, [1, 2])
    ann, key, before = party.phones[1], key_on(party.table), party.match.steps
    move = party.some_move()
    party.table.visit("")
    party.wait()
    type_move(ann, move)
    assert "The table is away" in ann.host.text("note")
    party.table.visit(f"play/{key}")
    party.wait()
    assert party.match.steps == before
    party.take_turn()
    assert party.match.steps != before


def test_a_phone_on_another_screen_is_called_back_for_its_turn():
    party = Party(DAREBASE, [1, 2])
    party.play_until_move_of(1)
    party.phones[2].visit("")
    type_move(party.phones[1], party.some_move())
    party.wait()
    assert party.phones[2].host.find("href", "#phone")
    party.phones[2].visit("phone")
    assert party.phones[2].host.waits_for == "move"


def test_a_second_phone_for_a_seat_replaces_the_first():
    party = Party(SHORT_DECIPHER, [1, 2, 3])
    first = party.phones[1]
    party.pair(1)
    heard = len(party.heard_by(first))
    party.take_turn()
    assert first.host.text("prompt") == "Another device has taken this seat."
    assert len(party.heard_by(first)) == heard


def test_a_phone_is_asked_before_it_leaves():
    party = Party(DAREBASE, [1, 2])
    ann = party.phones[1]
    ann.act("leave-table")
    party.wait()
    assert party.up() == (1, ann)
    ann.act("leave-table:yes")
    party.wait(10)
    assert "Ann is away" in party.table.host.text("prompt")


def test_closing_the_table_goes_on_with_everyone_here():
    party = Party(DAREBASE, [1, 2])
    party.table.act("close-table")
    party.wait()
    assert party.phones[1].host.waits_for == "move", "it asks first"
    party.table.act("close-table:yes")
    party.wait()
    assert "The table has closed" in party.phones[1].host.text("prompt")
    assert party.table.host.waits_for == "move"
    assert party.table.shell.fragment.startswith("play/")
