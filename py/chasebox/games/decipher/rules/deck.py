"""The cards, as data. A card is its number."""

from typing import NamedTuple, TypeAlias

from chasebox.core.words import phrase

Card: TypeAlias = int

HIDDEN: Card = 0  # a card whose face a view does not show, or the record does not know

TAXI, SMOKE, BLOCK = ABILITIES = ("taxi", "smoke", "block")
ABILITY_NAMES = {TAXI: phrase("Taxi"), SMOKE: phrase("Smoke"), BLOCK: phrase("Roadblock")}


class Deck(NamedTuple):
    highest: Card  # the numbers run from 1 to this, and each has its field in the city
    copies: int | tuple[int, ...]  # of every number, or of each in turn
    ability_cards: tuple[Card | None, ...] = (1, 2, 3)  # as in ABILITIES; None if it is off

    @property
    def numbers(self) -> range:
        return range(1, self.highest + 1)

    @property
    def counts(self) -> tuple[int, ...]:
        """How many there are of each number, from 1."""
        return (self.copies,) * self.highest if isinstance(self.copies, int) else self.copies

    @property
    def size(self) -> int:
        return sum(self.counts)

    @property
    def abilities(self) -> tuple[str, ...]:
        return tuple(ability for ability in ABILITIES if self.card_with(ability))

    def card_with(self, ability: str) -> Card | None:
        return self.ability_cards[ABILITIES.index(ability)]

    def ability_of(self, card: Card) -> str | None:
        return ABILITIES[self.ability_cards.index(card)] if card in self.ability_cards else None
