"""What must hold on each screen: no axe violation, nothing covered or clipped, room for a finger.

CHASEBOX_LANGUAGES=de,zh-Hans walks those languages in place of the longest, and
CHASEBOX_PICTURES=FOLDER keeps a picture of each screen at each size.
"""

import json
import os
import re
from functools import partial
from importlib.resources import files
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from chasebox.site.catalogues import language_tag
from e2e import tour
from e2e.harness import PHONE, PORTRAIT, TABLET, axe_source
from e2e.player import SECRET, fix_secret
from tests.support import GAME_IDS

TOURS = {game_id: partial(tour.game_tour, game_id=game_id) for game_id in GAME_IDS} | {
    "shell": tour.shell_tour,
    "ladder": tour.ladder_tour,
    "link": tour.link_tour,
    "night": tour.night_tour,
}
LANGUAGES = os.environ.get("CHASEBOX_LANGUAGES", "longest").split(",")
PICTURES = os.environ.get("CHASEBOX_PICTURES")

SMALLEST_PHONE, SMALL_PHONE = {"width": 320, "height": 568}, {"width": 360, "height": 640}
PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
SIZES = (SMALLEST_PHONE, PHONE, PHONE_ON_ITS_SIDE, PORTRAIT, TABLET)
# On a tablet, a sheet is as wide upright as it is on its side.
SHEET_SIZES = tuple(size for size in SIZES if size != PORTRAIT)

AXE = """async (options) => (await axe.run({resultTypes: ["violations"], ...options})).violations
  .map((found) => `${found.id}: ${found.nodes.map((node) => node.target).join(", ")}`)"""
# A theme changes nothing but colours, and a size only what is shown and what scrolls.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
SIZE_RULES = ["button-name", "link-name", "page-has-heading-one", "scrollable-region-focusable"]
OTHER_RULES = {"rules": {rule: {"enabled": False} for rule in COLOUR_RULES}}
# What those rules depend on. axe is slow, so they run only on a screen that has something new.
COLOURINGS = """() => {
  const texts = [...document.querySelectorAll("#app :not(svg, svg *, [inert] *)")]
    .filter((node) => node.checkVisibility({visibilityProperty: true})
      && (node.value || [...node.childNodes].some((child) => child.data?.trim())));
  const colouring = (node) => {
    const {color, font} = getComputedStyle(node), layers = new Set([node.tagName, color, font]);
    for (; node; node = node.parentElement) {
      const style = getComputedStyle(node);
      layers.add(style.backgroundColor).add(style.opacity);
    }
    return [...layers].join();
  };
  const root = document.documentElement.dataset, theme = root.theme, light = texts.map(colouring);
  root.theme = "dark";
  const dark = texts.map(colouring);
  root.theme = theme ?? "";
  return [...new Set([...light, ...dark])];
}"""
HIDDEN_OR_SCROLLING = """() => [...document.querySelectorAll("#app :not(svg *, [inert] *)")]
  .filter((node) => node.checkVisibility({visibilityProperty: true})
    ? /auto|scroll/.test(getComputedStyle(node).overflow)
      && (node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth)
    : node.matches("h1") || (node.matches(":is(button, a) > *") && node.parentNode.offsetWidth))
  .map((node) => node.outerHTML)"""
LAYOUT_FAULTS = "() => ({})({})".format(
    Path(__file__).with_name("layout_faults.js").read_text("utf-8"),
    json.dumps([name for name in tour.NAMES if len(name) > 9]),
)
_SAME_LUCK = """{
  let seed = 1;
  crypto.getRandomValues = (values) => {
    values.set(values.map(() => (seed = (seed * 48271) % 2147483647)));
    return values;
  };
}"""


def longest_language():
    def length(path):
        with path.open("rb") as file:
            texts = [message.string for message in read_po(file) if message.id]
        return sum(len(text if isinstance(text, str) else text[0]) for text in texts)

    catalogues = Path(str(files("chasebox"))).glob("locales/*.po")
    return language_tag(max(catalogues, key=length).stem)


