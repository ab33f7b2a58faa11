"""Links in a real browser: the address bar, history, the clipboard, sharing and the QR code."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from chasebox import Match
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


def test_play_by_link_through_the_clipboard_and_the_open_box(open_page):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
    ann = Player(open_page(GAME.to_link(""), **clipboard))
    ann.press("sheet:share")
    ann.tap("#share-seats")
    ann.press("sit:1")
    ann.type_move("1/4:off-a1")
    assert ann.wait() == "link"
    ann.press("send")
    expect(ann.page.locator("#notice")).to_contain_text("copied")

    bo = Player(open_page(ann.page.evaluate("navigator.clipboard.readText()").split()[-1], PHONE))
    bo.press("sit:2")
    bo.wait()
    reply = bo.match().legal_steps()[0]
    bo.type_move(reply)
    assert bo.wait() == "link"
    link = bo.shared_link()

    tour.go(ann.page, "", "#home")
    ann.press("open")
    ann.page.fill("textarea", f"> Back to you: {link[:50]}\n> {link[50:]}.")
    ann.tap(".sheet [type=submit]")
    assert ann.wait() == "move"
    expect(ann.page.locator("#side-log")).to_contain_text(reply)
    assert ann.match().steps[:-2] == bo.match().steps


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
