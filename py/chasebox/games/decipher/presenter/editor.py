"""Setting up a position of Decipher. A HIDDEN card is still to be dealt."""

from collections.abc import Sequence
from random import Random

from chasebox.core.errors import PositionError
from chasebox.core.game import Position, Seat
from chasebox.core.words import phrase, tr, translated
from chasebox.draw.editor import (
    UNKNOWN,
    Control,
    Editor,
    Group,
    Tool,
    numbers,
    seat_control,
    switch,
    turn_control,
)
from chasebox.draw.scene import Scene, Spot, ViewContext
from chasebox.draw.shapes import at
from chasebox.games.decipher.presenter.art import layout, pieces
from chasebox.games.decipher.presenter.scene import scene
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.deck import ABILITY_NAMES, BLOCK, HIDDEN, SMOKE, Card
from chasebox.games.decipher.rules.position import details
from chasebox.games.decipher.rules.state import (
    CONTEST,
    DEAL,
    DRAW,
    HAND_SIZE,
    MOVE,
    PLACE,
    SUITCASES,
    SUITCASES_EACH,
    State,
    with_seat,
)
from chasebox.games.decipher.rules.variant import PLACED

_SUITCASE = "suitcase"


class DecipherEditor(Editor[State]):
    def begin(self, view: State) -> State:
        """Where a card is due, it goes on to the next decision."""
        carrier, turn, to_place = view.carrier or 1, view.turn, view.to_place
        if view.phase == DRAW:
            turn = turn % view.variant.players + 1
        elif view.phase != MOVE:
            turn = carrier
        if view.phase == DEAL:
            to_place = SUITCASES
        round_ = max(1, view.round + (view.phase == DEAL))
        begun = view._replace(carrier=carrier, turn=turn, to_place=to_place, round=round_)
        begun = _settled(begun._replace(contenders=(), bids=(), waiting=None))
        can_place = view.variant.suitcases == PLACED and begun.fitting_cards()
        if view.phase == CONTEST or (to_place and not can_place):
            free = [number for number in view.deck.numbers if number not in view.suitcases]
            suitcases = tuple(sorted([*view.suitcases, *free][:SUITCASES]))
            begun = _placing(begun._replace(suitcases=suitcases), on=False)
        return begun if begun.deck_size >= 0 else begun._replace(discards=())

    def scene(self, view: State, context: ViewContext) -> Scene:
        return scene(view, None, context)

    def places(self, view: State, context: ViewContext) -> Sequence[Spot]:
        return [
            Spot(field, *layout.centre(view.city, field), layout.CELL / 2, _label(view, field))
            for field in view.city.cells
        ]

    def tools(self, view: State, context: ViewContext) -> Sequence[Tool]:
        tools = [
            Tool(
                str(seat),
                context.name(seat),
                at((0, 6), pieces.pawn(seat, context.tags), scale=2),
                field,
            )
            for seat, field in enumerate(view.pawns, 1)
        ]
        tools.append(Tool(_SUITCASE, tr("Suitcase"), at((0, 0), pieces.suitcase(), scale=2.4)))
        if BLOCK in view.deck.abilities:
            art = at((0, 0), pieces.ROADBLOCK, scale=2.4)
            tools.append(Tool(BLOCK, translated(ABILITY_NAMES[BLOCK]), art))
        return tools

    def put(self, view: State, tool: str, target: str) -> State:
        if tool == BLOCK:
            return view._replace(roadblock=None if view.roadblock == target else target)
        if tool != _SUITCASE:
            return view._replace(pawns=with_seat(view.pawns, int(tool), target))
        if target not in view.city.number_of:
            raise PositionError(phrase("A suitcase needs a numbered field."))
        suitcases = tuple(sorted({*view.suitcases} ^ {view.city.number_of[target]}))
        return _placing(view._replace(suitcases=suitcases), bool(view.to_place))

    def groups(self, view: State, context: ViewContext) -> Sequence[Group]:
        chance = tr("A card that is left at ? is dealt in secret when the game starts.")
        seats = (
            Group(context.name(seat), _of_seat(view, seat), seat, chance if seat == 1 else "")
            for seat in view.seats
        )
        discards = [_discarded(view, card) for card in view.deck.numbers]
        pile = Group(tr("How many of each card are discarded"), discards)
        return [
            Group("", _of_round(view, context)),
            *seats,
            *([] if view.variant.endless else [pile]),
        ]

    def position(self, view: State, rng: Random) -> Position:
        if view.deck_size < 0:
            raise PositionError(phrase("The deck has too few cards for these hands and discards."))
        pile, hands, own = list(view.unseen().elements()), list(view.hands), view.hand(view.turn)
        rng.shuffle(pile)
        fit = next((card for card in pile if card not in view.suitcases), None)
        if view.to_place and fit and set(own) - set(view.suitcases) == {HIDDEN}:
            pile.remove(fit)  # whoever is to place a suitcase holds a card for it
            hands[view.turn - 1] = with_seat(own, own.index(HIDDEN) + 1, fit)
        dealt = tuple(tuple(card or pile.pop() for card in hand) for hand in hands)
        return {"to_act": view.turn} | details(view._replace(hands=dealt))


