"""The app: it holds the screen, hands it what the user does, and draws again after each thing."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from chasebox.core.errors import ChaseboxError
from chasebox.core.registry import LISTINGS
from chasebox.core.words import Wording, reworded, tr, translated
from chasebox.draw.markup import Node, classes, h
from chasebox.draw.scene import Point, Spot, tap_action
from chasebox.table import routes
from chasebox.table.features.home import first_paint
from chasebox.table.features.home.screen import Home
from chasebox.table.host import Cancel, Host
from chasebox.table.store.settings import SETTINGS_KEY
from chasebox.table.ui.actions import CLOSE, Action, Edit, Upload, control_named
from chasebox.table.ui.controls import button
from chasebox.table.ui.crash import Crash
from chasebox.table.ui.narrator import Narrator
from chasebox.table.ui.opener import backing_up
from chasebox.table.ui.screen import Screen, Surface, Zoomable
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Message, Sheet
from chasebox.table.ui.shell import strip

HOLD_SECONDS = 0.7  # longer than any tap


class NoSuchControlError(LookupError):
    pass


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.services = services = Services(host, self.run, self._show_address)
        self.store, self.library = services.store, services.library
        self.settings, self.shell = services.settings, services.shell
        self._narrator = Narrator(self.shell)
        self.screen = Screen()
        self._page = h("div")
        self._cancel_hold: Cancel | None = None
        self._busy = self._hides_update = False
        self.library.catch_up()

    def run(self, work: Callable[[], object]) -> None:
        """Do one thing and draw the result. Nothing that goes wrong leaves a dead screen."""
        if self._busy:
            work()
            return
        self._busy = True
        try:
            with reworded(self._wording()):
                try:
                    work()
                except ChaseboxError as error:
                    self.shell.notify(translated(error))
            with reworded(self._wording()):  # the work may have changed it
                self._follow_up()
                self.library.retry()
                self._draw()
        except Exception as error:
            details = "".join(traceback.format_exception(error))
            self.host.report_error(details)
            self._enter(Crash(self.services, details, self.screen.record()))
            self._draw()
        finally:
            self._busy = False

    def visit(self, fragment: str) -> None:
        """The address has changed."""
        self.run(lambda: self._show_address(fragment))

    # Controls, by the names in their markup. Each raises NoSuchControlError for one not on screen.

    def offers(self, name: str) -> bool:
        is_drawn = control_named(self._page, name, "data-act", "data-submit")
        return bool(is_drawn) or self._is_for_the_board(name)

    def _is_for_the_board(self, name: str) -> bool:
        return name.startswith(tap_action("")) and bool(self.screen.surface) and not self.sheet

    def act(self, name: str) -> None:
        action = control_named(self._page, name, "data-act", "data-submit")
        if isinstance(action, Action):
            self.run(partial(self._do, action))
        elif self._is_for_the_board(name):
            self._on_board(lambda surface: surface.tap(name.partition(":")[2]))
        else:
            raise NoSuchControlError(name)

    def edit(self, name: str, value: str) -> None:
        edit = control_named(self._page, name, "data-edit")
        if isinstance(edit, Edit):
            self.run(partial(edit.run, value))
        else:
            raise NoSuchControlError(name)

    def upload(self, name: str, data: bytes | None) -> None:
        """The file has been read meanwhile, so its sheet may have gone."""
        if isinstance(upload := control_named(self._page, name, "data-file"), Upload):
            self.run(partial(upload.run, data))

    def hold(self, name: str) -> None:
        """A finger or key is down on a control that answers only if it stays there."""

        def held() -> None:
            self._cancel_hold = None
            if isinstance(action := control_named(self._page, name, "data-hold"), Action):
                self._do(action)

        def begin() -> None:
            self._cancel_hold = self.shell.later(HOLD_SECONDS, held)

        self.release()
        self.run(begin)

    def release(self) -> None:
        if self._cancel_hold:
            cancel, self._cancel_hold = self._cancel_hold, None
            self.run(cancel)

    def escape(self) -> None:
        if self.sheet:
            self.run(partial(self._do, CLOSE))
        else:
            self._on_board(lambda surface: surface.cancel())

    def _do(self, action: Action) -> None:
        sheet = self.shell.sheet
        try:
            action.run()
        finally:
            if action.closes_sheet and self.shell.sheet is sheet:
                self.shell.sheet = None

    @property
    def sheet(self) -> Sheet | None:
        return self.shell.sheet

    # The board

    def spots(self) -> Sequence[Spot]:
        return self.screen.surface.spots() if self.screen.surface else ()

    def point(self, point: Point, units_per_pixel: float) -> None:
        self._on_board(lambda surface: surface.point(point, units_per_pixel))

    def drag(self, points: list[Point], starts: bool, built: Callable[[], None]) -> None:
        self._on_board(lambda surface: surface.drag(points, starts, built))

    def move_camera(self, before: Sequence[Point], after: Sequence[Point]) -> None:
        if isinstance(surface := self.screen.surface, Zoomable):
            self.run(partial(surface.move_camera, before, after))

    def _on_board(self, work: Callable[[Surface], None]) -> None:
        if (surface := self.screen.surface) and not self.sheet:
            self.run(partial(work, surface))

    # What happens to the page

    def storage_changed(self, key: str | None = None) -> None:
        """Another tab wrote `key`. With None, anything may have changed."""

        def catch_up() -> None:
            self.library.catch_up()
            self.settings.reload()
            self.host.set_theme(self.settings["theme"])
            if key != SETTINGS_KEY:
                self.screen.storage_changed()

        if key is None or self.library.is_news(key):
            self.run(catch_up)

    def offline_changed(self, state: str) -> None:
        self.run(lambda: setattr(self.shell, "offline_state", state))

    def hidden(self) -> None:
        """The page may be closing."""

        def remember() -> None:
            paints = {"": Home(self.services).render()}
            if paint := self.screen.put_away():
                paints[f"#{self.shell.fragment}"] = paint
            frames = {address: self.frame(node, bare=True) for address, node in paints.items()}
            first_paint.remember(self.store, frames, self.host.language)

        self.run(remember)

    def frame(self, content: Node, bare: bool = False) -> Node:
        """The whole page around a screen's content; if `bare`, without sheet and notices."""
        shell = self.shell
        sheet, notice = (None, None) if bare else (shell.sheet, shell.notice)
        strips = None if bare else self._strips()
        return h(
            "div",
            h("div", strips, content, id="under", inert=sheet is not None),
            sheet.render() if sheet else None,
            notice.render(shell.dismiss_notice) if notice else None,
            class_=classes(
                "frame",
                self.screen.looks,
                not self.settings.pace and "still",
                self.settings["gentle"] and "gentle",
                self.settings["typing"] and "notation",
                bool(self._cancel_hold) and "holding",
            ),
        )

    def _follow_up(self) -> None:
        screen = self.screen
        screen.follow_up()
        if self.screen is not screen:
            self._follow_up()

    def _strips(self) -> Iterator[Node]:
        if self.store.has_unsaved:
            text = tr("Not saved: this browser's storage is full or blocked.")
            export = button(tr("Export"), backing_up(self.services), id="rescue")
            yield strip("unsaved", "warning", text, export)
        if self.shell.offline_state == "update" and not self._hides_update:
            update = button(tr("Update"), Action("update", self._update))
            hide = Action("hide-update", setattr, self, "_hides_update", True)
            later = button(tr("Dismiss"), hide, "close", "tool bare")
            yield strip("update", "file", tr("A new version is ready."), update, later)

    def _update(self) -> None:
        if self.store.has_unsaved:
            self.shell.notify(tr("Updating reloads the page, and would lose what is not saved."))
        else:
            self.host.apply_update()

    def _wording(self) -> Wording:
        return _gentle_wording() if self.settings["gentle"] else {}

    def _show_address(self, fragment: str) -> None:
        self._enter(Home(self.services))
        self.shell.fragment = fragment
        try:
            if screen := routes.screen_at(self.services, fragment):
                self.screen = screen
            else:
                self.services.launcher.open_link(fragment)
        except ChaseboxError as error:
            self.shell.go("", replace=True)
            cause = h("p", translated(error), role="alert")
            self.shell.sheet = Message(tr("That cannot be opened"), cause)

    def _enter(self, screen: Screen) -> None:
        self.screen.leave()
        self.shell.clear()
        self._cancel_hold = None
        self.screen = screen

    def _draw(self) -> None:
        shell, host = self.shell, self.host
        self._page = self.frame(self.screen.render())
        host.show(self._page, translated(self.screen.title))
        self._narrator.follow(self.screen, self._page)
        if shell.speech:
            host.announce(" ".join(shell.speech))
            shell.speech.clear()
        if shell.reading:
            host.speak(" ".join(shell.reading))
            shell.reading.clear()
        if shell.motions:  # last, as it makes the browser work out the styles of all that changed
            host.animate(shell.motions)
            shell.motions = []
        host.keep_awake(self.screen.keeps_awake)


@cache
def _gentle_wording() -> Wording:
    wordings = (game.part("gentle", "WORDING") or {} for game in LISTINGS.values())
    return {message: forms for wording in wordings for message, forms in wording.items()}
