"""Beginning the draft again, from Classic, a preset or kept rules."""

from chasebox.core.words import tr, tr_in
from chasebox.draw.markup import h
from chasebox.table.features.workshop.draft import Draft
from chasebox.table.store.rule_sets import RuleSet, RuleSets
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button
from chasebox.table.ui.sheet import Message, Sheet
from chasebox.table.ui.shell import Shell
from chasebox.table.ui.variants import summary


def starting_from(shell: Shell, draft: Draft, rules: RuleSet) -> Action:
    def start() -> None:
        has_changed = rules.tags != draft.tags
        draft.start_from(rules)
        undo = button(tr_in("a change", "Undo"), undoing(shell, draft), id="undo-start")
        shell.notify(tr("Now editing: {name}", name=rules.name), undo if has_changed else None)

    return Action(f"start-from:{rules.key}", start).closing()


def undoing(shell: Shell, draft: Draft) -> Action:
    def undo() -> None:
        draft.undo()
        shell.notice = None

    return Action("undo", undo)


def offer_chosen_rules(shell: Shell, sets: RuleSets, draft: Draft) -> None:
    """Where the draft is not what set-up has."""
    chosen, drafted = sets.chosen(), draft.rules
    if chosen.tags and not (drafted and drafted.tags == chosen.tags):
        label = tr("Edit {name}", name=chosen.name)
        edit = button(label, starting_from(shell, draft, chosen), id="edit")
        shell.notify(tr("This is your draft, as you left it."), edit)


def starts(shell: Shell, sets: RuleSets, draft: Draft) -> Sheet:
    labels = sets.labels()
    offers = [
        h(
            "button",
            h("span", h("b", labels[r.key]), h("small", r.help or summary(sets.game, r.tags))),
            type="button",
            class_="button seat-button",
            data_act=starting_from(shell, draft, r),
        )
        for r in sets.all()
    ]
    return Message(tr("Start from\u2026"), h("div", offers, class_="stack workshop-starts"))
