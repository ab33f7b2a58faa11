"""What must hold on each screen: no axe violation, nothing covered or clipped, room for a finger.

CHASEBOX_LANGUAGES=de,zh-Hans checks those languages instead of English, and
CHASEBOX_PICTURES=FOLDER keeps a picture of each screen at each size.
"""

import os
import re
from functools import partial
from pathlib import Path

import pytest

from e2e import tour
from e2e.harness import PHONE, PORTRAIT, TABLET, axe_source
from tests.support import GAME_IDS

TOURS = {game_id: partial(tour.game_tour, game_id=game_id) for game_id in GAME_IDS}
TOURS["shell"] = tour.shell_tour
TOURS["night"] = tour.night_tour
LANGUAGES = os.environ.get("CHASEBOX_LANGUAGES", "en").split(",")
PICTURES = os.environ.get("CHASEBOX_PICTURES")

SMALL_PHONE, PHONE_ON_ITS_SIDE = {"width": 320, "height": 568}, {"width": 844, "height": 390}
SIZES = (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, PORTRAIT, TABLET)

AXE = """async (options) => (await axe.run({resultTypes: ["violations"], ...options})).violations
  .map((found) => `${found.id}: ${found.nodes.map((node) => node.target).join(", ")}`)"""
# A theme changes nothing but colours, and a size only what is shown and what scrolls.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
SIZE_RULES = {
    "runOnly": ["button-name", "link-name", "page-has-heading-one", "scrollable-region-focusable"]
}
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", TOURS)
def test_every_screen(open_page, name, language):
    page = open_page(settings={"language": language})
    assert page.get_attribute("html", "lang") == language
    page.evaluate(axe_source())
    faults = []
    for screen in TOURS[name](page):
        faults += [f"{screen}: {fault}" for fault in page.evaluate(AXE, {})]
        page.emulate_media(color_scheme="dark")
        faults += [f"{screen}, dark: {fault}" for fault in page.evaluate(AXE, COLOUR_RULES)]
        page.emulate_media(color_scheme="light")
        for size in SIZES:
            page.set_viewport_size(size)
            found = page.evaluate(LAYOUT_FAULTS)
            if size in (SMALL_PHONE, PHONE_ON_ITS_SIDE):  # where most is hidden, and most scrolls
                found += page.evaluate(AXE, SIZE_RULES)
            faults += [f"{screen}, {size['width']}: {fault}" for fault in found]
            if PICTURES:
                stem = re.sub(r"\W+", "-", f"{language} {name} {screen} {size['width']}")
                page.screenshot(path=f"{PICTURES}/{stem}.png")
    assert not faults, "\n".join(faults)


def test_the_check_finds_what_is_covered_or_clipped(open_page):
    page = open_page("learn/darebase", PHONE)
    page.evaluate("""() => {
      document.querySelector("#skip").style.translate = "-20px";
      document.querySelector(".seats small span").style.width = "10px";
    }""")
    faults = " ".join(page.evaluate(LAYOUT_FAULTS))
    assert "overlaps skip" in faults
    assert "is too wide" in faults
