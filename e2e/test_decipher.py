"""Decipher in the real page."""

from chasebox import Match
from chasebox.games.decipher.presenter.art import layout
from chasebox.games.decipher.presenter.lessons import LESSONS
from chasebox.games.decipher.rules.variant import CLASSIC
from e2e.harness import PHONE, reload
from e2e.player import sit_down

TAGS = {"Game": "decipher", "Player1": "Ann", "Player3": "Bo"}
COMPUTERS = {"Computer2": "normal", "Computer4": "normal"}


def cornered(**tags):
    """Seat 1 carries on n9 and is to move, with 1, 2, 3, 6 and 7."""
    lesson = Match.from_record(LESSONS[2].record)
    return Match(TAGS | {"Id": "cornered"} | tags, lesson.steps)


def cards_on_page(player):
    """The numbers of all the full-size cards in the document that lie face up."""
    faces = "faces => faces.map(face => Number(face.textContent))"
    return player.page.eval_on_selector_all(".dc-card-number", faces)


def test_two_people_and_two_computers_begin_a_game_by_taps(visitor, server):
    match = Match(TAGS | COMPUTERS | {"Id": "taps"})
    player, holder = sit_down(visitor, match.to_link(server.url)), None
    while sum(entry.seat in (1, 3) and ":" in entry.step for entry in match.history) < 3:
        wait, match = player.wait(), player.match()
        assert wait == "hand-over" or holder == match.to_act
        if wait == "hand-over":
            assert cards_on_page(player) == []
            assert player.page.locator("#board").is_visible()
            player.press("reveal")
            holder = match.to_act
        assert cards_on_page(player) == list(match.state.hand(holder))
        player.tap(".dc-card:not(.dc-unfit)")
        if match.state.phase != "place":
            player.tap_spot(player.spots()[0])
            player.press("tap:confirm")
        assert len(player.match().history) > len(match.history)


def test_cards_are_covered_after_a_link_a_reload_and_undo(visitor, server):
    def reveal():
        assert (player.wait(), cards_on_page(player)) == ("hand-over", [])
        player.press("reveal")
        assert cards_on_page(player) == [1, 2, 3, 6, 7]

    def smoke():
        player.type_move("Smoke m8")
        assert player.wait() == "hand-over"
        return player.match().steps

    start = cornered(**COMPUTERS)
    player = sit_down(visitor, start.to_link(server.url))
    reveal()
    reload(player.page)
    reveal()
    first_time = smoke()
    assert first_time[len(start.steps)] == "smoke:n9-n8-m8"

    player.press("undo")
    assert player.match().steps == first_time, "undo past a drawn card asks first"
    player.press("undo:yes")
    assert player.match().steps == start.steps
    reveal()
    assert smoke() == first_time


def test_other_unseen_cards_give_the_same_page(visitor, server):
    def pages(match):
        player = sit_down(visitor, match.to_link(server.url), settings={"danger": True})
        seen = []
        for action in ("reveal", "tap:hand4", "tap:discards", "close", "sheet:log"):
            player.press(action)
            seen.append(player.page.inner_html("body"))
        player.page.goto(player.page.url.replace("#play/", "#replay/"))
        player.press("skip:end")
        return [*seen, player.page.inner_html("body")]

    match = cornered()
    twin = Match(match.tags, [*match.steps[:-1], "card2"])
    assert twin.state.hands[3] != match.state.hands[3]
    assert pages(twin) == pages(match)


def test_alone_on_a_phone_with_snapping_steering_refusals_and_open_hands(visitor, server):
    def tap_field(field):
        player.tap_point(layout.centre(CLASSIC.city, field))

    def button_places():
        lefts = "all => all.map(button => button.getBoundingClientRect().left)"
        return player.page.eval_on_selector_all(".actions > *", lefts)

    start = cornered(**COMPUTERS, Computer3="normal")
    player = sit_down(visitor, start.to_link(server.url), PHONE)
    assert player.wait() == "move", "one person needs no hand-over"
    places = button_places()
    player.press("tap:hand0")
    assert button_places() == places
    tap_field("h11")
    assert player.prompt() == "The taxi takes you to field 3. Confirm?"
    tap_field("h4")
    assert player.note() == "A taxi cannot stop at h4: there is a suitcase on it."
    player.type_move("6: n9-n8-n9")
    assert player.note() == "A walk never turns straight back, as from n8 to n9."

    player.press("tap:hand4")
    player.press("tap:steer")
    for turning in ("n8", "o8", "c8"):
        player.tap_spot(turning)
    assert player.match().steps == start.steps
    player.press("tap:confirm")
    assert player.match().steps[len(start.steps)] == "7:n9-n8-o8-a8-b8-c8-d8-e8"

    player.page.goto(cornered(Hands="open", Id="open").to_link(server.url))
    player.page.wait_for_selector(f".stage[data-steps='{len(start.steps)}']", state="attached")
    assert player.wait() == "move", "open hands need no hand-over"
    assert player.page.locator("#board .dc-card-figure").count() == 20 + 1  # and the top discard
