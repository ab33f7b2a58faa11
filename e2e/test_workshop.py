"""Boards that are drawn in the workshop, checked, sent to another browser and played there."""

import pytest

from chasebox import bots
from e2e.hand import Hand
from e2e.harness import PHONE, PORTRAIT, reload, run_python, with_python_exposed
from e2e.player import SECRET, Player, centre, fix_secret

SHORT_CHECK = """
from chasebox.table.features.workshop import balance
balance.MOST_GAMES, balance.CHECK_SECONDS = 1, 600
"""
SAME_GAME_EVERY_TIME = "import os, random; os.urandom = random.Random(1).randbytes"


def paint(player, brush, *squares):
    player.tap(f'.brushes [aria-label="{brush}"]')
    for square in squares:
        player.tap(f"#spot-{square}")


def stroke(player, first, last):
    start, end = (centre(player.page, f"#spot-{square}") for square in (first, last))
    hand = Hand(player.page)
    hand.time -= 1
    hand.touch("Start", start)
    hand.touch("Move", end, after=0.2)
    hand.touch("End", after=0.5)  # after a flick, the browser would swallow the next tap


def blank(player, fewer_columns, fewer_rows):
    player.press("clear")
    for axis in ["columns"] * fewer_columns + ["rows"] * fewer_rows:
        player.press(f"resize:{axis}:-1")


def draw_city(player):
    blank(player, 10, 10)
    player.page.select_option("#edit-mirror", "both")
    for ends in (("0-0", "2-0"), ("0-0", "0-2"), ("2-0", "2-2"), ("0-2", "2-2")):
        stroke(player, *ends)
    marks = {"Hospital": "2-2", "Start A": "0-0", "Start B": "4-0", "Start C": "4-4"}
    marks |= {"Start D": "0-4"}
    numbered = ("2-0", "4-1", "4-3", "2-4", "0-3", "0-1")
    marks |= {f"Number {number}": square for number, square in enumerate(numbered, 1)}
    for brush, square in marks.items():
        paint(player, brush, square)
    for action in ("rule:Goal:2", "rule:Suitcases:drawn", "cards:0:1"):
        player.press(action)
    return {"Map": "A.1.B/6#.#2/..H../5#.#3/D.4.C", "Deck": "11 10 10 10 10 10", "Goal": "2"}


def draw_field(player):
    blank(player, 3, 4)
    player.page.select_option("#edit-mirror", "turn")
    stroke(player, "0-2", "1-2")
    paint(player, "Jail", "0-0")
    paint(player, "Cross", "1-3")
    paint(player, "Base for Blue to stock", "2-1")
    return {"Field": "J..../..Y../##.../.+.+./...##/..B../....J"}


@pytest.mark.parametrize(("game", "draw"), [("decipher", draw_city), ("darebase", draw_field)])
def test_a_board_is_drawn_checked_sent_and_played(visitor, server, site, game, draw):
    server.deploy(with_python_exposed(site))
    page = visitor.open_page(f"workshop/{game}", PORTRAIT)
    maker = Player(page)
    drawn = draw(maker)
    assert page.inner_text("#board-faults") == "This board can be played."
    page.fill("#edit-name", "Our own")
    run_python(reload(page), SHORT_CHECK)
    maker.press("check")
    page.wait_for_selector("#findings", timeout=90_000)
    assert "These rules" in page.inner_text("#lengths")
    page.keyboard.press("Escape")
    maker.press("send-rules")
    link = page.input_value("#edit-link")

    profile = visitor.new_context()
    fix_secret(profile, SECRET)
    friend = Player(visitor.open_page(link, PHONE, profile))
    assert "Our own" in friend.page.inner_text(".setup")
    run_python(friend.page, SAME_GAME_EVERY_TIME)
    friend.press("start")
    if friend.wait() == "hand-over":
        friend.press("reveal")
    if friend.wait() == "move":  # in so small a city, the computers may win first
        friend.type_move(bots.choose(friend.match(), seed=1))
    match = friend.match()
    assert any(entry.seat for entry in match.history)
    assert drawn.items() <= match.tags.items()


def test_painting_by_keyboard(open_page):
    page = open_page("workshop/darebase")
    page.wait_for_selector(".workshop #board")
    keys = ("ArrowDown", "ArrowRight", "ArrowDown", "Enter", "ArrowRight", " ")
    for key in keys:
        page.keyboard.press(key)
    assert page.get_attribute("#spot-1-1", "aria-label") == "b10: Obstacle"
    assert page.get_attribute(":focus", "aria-label") == "c10: Obstacle"
    page.keyboard.press("Tab")
    assert page.get_attribute(":focus", "data-act") == "brush:0"
