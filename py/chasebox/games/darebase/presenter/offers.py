"""The one move that each place offers. Its signs, its danger figure and a tap all read this."""

from chasebox.games.darebase.presenter.draft import Draft
from chasebox.games.darebase.presenter.routes import routes, wins
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.notation import PASS, read_walk
from chasebox.games.darebase.rules.squares import NAMES, OFF, Place
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import Pawn, pawn_code
from chasebox.games.darebase.rules.walking import begin


def target_of(pawn: Pawn, place: Place) -> str:
    """A square is tapped by its name, and a pawn's place at home by its code, such as B3."""
    return pawn_code(pawn) if place == OFF else NAMES[place]


def hinted_walk(state: State, hint: str | None) -> Walk | None:
    """With the better die, as a move made by taps has."""
    if not hint or hint == PASS:
        return None
    walk = read_walk(state, hint)
    return walk._replace(distance=state.movers()[walk.pawn])


def offers(
    state: State, draft: Draft | None, hinted: Walk | None = None, seeks_wins: bool = True
) -> dict[Place, Walk]:
    """By place, the move that ends there. The move so far keeps its own place."""
    found = _ways_on(state, draft.traced or draft.walk, seeks_wins) if draft else {}
    found |= stars(state, draft, hinted, seeks_wins)
    if draft and len(draft.walk.path) > 1:
        found[draft.walk.place] = draft.walk
    return found


def stars(
    state: State, draft: Draft | None, hinted: Walk | None, seeks_wins: bool
) -> dict[Place, Walk]:
    """What is offered whichever way leads there: the hint, and the wins that a drag set out for."""
    found = {}
    if draft and draft.traced and seeks_wins:
        fresh = routes(state, begin(state, draft.walk.pawn, draft.walk.distance))
        found = {place: way for place, way in fresh.items() if wins(state, way)}
    if hinted and offers_hint(state, draft, hinted):
        found[hinted.place] = hinted
    return found


def offers_hint(state: State, draft: Draft | None, hinted: Walk) -> bool:
    """A hint never takes the place of what the player has built, or of their next single step."""
    if draft is None:
        # A tap on a pawn that is not yet chosen chooses it, even if its hinted move ends there.
        return hinted.place != hinted.path[0]
    walk = draft.walk
    if walk.pawn != hinted.pawn:
        return False
    if draft.traced or walk == begin(state, walk.pawn, walk.distance):
        return True
    built = len(walk.path)
    follows_it = (hinted.path[:built], hinted.marks[:built]) == (walk.path, walk.marks)
    return follows_it and hinted.place not in state.board.next_places[state.turn][walk.place]


def _ways_on(state: State, walk: Walk, seeks_wins: bool) -> dict[Place, Walk]:
    """A way goes on from the walk's end if it can, or else starts afresh."""
    fresh = routes(state, begin(state, walk.pawn, walk.distance), seeks_wins)
    if len(walk.path) == 1 and not walk.marks[0]:
        return fresh
    return fresh | routes(state, walk, seeks_wins)
