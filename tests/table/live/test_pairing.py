"""Codes, and each way in which a pairing can fail."""

from contextlib import suppress
from random import Random

import pytest

from chasebox import Match
from chasebox.table.features.live.wire import codes
from chasebox.table.features.live.wire.contact import contact_in, description_of
from tests.table.fake_host import FakeHost, key_on, match_on, open_match, paste, start_app
from tests.table.live.party import DAREBASE, Party, value_of

HOSTS = [
    "fe80::1:2",
    "2001:db8:0:1:2:3:4:5",
    "192.168.1.23",
    *(f"0a1b2c3d-1111-4222-8333-00000000000{n}.local" for n in range(5)),
]
#: With a user name and a password as long as Firefox's.
CROWDED = "\r\n".join(
    [
        *(f"a=candidate:{n} 1 UDP 2122 {host} 5000{n} typ host" for n, host in enumerate(HOSTS)),
        "a=ice-ufrag:0123abcd",
        f"a=ice-pwd:{'0123abcd' * 4}",
        f"a=fingerprint:sha-256 {bytes(range(32)).hex(':').upper()}",
    ]
)
CODE = codes.Code(b"1234", contact_in(CROWDED))


def test_a_description_survives_being_cut_down():
    assert contact_in(description_of(CODE.contact, True)) == CODE.contact
    assert CODE.contact.candidates[-2].host == "fe80:0000:0000:0000:0000:0000:0001:0002"


def test_a_code_keeps_the_likeliest_addresses_that_fit():
    link = codes.write_invitation(CODE, "v", "https://someone.example.org/games/chasebox/")
    assert len(link) <= 300
    read = codes.read_invitation(f"Join us: {link}).", "v").contact
    assert read[:3] == CODE.contact[:3]
    assert [each.host for each in read.candidates][:3] == HOSTS[2:5]


def test_no_cut_or_altered_code_is_read_as_another():
    text, rng = codes.write_reply(CODE, "v"), Random(0)
    meant = codes.read_reply(text, "v")
    for end in range(len(text)):
        with pytest.raises(codes.CodeError):
            codes.read_reply(text[:end], "v")
    for _ in range(2000):
        at = rng.randrange(len(text))
        altered = text[:at] + rng.choice("Az0-_=%\n\0é") + text[at + rng.randrange(2) :]
        with suppress(codes.CodeError):
            assert codes.read_reply(altered, "v") == meant


def test_a_code_with_a_right_checksum_cannot_add_lines_to_a_description():
    rng = Random(0)
    for _ in range(500):
        user = "".join(rng.choices("abcdefg+/\r\n =:", k=rng.randrange(8)))
        where = CODE.contact.candidates[0]._replace(
            kind=rng.randrange(4), address=rng.randbytes(rng.choice([0, 4, 5, 16]))
        )
        forged = CODE._replace(contact=CODE.contact._replace(user=user, candidates=(where,)))
        with suppress(codes.CodeError):
            contact = codes.read_reply(codes.write_reply(forged, "v"), "v").contact
            assert contact_in(description_of(contact, False))[:3] == contact[:3]


def test_the_table_refuses_a_cut_a_used_and_a_wrong_code_and_goes_on_waiting():
    party = Party(DAREBASE)
    link = party.invite(1)
    first, second = party.open(link), party.open(link)
    reply = value_of(first, "pair-code")
    for text, cause in [(reply[:-9], "cut or damaged"), (link, "not a reply"), ("", "not a reply")]:
        party.reply(text)
        assert cause in party.table.host.text("pair-trouble")
    party.reply(reply)
    party.invite(2)
    for text in (reply, value_of(second, "pair-code")):
        party.reply(text)
        assert "used or old code" in party.table.host.text("pair-trouble")
    assert first.host.waits_for == "move"


def test_a_phone_refuses_a_cut_invitation_and_another_version():
    party, newer = Party(DAREBASE), FakeHost()
    newer.network.version = "two"
    link = party.invite(1)
    assert "cut or damaged" in party.open(link[:-1]).host.text("pair-trouble")
    assert "different versions" in party.open(link, newer).host.text("pair-trouble")
    assert not newer.network.channels


def test_another_network_is_named_within_15_seconds_and_a_link_is_offered():
    party, elsewhere = Party(DAREBASE), FakeHost()
    elsewhere.network.name = "mobile data"
    party.reply(value_of(party.open(party.invite(2), elsewhere), "pair-code"))
    party.wait(14)
    for host in (party.table.host, elsewhere):
        assert "hotspot of a phone that is not playing" in host.text("pair-trouble")
        assert "by link" in host.text("pair-trouble")
    party.table.act("by-link")
    party.table.act("sit:1")
    assert party.table.host.waits_for == "lobby"
    assert party.table.shell.fragment.startswith("play/")


def test_a_phone_whose_browser_gives_up_says_so_and_makes_a_new_reply():
    party = Party(DAREBASE)
    phone = party.open(party.invite(1))
    party.wait(15)
    phone.host.network.channels[-1].break_down()
    assert "has run out" in phone.host.text("pair-trouble")
    assert not phone.host.find("id", "pair-code")
    phone.act("reply-again")
    party.wait(60)
    party.reply(value_of(phone, "pair-code"))
    assert phone.host.waits_for == "move"


def test_the_table_starts_the_handshake_so_that_a_slow_second_scan_costs_nothing():
    assert "a=setup:active" in description_of(CODE.contact, is_offer=True)
    assert "a=setup:passive" in description_of(CODE.contact, is_offer=False)


@pytest.mark.parametrize("sleeps", [True, False])
def test_a_guest_is_asked_for_a_tap_only_where_the_screen_would_sleep_without(sleeps):
    party, host = Party(DAREBASE), FakeHost()
    host.network.sleeps_until_tapped = sleeps
    phone = party.open(party.invite(1), host)
    assert bool(host.find("id", "stay-awake")) == sleeps
    party.reply(value_of(phone, "pair-code"))
    assert bool(host.find("id", "notice")) == sleeps
    assert host.awake


@pytest.mark.parametrize(
    ("state", "cause"),
    [("refused", "was refused"), ("insecure", "plain HTTP"), ("missing", "No camera")],
)
def test_with_no_camera_the_cause_is_given_and_pasting_works(state, cause):
    party = Party(DAREBASE)
    party.table.host.network.camera = state
    phone = party.open(party.invite(1))
    assert cause in party.table.host.text("camera-trouble")
    assert party.table.host.find("data-act", "by-link")
    phone.act("copy-code")
    party.reply(phone.host.clipboard)
    assert phone.host.waits_for == "move"


def test_a_game_by_link_cannot_be_hosted(host):
    app = open_match(Match(DAREBASE | {"ByLink": "yes"}), host)
    app.visit(app.shell.fragment.replace("play", "table"))
    host.settle()
    assert "cannot go to a table" in host.text("sheet-Message")


def test_open_takes_an_invitation_and_scans_a_game(host):
    app = start_app(host, "scan")
    host.settle()
    host.network.show_to_camera("a shopping list")
    assert host.find("id", "pair-trouble")
    host.network.show_to_camera(Match(DAREBASE, ["roll3"]).to_link(host.base_url))
    assert match_on(app).steps[0] == "roll3"
    assert key_on(app)
    assert host.network.show_to_camera is None
    paste(app, Party(DAREBASE).invite(1))
    host.tick(until=host.clock)
    assert host.title == "Join the table"
