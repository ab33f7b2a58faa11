import json
from pathlib import Path
from textwrap import wrap

import pytest

from chasebox import Match
from chasebox.cli import main
from chasebox.seal.device import Device
from chasebox.seal.keys import Key
from tests.seal.friends import BASE_URL, opened

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures" / "sealed-v2").glob("*.json"))
GAMES = {path.stem: json.loads(path.read_text()) for path in FIXTURES}


def verified(capsys, argument):
    status = main(["verify", str(argument)])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


@pytest.mark.parametrize("name", ["darebase", "decipher", "dine-and-dash"])
def test_each_link_of_a_released_game_holds_and_gives_the_same_cards(name, capsys):
    game = GAMES[name]
    links = game["links"]
    assert all(verified(capsys, link)[0] == 0 for link in links)
    assert Match.from_link(links[-1]).to_record() == game["record"]
    keys = [Key(bytes.fromhex(key)) for key in game["keys"]]
    device = Device(opened(links[0]), keys)
    for link in links:
        assert device.receive(opened(link)) is None
    assert " ".join(device.match.steps) == game["known_steps"]
    assert "broken" not in device.line.to_match().to_record()


def test_a_record_holds_as_text_and_as_a_file_from_windows(capsys, tmp_path):
    record = GAMES["decipher"]["record"]
    (file := tmp_path / "game.txt").write_text(record, encoding="utf-16", newline="\r\n")
    assert verified(capsys, record) == verified(capsys, file)
    assert verified(capsys, file)[1].startswith("The seal holds")


def test_the_changed_die_is_named_and_not_the_move_that_it_spoils(capsys):
    record = GAMES["darebase"]["record"]
    first = Match.from_record(record).steps[0]
    other = "roll1" if first != "roll1" else "roll2"
    status, text = verified(capsys, record.replace(first, other, 1))
    assert status == 1
    assert f'Step 1, "{other}", does not follow from the seal.' in text


def test_a_record_may_be_wrapped_by_mail_and_a_link_may_lack_its_address(capsys):
    game = GAMES["dine-and-dash"]
    lines = (part for line in game["record"].splitlines() for part in wrap(line, 72) or [""])
    assert verified(capsys, "\n".join(f"> {line}" for line in lines))[0] == 0
    assert verified(capsys, game["links"][-1].partition("#")[2])[0] == 0


def test_a_game_with_no_seal_is_told_so(capsys):
    status, text = verified(capsys, Match({"Game": "darebase"}, ["roll1"]).to_link(BASE_URL))
    assert (status, text) == (1, "chasebox: This game has no seal.\n")
