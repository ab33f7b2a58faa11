"""Moves as text: `1/4:a2-a3^-a4`."""

import re

from chasebox.core.errors import AmbiguousStepError, IllegalStepError, UnreadableStepError, quoted
from chasebox.core.words import either, phrase
from chasebox.games.darebase.rules import refusals
from chasebox.games.darebase.rules.board import Board
from chasebox.games.darebase.rules.dice import WILD, dice_uses, steps_of
from chasebox.games.darebase.rules.moves import Move, Walk
from chasebox.games.darebase.rules.squares import NAMES, OFF, PLACES, Place
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import NUMBERS, TEAMS, Pawn, number_of, pawn_of
from chasebox.games.darebase.rules.walking import follow

PASS = "pass"

# The colon and the dashes may be missing: people type spaces for them, and spaces are gone by now.
_HEAD = re.compile("([0-9])/([0-9]):?")
_VISIT = re.compile(r"(off|[a-z][0-9]+)([\^v]*)")
_HOW = phrase(
    "Write a move as 1/4:off-b1-b2, which is the pawn, the distance die, then its squares."
)


def written(move: Move) -> str:
    visits = [NAMES[place] + mark for place, mark in zip(move.path, move.marks, strict=True)]
    return f"{move.number}/{move.distance}:{'-'.join(visits)}"


def read_walk(state: State, step: str) -> Walk:
    """The walk that a written move stands for. Raises a StepError that says why there is none."""
    move = read_move(state.board, step)
    pawn = _named_pawn(state, move)
    return follow(state, pawn, move._replace(distance=steps_of(move.distance, state.steps_for_one)))


def read_move(board: Board, step: str) -> Move:
    head = _HEAD.match(step)
    if not head or head.end() == len(step):
        raise UnreadableStepError(_HOW)
    path: list[Place] = []
    marks = []
    at = head.end()
    while at < len(step):
        visit = _VISIT.match(step, at + (bool(path) and step[at] == "-"))
        if not visit:
            raise UnreadableStepError(
                phrase("A square is missing at {text}. {how}", text=quoted(step[at:]), how=_HOW)
            )
        name, mark = visit.groups()
        path.append(_read_place(board, name))
        if len(mark) > 1:
            raise UnreadableStepError(
                phrase("Only one ^ or v is allowed on each visit to {square}.", square=name)
            )
        marks.append(mark)
        at = visit.end()
    return Move(int(head[1]), int(head[2]), tuple(path), tuple(marks))


def _read_place(board: Board, name: str) -> Place:
    if name in PLACES and (PLACES[name] == OFF or PLACES[name] in board.signs):
        return PLACES[name]
    raise UnreadableStepError(
        phrase(
            "There is no square {name}: they run a1 to {last}.",
            name=quoted(name),
            last=NAMES[max(board.signs)],
        )
    )


def _named_pawn(state: State, move: Move) -> Pawn:
    """The pawn that a move means, if the dice allow it. A wild die may stand for its number."""
    dice = state.dice[:2]
    number, distance, start = move.number, move.distance, move.path[0]
    steps = steps_of(distance, state.steps_for_one)
    wild = any(
        number in (WILD, die) and sorted((number, die)) == sorted(dice)
        for die in dice
        if steps_of(die, state.steps_for_one) == steps
    )
    if not wild and (number, steps) not in dice_uses(dice[0], dice[1], state.steps_for_one):
        raise IllegalStepError(
            phrase(
                "Wrong dice for {number}/{distance}. {allowed}",
                number=number,
                distance=distance,
                allowed=refusals.what_dice_allow(state),
            )
        )
    named = pawn_of(state.turn, number) if number in NUMBERS else None
    if named is not None and state.places[named] == start:
        return named
    there = [pawn for pawn in TEAMS[state.turn] if state.places[pawn] == start] if wild else []
    if len(there) == 1:
        return there[0]
    if there:
        heads = either([f"{number_of(pawn)}/{distance}" for pawn in there])
        raise AmbiguousStepError(
            phrase("Which pawn enters? Start the move with {heads}.", heads=heads)
        )
    raise IllegalStepError(refusals.why_no_start(state, named, start))
