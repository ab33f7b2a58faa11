"""Undo and rematch, which one device proposes and the others must agree to."""

from collections.abc import Callable, Container, Iterable
from typing import NamedTuple, TypeAlias

from chasebox.table.features.live.wire.messages import Proposal, Reason, RefusalError, Request

Device: TypeAlias = int  # a phone's seat, or TABLE
TABLE = 0


class Vote(NamedTuple):
    proposal: Proposal
    asker: Device
    agreed: set[Device]
    carry_out: Callable[[], None]


class Consent:
    def __init__(self, tell_declined: Callable[[Device], None]) -> None:
        self.vote: Vote | None = None
        self._tell_declined = tell_declined
        self._count = 0
        self._turned_down: set[Device] = set()  # may not ask again until the game has moved on

    def propose(
        self, asker: Device, request: Request, seat: int, carry_out: Callable[[], None]
    ) -> None:
        """Raises RefusalError. Asking for the rematch that another wants is agreeing to it."""
        if self.vote and request is Request.REMATCH and self.vote.proposal.request is request:
            self.vote.agreed.add(asker)
        elif self.vote and self.vote.asker != asker:
            raise RefusalError(Reason.NOT_ALLOWED)
        elif asker in self._turned_down and request is Request.UNDO:
            raise RefusalError(Reason.DECLINED)
        elif not self.vote:
            self._count += 1
            self.vote = Vote(Proposal(self._count, request, seat), asker, {asker}, carry_out)

    def question_for(self, device: Device | None, voters: Container[Device]) -> Proposal | None:
        vote = self.vote
        return vote.proposal if vote and device in voters and device not in vote.agreed else None

    def answer(self, device: Device, number: str, agrees: bool) -> None:
        """An answer to an earlier proposal counts for nothing."""
        if self.vote and number == str(self.vote.proposal.number):
            if agrees:
                self.vote.agreed.add(device)
            else:
                self._turned_down.add(self.vote.asker)
                self._drop()

    def game_moved(self, by_a_person: bool) -> None:
        """To play on is to say no."""
        self._turned_down.clear()
        if by_a_person:
            self._drop()

    def settle(self, voters: Iterable[Device]) -> None:
        if self.vote and self.vote.agreed >= set(voters):
            vote, self.vote = self.vote, None
            vote.carry_out()

    def _drop(self) -> None:
        if self.vote:
            vote, self.vote = self.vote, None
            self._tell_declined(vote.asker)
