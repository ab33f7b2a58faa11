"""A walk through every screen and sheet, for the checks that must hold on all of them."""

from chasebox import Match
from e2e.player import Player
from tests.support import case_match
from tests.table import friends

NAMES = ("Christopher", "Bo", "Wilhelmina-Mathilde", "Dev", "Alexandra", "Fay")
SHORT_NAMES = ("Ann", "Bo", "Cleo", "Dev", "Eli", "Fay")
#: A case and a point in it where much is going on.
MID_GAME = {"dine-and-dash": (1, 120), "darebase": (3, 81), "decipher": (1, 140)}


def named(match, names=NAMES):
    for seat in range(1, match.seat_count + 1):
        match.set_tag(f"Player{seat}", names[seat - 1])
    return match


def mid_game(game_id, names=NAMES):
    match = named(case_match(game_id, *MID_GAME[game_id]), names)
    while match.to_act is None or len(match.legal_steps()) < 2:
        match.undo()
    return match


def go(page, fragment, selector):
    page.evaluate("fragment => { location.hash = fragment }", fragment.lstrip("#"))
    page.locator(selector).first.wait_for()


def open_match(page, match):
    go(page, "", "#home")
    go(page, match.to_link(""), "#stage-Play")
    Player(page).dismiss_notice()


def choose_something(player, game_id):
    """The first tap of a move, in the games where that is not the whole move."""
    if game_id == "decipher":
        player.tap(".tray [data-act^='tap:'] >> nth=3")
    elif game_id == "darebase":
        player.tap("#board .spot")


def sheet(player, name, *actions):
    for action in actions:
        player.press(action)
    player.page.wait_for_selector(".sheet")
    yield name
    player.page.keyboard.press("Escape")


def game_tour(page, game_id):
    """Yields a name each time that the page shows something new."""
    player = Player(page)
    go(page, f"new/{game_id}", ".setup")
    yield "set-up"
    yield from sheet(player, "a seat", "seat:1")
    yield from sheet(player, "more options", "more-options")
    yield from sheet(player, "rules", f"rules:{game_id}")
    yield from sheet(player, "five pictures", f"rules:{game_id}", "sheet:primer")
    go(page, f"workshop/{game_id}", ".workshop")
    if page.locator("#board").count():
        player.press("clear")
    yield "workshop"
    go(page, f"position/{game_id}", "#position-status")
    yield "position editor"
    go(page, f"learn/{game_id}", ".lesson")
    yield "tutorial"
    for _ in range(3):
        player.tap("#skip")
    yield "a later lesson"
    go(page, "", "#home")
    go(page, f"lessons/{game_id}", ".lesson")
    yield "a strategy lesson"
    open_match(page, mid_game(game_id))
    if player.wait() == "hand-over":
        yield "hand-over"
        player.press("reveal")
    yield "play"
    player.press("sheet:menu")
    panels = page.eval_on_selector_all(".sheet [data-act^=panel]", "b => b.map(b => b.dataset.act)")
    yield "menu"
    yield from sheet(player, "settings of a game", "sheet:settings", "toggle:danger")
    for panel in panels:
        yield from sheet(player, panel, "sheet:menu", panel)
    choose_something(player, game_id)
    yield "choosing, with danger"
    open_match(page, named(case_match(game_id, 0 if game_id != "darebase" else 7)))
    yield "finished"
    yield from sheet(player, "results", "sheet:results")
    go(page, page.url.partition("#")[2].replace("play", "replay"), "#stage-Replay")
    player.press("skip:end")
    yield "replay"


