"""The screen of a game in play. A way to play is a driver, and a subclass of this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

from chasebox.core.game import Seat
from chasebox.core.words import tr, tr_in
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.host import Cancel
from chasebox.table.players import seating
from chasebox.table.session.driver import Ended, GameDriver, May, News, Notice, Wait
from chasebox.table.session.session import Session
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import WholeLog, rules_button
from chasebox.table.ui.controls import button, link
from chasebox.table.ui.icons import icon
from chasebox.table.ui.play import menu
from chasebox.table.ui.play.players import Players
from chasebox.table.ui.play.prompts import prompt_of, recent_words
from chasebox.table.ui.play.results import Results
from chasebox.table.ui.screen import Screen, Surface
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Question, Sheet

G = TypeVar("G", bound=GameDriver)

_ROLL_PAUSE = 0.5
_RECENT_STEPS = 4


def _wants(services: Services, driver: GameDriver, seat: Seat | None, help_name: str) -> bool:
    name = driver.match.tags.get(f"Player{seat}", "")
    person = next((each for each in services.shell.present if each.answers_to(name)), None)
    return services.people.wants(person, help_name)


class PlayScreen(Screen, ABC, Generic[G]):
    def __init__(self, services: Services, driver: G) -> None:
        self._services, self._shell, self._driver = services, services.shell, driver
        self._session = Session(driver, partial(_wants, services, driver))
        self._greet()
        self.board = BoardController(services, self._session)
        self._prompt = ""
        self._cancel_roll: Cancel | None = None
        self._no_roll_at: int | None = None  # a step count at which "Roll for me" keeps still

    def _greet(self) -> None:
        names, named = seating.full_names(self._driver.match), self._services.people.named
        self._shell.present = [p for seat in self._driver.here if (p := named(names[seat - 1]))]

    # What a way to play gives, or may change

    @abstractmethod
    def _undo(self) -> None: ...

    @abstractmethod
    def _rematch(self) -> None: ...

    @abstractmethod
    def _company_tool(self) -> Node:
        """The tool that leads to the players who are elsewhere."""

    def _prompt_now(self) -> str:
        return prompt_of(self.board, self._driver)

    def _buttons(self) -> Child:
        board, (wait, seat), may = self.board, self.board.moment.turn, self.board.moment.may
        if May.ENTER_DICE in may:
            return layout.die_faces(board)
        if wait is Wait.NOTHING:
            return self._results_button(), self._onward("dock")
        if May.LEAVE_CHORES in may and seat and not board.has_draft:
            leave = Action(f"chores:{seat}", self._leave_chores, seat)
            chores = button(board.presenter.chore_label, leave, "robot", id="leave-chores")
            return layout.scene_buttons(board), chores
        return None if board.moment.covered else layout.scene_buttons(board)

    def _next_thing(self, place: str) -> Node | None:
        """The main thing to do when the game has stopped, in the "dock" or the "results"."""
        if place == "dock" and May.PLAY_ON in self.board.moment.may:
            return button(tr("Play on"), Action("play-on", self._driver.play_on), "play", "primary")
        rematch = Action("rematch", self._rematch).closing()
        return button(tr("Rematch"), rematch, "play", "primary", id=f"{place}-rematch")

    def _seat_marks(self) -> Mapping[Seat, Child]:
        return {}

    def _players_sheet(self) -> Sheet:
        return Players(self.board, self._driver)

    def _log_sheet(self) -> Sheet:
        return WholeLog(self.board)

    def _play_typed(self) -> None:
        self.board.play_typed()

    def _hear(self, news: News) -> None:
        if isinstance(news, Notice):
            self._shell.notify(news.text)
        elif isinstance(news, Ended):
            self._shell.later(max(0, self.board.rest_until - self._shell.now()), self._celebrate)

    # The screen

    @property
    def looks(self) -> str:
        return seating.colour_classes(self.board.session.driver.match)

    @property
    def surface(self) -> Surface:
        return self.board

    @property
    def spoken(self) -> str:
        board = self.board
        return "" if board.has_secrets_in_sight and board.has_draft else self._prompt

    def follow_up(self) -> None:
        shell, board, shown = self._shell, self.board, self.board.moment.step_count
        for news in board.update():
            self._hear(news)
        count, turn = board.moment.step_count, board.moment.turn
        if count != shown:  # after an undo, another roll would only play the move again
            self._no_roll_at = count if count < shown else None
        self.title = self._driver.title
        self.keeps_awake = turn.wait not in (Wait.NOTHING, Wait.LINK, Wait.SEAT_CHOICE)
        said, self._prompt = self._prompt, self._prompt_now()
        board.idle_text = self._prompt
        may_roll = turn.wait is Wait.ROLL and self._no_roll_at != count
        rolls_itself = may_roll and self._services.settings["auto_roll"]
        if not (turn.is_automatic or rolls_itself) and self._prompt != said:
            # Under a sheet it cannot be followed, and at the end the results say it.
            is_held_back = shell.sheet or turn.wait is Wait.NOTHING
            shell.say(self._prompt, aloud=bool(self.spoken) and not is_held_back)
        self._plan_roll(rolls_itself and not shell.sheet)

    def render(self) -> Node:
        board, moment = self.board, self.board.moment
        turn, options = moment.turn, moment.context.options
        facing = "face-to-face" in options
        far_seat = 1 if ("flip" in options) != bool(board.presenter.facing(2) & options) else 2
        example = tr("Type rolls: {rolls}", rolls="4 5 2") if turn.wait is Wait.REAL_DIE else ""
        tray = self._hand_over(turn.seat) if moment.covered and turn.seat else board.scene.tray
        return layout.stage(
            board,
            self._driver.title,
            self._tools(),
            layout.dock(board, self._prompt, tray, self._buttons(), turn.seat),
            self._ticker(),
            layout.move_box(board, example, self._play_typed),
            layout.side_log(board),
            style=classes(
                facing and "face-to-face",
                facing and turn.seat == far_seat and "far-turn",
                moment.covered and "covered",
            ),
            seat_marks=self._seat_marks(),
            id="stage-Play",
            data_wait="hand-over" if moment.covered else turn.wait.name.lower(),
        )

    def _tools(self) -> Child:
        board, driver, may = self.board, self._driver, self.board.moment.may

        def tool(allowed: May, label: str, action: Action, symbol: str) -> Node:
            """One that does not apply is unseen, and keeps its room."""
            node = button(label, action, symbol, "tool")
            return node if allowed in may else h("span", node.children, class_="button tool slot")

        helps = (
            tool(May.UNDO, tr_in("a move", "Undo"), Action("undo", self._undo), "undo"),
            tool(May.HINT, tr("Hint"), Action("hint", self._hint), "hint"),
        )
        hide = tool(May.COVER, tr("Hide"), Action("cover", self._session.cover), "hide")
        learn = link(tr("Tutorial"), f"learn/{board.listing.id}/{driver.key}", "learn")
        return (
            hide if driver.hides and driver.here and not driver.owner else None,
            helps if May.USE_HELPS in may else None,
            rules_button(board, more=learn if May.LOOK_BACK in may else None),
            self._company_tool(),
            button(tr("More"), self._shell.opening("sheet:menu", self._menu), "menu", "tool"),
        )

    def _hand_over(self, seat: Seat) -> Node:
        """Only a press that is held uncovers a hand. No finger or key reaches the unseen twin."""
        name, uncover = (
            self.board.moment.context.name(seat),
            Action("reveal", self._session.uncover),
        )
        ring = h("svg", h("circle", r=46, pathLength=100), viewBox="-50 -50 100 100", class_="ring")
        words = h(
            "span", h("b", name, dir="auto"), h("small", tr("Press and hold to see your cards"))
        )
        for_screen_readers = h(
            "button",
            tr("I am {name}: show my cards", name=name),
            type="button",
            id="do-reveal",
            class_="visually-hidden",
            tabindex="-1",
            data_act=uncover,
        )
        face = h("span", layout.seat_picture(self.board, seat), ring, aria_hidden="true"), words
        hold = h("button", face, type="button", id="uncover", data_hold=uncover)
        return h("div", for_screen_readers, hold, id="hand-over", class_=f"seat-{seat}")

    def _ticker(self) -> Node:
        latest, *earlier = recent_words(self.board)[:_RECENT_STEPS] or [tr("No moves yet")]
        lines = h(
            "button",
            icon("text"),
            h("span", h("b", latest), " ", " ".join(earlier)),
            type="button",
            id="do-sheet:log",
            class_="button ticker-line",
            data_act=self._shell.opening("sheet:log", self._log_sheet),
        )
        return h("div", lines, layout.typing_button(self.board), id="ticker", class_="ticker")

    def _menu(self) -> Sheet:
        players = self._shell.opening("sheet:players", self._players_sheet)
        return menu.Menu(self.board, self._driver, players, self._results_button("menu-results"))

    def _results_button(self, element_id: str = "do-sheet:results") -> Node:
        opening = self._shell.opening("sheet:results", self._results)
        return button(tr("Results"), opening, "cup", id=element_id)

    def _results(self) -> Results:
        return Results(self.board, self._driver, partial(self._onward, "results"))

    def _onward(self, place: str) -> Child:
        may, play_on = self.board.moment.may, Action("play-on", self._driver.play_on).closing()
        return (
            button(tr("Play on for places"), play_on, id="results-play-on")
            if May.PLAY_ON in may and place == "results"
            else None,
            link(tr("Review"), f"review/{self._driver.key}", "chart")
            if May.LOOK_BACK in may
            else None,
            self._next_thing(place),
        )

    def _hint(self, is_confirmed: bool = False) -> None:
        if self._driver.is_rated and not is_confirmed:
            text, yes = (
                tr("With a hint, this game is unrated."),
                Action("hint:yes", self._hint, True),
            )
            self._shell.sheet = Question(tr("A hint?"), text, tr("Show a hint"), yes)
        elif May.HINT in self.board.moment.may:
            self._driver.ask_hint()

    def _leave_chores(self, seat: Seat) -> None:
        self._driver.seats.leave_chores(seat, True)
        self._shell.notify(tr("The computer does that for you now. To stop it: More, Players."))

    def _plan_roll(self, is_due: bool) -> None:
        shell = self._shell
        if self._cancel_roll:
            self._cancel_roll()
            self._cancel_roll = None
        if is_due:
            wait = max(0, self.board.rest_until - shell.now()) + _ROLL_PAUSE * shell.pace
            self._cancel_roll = shell.later(wait, self._roll)

    def _roll(self) -> None:
        """Once: a phone's roll takes a while to come back from the table."""
        self._no_roll_at = self.board.moment.step_count
        self.board.tap("roll")

    def _celebrate(self) -> None:
        if self.board.moment.turn.wait is Wait.NOTHING:
            self.board.sound("win")
            self._shell.notice = None
            self._shell.sheet = results = self._results()
            self._shell.say(results.spoken)
