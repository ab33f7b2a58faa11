"""How soon the page answers: a tap, a link, the home screen, and while the computer thinks."""

import json
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from chasebox import Match
from chasebox.table.store.library import GAME_PREFIX, RECENT_KEY
from chasebox.table.store.save import Save
from e2e.bench.common import (
    AFTER_PAINT,
    Rows,
    Site,
    in_turn,
    percentile,
    ratio,
    slow_down,
    usual_games,
)
from e2e.bench.taps import TapTimer, come_to_rest, tap_something
from e2e.harness import TABLET, Visitor, reload, visit
from e2e.player import Player, sit_down
from e2e.tour import mid_game
from tests.support import GAME_IDS

TAPS = 80
MOVING_TAPS = 20
IDLE_SECONDS = 4
THOUGHTS = 6
SLOWDOWN = 4
FRAME_EVENTS = "disabled-by-default-devtools.timeline.frame"
# What a tap costs on this machine with no Python and nothing to draw.
PLAIN_PAGE = """<div id="app"><main class="stage" data-wait="move">
<button onclick="this.textContent++" style="width: 200px; height: 48px">0</button></main></div>"""
# The browser reports every task of 50 ms or more.
TIME_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({type: "longtask"});"""
TIME_ADDRESS = """async (fragment) => {
  await afterPaint();
  const start = performance.now();
  const changed = new Promise((resolve) => addEventListener("hashchange", resolve, {once: true}));
  location.hash = fragment;
  await changed;
  return await afterPaint() - start;
}"""


def measure_taps(site: Site) -> Rows:
    with visit(site) as visitor:
        for game_id in GAME_IDS:
            plain = Player(visitor.new_context().new_page())
            plain.page.set_content(PLAIN_PAGE)
            player = _mid_game(visitor, game_id)
            timers = (
                partial(TapTimer(player).time, partial(tap_something, player, Random(1))),
                partial(TapTimer(plain).time, partial(plain.tap, "button")),
            )
            for each in (player, plain):
                slow_down(each.page, SLOWDOWN)
            walls = [[cost.wall for cost in costs] for costs in in_turn(timers, TAPS)]
            slow, usual = (ratio(*(percentile(w, share) for w in walls)) for share in (0.95, 0.5))
            figure = f"95th percentile {slow}, median {usual}"
            yield f"tap to paint over a plain button, {game_id}", figure
            visitor.close()


def measure_motion(site: Site) -> Rows:
    with visit(site) as visitor:
        for game_id in GAME_IDS:
            player = _mid_game(visitor, game_id, "normal")
            slow_down(player.page, SLOWDOWN)
            playing = partial(_play, player, Random(1))
            resting = partial(player.page.wait_for_timeout, IDLE_SECONDS * 1000)
            for kind, work in (("in play", playing), ("at rest", resting)):
                yield f"frames a second, {kind}, {game_id}", _frame_rate(visitor, player, work)
            visitor.close()


def _play(player: Player, rng: Random) -> None:
    for _ in range(MOVING_TAPS):
        tap_something(player, rng)
        come_to_rest(player)


def _frame_rate(visitor: Visitor, player: Player, work: Callable[[], None]) -> str:
    """From the compositor's trace: asking the page for frames would add work that it never does."""
    visitor.browser.start_tracing(page=player.page, categories=["-*", FRAME_EVENTS])
    work()
    events = json.loads(visitor.browser.stop_tracing())["traceEvents"]
    reports = filter(None, (event["args"].get("frame_reporter") for event in events))
    moving = [r for r in reports if r["has_compositor_animation"] or r["has_main_animation"]]
    # A frame has a report from each thread, and either may have shown it.
    shown = {report["frame_sequence"] for report in moving if "PRESENTED" in report["state"]}
    late = {report["frame_sequence"] for report in moving if "DROPPED" in report["state"]}
    drawn, dropped = len(shown), len(late - shown)
    rate = f"{60 * drawn / (drawn + dropped):.0f}" if drawn else "no motion"
    return f"{rate} ({drawn} drawn, {dropped} dropped)"


def _mid_game(visitor: Visitor, game_id: str, speed: str = "fast") -> Player:
    player = sit_down(visitor, mid_game(game_id).to_link(""), TABLET, settings={"speed": speed})
    come_to_rest(player)
    return player


def measure_thinking(site: Site) -> Rows:
    with visit(site) as visitor:
        for game_id in GAME_IDS:
            match = mid_game(game_id)
            for seat in range(1, match.seat_count + 1):
                match.set_tag(f"Computer{seat}", "hard")
            page = visitor.open_page(settings={"speed": "fast"})
            page.evaluate(f"() => {{ {AFTER_PAINT} }}")
            slow_down(page, SLOWDOWN)
            page.evaluate(TIME_ADDRESS, match.to_link(""))
            page.evaluate(f"() => {{ {TIME_TASKS} }}")
            page.wait_for_timeout(THOUGHTS * 2000)
            longest = page.evaluate("longest")
            steps = len(Player(page).match().history) - len(match.history)
            figure = f"{f'{longest:.0f}' if longest else 'under 50'} ms (over {steps} steps)"
            yield f"longest task while hard thinks, {game_id}", figure
            visitor.close()


def measure_links(site: Site) -> Rows:
    with visit(site) as visitor:
        for game_id in GAME_IDS:
            links = [match.to_link("") for match in usual_games(game_id)]
            first_times = []
            for _ in range(3):
                page = visitor.open_page()
                page.evaluate(f"() => {{ {AFTER_PAINT} }}")
                page.wait_for_timeout(2000)  # time to paste a link
                first_times.append(page.evaluate(TIME_ADDRESS, links[4]))
                times = [page.evaluate(TIME_ADDRESS, link) for link in links[:4] + links[5:]]
                visitor.close()
            figure = (
                f"{median(times):.0f} ms ({median(first_times):.0f} ms as the first of its kind)"
            )
            yield f"opening a finished game's link, {game_id}", figure


def measure_library(site: Site) -> Rows:
    texts = [Save("seed").holding(mid_game(game_id), 1e9).to_text() for game_id in GAME_IDS]
    new_game = Match({"Game": GAME_IDS[0]}).to_link("")
    with visit(site) as visitor:
        for count in (10, 1000):
            keys = [f"{number:010}" for number in range(count)]
            saves = {GAME_PREFIX + key: texts[n % len(texts)] for n, key in enumerate(keys)}
            page = visitor.open_page()
            store = "saves => { Object.assign(localStorage, JSON.parse(saves)) }"
            page.evaluate(store, json.dumps(saves | {RECENT_KEY: json.dumps(keys[:8])}))
            reload(page).evaluate(f"() => {{ {AFTER_PAINT} }}")
            times: dict[str, list[float]] = {new_game: [], "": [], "games": []}
            for _ in range(7):
                for fragment, taken in times.items():
                    taken.append(page.evaluate(TIME_ADDRESS, fragment))
            figure = f"{median(times['']):.0f} ms and {median(times['games']):.0f} ms"
            yield f"home screen and My games with {count:,} saves", figure
            visitor.close()
