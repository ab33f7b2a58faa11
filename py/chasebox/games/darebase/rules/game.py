"""DareBase behind the interface that every game has."""

from collections.abc import Sequence

from chasebox.core import head_starts
from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.dice import ROLL_CHANCES, ROLL_STEPS, read_roll
from chasebox.core.errors import IllegalStepError
from chasebox.core.game import Events, Game, HeadStarts, Position, Seat, Tags
from chasebox.core.words import phrase
from chasebox.games.darebase.rules import position_tag, turn, variant
from chasebox.games.darebase.rules.endings import any_move, list_moves
from chasebox.games.darebase.rules.notation import PASS, read_walk, written
from chasebox.games.darebase.rules.packing import pack_turn, unpack_turn
from chasebox.games.darebase.rules.position import details, set_up
from chasebox.games.darebase.rules.squares import NAMES
from chasebox.games.darebase.rules.state import State, first_state
from chasebox.games.darebase.rules.teams import SEATS, rival


class DareBase(Game[State]):
    tag_names: tuple[str, ...] = ("Scenario",)

    def start(self, tags: Tags) -> State:
        return first_state(variant.classic_variant(tags))

    def seat_count(self, state: State) -> int:
        return len(SEATS)

    def to_act(self, state: State) -> Seat | None:
        return state.turn if state.rolled else None

    def is_over(self, state: State) -> bool:
        return state.over

    def winners(self, state: State) -> list[Seat]:
        return [] if state.winner is None else [state.winner]

    def chances(self, state: State) -> Sequence[tuple[str, int]]:
        return () if state.rolled or state.over else ROLL_CHANCES

    def moves(self, state: State) -> list[str]:
        return list_moves(state)

    def apply(self, state: State, step: str) -> tuple[State, str, Events]:
        if not state.rolled:
            after, happened = turn.roll(state, read_roll(step))
            return after, step, happened
        if step.startswith("roll"):
            raise IllegalStepError(phrase("The dice are rolled already: a move comes first."))
        if step == PASS:
            if example := any_move(state):
                raise IllegalStepError(
                    phrase("You cannot pass while a move exists, such as {move}.", move=example)
                )
            after, happened = turn.pass_turn(state)
            return after, step, happened
        walk = read_walk(state, step)
        if len(walk.path) == 1:
            raise IllegalStepError(
                phrase("A move takes at least one step from {square}.", square=NAMES[walk.place])
            )
        after, happened = turn.finish(state, walk)
        return after, written(walk.move), happened

    def details(self, state: State) -> Position:
        return details(state)

    def pack(self, state: State, step: str, bits: BitWriter) -> None:
        if state.rolled:
            pack_turn(state, step, bits)
        else:
            bits.write(ROLL_STEPS.index(step), len(ROLL_STEPS))

    def unpack(self, state: State, bits: BitReader) -> str:
        return unpack_turn(state, bits) if state.rolled else ROLL_STEPS[bits.read(len(ROLL_STEPS))]

    def turn_of(self, state: State) -> Seat | None:
        if state.over:
            return None
        rolling = not state.rolled and state.turns_played
        return rival(state.turn) if rolling else state.turn

    def rolls_for(self, state: State) -> Seat | None:
        return None if state.rolled or state.over else state.turn

    def forced(self, state: State) -> str | None:
        return PASS if state.rolled and not any_move(state) else None

    def house_rules(self, state: State) -> dict[str, str]:
        return variant.house_rules(state.variant)


class DareBaseWithHouseRules(DareBase):
    """Version 2 differs only in the tags that it reads."""

    version = 2
    plain_version = 1
    tag_names: tuple[str, ...] = ("Scenario", "Field", "Supply", "Jailbreak", "Position")

    def _read_variant(self, tags: Tags) -> variant.Variant:
        return variant.house_variant(tags)

    def start(self, tags: Tags) -> State:
        chosen = self._read_variant(tags)
        if "Position" in tags:
            return set_up(chosen, position_tag.read(tags["Position"]))
        return first_state(chosen)

    def position_tag(self, tags: Tags, position: Position) -> str:
        return position_tag.write(set_up(self._read_variant(tags), position))


class DareBase3(DareBaseWithHouseRules):
    """Version 3 adds head starts."""

    version = 3
    tag_names = (*DareBaseWithHouseRules.tag_names, *head_starts.tag_names(len(SEATS)))

    def _read_variant(self, tags: Tags) -> variant.Variant:
        return variant.variant_3(tags)

    def head_starts(self, state: State) -> HeadStarts:
        return state.variant.head_starts
