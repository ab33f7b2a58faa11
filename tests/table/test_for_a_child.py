"""Reading aloud, rolling by itself, gentle words, the tutorials and the story of a game."""

import re
from string import Formatter

import pytest

from chasebox import Match, bots
from chasebox.core.words import tr
from chasebox.games import LISTINGS
from chasebox.games.dine_and_dash.gentle import WORDING
from chasebox.site.catalogues import template
from chasebox.table.app import App
from chasebox.table.players.seating import presenter_of
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import (
    give_seat,
    match_on,
    open_match,
    solve_lesson,
    start_app,
    take_turn,
    type_move,
)

SWALLOWED = "roll6 move6 roll2 move2 roll3 move3 roll4 move4 roll1 move1 roll2 move2 roll5 move5x2"


def dine(steps="", **tags):
    match = Match({"Game": "dine-and-dash", "Id": "a", "Players": "3", **tags})
    for step in steps.split():
        match.play(step)
    return match


def reading(host, match):
    host.voiced = True
    start_app(host).act("toggle:aloud")
    host.read_aloud.clear()
    return open_match(match, host)


def decipher_at_a_choice(**tags):
    match = case_match("decipher", 1, 140)
    while match.to_act is None:
        match.undo()
    for name, value in tags.items():
        match.set_tag(name, value)
    return match


@pytest.mark.parametrize("voiced", [True, False])
def test_reading_aloud_is_offered_only_with_a_voice(host, voiced):
    host.voiced = voiced
    start_app(host).act("settings")
    assert ("Read aloud" in host.text()) == voiced


def test_prompts_and_events_are_read_aloud(host):
    app = reading(host, dine())
    app.act("tap:roll")
    assert "Whale's turn. Tap the die to roll." in host.read_aloud[0]
    assert re.match(r"Whale rolls a \d\.", host.read_aloud[1])


def test_nothing_is_read_aloud_unless_asked_for(host):
    host.voiced = True
    open_match(dine(), host).act("tap:roll")
    assert host.spoken
    assert host.read_aloud == []


@pytest.mark.parametrize(("hands", "is_read"), [("secret", False), ("open", True)])
def test_a_shared_tablet_never_reads_out_a_hand(host, hands, is_read):
    app = reading(host, decipher_at_a_choice(Hands=hands))
    if not is_read:
        app.act("reveal")
    host.read_aloud.clear()
    host.spoken.clear()
    app.act("tap:hand0")
    app.act("hint")
    host.thinker.answer()
    assert len(host.spoken) > 1
    assert bool(host.read_aloud) == is_read


def test_a_move_made_on_a_shared_tablet_is_read_aloud(host):
    app = reading(host, decipher_at_a_choice())
    take_turn(app)
    assert any("Pass the game to" in text for text in host.read_aloud[1:])


def test_the_die_rolls_itself_until_there_is_a_choice(host):
    start_app(host).act("toggle:auto_roll")
    app = open_match(dine(), host)
    app.act("sheet:menu")
    host.settle()
    assert host.steps_shown == 0
    app.act("close")
    host.settle()
    assert host.waits_for == "move"
    assert len(match_on(app).legal_steps()) > 1


def test_real_dice_still_say_what_gets_out(host):
    open_match(dine(SWALLOWED, Dice="real"), host)
    assert host.text("prompt") == "Puffer rolls a real die. Tap what it shows. Only a 6 gets out."


def test_gentle_words_replace_the_eating(host):
    app = open_match(dine(SWALLOWED), host)
    assert "Puffer is inside Whale." in host.text("prompt")
    app.act("toggle:gentle")
    assert host.text("prompt") == "Puffer rides with Whale. Roll a 6 to hop off!"
    app.act("rules:dine-and-dash")
    assert not re.search("(?i)swallow|meal|belly|chomp", host.text())
    assert tr("Swallow") == "Swallow"


