"""What house rules can change, and the tags that say so."""

import re
from typing import NamedTuple

from chasebox.core import head_starts
from chasebox.core.errors import TagError, quoted
from chasebox.core.game import HeadStarts, Seat, Tags
from chasebox.core.tags import choice_tag
from chasebox.core.words import phrase
from chasebox.games.decipher.rules import board
from chasebox.games.decipher.rules.city import City
from chasebox.games.decipher.rules.deck import ABILITIES, Deck

TAG_NAMES = ("Players", "Goal", "Suitcases", "Abilities", "Map", "Deck")
PLAYER_COUNTS = range(2, 5)
GOALS = range(2, 7)
DECK_SIZES = range(40, 121)
PLACED, DRAWN = "placed", "drawn"
FROM_DECK, ENDLESS = "deck", "endless"
NO_ABILITIES = "none"
#: What a head start adds to a card in the draw for first carrier.
BID_BONUS = {head_starts.SMALL: 2, head_starts.LARGE: 1}

_USUAL_DECK_SIZE = 60
_CAPITALS = str.maketrans("abcdh", "ABCDH")


class Variant(NamedTuple):
    city: City
    deck: Deck
    players: int = 4
    goal: int = 6  # the points that win
    suitcases: str = PLACED  # by the chasers, or DRAWN from the deck
    endless: bool = False  # every card is drawn as from the full deck, and none is discarded
    head_starts: HeadStarts = ()

    def first_points(self, seat: Seat) -> int:
        return head_starts.amount(self.head_starts, seat, self.head_start_points)

    def bid_bonus(self, seat: Seat) -> int:
        return head_starts.amount(self.head_starts, seat, BID_BONUS)

    @property
    def head_start_points(self) -> dict[str, int]:
        is_long = self.goal > 4 and self.players > 2
        return {head_starts.MEDIUM: 1, head_starts.LARGE: 2 if is_long else 1}


def usual_counts(highest: int) -> tuple[int, ...]:
    """The deck of a city whose numbers run to `highest`, unless a tag gives another."""
    return (_USUAL_DECK_SIZE // highest,) * highest


CLASSIC = Variant(City(" ".join(board.STANDARD_ROWS)), Deck(10, usual_counts(10)))


def read_variant(tags: Tags) -> Variant:
    """Raises TagError."""
    city = _read_city(tags["Map"]) if "Map" in tags else CLASSIC.city
    highest = len(city.numbered)
    counts = _read_counts(tags["Deck"], highest) if "Deck" in tags else usual_counts(highest)
    abilities = _read_abilities(tags["Abilities"]) if "Abilities" in tags else ABILITIES
    cards = (CLASSIC.deck.card_with(each) if each in abilities else None for each in ABILITIES)
    return Variant(
        city,
        Deck(highest, counts, tuple(cards)),
        _read_number(tags, "Players", PLAYER_COUNTS, CLASSIC.players),
        _read_number(tags, "Goal", GOALS, CLASSIC.goal),
        choice_tag(tags, "Suitcases", (PLACED, DRAWN), CLASSIC.suitcases),
    )


def read_variant_3(tags: Tags) -> Variant:
    draws = choice_tag(tags, "Draws", (FROM_DECK, ENDLESS), FROM_DECK)
    variant = read_variant(tags)._replace(endless=draws == ENDLESS)
    return variant._replace(head_starts=head_starts.read(tags, variant.players))


def variant_tags(variant: Variant) -> dict[str, str]:
    """The tags that are not at their defaults, each in its one spelling."""
    usual_deck = Deck(variant.deck.highest, usual_counts(variant.deck.highest))
    defaults = _all_tags(CLASSIC._replace(deck=usual_deck))
    return {name: value for name, value in _all_tags(variant).items() if value != defaults[name]}


def _all_tags(variant: Variant) -> dict[str, str]:
    return {
        "Players": str(variant.players),
        "Goal": str(variant.goal),
        "Suitcases": variant.suitcases,
        "Abilities": " ".join(variant.deck.abilities) or NO_ABILITIES,
        "Map": "/".join(variant.city.rows),
        "Deck": " ".join(map(str, variant.deck.counts)),
        "Draws": ENDLESS if variant.endless else FROM_DECK,
    }


def _read_number(tags: Tags, name: str, allowed: range, default: int) -> int:
    value = tags.get(name, str(default))
    if value.strip() not in map(str, allowed):
        text = phrase(
            "The {tag} tag is {value}, but must be a number from {least} to {most}.",
            tag=name,
            value=quoted(value),
            least=allowed[0],
            most=allowed[-1],
        )
        raise TagError(text, name)
    return int(value)


def _read_city(value: str) -> City:
    rows = [row.strip() for row in value.translate(_CAPITALS).split("/")]
    if faults := board.faults(rows, {}):
        raise TagError(phrase("The Map tag is no city. {cause}", cause=faults[0].text), "Map")
    return City(" ".join(rows))


def _read_abilities(value: str) -> tuple[str, ...]:
    words = tuple(value.lower().replace(",", " ").split())
    if words != (NO_ABILITIES,) and not (words and set(words) <= set(ABILITIES)):
        text = phrase(
            "The Abilities tag is {value}, but must be {none} or any of {abilities}.",
            value=quoted(value),
            none=quoted(NO_ABILITIES),
            abilities=quoted(" ".join(ABILITIES)),
        )
        raise TagError(text, "Abilities")
    return words


def _read_counts(value: str, highest: int) -> tuple[int, ...]:
    words = value.replace(",", " ").split()
    if odd := [word for word in words if not re.fullmatch("0*[1-9][0-9]*", word)]:
        text = phrase(
            "The Deck tag holds {word}, but each count must be a number from 1.",
            word=quoted(odd[0]),
        )
        raise TagError(text, "Deck")
    counts = tuple(map(int, words))
    if len(counts) != highest:
        text = phrase(
            "The Deck tag needs one count for each numbered field: {highest}, not {given}.",
            highest=highest,
            given=len(counts),
        )
        raise TagError(text, "Deck")
    if sum(counts) not in DECK_SIZES:
        text = phrase(
            "The Deck tag adds up to {size}, but a deck has {least} to {most} cards.",
            size=sum(counts),
            least=DECK_SIZES[0],
            most=DECK_SIZES[-1],
        )
        raise TagError(text, "Deck")
    return counts
