"""Steps as bits, for links and saves. docs/decipher.md has the layout, which never changes."""

from chasebox.core.bits import BitReader, BitWriter
from chasebox.games.decipher.rules import notation
from chasebox.games.decipher.rules.city import Walk
from chasebox.games.decipher.rules.deck import ABILITIES, TAXI
from chasebox.games.decipher.rules.moves import Move
from chasebox.games.decipher.rules.state import MOVE, PLACE, State


def pack(state: State, step: str, bits: BitWriter) -> None:
    highest = state.deck.highest
    if extra := _extra_steps(state):
        bits.write(step in extra, 2)
        if step in extra:
            bits.write(extra.index(step), len(extra))
            return
    if state.phase != MOVE:
        bits.write(notation.read_card(step) - 1, highest)
        return
    card, walk, ability = notation.read_move(state, step)
    bits.write(highest + ABILITIES.index(ability) if ability else card - 1, _play_count(state))
    if ability == TAXI:
        bits.write(state.city.number_of[walk[1]] - 1, highest)
        return
    for length in range(1, len(walk)):
        onward = state.city.onward(walk[:length], state.roadblock)
        bits.write(onward.index(walk[length]), len(onward))


def unpack(state: State, bits: BitReader) -> str:
    highest = state.deck.highest
    if (extra := _extra_steps(state)) and bits.read(2):
        return extra[bits.read(len(extra))]
    if state.phase != MOVE:
        write = notation.write_put if state.phase == PLACE else notation.write_draw
        return write(bits.read(highest) + 1)
    code = bits.read(_play_count(state))
    ability = ABILITIES[code - highest] if code >= highest else None
    card = notation.card_for(state, ability) if ability else code + 1
    walk: Walk = (state.pawn(state.turn),)
    if ability == TAXI:
        walk += (state.city.numbered[bits.read(highest) + 1],)
    else:
        while len(walk) <= card and (onward := state.city.onward(walk, state.roadblock)):
            walk += (onward[bits.read(len(onward))],)
    return notation.write_move(Move(card, walk, ability))


def _extra_steps(state: State) -> list[str]:
    """Those that endless draws add in this phase, legal or not."""
    if not state.variant.endless:
        return []
    if not state.may_decide:
        return [notation.UNKNOWN_CARD] if state.draws_for else []
    redeals = [notation.write_redeal(seat) for seat in state.seats]
    return [*redeals, notation.NO_CARD_FITS] if state.to_place else redeals


def _play_count(state: State) -> int:
    return state.deck.highest + (len(ABILITIES) if state.turn == state.carrier else 0)
