"""The rules in five pictures. The tests' own app would put them away at once."""

import pytest

from chasebox import Match
from chasebox.draw.markup import h, to_html
from chasebox.table.app import App
from chasebox.table.players.seating import presenter_of
from chasebox.table.ui.about import Primer
from tests.support import GAME_IDS
from tests.table.fake_host import open_match, start_app


def primer_of(tags):
    match = Match(tags)
    return presenter_of(match.listing).primer(match.game.view(match.state, None))


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_first_game_waits_behind_them_and_the_second_does_not(host, game):
    app = start_app(host, f"new/{game}")
    App.act(app, "start")
    host.settle()
    assert (type(app.sheet), host.html.count("<figure"), host.steps_shown) == (Primer, 5, 0)
    app.act("close")
    host.settle()
    assert host.waits_for in ("roll", "move", "hand-over", "computer")

    app = start_app(host, f"new/{game}")
    App.act(app, "start")
    assert app.sheet is None
    app.act(f"rules:{game}")
    app.act("sheet:primer")
    assert type(app.sheet) is Primer


def test_they_are_read_aloud(host):
    host.voiced = True
    app = start_app(host, "new/darebase")
    app.settings["aloud"] = True
    App.act(app, "start")
    assert all(picture.line in host.read_aloud[-1] for picture in primer_of({"Game": "darebase"}))


def test_a_linked_game_is_not_held_up(host):
    assert open_match(Match({"Game": "dine-and-dash"}), host).sheet is None


def test_they_follow_the_house_rules():
    dine = primer_of({"Game": "dine-and-dash", "Rules": "2", "Escape": "4"})
    assert dine[3].line == "Swallowed? Roll a 4 or more to get out!"
    decipher = primer_of({"Game": "decipher", "Rules": "2", "Goal": "4", "Abilities": "none"})
    assert "hospital" in decipher[3].line
    assert decipher[4].line == "Be the first to collect 4 suitcases!"
    assert to_html(h("g", decipher[4].art)).count('"dc-case"') == 4
