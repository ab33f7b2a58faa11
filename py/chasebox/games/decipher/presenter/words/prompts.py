"""The prompt, and the words for what a move would do."""

from chasebox.core.words import phrase, sentences, tr, tr_plural, translated
from chasebox.draw.scene import ViewContext
from chasebox.games.decipher.presenter.drafts import Draft, is_complete
from chasebox.games.decipher.rules import events
from chasebox.games.decipher.rules.deck import BLOCK, HIDDEN, SMOKE, TAXI
from chasebox.games.decipher.rules.moves import Move, wins
from chasebox.games.decipher.rules.state import (
    CONTEST,
    DEAL,
    DRAW,
    OVER,
    PLACE,
    REDEAL,
    REFILL,
    SUITCASES,
    SUITCASES_EACH,
    TURN_UP,
    State,
)
from chasebox.games.decipher.rules.variant import DRAWN

_ASKS = {
    TAXI: phrase("Taxi: tap a marked numbered field to ride there."),
    SMOKE: phrase("Smoke keeps you safe until your next move. Tap a marked field."),
    BLOCK: phrase("The roadblock drops just behind you. Tap a marked field."),
}


def prompt(view: State, draft: Draft | None, context: ViewContext) -> str:
    name = context.name(view.turn)
    if view.phase == OVER:
        points = view.points[view.turn - 1]
        return tr_plural(
            "{name} wins with {count} point!", "{name} wins with {count} points!", points, name=name
        )
    if view.phase == CONTEST:
        return tr("Everyone draws a card. The highest carries the decipher first.")
    if view.phase in (DEAL, DRAW) and (news := _just_moved(context)):
        return news
    if view.phase == DEAL:
        if view.round:
            return tr("{name} has the decipher now. A new round begins.", name=name)
        return tr("{name} has the decipher. Five cards each.", name=_carrier(view, context))
    if view.phase == DRAW:
        return tr("{name} draws a card.", name=name)
    if view.phase == REDEAL:
        return tr("{name} gets new cards.", name=name)
    if view.phase == REFILL:
        return tr("{name} draws back up to five cards.", name=name)
    if view.phase == TURN_UP:
        if view.variant.suitcases == DRAWN:
            return tr("The deck decides where the suitcases go.")
        return tr("No card in {name}'s hand fits a free field, so the deck decides.", name=name)
    if view.phase == PLACE:
        return _placing_prompt(view, context)
    return _move_prompt(view, draft, context) if draft else _turn_prompt(view, context)


def effects(view: State, move: Move, context: ViewContext) -> list[str]:
    """Labels for what is worth knowing about a move."""
    said, taken = [], len(view.taken_by(move.walk))
    if context.tells and taken:
        said.append(tr_plural("takes {count} suitcase", "takes {count} suitcases", taken))
    if context.tells and wins(view, move):
        said.append(tr("wins"))
    if context.tells and view.catches(move.walk):
        said.append(tr("catches {name}", name=_carrier(view, context)))
    if move.ability == BLOCK:
        said.append(tr("blocks {field}", field=move.walk[-2]))
    elif _is_cut_short(move):
        said.append(tr("stops at the roadblock"))
    return said


def _carrier(view: State, context: ViewContext) -> str:
    return context.name(view.carrier or view.turn)


def _is_cut_short(move: Move) -> bool:
    return move.ability != TAXI and len(move.walk) <= move.card


def _just_moved(context: ViewContext) -> str:
    """What the pawn that is still on its way is doing; empty after any other step."""
    match context.latest.events if context.latest else ():
        case [*_, events.Caught(seat, victim, _)]:
            names = {"name": context.name(seat), "victim": context.name(victim)}
            return tr("{name} catches {victim} and takes the decipher!", **names)
        case [events.Moved() as moved, events.Took(_, numbers, _), *_]:
            return _taking(context.name(moved.seat), moved, len(numbers))
        case [events.Moved(seat, _, walk, ability), *_]:
            name = context.name(seat)
            if ability == TAXI:
                return tr("{name} rides in a taxi.", name=name)
            if ability == SMOKE:
                return tr("{name} hides in smoke.", name=name)
            if ability == BLOCK:
                return tr("{name} drops the roadblock.", name=name)
            return tr("{name} walks {steps}.", name=name, steps=len(walk) - 1)
    return ""


