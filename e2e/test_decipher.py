"""Decipher in the real page."""

import zlib

from chasebox import Match
from chasebox.core import chance
from chasebox.draw.scene import ViewContext
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.presenter.art import layout
from chasebox.games.decipher.presenter.lessons import LESSONS
from chasebox.games.decipher.rules import events
from chasebox.games.decipher.rules.deck import ABILITIES
from chasebox.games.decipher.rules.variant import CLASSIC
from chasebox.table.jobs import quick_move
from e2e.harness import PHONE, reload
from e2e.player import SECRET, Player, sit_down

TAGS = {"Game": "decipher", "Player1": "Ann", "Player3": "Bo"}
COMPUTERS = {"Computer2": "normal", "Computer4": "normal"}
CONTEXT = ViewContext(("Ann", "Goldie", "Bo", "Jade"), {}, acting=True)


def cornered(**tags):
    """Seat 1 carries on n9 and is to move, with 1, 2, 3, 6 and 7."""
    lesson = Match.from_record(LESSONS[2].record)
    return Match(TAGS | {"Id": "cornered"} | tags, lesson.steps)


def cards_on_page(player):
    """The numbers of all the full-size cards in the document that lie face up."""
    faces = "faces => faces.map(face => Number(face.textContent))"
    return player.page.eval_on_selector_all(".dc-card-number", faces)


def happened(match, kind):
    return [event for entry in match.history for event in entry.events if isinstance(event, kind)]


def abilities_used_by_people(match):
    return {move.ability for move in happened(match, events.Moved) if move.seat in (1, 3)} - {None}


def choose_taps(match):
    """A card and a field: an ability that no person has used yet, or else the greediest move."""
    view, used = match.game.view(match.state, match.to_act), abilities_used_by_people(match)
    options = []
    for slot, card in enumerate(view.hand(view.turn)):
        if view.phase == "place":
            if card not in view.suitcases:
                return [f"hand{slot}"]
            continue
        draft = PRESENTER.tap(view, None, f"hand{slot}", CONTEXT)
        is_new = draft.move.ability not in (None, *used)
        for spot in PRESENTER.scene(view, draft, CONTEXT).spots:
            gains = [word in spot.label for word in ("catches", "wins", "suitcases", "suitcase")]
            options.append((is_new, gains, f"hand{slot}", spot.target))
    return [*max(options)[2:], "confirm"]


def rehearse(game_id):
    """The game that the page will play with this Id, SECRET and `choose_taps`."""
    match = Match(TAGS | COMPUTERS | {"Id": game_id})
    while not match.over and len(match.history) < 200:
        if match.to_act is None:
            chances = match.game.chances(match.state)
            match.play(chance.draw(chances, SECRET, game_id, match.chance_count))
        elif match.to_act in (2, 4):
            match.play(quick_move(match, "normal", zlib.crc32(game_id.encode())))
        else:
            result = None
            for target in choose_taps(match):
                result = PRESENTER.tap(match.state, result, target, CONTEXT)
            match.play(result.step)
    return match


def short_game_with_everything():
    """Searched for, so that the test survives a change to the computer player."""
    for number in range(2000):
        match = rehearse(f"case{number}")
        caught = any(catch.seat in (1, 3) for catch in happened(match, events.Caught))
        if match.over and caught and abilities_used_by_people(match) == set(ABILITIES):
            return match
    raise AssertionError("no short game has a catch and all three abilities")


def test_two_people_and_two_computers_play_a_whole_game_by_taps(visitor, server):
    expected = short_game_with_everything()
    player = sit_down(visitor, Match(expected.tags).to_link(server.url))
    holder = None
    while (wait := player.wait()) != "nothing":
        match = player.match()
        assert match.steps == expected.steps[: len(match.steps)]
        assert wait == "hand-over" or holder == match.to_act
        if wait == "hand-over":
            assert cards_on_page(player) == []
            assert player.page.locator("#board").is_visible()
            player.press("reveal")
            holder = match.to_act
        assert cards_on_page(player) == list(match.state.hand(holder))
        card, *walk = choose_taps(match)
        player.press(f"tap:{card}")
        if walk:
            player.tap_spot(walk[0])
            player.press("tap:confirm")

    assert player.match().steps == expected.steps
    assert player.page.inner_text(".standings .winner b") == CONTEXT.name(expected.winners[0])
    assert player.page.locator(".dc-all-hands .dc-card-figure").count() == 19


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


def test_the_tutorial_by_taps(open_page):
    player = Player(open_page("learn/decipher"))
    taps = (("hand4", "b7"), ("hand3", "n9"), ("hand1", "m8"), ("hand4", "h13"), ("hand3", None))
    for lesson, (card, field) in zip(LESSONS, taps, strict=True):
        player.page.get_by_text(lesson.text).first.wait_for()
        player.press(f"tap:{card}")
        if field:
            player.tap_spot(field)
            player.press("tap:confirm")
        assert player.prompt() == lesson.praise
        player.tap('.actions [data-act="next"]')
    player.page.wait_for_url("**#new/decipher")
