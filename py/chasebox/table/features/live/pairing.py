"""Two scans: the table invites, the phone replies, and a line opens or the reason is given."""

import os
from collections.abc import Callable

from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.words import phrase
from chasebox.table.features.live.wire import codes
from chasebox.table.features.live.wire.codes import Code, CodeError
from chasebox.table.features.live.wire.contact import contact_in, description_of
from chasebox.table.features.live.wire.line import Line, LineUser, Surroundings
from chasebox.table.features.live.wire.messages import FROM_PHONE, FROM_TABLE

PATIENCE_SECONDS = 12
_MOST_OPEN_INVITATIONS = 8

# An iPhone does not name its address on the hotspot that it provides.
_UNREACHABLE = phrase(
    "The devices cannot reach each other. Put both on the same Wi-Fi, or on the hotspot of a phone "
    "that is not playing, and try a new code. A guest Wi-Fi often keeps devices apart."
)
_RUN_OUT = phrase(
    "This reply has run out. If the table had read it, put both devices on the same Wi-Fi, or on "
    "the hotspot of a phone that is not playing, and scan a new code. If not, try again."
)
_NO_ADDRESS = phrase(
    "This device finds no network. Join a Wi-Fi or another phone's hotspot, allow the camera, "
    "and try again."
)
_UNSUPPORTED = phrase("This browser cannot connect to other devices.")


class Pairing(LineUser):
    """Either side of one attempt."""

    def __init__(
        self,
        around: Surroundings,
        write: Callable[[Code], str],
        connected: Callable[[Line], None],
        invitation: Code | None = None,
    ) -> None:
        """Raises ChaseboxError. With an `invitation`, this is the phone's side."""
        if not around.network.can_connect:
            raise ChaseboxError(_UNSUPPORTED)
        self.ticket = invitation.ticket if invitation else os.urandom(codes.TICKET_LENGTH)
        self.code = self.trouble = ""
        self.is_answered = False
        self._is_phone = invitation is not None
        self._around, self._write, self._connected = around, write, connected
        offer = invitation and description_of(invitation.contact, is_offer=True)
        self._line = Line(around, self, FROM_TABLE if invitation else FROM_PHONE, offer)
        around.later(PATIENCE_SECONDS, lambda: None if self.code else self._fail(_NO_ADDRESS))

    @property
    def is_pending(self) -> bool:
        return self._line.user is self

    def described(self, description: str) -> None:
        if contact := contact_in(description):
            self.code = self._write(Code(self.ticket, contact))
        else:
            self._fail(_NO_ADDRESS)

    def take_reply(self, reply: Code) -> None:
        self.is_answered = True
        self._line.accept(description_of(reply.contact, is_offer=False))
        self._around.later(PATIENCE_SECONDS, lambda: self._fail(_UNREACHABLE))

    def presence_changed(self) -> None:
        if self._line.is_open:
            self._connected(self._line)
        else:  # a phone's browser may give up while its reply has yet to be read
            self.trouble = _RUN_OUT if self._is_phone else _UNREACHABLE

    def cancel(self) -> None:
        if self.is_pending:
            self._line.close()

    def _fail(self, trouble: str) -> None:
        if self.is_pending:
            self.trouble = trouble
            self._line.close()


class Invitations:
    """Each is good for one reply, for one seat or for watching."""

    def __init__(
        self, around: Surroundings, base_url: str, admit: Callable[[Line, Seat | None], None]
    ) -> None:
        self._around, self._base_url, self._admit = around, base_url, admit
        self._made: dict[Pairing, Seat | None] = {}

    def make(self, seat: Seat | None) -> Pairing:
        """Raises ChaseboxError."""

        def write(code: Code) -> str:
            return codes.write_invitation(code, self._around.network.version, self._base_url)

        def connected(line: Line) -> None:
            self._admit(line, seat)
            for other, its_seat in self._made.items():
                if seat and its_seat == seat:
                    other.cancel()

        pending = [each for each in self._made if each.is_pending]
        if len(pending) >= _MOST_OPEN_INVITATIONS:
            pending[0].cancel()
        pairing = Pairing(self._around, write, connected)
        self._made = {each: self._made[each] for each in pending} | {pairing: seat}
        return pairing

    def answer(self, text: str) -> Pairing:
        """Raises CodeError."""
        reply = codes.read_reply(text, self._around.network.version)
        for pairing in self._made:
            if pairing.ticket == reply.ticket and pairing.is_pending and not pairing.is_answered:
                pairing.take_reply(reply)
                return pairing
        raise CodeError(
            phrase("That reply is to a used or old code. Let the phone scan the code shown here.")
        )

    def cancel(self) -> None:
        for pairing in self._made:
            pairing.cancel()
