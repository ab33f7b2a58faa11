"""`chasebox verify`: what a stranger can check of a sealed link or record."""

from chasebox.core.formats.link import is_sealed
from chasebox.core.match import Match
from chasebox.seal.line import Line
from chasebox.seal.message import Kind, Message, SealError


def verify(match: Match) -> list[str]:
    """What holds, in sentences. Raises a SealError with the first fault."""
    if not is_sealed(match.tags):
        raise SealError("This game has no seal.")
    line = Line(Message.of(match))
    if line.has_real_dice:
        raise SealError("This game has no seal: it is played with real dice.")
    if broken := line.of_kind(Kind.BROKEN):
        number, seat = broken[0].at + 1, broken[0].text
        raise SealError(f"The seal is broken at step {number}: seat {seat} has two versions.")
    shown = line.shown_keys()
    if false := line.false_hands(shown):
        raise min(false.values(), key=lambda fault: fault.number)
    if not line.is_begun:
        return ["The seal holds. The game has not begun."]
    report = [f"The seal holds for all {len(match.history)} steps."]
    for device in dict.fromkeys(card.device for card in line.cards.values()):
        state = "checked" if device in shown else "not yet checked"
        report.append(f"The cards of seat {line.seats.seat_of[device]} are {state}.")
    return report


def check_beginning(match: Match) -> None:
    """Of a record that goes on beyond `match`. Raises SealError."""
    if is_sealed(match.tags):
        Line(Message.of(match), len(match.history))
