"""Progress counts each game once, whatever becomes of its save."""

import pytest

from chasebox import Match
from chasebox.table.players import announcements
from chasebox.table.store import backup
from chasebox.table.store.facts import FACT_PREFIX
from chasebox.table.store.save import PlayPart, Save
from tests.support import case_match
from tests.table.fake_host import FakeHost, start_app

WON = case_match("darebase")
(WINNER,) = WON.winners


def game(winner="Ann", loser="Bo", steps=WON.steps, **tags):
    names = {f"Player{WINNER}": winner, f"Player{3 - WINNER}": loser}
    return Match({**WON.tags, **names, **tags}, steps)


def resigned(seat, **tags):
    match = game(steps=WON.steps[:9], **tags)
    announcements.announce(match, announcements.Kind.RESIGN, seat)
    return match


def shown(app, part="darebase"):
    app.visit("progress")
    return app.host.text(f"progress-{part}")


def test_results_by_name_by_level_and_head_to_head(host):
    app = start_app(host)
    computer = {f"Computer{3 - WINNER}": "hard"}
    for match in (
        game(Id="a"),
        game(Id="b"),
        game("Bo", "Ann", Id="c"),
        game(loser="Robot", Id="d", **computer),
        resigned(WINNER, Id="e", loser="Robot", **computer),
        game(Id="f", Computer1="easy", Computer2="easy"),
    ):
        app.library.add(match)
    assert shown(app) == (
        "DareBase 5 games played Name Won Drawn Lost Ann 3 0 2 Bo 1 0 2 "
        "Against Won Drawn Lost Otto 1 0 1"
    )
    assert shown(app, "pairs") == "Head to head Ann 2 : 1 Bo"


def test_one_who_gave_no_name_is_the_guest_and_two_go_by_their_seats(host):
    app = start_app(host)
    rated = Save("a", play=PlayPart(rated=True))
    app.library.add(game("", "Pip", Id="a", **{f"Computer{3 - WINNER}": "easy"}), rated)
    app.library.add(game("Ann", "", Id="b"))
    assert "Guest: rating" in shown(app)
    assert "Lost Ann 1 0 0 Guest 1 0 1 Against" in shown(app)
    app.library.add(game("", "", Id="c"))
    assert "Blue" in shown(app, "pairs")


def test_copies_branches_and_other_endings_count_once(host):
    app = start_app(host)
    key = app.library.add(game(Id="a"))
    app.library.add(game(Id="a"))
    app.library.add(resigned(WINNER, Id="a"))
    app.library.add(game(Id="b"), Save("b", play=PlayPart(branched_at=len(WON.steps) - 1)))
    app.library.put(key, Save("a").holding(game(Id="a", steps=WON.steps[:-1]), 0))
    start_app(FakeHost(host.storage)).library.put(key, Save("a").holding(game(Id="a"), 0))
    assert shown(app).endswith("1 game played Name Won Drawn Lost Ann 1 0 0 Bo 0 0 1")


def test_records_with_no_id_count_by_their_moves(host):
    app, other = start_app(host), case_match("darebase", 7)
    for match in (WON, other, WON):
        app.library.add(Match({"Game": "darebase", **match.tags, **WON.tags}, match.steps))
    assert "2 games played" in shown(app)


def test_results_outlast_their_games_also_in_a_backup(host):
    app = start_app(host)
    app.library.write("0123456789", Save("old").holding(game(Id="a"), 0).to_text())
    with_game = backup.write(app.library)
    app.library.move_to_bin("0123456789")
    fresh = start_app(FakeHost())
    backup.restore(fresh.library, backup.write(app.library))
    assert fresh.library.everything() == []
    assert "1 game played" in shown(fresh) == shown(app)
    backup.restore(fresh.library, with_game)
    assert "1 game played" in shown(fresh)


def test_games_that_were_saved_before_are_taken_in(host):
    app = start_app(host)
    app.library.write("0123456789", Save("old").holding(game(Id="a"), 0).to_text())
    assert "1 game played" in shown(app)


@pytest.mark.parametrize(
    "text",
    ["", "{", "[1]", '["chess",false,[]]', '["darebase",false,[["a","god",true]]]', "[" * 99],
)
def test_a_damaged_entry_is_passed_over(host, text):
    for name in ("results:x", "puzzles:x", "daily:2027-01-15"):
        host.storage.items[FACT_PREFIX + name] = text
    start_app(host, "progress")
    assert "Finish a game" in host.text()
