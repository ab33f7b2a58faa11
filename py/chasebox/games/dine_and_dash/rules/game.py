"""Dine and Dash behind the `Game` interface. The versions differ only in the tags they read."""

from collections.abc import Sequence

from chasebox.core import head_starts
from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.dice import ROLL_CHANCES, ROLL_STEPS, read_roll
from chasebox.core.errors import IllegalStepError, PositionError
from chasebox.core.game import Events, Game, HeadStarts, Position, Seat, Tags
from chasebox.core.words import phrase
from chasebox.games.dine_and_dash.rules import variant
from chasebox.games.dine_and_dash.rules.moves import legal_moves, play_move, play_roll
from chasebox.games.dine_and_dash.rules.notation import read_move, write_move
from chasebox.games.dine_and_dash.rules.packing import pack_move, unpack_move
from chasebox.games.dine_and_dash.rules.position import position_of, state_of
from chasebox.games.dine_and_dash.rules.position_tag import read_position, write_position
from chasebox.games.dine_and_dash.rules.refusals import check_move
from chasebox.games.dine_and_dash.rules.state import State, first_state


class DineAndDash(Game[State]):
    tag_names: tuple[str, ...] = ("Players",)
    drawing_tag_names = ("Creature#", "Gulp#")

    def start(self, tags: Tags) -> State:
        return first_state(variant.read_classic(tags))

    def seat_count(self, state: State) -> int:
        return state.variant.players

    def to_act(self, state: State) -> Seat | None:
        return None if state.roll is None else state.turn

    def is_over(self, state: State) -> bool:
        return state.over

    def winners(self, state: State) -> list[Seat]:
        return list(state.finishers[:1])

    def chances(self, state: State) -> Sequence[tuple[str, int]]:
        return ROLL_CHANCES if state.roll is None and not state.over else ()

    def moves(self, state: State) -> list[str]:
        return [write_move(move) for move in legal_moves(state)]

    def apply(self, state: State, step: str) -> tuple[State, str, Events]:
        if state.roll is None:
            after, happened = play_roll(state, read_roll(step))
            return after, step, happened
        if step.startswith("roll"):
            raise IllegalStepError(
                phrase("The {roll} that was rolled must be moved first.", roll=state.roll)
            )
        move = read_move(step)
        check_move(state, move)
        after, happened = play_move(state, move)
        return after, write_move(move), happened

    def details(self, state: State) -> Position:
        return position_of(state)

    def pack(self, state: State, step: str, bits: BitWriter) -> None:
        if state.roll is None:
            bits.write(ROLL_STEPS.index(step), len(ROLL_STEPS))
        else:
            pack_move(state, read_move(step), bits)

    def unpack(self, state: State, bits: BitReader) -> str:
        if state.roll is None:
            return ROLL_STEPS[bits.read(len(ROLL_STEPS))]
        return write_move(unpack_move(state, bits))

    def turn_of(self, state: State) -> Seat | None:
        return None if state.over else state.turn

    def waits_for_roll(self, state: State) -> bool:
        return state.roll is None and not state.over

    def forced(self, state: State) -> str | None:
        moves = legal_moves(state)
        return write_move(moves[0]) if len(moves) == 1 else None

    def house_rules(self, state: State) -> dict[str, str]:
        return variant.house_rules(state.variant)


class DineAndDashWithHouseRules(DineAndDash):
    version = 2
    plain_version = 1
    tag_names: tuple[str, ...] = (*variant.ALLOWED, "Position")

    def _read_variant(self, tags: Tags) -> variant.Variant:
        return variant.read_variant(tags)

    def start(self, tags: Tags) -> State:
        chosen = self._read_variant(tags)
        if "Position" in tags:
            return read_position(chosen, tags["Position"])
        return first_state(chosen)

    def position_tag(self, tags: Tags, position: Position) -> str:
        if not isinstance(position, dict):
            raise PositionError(phrase("A position is a dict, such as position() gives."))
        return write_position(state_of(self._read_variant(tags), position))


class DineAndDash3(DineAndDashWithHouseRules):
    """Version 3 adds head starts."""

    version = 3
    tag_names = (*DineAndDashWithHouseRules.tag_names, *head_starts.tag_names(6))

    def _read_variant(self, tags: Tags) -> variant.Variant:
        return variant.read_variant_3(tags)

    def head_starts(self, state: State) -> HeadStarts:
        return state.variant.head_starts
