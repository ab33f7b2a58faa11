"""The cards, as data. A card is its number."""

from typing import NamedTuple, TypeAlias

Card: TypeAlias = int

HIDDEN: Card = 0  # in a view, a card whose face is not seen

TAXI, SMOKE, BLOCK = ABILITIES = ("taxi", "smoke", "block")
ABILITY_NAMES = {TAXI: "Taxi", SMOKE: "Smoke", BLOCK: "Roadblock"}


class Deck(NamedTuple):
    highest: Card  # the numbers run from 1 to this, and each has its field in the city
    copies: int  # of each number
    ability_cards: tuple[Card, Card, Card]  # in the order of ABILITIES

    @property
    def numbers(self) -> range:
        return range(1, self.highest + 1)

    @property
    def size(self) -> int:
        return self.highest * self.copies

    def card_with(self, ability: str) -> Card:
        return self.ability_cards[ABILITIES.index(ability)]

    def ability_of(self, card: Card) -> str | None:
        return ABILITIES[self.ability_cards.index(card)] if card in self.ability_cards else None


DECK = Deck(highest=10, copies=6, ability_cards=(1, 2, 3))
