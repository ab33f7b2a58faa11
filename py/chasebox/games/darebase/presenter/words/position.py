"""The position as plain text."""

from collections.abc import Sequence
from functools import partial

from chasebox.core.game import Seat
from chasebox.core.words import listed, sentences, series, tr, tr_in, tr_plural, translated
from chasebox.draw import head_starts
from chasebox.draw.scene import ViewContext
from chasebox.games.darebase.presenter.house_rules import SCENARIO_NAMES, head_start
from chasebox.games.darebase.presenter.words import log
from chasebox.games.darebase.rules.refusals import what_dice_allow
from chasebox.games.darebase.rules.squares import JAIL, NAMES, OFF, Place, names_of, squares_in
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import SEATS, TEAM_NAMES, TEAMS, Pawn, number_of, pawn_name
from chasebox.games.darebase.rules.variant import CLASSIC, QUICK_PICK_UP, STEADY_SUPPLY, Variant


def describe(state: State, context: ViewContext) -> str:
    title = tr_plural(
        "DareBase, {scenario}, after {count} turn.",
        "DareBase, {scenario}, after {count} turns.",
        state.turns_played,
        scenario=SCENARIO_NAMES[QUICK_PICK_UP if state.variant.quick else STEADY_SUPPLY],
    )
    helps = head_starts.lines(state.variant.head_starts, partial(head_start, state), context)
    lines = [title, *_house_rules(state.variant), *helps, _whose_turn(state, context)]
    for seat in SEATS:
        lines += _team(state, seat, context.name(seat))
    power = series([pawn_name(pawn) for pawn in state.power]) or tr("nobody")
    lines.append(tr("Power, strongest first: {pawns}.", pawns=power))
    flags = _squares(squares_in(state.flags))
    lines.append(tr("Flags lying: {squares}. Supply: {count}.", squares=flags, count=state.supply))
    return "\n".join(lines)


def score(state: State, seat: Seat) -> str:
    return tr_plural(
        "{stocked} of {count} base",
        "{stocked} of {count} bases",
        len(state.board.targets[seat]),
        stocked=len(state.stocked(seat)),
    )


def _house_rules(variant: Variant) -> list[str]:
    board, lines = variant.board, []
    if board != CLASSIC.board:
        field = tr(
            "The field runs from a1 to {last}. Crosses: {crosses}. Obstacles: {obstacles}. "
            "Blue's jail: {blue}. Yellow's jail: {yellow}.",
            last=NAMES[max(board.signs)],
            crosses=_squares(board.crosses),
            obstacles=_squares(board.obstacles),
            blue=_squares(board.jails[1]),
            yellow=_squares(board.jails[2]),
        )
        lines.append(field)
    if not variant.frees_all:
        lines.append(tr("A jailbreak frees only the longest-held prisoner."))
    return lines


def _whose_turn(state: State, context: ViewContext) -> str:
    if state.over:
        return log.result(state, context)
    if state.rolled:
        return sentences(log.dice_row(state, context), what_dice_allow(state))
    dice = listed([str(face) for face in state.dice])
    return sentences(
        tr("{name} moves next.", name=context.name(state.turn)),
        tr("A die is due, after {dice}.", dice=dice) if dice else tr("A die is due."),
    )


def _team(state: State, seat: Seat, name: str) -> list[str]:
    colour = translated(TEAM_NAMES[seat])
    lines = [
        tr(
            "{team}: {pawns}. Targets {targets}; with a flag: {stocked}.",
            team=name if name == colour else tr("{name} ({colour})", name=name, colour=colour),
            pawns=series([_pawn(state, pawn) for pawn in TEAMS[seat]]),
            targets=_squares(state.board.targets[seat]),
            stocked=_squares(state.stocked(seat)),
        )
    ]
    if held := series([pawn_name(pawn) for pawn in state.jails[seat - 1]]):
        lines.append(
            tr("Blue's jail, longest-held first: {pawns}.", pawns=held)
            if seat == 1
            else tr("Yellow's jail, longest-held first: {pawns}.", pawns=held)
        )
    return lines


def _pawn(state: State, pawn: Pawn) -> str:
    name, place = str(number_of(pawn)), state.places[pawn]
    if pawn in state.bearers:
        return tr("{pawn} on {square} with a flag", pawn=name, square=NAMES[place])
    return pawn_at(name, place)


def pawn_at(name: str, place: Place) -> str:
    if place == OFF:
        return tr("{pawn} at home", pawn=name)
    if place == JAIL:
        return tr("{pawn} in jail", pawn=name)
    return tr("{pawn} on {square}", pawn=name, square=NAMES[place])


def _squares(squares: Sequence[Place]) -> str:
    return listed(names_of(squares)) or tr_in("squares", "none")
