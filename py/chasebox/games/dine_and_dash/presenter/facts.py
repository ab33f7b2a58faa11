"""What a move does and what it leaves to the dice, counted by the rules."""

from collections import defaultdict
from functools import lru_cache
from typing import TypeAlias

from chasebox.core.dice import FACES
from chasebox.core.game import Seat
from chasebox.core.words import percent, sentences, tr, tr_plural
from chasebox.draw.reasons import Fact, Facts, Mark, gains, middling
from chasebox.draw.scene import Point, ViewContext
from chasebox.games.dine_and_dash.presenter.art.layout import Layout
from chasebox.games.dine_and_dash.presenter.danger import danger, threats
from chasebox.games.dine_and_dash.rules.board import way
from chasebox.games.dine_and_dash.rules.moves import Move, after_move, legal_moves, play_roll
from chasebox.games.dine_and_dash.rules.state import State

DASH, DEFENCE, SAFETY, LAPS = "dash", "defence", "safety", "laps"

_Bellies: TypeAlias = tuple[Seat | None, ...]  # a state's `inside`


def facts(view: State, move: Move, context: ViewContext) -> Facts:
    seat, after = view.turn, after_move(view, move)
    if seat in after.finishers:
        return {}
    return {
        "dash": _dash(after, seat, context),
        "rival_dash": _rival_dash(after, seat, context),
        "danger": _danger(view, after, move),
        "lap": _lap(view, after),
        "speed": _speed(after, seat, context),
    }


def merits(view: State, move: Move, context: ViewContext) -> Facts:
    """Where it beats a middling move most. Failing that, its run home or its danger."""
    own = facts(view, move, context)
    every = [facts(view, other, context) for other in legal_moves(view)]
    if not own:
        return {}
    name = (*gains(own, middling(every)), "dash" if move.meal else "danger")[0]
    risks = [each["danger"].amount for each in every if each]
    if name == "danger" and 0 < own[name].amount == min(risks) < max(risks):
        return {name: own[name]._replace(text=sentences(own[name].text, tr("No space is safer.")))}
    return {name: own[name]}


def way_of(view: State, move: Move) -> list[list[Point]]:
    return [Layout(view.variant).route(view.space(view.turn), move.distance)]


def dash_chance(state: State, seat: Seat) -> float:
    """That a free seat gets home with a meal left, if nobody swallows anyone on the way."""
    rollers = [*state.seats[state.turn - 1 :], *state.seats[: state.turn - 1]]
    at = rollers.index(seat)
    # By the spaces to go, the chance of each way in which its belly can be filled.
    runs: dict[int, dict[_Bellies, float]] = defaultdict(lambda: defaultdict(float))
    start = state.way_home(seat)
    runs[start][state.inside] = 1.0
    home = 0.0
    for to_go in range(start, 0, -1):
        first = tuple(rollers[:at] if to_go == start else rollers[at + 1 :] + rollers[:at])
        for inside, chance in runs[to_go].items():
            for left, meals, odds in _wriggles(state._replace(inside=inside), seat, first):
                for face in FACES if meals else ():
                    if (rest := to_go - max(1, face - meals)) > 0:
                        runs[rest][left] += chance * odds / len(FACES)
                    else:
                        home += chance * odds / len(FACES)
    return round(home, 12)


@lru_cache(maxsize=128)
def _wriggles(
    state: State, seat: Seat, rollers: tuple[Seat, ...]
) -> list[tuple[_Bellies, int, float]]:
    """How the bellies can stand after these have rolled: with the seat's meals, and the odds."""
    outcomes = {state: 1.0}
    for roller in rollers:
        gets_out = state.variant.for_meals(roller).escape_chance
        before, outcomes = outcomes, defaultdict(float)
        for each, odds in before.items():
            freed = each
            if roller in each.meals(seat):
                rolled = play_roll(each._replace(turn=roller), max(FACES))[0]
                freed = each._replace(inside=rolled.inside)
            outcomes[freed] += odds * gets_out
            outcomes[each] += odds * (1 - gets_out)
    return [(each.inside, len(each.meals(seat)), odds) for each, odds in outcomes.items()]


def _dash(after: State, seat: Seat, context: ViewContext) -> Fact:
    if not after.held_by(seat):
        return Fact(
            DASH, 0, 20, tr("{name} then has nobody to take home.", name=context.name(seat))
        )
    chance, text, marks = _run_home(after, seat, context)
    return Fact(DASH, chance, 20, text, [Mark(marks)])


def _rival_dash(after: State, seat: Seat, context: ViewContext) -> Fact:
    runs = [
        _run_home(after, rival, context)
        for rival, space in enumerate(after.spaces, 1)
        if space and rival != seat and after.inside[rival - 1] is None and after.held_by(rival)
    ]
    if not runs:
        return Fact(DEFENCE, 0, -20, tr("No rival is then on the way home with anyone."))
    chance, text, marks = max(runs)
    return Fact(DEFENCE, chance, -20, text, [Mark(marks, harms=True)])


def _run_home(after: State, seat: Seat, context: ViewContext) -> tuple[float, str, list[Point]]:
    chance, to_go = dash_chance(after, seat), after.way_home(seat)
    text = tr_plural(
        "{name} is then {count} space from home, with a {chance} chance to finish "
        "if nobody steps in.",
        "{name} is then {count} spaces from home, with a {chance} chance to finish "
        "if nobody steps in.",
        to_go,
        name=context.name(seat),
        chance=percent(chance),
    )
    return chance, text, Layout(after.variant).route(after.space(seat), to_go)


def _danger(view: State, after: State, move: Move) -> Fact:
    if not (risk := danger(view, move)):
        return Fact(SAFETY, 0, -12, tr("Nobody can swallow you there before your next turn."))
    layout, end = Layout(view.variant), after.space(view.turn)
    starts = [after.space(rival) for rival, chance in threats(after, view.turn).items() if chance]
    marks = [Mark(layout.route(at, way(view.variant, at, end)), harms=True) for at in starts]
    text = tr("The chance of being swallowed there is up to {risk}.", risk=percent(risk))
    return Fact(SAFETY, risk, -12, text, marks)


def _lap(view: State, after: State) -> Fact:
    seat = view.turn
    laps, home = after.laps[seat - 1], Mark([Layout(view.variant).centre(view.home(seat))])
    if laps == view.laps[seat - 1]:
        return Fact(LAPS, laps, 1.5, tr("That earns no lap."), [home])
    text = tr_plural(
        "That crosses home, which makes {count} lap.",
        "That crosses home, which makes {count} laps.",
        laps,
    )
    return Fact(LAPS, laps, 1.5, text, [home])


def _speed(after: State, seat: Seat, context: ViewContext) -> Fact:
    most = after.distances(seat, max(FACES))[-1]
    text = tr_plural(
        "As things then stand, {name} moves at most {count} space a turn.",
        "As things then stand, {name} moves at most {count} spaces a turn.",
        most,
        name=context.name(seat),
    )
    return Fact(LAPS, most, 1, text)
