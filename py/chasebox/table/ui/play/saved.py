"""The play screen of a game that is saved on this device."""

from functools import partial
from typing import TypeVar

from chasebox.bots.opponents import Rung
from chasebox.core.errors import StepError
from chasebox.core.words import sentences, tr, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.table.players import opponents, seating
from chasebox.table.session.driver import Doubted, May, News, Wait
from chasebox.table.session.local import LocalDriver
from chasebox.table.session.new_game import SetupForm
from chasebox.table.session.undo import Undo
from chasebox.table.store import nights
from chasebox.table.store.climb import climb_of
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import WholeLog
from chasebox.table.ui.controls import button, link, row
from chasebox.table.ui.opponents import face
from chasebox.table.ui.play.screen import PlayScreen
from chasebox.table.ui.play.share import Share
from chasebox.table.ui.play.tutor import TutorSheet
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Choices, Question, Sheet

L = TypeVar("L", bound=LocalDriver)

_OPENING_PAUSE = 0.5


class SavedPlay(PlayScreen[L]):
    _route = "play"

    def __init__(self, services: Services, driver: L, watch_from: int | None = None) -> None:
        if watch_from is not None:
            driver.watch_from(watch_from)
        super().__init__(services, driver)
        self.board.on_cancelled = driver.tutor.let_go
        self.board.rest_until = self._shell.now() + _OPENING_PAUSE * self._shell.pace
        self._is_deleted, self._phones = False, {*driver.referee.save.live.phones}
        self._shell.correct_address(f"{self._route}/{driver.key}")

    def follow_up(self) -> None:
        shell, driver = self._shell, self._driver
        phones, self._phones = self._phones, {*driver.referee.save.live.phones}
        if self._phones - phones and self._has_new_phone():
            return
        super().follow_up()
        shell.correct_address(f"{self._route}/{driver.key}")
        if self._is_deleted != driver.referee.is_deleted:
            self._is_deleted = driver.referee.is_deleted
            shell.sheet = self._deleted() if self._is_deleted else None
        if self._is_deleted or (shell.sheet and shell.sheet.pauses):
            driver.pause()
        else:
            driver.go_on(self.board.rest_until)

    def _has_new_phone(self) -> bool:
        """Whether the screen is left for that."""
        self._shell.go(f"table/{self._driver.key}", replace=True)
        return True

    def put_away(self) -> Node | None:
        """Whoever picks the tablet up next must not find a hand, or half a move, on it."""
        self._session.cover()
        live = self.board, self._prompt
        self.board = BoardController(self._services, self._session)
        self._prompt = self._prompt_now()
        page = self.render()
        self.board, self._prompt = live
        return page

    def record(self) -> str:
        return self._driver.sharing.record()

    def storage_changed(self) -> None:
        self._driver.follow_other_tab()

    def leave(self) -> None:
        self._driver.pause()

    def _hear(self, news: News) -> None:
        super()._hear(news)
        if isinstance(news, Doubted):
            self.board.note, self._shell.sheet = None, TutorSheet(self.board, self._driver, news)

    def _company_tool(self) -> Node:
        return self._share_button("tool")

    def _share_button(self, style: str = "") -> Node:
        share = partial(Share, self._services, self._driver)
        return button(tr("Share"), self._shell.opening("sheet:share", share), "share", style)

    def _buttons(self) -> Child:
        if May.SKIP_TO_NOW in self.board.moment.may:
            skip = Action("skip-watching", self._driver.skip_to_now)
            return button(tr("Skip to now"), skip, "last")
        return super()._buttons()

    def _next_thing(self, place: str) -> Node | None:
        if nights.latest(self._services.library).people_in(self._driver.key):
            return link(tr("Scoreboard"), "night", "next", "primary", id=f"{place}-scoreboard")
        plays_on = place == "dock" and May.PLAY_ON in self.board.moment.may
        if plays_on or (rung := self._next_opponent()) is None:
            return super()._next_thing(place)
        act = Action("next-opponent", self._climb_to, rung.level).closing()
        text = tr("Next opponent: {name}", name=rung.name)
        label = text if place == "results" else rung.name  # the dock has no room for more
        onward = button(label, act, style="primary", id=f"{place}-next-opponent", aria_label=text)
        onward = onward._replace(children=(face(rung.level), *onward.children))
        again = button(
            tr("Rematch"), Action("rematch", self._rematch).closing(), id="results-rematch"
        )
        return h("div", again if place == "results" else None, onward, class_="onward")

    def _log_sheet(self) -> Sheet:
        return WholeLog(self.board, self._report_button("do-copy-report"))

    def _report_button(self, element_id: str) -> Node:
        sharing, outbox = self._driver.sharing, self._services.outbox

        def copy() -> None:
            outbox.copy(sharing.report(), tr("The report is copied."), sharing.note_reported)

        return button(tr("Copy a report"), Action("copy-report", copy), "copy", id=element_id)

    def _play_typed(self) -> None:
        """Several rolls at once are a game that is run for a chat."""
        before, is_list = self.board.moment, len(self.board.typed.split()) > 1
        self.board.play_typed()
        has_rolled = (
            before.turn.wait is Wait.REAL_DIE and self._driver.step_count > before.step_count
        )
        if is_list and has_rolled:
            self._shell.notify(tr("For the chat:"), self._report_button("offer-report"))

    def _undo(self, is_confirmed: bool = False) -> None:
        try:
            point = self._driver.undo_point()
        except StepError as error:
            self.board.tell(error)
            return
        unrates = tr("With a move taken back, this game is unrated.") * self._driver.is_rated
        name = self.board.moment.context.name(point.seat)
        reasons = sentences(unrates, _reasons_to_ask(point))
        if is_confirmed or not reasons:
            self._driver.take_back(point)
            return
        title = (
            tr("Take back the last roll of {name}?", name=name)
            if point.is_roll
            else tr("Take back the last move of {name}?", name=name)
        )
        yes = Action("undo:yes", self._undo, True)
        self._shell.sheet = Question(title, reasons, tr("Take it back"), yes)

    def _next_opponent(self) -> Rung | None:
        """For one who has just beaten the computer alone."""
        match, outcome, services = self._driver.match, self._driver.outcome, self._services
        people = seating.people(match)
        if len(people) != 1 or [*outcome.winners] != people or outcome.resigned:
            return None
        name = seating.full_names(match)[people[0] - 1]
        climb = climb_of(name, match.listing, services.library, services.people)
        return climb.next if climb.beaten else None

    def _climb_to(self, level: str) -> None:
        """Set-up and home follow."""
        (match, save), settings = self._driver.rematch(), self._services.settings
        form = SetupForm(match.listing, settings["setups"].get(match.listing.id))
        if form.lone_player is not None:
            form.face(level)
            settings["setups"] = {**settings["setups"], match.listing.id: form.values}
        self._services.launcher.start_rematch(opponents.against(match, level), save)

    def _rematch(self) -> None:
        self._services.launcher.start_rematch(*self._driver.rematch())

    def _deleted(self) -> Sheet:
        text = tr("This game was deleted in another tab. Nothing that is played here is saved.")
        undelete = Action("undelete", self._driver.referee.undelete)
        answers = row(link(tr("Home"), ""), button(tr("Bring it back"), undelete, style="primary"))
        return Choices(tr("Deleted"), text, answers)


def _reasons_to_ask(point: Undo) -> str:
    """How an undo does more than a player may expect."""
    far = tr_plural(
        "That choice was {count} roll ago. The same rolls will come again.",
        "That choice was {count} rolls ago. The same rolls will come again.",
        point.rolls,
    )
    card = tr("A card has been drawn since. It comes again, unless others would see it then.")
    return sentences(
        tr("The game has been decided. This takes the result back too.") * point.reopens,
        far * (point.rolls > 1),
        card * point.redraws,
    )
