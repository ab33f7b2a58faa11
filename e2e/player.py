"""A person at the page: taps where things are, and reads what the page has saved."""

import json

from chasebox.table.store import save
from e2e.harness import PORTRAIT

SECRET = "plankton"
AUTOMATIC_WAITS = ("chance", "forced", "computer")
_STAGE_AT_REST = ".stage[data-wait]" + "".join(
    f":not([data-wait={wait}])" for wait in AUTOMATIC_WAITS
)
_PLAY_GOES_ON = ", ".join(f"#stage-Play[data-wait={wait}]" for wait in AUTOMATIC_WAITS)
_CENTRE = """(element) => {
  element.scrollIntoView({block: "nearest"});
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_ON_SCREEN = """(board, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
  return [point.x, point.y];
}"""


def fix_secret(context, secret):
    """With the same secret and the same Id tag, a game gets the same dice and cards."""
    store = f"localStorage.setItem('chasebox:secret', {json.dumps(secret)})"
    context.add_init_script(f"if (isSecureContext) {store}")  # a new tab's blank page is not


def centre(page, selector):
    return tuple(page.locator(selector).first.evaluate(_CENTRE))


def sit_down(visitor, link, size=PORTRAIT, secret=SECRET, **options):
    """A Player in a fresh browser, at the linked game, once it waits for someone."""
    context = visitor.new_context(**options)
    fix_secret(context, secret)
    player = Player(visitor.open_page(link, size, context))
    player.wait()
    player.dismiss_notice()
    return player


class Player:
    def __init__(self, page):
        self.page = page

    def tap(self, selector):
        """Touches the screen where the element is, so whatever lies on top gets the tap."""
        self.tap_pixel(*centre(self.page, selector))

    def tap_pixel(self, x, y):
        self.page.touchscreen.tap(x, y)

    def tap_point(self, point):
        """A point in the board's own units."""
        self.tap_pixel(*self.page.eval_on_selector("#board", _ON_SCREEN, point))

    def tap_spot(self, target):
        self.tap(f'#board .spot[data-act="tap:{target}"]')

    def press(self, action):
        """A button by its data-act, such as "tap:confirm", "undo" or "reveal"."""
        if action == "reveal":  # as a screen reader does, which saves holding a finger down
            self._activate("#do-reveal")
        else:
            self.tap(f'button[data-act="{action}"]:not([inert] *):visible')

    def _activate(self, selector):
        self.page.locator(selector).evaluate("button => button.click()")

    def type_move(self, text):
        box = self.page.locator("#move-box input")
        if not box.is_visible():
            self._activate("[data-act='toggle:typing']")  # a touch screen does not show it
        box.fill(text)
        box.press("Enter")

    def wait(self):
        """Lets the automatic steps pass, and returns what the game then waits for.

        One of move, roll, real_die, hand-over, link, seat_choice and nothing (it has ended).
        """
        return self.page.locator(_STAGE_AT_REST).get_attribute("data-wait", timeout=60_000)

    def dismiss_notice(self):
        """Not by a tap: the notice may go by itself at any moment."""
        self.page.evaluate("document.querySelector('#do-dismiss')?.click()")

    def spots(self):
        acts = "spots => spots.map(spot => spot.dataset.act.slice(4))"
        return self.page.eval_on_selector_all("#board .spot", acts)

    def prompt(self):
        return self.page.inner_text("#prompt")

    def note(self):
        """The refusal or hint that lies over the prompt."""
        return self.page.inner_text("#note")

    def match(self, at_rest=True):
        """The game on screen, as localStorage holds it once computers and rolls have followed."""
        if at_rest:
            self.page.wait_for_selector(_PLAY_GOES_ON, state="detached")
        text = "localStorage.getItem('chasebox:game:' + location.hash.split('/')[1])"
        return save.read(self.page.evaluate(text)).to_match()

    def shared_link(self):
        self.press("sheet:share")
        link = self.page.input_value("#edit-link")
        self.press("close")
        return link
