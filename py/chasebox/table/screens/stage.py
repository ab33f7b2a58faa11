"""What every screen with a board shares: the scene, its animation, and the layout around it."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.draw.board import board
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.draw.scene import Look, Scene, SeatCard, Staging
from chasebox.table import seating
from chasebox.table.choreography import arrange
from chasebox.table.icons import icon
from chasebox.table.parts import Message, Screen
from chasebox.table.sight import Sight
from chasebox.table.widgets import avatar, link, log_list

if TYPE_CHECKING:
    from chasebox.table.app import App

LOG_LINES = 16


class Stage(Screen):
    sight: Sight
    scene: Scene
    view: Any
    look: Look

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.draft: Any = None
        self.rest_until = 0.0  # when the last step has been acted out
        self._drawn: Scene | None = None
        self._banner = ""
        self._fresh_step = 0
        self._chips: dict[Seat, tuple[object, Node]] = {}

    @property
    def step_count(self) -> int:
        """How many steps of the match are on the board."""
        return len(self.sight.match.history)

    @abstractmethod
    def current_look(self) -> Look: ...

    def log_sight(self) -> Sight:
        """Whose eyes the log and the speech have."""
        return self.sight

    def match_at_hand(self) -> Match:
        return self.sight.match

    def stepped(self) -> None:
        """The latest step on the board is new: act it out and say it."""
        self.jumped()
        self._fresh_step = self.step_count
        for line in self.log_sight().lines(self.step_count):
            self.app.say(line.text)

    def jumped(self) -> None:
        """The board shows another position."""
        self.draft = None
        self._banner = ""
        self._fresh_step = 0
        self.app.host.finish_animations()

    def compose(self) -> None:
        self.view = self.sight.view(self.step_count)
        self.look = self.current_look()
        self.scene = self.sight.presenter.scene(self.view, self.draft, self.look)

    def prepare(self) -> None:
        app, presenter = self.app, self.sight.presenter
        self.compose()
        staging = Staging()
        if self._fresh_step:
            staging = presenter.stage(self.sight.beat(self._fresh_step), self.look)
            self._banner = staging.banner
        before = self._drawn.pieces if self._drawn else ()
        dance = arrange(before, self.scene.pieces, staging, app.settings.pace)
        app.motions += dance.motions
        if self._fresh_step:
            app.sound(staging.sound, dance.arrival)
            self.rest_until = app.host.now() + dance.seconds + staging.rest * app.settings.pace
        self._drawn, self._fresh_step = self.scene, 0

    def on_panel(self, panel_id: str) -> None:
        presenter = self.sight.presenter
        for panel in presenter.panels:
            if panel.id == panel_id:
                content = presenter.panel(panel_id, self.view, self.look)
                style = f"game-{self.sight.match.listing.id}"
                self.app.sheet = Message(self.app, panel.label, content, style=style)

    def layout(self, tools: Child, *parts: Child, back: str = "", style: str = "") -> Node:
        match = self.sight.match
        label = f"{match.listing.title} board"
        return h(
            "main",
            h(
                "header",
                link("Back", back, "back", "tool bare"),
                h("h1", self.title, id="title", tabindex="-1", dir="auto"),
                tools,
                class_="bar",
            ),
            self._seats(),
            h(
                "div",
                board(self.scene, id="board", role="group", aria_label=label),
                h("p", self._banner, id="banner", aria_hidden="true") if self._banner else None,
                class_="board-box",
            ),
            parts,
            id=f"stage-{type(self).__name__}",
            class_=classes("stage", f"game-{match.listing.id}", style),
            data_steps=str(self.step_count),
        )

    def side_log(self) -> Node:
        lines = self.log_sight().log(LOG_LINES, self.step_count)
        return h("section", log_list(lines, "log"), class_="side-log", aria_label="Latest moves")

    def _seats(self) -> Node:
        match, presenter = self.sight.match, self.sight.presenter
        turn = presenter.turn_of(self.view)
        chips = [
            self._chip(seat, presenter.seat_card(self.view, seat, self.look), seat == turn)
            for seat in range(1, match.seat_count + 1)
        ]
        return h("ul", chips, class_=f"seats seats-{len(chips)}", aria_label="Players")

    def _chip(self, seat: Seat, card: SeatCard, is_up: bool) -> Node:
        level = seating.computer_level(self.sight.match.tags, seat)
        shows = card, is_up, level, self.sight.names[seat - 1]
        if seat not in self._chips or self._chips[seat][0] != shows:
            computer = (icon("robot"), h("span", f"computer, {level}", class_="visually-hidden"))
            chip = h(
                "li",
                avatar(card.icon, seat),
                h("b", self.sight.names[seat - 1], dir="auto"),
                h("small", computer if level else None, h("span", card.status)),
                class_=f"seat-{seat}",
                aria_current="true" if is_up else None,
            )
            self._chips[seat] = shows, chip
        return self._chips[seat][1]
