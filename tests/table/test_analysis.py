"""The analysis board: side lines, best moves, the summary, and what it must not tell."""

import random
import re

import pytest

from chasebox import Match, bots
from chasebox.core import annotated, limits
from chasebox.table import jobs
from chasebox.table.store import backup
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import (
    FakeHost,
    key_on,
    match_on,
    paste,
    start_app,
    take_back,
    type_move,
    walk,
)
from tests.table.test_monkey import monkey_step

DINE = '[Game "dine-and-dash"] [Id "d"]\n'


def analyse(host, match, address="review"):
    app = start_app(host)
    app.visit(f"{address}/{app.library.add(match)}")
    return app


def think(host, answers=12):
    """As the worker does, but with no time to search."""
    while host.thinker.pending and answers:
        host.thinker.answer(**({"seconds": 0} if isinstance(host.thinker.job, jobs.Assess) else {}))
        answers -= 1


def at_choice(game_id, step_count=60, **tags):
    match = case_match(game_id, 1, step_count)
    while match.to_act is None or len(match.legal_steps()) < 2:
        match.undo()
    return Match({**match.tags, **tags}, match.steps)


def actions(host, prefix):
    found = (node.attributes["data-act"] for node in host.find("data-act"))
    return [action for action in found if action.startswith(prefix)]


def exported(app, key=None):
    app.visit(f"review/{key or key_on(app)}")
    app.act("export:copy")
    return " ".join(app.host.clipboard.rpartition("]")[2].split())


def test_a_replay_is_calm_until_analyse_is_tapped(host):
    app = analyse(host, at_choice("darebase"), "replay")
    app.act("skip:end")
    assert not host.thinker.pending
    assert not host.find("id", "study")
    assert not app.spots()
    app.act("analyse")
    assert host.thinker.pending
    assert app.spots()
    assert host.fragment.startswith("review/")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_best_moves_differ_are_drawn_and_have_ones_own_beside_them(host, game_id):
    match = at_choice(game_id, Hands="open")
    app = analyse(host, match)
    think(host, 1)
    assert host.find("id", "thinking")
    think(host)
    assert not host.find("id", "thinking")
    steps = [action[4:] for action in actions(host, "try:")]
    outcomes = [match.try_step(match.state, step)[0] for step in steps]
    assert len(steps) == min(3, len(match.legal_steps()))
    assert all(outcomes.count(each) == 1 for each in outcomes)
    figures = [int(each) for each in re.findall(r"<b>(\d+)%", host.html)]
    assert figures == sorted(figures, reverse=True)
    assert "hint-r" in host.html
    assert "Winning chances" in host.html

    type_move(app, match.legal_steps()[-1])
    app.act("step:-1")
    app.act("tab:moves")
    think(host)
    assert "Your try" in host.text("ideas")
    assert [item.save.step_count for item in app.library.everything()] == [len(match.steps)]


def test_dice_and_cards_are_chosen_or_left_to_chance(host):
    app = analyse(host, Match({"Game": "darebase"}))
    app.act("die:roll6")
    app.act("die:roll")
    assert re.fullmatch(r"\(roll6 roll\d roll\d\)", exported(app))
    app = analyse(host, Match({"Game": "decipher", "Hands": "open"}))
    app.act("choose-card")
    app.act("card:card7")
    app.act("die:roll")
    assert app.spots() or actions(host, "tap:")
    assert exported(app).startswith("(card7 card")


def test_lines_are_stepped_through_commented_promoted_and_deleted(host):
    app = analyse(host, Match.from_record(DINE + "roll1 move1"))
    for face in (2, 3):
        app.act("skip:start")
        app.act(f"die:roll{face}")
        type_move(app, f"move{face}")
    app.act("comment")
    app.edit("comment", "Far <b>")
    app.act("mark:!")
    app.act("close")
    app.act("promote")
    assert exported(app) == "roll1 (roll3 move3! {Far <b>}) (roll2 move2) move1"
    app.act(actions(host, "go:")[-2])
    app.act("step:1")
    assert host.steps_shown == 2
    app.act("step:-1")
    app.act("prune")
    app.act("prune:yes")
    app.act("prune")
    assert "game itself" in host.text()
    assert exported(app) == "roll1 (roll3 move3! {Far <b>}) move1"


def test_notes_outlast_an_undo_a_link_and_a_move_in_another_tab(host):
    match = Match.from_record(DINE + "roll1 move1")
    playing = start_app(host, match.to_link("")[1:])
    key = key_on(playing)
    other = start_app(FakeHost(host.storage), f"review/{key}")
    other.act("comment")
    other.edit("comment", "hm")
    type_move(playing, "roll")  # it has not heard of the comment
    assert exported(other, key).startswith("roll1 move1 {hm} roll")
    while match_on(playing).steps:
        take_back(playing)
    assert exported(other, key) == "(roll1 move1 {hm})"
    playing.visit(Match(match.tags, ["roll2"]).to_link("")[1:])
    assert exported(other, key) == "roll2 (roll1 move1 {hm})"