def shell_tour(page):
    player = Player(page)
    yield "home, first visit"
    yield from sheet(player, "settings", "settings")
    go(page, "new/dine-and-dash", ".setup")
    for name in NAMES[:5]:
        player.press("add-person")
        page.fill("#edit-person-name", name)
        if name == NAMES[0]:
            yield "adding a person"
        player.tap(".sheet [type=submit]")
    yield "set-up for five"
    go(page, "people", ".people")
    yield "people"
    player.tap(".chip")
    player.press("head-start:darebase:large")
    yield "a person"
    yield from sheet(player, "merging", "merge")
    go(page, "", "#home")
    player.press("open")
    page.fill("textarea", '[Game "darebase"]\nroll1 roll9')
    player.tap(".sheet [type=submit]")
    yield from sheet(player, "open, with an error")
    go(page, "v1g0zzabc", ".sheet")
    yield from sheet(player, "a cut link")
    six = named(Match({"Game": "dine-and-dash", "Players": "6"}))
    for step in ("roll6", "move6x2"):
        six.play(step)
    go(page, six.to_link(""), "#notice")
    yield "six seats, under a notice"
    for game_id in MID_GAME:
        open_match(page, mid_game(game_id))
    yield from sheet(player, "seats", "sheet:share", "sheet:seats")
    open_match(page, mid_game("darebase"))
    yield from sheet(player, "log", "sheet:log")
    yield from sheet(player, "resigning", "sheet:menu", "resign")
    for name in ("players", "position", "fairness"):
        yield from sheet(player, name, "sheet:menu", f"sheet:{name}")
    player.press("sheet:share")
    player.press("qr")
    page.wait_for_selector("#qr svg")
    yield from sheet(player, "share")
    player.type_move("pass")
    yield "a refusal"
    player.press("sheet:menu")
    player.press("sheet:settings")
    player.press("real-dice")
    player.press("close")
    player.type_move(player.match().legal_steps()[0])
    yield "real dice"
    open_match(page, named(case_match("darebase", 7)))
    player.tap("#dock a[href^='#review']")
    page.wait_for_selector("#do-summary", timeout=90_000)
    yield "review"
    player.tap("button.highlight")
    yield "a move explained"
    for action in ("explained", "summary"):
        player.press(action)
    yield "the whole game"
    player.press("tab:moves")
    page.wait_for_selector("#ideas li", timeout=90_000)
    yield "best moves"
    for action in ("skip:start", "die:roll", "tab:lines"):
        player.press(action)
    yield "side lines"
    yield from sheet(player, "comment", "comment")
    yield from sheet(player, "analysis menu", "more")
    go(page, page.url.partition("#")[2].replace("review", "table"), "#stage-Play")
    yield from sheet(player, "phones", "sheet:phones")
    go(page, "scan", "#camera-trouble")
    yield "scanning, with no camera"
    go(page, "", "#continue")
    yield "home"
    page.evaluate("localStorage.setItem('chasebox:game:0000000000', '{')")
    go(page, "games", ".shelf")
    player.tap(".save:last-child [data-act^=delete]")
    yield "my games"
    for address, selector in (
        ("progress", ".tallies"),
        ("practice", "#daily"),
        ("daily", ".puzzle"),
    ):
        go(page, address, selector)
        yield address
    yield from sheet(player, "giving up the daily puzzle", "nudge", "solution")
    go(page, "practice", "#daily")
    yield from sheet(player, "ideas", "ideas:darebase")


def ladder_tour(page):
    player = Player(page)
    go(page, "new/darebase", ".setup")
    yield from sheet(player, "the opponents", "seat:2")
    player.press("start")
    while player.wait() == "roll":
        player.press("tap:roll")
    yield from sheet(player, "a hint in a rated game", "hint")
    yield from sheet(player, "players", "sheet:menu", "sheet:players")
    for action in ("sheet:menu", "resign", "resign:1"):
        player.press(action)
    page.wait_for_selector("#rating")
    yield "results with a rating"
    go(page, "progress", ".rating svg")
    yield "progress with a plot"
    go(page, "", "#home")
    yield "home, to play again"


def link_tour(page):
    """The friends are on the fake host."""
    player = Player(page)
    go(page, "new/dine-and-dash/link", ".setup")
    yield "set-up"
    player.press("start")
    page.wait_for_selector("#stage-Lobby")
    yield "inviting"
    invitation = player.shared_link()
    for name in NAMES[:3]:
        go(page, "", "#home")
        follow(page, friends.message_from(friends.join(invitation, name)), "#do-begin")
    yield "lobby with replies"
    follow(page, friends.message_from(friends.invite({"Game": "darebase"})), "#do-join")
    yield "an invitation"
    player.press("join")
    yield "joined"
    mover, waiter = friends.party({"Game": "decipher", "Players": "2"})
    friends.play_until_away(mover)
    follow(page, friends.tell_all([waiter], mover), "#stage-Play")
    yield "watching"
    yield from sheet(player, "in another browser", "sheet:elsewhere")
    for action in ("sheet:menu", "sheet:players", "move-seat", "copy-seat"):
        waiter.act(action)
    follow(page, waiter.host.clipboard, "#stage-Play:not([data-wait=link])")
    yield "a sealed game"
    yield from sheet(player, "the seal", "sheet:seal")
    yield from sheet(player, "share", "sheet:share")
    yield from sheet(player, "players", "sheet:menu", "sheet:players")
    yield from sheet(player, "moving a seat", "sheet:menu", "sheet:players", "move-seat")
    go(page, "", "#home")
    yield "home, with games that wait"


def follow(page, message, selector):
    go(page, message.rpartition("#")[2], selector)
    Player(page).dismiss_notice()


def night_tour(page, names=NAMES):
    player = Player(page)
    player.tap("#night")
    for name in names:
        player.press("add-person")
        page.fill("#edit-person-name", name)
        player.tap(".sheet [type=submit]")
    yield "set-up"
    yield from sheet(player, "more options", "more-options")
    for action in ("start", "another-game"):
        player.press(action)
    yield "before the first game"
    player.press("play")
    player.wait()
    for action in ("sheet:menu", "resign", "resign:1"):
        player.press(action)
    page.wait_for_selector("#results-scoreboard")
    yield "results"
    player.tap("#results-scoreboard")
    page.wait_for_selector(".scores")
    yield "scoreboard"
    player.press("end-night")
    yield "ending early"
    player.press("end-night:yes")
    page.wait_for_selector("#podium")
    yield "podium"
