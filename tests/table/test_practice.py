"""Puzzles on screen, the daily puzzle, and learning from mistakes."""

import time

import pytest

from chasebox import Match
from chasebox.core import words
from chasebox.core.puzzles import BEST, SAVE, WIN, solves, wins
from chasebox.games import LISTINGS
from chasebox.games.darebase.presenter.offers import target_of
from chasebox.games.darebase.rules.notation import read_walk
from chasebox.site.catalogues import pseudo_catalogue
from chasebox.site.puzzles import shipped
from chasebox.table import jobs
from chasebox.table.features.practice.collection import Collection
from chasebox.table.features.practice.diary import day_at
from chasebox.table.store import backup
from chasebox.table.store.library import DAY
from tests.support import case_match
from tests.table.fake_host import FakeHost, puzzle_bundle, start_app, type_move
from tests.table.test_words import english_in, texts_on

KINDS = [
    ("darebase", WIN),
    ("darebase", SAVE),
    ("decipher", WIN),
    ("decipher", BEST),
    ("darebase", BEST),
    ("dine-and-dash", SAVE),
]


def of_kind(game, goal):
    return [puzzle for puzzle in shipped(LISTINGS[game]) if puzzle.goal == goal]


def visit(host, address):
    host.close_page()
    app = start_app(host, address)
    host.tick()
    return app


def wrong_step(puzzle):
    match = puzzle.match()
    return next(step for step in match.legal_steps() if not solves(puzzle, match, step))


def passed(host):
    return host.find("data-passed")[0].attributes["data-passed"]


def show_solution(app):
    if app.reach("nudge"):
        app.act("nudge")
        if app.host.thinker.pending:
            app.host.thinker.answer()
    app.act("solution")


def todays(host):
    return Collection(puzzle_bundle()).of_day(day_at(host.clock))


def solve_daily(host, misses=0):
    puzzle = todays(host)
    for _ in range(misses):
        type_move(visit(host, "daily"), wrong_step(puzzle))
    app = visit(host, "daily")
    type_move(app, puzzle.solutions[0])
    return app


@pytest.mark.parametrize(("game", "goal"), KINDS)
def test_a_wrong_try_is_told_why_and_a_right_one_is_counted(host, game, goal):
    puzzle = of_kind(game, goal)[0]
    app = visit(host, f"puzzle/{game}/{puzzle.id}")
    type_move(app, wrong_step(puzzle))
    why = {WIN: ("missing on", "short."), SAVE: ("wins like this",), BEST: ("a better move",)}
    assert passed(host) == "false"
    assert any(words in host.text("prompt") for words in why[goal])
    app.act("again")
    type_move(app, puzzle.solutions[-1])
    assert passed(host) == "true"
    app.act("next")
    assert puzzle.id not in host.fragment
    app.visit("practice")
    assert " 1 of " in host.text(f"puzzles-{game}")
    assert app.library.everything() == []


def test_a_failed_save_acts_out_the_win_unless_it_is_taken_back(host):
    puzzle = of_kind("darebase", SAVE)[0]
    app = visit(host, f"puzzle/darebase/{puzzle.id}")
    start = host.steps_shown
    type_move(app, wrong_step(puzzle))
    host.settle()
    assert app.screen.board.moment.view.winner == 3 - puzzle.match().to_act
    app.act("again")
    type_move(app, wrong_step(puzzle))
    app.act("again")
    host.settle()
    assert host.steps_shown == start


def test_a_solution_that_was_shown_does_not_count(host):
    puzzle = of_kind("darebase", WIN)[0]
    app = visit(host, f"puzzle/darebase/{puzzle.id}")
    assert "hint-route" not in host.html
    show_solution(app)
    assert "hint-route" in host.html
    assert host.find("data-act", "next")
    type_move(app, puzzle.solutions[0])
    assert passed(host) == "true"
    app.visit("practice")
    assert " 1 of " not in host.text("puzzles-darebase")


@pytest.mark.parametrize("puzzle", shipped(LISTINGS["darebase"])[::16], ids=lambda p: p.id)
def test_darebase_is_solved_by_taps_and_nothing_tells_the_answer(host, puzzle):
    host.storage.items["chasebox:settings"] = '{"danger": true}'
    app, match = visit(host, f"puzzle/darebase/{puzzle.id}"), puzzle.match()
    walk = read_walk(match.state, puzzle.solutions[0])
    for place, mark in zip(walk.path, walk.marks, strict=True):
        app.act(f"tap:{target_of(walk.pawn, place)}")
        if mark:
            app.act("tap:flag")
        for telling in ("db-star", "wins", "%", "hint-route"):
            assert telling not in host.html + " ".join(host.spoken)
    app.act("tap:confirm")
    app.act("tap:confirm")  # it may have asked about a flag
    assert passed(host) == "true"


