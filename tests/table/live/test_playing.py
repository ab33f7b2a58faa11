"""Games at a live table."""

import json

import pytest

from chasebox import Match, bots
from tests.table.fake_host import FakeHost, give_seat, key_on, match_on, start_app, type_move
from tests.table.live.party import DAREBASE, DINE, SHORT_DECIPHER, Party


def kept_games(app):
    return [each.save.to_match() for each in app.library.everything()]


def play_out(party):
    while party.table.host.waits_for != "nothing":
        _, app = party.up()
        type_move(app, bots.choose(party.match, "easy"))
        party.wait(1)


def seat_hands(data):
    """Each view's hands, and each drawn card, in a message as it was sent."""
    if isinstance(data, list):
        if data[:1] == ["State"]:
            yield from enumerate(data[3], 1)
        elif data[:1] == ["Drew"]:
            yield data[1], [data[2]]
        for item in data:
            yield from seat_hands(item)


def test_a_whole_game_tells_each_phone_only_its_own_cards_until_the_end():
    party = Party(SHORT_DECIPHER, [1, 2, 3, None])
    assert not any(map(any, party.table.screen.board.moment.view.hands))
    play_out(party)
    for seat, phone in party.phones.items():
        heard = party.heard_by(phone)
        (_, the_end) = [n for n, text in enumerate(heard) if '"Begin"' in text]
        hands = [hand for text in heard[:the_end] for hand in seat_hands(json.loads(text))]
        assert {owner for owner, cards in hands if any(cards)} == {seat} - {None}
        assert "draw" not in "".join(heard[:the_end]).replace('"draw"', "")  # the phase
        assert len(heard) - the_end < 10
        assert [game.to_record() for game in kept_games(phone)] == [party.match.to_record()]
    party.wait(5)
    assert party.phones[1].host.find("id", "sheet-Results")
    assert party.phones[1].host.find("href", f"#review/{key_on(party.table)}")


def test_the_bytes_sent_do_not_depend_on_the_other_hands():
    game = Party(SHORT_DECIPHER).match
    position = game.position()
    swapped = position | {"hands": [position["hands"][n] for n in (0, 2, 1)]}
    assert swapped != position
    sent = []
    for each in (position, swapped):
        party = Party(Match.from_position(game.tags, each).tags, [1])
        sent.append(party.heard_by(party.phones[1]))
    assert sent[0] == sent[1]
    assert "Position" not in "".join(sent[0])


def places_on(app):
    return [(piece.id, piece.x, piece.y) for piece in app.screen.board.scene.pieces]


@pytest.mark.parametrize("tags", [DINE, DAREBASE, SHORT_DECIPHER], ids=lambda tags: tags["Game"])
def test_phones_show_the_board_and_the_log_of_the_table(tags):
    party = Party(tags, [1, 2])
    ann = party.phones[1]
    for _ in range(12):
        party.take_turn()
        assert {app.host.steps_shown for app in party.apps} == {len(party.match.history)}
    late = party.pair(None)
    for app in (ann, late):
        assert places_on(app) == places_on(party.table)
    if tags is not SHORT_DECIPHER:
        assert late.host.text("side-log") == party.table.host.text("side-log")
    assert ann.host.motions
    assert ann.host.sounds
    assert not late.host.find("data-act", "undo")
    for name in ("menu", "log", "players", "position", "phones"):
        ann.act(f"sheet:{name}")
        late.act(f"sheet:{name}")
    party.wait()


def test_a_phone_buzzes_once_for_each_of_its_turns():
    party = Party(DAREBASE, [1, 2])
    for _ in range(2):
        party.play_until_move_of(1)
        party.play_until_move_of(2)
    assert [party.phones[seat].host.network.buzzes for seat in (1, 2)] == [2, 2]


def test_an_illegal_move_is_explained_by_the_rules():
    party = Party(DAREBASE, [1])
    party.play_until_move_of(1)
    type_move(party.phones[1], "pass")
    assert "You cannot pass" in party.phones[1].host.text("note")


def test_the_table_runs_the_computer_and_gives_hints():
    party = Party(DAREBASE | {"Computer2": "easy"}, [1])
    ann = party.phones[1]
    party.play_until_move_of(1)
    ann.act("hint")
    party.wait()
    party.table.host.thinker.answer()
    party.wait()
    type_move(ann, ann.screen.board.moment.context.hint)
    party.wait()
    assert [entry.seat for entry in party.match.history if entry.seat] == [1, 2]


