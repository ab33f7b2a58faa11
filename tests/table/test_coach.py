"""The review's three things, the reasons on the board, and the strategy lessons."""

import pytest

from chasebox import Match
from chasebox.bots import Option
from chasebox.bots.judge import Verdict
from chasebox.bots.review import Finding
from chasebox.draw.course import themes_of
from chasebox.games import LISTINGS
from chasebox.table import jobs
from chasebox.table.players.announcements import Kind, announce
from chasebox.table.ui.board.why import why
from tests.games.decipher.positions import CONTEXT, HAND, chase
from tests.support import GAME_IDS, case_match, match_at
from tests.table.fake_host import start_app, type_move

EXPOSED = "1/12/243/Y1:d8 B2:d5^/Y3/c6 f6/5"
CARELESS, SAFE, ALIKE = "2/4:d5-d6", "2/4:d5-e5-f5", "2/4:d5-c5"

HUNT = "1/12/121/B1:b1 B2:a2 Y4:e7 Y2:c4//c6 f6/6"
LESSER, GREATER = "1/2:b1-off-f1", "1/2:b1-b2-b3"


def game(*steps, **tags):
    own = {"Game": "darebase", "Rules": "2", "Position": EXPOSED, "Computer2": "easy"}
    return Match(own | tags, steps)


def reviewed(host, match, verdicts):
    """The worker finds just these, by the count of steps."""
    app = start_app(host)
    app.visit(f"review/{app.library.add(match)}")
    app.act("tab:game")
    while host.thinker.pending and not isinstance(host.thinker.job, jobs.Examine):
        host.thinker.answer(seconds=0)
    counts = host.thinker.job.counts
    host.thinker.give({n: Finding([0.5, 0.5], verdict=verdicts.get(n)) for n in counts})
    return app


def test_ones_own_moves_are_reviewed_first_and_shown_before_the_rest(host):
    match = case_match("darebase", 7)
    match.set_tag("Computer1", "easy")
    app = start_app(host)
    app.visit(f"review/{app.library.add(match)}")
    own = [n for n, entry in enumerate(match.history, 1) if entry.seat == 2]
    assert host.thinker.job.counts[: len(own)] == own
    advice = match.copy(own[0] - 1).legal_steps()[0]
    host.thinker.give({own[0]: Finding([0.5, 0.5], verdict=Verdict(0.3, 0.5, advice))})
    assert "Turn 2" in host.text("costliest")
    assert host.thinker.job.counts[0] == own[1]
    host.thinker.answer(seconds=0)
    assert host.thinker.job.counts[0] == own[2]


def test_a_mistake_shows_each_moves_reason_and_the_better_one_can_be_played(host):
    app = reviewed(host, game(CARELESS), {1: Verdict(0.3, 0.5, SAFE)})
    assert "tag a flag-bearer: Blue 2" in host.text("costliest")
    assert "With a better move" not in host.text("costliest")
    app.act("costliest:0")
    assert host.steps_shown == 0
    assert "3 of 6 rolls" in host.text("why-played")
    assert "No roll" in host.text("why-better")
    assert host.find("class", "why harms")
    app.act("why:better")
    assert not host.find("class", "why harms")
    for target in ("d5", "f5", "confirm"):
        assert "why-better" in str(host.find("id", "dock"))  # beside Confirm, not in the list
        app.act(f"tap:{target}")
    assert app.screen.board.session.driver.match.steps == [SAFE]
    assert not host.find("id", "explanation")


def test_a_move_that_only_gains_less_is_told_beside_the_greater_gain(host):
    both = "25 of 36 rolls: Yellow 2. With a better move: Blue then threatens a tag with 33 of 36"
    reviewed(host, game(LESSER, Position=HUNT), {1: Verdict(0.3, 0.5, GREATER)})
    assert both in host.text("costliest")
    app = start_app(host, game(Position=HUNT, Id="other").to_link("")[1:])
    app.settings["tutor"] = True
    type_move(app, LESSER)
    host.thinker.give(([0.5, 0.5], [Option(GREATER, 0.5), Option(LESSER, 0.3)]))
    assert both in host.text("sheet-TutorSheet")


