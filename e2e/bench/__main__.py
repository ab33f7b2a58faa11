"""Measures the page in Chromium: python3 py/dev.py bench [PART ...]. See docs/performance.md."""

import sys

from e2e.bench import beside, live, long_games, memory, reading, response, startup
from e2e.bench.common import Rows
from e2e.harness_server import load_site

PARTS = {
    "start": startup.measure_later_visits,
    "first": startup.measure_first_visits,
    "peak": startup.measure_peak_memory,
    "review": startup.measure_review,
    "taps": response.measure_taps,
    "motion": response.measure_motion,
    "thinking": response.measure_thinking,
    "links": response.measure_links,
    "library": response.measure_library,
    "long": long_games.measure,
    "memory": memory.measure,
    "live": live.measure,
    "reading": reading.measure,
}


def main(names: list[str]) -> None:
    if names[:1] == ["beside"]:
        _print(beside.measure(names[1:]))
        return
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}. The parts are {', '.join(PARTS)}, beside.")
    site = load_site()
    for name in names or PARTS:
        _print(PARTS[name](site))


def _print(rows: Rows) -> None:
    for measure, figure in rows:
        print(f"| {measure} | {figure} |", flush=True)


main(sys.argv[1:])