def _taking(name: str, moved: events.Moved, count: int) -> str:
    if moved.ability == SMOKE:
        return tr_plural(
            "{name} hides in smoke and takes {count} suitcase.",
            "{name} hides in smoke and takes {count} suitcases.",
            count,
            name=name,
        )
    if moved.ability == BLOCK:
        return tr_plural(
            "{name} drops the roadblock and takes {count} suitcase.",
            "{name} drops the roadblock and takes {count} suitcases.",
            count,
            name=name,
        )
    return tr_plural(
        "{name} walks {steps} and takes {count} suitcase.",
        "{name} walks {steps} and takes {count} suitcases.",
        count,
        name=name,
        steps=len(moved.walk) - 1,
    )


def _placing_prompt(view: State, context: ViewContext) -> str:
    # A lone chaser places all six in a row.
    total = SUITCASES if view.variant.players == 2 else SUITCASES_EACH
    number = (SUITCASES - view.to_place) % total + 1
    facts = {"name": context.name(view.turn), "number": number, "total": total}
    if not context.acting:
        return tr("{name} is placing suitcase {number} of {total}.", **facts)
    if HIDDEN in view.hand(view.turn):
        return tr("{name}, place suitcase {number} of {total}. Tap a marked field.", **facts)
    return tr(
        "{name}, place suitcase {number} of {total}. Tap a card: its number is the field.", **facts
    )


def _turn_prompt(view: State, context: ViewContext) -> str:
    names = {"name": context.name(view.turn), "carrier": _carrier(view, context)}
    if context.acting and HIDDEN in view.hand(view.turn):
        return tr(
            "{name}, a face-down card may be any. Tap it until it shows your number.", **names
        )
    if view.turn == view.carrier:
        if not context.acting:
            return tr("{name} is on the run with the decipher.", **names)
        if view.suitcases:
            return tr("{name}, you have the decipher: collect suitcases! Tap a card.", **names)
        return tr("{name}, you have the decipher: keep away! Tap a card.", **names)
    if not context.acting:
        return tr("{name} is chasing {carrier}.", **names)
    if view.smoke:
        return tr("{name}, smoke hides {carrier} this turn. Tap a card to get closer.", **names)
    return tr("{name}, catch {carrier}! Tap a card to see where it goes.", **names)


def _move_prompt(view: State, draft: Draft, context: ViewContext) -> str:
    move = draft.move
    if is_complete(view, move):
        return sentences(_outcome(view, move, context), _side_effect(move), tr("Confirm?"))
    if draft.steering:
        return tr_plural(
            "{count} step left. Tap an arrow to steer.",
            "{count} steps left. Tap an arrow to steer.",
            move.card + 1 - len(move.walk),
        )
    if move.ability:
        return translated(_ASKS[move.ability])
    if "danger" in context.options and view.turn != view.carrier:
        return tr("Tap a marked field. No danger is shown: only the carrier can be caught.")
    return tr("Tap a marked field to walk {card}, or Steer to choose each turning.", card=move.card)


def _outcome(view: State, move: Move, context: ViewContext) -> str:
    end, taken = move.walk[-1], len(view.taken_by(move.walk))
    if move.ability == TAXI:
        return tr("The taxi takes you to field {number}.", number=view.city.number_of[end])
    if not context.tells:
        return tr("This walk ends on {end}.", end=end)
    if view.catches(move.walk):
        return tr("This walk to {end} catches {name}.", end=end, name=_carrier(view, context))
    if wins(view, move):
        return tr("This walk to {end} wins the game.", end=end)
    if taken:
        return tr_plural(
            "This walk to {end} takes {count} suitcase.",
            "This walk to {end} takes {count} suitcases.",
            taken,
            end=end,
        )
    return tr("This walk ends on {end}.", end=end)


def _side_effect(move: Move) -> str:
    if move.ability == SMOKE:
        return tr("Smoke hides you.")
    if move.ability == BLOCK:
        return tr("It blocks {field}.", field=move.walk[-2])
    return tr("It stops at the roadblock.") if _is_cut_short(move) else ""