def test_the_solution_of_a_mistake_answers_the_reason_that_it_was_one(host):
    match, app = game(LESSER, Position=HUNT), start_app(host)
    announce(match, Kind.RESIGN, 1)
    app.visit(f"mistakes/{app.library.add(match)}/0")
    for action, count in (("nudge", 25), ("solution", 33)):
        app.act(action)
        host.thinker.give({GREATER: 0.5, LESSER: 0.3})
        assert f"{count} of 36 rolls" in host.text("prompt")


def test_with_no_plain_reason_the_likely_reply_is_acted_out_and_not_saved(host):
    app = reviewed(host, game(ALIKE), {1: Verdict(0.3, 0.5, "2/4:d5-e5")})
    app.act("costliest:0")
    assert "A likely reply:" in host.text("why-played")
    host.settle()
    assert host.steps_shown == 4
    app.act("explained")
    assert host.steps_shown == 0
    assert [item.save.notes for item in app.library.everything()] == [""]


def test_a_likely_reply_tells_nothing_of_a_hidden_hand():
    def told(other_hand, hides):
        state = chase("h11 o15 o1 a1", hands=(HAND, other_hand, *[(4, 5, 6, 7, 8)] * 2))
        match, step = match_at({"Game": "decipher"}, state), "1:h11-g11"
        return why(match, step, step, CONTEXT, hides)

    low, high = (1, 1, 2, 2, 3), (8, 9, 10, 10, 10)
    assert told(low, hides=False) != told(high, hides=False)
    assert told(low, hides=True) == told(high, hides=True)
    assert told(low, hides=True).reply


def test_the_best_move_is_the_one_that_stood_out(host):
    app = reviewed(host, game(SAFE), {1: Verdict(0.5, 0.5, SAFE, lead=0.2)})
    assert "No roll lets" in host.text("best")
    assert "No mistake" in host.text("costliest")
    app.act("best:0")
    assert "hint-route" in host.html


@pytest.mark.parametrize(("earlier_name", "is_habit"), [("Ann", True), ("Bo", False)])
def test_a_habit_is_counted_over_one_persons_recent_games(host, earlier_name, is_habit):
    mistake = Verdict(0.3, 0.5, SAFE)
    earlier = game(CARELESS, Player1=earlier_name, Id="old")
    announce(earlier, Kind.RESIGN, 1)
    start_app(host).library.add(earlier)
    reviewed(host, game(CARELESS, Player1="Ann"), {1: mistake})
    assert "No kind of mistake" in host.text("habit")
    assert bool(host.thinker.job == jobs.Examine(earlier.to_packed(), [1], 0.35)) == is_habit
    if is_habit:
        host.thinker.give({1: Finding([0.5, 0.5], verdict=mistake)})
        assert "tagged. Mistakes of this kind in your last 2 games: 2." in host.text("habit")
        assert host.find("href", "#lessons/darebase/safety")


def test_a_hints_marks_last_as_long_as_its_words(host):
    app = start_app(host, game().to_link("")[1:])
    app.act("hint")
    host.thinker.give("2/4:d5-d6-d7")
    assert "steps from bringing a flag" in host.text("note")
    assert host.find("class", "why helps")
    app.act("tap:d5")
    assert not host.find("class", "why helps")


def test_side_lines_are_in_words(host):
    app = reviewed(host, game(CARELESS), {})
    app.act("tab:lines")
    assert "moves pawn 2 from d5 to d6" in host.text("lines")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_strategy_lessons_follow_the_tutorial_and_outlast_a_reload(host, game_id):
    app = start_app(host)
    tutorial = LISTINGS[game_id].part("presenter", "PRESENTER").lessons()
    app.settings["lessons"] = {game_id: len(tutorial) - 1}
    app.visit(f"learn/{game_id}")
    type_move(app, tutorial[-1].solution)
    host.settle()
    app.act("strategy")
    for theme in themes_of(LISTINGS[game_id]).values():
        if theme.lesson:
            app = start_app(host, host.fragment)
            assert host.text("prompt") == theme.lesson.text
            type_move(app, theme.lesson.solution)
            assert host.text("prompt") == theme.lesson.praise
            app.act("next")
    assert host.fragment == "practice"