def test_every_message_about_eating_has_a_gentle_stand_in():
    def fields(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    messages = {
        (message.id[0] if message.pluralizable else message.id): message
        for message in template()
        if any(
            "dine_and_dash" in place or "games/__init__" in place for place, _ in message.locations
        )
    }
    eating = re.compile(r"(?i)swallow|(?<!\{)meal|belly|gulp|chomp|slurp|gobble|glug|feast")
    assert {text for text in messages if eating.search(text)} <= set(WORDING) <= set(messages)
    for text, forms in WORDING.items():
        assert len(forms) == 1 + messages[text].pluralizable
        assert fields(forms[0]) <= fields(text) | {"count"}


def test_the_learner_rolls_escapes_and_wins(host):
    app = start_app(host, "learn/dine-and-dash")
    for lesson in presenter_of(LISTINGS["dine-and-dash"]).lessons():
        solve_lesson(app, lesson)
        assert host.text("prompt") == lesson.praise
        app.act("next")
    said = " ".join(host.spoken)
    assert "Whale rolls a 6 and wriggles out of Crab!" in said
    assert "Whale gets home with Puffer and wins!" in said
    assert host.sounds.count(presenter_of(LISTINGS["dine-and-dash"]).sounds["win"]) == 1


def test_a_tutorial_keeps_its_place_until_it_is_finished(host):
    start_app(host, "learn/darebase").act("next")
    app = start_app(host, "learn/darebase")
    assert host.title.startswith("2 of")
    while host.fragment != "new/darebase":
        app.act("next")
    start_app(host, "learn/darebase")
    assert host.title.startswith("1 of")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_win_has_a_story_in_three_lines(host, game_id):
    match = case_match(game_id, 7 if game_id == "darebase" else 0)
    open_match(match, host).act("sheet:results")
    (story,) = host.find("class", "story")
    assert len(story.children) == 3
    assert "stopped" not in host.text()
    assert host.find("class", "confetti")


def test_the_story_is_true(host):
    lesson = presenter_of(LISTINGS["dine-and-dash"]).lessons()[-1]
    match = Match.from_record(lesson.record + " ".join(lesson.script))
    rolls = sum(step.startswith("roll") for step in match.steps)
    open_match(match, host).act("sheet:results")
    assert [line.children[0] for line in host.find("class", "story")[0].children] == [
        "The chase began when Whale caught Puffer.",
        "Nobody got away.",
        f"After {rolls} rolls, Whale dashed home with Puffer.",
    ]


def test_only_the_buttons_that_apply_are_shown_and_none_moves(host):
    def row():
        (actions,) = host.find("class", "actions")
        return [each.attributes.get("data-act") for each in actions.children]

    app = open_match(case_match("darebase", 3, 3), host)
    assert row() == [None] * 4
    app.act(f"tap:{app.spots()[0].target}")
    assert row() == ["tap:cancel", "tap:back", None, None]


def test_the_move_box_is_for_those_who_ask(host):
    app = open_match(case_match("darebase", 3, 3), host)
    assert "typing" not in host.find("id", "stage-Play")[0].attributes["class"]
    app.act("toggle:typing")
    assert "typing" in host.find("id", "stage-Play")[0].attributes["class"]
    type_move(app, bots.choose(match_on(app)))
    assert host.steps_shown == 4


@pytest.mark.parametrize(
    ("game_id", "points", "why"),
    [
        ("dine-and-dash", [(212, 62), (400, 62)], "Nothing is dragged"),
        ("darebase", [(300, 40), (300, 130)], "That is the other team's home."),
    ],
)
def test_a_drag_that_can_do_nothing_says_why(host, game_id, points, why):
    app = open_match(dine() if game_id == "dine-and-dash" else case_match(game_id, 3, 3), host)
    app.drag(points, True, pytest.fail)
    assert host.text("note").startswith(why)


def test_danger_says_why_it_is_empty_for_a_chaser(host):
    match = decipher_at_a_choice(Hands="open")
    while match.to_act in (None, match.state.carrier) or match.state.phase != "move":
        match.undo()
    app = open_match(match, host)
    app.act("toggle:danger")
    app.act("tap:hand0")
    assert "only the carrier can be caught" in host.text("prompt")


def test_a_pawn_is_chosen_by_picture_and_no_two_are_alike(host):
    app = start_app(host, "new/decipher")
    app.act("seat:1")
    app.act("seat-choice:Pawn:1:beret")
    app.act("start")
    tags = match_on(app).tags
    assert (tags["Pawn1"], tags["Pawn3"]) == ("beret", "trilby")


def test_face_to_face_is_offered_at_set_up(host):
    app = start_app(host, "new/darebase")
    give_seat(app, 2, "")
    app.act("switch:face-to-face")
    app.act("start")
    assert "face-to-face" in host.find("id", "stage-Play")[0].attributes["class"]


def test_the_update_strip_can_be_dismissed(host):
    app = start_app(host)
    app.offline_changed("update")
    assert host.find("id", "strip-update")
    app.act("hide-update")
    assert not host.find("id", "strip-update")


def heard(host):
    words = " ".join(host.read_aloud)
    host.read_aloud.clear()
    return words


def test_a_child_gets_from_home_to_a_rematch_by_ear(host):
    host.voiced = True
    app = start_app(host)
    app.act("toggle:aloud")
    assert "Read aloud" in heard(host)
    app.act("close")
    assert "Tap a picture to choose a game: Dine and Dash" in heard(host)
    app.visit("new/dine-and-dash")
    assert heard(host) == (
        "Dine and Dash. Who plays? Whale, Puffer, Crab and Turtle. The bright button says: Start."
    )
    app.act("start")
    app.clear()
    host.settle()
    assert host.text("prompt") in heard(host)
    app.act("repeat")
    assert heard(host) == host.text("prompt")
    app.act("resign")
    assert "Resign? The game ends as a loss." in heard(host)
    app.act("resign:1")
    host.settle()
    assert "The bright button says: Rematch." in heard(host)
    app.visit("")
    assert "The bright button says: Next opponent: Pip, Dine and Dash." in heard(host)
    app.visit("practice")
    host.settle()
    assert heard(host).startswith("Practice. ")


def test_the_first_prompt_is_read_after_the_pictures_that_cover_it(host):
    host.voiced = True
    app = start_app(host, "new/dine-and-dash")
    app.settings["aloud"] = True
    App.act(app, "start")
    assert "Tap the die" not in heard(host)
    app.act("close")
    assert "Tap the die" in heard(host)


def test_a_lesson_that_is_passed_says_what_to_tap_next(host):
    host.voiced = True
    app = start_app(host, "learn/darebase")
    app.settings["aloud"] = True
    solve_lesson(app, presenter_of(LISTINGS["darebase"]).lessons()[0])
    assert "The bright button says: Next." in heard(host)
