"""Exact chances of a tag or a pass, all counted from the dice rule itself."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from chasebox.core.dice import FACES
from chasebox.games.darebase.rules import turn
from chasebox.games.darebase.rules.dice import BEST_DISTANCES, best_distances
from chasebox.games.darebase.rules.endings import any_move
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.squares import JAIL, OFF, Squares, bitboard
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import TEAMS, Pawn, number_of, rival, seat_of

Need: TypeAlias = tuple[Pawn, int]  # a pawn, and the steps that it needs


class Odds(NamedTuple):
    hits: int
    rolls: int

    @property
    def chance(self) -> float:
        return self.hits / self.rolls


def known_die(state: State) -> int | None:
    """The die that carries over to the opponent of the seat whose turn it is."""
    return state.dice[-1] if state.rolled else None


def _rolls(known: int | None) -> list[tuple[int, ...]]:
    return list(BEST_DISTANCES) if known is None else [(known, face) for face in FACES]


def odds_of_rival_pass(state: State) -> Odds:
    """On its next turn, were every pawn to stay where it is."""
    rolls = _rolls(known_die(state))
    stuck = [r for r in rolls if not any_move(state._replace(turn=rival(state.turn), dice=r))]
    return Odds(len(stuck), len(rolls))


def odds_of_tag(state: State, victim: Pawn, known: int | None) -> Odds:
    """That the other team's next roll lets it tag `victim`."""
    return odds_of_any(state, hunters_of(state, victim, known), known)


def hunters_of(state: State, victim: Pawn, known: int | None) -> list[Need]:
    """The rivals that some roll lets tag `victim`."""
    if state.places[victim] >= OFF or state.over:
        return []
    occupied = bitboard(state.places[pawn] for pawn in state.power)
    return [
        (hunter, steps)
        for hunter in TEAMS[rival(seat_of(victim))]
        if (steps := _steps_to_tag(state, hunter, victim, occupied))
        and steps <= farthest(state, hunter, known)
    ]


def odds_of_any(state: State, needs: Sequence[Need], known: int | None) -> Odds:
    """That the next roll lets one of these pawns go as far as it needs."""
    hits = {
        roll
        for pawn, steps in needs
        for roll, most in enumerate(_steps_by_roll(state, pawn, known))
        if most >= steps
    }
    return Odds(len(hits), len(_rolls(known)))


def farthest(state: State, pawn: Pawn, known: int | None) -> int:
    """The most steps that the next roll can give it."""
    return max(_steps_by_roll(state, pawn, known))


def _steps_by_roll(state: State, pawn: Pawn, known: int | None) -> list[int]:
    distances = best_distances(state.variant.steps_for_one(seat_of(pawn)))
    return [distances[roll].get(number_of(pawn), 0) for roll in _rolls(known)]


def danger_now(state: State, pawn: Pawn) -> float:
    """The chance that one of the mover's pawns can be tagged next turn, if nothing moves."""
    return odds_of_tag(state, pawn, known_die(state)).chance


def danger_after(state: State, walk: Walk) -> float:
    """The chance that the pawn can be tagged next turn, if its move ends like this."""
    return odds_of_tag(turn.finish(state, walk)[0], walk.pawn, known_die(state)).chance


def _steps_to_tag(state: State, hunter: Pawn, victim: Pawn, occupied: Squares) -> int:
    """The fewest steps, or 0 if no die gives enough.

    A hunter never needs a flag, and drops any at once. Only one that carries a flag and stands
    on another is `loaded` for a while: until it steps on a square with none.
    """
    start, goal = state.places[hunter], state.places[victim]
    seat, board, most = seat_of(hunter), state.board, max(FACES)
    stronger = start < OFF and state.outranks(hunter, victim)
    if start == JAIL or (not stronger and board.distances(seat, OFF)[goal] > most):
        return 0
    beside, back_rank = board.beside, board.back_ranks[seat]
    here = 0 if start == OFF else 1 << start
    passable = ~occupied | here
    loaded = here & state.flags if hunter in state.bearers else 0
    free, entered, at_home = here ^ loaded, 0, start == OFF
    needs_free_hands = victim in state.bearers and state.flags >> goal & 1
    for steps in range(1, most + 1):
        entered = beside(entered) | (back_rank if at_home else 0)
        at_home = bool(free & back_rank)
        free, loaded = beside(free), loaded and beside(loaded)
        hunting = free if needs_free_hands else free | loaded
        if (entered | (hunting if stronger else 0)) >> goal & 1:
            return steps
        free = (free | loaded & ~state.flags) & passable
        loaded &= state.flags & passable
        entered &= passable
    return 0
