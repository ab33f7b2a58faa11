"""DareBase in the real page. The dice are entered by hand, so each game is known in advance."""

from chasebox import Match
from e2e.harness import PHONE, PORTRAIT
from e2e.player import Player, centre
from tests.table.test_by_hand import MOVES, game


def sit_down(open_page, server, match, size=PORTRAIT):
    player = Player(open_page(match.to_link(server.url), size=size))
    assert player.wait() == "move"
    if player.page.locator("#notice").is_visible():
        player.press("dismiss")
    return player


def test_the_pips_show_the_steps_that_are_left(open_page):
    rolled = Match({"Game": "darebase", "Dice": "real"}, ["roll1", "roll6", "roll5"])
    page = open_page(rolled.to_link(""), settings={"typing": True})
    spent = "pips => pips.map((pip) => getComputedStyle(pip).borderStyle == 'dotted')"
    for steps in range(7):
        page.fill("#move-box input", "1/6:off" + "".join(f"-a{n}" for n in range(1, steps + 1)))
        pips = page.eval_on_selector_all(".db-pips i", spent)
        assert pips == [False] * (6 - steps) + [True] * steps


def test_dragging_home_and_back_on_a_flipped_board(open_page, server):
    player = sit_down(open_page, server, game("steady-supply", 4))
    upright = centre(player.page, "#spot-e1")
    player.press("sheet:menu")
    player.press("sheet:settings")
    player.press("option:flip")
    player.page.keyboard.press("Escape")
    assert centre(player.page, "#spot-e1")[1] < upright[1]

    player.tap_spot("e1")
    start, *points = [centre(player.page, f"#spot-{at}") for at in ("e1", "B2", "c1", "c2", "d2")]
    home = start[0], points[0][1]
    player.press("tap:cancel")
    mouse = player.page.mouse
    mouse.move(*start)
    mouse.down()
    for point in (home, (points[1][0], home[1]), *points[1:]):
        mouse.move(*point, steps=2)
    mouse.up()
    assert "1 step left" in player.page.inner_text(".db-tray")
    player.press("tap:confirm")
    assert player.match().steps[-1] == "2/5:e1-off-c1-c2-d2"

    player.press("sheet:menu")
    player.press("panel:odds")
    assert "89/24" in player.page.inner_text("dialog, [role=dialog]")


def test_a_short_phone_gives_the_board_over_half_its_height_and_still_takes_typing(
    open_page, server
):
    size = {"width": 375, "height": 600}
    player = sit_down(open_page, server, game("steady-supply", 0), size)
    assert player.page.locator("#board").bounding_box()["height"] > size["height"] / 2
    player.type_move(MOVES[0])
    assert player.match().steps[-1] == MOVES[0]


def test_the_largest_field_takes_taps_and_a_second_drag_on_a_phone(open_page, server):
    rows = ("J", "..Y", *[""] * 5, "+#", *[""] * 5, "..B", "J")
    tags = {
        "Game": "darebase",
        "Rules": "2",
        "Dice": "real",
        "Field": "/".join(row.ljust(12, ".") for row in rows),
        "Position": "1/0/142/Y1:l9 B1:l8 B4:d8//a8/6",
    }
    player = sit_down(open_page, server, Match(tags), PHONE)
    player.tap_spot("l8")
    (x, y), (_, below) = (centre(player.page, f"#spot-{at}") for at in ("l8", "l7"))
    pitch = below - y
    player.tap_pixel(x - 0.3 * pitch, y - pitch)
    assert "weaker than Yellow 1" in player.note()

    x, y = centre(player.page, "#spot-d8")
    mouse = player.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x - pitch, y, steps=3)
    mouse.up()
    player.press("tap:confirm")
    assert player.match().steps == ["4/1:d8-c8"]
