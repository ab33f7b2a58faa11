"""Named house rules: Classic, a game's presets, the kept ones, and set-up's choice of them."""

import json
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Tags
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.tags import one_line
from chasebox.core.words import tr, translated
from chasebox.table.players import seating
from chasebox.table.store.library import Change, Library
from chasebox.table.store.merge import short_hash
from chasebox.table.store.settings import Settings

#: On a match with no steps, this tag says that it is house rules on offer, and names them.
NAME_TAG = "HouseRules"
NAME_LENGTH = 30
_SECTION = "rules"

# Among what set-up remembers, as records:
CHOSEN, _LOOSE = "HouseRules", "LooseHouseRules"


class RuleSet(NamedTuple):
    name: str
    tags: Tags  # only those that differ from the classic game, each in its one spelling
    help: str = ""  # of one that comes with the game

    @property
    def key(self) -> str:
        """The same for the same rules, whatever their name."""
        return short_hash(json.dumps(sorted(self.tags.items())).encode())

    def to_match(self, game: Listing) -> Match:
        """In the oldest version that has these rules. A page without it says that it is too old."""
        version = game.rules_for(self.tags).version
        heading = {"Game": game.id, "Rules": str(version), NAME_TAG: self.name}
        return Match({**heading, **self.tags})


def tidy_name(name: str) -> str:
    return one_line(name)[:NAME_LENGTH].strip() or tr("My rules")


def rules_of(match: Match, name: str = "") -> RuleSet:
    """Without what set-up asks for separately, such as the number of players."""
    asked = {choice.tag for choice in seating.presenter_of(match.listing).choices}
    tags = match.game.house_rules(match.state)
    return RuleSet(name, {tag: value for tag, value in tags.items() if tag not in asked})


def offered_by(match: Match) -> RuleSet | None:
    """None for a game. Under rules that have no house rules, the tag means nothing."""
    has_begun = match.history or "Position" in match.tags
    if NAME_TAG not in match.tags or has_begun or match.game.plain_version is None:
        return None
    return rules_of(match, tidy_name(match.tags[NAME_TAG]))


@lru_cache(maxsize=128)  # set-up lists them after every tap, and a board takes time to check
def read(game_id: str, record: str) -> RuleSet | None:
    """None if it is damaged, of another game, or from a later version."""
    try:
        match = Match.from_record(record)
    except ChaseboxError:
        return None
    return offered_by(match) if match.listing.id == game_id else None


def adopt(library: Library, game: Listing, rules: RuleSet) -> Change:
    """Keep rules from a file. Those that are here already keep their name."""
    kept, name = library.facts(_SECTION), _fact_name(game, rules)
    presets = seating.presenter_of(game).presets
    if kept.get(name) or rules.tags in ({}, *(preset.tags for preset in presets)):
        return Change.KNOWN
    is_stored = kept.put(name, rules.to_match(game).to_record(), waits=False)
    return Change.ADDED if is_stored else Change.NO_ROOM


def _fact_name(game: Listing, rules: RuleSet) -> str:
    return f"{game.id}-{rules.key}"


class RuleSets:
    """Those of one game."""

    def __init__(self, game: Listing, library: Library, settings: Settings) -> None:
        self.game, self._settings = game, settings
        self._kept = library.facts(_SECTION)

    def built_in(self) -> list[RuleSet]:
        classic = RuleSet(tr("Classic"), {}, tr("The game as it comes, with no house rules."))
        presets = seating.presenter_of(self.game).presets
        return [classic, *(RuleSet(translated(p.label), p.tags, p.help) for p in presets)]

    def short(self) -> RuleSet:
        """Those of a first game."""
        presets = seating.presenter_of(self.game).presets
        tags = next((p.tags for p in presets if p.id == self.game.short_game), {})
        return next(rules for rules in self.built_in() if rules.tags == tags)

    def kept(self) -> list[RuleSet]:
        own = (text for name, text in self._kept.items() if name.startswith(self.game.id))
        found = [rules for text in own if (rules := read(self.game.id, text))]
        return sorted(found, key=lambda rules: (rules.name.casefold(), rules.key))

    def all(self) -> list[RuleSet]:
        """Each once. The last may be loose: tried out or received, but not kept."""
        loose = filter(None, map(self._remembered, (_LOOSE, CHOSEN)))
        by_key: dict[str, RuleSet] = {}
        for rules in (*self.built_in(), *self.kept(), *loose):
            by_key.setdefault(rules.key, rules)
        return list(by_key.values())

    def labels(self) -> dict[str, str]:
        """By key, and distinct: rules from another device may have a name that is taken."""
        settled = {rules.key for rules in (*self.built_in(), *self.kept())}
        labels, seen = {}, Counter[str]()
        for rules in self.all():
            name = rules.name if rules.key in settled else tr("{name} (not kept)", name=rules.name)
            seen[name] += 1
            labels[rules.key] = name if seen[name] == 1 else f"{name} ({seen[name]})"
        return labels

    def find(self, key: str) -> RuleSet | None:
        return next((rules for rules in self.all() if rules.key == key), None)

    def is_loose(self, rules: RuleSet) -> bool:
        return all(rules.tags != other.tags for other in (*self.built_in(), *self.kept()))

    def chosen(self) -> RuleSet:
        chosen = self._remembered(CHOSEN)
        return (chosen and self.find(chosen.key)) or self.built_in()[0]

    def choose(self, rules: RuleSet) -> None:
        record = rules.to_match(self.game).to_record() if rules.tags else ""
        self.remember(CHOSEN, record)
        if self.is_loose(rules):
            self.remember(_LOOSE, record)

    def keep(self, rules: RuleSet) -> bool:
        """False if storage is full or blocked. Keeping the same rules again renames them."""
        return self._kept.put(_fact_name(self.game, rules), rules.to_match(self.game).to_record())

    def delete(self, rules: RuleSet) -> None:
        self._kept.remove(_fact_name(self.game, rules))
        for place in (CHOSEN, _LOOSE):
            if (remembered := self._remembered(place)) and remembered.tags == rules.tags:
                self.remember(place, "")

    def setup_values(self) -> dict[str, str]:
        values = self._settings["setups"].get(self.game.id)
        is_sound = isinstance(values, dict) and all(isinstance(v, str) for v in values.values())
        return values if is_sound else {}

    def remember(self, name: str, value: str) -> None:
        values = self.setup_values() | {name: value}
        self._settings["setups"] = {**self._settings["setups"], self.game.id: values}

    def _remembered(self, place: str) -> RuleSet | None:
        return read(self.game.id, self.setup_values().get(place, ""))
