"""The controls for one house rule, and for the deck."""

from chasebox.core.words import tr, tr_plural
from chasebox.draw.easel import Cards
from chasebox.draw.markup import Node, h
from chasebox.draw.offer import Choice
from chasebox.table.features.workshop.draft import Draft
from chasebox.table.ui.controls import button, segments, select

_MOST_SEGMENTS = 7


def stepper(label: str, act: str, value: int, allowed: range) -> Node:
    """Its buttons add `:-1` or `:1` to `act`."""

    def step(text: str, symbol: str, by: int) -> Node:
        enabled = value + by in allowed
        return button(text, f"{act}:{by}", symbol, "tool bare", enabled, data_repeats=True)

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


def choice_field(choice: Choice, act: str, chosen: str) -> Node:
    """Calls `on_<act>("tag:value")` or, if the options are many, `edit_<act>(tag, value)`."""
    act, options = f"{act}:{choice.tag}", choice.options
    if len(options) <= _MOST_SEGMENTS:
        control = segments(choice.label, act, options, chosen)
    else:
        control = h(
            "fieldset", h("legend", choice.label), select(choice.label, act, options, chosen)
        )
    return h("div", control, h("p", choice.help, class_="aside") if choice.help else None)


class DeckEditor:
    def __init__(self, cards: Cards, draft: Draft) -> None:
        self._cards, self._draft = cards, draft
        self._allowed = range(1, cards.sizes.stop)

    def render(self) -> Node:
        counts, fault = self._draft.counts, self._draft.deck_fault()
        steppers = [
            stepper(tr("Number {number}", number=index + 1), f"cards:{index}", count, self._allowed)
            for index, count in enumerate(counts)
        ]
        size = tr_plural("{count} card in all.", "{count} cards in all.", sum(counts))
        is_own = tuple(counts) != tuple(self._cards.usual(self._draft.rows))
        return h(
            "section",
            h("h2", tr("The deck")),
            h("p", self._cards.help, class_="aside"),
            h("div", steppers, class_="deck"),
            h(
                "div",
                h("p", fault or size, id="deck-size", role="status"),
                button(tr("The usual deck"), "usual-deck", enabled=is_own),
                class_="deck-total callout" if fault else "deck-total callout quiet",
            ),
        )

    def on_cards(self, argument: str) -> None:
        index, step = map(int, argument.split(":"))
        counts = list(self._draft.counts)
        if index < len(counts) and counts[index] + step in self._allowed:
            counts[index] += step
            self._draft.change(self._cards.tag, " ".join(map(str, counts)))

    def on_usual_deck(self, _: str) -> None:
        self._draft.change(self._cards.tag, "")
