"""DareBase in the real page. The dice are entered by hand, so each game is known in advance."""

from chasebox import Match
from e2e.harness import PHONE, PORTRAIT
from e2e.player import Player, centre

# Legal in both scenarios: tags, leaving and entering again, a pass, a jailbreak, then a win.
MOVES = (
    "1/6:off-c1-c2-c3-c4-c5-c6^",
    "2/6:off-f11-f10-f9-f8-f7-f6^",
    "2/1:off-e1",
    "3/6:off-c11-c10-c9-c8-c7-c6",
    "2/5:e1-off-f1-f2-f3-f4",
    "4/1:off-h11",
    "2/2:f4-f5-f6",
    "4/2:h11-h10",
    "2/3:f6-e6-d6-c6",
    "2/3:pass",
    "2/4:c6-c7-c8-c9v-b9",
    "4/1:h10-h9",
    "2/5:b9-b8-b7-b6-c6^-d6",
    "5/1:off-g11",
    "2/5:d6-e6-e7-e8-e9-f9",
)
TAPS = (
    "B1 c6 flag",
    "Y2 f6 flag",
    "B2 e1",
    "Y3 c6",
    "e1 B2 f1 f4",
    "Y4 h11",
    "f4 f6",
    "h11 h9 back",
    "f6 c6",
    "",
    "c6 c9 flag b9",
    "h10 h9",
    "b9 b6 d6 flag",
    "Y5 g11",
    "d6 e6 e9 f9",
)
DICE = [f"roll{move[at]}" for move in MOVES for at in (0, 2)] + ["roll1"]


def rolls_before(turn):
    return DICE[2 * turn + 1 if turn else 0 : 2 * turn + 3]


def game(scenario, turns):
    """The game after some turns, with the dice for the next one."""
    match = Match({"Game": "darebase", "Scenario": scenario, "Dice": "real"}, rolls_before(0))
    for turn, move in enumerate(MOVES[:turns], 1):
        match.play(move.replace("2/3:pass", "pass"))
        for roll in () if match.over else rolls_before(turn):
            match.play(roll)
    return match


def sit_down(open_page, server, match, size=PORTRAIT):
    player = Player(open_page(match.to_link(server.url), size=size))
    assert player.wait() == "move"
    if player.page.locator("#notice").is_visible():
        player.press("dismiss")
    return player


def test_a_whole_game_by_taps(open_page, server):
    player = sit_down(open_page, server, game("steady-supply", 0))
    for turn, targets in enumerate(TAPS):
        for roll in rolls_before(turn) if turn else ():
            assert player.wait() == "real_die"
            player.press(f"die:{roll}")
        if not targets:
            player.page.get_by_text("Yellow passes. Pawns 2 and 3 are in jail.").first.wait_for(
                state="attached"
            )
        for target in f"{targets} confirm".split() if targets else ():
            if target in ("flag", "back", "confirm"):
                player.press(f"tap:{target}")
            else:
                player.tap_spot(target)
    assert player.wait() == "nothing"
    assert player.match().steps == game("steady-supply", len(MOVES)).steps
    assert player.prompt() == "Blue wins, with a flag on both bases!"


def test_a_whole_game_by_typing(open_page, server):
    player = sit_down(open_page, server, game("quick-pick-up", 0), PHONE)
    player.type_move("1/6:off-c1-d2")
    assert player.note().startswith("d2 is not adjacent to c1")
    box = player.page.locator("#move-box input")
    assert [box.get_attribute(name) for name in ("autocapitalize", "autocorrect")] == ["off"] * 2
    box.fill("1/6:off-c1-c2-c")
    assert len(player.page.get_attribute("#board .route", "points").split()) == 3
    for turn, move in enumerate(MOVES):
        for roll in rolls_before(turn) if turn else ():
            assert player.wait() == "real_die"
            player.type_move(roll)
        if "pass" not in move:
            player.type_move(move.upper().replace("-", " \u2013 ").replace("^", ""))
    assert player.wait() == "nothing"
    assert player.match().steps == game("quick-pick-up", len(MOVES)).steps
    assert player.match().winners == [1]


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
