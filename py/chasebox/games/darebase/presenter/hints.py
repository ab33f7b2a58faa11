"""A move in words, and what speaks for it."""

from chasebox.core.words import sentences, tr
from chasebox.draw.scene import ViewContext
from chasebox.games.darebase.presenter.facts import merits
from chasebox.games.darebase.presenter.routes import emptied_base, with_missed_flag
from chasebox.games.darebase.rules import events
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.notation import PASS, read_walk
from chasebox.games.darebase.rules.squares import NAMES, OFF
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import pawn_name

_DEEDS = {"win", "stock", "clear", "tag", "free", "fetch"}  # their words name the pawn


def explain(state: State, step: str, context: ViewContext) -> str:
    if step == PASS:
        return tr("No pawn can move, so the turn is passed.")
    walk, found = read_walk(state, step), merits(state, step, context)
    if "win" in found:
        return found["win"].text
    deeds = [fact.text for name, fact in found.items() if name in _DEEDS] or [_going(state, walk)]
    effects = [fact.text for name, fact in found.items() if name not in _DEEDS]
    return sentences(*deeds, *effects, *_drops(state, walk), _sacrifice(state, walk))


def _going(state: State, walk: Walk) -> str:
    start, end, mover = walk.path[0], walk.place, pawn_name(walk.pawn)
    if end == OFF:
        return tr("{pawn} goes home.", pawn=mover)
    if walk.entered and state.power[:1] != (walk.pawn,):
        return tr("{pawn} enters as the strongest, to {square}.", pawn=mover, square=NAMES[end])
    if start == end:
        return tr("{pawn} keeps its place on {square}.", pawn=mover, square=NAMES[end])
    return tr("{pawn} moves to {square}.", pawn=mover, square=NAMES[end])


def _drops(state: State, walk: Walk) -> list[str]:
    """The flags that it leaves lying anywhere but on its own targets."""
    dropped = dict.fromkeys(e.square for e in walk.happened if isinstance(e, events.Dropped))
    return [
        tr("It drops a flag on {square}.", square=NAMES[square])
        for square in dropped
        if walk.flags >> square & 1 and square not in state.board.targets[state.turn]
    ]


def _sacrifice(state: State, walk: Walk) -> str:
    """What would look like a slip, if the hint did not own to it."""
    if (base := emptied_base(state, walk)) is not None:
        return tr("It takes the flag off {square} on purpose.", square=NAMES[base])
    if missed := with_missed_flag(state, walk):
        return tr("It leaves the flag on {square} on purpose.", square=NAMES[missed[0]])
    return ""
