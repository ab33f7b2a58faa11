"""House rules in the making. They may be unplayable, can be undone, and outlast a reload."""

import json
from collections.abc import Sequence
from typing import Any, TypeAlias

from chasebox.core.game import BoardFault, Tags
from chasebox.core.words import phrase
from chasebox.draw.easel import Rows
from chasebox.draw.offer import Choice
from chasebox.table.players import seating
from chasebox.table.store.rule_sets import CHOSEN, RuleSet, RuleSets, rules_of, tidy_name
from chasebox.table.store.storage import DRAFT_PREFIX, Store

MOST_UNDOS = 200

_Version: TypeAlias = tuple[str | None, Tags]  # with a name only if that changed with the tags


class Design:
    def __init__(self, sets: RuleSets, store: Store) -> None:
        """Begins from the choice of set-up, unless that would lose work."""
        self._sets, self._game, self._store = sets, sets.game, store
        presenter = seating.presenter_of(sets.game)
        self.choices, self.easel = presenter.house_rules, presenter.easel
        self._past: list[_Version] = []
        self._future: list[_Version] = []
        self._is_following = False  # the last change was another tab's
        chosen = sets.chosen()
        self._set(*_as_design(chosen))
        self._stored = stored = store.get_json(DRAFT_PREFIX + sets.game.id)
        if self._is_design(stored):
            self._set(stored["name"], stored["tags"])
            is_safe = self.rules is not None and not sets.is_loose(self.rules)
            if is_safe and stored.get("beside") != self._choice_in_set_up():
                self._set(*_as_design(chosen))

    @property
    def rules(self) -> RuleSet | None:
        """None while it has faults."""
        return None if self._plain is None else RuleSet(tidy_name(self.name), self._plain)

    @property
    def rows(self) -> Rows:
        if self.easel is None:
            return ()
        drawn = self.tags.get(self.easel.tag)
        return tuple(drawn.split("/")) if drawn else self.easel.standard

    @property
    def counts(self) -> Sequence[int]:
        """The deck, fitted to the numbers that the board has now."""
        if not (self.easel and self.easel.cards):
            return ()
        usual = self.easel.cards.usual(self.rows)
        own = [int(count) for count in self.tags.get(self.easel.cards.tag, "").split()]
        return (*own, *usual[len(own) :])[: len(usual)]

    def chosen(self, choice: Choice) -> str:
        return self.tags.get(choice.tag, choice.default())

    def board_faults(self, rows: Rows) -> Sequence[BoardFault]:
        others = {choice.tag: self.chosen(choice) for choice in self.choices}
        return self.easel.faults(rows, others) if self.easel else ()

    def deck_fault(self) -> str:
        cards, size = self.easel and self.easel.cards, sum(self.counts)
        if not cards or size in cards.sizes:
            return ""
        limits = {"least": cards.sizes[0], "most": cards.sizes[-1]}
        return phrase("A deck has {least} to {most} cards, not {size}.", size=size, **limits)

    # Changing it

    def follow(self) -> None:
        """Every tab works on the one draft. What another has done to it can be undone here."""
        stored = self._store.get_json(DRAFT_PREFIX + self._game.id)
        if stored != self._stored and self._is_design(stored):
            if not self._is_following:
                self._past.append((self.name, self.tags))
            self._future.clear()
            self._set(stored["name"], stored["tags"])
            self._stored, self._is_following = stored, True

    def change(self, tag: str, value: str, amends: bool = False) -> None:
        """An empty value is the default. If it `amends` the last change, one undo takes both."""
        self.follow()
        tags = {name: text for name, text in {**self.tags, tag: value}.items() if text}
        self._go_on(None, tags, amends)

    def start_from(self, rules: RuleSet) -> None:
        self.follow()
        self._go_on(*_as_design(rules))

    def rename(self, name: str) -> None:
        self.follow()
        self.name = name
        self._save()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[_Version], other: list[_Version]) -> None:
        self.follow()
        if source:
            name, tags = source.pop()
            other.append((None if name is None else self.name, self.tags))
            self._set(self.name if name is None else name, tags)
            self._save()

    def _go_on(self, name: str | None, tags: Tags, amends: bool = False) -> None:
        if tags == self.tags and name in (None, self.name):
            return
        if not amends:
            earlier = None if name is None else self.name, self.tags
            self._past = [*self._past, earlier][-MOST_UNDOS:]
        self._future.clear()
        self._set(self.name if name is None else name, tags)
        self._save()

    def _set(self, name: str, tags: Tags) -> None:
        self.name, self.tags = name, tags
        self.faults = self.board_faults(self.rows)
        self._plain: Tags | None = None
        if not (self.faults or self.deck_fault()):
            if self.easel and self.easel.cards:
                tags = {**tags, self.easel.cards.tag: " ".join(map(str, self.counts))}
            self._plain = rules_of(RuleSet("", tags).to_match(self._game)).tags

    def _save(self) -> None:
        stored = {"name": self.name, "tags": self.tags, "beside": self._choice_in_set_up()}
        self._store.write(DRAFT_PREFIX + self._game.id, json.dumps(stored))
        self._stored, self._is_following = stored, False

    def _choice_in_set_up(self) -> str:
        return self._sets.setup_values().get(CHOSEN, "")

    def _is_design(self, stored: Any) -> bool:
        return (
            isinstance(stored, dict)
            and isinstance(stored.get("name"), str)
            and isinstance(stored.get("tags"), dict)
            and all(isinstance(v, str) and self._allows(t, v) for t, v in stored["tags"].items())
        )

    def _allows(self, tag: str, value: str) -> bool:
        easel = self.easel
        if easel and tag == easel.tag:
            rows, signs = value.split("/"), {brush.sign for brush in easel.brushes}
            fits = len(rows) in easel.heights and len(rows[0]) in easel.widths
            return fits and all(len(row) == len(rows[0]) and set(row) <= signs for row in rows)
        if easel and easel.cards and tag == easel.cards.tag:
            return set(value.split()) <= set(map(str, range(1, easel.cards.sizes.stop)))
        return any(tag == choice.tag and value in choice.options for choice in self.choices)


def _as_design(rules: RuleSet) -> tuple[str, Tags]:
    """What is made from rules that come with the game gets a name of its own."""
    return "" if rules.help else rules.name, rules.tags
