"""A position in the making. It is kept as a list of edits, so undo too survives a reload."""

import json
from contextlib import suppress
from random import Random
from typing import Any

from chasebox.core.chance import digest
from chasebox.core.errors import PositionError
from chasebox.core.game import Tags
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.draw.editor import Editor
from chasebox.draw.scene import ViewContext
from chasebox.table.features.position.source import Source
from chasebox.table.players import seating
from chasebox.table.store.settings import Settings

DRAFTS_KEPT = 12


class Arrangement:
    """An edit is `put TOOL TARGET`, `set CONTROL VALUE` or `reset`."""

    def __init__(self, editor: Editor[Any], source: Source, settings: Settings) -> None:
        self._editor, self._settings, match = editor, settings, source.match
        names = seating.shown_names(seating.full_names(match))
        self.context = ViewContext(names, match.tags, options=source.options)
        self._views = [editor.begin(source.view)]
        self._edits: list[str] = []
        # Names and seats are left out, so that changing them in set-up keeps the arrangement.
        rules = [match.tags.get(name) for name in match.game.tag_names]
        start = json.dumps([source.back, rules, match.game.details(self.view)])
        self._name = digest(start.encode()).hex()[:10]
        stored = settings["positions"].get(self._name)
        with suppress(PositionError):  # of a damaged arrangement, the sound start is kept
            for edit in stored if isinstance(stored, list) else ():
                self._add(str(edit))

    @property
    def view(self) -> Any:
        return self._views[-1]

    @property
    def edit_count(self) -> int:
        return len(self._edits)

    def edit(self, edit: str, after: int | None = None) -> None:
        """With `after`, it takes the place of all but that many edits. Raises PositionError."""
        self._add(edit, after)
        self._keep(self._edits)

    def undo(self) -> None:
        if self._edits:
            del self._edits[-1], self._views[-1]
            self._keep(self._edits)

    def forget(self) -> None:
        self._keep([])

    def match(self, tags: Tags, rng: Random) -> Match:
        """Raises a PositionError that names the cause."""
        return Match.from_position(tags, self._editor.position(self.view, rng))

    def _add(self, edit: str, after: int | None = None) -> None:
        count = self.edit_count if after is None else min(after, self.edit_count)
        view = self._edited(self._views[count], edit)
        del self._edits[count:], self._views[count + 1 :]
        if view != self.view:
            self._edits.append(edit)
            self._views.append(view)

    def _edited(self, view: Any, edit: str) -> Any:
        editor, context = self._editor, self.context
        match edit.split(" "):
            case ["reset"]:
                return self._views[0]
            case ["put", tool, target]:
                has_tool = any(each.id == tool for each in editor.tools(view, context))
                if has_tool and any(each.target == target for each in editor.places(view, context)):
                    return editor.put(view, tool, target)
            case ["set", name, value]:
                for group in editor.groups(view, context):
                    for control in group.controls:
                        if control.id == name and value in control.options:
                            return control.change(value)
        raise PositionError(phrase("That cannot be changed here."))

    def _keep(self, edits: list[str]) -> None:
        drafts = [each for each in self._settings["positions"].items() if each[0] != self._name]
        if edits:
            drafts.append((self._name, list(edits)))
        self._settings["positions"] = dict(drafts[-DRAFTS_KEPT:])
