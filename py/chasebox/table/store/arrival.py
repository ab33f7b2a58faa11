"""A game that comes by link, file or backup meets the ones already here. None is ever lost."""

from collections.abc import Mapping
from typing import NamedTuple

from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Tags
from chasebox.core.limits import MAX_TAGS
from chasebox.core.match import Match
from chasebox.core.tags import tag_is
from chasebox.core.words import tr
from chasebox.table.players import announcements
from chasebox.table.players.rematch import FORERUNNER_TAG
from chasebox.table.store.library import Library, shelved
from chasebox.table.store.merge import (
    Arrival,
    Relation,
    compare,
    family_in,
    family_of,
    family_of_id,
    moves_within,
    save_for_rematch,
    seed_of,
)
from chasebox.table.store.notes import joined
from chasebox.table.store.save import LinkPart, Save


class Relative(NamedTuple):
    """A held game that an arriving one is a copy of."""

    relation: Relation
    shared_steps: int
    key: str
    save: Save
    match: Match


def admit(library: Library, match: Match, notes: str = "") -> Arrival:
    """Put a game that came by link or as a record into the library. Raises LimitError."""
    family = family_of(match)
    relative = closest(match, _saves_of(library, family))
    if relative is None or relative.relation is Relation.DIVERGES:
        relative = _back_from_bin(library, match) or relative
    if relative is None:
        save = _as_rematch(library, match) or Save(seed_of(match))
        return Arrival(Relation.NEW, library.add(match, save._replace(notes=notes)), match)
    relation, shared = relative.relation, relative.shared_steps
    kept, save, not_taken = merged(relative, match, library.now())
    save = save._replace(notes=joined(kept, save.notes, notes))
    key = library.free_key(family) if relation is Relation.DIVERGES else relative.key
    if relation is Relation.DIVERGES or (relation is Relation.EXTENDS and save.side_line):
        save = _as_live_line(library, key, kept, save)
    if save != relative.save:
        library.put(key, save)
    unheard = announcements.unheard(relative.match.tags, match.tags)
    announced = [each for each in unheard if each.seat <= match.seat_count]
    return Arrival(relation, key, kept, shared, not_taken, announced)


def _as_rematch(library: Library, match: Match) -> Save | None:
    if "Id" not in match.tags or FORERUNNER_TAG not in match.tags:
        return None
    family = family_of_id(match.listing.id, match.tags[FORERUNNER_TAG])
    earlier = (save for save in _saves_of(library, family).values() if save.link.here)
    before = next((save for save in earlier if len(save.summary.names) == match.seat_count), None)
    return before and save_for_rematch(match, before)


def _as_live_line(library: Library, key: str, match: Match, save: Save) -> Save:
    """The line that the latest link is on takes the game's title from the one that had it."""
    saves = _saves_of(library, family_of(match))
    main_key = min((k for k, each in saves.items() if k != key and not each.side_line), default="")
    main = closest(match, {main_key: saves[main_key]}) if main_key else None
    if main is None:
        return save
    side_title = branch_title(match, main.shared_steps)
    library.put_text(main.key, main.save._replace(title=side_title, side_line=True).to_text())
    return save._replace(title=main.save.title, side_line=False)


def _saves_of(library: Library, family: str) -> dict[str, Save]:
    items = filter(None, map(library.get, library.keys_of(family)))
    return {item.key: item.save for item in items if item.save}


def closest(match: Match, saves: Mapping[str, Save]) -> Relative | None:
    relatives = []
    for key, save in saves.items():
        try:
            held = save.to_match()
        except ChaseboxError:
            continue
        relation, shared = compare(match, held)
        if relation <= _farthest_relative(match):
            relatives.append(Relative(relation, shared, key, save, held))
    return min(relatives, key=lambda r: (r.relation, -r.shared_steps, r.key), default=None)


def merged_tags(held: Tags, arriving: Tags) -> dict[str, str]:
    """The held tags win over all but announced changes.

    Arriving ones also fill gaps, but never so as to give a seat away or show the hands.
    """
    heard = {**held, **announcements.heard(held, arriving)}
    tags = heard if len(heard) <= MAX_TAGS else dict(held)
    known = {name.lower() for name in tags}
    for name, value in arriving.items():
        is_guarded = name.rstrip("0123456789") in ("Hands", "Computer", "Chores")
        if name.lower() not in known and not is_guarded and len(tags) < MAX_TAGS:
            tags[name] = value
    return tags


def merged(
    held: Relative, arriving: Match, now: float, own_save: Save | None = None
) -> tuple[Match, Save, Tags]:
    """The match and the save to keep, and the arriving tags that were not taken."""
    brings_steps = held.relation in (Relation.EXTENDS, Relation.DIVERGES)
    match = arriving if brings_steps else held.match
    tags = merged_tags(held.match.tags, arriving.tags)
    if tags != match.tags:
        match = Match(tags, match.steps)
    save = held.save
    title = own_save.title if own_save else ""
    if held.relation is Relation.DIVERGES:
        title = title or branch_title(match, held.shared_steps)
    else:
        title = save.title or title
    if brings_steps:
        save = _afresh(save).having(
            LinkPart(save.link.here, len(match.history) if save.link.here else 0)
        )
        if own_save and not tag_is(tags, "ByLink", "yes"):
            save = own_save._replace(link=save.link, writes=save.writes)
        save = save.holding(match, _date_of(own_save, now))
    elif match is not held.match:
        save = save.holding(match, now)._replace(updated=save.updated)
    not_taken = {name: value for name, value in arriving.tags.items() if tags.get(name) != value}
    side_line = save.side_line or held.relation is Relation.DIVERGES
    notes = joined(match, held.save.notes, own_save.notes if own_save else "")
    return match, save._replace(title=title, notes=notes, side_line=side_line), not_taken


def without_seats(save: Save) -> Save:
    """A save from elsewhere may be another player's, so the seat is asked for again."""
    if not save.link.here:
        return save
    if save.link.here != save.summary.people and not tag_is(save.tags(), "ByLink", "yes"):
        match = save.to_match()
        match.set_tag("ByLink", "yes")
        save = save.holding(match, 0)._replace(updated=save.updated)
    return _afresh(save)


def _afresh(save: Save) -> Save:
    """Without what held only for the steps that were made on one device."""
    return save.having(save.play._replace(undone=(), undone_seen_by=()), LinkPart())


def _date_of(own_save: Save | None, now: float) -> float:
    # Half a millisecond more, so that rounding down gives the same date back.
    return (own_save.updated + 0.5) / 1000 if own_save and own_save.updated else now


def _back_from_bin(library: Library, match: Match) -> Relative | None:
    """A deleted game that `match` goes on from comes back, with its title and its seats."""
    family = family_of(match)
    for entry in library.bin.entries():
        if family_in(entry.key) == family:
            save = shelved(entry.key, library.bin.text(entry) or "").save
            found = closest(match, {entry.key: save}) if save else None
            if found and found.relation < Relation.OLDER and (key := library.take_from_bin(entry)):
                return found._replace(key=key)
    return None


def _farthest_relative(match: Match) -> Relation:
    """Without an Id, games that only begin alike are strangers, and tags alone are a new game."""
    if "Id" in match.tags:
        return Relation.DIVERGES
    return Relation.OLDER if match.history else Relation.SAME


def branch_title(match: Match, shared_steps: int) -> str:
    move = moves_within(match, shared_steps) + 1
    return tr("{game}, another way from move {move}", game=match.listing.title, move=move)
