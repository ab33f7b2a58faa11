"""Stepping, scrubbing and playing through a game or one of its side lines."""

from bisect import bisect_right

from chasebox.core.words import tr, tr_in
from chasebox.draw.markup import Node, h
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.host import Cancel
from chasebox.table.ui.controls import button
from chasebox.table.ui.shell import Shell

_SHORTEST_AUTOPLAY_SECONDS = 0.25


class Transport:
    def __init__(self, shell: Shell, session: ReplaySession, is_playing: bool) -> None:
        self._shell, self._session = shell, session
        self.is_playing = is_playing
        self._cancel_timer: Cancel | None = None

    def go_on(self, rest_until: float) -> None:
        shell, session = self._shell, self._session
        self.is_playing = self.is_playing and bool(session.tree.next_in_line(session.node))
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
            button(tr("To the start"), "skip:start", "first", "bare"),
            button(tr("Back one"), "step:-1", "back", "bare", data_repeats=True),
            button(label, "autoplay", "pause" if self.is_playing else "play", "bare"),
            button(tr("On one"), "step:1", "next", "bare", data_repeats=True),
            button(tr("To the end"), "skip:end", "last", "bare"),
            id="transport",
            class_="actions",
        )

    def slider(self, last: int | None = None) -> Node:
        """Over the game's stops, or under a plot over its steps up to `last`."""
        at, name = self._session.main_node().depth, "plot"
        if last is None:
            stops = [node.depth for node in self._session.stops()]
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
            data_edit=name,
        )

    def on_step(self, change: str) -> None:
        self.pause()
        if change == "1":
            self._session.advance()
        else:
            self._session.go_back()
            self._shell.say(self._session.last_words())

    def on_skip(self, end: str) -> None:
        tree = self._session.tree
        self.pause()
        self._session.show(tree.root if end == "start" else tree.line_from(self._session.node)[-1])

    def edit_scrub(self, _: str, value: str) -> None:
        self.pause()
        self._session.show(self._session.stops()[: int(value) + 1][-1])

    def edit_plot(self, _: str, value: str) -> None:
        self.pause()
        self._session.show(self._session.tree.main_line[: int(value) + 1][-1])

    def on_autoplay(self, _: str) -> None:
        session, was_playing = self._session, self.is_playing
        self.pause()
        session.show(session.node if session.tree.next_in_line(session.node) else session.tree.root)
        self.is_playing = not was_playing

    def _play_on(self) -> None:
        self._cancel_timer = None
        self._session.advance()
