"""The rules, behind the interface that every game has."""

from collections.abc import Sequence
from types import MappingProxyType

from chasebox.core import head_starts
from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.game import Events, Game, HeadStarts, Position, Seat, Tags
from chasebox.games.decipher.rules import notation, packing, play, refusals
from chasebox.games.decipher.rules.city import City
from chasebox.games.decipher.rules.deck import HIDDEN, Deck
from chasebox.games.decipher.rules.events import Drew
from chasebox.games.decipher.rules.moves import distinct_moves
from chasebox.games.decipher.rules.position import details, state_at, undealt
from chasebox.games.decipher.rules.position_tag import read_position, write_position
from chasebox.games.decipher.rules.state import MOVE, OVER, PLACE, State, first_state
from chasebox.games.decipher.rules.variant import (
    CLASSIC,
    DRAWN,
    ENDLESS,
    TAG_NAMES,
    Variant,
    read_variant,
    read_variant_3,
    variant_tags,
)
from chasebox.games.decipher.rules.views import view_of


class Decipher(Game[State]):
    """Version 1, which reads no tags."""

    has_secrets = True

    def __init__(self, city: City = CLASSIC.city, deck: Deck = CLASSIC.deck) -> None:
        if list(city.numbered) != list(deck.numbers):
            raise ValueError("The city must have one numbered field for each number in the deck.")
        self._variant = Variant(city, deck)

    def start(self, tags: Tags) -> State:
        return first_state(self._variant)

    def seat_count(self, state: State) -> int:
        return state.variant.players

    def to_act(self, state: State) -> Seat | None:
        return state.to_act

    def is_over(self, state: State) -> bool:
        return state.phase == OVER

    def winners(self, state: State) -> list[Seat]:
        return [state.turn] if state.phase == OVER else []

    def chances(self, state: State) -> Sequence[tuple[str, int]]:
        if state.phase in (PLACE, MOVE, OVER):
            return ()
        pile = play.ready_to_draw(state).unseen()
        return [(notation.write_draw(card), count) for card, count in pile.items()]

    def moves(self, state: State) -> list[str]:
        if state.phase == PLACE:
            return [notation.write_put(card) for card in state.puts()]
        return [notation.write_move(move) for move in distinct_moves(state)]

    def apply(self, state: State, step: str) -> tuple[State, str, Events]:
        if state.may_decide and notation.is_a(notation.REDEAL_SEAT, step):
            seat = refusals.legal_redeal(state, step)
            after, happened = play.redeal(state, seat)
            return after, notation.write_redeal(seat), happened
        if state.phase == MOVE:
            move = refusals.legal_move(state, step)
            after, happened = play.make_move(state, move)
            return after, notation.write_move(move), happened
        if state.phase == PLACE or (state.may_decide and step == notation.NO_CARD_FITS):
            card = refusals.legal_put(state, step)
            after, happened = play.place_suitcase(state, card)
            return after, notation.write_put(card), happened
        card = refusals.legal_draw(state, step)
        after, happened = play.draw_card(state, card)
        return after, notation.write_draw(card), happened

    def details(self, state: State) -> Position:
        return details(state)

    def pack(self, state: State, step: str, bits: BitWriter) -> None:
        packing.pack(state, step, bits)

    def unpack(self, state: State, bits: BitReader) -> str:
        return packing.unpack(state, bits)

    def turn_of(self, state: State) -> Seat | None:
        return None if state.phase == OVER else state.turn

    def is_chore(self, state: State) -> bool:
        return state.phase == PLACE

    def view(self, state: State, seat: Seat | None) -> State:
        return view_of(state, seat)

    def view_events(self, events: Events, seat: Seat | None) -> Events:
        return tuple(
            event._replace(card=HIDDEN) if isinstance(event, Drew) and event.seat != seat else event
            for event in events
        )

    def house_rules(self, state: State) -> dict[str, str]:
        return variant_tags(state.variant)


class DecipherWithHouseRules(Decipher):
    """Version 2: the same game, with its variant and its first position read from tags."""

    version = 2
    plain_version = 1
    tag_names: tuple[str, ...] = (*TAG_NAMES, "Position")

    def _read_variant(self, tags: Tags) -> Variant:
        return read_variant(tags)

    def start(self, tags: Tags) -> State:
        variant = self._read_variant(tags)
        if "Position" in tags:
            return state_at(variant, read_position(tags["Position"]))
        return first_state(variant)

    def position_tag(self, tags: Tags, position: Position) -> str:
        return write_position(state_at(self._read_variant(tags), position))


class Decipher3(DecipherWithHouseRules):
    """Version 3 adds head starts, and endless draws, so that a record need not know the hands."""

    version = 3
    tag_names = (*DecipherWithHouseRules.tag_names, "Draws", *head_starts.tag_names(4))
    unknown_step = notation.UNKNOWN_CARD
    no_choice_step = notation.NO_CARD_FITS
    sealing_tags = MappingProxyType({"Draws": ENDLESS})
    sealing_defaults = MappingProxyType({"Suitcases": DRAWN})

    def _read_variant(self, tags: Tags) -> Variant:
        return read_variant_3(tags)

    def head_starts(self, state: State) -> HeadStarts:
        return state.variant.head_starts

    def draws_for(self, state: State) -> Seat | None:
        return state.draws_for if state.variant.endless else None

    def unknown_hands(self, state: State) -> list[Seat]:
        return [seat for seat in state.seats if HIDDEN in state.hand(seat)]

    def redeal(self, state: State, seat: Seat) -> str | None:
        return notation.write_redeal(seat) if state.variant.endless and state.may_decide else None

    def undealt(self, position: Position) -> Position:
        return undealt(position)