def test_a_tap_on_the_base_does_not_fetch_the_flag(host):
    puzzle = next(
        each
        for each in of_kind("darebase", WIN)
        if all("^" in step for step in each.solutions) and "steady" in each.match().to_record()
    )
    app = visit(host, f"puzzle/darebase/{puzzle.id}")
    walk = read_walk(puzzle.match().state, puzzle.solutions[0])
    for target in (*(target_of(walk.pawn, walk.path[n]) for n in (0, -1)), "confirm", "confirm"):
        app.act(f"tap:{target}")
    assert passed(host) == "false"


def test_no_decipher_card_tells_what_it_takes(host):
    puzzle = of_kind("decipher", WIN)[0]
    app = visit(host, f"puzzle/decipher/{puzzle.id}")
    for slot in range(5):
        app.act(host.find("id", f"dc-card-{slot}")[0].attributes["data-act"])
        assert app.spots()
        for spot in app.spots():
            app.act(f"tap:{spot.target}")
            for telling in ("dc-prize", "wins", "1 suitcase", "chance of"):
                assert telling not in host.html


def test_the_daily_puzzle_is_the_same_for_everyone_and_new_each_day():
    collection = Collection(puzzle_bundle())
    assert len({collection.of_day(day).id for day in range(20_000, 20_260)}) == 260
    here, there = FakeHost(), FakeHost()
    solve_daily(here)
    assert visit(here, "daily").screen.record() == visit(there, "daily").screen.record()


@pytest.mark.parametrize("address", ["daily", "practice"])
@pytest.mark.parametrize("was_asleep", [False, True])
def test_a_page_left_open_gets_the_new_days_puzzle(host, address, was_asleep):
    app = solve_daily(host)
    app.visit(address)
    if was_asleep:
        host.clock += DAY
        app.storage_changed()
    else:
        tomorrow = host.clock + DAY
        while host.tick(tomorrow):
            pass
    if address == "daily":
        assert app.screen.record() == todays(host).match().to_record()
    else:
        assert "Solve it" in host.text("daily")


def test_a_nudge_names_the_idea_and_costs_nothing(host):
    puzzle = next(p for p in of_kind("darebase", SAVE) if len(p.match().state.movers()) > 1)
    app = visit(host, f"puzzle/darebase/{puzzle.id}")
    assert not app.reach("solution")
    app.act("nudge")
    assert "block it" in host.text("prompt")
    assert len(host.find("class", "why helps")) == 1
    assert "hint-route" not in host.html
    type_move(app, puzzle.solutions[0])
    assert "No roll lets" in host.text("prompt")
    app.visit("practice")
    assert " 1 of " in host.text("puzzles-darebase")


def test_the_puzzles_of_a_theme_follow_each_other(host):
    app = visit(host, "practice")
    app.act("ideas:darebase")
    assert host.find("href", "#puzzle/darebase/defence")
    app.visit("puzzle/darebase/defence")
    seen = set()
    for _ in range(3):
        puzzle = Collection(puzzle_bundle()).find(*host.fragment.split("/")[1:3])
        seen.add((puzzle.id, puzzle.theme, puzzle.grade))
        type_move(app, puzzle.solutions[0])
        app.act("next")
    assert [each[1:] for each in seen] == [("defence", 1)] * 3