def test_real_dice_are_entered_on_the_phone():
    party = Party(DINE | {"Dice": "real"}, [1])
    party.phones[1].act("die:roll4")
    party.wait()
    assert party.match.steps[0] == "roll4"


def after_a_move_each(tags=DAREBASE):
    party = Party(tags, [1, 2])
    party.play_until_move_of(1)
    before = party.match.steps
    party.play_until_move_of(2)
    party.take_turn()
    return party, party.phones[1], party.phones[2], before


def test_undo_needs_the_consent_of_the_others():
    party, ann, bo, before = after_a_move_each()
    ann.act("undo")
    party.wait()
    assert party.match.steps != before
    assert bo.host.text("sheet-title") == "Take back the last move of Ann?"
    bo.act("agree")
    party.wait()
    assert party.match.steps == before
    assert ann.host.waits_for == "move"
    assert bo.host.text("note") == "The last move of Ann is taken back."


def test_an_undo_that_is_turned_down_changes_nothing_and_cannot_nag():
    party, ann, bo, _ = after_a_move_each()
    steps = party.match.steps
    for _ in range(2):
        ann.act("undo")
        party.wait()
        bo.clear()
        party.wait()
        assert ann.host.text("note") == "The others did not agree."
    ann.act("undo")
    party.wait()
    assert (bo.sheet, party.match.steps) == (None, steps)


def test_the_table_answers_for_a_phone_that_is_away():
    party, ann, bo, before = after_a_move_each()
    party.switch_off(bo)
    ann.act("undo")
    party.wait()
    party.table.act("agree")
    party.wait()
    assert party.match.steps == before


def test_a_strict_game_gives_no_undo_and_no_hint():
    party, ann, _, _ = after_a_move_each(DAREBASE | {"Strict": "yes"})
    party.play_until_move_of(1)
    for action in ("undo", "hint"):
        assert not ann.host.find("data-act", action)
        party.forge(ann, "Ask", action.upper(), 1, party.serial(ann), "")
        assert "strict" in ann.host.text("note")
    assert party.table.host.thinker.pending is None


@pytest.mark.parametrize("asker", ["table", "phone"])
def test_resigning_and_a_rematch_without_pairing_again(asker):
    party, ann, bo, _ = after_a_move_each()
    first = key_on(party.table)
    bo.act("resign:2")
    party.wait(3)
    assert ann.host.text("sheet-title") == "Bo resigns. Ann wins!"
    assert kept_games(ann)[0].to_record() == party.match.to_record()
    if asker == "table":
        party.table.act("rematch")
    else:
        ann.act("rematch")
        party.wait()
        assert key_on(party.table) == first
        bo.act("agree")
    party.wait()
    assert key_on(party.table) != first
    assert party.table.sheet is None
    assert party.match.tags["Player1"] == "Bo"
    assert party.up()[1] is bo
    party.take_turn()
    assert ann.host.steps_shown == len(party.match.history)


def test_a_draw_by_agreement():
    party, ann, bo, _ = after_a_move_each()
    ann.act("offer-draw:yes")
    party.wait()
    bo.act("agree-draw")
    party.wait()
    assert ann.host.text("prompt") == "A draw by agreement."


def test_a_name_from_a_phone_stays_text():
    party = Party(DAREBASE, [1, 2])
    ann = party.phones[1]
    ann.act("sheet:players")
    assert not ann.host.find("id", "edit-player-name:2")
    ann.edit("player-name:1", "<b>A</b>")
    ann.act("close")
    party.wait()
    assert "&lt;b&gt;A" in party.phones[2].host.html


def test_own_phone_is_a_choice_in_mid_game():
    party = Party(DAREBASE)
    table = party.table
    table.act("close-table")
    party.take_turn()
    table.act("sheet:players")
    table.edit("played-by:2", "phone")
    table.act("close")
    assert table.shell.fragment.startswith("table/")
    party.pair(2)
    assert table.sheet is None
    party.play_until_move_of(2)
    assert table.host.waits_for == "phone"


def test_own_phone_is_a_choice_at_set_up(host):
    app = start_app(host, "new/decipher")
    for seat in (1, 2):
        give_seat(app, seat, "phone")
    app.act("start")
    host.tick()
    assert app.shell.fragment.startswith("table/")
    assert host.text("phones").count("Away") == 2
    assert "ByLink" not in match_on(app).tags


def test_a_failed_download_can_be_tried_again():
    host = FakeHost()
    host.is_online = False
    app = start_app(host, "scan")
    host.settle()
    assert "could not be loaded" in host.text()
    host.is_online = True
    app.act("load-again")
    host.settle()
    assert host.find("id", "camera")
