import pytest

from chasebox import IllegalStepError, Match, NewerVersionError
from chasebox.core.formats import link as link_format
from chasebox.seal import keys
from chasebox.seal.device import Device, terms_for
from chasebox.seal.line import End, Result
from chasebox.seal.message import Kind
from chasebox.seal.verify import verify
from tests.seal.friends import (
    begun,
    darebase,
    decipher,
    decipher_placed,
    dine_and_dash,
    invited,
    key_of,
    link_of,
    opened,
    play_runs,
    run,
    tell_all,
    with_baton,
)
from tests.support import random_match


def cross(devices):
    links = [link_of(device) for device in devices]
    for device in devices:
        for link in links:
            device.receive(opened(link))


def test_a_chain_is_the_hash_of_the_other_values():
    key = key_of(0)
    assert key.value(4) == keys.hashed("chain", key.value(5))
    assert len(key.value(keys.CHAIN_LENGTH)) == keys.SIZE


def test_a_copy_of_the_page_that_knows_no_seal_asks_for_an_update(monkeypatch):
    link = link_of(begun(darebase(), 2)[0])
    monkeypatch.setattr(link_format, "VERSION", 1)
    with pytest.raises(NewerVersionError):
        Match.from_link(link)


def test_seats_are_drawn_by_lot_and_never_shared():
    seatings = {tuple(d.seat for d in begun(dine_and_dash(3), 3, salt)) for salt in range(30)}
    assert len(seatings) == 6
    assert all(sorted(seats) == [1, 2, 3] for seats in seatings)


def test_the_computer_takes_the_seat_of_a_friend_who_was_left_out():
    ann, bo, cy = devices = invited(dine_and_dash(3), 3)
    ann.begin([cy.key.device])
    tell_all(devices, ann)
    (free,) = {1, 2, 3} - {ann.seat, cy.seat}
    assert bo.seat is None
    assert ann.line.to_match().tags[f"Computer{free}"] == "normal"
    assert link_of(bo) == link_of(cy)


@pytest.mark.parametrize("tags", [darebase(), dine_and_dash(2), decipher(), decipher_placed()])
def test_another_browser_with_the_key_gets_the_same_dice_and_cards(tags):
    devices = begun(tags, 2)
    for _ in range(4):
        device = with_baton(devices)
        twin = Device(opened(link_of(device)), device.keys)
        run(device)
        run(twin)
        assert (twin.match.steps, link_of(twin)) == (device.match.steps, link_of(device))
        tell_all(devices, device)
        if device.line.result:
            break


def test_a_watcher_cannot_play():
    watcher = Device(opened(link_of(begun(darebase(), 2)[0])))
    with pytest.raises(IllegalStepError):
        watcher.play("roll1")


def test_each_device_knows_its_own_hand_and_no_other():
    devices = begun(decipher(), 4)
    play_runs(devices, 2)
    for device in devices:
        hands = device.match.position()["hands"]
        assert [seat for seat, hand in enumerate(hands, 1) if any(hand)] == [device.seat]
        assert all(hands[device.seat - 1])
        assert device.key.card_key.hex() not in device.line.to_match().to_record()


def test_hands_are_checked_as_their_keys_come_in():
    devices = begun(decipher_placed(), 2)
    report = verify(Match.from_link(play_runs(devices)[-1]))
    assert sorted(line.endswith("not yet checked.") for line in report[1:]) == [False, True]
    cross(devices)
    assert all(line.endswith("are checked.") for line in verify(devices[0].line.to_match())[1:])
    assert all(all(hand) for hand in devices[0].match.position()["hands"])


def test_a_hand_that_changes_device_is_dealt_anew():
    devices = begun(decipher(), 4)
    play_runs(devices, 1)
    leaver = with_baton(devices)
    leaver.say(Kind.RESIGN)
    tell_all(devices, leaver)
    run(with_baton(devices), most=1)
    assert with_baton(devices).line.match.steps[-1] == f"redeal{leaver.seat}"


def test_a_resignation_that_crosses_a_move_leaves_one_device_to_go_on():
    devices = begun(dine_and_dash(3), 3)
    mover = with_baton(devices)
    run(mover)
    (leaver,) = [device for device in devices if device.key.device == mover.line.baton]
    leaver.say(Kind.RESIGN)
    cross(devices)
    assert with_baton(devices) is mover
    runs = dict(mover.line.runs)
    run(mover, most=1)
    assert mover.line.runs == runs


