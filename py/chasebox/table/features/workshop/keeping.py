"""Naming the draft, keeping it, and the list of what is kept."""

from collections.abc import Callable

from chasebox.core.errors import ChaseboxError
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Node, h
from chasebox.table.features.workshop.draft import Draft
from chasebox.table.store.rule_sets import NAME_LENGTH, RuleSet, RuleSets
from chasebox.table.ui.controls import button, row, text_box
from chasebox.table.ui.sheet import Question
from chasebox.table.ui.shell import Shell
from chasebox.table.ui.variants import kept_notice, summary


class Keeping:
    def __init__(
        self, shell: Shell, sets: RuleSets, draft: Draft, own_rules: Callable[[], RuleSet]
    ) -> None:
        """`own_rules` gives the draft, or raises why it cannot be kept."""
        self._shell, self._sets, self._draft, self._own_rules = shell, sets, draft, own_rules
        self._deleted: RuleSet | None = None

    def render(self) -> Node:
        rules, kept = self._draft.rules, self._sets.kept()
        is_own = rules is not None and bool(rules.tags)
        label = tr("Name of these rules")
        name = text_box(
            label,
            "name",
            self._draft.name,
            placeholder=tr("My rules"),
            maxlength=NAME_LENGTH,
            autocapitalize="sentences",
            dir="auto",
        )
        return h(
            "section",
            h("h2", tr("Keep and send")),
            h("fieldset", h("legend", label), name),
            row(
                button(tr("Kept"), "keep", "tick", enabled=False)
                if rules in kept
                else button(tr("Keep these rules"), "keep", "file", enabled=is_own),
                button(tr("Send these rules"), "send-rules", "share", enabled=is_own),
            ),
            h("ul", map(self._row, kept), id="kept", class_="kept") if kept else None,
        )

    def _row(self, rules: RuleSet) -> Node:
        about = h("p", summary(self._sets.game, rules.tags), class_="aside")
        edit, delete = tr("Edit {name}", name=rules.name), tr("Delete {name}", name=rules.name)
        return h(
            "li",
            h("div", h("b", rules.name, dir="auto"), about),
            button(edit, f"start-from:{rules.key}", "edit", "tool bare"),
            button(delete, f"delete:{rules.key}", "delete", "tool bare"),
            id=f"kept-{rules.key}",
        )

    def edit_name(self, _: str, name: str) -> None:
        self._draft.rename(name)

    def on_keep(self, answer: str) -> None:
        rules = self._own_rules()
        for preset in self._sets.built_in():
            if preset.tags == rules.tags:
                raise ChaseboxError(
                    phrase("These rules come with the game, as {name}.", name=preset.name)
                )
        namesakes = [r for r in self._sets.kept() if r.name == rules.name and r != rules]
        if namesakes and answer != "replace":
            text = tr("You keep other rules named {name}. Replace them?", name=rules.name)
            title, no = tr("That name is taken"), tr("Cancel")
            self._shell.sheet = Question(title, text, tr("Replace"), "keep:replace", no)
            return
        self._shell.sheet = None
        is_stored = self._sets.keep(rules)
        if is_stored:
            for namesake in namesakes:
                self._sets.delete(namesake)
        self._sets.choose(rules)
        self._shell.notify(kept_notice(is_stored))

    def on_delete(self, key: str) -> None:
        if rules := self._sets.find(key):
            self._sets.delete(rules)
            self._deleted = rules
            text = tr("Deleted: {name}", name=rules.name)
            self._shell.notify(text, button(tr("Undo"), "undelete"))

    def on_undelete(self, _: str) -> None:
        if self._deleted:
            self._shell.notify(kept_notice(self._sets.keep(self._deleted)))
