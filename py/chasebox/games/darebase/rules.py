"""The rules of DareBase."""

from collections.abc import Sequence

from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.dice import ROLL_CHANCES, ROLL_STEPS, read_roll
from chasebox.core.errors import IllegalStepError
from chasebox.core.game import Events, Game, Position, Seat, Tags
from chasebox.core.tags import choice_tag
from chasebox.games.darebase import turn
from chasebox.games.darebase.field import CROSSES, NAMES, SEATS, bitboard, squares_in
from chasebox.games.darebase.listing import any_move, list_moves
from chasebox.games.darebase.naming import named_pawn
from chasebox.games.darebase.notation import PASS, read_move
from chasebox.games.darebase.packing import pack_turn, unpack_turn
from chasebox.games.darebase.state import DICE_IN_ROW, State, pawn_code
from chasebox.games.darebase.walk import Walk, follow

STEADY_SUPPLY = "steady-supply"
QUICK_PICK_UP = "quick-pick-up"
SCENARIOS = {STEADY_SUPPLY: "Steady Supply", QUICK_PICK_UP: "Quick Pick-Up"}


def read_walk(state: State, step: str) -> Walk:
    """The walk that a written move stands for. Raises a StepError that says why there is none."""
    move = read_move(step)
    return follow(state, named_pawn(state, move), move)


class DareBase(Game[State]):
    tag_names = ("Scenario",)

    def start(self, tags: Tags) -> State:
        scenario = choice_tag(tags, "Scenario", tuple(SCENARIOS), STEADY_SUPPLY)
        return State(quick=scenario == QUICK_PICK_UP, flags=bitboard(CROSSES))

    def seat_count(self, state: State) -> int:
        return len(SEATS)

    def to_act(self, state: State) -> Seat | None:
        return state.turn if len(state.dice) == DICE_IN_ROW else None

    def is_over(self, state: State) -> bool:
        return state.over

    def winners(self, state: State) -> list[Seat]:
        return [] if state.winner is None else [state.winner]

    def chances(self, state: State) -> Sequence[tuple[str, int]]:
        return ROLL_CHANCES if len(state.dice) < DICE_IN_ROW and not state.over else ()

    def moves(self, state: State) -> list[str]:
        return list_moves(state)

    def apply(self, state: State, step: str) -> tuple[State, str, Events]:
        if len(state.dice) < DICE_IN_ROW:
            after, happened = turn.roll(state, read_roll(step))
            return after, step, happened
        if step.startswith("roll"):
            raise IllegalStepError("The dice are rolled already: a move comes first.")
        if step == PASS:
            if example := any_move(state):
                raise IllegalStepError(f"You cannot pass while a move exists, such as {example}.")
            after, happened = turn.pass_turn(state)
            return after, step, happened
        walk = read_walk(state, step)
        if len(walk.path) == 1:
            raise IllegalStepError(f"A move takes at least one step from {NAMES[walk.place]}.")
        after, happened = turn.finish(state, walk)
        return after, str(walk.move), happened

    def details(self, state: State) -> Position:
        return {
            "dice": list(state.dice),
            "pawns": {pawn_code(pawn): NAMES[place] for pawn, place in enumerate(state.places)},
            "power": [pawn_code(pawn) for pawn in state.power],
            "jails": [[pawn_code(pawn) for pawn in jail] for jail in state.jails],
            "bearers": [pawn_code(pawn) for pawn in sorted(state.bearers)],
            "flags": [NAMES[square] for square in squares_in(state.flags)],
            "supply": state.supply,
        }

    def pack(self, state: State, step: str, bits: BitWriter) -> None:
        if len(state.dice) < DICE_IN_ROW:
            bits.write(ROLL_STEPS.index(step), len(ROLL_STEPS))
        else:
            pack_turn(state, step, bits)

    def unpack(self, state: State, bits: BitReader) -> str:
        if len(state.dice) < DICE_IN_ROW:
            return ROLL_STEPS[bits.read(len(ROLL_STEPS))]
        return unpack_turn(state, bits)


VERSIONS = (DareBase(),)
