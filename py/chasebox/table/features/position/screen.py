"""The screen on which a position is set up, and then played, analysed or sent."""

import os
from collections.abc import Callable, Sequence
from random import Random

from chasebox.core.chance import digest
from chasebox.core.errors import ChaseboxError, PositionError
from chasebox.core.match import Match
from chasebox.core.words import phrase, tr, tr_in, translated
from chasebox.draw.board import board
from chasebox.draw.editor import editor_of
from chasebox.draw.markup import Node, classes, h
from chasebox.draw.scene import Point, Spot
from chasebox.table.features.position import panel
from chasebox.table.features.position.draft import Draft
from chasebox.table.features.position.hand import Hand
from chasebox.table.features.position.source import source_at
from chasebox.table.players import seating
from chasebox.table.store.merge import family_of
from chasebox.table.store.save import PlayPart, Save
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import back_link, button
from chasebox.table.ui.gestures import spot_near
from chasebox.table.ui.link_sheet import LinkSheet
from chasebox.table.ui.screen import Screen, Surface
from chasebox.table.ui.services import Address, Services
from chasebox.table.ui.sheet import Sheet


class PositionEditor(Screen):
    title = phrase("Set up a position")

    def __init__(self, services: Services, address: Address) -> None:
        self._shell, self._library, settings = services.shell, services.library, services.settings
        self._outbox, self._launcher = services.outbox, services.launcher
        self._source = source_at(address, self._library, settings)
        self._listing = self._source.match.listing
        if (editor := editor_of(self._listing)) is None:
            raise PositionError(phrase("This game cannot start from a position."))
        self._editor, self._draft = editor, Draft(editor, self._source, settings)
        self._hand = Hand(editor, self._draft)
        self._spots: Sequence[Spot] = ()
        self._fault = ""  # why the position is impossible
        self._refusal = ""  # why the last tap did nothing
        self._spoken = ""
        self._is_zoomed = False  # on an upright screen, the board takes the controls' room
        self._attempt(lambda: None)

    # Showing

    @property
    def surface(self) -> Surface:
        return self

    @property
    def _status(self) -> str:
        if cause := self._refusal or self._fault:
            return cause
        if (held := self._hand.held) is None:
            return tr("Tap a piece and then its new place, or drag it.")
        if held.place:
            return tr("{piece}: tap its new place.", piece=held.label)
        return tr("{piece}: tap the board to add or remove one.", piece=held.label)

    def spots(self) -> Sequence[Spot]:
        return self._spots

    def render(self) -> Node:
        draft, is_possible = self._draft, not self._fault
        undo = Action("undo", self._attempt, draft.undo)
        bar = h(
            "header",
            back_link(self._source.back),
            h("h1", self.title, id="title", tabindex="-1"),
            button(
                tr("Zoom"),
                Action("zoom", self._zoom),
                "eye",
                "tool",
                aria_pressed=str(self._is_zoomed).lower(),
            ),
            button(
                tr_in("a change", "Undo"),
                undo,
                "undo",
                "tool",
                bool(draft.edit_count),
                data_repeats=True,
            ),
            button(tr("Reset"), Action("reset", self._reset), "delete", "tool"),
            class_="bar",
        )
        actions = (
            button(
                tr("Send"), self._shell.opening("share", self._link), "share", enabled=is_possible
            ),
            button(tr("Analyse"), Action("analyse", self._analyse), "chart", enabled=is_possible),
            button(
                tr_in("a position", "Play"),
                Action("start", self._start),
                "play",
                "primary",
                is_possible,
            ),
        )
        is_wrong = bool(self._refusal or self._fault)
        return h(
            "main",
            bar,
            h("div", self._board(), class_="board-box"),
            h("p", self._status, id="position-status", class_=classes(is_wrong and "refusal")),
            h(
                "div",
                panel.palette(self._hand.tools, self._hand.held, self._take),
                panel.details(self._editor.groups(draft.view, draft.context), self._set_value),
                class_="position-panel",
            ),
            h("div", actions, class_="actions"),
            id="stage-Position",
            class_=f"stage position-editor game-{self._listing.id}",
        )

    def _board(self) -> Node:
        scene, held = self._editor.scene(self._draft.view, self._draft.context), self._hand.held
        rings = (
            h("circle", cx=spot.x, cy=spot.y, r=spot.radius * 1.25, class_=name)
            for spot in self._spots
            if held and spot.target == held.place
            for name in ("held-edge", "held")
        )
        scene = scene._replace(spots=self._spots, overlay=[*scene.overlay, h("g", rings)])
        label = tr("The board of {game}", game=self._listing.title)
        tab_stop = (held and held.place) or self._hand.last_target or self._spots[0].target
        return board(scene, tab_stop, id="board", role="group", aria_label=label)

    def _zoom(self) -> None:
        self._is_zoomed = not self._is_zoomed

    # Editing

    def _take(self, tool_id: str) -> None:
        self._attempt(lambda: self._hand.take(tool_id))

    def cancel(self) -> None:
        self._attempt(self._hand.let_go)

    def tap(self, target: str) -> None:
        self._attempt(lambda: self._hand.tap(target))

    def point(self, point: Point, units_per_pixel: float) -> None:
        if spot := spot_near(self._spots, point, units_per_pixel):
            self.tap(spot.target)

    def drag(self, points: list[Point], starts: bool, built: Callable[[], None]) -> None:
        self._attempt(lambda: self._hand.drag(points, starts, built))

    def _set_value(self, control_id: str, value: str) -> None:
        self._attempt(lambda: self._draft.edit(f"set {control_id} {value}"))

    def _reset(self) -> None:
        self._hand.let_go()
        self._attempt(lambda: self._draft.edit("reset"))

    def _attempt(self, work: Callable[[], None]) -> None:
        self._refusal = ""
        try:
            work()
        except PositionError as error:
            self._refusal = translated(error)
        self._spots, self._fault = self._hand.spots(), ""
        try:
            self._draft.match(self._source.match.tags, Random(0))
        except ChaseboxError as error:
            self._fault = translated(error)
        if self._status != self._spoken:
            self._spoken = self._status
            self._shell.say(self._spoken)

    # Using it. The app tells whatever these raise.

    def _start(self) -> None:
        seated, save = self._source.new_game()
        match = self._match(dict(seated.tags))
        self._draft.forget()  # it would show the hands of a game in progress
        self._launcher.start(
            match, save.having(save.play._replace(played_on=bool(match.winners))), replace=True
        )

    def _analyse(self) -> None:
        """In a game of its own, with every seat open. The same position gets the same game."""
        seated = self._source.match
        left_out = ("Id", "Strict", *(f"Computer{seat}" for seat in seating.seats(seated)))
        tags = {name: value for name, value in seated.tags.items() if name not in left_out}
        if seated.game.has_secrets:
            tags["Hands"] = "open"
        match = self._draft.match(tags, Random(0))
        match.set_tag("Id", digest(match.to_packed()).hex()[:10])
        key = family_of(match)
        if self._library.text(key) is None:
            key = self._library.add(
                match, Save(match.tags["Id"], play=PlayPart(played_on=bool(match.winners)))
            )
        self._shell.go(f"review/{key}")

    def _link(self) -> Sheet:
        match = self._match(seating.with_new_id(self._source.match.tags))
        return LinkSheet(
            tr("Send this position"),
            tr("The link starts a game from this position, in any browser."),
            match.to_link(self._outbox.base_url),
            self._outbox,
        )

    def _match(self, tags: dict[str, str]) -> Match:
        return self._draft.match(tags, Random(os.urandom(16)))