def test_the_day_is_that_of_the_device(monkeypatch):
    days = []
    for zone in ("AAA+11", "BBB-11"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            days.append(day_at(100 * DAY))
    time.tzset()
    assert days == [99, 100]


def test_a_streak_grows_waits_a_day_and_breaks(host):
    for _ in range(2):
        solve_daily(host)
        solve_daily(host)
        host.clock += DAY
    visit(host, "practice")
    assert "Streak: 2 days." in host.text("daily")
    host.clock += DAY
    solve_daily(host)
    assert "Streak: 1 day." in host.text("prompt")


def test_the_shared_result_counts_tries_across_reloads(host):
    solve_daily(host, misses=2).act("share-daily")
    assert "Solved in 3 tries. Streak: 1 day." in host.clipboard
    assert host.clipboard.endswith("#daily")


def test_seeing_the_daily_solution_asks_first_and_gives_up_the_day(host):
    app = visit(host, "daily")
    show_solution(app)
    assert "hint-route" not in host.html
    app.act("solution:sure")
    solve_daily(host)
    assert "Streak" not in host.text("prompt")
    assert not host.find("data-act", "share-daily")


def test_two_devices_merge_their_days_by_backup(host):
    other = FakeHost()
    text = backup.write(solve_daily(other).library)
    host.clock += DAY
    app = solve_daily(host)
    for _ in range(2):
        backup.restore(app.library, text)
    app.visit("progress")
    assert "Daily puzzle 2 Streak: 2 days." in host.text("progress-puzzles")


def test_puzzles_that_cannot_be_fetched_can_be_tried_again(host):
    host.load_puzzles = lambda done: host.later(0, lambda: done(None))
    app = visit(host, "daily")
    del host.load_puzzles
    app.act("load-again")
    host.tick()
    assert host.find("id", "stage-Puzzle")


@pytest.fixture
def missed_win(host, monkeypatch):
    """A puzzle, and the address of a saved game in which its win was missed."""
    monkeypatch.setattr(jobs, "WEIGHING_SECONDS", None)
    puzzle = min(of_kind("darebase", WIN)[:20], key=lambda p: len(p.match().legal_steps()))
    match = puzzle.match()
    count = len(match.history)
    match.play(wrong_step(puzzle))
    return puzzle, f"mistakes/{start_app(host).library.add(match)}/{count}.{count}"


def test_a_mistake_is_tried_again_until_it_is_mended(host, missed_win):
    puzzle, address = missed_win
    app, match = start_app(host, address), puzzle.match()
    type_move(app, wrong_step(puzzle))
    host.thinker.answer()
    assert "the move of the game" in host.text("prompt")
    app.act("again")
    type_move(app, next(s for s in reversed(match.legal_steps()) if not wins(match, s)))
    host.thinker.answer()
    assert passed(host) == "false"
    show_solution(app)
    host.thinker.answer()
    assert wins(match, app.screen.board.moment.context.hint)
    app.act("next")
    app = start_app(host, host.fragment)
    assert host.title == "Mistake 2 of 2"
    type_move(app, puzzle.solutions[0])
    assert passed(host) == "true"


def test_any_move_near_the_best_mends_a_mistake_and_a_failed_worker_loses_nothing(host):
    match = Match({"Game": "darebase"}, ["roll1", "roll4", "roll5", "1/4:off-a1"])
    app = start_app(host)
    app.visit(f"mistakes/{app.library.add(match)}/3")
    tried, best = "1/4:off-c1-c2", "1/4:off-c1-c2-c3"
    type_move(app, tried)
    host.thinker.fail()
    for chance, verdict in ((0.4, "false"), (0.49, "true")):
        type_move(app, tried)
        host.thinker.give({best: 0.5, tried: chance})
        assert passed(host) == verdict
        if verdict == "false":
            app.act("again")


@pytest.mark.parametrize("ending", ["", "x", "0", "9999", "-1", "3." * 9 + "3", "3..3"])
def test_an_address_with_no_mistake_is_refused(host, ending):
    app = start_app(host)
    key = app.library.add(Match({"Game": "darebase"}, ["roll1", "roll4", "roll5", "1/4:off-a1"]))
    app.visit(f"mistakes/{key}/{ending}")
    assert "no such puzzle" in host.text()


def test_an_unfinished_game_with_hidden_hands_gives_no_puzzles(host):
    app, match = start_app(host), of_kind("decipher", WIN)[0].match()
    count = next(n for n, entry in enumerate(match.history) if entry.seat)
    app.visit(f"mistakes/{app.library.add(match)}/{count}")
    assert "Finish this game first" in host.text()


def test_every_text_of_practice_comes_from_the_catalogue(host):
    words.use(pseudo_catalogue())
    try:
        for game, goal in KINDS:
            puzzle = of_kind(game, goal)[0]
            app = visit(host, f"puzzle/{game}/{puzzle.id}")
            for step in (wrong_step(puzzle), puzzle.solutions[0]):
                type_move(app, step)
                assert not english_in(host.text("prompt"))
                show_solution(app)
                assert not english_in(host.text("prompt"))
        solve_daily(host).library.add(case_match("darebase"))
        host.spoken.clear()
        for address in ("progress", "practice"):
            app.visit(address)
            assert [text for text in texts_on(host) if english_in(text)] == []
    finally:
        words.use(None)
