"""Links in a real browser: the address bar, history, the clipboard, sharing and the QR code."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from chasebox import Match
from chasebox.cli import main
from e2e import tour
from e2e.harness import PHONE
from e2e.player import Player
from tests.support import case_match

GAME = Match({"Game": "darebase", "Id": "e2e", "Player1": "Ann"}, ["roll1", "roll4", "roll5"])


def test_a_changed_fragment_opens_and_back_and_forward_behave(open_page):
    page = open_page()
    tour.go(page, GAME.to_link(""), ".game-darebase #board")
    tour.go(page, case_match("decipher").to_link(""), ".game-decipher #board")
    for move, selector in (
        (page.go_back, ".game-darebase #board"),
        (page.go_back, "#continue"),
        (page.go_forward, ".game-darebase #board"),
        (page.go_forward, ".game-decipher #board"),
    ):
        move()
        expect(page.locator(selector)).to_be_visible()


def test_a_sealed_game_by_the_hooks_of_the_contract(open_page):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}

    def sent_by(player):
        player.page.evaluate("navigator.clipboard.writeText('')")
        player.press("send")
        expect(player.page.locator("#notice")).to_contain_text("copied")
        player.dismiss_notice()
        return player.page.evaluate("navigator.clipboard.readText()").split()[-1]

    def deliver(link, player):
        tour.go(player.page, "", "#home")
        tour.go(player.page, link, "#board")
        return player.wait()

    ann = Player(open_page("new/darebase/link", **clipboard))
    ann.press("start")
    assert ann.wait() == "lobby"
    bo = Player(open_page(sent_by(ann), PHONE, **clipboard))
    bo.press("join")
    assert deliver(sent_by(bo), ann) == "lobby"
    ann.press("begin")
    ann.page.wait_for_selector("#stage-Play")
    for mover, other in ((ann, bo), (bo, ann)):
        if mover.wait() == "move":  # the seats are drawn by lot
            mover.type_move(mover.match().legal_steps()[0])
        assert mover.wait() == "link"
        link = sent_by(mover)
        assert main(["verify", link]) == 0
        assert deliver(link, other) == "move"


def test_the_qr_code_fits_a_small_screen_and_decodes_to_the_link(open_page):
    player = Player(open_page(case_match("decipher").to_link(""), PHONE))
    link = player.shared_link()
    player.press("sheet:share")
    player.press("qr")
    player.page.wait_for_selector("#qr svg", timeout=60_000)
    for width, height in ((375, 553), (844, 340)):
        player.page.set_viewport_size({"width": width, "height": height})
        (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(player.page.screenshot())))
        assert code.text == link
        assert player.page.eval_on_selector(".sheet-body", "b => b.scrollHeight <= b.clientHeight")
    assert Match.from_link(code.text).steps == case_match("decipher").steps


def test_the_share_sheet_and_copying_with_no_clipboard(new_context, open_page):
    context = new_context()
    context.add_init_script("""
        delete Navigator.prototype.clipboard;
        navigator.share = async (data) => { window.shared = data.text.split('\\n').pop() };
        addEventListener("copy", (event) => { window.copied = event.target.value });""")
    page = open_page(GAME.to_link(""), context=context)
    player = Player(page)
    player.press("sheet:share")
    player.press("send")
    assert page.evaluate("window.shared") == page.input_value("#edit-link")
    for action in ("close", "sheet:menu", "sheet:position", "copy-position"):
        player.press(action)
    assert "Ann" in page.evaluate("window.copied")
