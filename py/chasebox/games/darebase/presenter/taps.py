"""A move built by taps, or by a dragging finger."""

from chasebox.core.errors import IllegalStepError
from chasebox.core.words import phrase
from chasebox.draw.scene import Commit, ViewContext
from chasebox.games.darebase.presenter.draft import Draft
from chasebox.games.darebase.presenter.offers import (
    hinted_walk,
    offers,
    offers_hint,
    stars,
    target_of,
)
from chasebox.games.darebase.presenter.routes import emptied_base, wins, with_missed_flag
from chasebox.games.darebase.presenter.words import refusals
from chasebox.games.darebase.rules.moves import DROP, PICK_UP, Walk
from chasebox.games.darebase.rules.notation import written
from chasebox.games.darebase.rules.squares import OFF, PLACES, Place
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import PAWNS, Pawn, seat_of
from chasebox.games.darebase.rules.walking import begin, follow, mark


def tap(
    state: State, draft: Draft | None, target: str, context: ViewContext
) -> Draft | Commit | None:
    if target == "cancel":
        return None
    hinted = hinted_walk(state, context.hint)
    if _is_place(state, target):
        walk = _tap_place(state, draft, target, hinted, context.tells)
        return walk and Draft(walk)
    if target in refusals.PANELS or draft is None:
        raise IllegalStepError(refusals.about_panel(state, target))
    if target == "back":
        return _taken_back(state, draft.walk)
    if target == "flag":
        return Draft(_flag_used(state, draft.walk))
    if target != "confirm" or len(draft.walk.path) == 1:
        raise IllegalStepError(phrase("A move takes at least one step. Tap a marked square."))
    if not draft.asked and draft.walk != hinted and _looks_like_a_slip(state, draft.walk, context):
        return Draft(draft.walk, asked=True)
    return Commit(written(draft.walk.move))


def _looks_like_a_slip(state: State, walk: Walk, context: ViewContext) -> bool:
    if context.tells and wins(state, walk):
        return False
    return emptied_base(state, walk) is not None or with_missed_flag(state, walk) is not None


def occupied(state: State, target: str) -> bool:
    if target in PAWNS:
        return state.places[PAWNS[target]] == OFF
    held = [
        cell
        for seat, cells in state.board.jails.items()
        for cell in cells[: len(state.jails[seat - 1])]
    ]
    return _is_place(state, target) and PLACES[target] in (*state.places, *held)


def grab(state: State, draft: Draft | None, target: str, context: ViewContext) -> Draft | None:
    """A finger comes down: on the move's head, on a pawn, or on a place that offers a move."""
    if not _is_place(state, target):
        return draft
    hinted = hinted_walk(state, context.hint)
    place, pawn = _read_target(state, target)
    movers = state.movers()
    if draft and target == target_of(draft.walk.pawn, draft.walk.place):
        held = draft
    elif pawn in movers:
        held = Draft(begin(state, pawn, movers[pawn]))
    elif (place != OFF or pawn is None) and (
        offered := offers(state, draft, hinted, context.tells).get(place)
    ):
        held = Draft(offered)
    else:
        # Dragging a pawn that cannot move must not move the one that was chosen before.
        return draft if pawn is None else None
    traced = held._replace(traced=held.walk)
    is_unmoved = held.walk == begin(state, held.walk.pawn, held.walk.distance)
    keeps_hint = hinted and offers_hint(state, held, hinted)
    keeps_wins = is_unmoved and stars(state, traced, None, context.tells)
    return traced if keeps_hint or keeps_wins else held


def drag(state: State, draft: Draft | None, target: str, context: ViewContext) -> Draft | None:
    """The finger reaches a place, and takes the move that a tap there would."""
    if draft is None:
        return grab(state, None, target, context)
    if not _is_place(state, target):
        return draft
    place, pawn = _read_target(state, target)
    if place == draft.walk.place or (
        place == OFF and pawn is not None and seat_of(pawn) != state.turn
    ):
        return draft
    own = draft.traced or draft.walk
    # Going back rubs a step out, unless the visit did something: went home, or moved a flag.
    idle = own.place != OFF and not own.marks[-1] and not own.took_here
    if own.path[-2:-1] == (place,) and idle:
        own = _shortened(state, own)
    else:
        own = offers(state, Draft(own), None, context.tells).get(place, own)
    if not draft.traced:
        return Draft(own)
    seeks_wins = context.tells and not wins(state, own)
    starred = stars(state, draft, hinted_walk(state, context.hint), seeks_wins)
    return Draft(starred.get(place, own), traced=own)


def _is_place(state: State, target: str) -> bool:
    return target in PAWNS or PLACES.get(target) in state.board.signs


def _read_target(state: State, target: str) -> tuple[Place, Pawn | None]:
    if target in PLACES:
        return PLACES[target], state.pawn_on(PLACES[target])
    pawn = PAWNS[target]
    if state.places[pawn] == OFF or seat_of(pawn) != state.turn:
        return OFF, pawn
    return OFF, None


def _tap_place(
    state: State, draft: Draft | None, target: str, hinted: Walk | None, seeks_wins: bool
) -> Walk | None:
    place, pawn = _read_target(state, target)
    movers, walk = state.movers(), draft and draft.walk
    if pawn in movers and (walk is None or pawn != walk.pawn):
        return begin(state, pawn, movers[pawn])
    at_anothers_home = place == OFF and pawn is not None and pawn not in movers
    if not at_anothers_home and (offered := offers(state, draft, hinted, seeks_wins).get(place)):
        return offered
    if walk is None or at_anothers_home:
        raise IllegalStepError(refusals.why_not_chosen(state, place, pawn))
    if place == walk.path[0]:
        return begin(state, walk.pawn, walk.distance) if len(walk.path) > 1 else None
    raise IllegalStepError(refusals.why_not_reached(state, walk, place))


def _shortened(state: State, walk: Walk) -> Walk:
    return follow(state, walk.pawn, walk.move._replace(path=walk.path[:-1], marks=walk.marks[:-1]))


def _unmarked(state: State, walk: Walk) -> Walk:
    return follow(state, walk.pawn, walk.move._replace(marks=(*walk.marks[:-1], "")))


def _taken_back(state: State, walk: Walk) -> Draft | None:
    if walk.marks[-1]:
        return Draft(_unmarked(state, walk))
    return Draft(_shortened(state, walk)) if len(walk.path) > 1 else None


def flag_action(state: State, walk: Walk) -> Walk | None:
    """The walk after Pick up or Drop, if either is on offer."""
    if walk.open_mark:
        return mark(state, walk, walk.open_mark)
    if walk.marks[-1]:
        return _unmarked(state, walk)
    missed = with_missed_flag(state, walk)
    return missed and missed[1]


def _flag_used(state: State, walk: Walk) -> Walk:
    if used := flag_action(state, walk):
        return used
    return mark(state, walk, DROP if walk.carrying else PICK_UP)
