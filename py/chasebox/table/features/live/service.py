"""The addresses of live play, and the connections that last from one screen to the next."""

from chasebox.core.errors import ChaseboxError
from chasebox.core.words import phrase, tr, tr_in
from chasebox.table.features.live.hosting import TableDriver
from chasebox.table.features.live.room import Room
from chasebox.table.features.live.screens.joining import TAP_TO_STAY_AWAKE, Join, Scan
from chasebox.table.features.live.screens.phone import PhonePlay
from chasebox.table.features.live.screens.table import TablePlay
from chasebox.table.features.live.visit import LOST, Visit
from chasebox.table.features.live.wire.line import Line, Surroundings
from chasebox.table.session import turns
from chasebox.table.store import nights
from chasebox.table.store.open_game import OpenGame
from chasebox.table.ui.controls import link
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


class Live:
    def __init__(self, services: Services) -> None:
        self._services, self._shell, host = services, services.shell, services.host
        self._library, self._settings = services.library, services.settings
        self._outbox, self._launcher = services.outbox, services.launcher
        self._around = Surroundings(host.make_network(), host, self._shell.run)
        services.is_hosting = self.hosts
        self._room: Room | None = None
        self._is_starting_rematch = False
        self._visit: Visit | None = None

    def screen_at(self, address: Address) -> Screen:
        if address.name in ("play", "table"):
            game = OpenGame(self._library, address.first)
            if turns.has_players_away(game.match, game.save):
                raise ChaseboxError(phrase("A game that is played by link cannot go to a table."))
            return self.table(game, address.step_count)
        return {"join": self.join, "phone": self.phone, "scan": self.scan}[address.name]()

    def hosts(self, key: str) -> bool:
        room = self._room
        if not (room and room.has_guests):
            return False
        night = nights.latest(self._library)
        is_same_night = bool(night.people_in(key) and night.people_in(room.key))
        return room.key == key or self._is_starting_rematch or is_same_night

    def table(self, game: OpenGame, watch_from: int | None) -> Screen:
        shell, room = self._shell, self._room
        driver = TableDriver(game, shell, self._settings)
        people = nights.latest(self._library).people_in(game.key)
        if room and (room.key == game.key or self._is_starting_rematch):
            room.resume(driver, self._is_starting_rematch)
        elif room and room.people and people:
            room.move_on(driver, people)
        else:
            if room:
                room.close()
            self._room = room = Room(driver, self._start_rematch)
        room.people = people
        return TablePlay(self._services, room, self._around, watch_from)

    def join(self) -> Screen:
        return Join(self._shell, self._around, self._outbox, self._arrive)

    def phone(self) -> Screen:
        visit = self._visit
        if visit and visit.driver:
            return PhonePlay(self._services, visit, visit.driver)
        return Scan(self._shell, self._around.network, self._launcher, LOST)

    def scan(self) -> Screen:
        advice = tr("Point the camera at a table's invitation, or at the QR code of a game.")
        return Scan(self._shell, self._around.network, self._launcher, advice)

    def _start_rematch(self) -> None:
        if self._room and self._room.people:  # an older phone offers one in a games night too
            self._shell.go("night")
        elif self._room:
            self._is_starting_rematch = True
            try:
                self._launcher.start_rematch(*self._room.driver.rematch())
            finally:
                self._is_starting_rematch = False

    def _arrive(self, line: Line) -> None:
        if self._visit:
            self._visit.line.close()
        self._visit = Visit(line, self._library, self._call_back)

    def _call_back(self, is_new_game: bool) -> None:
        shell = self._shell
        if shell.fragment.partition("/")[0] not in ("join", "phone"):
            text = (
                tr("A new game has begun.")
                if is_new_game
                else tr_in("a call to the table", "Your move")
            )
            shell.notify(text, link(tr("Back to the table"), "phone"), lasting=True)
        elif is_new_game:
            shell.go("phone", replace=True)  # a reload must not answer a used invitation
            if self._around.network.sleeps_until_tapped:
                shell.notify(TAP_TO_STAY_AWAKE, lasting=True)