def test_two_resignations_at_once_leave_no_winner():
    devices = begun(darebase(), 2)
    for device in devices:
        device.say(Kind.RESIGN)
    cross(devices)
    assert {device.line.result for device in devices} == {Result(End.RESIGNED, (), (1, 2))}


def test_an_end_by_the_rules_comes_before_a_resignation():
    devices = begun(dine_and_dash(2), 2)
    early = [Device(opened(link_of(device)), device.keys) for device in devices]
    play_runs(devices)
    result = devices[0].line.result
    for device in early:
        device.say(Kind.RESIGN)
        devices[0].receive(device.line)
    assert devices[0].line.result == result == Result(End.RULES, result.winners)


def test_an_offer_lapses_when_the_other_seat_moves():
    devices = begun(darebase(), 2)
    mover = with_baton(devices)
    (other,) = [device for device in devices if device is not mover]
    for device in devices:
        device.say(Kind.OFFER)
    run(mover)
    cross(devices)
    assert mover.line.draw_offers() == other.line.draw_offers() == [mover.seat]
    mover.say(Kind.DRAW)
    assert mover.line.result is None
    other.say(Kind.DRAW)
    cross(devices)
    assert mover.line.result == other.line.result == Result(End.DRAW)


def test_a_silent_friend_ends_a_game_of_two_unless_their_move_was_on_its_way():
    devices = begun(darebase(), 2)
    silent = with_baton(devices)
    (waiting,) = [device for device in devices if device is not silent]
    waiting.say(Kind.SILENT, silent.key.device)
    assert waiting.line.result == Result(End.UNFINISHED)
    run(silent)
    cross(devices)
    assert with_baton(devices) is waiting


def test_only_another_player_admits_a_new_browser():
    devices = begun(darebase(), 2)
    lost = with_baton(devices)
    (friend,) = [device for device in devices if device is not lost]
    browser = Device(opened(link_of(lost)))
    browser.join(key_of(7), seat=lost.seat)
    lost.receive(browser.line)
    lost.say(Kind.ADMIT, browser.key.device)
    browser.receive(lost.line)
    assert not browser.has_baton
    friend.receive(browser.line)
    friend.say(Kind.ADMIT, browser.key.device)
    cross([*devices, browser])
    assert with_baton([*devices, browser]) is browser


def test_a_move_can_be_taken_back_as_if_it_had_not_been_made():
    devices = begun(darebase(), 2)
    play_runs(devices, 2)
    device = with_baton(devices)
    before, count = link_of(device), len(device.line.authors)
    run(device)
    device.take_back_to(count)
    assert link_of(device) == before


def test_all_who_tap_rematch_join_one_game_and_show_their_cards_by_it():
    devices = begun(decipher(), 3)
    play_runs(devices)
    rematches = [device.rematch(device.key, 0) for device in devices]
    cross(rematches)
    rematches[0].begin(list(rematches[0].line.asks))
    tell_all(rematches, rematches[0])
    assert len({device.seat for device in rematches}) == 3
    assert [d.line.name_of(d.key.device) for d in rematches] == ["Ann", "Bo", "Cy"]
    devices[0].learn_from(rematches[0].line)
    assert len(devices[0].line.shown_keys()) == 3


@pytest.mark.parametrize("game", ["darebase", "dine-and-dash", "decipher"])
def test_a_begun_game_goes_on_with_the_inviter_in_their_seat(game):
    match = random_match({"Game": game}, 1, 60)
    while not match.to_act:
        match.undo()
    ann = Device.inviting(terms_for(match, [1, 2], inviter=2), key_of(0))
    bo = Device(opened(link_of(ann)))
    bo.join(key_of(1))
    ann.receive(bo.line)
    ann.begin([bo.key.device])
    assert not any(map(any, Match.from_link(link_of(ann)).position().get("hands", ())))
    bo.receive(ann.line)
    play_runs([ann, bo], 2)
    assert (ann.seat, bo.seat) == (2, 1)
    assert all(ann.match.position().get("hands", [[], []])[1])


def test_real_dice_are_rolled_by_their_owner_and_have_no_seal():
    devices = begun(dine_and_dash(2) | {"Dice": "real"}, 2)
    device = with_baton(devices)
    assert (device.seat, device.due()) == (1, None)
    device.play("roll6")
    with pytest.raises(ValueError, match="real dice"):
        verify(device.line.to_match())
