"""How a game stands: by its rules, or by resignation or agreement."""

from collections.abc import Sequence
from typing import NamedTuple

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import listed, tr, tr_plural
from chasebox.table.players import announcements, seating
from chasebox.table.players.announcements import Kind


class Outcome(NamedTuple):
    over: bool = False
    winners: Sequence[Seat] = ()
    resigned: Sequence[Seat] = ()
    cut_short: bool = False  # the players ended it, not the rules
    unfinished: bool = False  # so that it counts for nobody

    @property
    def decided(self) -> bool:
        return self.over or bool(self.winners)


def outcome_of(match: Match) -> Outcome:
    """Announcements may cross, so the order of those that end the game does not matter."""
    game, ends = match.game, (Kind.LEAVE, Kind.RESIGN, Kind.DRAW, Kind.QUIT)
    said = []
    for each in (each for each in announcements.read(match) if each.kind in ends):
        then = match.state_after(min(each.step_count, len(match.history)))
        if not (game.winners(then) or game.is_over(then)):
            said.append(each)
    kinds = {each.kind for each in said}
    resigned = [*dict.fromkeys(e.seat for e in said if e.kind in (Kind.LEAVE, Kind.RESIGN))]
    if Kind.DRAW in kinds:
        left = [each.seat for each in said if each.kind is Kind.LEAVE]
        return Outcome(True, (), left, cut_short=True)
    if Kind.RESIGN in kinds:
        staying = [other for other in seating.seats(match) if other not in resigned]
        return Outcome(True, staying, resigned, cut_short=True)
    if Kind.QUIT in kinds:
        return Outcome(True, (), resigned, cut_short=True, unfinished=True)
    return Outcome(match.over, match.winners, resigned)


def draw_offered_by(match: Match) -> Seat | None:
    """An offer stands until another seat moves."""
    offers = [each for each in announcements.read(match) if each.kind == Kind.OFFER]
    if not offers or offers[-1].step_count > len(match.history) or outcome_of(match).decided:
        return None
    _, step_count, _, seat = offers[-1]
    return seat if all(e.seat in (None, seat) for e in match.history[step_count:]) else None


def headline(outcome: Outcome, names: Sequence[str]) -> str:
    """One or two sentences on a game that is decided."""
    winners = [names[seat - 1] for seat in outcome.winners]
    if outcome.unfinished:
        return tr("The game is left unfinished.")
    if len(outcome.resigned) == len(names) and not winners:
        return tr("Everyone resigns, so nobody wins.")
    if not winners:
        return tr("A draw by agreement.") if outcome.cut_short else tr("A draw.")
    if outcome.cut_short:
        loser = names[outcome.resigned[-1] - 1]
        if len(winners) > 1:
            return tr("{name} resigns.", name=loser)
        return tr("{loser} resigns. {winner} wins!", loser=loser, winner=winners[0])
    if outcome.winners[0] in outcome.resigned:
        return tr("The computer wins in the seat of {name}.", name=winners[0])
    return tr_plural("{names} wins!", "{names} win!", len(winners), names=listed(winners))