def start(visitor, size, language):
    context = visitor.new_context(size, settings={"language": language})
    context.add_init_script(_SAME_LUCK)
    fix_secret(context, SECRET)
    page = visitor.open_page(size=size, context=context)
    assert page.get_attribute("html", "lang") == language
    return page


def keep_picture(page, *words):
    if PICTURES:
        stem = re.sub(r"\W+", "-", " ".join(map(str, words)))
        page.screenshot(path=f"{PICTURES}/{stem}.png")


@pytest.fixture(scope="module")
def is_new():
    """Whether a script finds anything in the page that it has not found before."""
    seen = set()

    def is_new(page, script):
        before = len(seen)
        seen.update(page.evaluate(script))
        return len(seen) > before

    return is_new


@pytest.mark.parametrize("name", TOURS)
def test_every_screen(visitor, is_new, name):
    page = start(visitor, TABLET, "en")
    page.evaluate(axe_source())
    faults = []
    for screen in TOURS[name](page):
        found = {"light": page.evaluate(AXE, OTHER_RULES)}
        if is_new(page, COLOURINGS):
            page.emulate_media(color_scheme="dark")
            found["dark"] = page.evaluate(AXE, {"runOnly": COLOUR_RULES})
            keep_picture(page, "dark", name, screen)
            page.emulate_media(color_scheme="light")
            found["light"] += page.evaluate(AXE, {"runOnly": COLOUR_RULES})
        for size in SHEET_SIZES if page.locator(".sheet").count() else SIZES:
            page.set_viewport_size(size)
            found[size["width"]] = page.evaluate(LAYOUT_FAULTS)
            if is_new(page, HIDDEN_OR_SCROLLING):
                found[size["width"]] += page.evaluate(AXE, {"runOnly": SIZE_RULES})
            keep_picture(page, "en", name, screen, size["width"])
        faults += [f"{screen}, {how}: {fault}" for how in found for fault in found[how]]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", TOURS)
def test_long_words_fit_a_small_phone(visitor, name, language):
    language = longest_language() if language == "longest" else language
    page = start(visitor, SMALL_PHONE, language)
    faults = []
    for screen in TOURS[name](page):
        faults += [f"{screen}: {fault}" for fault in page.evaluate(LAYOUT_FAULTS)]
        if screen == "set-up" and page.evaluate("document.body.scrollHeight > innerHeight"):
            faults.append("set-up scrolls")
        keep_picture(page, language, name, screen)
    assert not faults, "\n".join(faults)


def test_the_check_finds_what_is_covered_or_clipped(open_page):
    page = open_page("learn/darebase", PHONE)
    page.wait_for_selector("#skip")
    assert page.evaluate(LAYOUT_FAULTS) == []
    page.evaluate("""() => {
      const find = (selector) => document.querySelector(selector);
      find("#skip").style.translate = "-20px";
      find(".seats small span").style.width = "10px";
      find("#prompt").innerHTML = `<p>Over</p><p>Under</p>
        <select><option>Short<option>${"Long ".repeat(20)}</select>
        <button class="chip"><span>Nobody typed all of these words</span></button>`;
      find("#prompt p").style.marginBottom = "-1.2em";
      find("#prompt .chip").style.width = "60px";
      find("#board").insertAdjacentHTML("beforeend", `<text x="99" y="99" font-size="40">Jail</text>
        <text x="110" y="99" font-size="40">Base</text>`);
    }""")
    faults = " ".join(page.evaluate(LAYOUT_FAULTS))
    assert "overlaps skip" in faults
    assert faults.count("is too wide") >= 2
    assert "Nobody typed all of these word is too wide" in faults
    assert 'cuts "Long Long' in faults
    assert 'cuts "Short' not in faults
    assert '"Over" is written over "Under"' in faults
    assert '"Jail" is written over "Base"' in faults
