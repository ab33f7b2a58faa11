"""What happened, in words. English needs a sentence of its own for "an 8"."""

from chasebox.core.words import listed, sentences, tr, tr_plural
from chasebox.draw.scene import Line, SeenStep, ViewContext
from chasebox.games.decipher.presenter.words.position import score
from chasebox.games.decipher.rules import events
from chasebox.games.decipher.rules.deck import BLOCK, HIDDEN, SMOKE, TAXI, Card
from chasebox.games.decipher.rules.variant import DRAWN


def narrate(seen: SeenStep, context: ViewContext) -> list[Line]:
    return [line for event in seen.events if (line := _line(event, seen, context))]


def _line(event: object, seen: SeenStep, context: ViewContext) -> Line | None:
    name = context.name
    deck_places = seen.after.variant.suitcases == DRAWN
    match event:
        case events.Reshuffled(size):
            return Line(
                tr_plural(
                    "The {count} discard is shuffled into a new deck.",
                    "The {count} discards are shuffled into a new deck.",
                    size,
                )
            )
        case events.Bid(seat, card):
            bonus = seen.after.variant.bid_bonus(seat)
            worth = tr("With the head start, that is {number}.", number=card + bonus)
            return Line(sentences(_draws(name(seat), card), worth if bonus else ""), seat)
        case events.Redealt(seat):
            return Line(tr("{name} gets new cards.", name=name(seat)), seat)
        case events.Drew(seat, card) if card != HIDDEN and "all-hands" in context.options:
            return Line(_draws(name(seat), card), seat)
        case events.Tied(seats):
            return Line(tr("{names} tie, and draw again.", names=listed([*map(name, seats)])))
        case events.BecameCarrier(seat):
            text = tr("{name} has the highest card, and takes the decipher.", name=name(seat))
            return Line(text, seat)
        case events.RoundBegan(number, carrier):
            return Line(
                _round(number, name(carrier), deck_places or seen.after.variant.players == 2)
            )
        case events.TurnedUp(seat, card, fits):
            return Line(_turns_up(name(seat), card, fits, deck_places), seat)
        case events.Placed(seat, number):
            text = tr("{name} puts a suitcase on field {number}.", name=name(seat), number=number)
            return Line(text, seat, seen.step)
        case events.LeftOut(seat):
            return Line(tr("No card in the deck or the discards fits: a suitcase stays out."), seat)
        case events.ChaseBegan(carrier):
            return Line(tr("The chase is on. {name} moves first.", name=name(carrier)))
        case events.Moved():
            return Line(_move(name(event.seat), event), event.seat, seen.step)
        case events.Took(seat, numbers, _):
            text = tr_plural(
                "{name} takes suitcase {numbers}: {score}.",
                "{name} takes suitcases {numbers}: {score}.",
                len(numbers),
                name=name(seat),
                numbers=listed([*map(str, numbers)]),
                score=score(seen.after, seat),
            )
            return Line(text, seat)
        case events.Caught(seat, victim, field):
            facts = {"name": name(seat), "victim": name(victim), "field": field}
            caught = tr("{name} catches {victim} on {field} and takes the decipher.", **facts)
            return Line(sentences(caught, tr("{victim} goes to the hospital.", **facts)), seat)
        case events.Won(seat):
            return Line(tr("{name} wins!", name=name(seat)), seat)
    return None


def _draws(name: str, card: Card) -> str:
    if card == 8:
        return tr("{name} draws an 8.", name=name)
    return tr("{name} draws a {card}.", name=name, card=card)


def _round(number: int, name: str, briefly: bool) -> str:
    if briefly:
        return tr("Round {number}: {name} carries.", number=number, name=name)
    return tr(
        "Round {number}: {name} carries, the others place suitcases.", number=number, name=name
    )


def _turns_up(name: str, card: Card, fits: bool, deck_places: bool) -> str:
    if deck_places:
        return sentences(_draws(name, card), "" if fits else tr("That field is taken."))
    if fits and card == 8:
        return tr("{name} has no card that fits, and turns up an 8.", name=name)
    if fits:
        return tr("{name} has no card that fits, and turns up a {card}.", name=name, card=card)
    if card == 8:
        return tr(
            "{name} has no card that fits, and turns up an 8, but that field is taken.", name=name
        )
    return tr(
        "{name} has no card that fits, and turns up a {card}, but that field is taken.",
        name=name,
        card=card,
    )


def _move(name: str, moved: events.Moved) -> str:
    facts = {"name": name, "card": moved.card, "end": moved.walk[-1], "left": moved.walk[-2]}
    if moved.ability == TAXI:
        return tr("{name} takes a taxi to {end}.", **facts)
    if len(moved.walk) <= moved.card:
        return _cut_short(moved, facts)
    if moved.ability == SMOKE:
        return tr("{name} walks {card} to {end} and hides in smoke.", **facts)
    if moved.ability == BLOCK:
        return tr("{name} walks {card} to {end} and puts the roadblock on {left}.", **facts)
    return tr("{name} walks {card} to {end}.", **facts)


def _cut_short(moved: events.Moved, facts: dict[str, object]) -> str:
    if moved.card == 8:
        walk = tr("{name} plays an 8, but the roadblock stops the walk at {end}.", **facts)
    else:
        walk = tr("{name} plays a {card}, but the roadblock stops the walk at {end}.", **facts)
    if moved.ability == SMOKE:
        return sentences(walk, tr("{name} hides in smoke.", **facts))
    if moved.ability == BLOCK:
        return sentences(walk, tr("The roadblock moves to {left}.", **facts))
    return walk
