"""The driver of a game whose other players are reached by link."""

from collections.abc import Iterable, Sequence

from chasebox.core.game import Seat
from chasebox.table.players import seating
from chasebox.table.players.announcements import Kind
from chasebox.table.players.seat_info import typed_name
from chasebox.table.session import turns
from chasebox.table.session.local import LocalDriver


class LinkDriver(LocalDriver):
    def is_takeover(self, seats: Iterable[Seat]) -> bool:
        """Whether these seats, or their secrets, are someone else's."""
        match, had = self.match, self.referee.save.link.here
        new = [info for info in self.seats.all() if info.seat in seats and info.seat not in had]
        if had and seating.is_by_link(match.tags):
            return bool(new) and self.sharing.has_players_away
        return seating.has_secrets(match) and any(info.is_claimed for info in new)

    def sit(self, seats: Sequence[Seat], name: str = "") -> None:
        """Play these seats here, and the other people by link."""
        referee, match, save = self.referee, self.match, self.referee.save
        here, had = set(turns.seats_here(match, save)), save.link.here
        had_all = here >= set(seating.people(match))
        if had_all and set(seats) >= here:
            return
        referee.go_by_link()
        if name := typed_name(name):
            referee.announce(Kind.NAME, seats[0], name)
        taken = False
        for info in self.seats.all():
            if info.seat in seats and (had_all or info.seat not in had):
                takes = not had_all and (info.is_claimed or bool(had))
                referee.announce(Kind.TAKE if takes else Kind.JOIN, info.seat)
                taken = taken or (takes and bool(had))
        referee.change(
            save.link._replace(
                here=tuple(seats),
                received=len(match.history),
                plays_through=had_all or save.link.plays_through,
                unsent=had_all or taken or save.link.unsent,
            ),
            save.live._replace(phones=tuple(seat for seat in save.live.phones if seat in seats)),
            save.play._replace(options=tuple(seating.facing(match, save.play.options, seats))),
        )

    def own_last_step(self) -> int:
        history = self.match.history
        return max((n for n, entry in enumerate(history, 1) if entry.seat in self.here), default=0)
