"""Seeded random taps in the real page: no error, and the patched DOM stays what Python drew.

tests/table/test_monkey.py makes many more taps, without a browser.
"""

import random

from e2e import tour
from e2e.harness import PORTRAIT, dom_is_as_drawn, with_python_exposed
from tests.support import GAME_IDS, case_match

TAPS_AT_EACH_START = 6
# The choice is made in the page, at the instant of the tap: the computer may be moving.
TAP = """([pick, x, y]) => {
  const controls = [...app.querySelectorAll("[data-act], a[href^='#'], [type=submit]")]
    .filter((node) => !node.closest("[inert]") && node.checkVisibility());
  const board = document.querySelector("#under:not([inert]) #board");
  const moves = controls.filter((node) => /^(tap|reveal)/.test(node.dataset.act ?? ""));
  const pool = moves.length && x < 0.5 ? moves : controls;
  const box = board?.getBoundingClientRect();
  const [node, place] = board && y < 0.15
    ? [board, {detail: 1, clientX: box.x + x * box.width, clientY: box.y + pick * box.height}]
    : [pool[Math.floor(pick * pool.length)], {}];
  node.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, ...place}));
  return new Promise((resolve) => setTimeout(resolve));
}"""


def test_monkey(site, server, open_page):
    server.deploy(with_python_exposed(site))
    page = open_page(size=PORTRAIT, settings={"speed": "fast"})
    rng = random.Random(7)
    starts = ["games", *(f"{screen}/{game}" for screen in ("new", "learn") for game in GAME_IDS)]
    starts += [m(game).to_link("") for m in (tour.mid_game, case_match) for game in GAME_IDS]
    for start in reversed(starts):
        tour.go(page, start, "main")
        for _ in range(TAPS_AT_EACH_START):
            page.evaluate(TAP, [rng.random() for _ in range(3)])
            assert dom_is_as_drawn(page), page.url
