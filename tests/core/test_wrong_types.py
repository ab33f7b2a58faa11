"""Whatever a program passes to the public API, the call works or raises ChaseboxError."""

from contextlib import suppress
from pathlib import Path

import pytest

from chasebox import ChaseboxError, Match, TagError, bots
from chasebox.bots.review import review
from tests.support import GAME_IDS, case_match

HUGE = 10**5000  # Python refuses to write it in digits
ODD = [None, True, -3, 10**600, HUGE, -HUGE, 1.5, "", "x", b"x", bytearray(b"x"), Path(), len]
ODD += [[], [1], [HUGE], ["x"], {1: 2}]
TAGS = {"Game": "dine-and-dash"}
CALLS = {
    "tags": lambda match, odd: Match(odd),
    "game": lambda match, odd: Match({"Game": odd}),
    "rules": lambda match, odd: Match(TAGS | {"Rules": odd}),
    "players": lambda match, odd: Match(TAGS | {"Players": odd}),
    "name": lambda match, odd: Match(TAGS | {"Player1": odd}),
    "steps": lambda match, odd: Match(TAGS, odd),
    "from_record": lambda match, odd: Match.from_record(odd),
    "from_link": lambda match, odd: Match.from_link(odd),
    "from_packed": lambda match, odd: Match.from_packed(odd),
    "from_position": lambda match, odd: Match.from_position(TAGS, odd),
    "from_position's tags": lambda match, odd: Match.from_position(odd, match.position()),
    "choose": lambda match, odd: bots.choose(odd),
    "choose's level": lambda match, odd: bots.choose(match, level=odd),
    "choose's seed": lambda match, odd: bots.choose(match, seed=odd),
    "choose's seconds": lambda match, odd: bots.choose(match, seconds=odd),
    "analyse": lambda match, odd: bots.analyse(odd),
    "analyse's count": lambda match, odd: bots.analyse(match, count=odd),
    "analyse's seed": lambda match, odd: bots.analyse(match, seed=odd),
    "analyse's seconds": lambda match, odd: bots.analyse(match, seconds=odd),
    "analyse's also": lambda match, odd: bots.analyse(match, also=odd),
    "review": lambda match, odd: review(odd),
    "to_link": Match.to_link,
    "play": Match.play,
    "copy": Match.copy,
    "set_tag's name": lambda match, odd: match.set_tag(odd, "x"),
    "set_tag's value": lambda match, odd: match.set_tag("Note", odd),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_wrong_type_works_or_is_refused(call):
    for odd in ODD:
        match = Match(TAGS, ["roll4"])
        with suppress(ChaseboxError):
            made = call(match, odd)
            match = made if isinstance(made, Match) else match
        assert Match.from_record(match.to_record()).tags == match.tags


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_wrong_type_in_a_position_works_or_is_refused(game_id):
    match = case_match(game_id, 0, 60)
    while match.to_act is None:
        match.undo()
    for key in match.position():
        for odd in ODD:
            with suppress(ChaseboxError):
                made = Match.from_position(match.tags, match.position() | {key: odd})
                assert Match.from_record(made.to_record()).position() == made.position()


def test_a_whole_number_stands_for_its_digits():
    match = Match(TAGS | {"Players": 3, "Rules": 1})
    assert (match.seat_count, match.tags["Players"]) == (3, "3")


def test_a_refusal_names_the_tag_and_the_type():
    with pytest.raises(TagError, match="Players tag must be text, not float"):
        Match(TAGS | {"Players": 3.0})
