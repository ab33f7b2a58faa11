"""What must hold on each screen: no axe violation, room for a finger, and no stray scrolling."""

from functools import partial

import pytest

from e2e import tour
from e2e.harness import DESKTOP, PHONE, PORTRAIT, TABLET, axe_source
from tests.support import GAME_IDS

TOURS = {game_id: partial(tour.game_tour, game_id=game_id) for game_id in GAME_IDS}
TOURS["shell"] = tour.shell_tour

SMALL_PHONE, PHONE_ON_ITS_SIDE = {"width": 375, "height": 600}, {"width": 844, "height": 390}
SIZES = (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, PORTRAIT, DESKTOP, TABLET)
SHEET_SIZES = (SMALL_PHONE, TABLET)

AXE = """async (options) => (await axe.run({resultTypes: ["violations"], ...options})).violations
  .map((found) => `${found.id}: ${found.nodes.map((node) => node.target).join(", ")}`)"""
LAYOUT_FAULTS = """() => {
  const faults = [], page = document.documentElement;
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({visibilityProperty: true}) && !node.closest("[inert]"))
    .map((node) => [node.id || node.textContent, node.getBoundingClientRect()]);
  const controls = "button, a.button, label.button, select, textarea, input:not([type=file])";
  for (const [name, box] of boxes(controls))
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is too small`);
  for (const [name, box] of boxes("#board, #prompt, #dock button, .stage .bar > *, .sheet"))
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`${name} is off the screen`);
  for (const node of [page, ...document.querySelectorAll(".sheet-body, .actions")])
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${node.className} scrolls sideways`);
  if (document.querySelector(".stage") && page.scrollHeight > innerHeight)
    faults.push("it scrolls");
  return faults;
}"""


@pytest.mark.parametrize("name", TOURS)
def test_every_screen(open_page, name):
    page = open_page()
    page.evaluate(axe_source())
    faults = []
    for screen in TOURS[name](page):
        faults += [f"{screen}: {fault}" for fault in page.evaluate(AXE, {})]
        # A theme changes nothing but colours.
        page.emulate_media(color_scheme="dark")
        colours = {"runOnly": ["color-contrast", "link-in-text-block"]}
        faults += [f"{screen}, dark: {fault}" for fault in page.evaluate(AXE, colours)]
        page.emulate_media(color_scheme="light")
        for size in SHEET_SIZES if page.locator(".sheet").count() else SIZES:
            page.set_viewport_size(size)
            faults += [f"{screen}, {size['width']}: {f}" for f in page.evaluate(LAYOUT_FAULTS)]
    assert not faults, "\n".join(faults)