def _label(view: State, field: Field) -> str:
    if field == view.roadblock:
        return tr("{field}, roadblock", field=field)
    if view.city.number_of.get(field) in view.suitcases:
        return tr("{field}, suitcase", field=field)
    if field in view.city.number_of:
        return tr("{field}, number {number}", field=field, number=view.city.number_of[field])
    return field


def _settled(view: State) -> State:
    """With what follows from the rest: the phase, who places next, and each hand's size."""
    turn = view.placer if view.to_place else view.turn
    sizes = (HAND_SIZE - (s == turn and view.to_place % SUITCASES_EACH) for s in view.seats)
    padding = (HIDDEN,) * HAND_SIZE
    hands = tuple((hand + padding)[:size] for hand, size in zip(view.hands, sizes, strict=True))
    return view._replace(phase=PLACE if view.to_place else MOVE, turn=turn, hands=hands)


def _placing(view: State, on: bool) -> State:
    """After the last suitcase, the carrier moves first."""
    to_place = max(0, SUITCASES - len(view.suitcases)) * on
    turn = view.carrier if view.to_place and not to_place else view.turn
    return _settled(view._replace(to_place=to_place, turn=turn or 1))


def _of_round(view: State, context: ViewContext) -> list[Control]:
    def carried_by(seat: Seat) -> State:
        return _settled(view._replace(carrier=seat))

    def place(on: bool) -> State:
        if on and len(view.suitcases) >= SUITCASES:
            raise PositionError(phrase("All six suitcases are placed. Take one off first."))
        return _placing(view, on)

    controls = [seat_control("carrier", tr("Carrier"), view.carrier or 1, context, carried_by)]
    if not view.to_place:
        controls.append(turn_control(view.turn, context, lambda seat: view._replace(turn=seat)))
    if view.variant.suitcases == PLACED:
        label = tr("Suitcases are still being placed")
        controls.append(switch("placing", label, bool(view.to_place), place))
    if SMOKE in view.deck.abilities:
        label = tr("The carrier is in smoke")
        controls.append(switch("smoke", label, view.smoke, lambda on: view._replace(smoke=on)))
    return controls


def _of_seat(view: State, seat: Seat) -> list[Control]:
    points = Control(
        f"points{seat}",
        tr("Points"),
        numbers(range(view.variant.goal)),
        str(view.points[seat - 1]),
        lambda count: view._replace(points=with_seat(view.points, seat, int(count))),
        "short",
    )
    return [points, *(_card(view, seat, slot) for slot in range(1, len(view.hand(seat)) + 1))]


def _card(view: State, seat: Seat, slot: int) -> Control:
    def change(card: str) -> State:
        hand = with_seat(view.hand(seat), slot, int(card))
        return view._replace(hands=with_seat(view.hands, seat, hand))

    options, held = UNKNOWN | numbers(view.deck.numbers), str(view.hand(seat)[slot - 1])
    label = tr("Card {card}", card=slot)
    return Control(f"card{seat}-{slot}", label, options, held, change, "short")


def _discarded(view: State, card: Card) -> Control:
    def change(count: str) -> State:
        others = (other for other in view.discards if other != card)
        return view._replace(discards=(*others, *[card] * int(count)))

    options, count = numbers(range(view.deck.counts[card - 1] + 1)), view.discards.count(card)
    return Control(f"discards{card}", str(card), options, str(count), change, "short")


EDITOR = DecipherEditor()
