"""One connection: numbered messages within limits, and whether the other side is still there."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from chasebox.table.features.live.wire.messages import Beat, Limits, Reason
from chasebox.table.features.live.wire.values import MalformedError, Reader, plain, require
from chasebox.table.host import Cancel
from chasebox.table.network import Network
from chasebox.table.store.storage import read_json

BEAT_SECONDS = 2
#: Counted in this side's own beats, so that waking from sleep does not make the other seem away.
_SILENT_BEATS = 3
_READER = Reader(largest=2**31, longest=1000)


class Clock(Protocol):
    def now(self) -> float: ...

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...


class Surroundings(NamedTuple):
    """Unlike a screen's, these timers and callbacks outlast a visit to another screen."""

    network: Network
    clock: Clock
    run: Callable[[Callable[[], object]], None]  # does something, and draws

    def later(self, seconds: float, work: Callable[[], object]) -> Cancel:
        return self.clock.later(seconds, lambda: self.run(work))


class LineUser:
    def described(self, description: str) -> None: ...

    def presence_changed(self) -> None:
        """The line has opened, fallen silent, come back or closed."""

    def heard(self, message: Any) -> None: ...

    def misheard(self, reason: Reason) -> None: ...


class Line:
    def __init__(
        self, around: Surroundings, user: LineUser, limits: Limits, offer: str | None = None
    ) -> None:
        self.user = user
        self.is_open = self.is_closed = False
        self.around, self._limits = around, limits
        self._sent = self._received = self._silence = 0
        self._allowance, self._allowed_at = float(limits.burst), around.clock.now()
        self._is_flooded = False
        self._channel = around.network.connect(self, offer)

    @property
    def is_present(self) -> bool:
        return self.is_open and self._silence <= _SILENT_BEATS

    def accept(self, answer: str) -> None:
        self._channel.accept(answer)

    def send(self, message: tuple[Any, ...]) -> None:
        if self.is_open:
            self._sent += 1
            self._channel.send(json.dumps([self._sent, plain(message)], separators=(",", ":")))

    def close(self) -> None:
        """After a moment in which a last message can leave."""
        self.is_open, self.is_closed, self.user = False, True, LineUser()
        self.around.clock.later(1, self._channel.close)

    # What the channel says

    def described(self, description: str) -> None:
        self.around.run(lambda: self.user.described(description))

    def opened(self) -> None:
        if not self.is_closed:
            self.is_open = True
            self.around.clock.later(BEAT_SECONDS, self._beat)
            self.around.run(self.user.presence_changed)

    def closed(self) -> None:
        user = self.user
        self.close()
        self.around.run(user.presence_changed)

    def received(self, text: str) -> None:
        if not self.is_open:
            return
        was_present, self._silence = self.is_present, 0
        if not was_present:
            self.around.run(self.user.presence_changed)
        was_flooded, self._is_flooded = self._is_flooded, not self._take_allowance()
        if self._is_flooded and was_flooded:
            return  # one refusal is enough
        message = Reason.TOO_FAST if self._is_flooded else self._read(text)
        if isinstance(message, Reason):
            self.around.run(lambda: self.user.misheard(message))
        elif not isinstance(message, Beat):
            self.around.run(lambda: self.user.heard(message))

    def _read(self, text: str) -> Any:
        """The message, or the Reason against it."""
        if len(text) > self._limits.longest:
            return Reason.OVERSIZED
        data = read_json(text)
        try:
            require(isinstance(data, list) and len(data) == 2)
            number = _READER.read(int, data[0])
            message = _READER.one_of(self._limits.kinds, data[1])
        except MalformedError:
            return Reason.MALFORMED
        if number <= self._received:
            return Reason.REPEATED
        self._received = number
        return message

    def _take_allowance(self) -> bool:
        now, limits = self.around.clock.now(), self._limits
        earned = max(0, now - self._allowed_at) * limits.per_second
        self._allowance, self._allowed_at = min(limits.burst, self._allowance + earned), now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True

    def _beat(self) -> None:
        if self.is_open:
            self.send(Beat())
            self._silence += 1
            self.around.clock.later(BEAT_SECONDS, self._beat)
            if self._silence == _SILENT_BEATS + 1:
                self.around.run(self.user.presence_changed)
