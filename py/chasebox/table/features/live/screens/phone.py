"""The play screen on a phone."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.words import tr, translated
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.live.guest import GuestDriver
from chasebox.table.features.live.screens.company import Asking, Phones, away_mark
from chasebox.table.features.live.visit import Visit
from chasebox.table.features.live.wire.messages import Request
from chasebox.table.session.driver import Wait
from chasebox.table.store import nights
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, link
from chasebox.table.ui.play.screen import PlayScreen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Question, Sheet


class PhonePlay(PlayScreen[GuestDriver]):
    def __init__(self, services: Services, visit: Visit, driver: GuestDriver) -> None:
        driver.news.take()  # of the time on another screen
        super().__init__(services, driver)
        self.board.is_in_company = True
        self._visit, self._asking = visit, Asking(self.board, self._answer)

    def follow_up(self) -> None:
        self._asking.follow(None if self._visit.trouble else self._driver.standing.proposal)
        super().follow_up()
        self.keeps_awake = not self._visit.line.is_closed

    def leave(self) -> None:
        self._visit.line.around.later(0, self._offer_way_back)

    def _offer_way_back(self) -> None:
        if self._shell.fragment != "phone" and self._visit.line.is_present:
            back = link(tr("Back to the table"), "phone")
            self._shell.notify(tr("You are still at the table."), back, lasting=True)

    @property
    def _is_cut_off(self) -> bool:
        return bool(self._visit.trouble) and self._driver.turn.wait is not Wait.NOTHING

    def _prompt_now(self) -> str:
        wait, seat = self._driver.turn
        if self._is_cut_off:
            return translated(self._visit.trouble)
        if wait is Wait.PHONE and seat and seat in self._driver.standing.company.away:
            return tr("{name} is away.", name=self.board.moment.context.name(seat))
        return super()._prompt_now()

    def _buttons(self) -> Child:
        if not self._is_cut_off:
            return super()._buttons()
        scan = link(tr("Scan a code"), "scan", "qr", "primary", id="scan-again")
        return None if self._visit.line.is_present else scan

    def _next_thing(self, place: str) -> Node | None:
        if nights.is_of_a_night(self._driver.match.tags):
            note = h("p", tr("The scores are on the table."), class_="aside")
            return note if place == "results" else None
        return super()._next_thing(place)

    def _seat_marks(self) -> Mapping[Seat, Child]:
        return {seat: away_mark() for seat in self._driver.standing.company.away}

    def _company_tool(self) -> Node:
        driver, opening = self._driver, self._shell.opening
        leave = button(tr("Leave the table"), opening("leave-table", self._leaving))
        phones = partial(Phones, self.board, driver, lambda: driver.standing.company, leave)
        return button(tr("Phones"), opening("sheet:phones", phones), "phone", "tool")

    def _leaving(self) -> Sheet:
        text = tr("To come back, you will need a new code from the table.")
        yes = Action("leave-table:yes", self._leave_table)
        return Question(tr("Leave the table?"), text, tr("Leave the table"), yes)

    def _answer(self, number: int, agrees: bool) -> None:
        with suppress(StepError):  # the table has gone, and its question with it
            self._driver.ask(Request.AGREE if agrees else Request.DECLINE, str(number))

    def _propose(self, request: Request) -> None:
        try:
            self._driver.ask(request)
            self.board.tell(tr("The others are being asked."), is_refusal=False)
        except StepError as error:
            self.board.tell(error)

    def _undo(self) -> None:
        self._propose(Request.UNDO)

    def _rematch(self) -> None:
        self._propose(Request.REMATCH)

    def _leave_table(self) -> None:
        self._visit.line.close()
        self._shell.go("", replace=True)
