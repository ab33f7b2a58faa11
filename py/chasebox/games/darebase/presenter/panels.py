"""The Dice odds panel."""

from collections.abc import Iterable, Sequence
from math import gcd, lcm

from chasebox.core.dice import FACES
from chasebox.core.words import decimal, percent, sentences, tr, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import ViewContext
from chasebox.games.darebase.presenter.danger import (
    Odds,
    known_die,
    odds_of_rival_pass,
    odds_of_tag,
)
from chasebox.games.darebase.presenter.words.position import pawn_at
from chasebox.games.darebase.rules.dice import BEST_DISTANCES
from chasebox.games.darebase.rules.squares import OFF
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import NUMBERS, TEAMS, pawn_name, rival


def odds_panel(state: State, context: ViewContext) -> list[Node]:
    most_jailed = max(len(cells) for cells in state.board.jails.values())
    passes = [
        (tr_plural("{count} pawn", "{count} pawns", count), _shown(_odds_of_naming_only(count)))
        for count in range(1, most_jailed + 1)
    ]
    return [
        *(() if state.over else _now(state, context)),
        h("h3", tr("Each pawn")),
        *(
            [h("p", tr("These tables are for a team with no head start."))]
            if state.variant.head_starts
            else []
        ),
        h("p", tr("Low numbers are faster: when a low die names the pawn, the other is higher.")),
        _table((tr("Pawn"), tr("Can move"), tr("Average best distance")), _speeds()),
        h("h3", tr("Forced passes")),
        _table((tr("In jail"), tr("Must pass")), passes),
        h("h3", tr("Every roll")),
        h("p", tr("Pawn/distance, for one die across and the other down. Shaded rolls are wild.")),
        _grid(),
    ]


def _odds_of_naming_only(count: int) -> Odds:
    """That a roll names no pawn outside so many. Which they are makes no difference."""
    stuck = [best for best in BEST_DISTANCES.values() if set(best) <= set(NUMBERS[:count])]
    return Odds(len(stuck), len(BEST_DISTANCES))


def _speeds() -> list[tuple[str, str, str]]:
    distances = {n: [best[n] for best in BEST_DISTANCES.values() if n in best] for n in NUMBERS}
    parts = lcm(*map(len, distances.values()))
    return [
        (
            tr("Pawn {number}", number=number),
            _shown(Odds(len(steps), len(BEST_DISTANCES))),
            f"{sum(steps) * parts // len(steps)}/{parts} ({decimal(sum(steps) / len(steps), 2)})",
        )
        for number, steps in distances.items()
    ]


def _now(state: State, context: ViewContext) -> list[Node]:
    known, other = known_die(state), context.name(rival(state.turn))
    if known is None:
        dice = tr("Both of the next dice for {name} are still to be rolled.", name=other)
    else:
        dice = tr("One of the next dice for {name} is the {die}.", name=other, die=known)
    passing = tr(
        "If every pawn stayed where it is, the chance that {name} must pass would be {chance}.",
        name=other,
        chance=_shown(odds_of_rival_pass(state)),
    )
    risks = [
        (
            pawn_at(pawn_name(pawn), state.places[pawn]),
            _shown(odds_of_tag(state, pawn, known)) if state.places[pawn] < OFF else tr("safe"),
        )
        for pawn in TEAMS[state.turn]
    ]
    return [
        h("h3", tr("In this position")),
        h("p", sentences(dice, passing)),
        _table((tr("Pawn"), tr("Can be tagged")), risks),
    ]


def _shown(odds: Odds) -> str:
    common = gcd(*odds)
    if common == odds.rolls:
        return percent(odds.chance)
    return f"{odds.hits // common}/{odds.rolls // common} ({percent(odds.chance)})"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Node:
    body = [_row(first, [h("td", cell) for cell in cells]) for first, *cells in rows]
    return h("table", _head(headings), h("tbody", body))


def _head(headings: Iterable[str]) -> Node:
    return h("thead", h("tr", [h("th", heading, scope="col") for heading in headings]))


def _row(heading: str, cells: Child) -> Node:
    return h("tr", h("th", heading, scope="row"), cells)


def _grid() -> Node:
    rows = [_row(str(down), [_cell(down, across) for across in FACES]) for down in FACES]
    return h("table", _head([tr("Die"), *map(str, FACES)]), h("tbody", rows), class_="db-grid")


def _cell(first: int, second: int) -> Node:
    best = BEST_DISTANCES[first, second]
    anyone = min(best.values()) if len(best) == len(NUMBERS) else 0
    uses = [f"{number}/{distance}" for number, distance in best.items() if distance != anyone]
    uses += [tr("any/{distance}", distance=anyone)] if anyone else []
    return h("td", [h("span", f"{use} ") for use in uses], class_="db-wild" if anyone else None)
