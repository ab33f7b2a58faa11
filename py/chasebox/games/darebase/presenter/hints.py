"""What is good about a move, in a true sentence or two."""

from chasebox.core.words import listed, percent, sentences, tr, tr_plural
from chasebox.games.darebase.presenter.danger import danger_after, danger_now
from chasebox.games.darebase.presenter.routes import emptied_base, with_missed_flag
from chasebox.games.darebase.rules import events, turn
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.notation import PASS, read_walk
from chasebox.games.darebase.rules.squares import NAMES, OFF, squares_in
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import pawn_name, rival


def explain(state: State, step: str) -> str:
    if step == PASS:
        return tr("No pawn can move, so the turn is passed.")
    walk = read_walk(state, step)
    after, happened = turn.finish(state, walk)
    if after.winner == state.turn:
        return tr("{pawn} wins the game.", pawn=pawn_name(walk.pawn))
    gains = _gains(state, after, happened, walk)
    sacrifice = sentences(*_drops(state, walk), _sacrifice(state, walk))
    if gains:
        return sentences(*gains[: 1 if sacrifice else 2], sacrifice)
    was, now = danger_now(state, walk.pawn), danger_after(state, walk)
    if now < was:
        safer = tr(
            "{pawn} cuts its chance of being tagged next turn from {before} to {after}.",
            pawn=pawn_name(walk.pawn),
            before=percent(was),
            after=percent(now),
        )
        return sentences(safer, sacrifice)
    safe = tr("It is safe from tags next turn.") if walk.place != OFF and not now else ""
    return sentences(_progress(state, after, walk), sacrifice or safe)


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


def _gains(state: State, after: State, happened: tuple[object, ...], walk: Walk) -> list[str]:
    seat, other, mover = state.turn, rival(state.turn), pawn_name(walk.pawn)
    gains = []
    for event in happened:
        if isinstance(event, events.Tagged):
            gains.append(tr("{pawn} tags {rival}.", pawn=mover, rival=pawn_name(event.pawn)))
        elif isinstance(event, events.Freed):
            gains.append(
                tr_plural(
                    "{pawn} frees {count} prisoner.",
                    "{pawn} frees {count} prisoners.",
                    len(event.pawns),
                    pawn=mover,
                )
            )
    with_flags = [
        tr("{pawn} brings a flag to the base on {square}.", pawn=mover, square=NAMES[base])
        for base in after.stocked(seat)
        if base not in state.stocked(seat)
    ] + [
        tr("{pawn} clears the rival's target on {square}.", pawn=mover, square=NAMES[base])
        for base in state.stocked(other)
        if base not in after.stocked(other)
    ]
    if not with_flags and walk.carrying and walk.pawn not in state.bearers:
        with_flags.append(tr("{pawn} gains a flag.", pawn=mover))
    return gains + with_flags


def _progress(state: State, after: State, walk: Walk) -> str:
    start, end, mover = walk.path[0], walk.place, pawn_name(walk.pawn)
    if end == OFF:
        return tr("{pawn} ends at home, where nobody can tag it.", pawn=mover)
    if after.power[0] == walk.pawn and state.power[:1] != (walk.pawn,):
        return tr("{pawn} enters and becomes the strongest pawn.", pawn=mover)
    if walk.carrying:
        goals = [
            base
            for base in state.board.targets[state.turn]
            if base not in state.stocked(state.turn)
        ]
    else:
        goals = [
            flag for flag in squares_in(walk.flags) if flag not in state.board.targets[state.turn]
        ]
    before, later = (state.board.distances(state.turn, place) for place in (start, end))
    if goals and 0 < min(later[goal] for goal in goals) < min(before[goal] for goal in goals):
        goal = NAMES[min(goals, key=later.__getitem__)]
        if walk.carrying:
            return tr("{pawn} gets nearer to the base on {square}.", pawn=mover, square=goal)
        return tr("{pawn} gets nearer to the flag on {square}.", pawn=mover, square=goal)
    if start == end:
        return tr("{pawn} keeps its place on {square}.", pawn=mover, square=NAMES[end])
    return tr("{pawn} moves to {square}.", pawn=mover, square=NAMES[end])


def why_no_win(state: State, step: str) -> str:
    stocked = turn.standing(state, read_walk(state, step)).stocked(state.turn)
    empty = [NAMES[base] for base in state.board.targets[state.turn] if base not in stocked]
    return tr("A flag is missing on {squares}.", squares=listed(empty))


def risk(state: State, step: str) -> str:
    walk = None if step == PASS else read_walk(state, step)
    if not (walk and (chance := danger_after(state, walk))):
        return ""
    return tr("The danger of a tag is {risk}.", risk=percent(chance))
