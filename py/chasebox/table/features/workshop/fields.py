"""The controls for one house rule, and for the deck."""

from collections.abc import Callable
from functools import partial

from chasebox.core.words import tr, tr_plural
from chasebox.draw.easel import Cards
from chasebox.draw.markup import Node, h
from chasebox.draw.offer import Choice
from chasebox.table.features.workshop.design import Design
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import button, segments, select

_MOST_SEGMENTS = 7


def stepper(
    label: str, name: str, change: Callable[[int], None], value: int, allowed: range
) -> Node:

    def step(text: str, symbol: str, by: int) -> Node:
        enabled = value + by in allowed
        return button(
            text,
            Action(f"{name}:{by}", change, by),
            symbol,
            "tool bare",
            enabled,
            data_repeats=True,
        )

    return h(
        "fieldset",
        h("legend", label),
        h(
            "div",
            step(tr("One less"), "minus", -1),
            h("output", str(value)),
            step(tr("One more"), "plus", 1),
            class_="stepper",
        ),
    )


def choice_field(
    choice: Choice, name: str, set_tag: Callable[[str, str], None], chosen: str
) -> Node:
    act, options = Edit(f"{name}:{choice.tag}", set_tag, choice.tag), choice.options
    if len(options) <= _MOST_SEGMENTS:
        control = segments(choice.label, act, options, chosen)
    else:
        control = h(
            "fieldset", h("legend", choice.label), select(choice.label, act, options, chosen)
        )
    return h("div", control, h("p", choice.help, class_="aside") if choice.help else None)


class DeckEditor:
    def __init__(self, cards: Cards, design: Design) -> None:
        self._cards, self._design = cards, design
        self._allowed = range(1, cards.sizes.stop)

    def render(self) -> Node:
        counts, fault = self._design.counts, self._design.deck_fault()
        steppers = [
            stepper(
                tr("Number {number}", number=index + 1),
                f"cards:{index}",
                partial(self._add_cards, index),
                count,
                self._allowed,
            )
            for index, count in enumerate(counts)
        ]
        size = tr_plural("{count} card in all.", "{count} cards in all.", sum(counts))
        usual = Action("usual-deck", self._design.change, self._cards.tag, "")
        is_own = tuple(counts) != tuple(self._cards.usual(self._design.rows))
        return h(
            "section",
            h("h2", tr("The deck")),
            h("p", self._cards.help, class_="aside"),
            h("div", steppers, class_="deck"),
            h(
                "div",
                h("p", fault or size, id="deck-size", role="status"),
                button(tr("The usual deck"), usual, enabled=is_own),
                class_="deck-total callout" if fault else "deck-total callout quiet",
            ),
        )

    def _add_cards(self, index: int, step: int) -> None:
        counts = list(self._design.counts)
        if counts[index] + step in self._allowed:
            counts[index] += step
            self._design.change(self._cards.tag, " ".join(map(str, counts)))
