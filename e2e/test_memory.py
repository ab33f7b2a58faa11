"""What the page lets go of. Sizes are the benchmark's business."""

from e2e import tour
from e2e.harness import run_python, with_python_exposed

WATCH_THE_MATCH = """
import asyncio, gc, weakref
from chasebox import Match
gc.disable()  # Python's own collections come too seldom to count on
(match,) = [weakref.ref(m) for m in gc.get_objects() if type(m) is Match and "Player1" in m.tags]
"""
IS_FREED = """
for _ in range(400):
    if match():
        await asyncio.sleep(0.05)
match() is None
"""


def test_a_game_that_has_been_left_is_freed(site, server, open_page):
    server.deploy(with_python_exposed(site))
    page = open_page()
    tour.open_match(page, tour.mid_game("darebase"))
    run_python(page, WATCH_THE_MATCH)
    tour.go(page, "new/darebase", ".setup")
    assert run_python(page, IS_FREED)
