"""What a legal step does. Nothing here checks it, so a search can call these directly."""

from chasebox.core.game import Events, Seat
from chasebox.games.decipher.rules import events
from chasebox.games.decipher.rules.deck import BLOCK, HIDDEN, SMOKE, Card
from chasebox.games.decipher.rules.moves import Move
from chasebox.games.decipher.rules.state import (
    CONTEST,
    DEAL,
    DRAW,
    HAND_SIZE,
    MOVE,
    NO_FIT,
    OVER,
    PLACE,
    REDEAL,
    REFILL,
    SUITCASES,
    SUITCASES_EACH,
    TURN_UP,
    State,
    with_seat,
)
from chasebox.games.decipher.rules.variant import PLACED


def ready_to_draw(state: State) -> State:
    """`state`, with the discards turned into the deck if it is empty."""
    return state if state.deck_size else state._replace(discards=())


def draw_card(state: State, card: Card) -> tuple[State, Events]:
    if not state.deck_size:
        after, happened = draw_card(ready_to_draw(state), card)
        return after, (events.Reshuffled(len(state.discards)), *happened)
    if state.phase == CONTEST:
        return _bid(state, card)
    seat = state.turn
    if state.phase == TURN_UP:
        state = _on_discards(state, card)
        turned = events.TurnedUp(seat, card, fits=card not in state.suitcases)
        after, happened = _put_suitcase(state, card) if turned.fits else (state, ())
        return after, (turned, *happened)
    hand = tuple(sorted((*state.hand(seat), card)))
    after, happened = _go_on(state._replace(hands=with_seat(state.hands, seat, hand)))
    return after, (events.Drew(seat, card), *happened)


def place_suitcase(state: State, card: Card) -> tuple[State, Events]:
    if card == NO_FIT:
        return state._replace(phase=TURN_UP), ()
    return _put_suitcase(_discard(state, card), card)


def redeal(state: State, seat: Seat) -> tuple[State, Events]:
    after = state._replace(
        hands=with_seat(state.hands, seat, ()),
        phase=REDEAL,
        turn=seat,
        waiting=state.turn,
        full_hand=len(state.hand(seat)),
    )
    return after, (events.Redealt(seat),)


def make_move(state: State, move: Move) -> tuple[State, Events]:
    seat, walk = state.turn, move.walk
    after = _discard(state, move.card)._replace(
        pawns=with_seat(state.pawns, seat, walk[-1]), phase=DRAW
    )
    happened: Events = (events.Moved(seat, move.card, walk, move.ability),)
    if state.catches(walk):
        assert state.carrier is not None
        caught = events.Caught(seat, state.carrier, state.pawn(state.carrier))
        pawns = with_seat(after.pawns, state.carrier, state.city.hospital)
        after = after._replace(pawns=pawns, carrier=seat, suitcases=(), roadblock=None, phase=DEAL)
        return after, (*happened, caught)
    if seat == state.carrier:
        roadblock = walk[-2] if move.ability == BLOCK else state.roadblock
        after = after._replace(smoke=move.ability == SMOKE, roadblock=roadblock)
    if taken := state.taken_by(walk):
        points = state.points[seat - 1] + len(taken)
        after = after._replace(
            points=with_seat(state.points, seat, points),
            suitcases=tuple(number for number in state.suitcases if number not in taken),
        )
        happened += (events.Took(seat, taken, points),)
        if points >= state.variant.goal:
            return after._replace(phase=OVER), (*happened, events.Won(seat))
    return after, happened


def next_suitcase(state: State) -> tuple[State, Events]:
    """Ask for a card from the hand, or else from the deck, or else do without the suitcase."""
    state = state._replace(turn=state.placer)
    if state.variant.suitcases == PLACED and state.fitting_cards():
        return state._replace(phase=PLACE), ()
    if any(card not in state.suitcases for card in (*state.discards, *state.unseen())):
        return state._replace(phase=TURN_UP), ()
    return _after_suitcase(state, events.LeftOut(state.turn))


def _on_discards(state: State, card: Card) -> State:
    return state if state.variant.endless else state._replace(discards=(*state.discards, card))


def _discard(state: State, card: Card) -> State:
    hand = list(state.hand(state.turn))
    hand.remove(card if card in hand else HIDDEN)
    hands = with_seat(state.hands, state.turn, tuple(hand))
    return _on_discards(state._replace(hands=hands), card)


def _bid(state: State, card: Card) -> tuple[State, Events]:
    bid = events.Bid(state.turn, card)
    bids = (*state.bids, card + state.variant.bid_bonus(state.turn))
    state = _on_discards(state._replace(bids=bids), card)
    if len(bids) < len(state.contenders):
        return state._replace(turn=state.contenders[len(bids)]), (bid,)
    best = tuple(s for s, drawn in zip(state.contenders, bids, strict=True) if drawn == max(bids))
    state = state._replace(turn=best[0], contenders=best, bids=())
    if len(best) > 1:
        return state, (bid, events.Tied(best))
    after = state._replace(phase=DEAL, carrier=best[0], contenders=())
    return after, (bid, events.BecameCarrier(best[0]))


def _put_suitcase(state: State, number: int) -> tuple[State, Events]:
    placed = events.Placed(state.turn, number)
    state = state._replace(suitcases=tuple(sorted((*state.suitcases, number))))
    return _after_suitcase(state, placed)


def _after_suitcase(state: State, event: object) -> tuple[State, Events]:
    state = state._replace(to_place=state.to_place - 1)
    if state.to_place % SUITCASES_EACH:
        after, happened = next_suitcase(state)
    else:
        after, happened = _go_on(state._replace(phase=REFILL))
    return after, (event, *happened)


def _go_on(state: State) -> tuple[State, Events]:
    """Pass the turn on, once its seat holds a full hand."""
    if len(state.hand(state.turn)) < state.full_hand:
        return state, ()
    if state.waiting:
        state = state._replace(phase=MOVE, turn=state.waiting, waiting=None, full_hand=HAND_SIZE)
        return next_suitcase(state) if state.to_place else (state, ())
    assert state.carrier is not None
    following = state.turn % state.variant.players + 1
    if state.phase == DRAW:
        return state._replace(phase=MOVE, turn=following), ()
    if state.phase == DEAL:
        if len(state.hand(following)) < HAND_SIZE:
            return state._replace(turn=following), ()
        began = events.RoundBegan(state.round + 1, state.carrier)
        after, happened = next_suitcase(state._replace(round=began.number, to_place=SUITCASES))
        return after, (began, *happened)
    if state.to_place:
        return next_suitcase(state)
    return state._replace(phase=MOVE, turn=state.carrier), (events.ChaseBegan(state.carrier),)
