"""Making a legal tap, and timing it until all that it changes has been drawn."""

from collections.abc import Callable
from random import Random

from e2e.bench.common import AFTER_PAINT, Cost, CpuClock
from e2e.player import Player

# A checkout that draws in several frames marks itself as busy until the last of them.
_TIME_TAPS = """
const app = document.querySelector("#app");
let lifted;
addEventListener("pointerup", () => {
  console.timeStamp("lifted");
  lifted = performance.now();
}, true);
async function answered() {
  while (app.hasAttribute("aria-busy"))
    await new Promise((resolve) => new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve();
    }).observe(app, {attributeFilter: ["aria-busy"]}));
  const painted = await afterPaint();
  console.timeStamp("drawn");
  window.drawn(painted - lifted);
}
addEventListener("click", (event) => event.isTrusted && answered());
addEventListener("touchend", (event) => event.defaultPrevented && answered());"""
_AWAIT_A_TAP = "() => { window.nextTap = new Promise((resolve) => window.drawn = resolve) }"
_ANIMATIONS_END = """Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < 1500).map((each) => each.finished))"""
# In the order of their places, so that checkouts which name them differently choose alike.
_SPOTS = """(spots) => spots
  .sort((a, b) => a.getBBox().x - b.getBBox().x || a.getBBox().y - b.getBBox().y)
  .map((spot) => spot.dataset.act.slice(4))"""
_PRIMARY = "#dock .primary:not([aria-disabled])"
_CARDS = ".tray [data-act^='tap:hand']"


class TapTimer:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._clock = CpuClock(player.page)
        player.page.evaluate(f"() => {{ {AFTER_PAINT} {_TIME_TAPS} }}")

    def time(self, tap: Callable[[], None]) -> Cost:
        """The page is left at rest, so that it takes nothing from the next to be timed."""
        page = self._player.page
        page.evaluate(_AWAIT_A_TAP)
        tap()
        wall = page.evaluate("nextTap")
        come_to_rest(self._player)
        return Cost(wall, self._clock.between("lifted", "drawn"))


def come_to_rest(player: Player) -> None:
    """Uncovering a hand is no tap, so it is done here."""
    if player.wait() == "hand-over":
        player.press("reveal")
    player.page.evaluate(_ANIMATIONS_END)


def tap_something(player: Player, rng: Random) -> None:
    page = player.page
    if page.locator(".sheet").count():
        player.tap(".sheet .primary")
    elif page.locator(_PRIMARY).count():
        player.tap(_PRIMARY)
    elif spots := page.eval_on_selector_all("#board .spot", _SPOTS):
        player.tap_spot(rng.choice(spots))
    else:
        player.tap(f"{_CARDS} >> nth={rng.randrange(page.locator(_CARDS).count())}")