@pytest.mark.parametrize("more", ["", " roll4"])
def test_a_backup_and_a_record_add_their_notes_to_those_here(host, more):
    elsewhere = start_app(FakeHost())
    paste(elsewhere, DINE + "roll1 (roll2) move1" + more)
    app = start_app(host)
    paste(app, DINE + "roll1 {a} move1")
    paste(app, DINE + "roll1 move1?")
    key = key_on(app)
    outcomes = [backup.restore(app.library, backup.write(elsewhere.library)) for _ in range(2)]
    assert [(each.updated, each.known) for each in outcomes] == [(1, 0), (0, 1)]
    assert exported(app, key) == "roll1 {a} (roll2) move1?" + more
    app.visit(f"play/{key}")
    assert "(roll2)" in app.screen.record()


def test_notes_past_the_limit_are_refused_and_the_rest_stays(host):
    app = start_app(host)
    paste(app, DINE + "roll1 {" + "é" * (limits.MAX_NOTES_BYTES // 2) + "}")
    assert "80,000 bytes" in host.text("trouble")
    assert not app.library.everything()
    paste(app, DINE + "roll1 {" + "é" * (limits.MAX_NOTES_BYTES // 2 - 6) + "}")
    before = exported(app)
    type_move(app, "move1")
    assert "80,000 bytes" in host.text()
    assert (host.steps_shown, exported(app)) == (1, before)
    assert not host.errors


def test_a_file_of_several_games_imports_all_that_it_can_and_none_twice(host):
    records = [case_match(game_id, 0, 20).to_record() for game_id in GAME_IDS]
    text = "\n".join([DINE + "roll9", *records, DINE + "roll1 {kept}"])
    app = start_app(host)
    paste(app, text)
    assert "4 games added" in host.text()
    assert "Game 1 was left out, for line 2" in host.text()
    paste(app, text)
    assert "4 were already here" in host.text()
    assert sorted(item.save.notes for item in app.library.everything())[-1] == "roll1 {kept}"


def test_a_file_of_games_says_how_many_did_not_fit(host):
    host.storage.room = 900
    app = start_app(host)
    paste(app, "\n".join(f'[Game "dine-and-dash"]\nroll{face}' for face in range(1, 7)))
    stored = len(start_app(FakeHost(host.storage)).library.everything())
    assert 0 < stored < 6
    assert f"{6 - stored} did not fit" in host.text()


@pytest.mark.parametrize("tags", [{}, {"ByLink": "yes"}])
def test_an_unfinished_strict_game_gets_no_help(host, tags):
    match = at_choice("darebase", Strict="yes", **tags)
    app = analyse(host, match)
    app.settings["danger"] = True
    app.act("analyse")
    app.act("branch")
    assert len(app.library.everything()) == 1
    assert not any(map(app.reach, ("tab:game", "comment", "export:copy", "die:roll", "typed")))
    assert not host.thinker.pending
    assert not host.clipboard
    assert not host.find("id", "study")
    assert not app.spots()
    assert "danger" not in host.html
    assert [item.save.notes for item in app.library.everything()] == [""]


def test_with_hands_hidden_nothing_shown_depends_on_another_hand():
    match = case_match("decipher", 1, 0)
    steps = iter(case_match("decipher", 1).steps)
    while match.to_act is None:
        match.play(next(steps))
    for seat in {1, 2, 3, 4} - {match.to_act}:
        match.set_tag(f"Computer{seat}", "easy")
    match.set_tag("Id", "h")
    others = (
        Match(match.tags, [*match.steps[:at], card, *match.steps[at + 1 :]])
        for at in reversed(range(len(match.steps)))
        for card in match.copy(at).legal_steps()
        if card not in match.steps[at:]
    )
    view = match.game.view(match.state, match.to_act)
    twin = next(each for each in others if match.game.view(each.state, match.to_act) == view)

    def pages(match):
        host = FakeHost()
        app, seen = analyse(host, match), []
        assert not any(map(app.reach, ("tab:game", "die:roll", "choose-card")))
        for action in ("step:-1", "skip:start", "step:1"):
            think(host, 1)
            seen.append(host.html)
            app.act(action)
        return seen

    assert twin.state.hands != match.state.hands
    seen = pages(match)
    assert seen == pages(twin)
    assert "Best moves for" in seen[0]
    assert "Winning chances" not in "".join(seen)


def test_the_plot_ends_at_the_win_and_each_player_has_figures(host):
    match = case_match("dine-and-dash")
    won = next(n for n in range(len(match.steps) + 1) if match.copy(n).winners)
    assert won < len(match.steps)
    app = analyse(host, match)
    think(host, 1)
    app.act("summary")
    assert host.find("id", "plot-slider")[0].attributes["max"] == str(won)
    rows = [node for node in walk(host.find("id", "players")[0]) if node.tag == "td"]
    assert len(rows) == 2 * match.seat_count
    assert all(re.fullmatch(r"\d+\.\d%|\u2013", cell.children[0]) for cell in rows[::2])


def test_a_finished_record_with_notes_opens_on_them(host):
    tree = annotated.read(case_match("darebase", 7).to_record())
    tree.main_line[5].comment = "Look here"
    paste(start_app(host), annotated.write(tree))
    assert "Look here" in host.text("lines")


@pytest.fixture
def winnable():
    """One move wins at once, and `miss` does not."""
    match = case_match("darebase", 7)
    match.undo()
    match.set_tag(f"Computer{3 - match.to_act}", "easy")
    judged = bots.analyse(match, 1, seconds=0, also=match.legal_steps()[:12])
    return match, judged[-1].step, judged[0].step


def with_tutor(host, match):
    app = start_app(host, match.to_link("")[1:])
    app.settings["tutor"] = True
    return app


def test_the_tutor_speaks_up_once_before_a_blunder(host, winnable):
    match, miss, _ = winnable
    app = with_tutor(host, match)
    type_move(app, miss)
    think(host)
    assert "Another move gives 100%" in host.text()
    assert "A flag is missing on" in host.text()
    assert host.find("class", "why played")
    assert host.find("class", "why harms")
    app.act("show-better")
    assert "wins the game" in host.text("note")
    assert match_on(app).steps == match.steps
    type_move(app, miss)
    assert match_on(app).steps == [*match.steps, miss]


@pytest.mark.parametrize("worker", [think, lambda host: host.thinker.fail(), FakeHost.settle])
def test_the_tutor_lets_a_good_move_pass_whatever_the_worker_does(host, winnable, worker):
    match, _, win = winnable
    app = with_tutor(host, match)
    type_move(app, win)
    worker(host)
    assert match_on(app).over


@pytest.mark.parametrize("change", [{}, {"Strict": "yes"}, {"Computer1": "", "Computer2": ""}])
def test_the_tutor_is_off_by_default_in_strict_games_and_between_people(host, winnable, change):
    match, miss, _ = winnable
    app = with_tutor(host, Match({**match.tags, **change}, match.steps))
    if not change:
        app = start_app(FakeHost(), match.to_link("")[1:])
    type_move(app, miss)
    assert match_on(app).steps == [*match.steps, miss]


def test_only_ones_own_mistakes_are_offered_to_learn_from(host, winnable):
    match, miss, _ = winnable
    before = len(match.steps)
    match.play(miss)
    app = analyse(host, match)
    app.act("tab:game")
    think(host)
    (address,) = [
        n.attributes["href"] for n in host.find("href") if "mistakes" in n.attributes["href"]
    ]
    counts = [int(count) for count in address.rpartition("/")[2].split(".")]
    assert counts[-1] == before
    assert {match.history[count].seat for count in counts} == {match.history[before].seat}
    app.visit(address[1:])
    assert host.steps_shown == counts[0]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_run_of_taps_breaks_the_board_or_changes_the_game(host, game_id):
    match, rng = at_choice(game_id, 30, Hands="open"), random.Random(0)
    app = analyse(host, match)
    key = key_on(app)
    for number in range(250):
        if not host.find("id", "study"):
            app.visit(f"review/{key}")
        if number % 25 == 0 and isinstance(host.thinker.job, jobs.Assess):
            think(host, 1)
        monkey_step(app, rng)
        assert not host.errors, host.errors[0]
        ids = [node.attributes["id"] for node in host.find("id")]
        assert len(ids) == len(set(ids))
    save = app.library.get(key).save
    assert save.notes
    assert save.to_match().steps[: len(match.steps)] == match.steps


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_best_move_is_drawn_with_its_number(host, game_id):
    match = case_match(game_id, 1, 140)
    while match.to_act is None or len(match.legal_steps()) < 3 or "put" in match.legal_steps()[0]:
        match.undo()
    match.set_tag("Hands", "open")
    app = analyse(host, match)
    app.act("skip:end")
    app.act("tab:moves")
    think(host)
    drawn = host.find("class", "idea")
    assert [node.children[0] for idea in drawn for node in walk(idea) if node.tag == "text"] == [
        "1",
        "2",
        "3",
    ]
