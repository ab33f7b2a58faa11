"""Dine and Dash in the real page."""

from chasebox import Match
from chasebox.games.dine_and_dash.presenter.art.layout import Layout
from chasebox.games.dine_and_dash.presenter.lessons import LESSONS
from chasebox.games.dine_and_dash.rules import events
from e2e.harness import PHONE, reload
from e2e.player import sit_down

# With the usual secret, this Id gives a short game with a lap bonus, several gulps and an escape.
TAGS = {"Game": "dine-and-dash", "Players": "3", "Id": "reef674", "Player1": "Ann"}


def play_greedily(player, taps):
    """Taps the die or Roll, or else a rival, or else the farthest space, until the game is won."""
    for count in range(taps):
        if player.wait() == "nothing":
            return
        spots = player.spots()
        if spots == ["roll"] and count % 2:
            player.press("tap:roll")
        else:
            player.tap_spot(next((spot for spot in spots if "x" in spot), spots[-1]))
    player.wait()


def test_a_whole_game_by_taps_across_a_reload_a_link_and_a_stopped_server(visitor, server):
    first = sit_down(visitor, Match(TAGS).to_link(server.url))
    assert first.prompt() == "Ann's turn. Tap the die to roll."
    play_greedily(first, 15)
    before_reload, prompt = first.match().steps, first.prompt()
    assert len(before_reload) >= 15

    reload(first.page)
    first.wait()
    assert (first.match().steps, first.prompt()) == (before_reload, prompt)
    play_greedily(first, 15)
    shared = first.match().steps

    second = sit_down(visitor, first.shared_link(), service_workers="allow")
    assert (second.match().steps, second.prompt()) == (shared, first.prompt())
    play_greedily(second, 5)

    second.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    server.stop()
    reload(second.page)
    play_greedily(second, 60)

    match = second.match()
    assert match.over
    assert match.steps[: len(shared)] == shared
    happened = {type(event) for entry in match.history for event in entry.events}
    assert {events.Lapped, events.Swallowed, events.Escaped, events.Finished} <= happened
    winner = ("Ann", "Puffer", "Crab")[match.winners[0] - 1]
    assert second.page.inner_text(".standings .winner b") == winner
    second.tap("#results-rematch")
    second.page.wait_for_selector(".stage[data-steps='0']")


def test_on_a_phone_a_pounce_is_explained_declined_undone_and_typed(visitor, server):
    start = Match.from_record(LESSONS[4].record)  # Whale may move 4, or 5 on to Puffer
    player = sit_down(visitor, start.to_link(server.url), size=PHONE, settings={"danger": True})
    assert player.spots() == ["move4", "move5x2"]
    assert player.page.locator("#board .danger").count() == 2

    player.tap_point(Layout(start.state.variant).centre(20))
    assert player.note() == "Space 20 is 9 ahead. With its lap bonus, a 4 moves 4 to 5, not 9."
    player.press("tap:spare")
    assert player.match().steps == [*start.steps, "move5"]

    player.press("undo")
    player.type_move("5 X 3")
    assert player.note() == "This move ends on space 16, but seat 3 is on 30."
    player.type_move("5x2")
    assert player.match().position()["inside"] == [None, 1, None]
    assert player.prompt() == "Puffer is inside Whale. Roll a 6 to get out!"
    assert player.page.text_content("#dd-bellies") == "21 spaces from home"


def test_on_a_phone_a_rival_is_picked_from_a_crowd_on_the_largest_ring(visitor, server):
    tags = {"Rules": "2", "Spaces": "60", "Position": "12+14/20/20 1 3"}
    player = sit_down(visitor, Match(TAGS | tags).to_link(server.url), size=PHONE)
    player.tap_spot("space-20")
    assert player.spots() == ["move8x2", "move8x3"]
    player.press("tap:cancel")
    assert len(player.spots()) == 15
    player.press("tap:swallow")
    player.tap_spot("move8x3")
    assert player.match().position()["inside"] == [None, None, 1]
