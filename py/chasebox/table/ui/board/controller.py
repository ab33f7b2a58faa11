"""One board, for any session: taps, drags and typing become steps, and steps are acted out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from chasebox.core.errors import StepError
from chasebox.core.typed import tidy_step
from chasebox.core.words import tr, translated, wording
from chasebox.draw.board import ART_ID
from chasebox.draw.markup import Child, Node
from chasebox.draw.offer import Extra
from chasebox.draw.reasons import drawn
from chasebox.draw.scene import Animation, Commit, Motion, Piece, Point, Scene, Spot
from chasebox.draw.sound import footfalls
from chasebox.table.players.seating import presenter_of
from chasebox.table.session.driver import Driver, Hinted, Jumped, May, News, Remark, Stepped, Wait
from chasebox.table.session.session import Session
from chasebox.table.ui.board.camera import Camera
from chasebox.table.ui.board.choreography import arrange
from chasebox.table.ui.gestures import spot_near
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Panel, Sheet

LOG_LINES = 16
_ZOOM_SECONDS = 0.25


class Note(NamedTuple):
    """It lies over the prompt until the next tap."""

    text: str
    is_refusal: bool


class BoardController:
    def __init__(self, services: Services, session: Session[Driver]) -> None:
        self.services, self.session = services, session
        self._shell = shell = services.shell
        self.listing = session.listing
        shell.has_board = True
        self.presenter = presenter_of(session.listing)
        self.moment = session.moment()
        self.scene: Scene = self.presenter.scene(self.moment.view, None, self.moment.context)
        self.camera = Camera(services.host.board_pixels)
        self.log = session.log(LOG_LINES)
        self.note: Note | None = None
        self.idle_text = ""  # the answer to a tap while nobody here may move
        self.decorations: Sequence[Node] = ()  # drawn over the scene
        self.is_in_company = False  # others are within earshot, even of a device of one's own
        self.is_typing: bool = services.settings["typing"]
        self.on_cancelled: Callable[[], None] = lambda: None
        self.typed = ""
        self.banner = ""
        self.rest_until = 0.0  # when the last step has been acted out
        self._decorated: object = None  # a hint's marks last as long as its words
        self._draft: Any = None
        self._draft_is_typed = False
        self._dragged_over: str | None = None
        self._idle_drag_from: str | None = None  # where a drag began that has yet to do anything
        self._composed_from = self.moment, self._draft, wording()

    # Showing

    def update(self) -> list[News]:
        """Catch up with the session, and pass on its news."""
        news, viewer = self.session.take_news(), self.moment.context.viewer
        self.moment = self.session.moment()
        if self.moment.context.viewer != viewer and self.listing.rules().has_secrets:
            self.typed = ""  # a typed move names a card
        for item in news:
            self._hear(item)
        if self._decorated not in (None, (self.note, self.moment.context.options)):
            self.decorations, self._decorated = (), None
        before = self.scene.pieces
        if self._composed_from[-1] != wording():
            self.log = self.session.log(LOG_LINES)
        if self._composed_from != (self.moment, self._draft, wording()):
            self._composed_from = self.moment, self._draft, wording()
            self.scene = self.presenter.scene(self.moment.view, self._draft, self.moment.context)
        if (old_view := self.camera.follow(self.scene)) and self._shell.pace:
            poses = [{"transform": old_view}, {"transform": "none"}]
            self._shell.motions.append(Motion(ART_ID, poses, _ZOOM_SECONDS * self._shell.pace))
        self._act_out(before, [item for item in news if isinstance(item, Stepped)])
        return news

    @property
    def has_draft(self) -> bool:
        return self._draft is not None

    def panel(self, panel: Extra) -> Sheet:
        def content() -> Child:
            return self.presenter.panel(panel.id, self.moment.view, self.moment.context)

        return Panel(panel.label, content, f"game-{self.listing.id}")

    def sound(self, name: str, delay: float = 0) -> None:
        self._shell.sound(self.presenter.sounds.get(name, ()), delay)

    def tell(self, text: str | Exception, is_refusal: bool = True) -> None:
        self.note = Note(translated(text), is_refusal)
        self._shell.say(self.note.text, aloud=not self.has_secrets_in_sight)

    @property
    def has_secrets_in_sight(self) -> bool:
        """Of one seat, which others within earshot must not learn."""
        is_overheard = self.is_in_company or May.COVER in self.moment.may
        return is_overheard and self.session.driver.hides and bool(self.moment.context.viewer)

    def _hear(self, item: News) -> None:
        if isinstance(item, Stepped | Jumped):
            self._draft, self._draft_is_typed, self.note, self.banner = None, False, None, ""
            self._shell.finish_animations()
        if isinstance(item, Stepped):
            self._shell.drop_stale_notice()
            known, entries = {entry.key for entry in self.log}, self.session.log_of(item.number)
            self.log = [*(e for e in entries if e.key not in known), *self.log][:LOG_LINES]
            move = self.moment.context.last_move  # made in the open, unlike a draw
            is_open = not self.has_secrets_in_sight or bool(move and move.number == item.number)
            for entry in reversed(entries):
                self._shell.say(entry.line.text, aloud=is_open)
        elif isinstance(item, Jumped):
            self.log = self.session.log(LOG_LINES)
        elif isinstance(item, Hinted) and self.moment.context.hint == item.step:
            _, view, context, *_ = self.moment
            self.tell(self.presenter.explain(view, item.step, context), is_refusal=False)
            merits = self.presenter.merits(view, item.step, context).values()
            self.decorations = drawn((m for fact in merits for m in fact.marks), self.scene.size)
            self._decorated = self.note, context.options
        elif isinstance(item, Remark):
            self.tell(item.text, item.is_refusal)

    def _act_out(self, before: Sequence[Piece], steps: list[Stepped]) -> None:
        """Of several steps at once, the pieces only glide to where they end."""
        shell, context = self._shell, self.moment.context
        animation = Animation()
        if len(steps) == 1 and context.latest:
            animation = self.presenter.animate(context.latest, context)
            self.banner = animation.banner
        dance = arrange(before, self.scene.pieces, animation, shell.pace)
        shell.motions += dance.motions
        if steps:
            places = max(map(len, animation.routes.values()), default=0)
            shell.sound(footfalls(self.presenter.sounds.get("step", ()), places, dance.arrival))
            self.sound(animation.sound, dance.arrival)
            acting = dance.seconds + animation.rest * shell.pace
            self.rest_until = shell.now() + max(acting, shell.reading_seconds())

    # Taps

    def spots(self) -> Sequence[Spot]:
        return self.scene.spots

    def tap(self, target: str) -> None:
        self.note = None
        if target == "cancel":
            self.on_cancelled()
        self._shell.finish_animations()
        view, context, turn = self.moment.view, self.moment.context, self.moment.turn
        if panel := next((each for each in self.presenter.panels if each.id == target), None):
            self._shell.sheet = self.panel(panel)
        elif not context.acting:
            self._tapped_out_of_turn()
        elif turn.wait is Wait.ROLL and target == "roll":
            self._play(lambda: target)
        elif target == "confirm" and self._draft_is_typed:
            self.play_typed()  # the board shows only as much of it as makes sense
        else:
            try:
                result = self.presenter.tap(view, self._draft, target, context)
                if isinstance(result, Commit):
                    self.session.play(result.step)
                else:
                    self._draft = result
                self.typed, self._draft_is_typed = "", False
            except StepError as error:
                self.tell(error)

    def point(self, point: Point, units_per_pixel: float) -> None:
        """A tap on the board. A near miss counts for the nearest spot, unless it hits a piece."""
        view, context = self.moment.view, self.moment.context
        target = self.presenter.locate(view, point, context) if context.acting else ""
        spot = spot_near(self.scene.spots, point, units_per_pixel)
        if spot and not (target and self.presenter.occupied(view, target)):
            target = spot.target
        if target is None:
            self.note = None
            self._shell.finish_animations()
        else:
            self.tap(target)

    def drag(self, points: list[Point], starts: bool, built: Callable[[], None]) -> None:
        """A held finger has passed these points. `built` hears if that changed the move."""
        view, context, draft = self.moment.view, self.moment.context, self._draft
        if starts:
            self._dragged_over = self._idle_drag_from = None
        for point in points if context.acting else ():
            target = self.presenter.locate(view, point, context)
            if target and target != self._dragged_over:
                follow = self.presenter.drag if self._dragged_over else self.presenter.grab
                if not self._dragged_over:
                    self._idle_drag_from = target
                self._dragged_over = target
                try:
                    draft = follow(view, draft, target, context)
                except StepError:
                    continue  # a finger strays; only a tap asks why not
        if draft != self._draft:
            self._draft, self._draft_is_typed, self.note = draft, False, None
            self._idle_drag_from = None
            built()
        elif self._idle_drag_from and self._dragged_over not in (None, self._idle_drag_from):
            self._explain_drag(self._dragged_over if draft else self._idle_drag_from)
            self._idle_drag_from = None

    def move_camera(self, before: Sequence[Point], after: Sequence[Point]) -> None:
        self.camera.move(before, after)

    def _explain_drag(self, target: str | None) -> None:
        """It has left its place and built nothing. A tap there knows why."""
        if not self.presenter.takes_drags:
            self.tell(tr("Nothing is dragged in this game. Tap instead."))
        elif target:
            try:
                self.presenter.tap(self.moment.view, self._draft, target, self.moment.context)
            except StepError as error:
                self.tell(error)

    def cancel(self) -> None:
        self.on_cancelled()
        self.note = None
        if self._draft is not None:
            self.tap("cancel")

    def play(self, step: str) -> None:
        self._play(lambda: step)

    # Typing

    def toggle_typing(self) -> None:
        self.is_typing = not self.is_typing

    def type(self, text: str) -> None:
        self.typed, self.note = text, None
        if self._is_choosing:
            view, context = self.moment.view, self.moment.context
            self._draft = self.presenter.preview(view, tidy_step(text), context)
            self._draft_is_typed = bool(text)

    def play_typed(self) -> None:
        if self._is_choosing:
            self._play(lambda: self.presenter.complete(self.moment.view, tidy_step(self.typed)))
        else:
            self._play(lambda: self.typed)

    @property
    def _is_choosing(self) -> bool:
        return self.moment.context.acting and self.moment.turn.wait is Wait.MOVE

    def _play(self, step: Callable[[], str]) -> None:
        try:
            self.session.play(step())
            self.typed = ""
        except StepError as error:
            if self._draft_is_typed:
                self._draft, self._draft_is_typed = None, False
            self.tell(error)

    def _tapped_out_of_turn(self) -> None:
        if self.moment.turn.is_automatic:
            self.rest_until = 0
            self.session.driver.hurry()
        elif self.idle_text:
            self.tell(self.idle_text)
