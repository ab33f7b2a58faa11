"""What the play screen asks before it does more than a player may expect."""

from chasebox.core.words import sentences, tr, tr_plural
from chasebox.draw.markup import h
from chasebox.table.session.undo import Undo
from chasebox.table.ui.controls import button, link, row
from chasebox.table.ui.sheet import Message, Question


def before_undo(point: Undo, name: str) -> Question | None:
    far = tr_plural(
        "That choice was {count} roll ago. The same rolls will come again.",
        "That choice was {count} rolls ago. The same rolls will come again.",
        point.rolls,
    )
    card = tr("A card has been drawn since. It comes again, unless others would see it then.")
    sent = tr("It may have been sent already. If so, the game splits in two.")
    reasons = sentences(
        tr("The game has been decided. This takes the result back too.") * point.reopens,
        sent * point.maybe_sent,
        far * (point.rolls > 1),
        card * point.redraws,
    )
    title = (
        tr("Take back the last roll of {name}?", name=name)
        if point.is_roll
        else tr("Take back the last move of {name}?", name=name)
    )
    return Question(title, reasons, tr("Take it back"), "undo:yes") if reasons else None


def deleted() -> Message:
    text = tr("This game was deleted in another tab. Nothing that is played here is saved.")
    answers = row(link(tr("Home"), ""), button(tr("Bring it back"), "undelete", style="primary"))
    return Message(tr("Deleted"), h("p", text), answers)
