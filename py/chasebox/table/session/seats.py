"""What happens to a game's seats: naming one, handing it over, and giving up."""

from random import Random

from chasebox.bots.levels import strategy_for
from chasebox.core.game import Seat
from chasebox.table.players import seating
from chasebox.table.players.announcements import Kind
from chasebox.table.players.seat_info import (
    ON_PHONE,
    SeatInfo,
    resigning_ends_game,
    seat_infos,
    typed_name,
)
from chasebox.table.session.referee import Referee


class Seats:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def all(self) -> list[SeatInfo]:
        referee = self._referee
        return seat_infos(referee.match, referee.here, referee.save.live.phones)

    def rename(self, seat: Seat, name: str) -> None:
        if typed_name(name) != self._referee.match.tags.get(f"Player{seat}", ""):
            self._announce(Kind.NAME, seat, typed_name(name))

    def give_to(self, seat: Seat, player: str) -> None:
        referee = self._referee
        level = None if player in ("", ON_PHONE) else player
        phones = {*referee.save.live.phones} - {seat} | ({seat} if player == ON_PHONE else set())
        referee.lend(referee.lent - {seat})
        if not level:
            referee.change(referee.save.live._replace(phones=tuple(sorted(phones))))
        if level != seating.computer_level(referee.match.tags, seat):
            self._announce(Kind.COMPUTER if level else Kind.PERSON, seat, level or "none")

    def leave_chores(self, seat: Seat, leaves: bool) -> None:
        self._announce(Kind.CHORES, seat, "yes" if leaves else "no")

    def switch_dice(self) -> None:
        real = seating.uses_real_dice(self._referee.match)
        self._announce(Kind.DICE, (self._referee.here or [1])[0], "screen" if real else "real")

    def resign(self, seat: Seat) -> None:
        ends = resigning_ends_game(self.all(), seat)
        self._announce(Kind.RESIGN if ends else Kind.LEAVE, seat, "normal")

    def offer_draw(self, seat: Seat) -> bool:
        match = self._referee.match
        computers = [info.seat for info in self.all() if info.level]
        if computers:
            chances = strategy_for(match).forecast(match.game, match.state, Random(0))
            if any(chances[each - 1] > 1 / match.seat_count for each in computers):
                return False
        self._announce(Kind.OFFER, seat)
        if computers:
            self.agree_draw(computers[0])
        return True

    def agree_draw(self, seat: Seat) -> None:
        self._announce(Kind.DRAW, seat)

    def _announce(self, kind: Kind, seat: Seat, value: str = "") -> None:
        self._referee.announce(kind, seat, value)
        self._referee.change()
