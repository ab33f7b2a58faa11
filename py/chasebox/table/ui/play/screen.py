"""The screen of a game in play, wherever its match is kept."""

from collections.abc import Callable, Sequence
from functools import partial

from chasebox.core.errors import StepError
from chasebox.draw.markup import Node
from chasebox.draw.scene import Spot
from chasebox.table.host import Cancel
from chasebox.table.session.playing import PlaySession, Role
from chasebox.table.session.session import Ended, Notice, Wait
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.log import WholeLog
from chasebox.table.ui.board.sheets import BoardSheets
from chasebox.table.ui.play import dock as play_dock
from chasebox.table.ui.play.fairness import Fairness
from chasebox.table.ui.play.menu import Menu
from chasebox.table.ui.play.players import PlayerActions, Players
from chasebox.table.ui.play.results import Results
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.sheet import Sheet
from chasebox.table.ui.shell import Shell

_ROLL_PAUSE = 0.5


class PlayScreen(Screen):
    _session: PlaySession

    def __init__(self, shell: Shell, session: PlaySession, settings: Settings) -> None:
        self._shell, self._session, self._settings = shell, session, settings
        self.board = board = BoardController(shell, session)
        self._status = session.status()
        self._spoken_prompt = ""
        self._cancel_roll: Cancel | None = None
        self._rolled_at: int | None = None
        self._board_sheets = BoardSheets(shell, board)
        self._helpers: list[object] = [board, self._board_sheets, PlayerActions(shell, session)]
        self._sheets: dict[str, Callable[[], Sheet]] = {
            "menu": partial(Menu, session, board, settings),
            "players": partial(Players, session, board),
            "results": partial(Results, session, board),
            "log": partial(WholeLog, session),
            "fairness": partial(Fairness, session, board),
        }

    def handlers(self) -> Sequence[object]:
        return self, *self._helpers

    def prepare(self) -> None:
        shell, session, board = self._shell, self._session, self.board
        self._status = status = session.status()
        board.is_overheard = status.hides and (len(status.here) > 1 or status.role is not Role.NONE)
        news = board.update()
        if news:
            self._rolled_at = None
        turn = board.moment.turn
        self.title = status.title
        self.keeps_awake = turn.wait not in (Wait.NOTHING, Wait.LINK, Wait.SEAT_CHOICE)
        for item in news:
            if isinstance(item, Notice):
                shell.notify(item.text)
            elif isinstance(item, Ended):
                shell.later(max(0, board.rest_until - shell.now()), self._celebrate)
        board.idle_text = prompt = play_dock.prompt_of(board, session, status)
        rolls_itself = turn.wait is Wait.ROLL and self._settings["auto_roll"]
        if not (turn.is_automatic or rolls_itself) and prompt != self._spoken_prompt:
            shell.say(prompt, aloud=not (board.is_overheard and board.has_draft))
        self._spoken_prompt = prompt
        self._plan_roll(rolls_itself and board.moment.context.acting and not shell.sheet)

    def render(self) -> Node:
        return play_dock.page(self.board, self._session, self._status, self._settings["typing"])

    def spots(self) -> Sequence[Spot]:
        return self.board.scene.spots

    def _plan_roll(self, is_due: bool) -> None:
        shell, board = self._shell, self.board
        if self._cancel_roll:
            self._cancel_roll()
            self._cancel_roll = None
        if is_due and self._rolled_at != board.moment.step_count:
            wait = max(0, board.rest_until - shell.now()) + _ROLL_PAUSE * shell.pace
            self._cancel_roll = shell.later(wait, self._roll)

    def _roll(self) -> None:
        """Once: a phone's roll takes a while to come back from the table."""
        self._rolled_at = self.board.moment.step_count
        self.board.on_tap("roll")

    def _celebrate(self) -> None:
        if self.board.moment.turn.wait is Wait.NOTHING:
            self._shell.sound("win")
            self._shell.notice = None
            self._shell.sheet = results = Results(self._session, self.board)
            self._shell.say(results.in_words)

    def on_hint(self, _: str) -> None:
        try:
            self._session.ask_hint()
        except StepError as error:
            self.board.tell(error)

    def on_play_on(self, _: str) -> None:
        self._shell.sheet = None
        self._session.play_on()

    def on_option(self, option: str) -> None:
        self._session.toggle_option(option)

    def on_sheet(self, name: str) -> None:
        self._shell.notice = None
        if name == "position":
            self._board_sheets.show_position()
        elif name in self._sheets:
            self._shell.sheet = self._sheets[name]()
