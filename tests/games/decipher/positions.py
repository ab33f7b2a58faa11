"""Positions set up by hand, and ways to play and look at them."""

from functools import cache
from random import Random

from chasebox import Match
from chasebox.draw.board import board
from chasebox.draw.markup import to_html
from chasebox.draw.scene import SeenStep, ViewContext
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.rules import VERSIONS
from chasebox.games.decipher.rules.random_variant import random_tags
from chasebox.games.decipher.rules.state import MOVE, PLACE
from tests.support import cases, random_match

GAME = VERSIONS[0]
NAMES = ("Ann", "Bo", "Cy", "Di")
CONTEXT = ViewContext(NAMES, {}, viewer=1, acting=True)
HAND = (1, 2, 3, 7, 9)


def chase(pawns="a15 o15 o1 a1", **changes):
    """Seat 1 carries and is to move, and everyone holds HAND."""
    usual = {"phase": MOVE, "carrier": 1, "round": 1, "hands": (HAND,) * 4, "contenders": ()}
    return GAME.start({})._replace(pawns=tuple(pawns.split()), **(usual | changes))


def placing(**changes):
    """Seat 2 is to place a suitcase."""
    return chase(phase=PLACE, turn=2, to_place=6 - len(changes.get("suitcases", ())), **changes)


def after(state, steps):
    for step in steps.split():
        state = GAME.apply(state, step)[0]
    return state


def seen_step_of(state, step):
    following, spelled, events = GAME.apply(state, step)
    seat = GAME.to_act(state)
    return SeenStep(1, state, following, events, seat, spelled if seat else "")


def tapped(view, targets, context=CONTEXT):
    result = None
    for target in targets.split():
        result = PRESENTER.tap(view, result, target, context)
    return result


def move_to(view, opening, field):
    """The step that a tap on a marked field makes. Only a walk needs Confirm."""
    return tapped(view, field if view.phase == PLACE else f"{opening} {field} confirm").step


def markup(scene):
    return to_html(board(scene), scene.tray, scene.prompt, *(b.label for b in scene.buttons))


@cache
def case_matches():
    return [Match(case["tags"], case["steps"]) for case in cases("decipher")]


@cache
def variant_matches():
    """Games under random house rules, played at random."""
    return [random_match(random_tags(Random(seed)), seed, 150) for seed in range(12)]


def decisions(every):
    """Some of the states in which a seat is to act, in classic games and under house rules."""
    matches = (*case_matches(), *variant_matches())
    states = (entry.state for match in matches for entry in match.history)
    return [state for state in states if GAME.to_act(state)][::every]
