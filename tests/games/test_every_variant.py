"""The generic property suite, on house rules and set-up positions."""

import random
from contextlib import suppress

import pytest

from chasebox import Match, PositionError, TagError
from chasebox.core import head_starts
from chasebox.core.house_rules import ignored, plainest
from chasebox.games import LISTINGS
from tests import conformance
from tests.support import random_match

WITH_HOUSE_RULES = [name for name, game in LISTINGS.items() if "Position" in game.rules().tag_names]
ODD_VALUES = [None, True, -1, 0, 2, 10**30, 1.5, "", "a1", "\n", [], [1], [[]], {}, {"a": 1}]

pytestmark = pytest.mark.parametrize("game_id", WITH_HOUSE_RULES)


def variant(game_id, seed):
    listing = LISTINGS[game_id]
    rng, latest = random.Random(seed), listing.rules()
    tags = listing.part("rules.random_variant", "random_tags")(rng)
    if seed % 2:
        tags |= {name: rng.choice(head_starts.SIZES) for name in head_starts.tag_names(2)}
    if seed % 3 == 2:
        tags |= latest.sealing_tags
    return {**tags, "Game": game_id, "Rules": str(latest.version)}


def choices(match, count):
    """Copies of the match at about `count` points where a seat is to act, from first to last."""
    points = [index for index, entry in enumerate(match.history) if entry.seat]
    return [match.copy(index) for index in points[:: -(-len(points) // count)]]


def altered(value):
    """`value` with one of its parts odd or missing, in every way."""
    yield from ODD_VALUES
    if isinstance(value, dict):
        for key in value:
            yield {name: part for name, part in value.items() if name != key}
            yield from (value | {key: odd} for odd in altered(value[key]))
    elif isinstance(value, list) and value:
        yield from (value[1:], value + value[:1])
        yield from ([odd, *value[1:]] for odd in altered(value[0]))


@pytest.mark.parametrize("seed", range(12))
def test_any_point_of_a_random_variant(game_id, seed):
    match = random_match(variant(game_id, seed), seed, 20 * seed + 30)
    conformance.check_point_of_match(match)
    conformance.check_plainest_tags_play_alike(match)
    for step in match.steps[-6:]:
        conformance.check_step_is_played_or_changes_nothing(match, step)


@pytest.mark.parametrize("seed", range(8))
def test_a_set_up_position_plays_on_alike(game_id, seed):
    tags = variant(game_id, seed) if seed > 1 else {"Game": game_id}
    for match in choices(random_match(tags, seed, 300), 6):
        conformance.check_position_plays_on_alike(match)


def test_a_position_with_a_die_or_card_due_plays_on_alike_or_is_refused(game_id):
    match = random_match(variant(game_id, 1), 1, 120)
    for index in range(0, len(match.history), 3):
        if match.history[index].seat is None:
            with suppress(PositionError):
                conformance.check_position_plays_on_alike(match.copy(index), 8)


def test_an_odd_position_is_sound_or_refused(game_id):
    match = choices(random_match({"Game": game_id}, 1, 150), 3)[-1]
    for position in altered(match.position()):
        conformance.check_odd_position_is_sound_or_refused(match.tags, position)


def test_a_damaged_tag_is_sound_or_refused(game_id):
    match = choices(random_match(variant(game_id, 2), 2, 100), 3)[-1]
    tags, rng = Match.from_position(match.tags, match.position()).tags, random.Random(2)
    names = [name for name in tags if name in match.game.tag_names] + ["Position"] * 5
    for _ in range(250):
        name = rng.choice(names)
        at = rng.randrange(len(tags[name]) + 1)
        sign = rng.choice(["", "\u0663", "9" * 12, *tags[name], *"0-/ "])
        with suppress(TagError):
            damaged = Match({**tags, name: tags[name][:at] + sign + tags[name][at + 1 :]})
            assert damaged.legal_steps() or damaged.over
            random_match(damaged.tags, at, 4)


def test_with_no_house_rule_the_first_and_latest_versions_play_alike(game_id):
    old = random_match({"Game": game_id}, 3, 200)
    new = Match({"Game": game_id, "Rules": str(old.listing.rules().version)}, old.steps)
    assert (new.position(), new.legal_steps()) == (old.position(), old.legal_steps())
    assert plainest(new.tags) == {"Game": game_id, "Rules": "1"}


def test_version_1_keeps_house_rule_tags_and_they_never_come_alive(game_id):
    plain = choices(random_match({"Game": game_id}, 4, 80), 2)[-1]
    later = {*plain.listing.rules().tag_names} - {*plain.game.tag_names}
    carried = dict.fromkeys(sorted(name.lower() for name in later), "nonsense")
    match = Match({"Game": game_id} | carried, plain.steps)
    assert "position" in carried
    assert (ignored(match), match.position()) == (list(carried), plain.position())
    conformance.check_round_trips(match)
    conformance.check_position_plays_on_alike(match)
