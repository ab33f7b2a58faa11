"""Whether the page's memory grows: over many games, and within one that never ends."""

from itertools import count, product
from typing import NamedTuple

from playwright.sync_api import Page

from chasebox import Match
from chasebox.table.store.merge import moves_within
from e2e.bench.common import Rows, Site, long_game
from e2e.harness import Visitor, visit, with_python_exposed
from e2e.player import SECRET, Player, fix_secret
from e2e.tour import go, open_match
from tests.support import GAME_IDS

MOVES = (1000, 2000, 4000, 8000)
ENDLESS_STEPS = (200, 2200, 4200)
TIME_LAPSE = 100
_ANY_TAP = ["#dock .primary:not([aria-disabled])", "#board .spot", ".tray [data-act]"]
_NO_POUNCE = [
    "#dock :is([data-act='tap:roll'], [data-act='tap:spare']):not([aria-disabled])",
    "#board .spot:not([data-act*='x'])",
]
# Timers are hurried, not the game's speed: at *instant* there are no animations to leak.
_HURRY_TIMERS = f"""const later = setTimeout;
window.setTimeout = (work, delay, ...more) => later(work, delay / {TIME_LAPSE}, ...more);"""
_TAP_AT_RANDOM = """async ({seed, choices, until = Infinity}) => {
  const pick = (some) => some[(seed = seed * 48271 % 2147483647) % some.length];
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const {wait, steps} = document.querySelector(".stage").dataset;
    if (wait == "nothing") return;
    if (wait != "move" && wait != "roll") continue;
    if (steps >= until) return;
    const offered = choices.map((each) => app.querySelectorAll(each)).filter((all) => all.length);
    pick(pick(offered)).dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
  }
}"""
# Pyodide's Python takes all its memory from malloc, whose eighth figure is the bytes in use.
_COUNT = """() => {
  const core = python._module, figures = core._PyMem_RawMalloc(40);
  core._mallinfo(figures);
  const inUse = core.HEAPU32[figures / 4 + 7];
  core._PyMem_RawFree(figures);
  return [core.HEAP8.length, inUse, core._hiwire_num_refs(), core.pyproxy_alloc_map.size];
}"""


class Memory(NamedTuple):
    heap: int
    in_use: int
    script_proxies: int
    new_python_proxies: int
    script_heap: int
    nodes: int

    def __str__(self) -> str:
        return (
            f"Python heap {self.heap / 1e6:.1f} MB ({self.in_use / 1e6:.2f} MB in use), "
            f"JavaScript heap {self.script_heap / 1e6:.1f} MB, {self.nodes:,} DOM nodes, "
            f"{self.script_proxies} JavaScript and {self.new_python_proxies} new Python proxies"
        )


def measure(site: Site) -> Rows:
    with visit(with_python_exposed(site)) as visitor:
        for part in (_many_games, _endless_game, _histories):
            yield from part(_open_hurried(visitor))
            visitor.close()


def _open_hurried(visitor: Visitor) -> Page:
    context = visitor.new_context(settings={"speed": "normal", "danger": True})
    fix_secret(context, SECRET)
    context.add_init_script(_HURRY_TIMERS)
    page: Page = visitor.open_page(context=context)
    context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": TIME_LAPSE})
    page.evaluate("python._module.enable_pyproxy_allocation_tracing()")
    return page


def _many_games(page: Page) -> Rows:
    yield "memory at the start", str(_between_games(page))
    rounds = count(1)
    first, moves = _play_round(page, next(rounds)), 0
    yield f"memory after a first round of {first} moves", str(_between_games(page))
    for goal in MOVES:
        while moves < goal:
            moves += _play_round(page, next(rounds))
        yield f"memory {moves:,} moves later", str(_between_games(page))


def _play_round(page: Page, number: int) -> int:
    """Each game with a person who taps at random, then with computers alone. Returns the moves."""
    moves = 0
    for people, game_id in product((1, 0), GAME_IDS):
        computers = {f"Computer{seat}": "normal" for seat in range(1 + people, 5)}
        open_match(page, Match({"Game": game_id, "Id": f"{number}x{people}"} | computers))
        page.evaluate(_TAP_AT_RANDOM, {"seed": number, "choices": _ANY_TAP})
        moves += _moves_made(page)
    return moves


def _endless_game(page: Page) -> Rows:
    open_match(page, Match({"Game": "dine-and-dash", "Id": "endless"}))
    for steps in ENDLESS_STEPS:
        page.evaluate(_TAP_AT_RANDOM, {"seed": steps, "choices": _NO_POUNCE, "until": steps})
        yield f"memory at move {_moves_made(page):,} of one game", str(_memory(page))


def _histories(page: Page) -> Rows:
    for game_id in GAME_IDS:
        whole, sizes = long_game(game_id), []
        for match in (whole.copy(20), whole):
            open_match(page, match)
            sizes.append(_memory(page).in_use)
        each = (sizes[1] - sizes[0]) / (len(whole.history) - 20)
        yield f"an open game's history, {game_id}", f"{each:.0f} bytes a step"


def _moves_made(page: Page) -> int:
    match = Player(page).match()
    return moves_within(match, len(match.history))


def _between_games(page: Page) -> Memory:
    go(page, f"new/{GAME_IDS[0]}", ".setup")
    return _memory(page)


def _memory(page: Page) -> Memory:
    """Python's garbage is not collected first: what the page leaves lying counts."""
    page.wait_for_timeout(500)
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    return Memory(
        *page.evaluate(_COUNT),
        script_heap=session.send("Runtime.getHeapUsage")["usedSize"],
        nodes=session.send("Memory.getDOMCounters")["nodes"],
    )
