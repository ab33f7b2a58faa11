"""Caches are small enough to fill in the first games, so memory does not go on growing."""

import functools
import gc

import pytest

from chasebox import Match
from chasebox.lab.playing import self_play
from tests.support import GAME_IDS
from tests.table.fake_host import open_match, take_turn

MOST_ENTRIES = 256
LARGER = {
    "number": 1024,  # the first drawing of the boards fills it
    "Streets._prospect": 1310,  # one float for each field and card
}


def caches():
    kind = type(functools.cache(len))
    found = (each for each in gc.get_objects() if type(each) is kind)
    return [each for each in found if each.__module__.startswith("chasebox.")]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_cache_is_large_or_grows_large(game_id):
    for each in caches():
        each.cache_clear()
    for seed in range(12):
        self_play({"Game": game_id}, "normal", seed)
    app = open_match(Match({"Game": game_id, "Id": "caches", "Computer2": "normal"}))
    app.settings["danger"] = True
    app.host.settle()
    while app.host.waits_for != "nothing":
        take_turn(app)
    sizes = [(each.__qualname__, each.cache_info()) for each in caches()]
    assert any(info.currsize for _, info in sizes)
    for name, info in sizes:
        assert (info.maxsize or info.currsize) <= LARGER.get(name, MOST_ENTRIES), name
