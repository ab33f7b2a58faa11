"""Each side refuses what the other's page would never send, and nothing changes."""

import json
from random import Random

import pytest

from tests.table.live.party import DAREBASE, DINE, SHORT_DECIPHER, Party

JUNK = [None, True, -1, 0, 1, 2, 7, 998, 2**70, 1.5, "", "a1", "<img>", "\ud800", "MOVE", [], {}]


def mutated(data, rng):
    """With one part replaced, dropped or repeated."""
    if isinstance(data, dict) and data:
        key = rng.choice(list(data))
        return data | {key: mutated(data[key], rng)}
    if not isinstance(data, list) or not data or rng.random() < 0.05:
        return rng.choice(JUNK)
    at = rng.choices(range(len(data)), [len(str(item)) ** 0.5 for item in data])[0]
    parts = rng.choices([[mutated(data[at], rng)], [], [data[at]] * 2], [10, 1, 1])[0]
    return [*data[:at], *parts, *data[at + 1 :]]


def refusals(party, phone):
    messages = (json.loads(text)[1] for text in party.heard_by(phone))
    return [each[1] for each in messages if each[0] == "Refused"]


def test_the_table_says_why_it_refuses_and_saves_nothing():
    party = Party(DINE, [1, 2, None])
    ann, bo, watcher = party.phones.values()
    serial, saved = party.serial(ann), dict(party.table.host.storage.items)
    for sender, message, reason in [
        (bo, ("STEP", 2, serial, "roll"), "NOT_YOUR_TURN"),
        (bo, ("STEP", 1, serial, "roll"), "NOT_YOUR_SEAT"),
        (bo, ("RESIGN", 1, serial, ""), "NOT_YOUR_SEAT"),
        (watcher, ("STEP", 1, serial, "roll"), "NOT_YOUR_SEAT"),
        (ann, ("STEP", 1, serial - 1, "roll"), "STALE"),
        (ann, ("STEP", 1, serial, "roll6"), "NOT_ALLOWED"),
        (ann, ("AGREE_DRAW", 1, serial, ""), "NOT_ALLOWED"),
        (ann, ("REMATCH", 1, serial, ""), "NOT_ALLOWED"),
        (ann, ("GIVE_TO", 1, serial, "genius"), "NOT_ALLOWED"),
        (ann, ("STEP", True, serial, "roll"), "MALFORMED"),
        (ann, ("STEP", 1, serial), "MALFORMED"),
        (ann, ("RENAME", 1, serial, "x" * 1000), "OVERSIZED"),
    ]:
        party.forge(sender, "Ask", *message)
        assert refusals(party, sender)[-1] == reason
    party.forge(ann, "Ask", "STEP", 1, serial, "roll", number=1)
    party.send(ann, "[" * 900)
    assert refusals(party, ann)[-2:] == ["REPEATED", "MALFORMED"]
    assert party.table.host.storage.items == saved


def test_a_flood_gets_one_refusal_and_the_others_play_on():
    party = Party(DAREBASE, [1, 2])
    for _ in range(200):
        party.forge(party.phones[2], "Beat")
    assert refusals(party, party.phones[2]) == ["TOO_FAST"]
    party.play_until_move_of(2)


def test_a_phone_cannot_have_the_game_told_over_and_over():
    party = Party(DAREBASE, [1])
    for _ in range(3):
        party.forge(party.phones[1], "Lost")
    assert "".join(party.heard_by(party.phones[1])).count('"Begin"') == 2
    assert refusals(party, party.phones[1]) == ["TOO_FAST"] * 2


def test_no_damaged_request_out_of_turn_makes_a_step():
    party, rng = Party(SHORT_DECIPHER, [1, 2, 3]), Random(0)
    up, _ = party.up()
    seat = up % 3 + 1
    phone, steps = party.phones[seat], party.match.steps
    serial = party.serial(phone)
    for _ in range(150):
        request = ["Ask", rng.choice(["STEP", "RENAME", "HINT"]), rng.choice([seat, up]), serial]
        party.send(phone, json.dumps([10**6 + _, mutated([*request, party.some_move()], rng)]))
        party.table.host.clock += 0.05
    assert party.match.steps == steps
    assert {"MALFORMED", "NOT_YOUR_SEAT"} <= set(refusals(party, phone))


@pytest.mark.parametrize("tags", [SHORT_DECIPHER, DINE], ids=lambda tags: tags["Game"])
def test_no_damaged_message_from_the_table_breaks_a_phone(tags):
    party, rng = Party(tags, [1]), Random(0)
    for _ in range(4):
        party.take_turn()
    phone = party.phones[1]
    true = [json.loads(text)[1] for text in party.heard_by(phone)]
    hear, number, refused = phone.host.network.channels[-1].listener.received, 10**6, 0
    for _ in range(200):
        at = rng.choice([0, -1, -1, -1])
        for message in true if at == 0 else [true[-1]]:
            number += 1
            damaged = message is true[at]
            hear(json.dumps([number, mutated(message, rng) if damaged else message]))
        refused += phone.shell.notice is not None
        phone.host.clock += 1
        phone.clear()
        assert not phone.host.errors, phone.host.errors[0]
        assert "<img" not in phone.host.html
    assert refused > 100


def test_a_phone_checks_each_open_step_by_the_rules_and_recovers():
    party = Party(DAREBASE, [1])
    phone = party.phones[1]
    standing = json.loads(party.heard_by(phone)[-1])[1][4]
    line = party.table.host.network.channels[-1].listener
    line.send(("Update", 0, ("roll9",), {}, standing))
    party.wait()
    assert "could not be read" in phone.host.text("notice")
    assert phone.host.steps_shown == len(party.match.history)
    party.take_turn()
    assert phone.host.steps_shown == len(party.match.history)
