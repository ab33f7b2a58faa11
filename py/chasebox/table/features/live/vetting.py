"""Whether what a table has told makes sense as a whole. Raises MalformedError if not."""

from chasebox.table.features.live.guest import GuestDriver
from chasebox.table.features.live.hosting import BY_HAND
from chasebox.table.features.live.wire.messages import Request
from chasebox.table.features.live.wire.values import MalformedError, require
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session.driver import Wait
from chasebox.table.session.session import Session
from chasebox.table.session.viewpoint import Viewpoint


def vet(trial: GuestDriver, new_from: int) -> None:
    """`trial` is a driver that no screen shows. Steps up to `new_from` have passed before."""
    try:
        _check_standing(trial)
        if not trial.match.is_whole:
            _rehearse(trial, new_from)
    except Exception as error:  # whatever a well-typed but impossible view makes a game raise
        raise MalformedError from error


def _check_standing(trial: GuestDriver) -> None:
    match, (_, (wait, seat), plays, _, company, proposal) = trial.match, trial.standing
    named = [*company.phones, *company.away, 1 if seat is None else seat]
    require(set(named) <= set(seating.seats(match)))
    require(not proposal or proposal.seat in seating.seats(match))
    require(not proposal or proposal.request in (Request.UNDO, Request.REMATCH))
    require(wait not in (Wait.LINK, Wait.SEAT_CHOICE))
    require(wait is not Wait.PHONE or seat)
    require(wait is not Wait.NOTHING or outcome_of(match).decided)
    require(match.is_whole or (seating.has_secrets(match) and not outcome_of(match).decided))
    if wait in BY_HAND:
        require(plays and seat and seat == trial.seat and not match.over)
        require(match.to_act == (seat if wait is Wait.MOVE else None))


def _rehearse(trial: GuestDriver, new_from: int) -> None:
    """The rules cannot check a view, so it is drawn and told once where that harms nothing."""
    match, presenter = trial.match, seating.presenter_of(trial.match.listing)
    count, view, context, *_ = Session(trial).moment()
    viewpoint = Viewpoint(match, trial.seat)
    for number in range(new_from + 1, count + 1):
        presenter.narrate(viewpoint.seen(number), context)
    if context.latest:
        presenter.animate(context.latest, context)
    presenter.scene(view, None, context)
    for seat in seating.seats(match):
        presenter.seat_card(view, seat, context)
