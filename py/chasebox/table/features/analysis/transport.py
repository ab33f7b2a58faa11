"""Stepping, scrubbing and playing through a game or one of its side lines."""

from bisect import bisect_right

from chasebox.core.words import tr, tr_in
from chasebox.draw.markup import Node, h
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.host import Cancel
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import button
from chasebox.table.ui.shell import Shell

_SHORTEST_AUTOPLAY_SECONDS = 0.25


class Transport:
    def __init__(self, shell: Shell, replay: ReplayDriver, is_playing: bool) -> None:
        self._shell, self._replay = shell, replay
        self.is_playing = is_playing
        self._cancel_timer: Cancel | None = None

    def go_on(self, rest_until: float) -> None:
        shell, replay = self._shell, self._replay
        self.is_playing = self.is_playing and bool(replay.tree.next_in_line(replay.node))
        if shell.sheet:
            self.pause()
        if self.is_playing and not self._cancel_timer:
            wait = max(rest_until - shell.now(), _SHORTEST_AUTOPLAY_SECONDS)
            self._cancel_timer = shell.later(wait, self._play_on)

    def pause(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        self.is_playing, self._cancel_timer = False, None

    def buttons(self) -> Node:
        label = tr("Pause") if self.is_playing else tr_in("a replay", "Play")
        return h(
            "div",
            button(tr("To the start"), Action("skip:start", self._skip, False), "first", "bare"),
            button(
                tr("Back one"),
                Action("step:-1", self._step, False),
                "back",
                "bare",
                data_repeats=True,
            ),
            button(
                label,
                Action("autoplay", self._autoplay),
                "pause" if self.is_playing else "play",
                "bare",
            ),
            button(
                tr("On one"), Action("step:1", self._step, True), "next", "bare", data_repeats=True
            ),
            button(tr("To the end"), Action("skip:end", self._skip, True), "last", "bare"),
            id="transport",
            class_="actions",
        )

    def slider(self, last: int | None = None) -> Node:
        """Over the game's stops, or under a plot over its steps up to `last`."""
        at, name = self._replay.main_node().depth, "plot"
        if last is None:
            stops = [node.depth for node in self._replay.stops()]
            at, last, name = bisect_right(stops, at) - 1, len(stops) - 1, "scrub"
        return h(
            "input",
            type="range",
            id=f"{name}-slider",
            min=0,
            max=last,
            value=min(at, last),
            aria_label=tr("Place in the game"),
            aria_valuetext=tr("{place} of {last}", place=min(at, last), last=last),
            data_edit=Edit(name, self._scrub if name == "scrub" else self._point_in_plot),
        )

    def _step(self, forward: bool) -> None:
        self.pause()
        if forward:
            self._replay.advance()
        else:
            self._replay.go_back()
            self._shell.say(self._replay.last_words())

    def _skip(self, to_end: bool) -> None:
        tree = self._replay.tree
        self.pause()
        self._replay.show(tree.line_from(self._replay.node)[-1] if to_end else tree.root)

    def _scrub(self, value: str) -> None:
        self.pause()
        self._replay.show(self._replay.stops()[: int(value) + 1][-1])

    def _point_in_plot(self, value: str) -> None:
        self.pause()
        self._replay.show(self._replay.tree.main_line[: int(value) + 1][-1])

    def _autoplay(self) -> None:
        replay, was_playing = self._replay, self.is_playing
        self.pause()
        replay.show(replay.node if replay.tree.next_in_line(replay.node) else replay.tree.root)
        self.is_playing = not was_playing

    def _play_on(self) -> None:
        self._cancel_timer = None
        self._replay.advance()
