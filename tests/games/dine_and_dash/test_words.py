import pytest

from chasebox.games.dine_and_dash.presenter import PRESENTER
from chasebox.games.dine_and_dash.presenter.cast import GULPS
from tests.games.dine_and_dash.positions import CONTEXT, position, seen


def told(state, step, context=CONTEXT):
    return " ".join(line.text for line in PRESENTER.narrate(seen(state, step), context))


@pytest.mark.parametrize(
    ("state", "step", "words"),
    [
        (position(1, 13, 25), "roll4", "Ann rolls a 4."),
        (position(9, 9, 25, inside={1: 2}), "roll5", "Ann rolls a 5 and stays inside Bo."),
        (position(9, 9, 25, inside={1: 2}), "roll6", "Ann rolls a 6 and wriggles out of Bo!"),
        (
            position(9, 9, 9, inside={1: 2, 2: 3}),
            "roll6",
            "Ann rolls a 6 and wriggles out of Bo, but is still inside Cy.",
        ),
        (position(35, 13, 25, roll=2), "move2", "Ann moves 2 to space 1. Ann reaches home: 1 lap."),
        (
            position(12, 12, 25, roll=4, inside={2: 1}),
            "move3",
            "Ann moves 3 to space 15, carrying Bo. Bo is carried past home: 1 lap.",
        ),
        (
            position(1, 4, 4, roll=3, inside={3: 2}),
            "move3x2",
            "Ann moves 3 to space 4. Ann chomps Bo in one bite. That makes 2 meals.",
        ),
        (
            position(36, 36, 25, roll=3, inside={2: 1}),
            "move2",
            "Ann moves 2 to space 2, carrying Bo. Ann gets home with Bo and wins!",
        ),
    ],
)
def test_the_log(state, step, words):
    assert told(state, step) == words


def test_each_gulp_has_its_own_words_and_animation():
    state = position(1, 4, 25, roll=3)
    contexts = [CONTEXT._replace(tags={"Gulp1": gulp}) for gulp in GULPS]
    assert len({told(state, "move3x2", context) for context in contexts}) == len(GULPS)
    animations = [PRESENTER.animate(seen(state, "move3x2"), context) for context in contexts]
    assert len({repr(animation.motions) for animation in animations}) == len(GULPS)


def test_a_name_is_not_read_as_a_template():
    context = CONTEXT._replace(names=("{0}", "{", "}"))
    assert "{0} chomps {" in told(position(1, 4, 25, roll=3), "move3x2", context)


@pytest.mark.parametrize(
    ("tags", "name"),
    [
        ({}, "Puffer"),
        ({"Creature2": "Shark"}, "Shark"),
        ({"Creature2": "yak"}, "Puffer"),
        ({"Creature2": "whale"}, "Whale 2"),
    ],
)
def test_a_seat_is_named_after_its_creature(tags, name):
    assert PRESENTER.default_name(2, tags) == name


def test_the_position_as_text():
    state = position(7, None, None, 7, roll=4, laps=2, inside={3: 2, 4: 1}, finishers=(2,))
    assert PRESENTER.describe(state, CONTEXT).splitlines() == [
        "Dine and Dash, on a ring of 36 spaces",
        "1. Ann: space 7, home 1, 2 laps",
        "2. Bo: finished 1st, home 10, 0 laps",
        "3. Cy: carried off, home 19, 0 laps, inside Bo",
        "4. Di: space 7, home 28, 0 laps, inside Ann",
        "Ann rolled a 4 and is to move.",
    ]


def test_standings_while_others_play_on_and_at_the_end():
    playing = position(7, None, None, 9, 12, inside={3: 2}, finishers=(2,))
    assert PRESENTER.standings(playing, CONTEXT) == [
        (2, 1, "Home with Cy"),
        *((seat, 2, "Still on the board") for seat in (1, 4, 5)),
        (3, 5, "Carried off by Bo"),
    ]
    over = position(None, None, None, 9, None, inside={3: 2, 1: 5}, finishers=(2, 5))
    places = [standing[:2] for standing in PRESENTER.standings(over, CONTEXT)]
    assert places == [(2, 1), (5, 2), (4, 3), (3, 4), (1, 4)]


def test_the_story_counts_only_escapes_that_ended_in_the_open():
    nested = position(9, 9, 9, inside={1: 2, 2: 3})
    assert PRESENTER.story(nested, seen(nested, "roll6").events, CONTEXT)[1] == "Nobody got away."
    alone = position(9, 9, 25, inside={1: 2})
    assert PRESENTER.story(alone, seen(alone, "roll6").events, CONTEXT)[1] == "Ann got away 1 time."
