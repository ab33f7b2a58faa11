"""The screen on which a position is set up, and then played, analysed or sent."""

import os
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from chasebox.core.chance import digest
from chasebox.core.errors import ChaseboxError, PositionError
from chasebox.core.match import Match
from chasebox.core.words import phrase, tr, tr_in, translated
from chasebox.draw.board import board
from chasebox.draw.editor import Control, Group, Tool, editor_of
from chasebox.draw.markup import Node, classes, h
from chasebox.draw.scene import Point, Spot
from chasebox.table.features.position.arrangement import Arrangement
from chasebox.table.features.position.hand import Hand
from chasebox.table.features.position.source import source_at
from chasebox.table.players import seating
from chasebox.table.store.merge import family_of
from chasebox.table.store.save import PlayPart, Save
from chasebox.table.ui import controls
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import back_link, button
from chasebox.table.ui.gestures import spot_near
from chasebox.table.ui.qr import LinkSheet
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
        self._editor, self._arrangement = editor, Arrangement(editor, self._source, settings)
        self._hand = Hand(editor, self._arrangement)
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
        arrangement, is_possible = self._arrangement, not self._fault
        undo = Action("undo", self._attempt, arrangement.undo)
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
                bool(arrangement.edit_count),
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
                _palette(self._hand.tools, self._hand.held, self._take),
                _details(
                    self._editor.groups(arrangement.view, arrangement.context), self._set_value
                ),
                class_="position-panel",
            ),
            h("div", actions, class_="actions"),
            id="stage-Position",
            class_=f"stage position-editor game-{self._listing.id}",
        )

    def _board(self) -> Node:
        scene, held = (
            self._editor.scene(self._arrangement.view, self._arrangement.context),
            self._hand.held,
        )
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
        self._attempt(lambda: self._arrangement.edit(f"set {control_id} {value}"))

    def _reset(self) -> None:
        self._hand.let_go()
        self._attempt(lambda: self._arrangement.edit("reset"))

    def _attempt(self, work: Callable[[], None]) -> None:
        self._refusal = ""
        try:
            work()
        except PositionError as error:
            self._refusal = translated(error)
        self._spots, self._fault = self._hand.spots(), ""
        try:
            self._arrangement.match(self._source.match.tags, Random(0))
        except ChaseboxError as error:
            self._fault = translated(error)
        if self._status != self._spoken:
            self._spoken = self._status
            self._shell.say(self._spoken)

    # Using it. The app tells whatever these raise.

    def _start(self) -> None:
        seated, save = self._source.new_game()
        match = self._match(dict(seated.tags))
        self._arrangement.forget()  # it would show the hands of a game in progress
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
        match = self._arrangement.match(tags, Random(0))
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
        return self._arrangement.match(tags, Random(os.urandom(16)))


SetValue: TypeAlias = Callable[[str, str], None]  # a control's id, and its new value


def _palette(tools: Sequence[Tool], held: Tool | None, take: Callable[[str], None]) -> Node:
    buttons = (
        h(
            "button",
            h("svg", tool.art, viewBox="-54 -54 108 108", aria_hidden="true"),
            type="button",
            id=f"do-take:{tool.id}",
            class_="button",
            title=tool.label,
            aria_label=tool.label,
            aria_pressed=str(tool == held).lower(),
            data_act=Action(f"take:{tool.id}", take, tool.id),
        )
        for tool in tools
    )
    return h("div", buttons, class_="position-tools", role="group", aria_label=tr("Pieces"))


def _details(groups: Sequence[Group], set_value: SetValue) -> list[Node]:
    return [_group(index, group, set_value) for index, group in enumerate(groups) if group.controls]


def _group(index: int, group: Group, set_value: SetValue) -> Node:
    # The rules name a seat by its number when they refuse a position.
    seat = h("small", tr("Seat {seat}", seat=group.seat)) if group.seat else None
    return h(
        "fieldset",
        h("legend", h("bdi", group.title), seat) if group.title else None,
        h("div", [_control(each, set_value) for each in group.controls], class_="position-values"),
        h("p", group.help, class_="aside") if group.help else None,
        id=f"group-{index}",
        class_=classes(bool(group.seat) and f"seat-{group.seat}"),
    )


def _control(control: Control, set_value: SetValue) -> Node:
    if control.look == "switch":
        act = Action(f"flip:{control.id}", set_value, control.id, "" if control.value else "yes")
        return controls.switch(control.label, act, bool(control.value))
    edit = Edit(f"value:{control.id}", set_value, control.id)
    menu = controls.select(control.label, edit, control.options, control.value)
    return h("label", h("span", control.label), menu, id=f"of-{control.id}", class_=control.look)
