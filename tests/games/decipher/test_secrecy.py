"""Change the cards that a seat has not seen, and nothing that it is shown changes."""

import pytest

from chasebox import Match, bots
from chasebox.draw.markup import to_html
from chasebox.draw.scene import SeenStep
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.rules.events import Drew
from tests.games.decipher.positions import CONTEXT, GAME, chase, markup, tapped

CONTEST = "card9 card4 card6 card5"
# Seat 1's cards and every card that is played are the same in both. Each ? is a secret.
GAME_SO_FAR = f"""{CONTEST} card1 card2 card3 card7 card9
card5 card10 card4 ? ?  card4 card8 card2 ? ?  card6 card9 card5 ? ?
put5 put10 ? ?  put4 put8 ? ?  put6 put9 ? ?
7:a15-a14-a13-a12-a11-b11-b10-b9 card8  4:o15-o14-o13-o12-o11 ?  2:o1-n1-m1 ?  5:a1-b1-c1-d1-e1-f1 ?
"""


def match_with(*secrets):
    cards = iter(secrets * 5)
    steps = [f"card{next(cards)}" if step == "?" else step for step in GAME_SO_FAR.split()]
    return Match({"Game": "decipher"}, steps)


TWINS = match_with(1, 2, 3, 7, 8), match_with(10, 3, 6, 7, 1)


def everything_shown(match, viewer):
    shown = []
    for number, entry in enumerate(match.history, 1):
        before, view = (GAME.view(match.state_after(n), viewer) for n in (number - 1, number))
        events = GAME.view_events(entry.events, viewer)
        seen = SeenStep(number, before, view, events, entry.seat, entry.step if entry.seat else "")
        acting = viewer is not None and GAME.to_act(view) == viewer
        context = CONTEXT._replace(viewer=viewer, acting=acting, latest=seen, options={"danger"})
        draft = tapped(view, "hand4", context) if acting and view.phase == "move" else None
        shown += [
            (view, events, markup(PRESENTER.scene(view, draft, context))),
            (PRESENTER.narrate(seen, context), PRESENTER.animate(seen, context)),
            PRESENTER.describe(view, context),
            to_html(*PRESENTER.panel("discards", view, context)),
            [PRESENTER.seat_card(view, seat, context) for seat in (1, 2, 3, 4)],
        ]
    return shown


@pytest.mark.parametrize("viewer", [1, None])
def test_unseen_cards_change_nothing_that_is_shown(viewer):
    assert everything_shown(TWINS[0], viewer) == everything_shown(TWINS[1], viewer)


def test_a_seat_whose_cards_differ_does_see_that():
    views = [GAME.view(match.state, 2) for match in TWINS]
    context = CONTEXT._replace(viewer=2, acting=False)
    assert len({markup(PRESENTER.scene(view, None, context)) for view in views}) == 2
    assert len({PRESENTER.describe(view, context) for view in views}) == 2


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_unseen_cards_do_not_change_the_computers_choice(level):
    assert len({bots.choose(match, level=level, seed=3, seconds=None) for match in TWINS}) == 1


def test_a_drawn_card_is_told_to_its_seat_alone():
    assert GAME.view_events((Drew(2, 7),), 2) == (Drew(2, 7),)
    assert GAME.view_events((Drew(2, 7),), 1) == GAME.view_events((Drew(2, 8),), None)


def test_covered_cards_show_their_backs():
    context = CONTEXT._replace(viewer=None, acting=False)
    scene = PRESENTER.scene(GAME.view(chase(), None), None, context)
    tray = to_html(scene.tray)
    assert (tray.count("dc-card-back"), tray.count("<text"), len(scene.spots)) == (5, 0, 0)


def test_open_hands_and_a_finished_game_show_all_twenty_cards():
    def faces(state, tags):
        context = CONTEXT._replace(tags=tags, acting=False)
        return markup(PRESENTER.scene(state, None, context)).count("dc-card-figure")

    assert faces(chase(), {"Hands": "open"}) == faces(chase(phase="over"), {}) == 20
    assert faces(GAME.view(chase(), 1), {"Hands": "secret"}) == 0
