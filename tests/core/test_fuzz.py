"""Whatever the readers are given, nothing but our own errors comes out."""

import json
import random
from contextlib import suppress

import pytest

from chasebox import ChaseboxError, Match
from chasebox.core.formats import link
from chasebox.table.store import backup
from chasebox.table.store.library import GAME_PREFIX
from chasebox.table.ui.game_card import game_card
from tests.support import BASE_URL, GAME_IDS, case_match
from tests.table.fake_host import FakeHost, start_app

ROUNDS = 400
PIECES = [
    *'[]{}"\\\n -/:^v#%,.0169x\0\ud800\u0663\u00b2\u201c',
    "roll",
    "off",
    "```",
    "[A ",
    "9" * 30,
]
JSON_VALUES = [None, True, -1, 7, 10**30, 1.5, "", "x", "\ud800", [], [0], [99], ["a"], [[]], {}]

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def mutated(sample, rng, piece):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(sample) + 1)
        sample = sample[:at] + piece() + sample[at + rng.choice((0, 1, 1, 8, 500)) :]
    return sample


def outcomes_of(read, inputs):
    """Checks that what does open is a sound match, and that the inputs both open and fail."""
    opened = 0
    for each in inputs:
        with suppress(ChaseboxError):
            match = read(each)
            opened += 1
            try:
                assert Match.from_record(match.to_record()).position() == match.position()
            except ChaseboxError as error:
                raise AssertionError(f"{each!r} opens, but its record does not") from error
    assert 0 < opened < ROUNDS


@every_game
def test_records(game_id):
    rng, text = random.Random(1), case_match(game_id, step_count=45).to_record()
    texts = (mutated(text, rng, lambda: rng.choice(PIECES)) for _ in range(ROUNDS))
    outcomes_of(Match.from_record, texts)
    data = text.encode("utf-16")
    files = (mutated(data, rng, lambda: rng.randbytes(rng.randint(0, 2))) for _ in range(ROUNDS))
    outcomes_of(Match.from_record, files)


@every_game
def test_links(game_id):
    rng, match = random.Random(2), case_match(game_id, step_count=45)
    url, packed = match.to_link(BASE_URL), match.to_packed()
    urls = (mutated(url, rng, lambda: rng.choice(PIECES)) for _ in range(ROUNDS))
    outcomes_of(Match.from_link, urls)
    # Damage under a correct checksum reaches the unpacking itself.
    forged = (mutated(packed, rng, lambda: rng.randbytes(1)) for _ in range(ROUNDS))
    outcomes_of(Match.from_link, (link.write(BASE_URL, data) for data in forged))


@every_game
def test_saves_and_backups(game_id):
    rng, host = random.Random(3), FakeHost()
    app = start_app(host)
    key = app.library.add(case_match(game_id, step_count=45))
    text, whole = app.library.text(key), backup.write(app.library)
    fields = json.loads(text)
    names = [*fields, "here", "floor", "title", "options", "winners", "played_on"]
    odd_saves = [json.dumps(fields | {name: value}) for name in names for value in JSON_VALUES]
    odd_saves += [mutated(text, rng, lambda: rng.choice(PIECES)) for _ in range(100)]
    for odd in [*odd_saves, "[" * 100_000]:
        host.storage.items[GAME_PREFIX + key] = odd
        game_card(app.library.get(key), host.now())
        app.visit(f"play/{key}")
    for _ in range(100):
        with suppress(ChaseboxError):
            backup.restore(app.library, mutated(whole, rng, lambda: rng.choice(PIECES)))
    app.visit("games")
    assert host.errors == []
