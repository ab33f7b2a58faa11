"""Kept rules: naming and keeping the design, and beginning it again from others."""

from collections.abc import Callable

from chasebox.core.errors import ChaseboxError
from chasebox.core.words import phrase, tr, tr_in
from chasebox.draw.markup import Node, h
from chasebox.table.features.workshop.design import Design
from chasebox.table.store.rule_sets import NAME_LENGTH, RuleSet, RuleSets
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import button, row, text_box
from chasebox.table.ui.qr import LinkSheet
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Message, Question, Sheet
from chasebox.table.ui.shell import Shell
from chasebox.table.ui.variants import kept_notice, summary


class Keeping:
    def __init__(
        self, services: Services, sets: RuleSets, design: Design, own_rules: Callable[[], RuleSet]
    ) -> None:
        """`own_rules` gives the draft, or raises why it cannot be kept."""
        self._shell, self._outbox = services.shell, services.outbox
        self._sets, self._design, self._own_rules = sets, design, own_rules

    def render(self) -> Node:
        rules, kept = self._design.rules, self._sets.kept()
        is_own = rules is not None and bool(rules.tags)
        keep, send = Action("keep", self._keep), self._shell.opening("send-rules", self._link)
        label = tr("Name of these rules")
        name = text_box(
            label,
            Edit("name", self._design.rename),
            self._design.name,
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
                button(tr("Kept"), keep, "tick", enabled=False)
                if rules in kept
                else button(tr("Keep these rules"), keep, "file", enabled=is_own),
                button(tr("Send these rules"), send, "share", enabled=is_own),
            ),
            h("ul", map(self._row, kept), id="kept", class_="kept") if kept else None,
        )

    def _row(self, rules: RuleSet) -> Node:
        about = h("p", summary(self._sets.game, rules.tags), class_="aside")
        edit, delete = tr("Edit {name}", name=rules.name), tr("Delete {name}", name=rules.name)
        return h(
            "li",
            h("div", h("b", rules.name, dir="auto"), about),
            button(edit, starting_from(self._shell, self._design, rules), "edit", "tool bare"),
            button(
                delete, Action(f"delete:{rules.key}", self._delete, rules), "delete", "tool bare"
            ),
            id=f"kept-{rules.key}",
        )

    def _link(self) -> Sheet:
        rules, game = self._own_rules(), self._sets.game
        return LinkSheet(
            tr("Send these rules"),
            tr("The link opens set-up with these rules, in any browser."),
            rules.to_match(game).to_link(self._outbox.base_url),
            self._outbox,
            tr("House rules for {game}: {name}", game=game.title, name=rules.name),
        )

    def _keep(self, replaces: bool = False) -> None:
        rules = self._own_rules()
        for preset in self._sets.built_in():
            if preset.tags == rules.tags:
                raise ChaseboxError(
                    phrase("These rules come with the game, as {name}.", name=preset.name)
                )
        namesakes = [r for r in self._sets.kept() if r.name == rules.name and r != rules]
        if namesakes and not replaces:
            text = tr("You keep other rules named {name}. Replace them?", name=rules.name)
            title, no = tr("That name is taken"), tr("Cancel")
            self._shell.sheet = Question(
                title, text, tr("Replace"), Action("keep:replace", self._keep, True), no
            )
            return
        is_stored = self._sets.keep(rules)
        if is_stored:
            for namesake in namesakes:
                self._sets.delete(namesake)
        self._sets.choose(rules)
        self._shell.notify(kept_notice(is_stored))

    def _delete(self, rules: RuleSet) -> None:
        self._sets.delete(rules)
        undo = Action("undelete", lambda: self._shell.notify(kept_notice(self._sets.keep(rules))))
        text = tr("Deleted: {name}", name=rules.name)
        self._shell.notify(text, button(tr_in("a change", "Undo"), undo))


def starting_from(shell: Shell, design: Design, rules: RuleSet) -> Action:
    def start() -> None:
        has_changed = rules.tags != design.tags
        design.start_from(rules)
        undo = button(tr_in("a change", "Undo"), undoing(shell, design), id="undo-start")
        shell.notify(tr("Now editing: {name}", name=rules.name), undo if has_changed else None)

    return Action(f"start-from:{rules.key}", start).closing()


def undoing(shell: Shell, design: Design) -> Action:
    def undo() -> None:
        design.undo()
        shell.notice = None

    return Action("undo", undo)


def offer_chosen_rules(shell: Shell, sets: RuleSets, design: Design) -> None:
    """Where the draft is not what set-up has."""
    chosen, drafted = sets.chosen(), design.rules
    if chosen.tags and not (drafted and drafted.tags == chosen.tags):
        label = tr("Edit {name}", name=chosen.name)
        edit = button(label, starting_from(shell, design, chosen), id="edit")
        shell.notify(tr("This is your draft, as you left it."), edit)


def starts(shell: Shell, sets: RuleSets, design: Design) -> Sheet:
    labels = sets.labels()
    offers = [
        h(
            "button",
            h("span", h("b", labels[r.key]), h("small", r.help or summary(sets.game, r.tags))),
            type="button",
            class_="button seat-button",
            data_act=starting_from(shell, design, r),
        )
        for r in sets.all()
    ]
    return Message(tr("Start from\u2026"), h("div", offers, class_="stack workshop-starts"))
