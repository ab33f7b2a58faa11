"""Honest devices, an unruly chat. CHASEBOX_SEAL_SEEDS=200 runs more games."""

import os

import pytest

from chasebox import Match
from chasebox.seal.message import Kind
from chasebox.seal.verify import verify
from tests.seal.friends import (
    Chat,
    darebase,
    decipher,
    decipher_placed,
    dine_and_dash,
    link_of,
    opened,
    play_runs,
)

SEEDS = int(os.environ.get("CHASEBOX_SEAL_SEEDS", "2"))
TABLES = [
    (darebase(), 2),
    *((dine_and_dash(seats), people) for seats, people in ((2, 2), (4, 3), (5, 5), (6, 6))),
    (decipher(), 2),
    (decipher(), 4),
    (decipher_placed(), 3),
]


def check_secrecy(link):
    """A link is a function of its tags and steps, so these are all that could tell a card."""
    line = opened(link)
    if line.is_secret and not line.result:
        shown = line.shown_keys()
        assert all(line.seats.held_by(device) not in line.seats.people for device in shown)
        assert {card for hand in Match.from_link(link).position()["hands"] for card in hand} <= {0}


@pytest.mark.parametrize(("tags", "people"), TABLES, ids=lambda value: str(value)[-24:])
@pytest.mark.parametrize("seed", range(SEEDS))
def test_all_devices_agree_and_the_seal_holds(tags, people, seed):
    chat = Chat(tags, people, seed * 10 + people)
    for _ in range(30 * people):
        chat.step()
    chat.settle()
    devices = chat.devices
    assert len({link_of(device) for device in devices}) == 1
    line = devices[0].line
    assert not line.of_kind(Kind.BROKEN)
    assert not chat.forks or chat.happened & {"give_up_on", "admit", "resign"}
    assert verify(line.to_match())
    for link in chat.links[::5]:
        check_secrecy(link)
    if not line.result:
        holders = [device for device in devices if device.has_baton]
        is_lost = line.baton not in {key.device for device in devices for key in device.keys}
        assert len(holders) == (not is_lost)
        if all(device.seat for device in devices):
            assert play_runs(devices, 2)
