"""Everyone sees who has a head start, and what it gives."""

import pytest

from chasebox import Match
from chasebox.core.house_rules import plainest
from tests.table.fake_host import open_match


@pytest.mark.parametrize(
    ("game_id", "rule"),
    [
        ("dine-and-dash", "Bo gets out with a 4 or more."),
        ("decipher", "Bo starts with 2 points."),
        ("darebase", "For Bo, a 1 runs up to 6 steps."),
    ],
)
def test_the_seat_and_the_rules_sheet_show_it(game_id, rule, host):
    tags = {"Game": game_id, "Player2": "Bo", "HeadStart2": "large", "Hands": "open"}
    app = open_match(Match(plainest(tags)), host)
    assert host.text("seats").count("Large head start") == 1
    app.act(f"rules:{game_id}")
    assert f"Large head start: {rule}" in host.text()
