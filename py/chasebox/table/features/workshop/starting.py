"""Beginning the draft again, from Classic, a preset or kept rules."""

from chasebox.core.words import tr
from chasebox.draw.markup import Node, h
from chasebox.table.features.workshop.draft import Draft
from chasebox.table.store.rule_sets import RuleSet, RuleSets
from chasebox.table.ui.controls import button
from chasebox.table.ui.sheet import Message
from chasebox.table.ui.shell import Shell
from chasebox.table.ui.variants import summary


class Starting:
    def __init__(self, shell: Shell, sets: RuleSets, draft: Draft) -> None:
        self._shell, self._sets, self._draft = shell, sets, draft
        chosen, drafted = sets.chosen(), draft.rules
        if chosen.tags and not (drafted and drafted.tags == chosen.tags):
            edit = button(
                tr("Edit {name}", name=chosen.name), f"start-from:{chosen.key}", id="edit"
            )
            shell.notify(tr("This is your draft, as you left it."), edit)

    def on_starts(self, _: str) -> None:
        labels = self._sets.labels()
        offers = [self._offer(rules, labels[rules.key]) for rules in self._sets.all()]
        self._shell.sheet = Message(
            tr("Start from\u2026"), h("div", offers, class_="stack workshop-starts")
        )

    def _offer(self, rules: RuleSet, label: str) -> Node:
        about = rules.help or summary(self._sets.game, rules.tags)
        return h(
            "button",
            h("span", h("b", label), h("small", about)),
            type="button",
            class_="button seat-button",
            data_act=f"start-from:{rules.key}",
        )

    def on_start_from(self, key: str) -> None:
        if rules := self._sets.find(key):
            before = self._draft.tags
            self._draft.start_from(rules)
            self._shell.sheet = None
            undo = button(tr("Undo"), "undo", id="undo-start") if rules.tags != before else None
            self._shell.notify(tr("Now editing: {name}", name=rules.name), undo)
