"""Choosing the rules in set-up: Classic, a preset, kept ones, or the way to the workshop."""

from chasebox.core.words import tr
from chasebox.draw.markup import Node, h
from chasebox.table.players import seating
from chasebox.table.store.rule_sets import RuleSets
from chasebox.table.ui import controls
from chasebox.table.ui.shell import Shell
from chasebox.table.ui.variants import kept_notice, summary


class RulePicker:
    def __init__(self, shell: Shell, sets: RuleSets) -> None:
        self._shell, self._sets = shell, sets

    def render(self) -> Node | None:
        sets, game = self._sets, self._sets.game
        if not seating.presenter_of(game).house_rules:
            return None
        chosen = sets.chosen()
        keep = controls.button(tr("Keep these rules"), "keep-rules", "file")
        return h(
            "div",
            controls.segments(tr("Rules"), "variant", sets.labels(), chosen.key),
            controls.row(
                h("p", chosen.help or summary(game, chosen.tags), id="variant", class_="aside"),
                keep if sets.is_loose(chosen) else None,
                controls.link(
                    tr("House rules\u2026"), f"workshop/{game.id}", "edit", id="workshop"
                ),
            ),
            class_="variants",
        )

    def on_variant(self, key: str) -> None:
        if rules := self._sets.find(key):
            self._sets.choose(rules)

    def on_keep_rules(self, _: str) -> None:
        self._shell.notify(kept_notice(self._sets.keep(self._sets.chosen())))
