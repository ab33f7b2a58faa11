"""The one merge: how a copy of a game meets those that are held, whichever way it came.

Copies on one line of play become one, with the steps of the longer and the notes and titles of
both. A copy that went another way is kept beside them. Nothing here touches storage.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from chasebox.core import annotated
from chasebox.core.chance import digest
from chasebox.core.errors import ChaseboxError, LimitError
from chasebox.core.game import Tags
from chasebox.core.limits import MAX_TAG_VALUE_LENGTH, MAX_TAGS
from chasebox.core.match import Match
from chasebox.table.players import announcements, seating
from chasebox.table.players.rematch import next_seat
from chasebox.table.store.save import LinkPart, LivePart, PlayPart, Save

_ADOPTED_ID = re.compile("tags-([0-9a-f]{10})")
# The tags that the page reads, besides those of the rules. Each seat's end in its number.
_PAGE_TAG = re.compile(
    "Game|Rules|Id|Dice|Hands|HouseRules|ByLink|Strict|Hints|Announced|GamesWon|RematchOf|.*[0-9]",
    re.IGNORECASE,
)


class Relation(IntEnum):
    """Of an arriving copy to one that is held; the closest first."""

    SAME = 0
    EXTENDS = 1
    OLDER = 2
    DIVERGES = 3
    NEW = 4


class Copy:
    """A save that is replayed only if it has to be compared, and then once."""

    def __init__(
        self, key: str, save: Save, match: Match | None = None, *, is_bare: bool = False
    ) -> None:
        self.key, self.save = key, save
        self.is_bare = is_bare  # from a link or a record, which say nothing of this device
        self.bin_key = ""  # where it lies in storage, if it has been deleted
        if match is not None:
            self.match = match

    def under(self, key: str) -> "Copy":
        """As it is held from now on."""
        return Copy(key, self.save, vars(self).get("match"))

    @cached_property
    def match(self) -> Match:
        return self.save.to_match()

    @cached_property
    def line(self) -> str | None:
        """Its steps as one text, which is quick to compare. None if they are not legal."""
        try:
            return "".join(f"{step} " for step in self.match.steps)
        except ChaseboxError:
            return None


class Merged(NamedTuple):
    relation: Relation
    held: Copy | None  # that the relation is to
    result: Copy  # it takes the place of `held`, unless that DIVERGES or there is none
    outranked: Sequence[Copy] = ()  # other lines of the game, whose rank has changed
    beside: Copy | None = None  # of a sealed game, the line that has lost, under its own key


def merge(arriving: Copy, family: Sequence[Copy]) -> Merged:
    """`family` has the deleted copies too. Raises ChaseboxError if `arriving` is damaged."""
    live = [copy for copy in family if not copy.bin_key]
    if twin := next((copy for copy in live if copy.save == arriving.save), None):
        return Merged(Relation.SAME, twin, twin)
    relations = {copy: _relation(arriving, copy) for copy in family}
    in_order = sorted(
        (copy for copy in family if relations[copy] is not Relation.NEW),
        key=lambda c: (relations[c], c.key != arriving.key, c.save.side_line, c.key),
    )
    saved, binned = [c for c in in_order if not c.bin_key], [c for c in in_order if c.bin_key]
    found = _on_one_line(arriving, saved, relations) or _on_one_line(arriving, binned, relations)
    if found is None:
        forks = [copy for copy in saved + binned if relations[copy] is Relation.DIVERGES]
        if not forks:
            return Merged(Relation.NEW, None, arriving)
        held = min(forks, key=lambda copy: (bool(copy.bin_key), copy.save.side_line))
        relation = Relation.NEW if held.bin_key else Relation.DIVERGES
        found = Merged(relation, None if held.bin_key else held, _fork(held, arriving))
    elif found.held in saved and found.relation is not Relation.EXTENDS:
        return found
    rivals = [copy for copy in saved if relations[copy] is Relation.DIVERGES]
    return _ranked(found, rivals, not arriving.is_bare and found.relation >= Relation.DIVERGES)


def rebased(base: Save, ours: Save, theirs: Save) -> Save:
    """For when another tab has changed `base` too, but not its match: each change holds."""
    fields: Iterable[Any] = (t if o == b else o for b, o, t in zip(base, ours, theirs, strict=True))
    save = Save(*fields)
    if ours.link == base.link or theirs.link == base.link:
        return save
    return save.having(joined_link(ours.link, theirs.link))


def joined_link(kept: LinkPart, other: LinkPart) -> LinkPart:
    """The link part of a merged save. Every merge of two saves comes through here."""
    if not (kept.keys or other.keys):
        return kept
    return kept._replace(
        keys=tuple(sorted({*kept.keys, *other.keys})),
        told=tuple(sorted({*kept.told, *other.told})),
        seen=tuple(sorted({*kept.seen, *other.seen})),
        shared=max(kept.shared, other.shared),
    )


def shared_steps(one: Match, other: Match) -> int:
    pairs = zip(one.steps, other.steps, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def moves_within(match: Match, step_count: int) -> int:
    return sum(entry.seat is not None for entry in match.history[:step_count])


def _relation(arriving: Copy, held: Copy) -> Relation:
    match, new, old = arriving.match, arriving.line, held.line
    if new is None or old is None or match.game is not held.match.game:
        return Relation.NEW
    if match.state_after(0) != held.match.state_after(0):
        return Relation.NEW
    if new.startswith(old):
        return Relation.SAME if new == old else Relation.EXTENDS
    # Without an Id, games that only begin alike are strangers, and tags alone are a new game.
    has_id = "Id" in match.tags
    if old.startswith(new):
        return Relation.OLDER if has_id or new else Relation.NEW
    return Relation.DIVERGES if has_id else Relation.NEW


def _on_one_line(
    arriving: Copy, in_order: Sequence[Copy], relations: dict[Copy, Relation]
) -> Merged | None:
    """With one of the closest copies: if possible, with one that has all of it already."""
    first = None
    for held in in_order:
        relation = relations[held]
        if relation is Relation.DIVERGES or (first and relation is not first.relation):
            break
        with suppress(LimitError):  # the notes of the two do not fit into one, so both are kept
            found = Merged(relation, held, _joined(held, arriving, relation))
            if found.result.save == held.save:
                return found
            first = first or found
    return first


def _joined(held: Copy, arriving: Copy, relation: Relation) -> Copy:
    is_later = not arriving.is_bare and _lateness(arriving.save) > _lateness(held.save)
    is_ahead = relation is Relation.EXTENDS or (relation is Relation.SAME and is_later)
    tags = _joined_tags(held.match.tags, arriving.match)
    copy = _going_on(held, arriving, arriving if is_ahead else held, tags)
    ranked = arriving.save if relation is Relation.EXTENDS else held.save
    copy.save = copy.save._replace(side_line=ranked.side_line, parted_at=ranked.parted_at)
    join_titles_and_notes(copy, held.save, arriving.save)
    return copy


def join_titles_and_notes(copy: Copy, held: Save, arriving: Save) -> None:
    title, old_titles = _joined_titles(held, arriving)
    notes = _joined_notes(copy.match, held.notes, arriving.notes)
    copy.save = copy.save._replace(title=title, old_titles=old_titles, notes=notes)


def _fork(held: Copy, arriving: Copy) -> Copy:
    if _speaks_for_device(arriving, held):
        save = arriving.save.having(joined_link(arriving.save.link, held.save.link))
        return Copy(arriving.key, save, arriving.match)
    tags = held.match.tags
    if not held.save.link.here:  # by link, what a player has announced holds for every line
        own = {announcements.TAG, *(each.tag for each in announcements.read(held.match))}
        tags = {n: v for n, v in tags.items() if n not in own and _is_read(n, held.match)}
    copy = _going_on(held, arriving, arriving, _joined_tags(tags, arriving.match))
    titled = held.save if arriving.is_bare else arriving.save
    copy.save = copy.save._replace(
        title=titled.title, old_titles=titled.old_titles, notes=arriving.save.notes
    )
    return copy


def _going_on(held: Copy, arriving: Copy, ahead: Copy, tags: Tags) -> Copy:
    """The steps of the copy that is `ahead`, as this device has them."""
    match = ahead.match if tags == ahead.match.tags else Match(tags, ahead.match.steps)
    brings_seats = arriving.save.link.here and not held.save.link.here
    is_own = _speaks_for_device(arriving, held) and (ahead is arriving or brings_seats)
    own, other = (arriving, held) if is_own else (held, arriving)
    save = own.save
    if own.line != ahead.line:  # what held only for the steps that were made here has lapsed
        received = len(match.history) if save.link.here else 0
        save = save.having(
            save.play._replace(undone=(), undone_seen_by=(), rated=False),
            save.link._replace(received=received, plays_through=False, unsent=False, shared=0),
        )
    if match is not own.match:
        save = save.holding(match, 0)
    save = save._replace(updated=ahead.save.updated, link=joined_link(save.link, other.save.link))
    return Copy(held.key, save, match, is_bare=arriving.is_bare)


def _speaks_for_device(arriving: Copy, held: Copy) -> bool:
    """A save with other seats than those played here is another player's."""
    return not arriving.is_bare and held.save.link.here in ((), arriving.save.link.here)


def _lateness(save: Save) -> tuple[Any, ...]:
    """After the date, anything that puts two saves in the same order whichever came first."""
    return save.updated, not save.link.unsent, save.link, save.play, save.live


def _ranked(found: Merged, rivals: Sequence[Copy], is_restored: bool) -> Merged:
    """The longest line goes on, whichever came first. Restoring alone promotes no side line."""
    lines = [copy for copy in (found.result, *rivals) if not (is_restored and copy.save.side_line)]
    if not (rivals and lines):
        return found
    leader = max(lines, key=lambda copy: (len(copy.match.history), copy.line))
    has_led = leader is not found.result and not leader.save.side_line

    def placed(copy: Copy) -> Copy:
        move = moves_within(copy.match, shared_steps(copy.match, leader.match)) + 1
        is_renamed = copy.save.side_line and not copy.save.parted_at
        parted_at = 0 if copy is leader or is_renamed else move
        save = copy.save._replace(side_line=copy is not leader, parted_at=parted_at)
        return Copy(copy.key, save, copy.match)

    unsettled = [copy for copy in rivals if not (has_led and copy.save.side_line)]
    moved = [new for copy in unsettled if (new := placed(copy)).save != copy.save]
    return found._replace(result=placed(found.result), outranked=moved)


def _joined_titles(one: Save, other: Save) -> tuple[str, tuple[str, ...]]:
    """Each title stands, unless the other copy has had it and been renamed since."""
    replaced = Counter(one.old_titles) | Counter(other.old_titles)
    titles = {
        title
        for save in (one, other)
        for title in save.titles
        if save.old_titles.count(title) == replaced[title]
    }
    return "\n".join(sorted(titles)), tuple(sorted(replaced.elements()))


def _joined_notes(match: Match, held: str, arriving: str) -> str:
    if not held or arriving in ("", held):
        return held or arriving
    both = annotated.merged_notes(match, held, arriving)
    return held if both == annotated.merged_notes(match, held) else both


def _joined_tags(held: Tags, arriving: Match) -> dict[str, str]:
    """Who plays and how changes only by announcement. Any other tag keeps the values of both.

    Arriving tags also fill gaps, but never so as to give a seat away or show the hands.
    """
    heard = {**held, **announcements.heard(held, arriving.tags)}
    tags = heard if len(heard) <= MAX_TAGS else dict(held)
    known = {name.lower(): name for name in tags}
    for name, value in arriving.tags.items():
        is_guarded = name.rstrip("0123456789") in ("Hands", "Computer", "Chores")
        own = known.get(name.lower())
        if not own and not is_guarded and len(tags) < MAX_TAGS:
            tags[name] = value
        elif own and tags[own] != value and not _is_read(own, arriving):
            both = " / ".join(sorted({*tags[own].split(" / "), *value.split(" / ")}))
            tags[own] = both if len(both) <= MAX_TAG_VALUE_LENGTH else tags[own]
    return tags


def _is_read(tag: str, match: Match) -> bool:
    """By the page or the rules, unlike one that only describes the game."""
    return bool(_PAGE_TAG.fullmatch(tag)) or tag in match.listing.rules().tag_names


# Which games are copies of one


def save_for_rematch(rematch: Match, before: Save) -> Save:
    """Whoever played here goes on doing so, a seat further on, with the same display options."""
    here = [next_seat(seat, rematch.seat_count) for seat in before.link.here]
    options = seating.facing(rematch, before.play.options, here or seating.people(rematch))
    phones = sorted(next_seat(seat, rematch.seat_count) for seat in before.live.phones)
    return Save(rematch.tags["Id"]).having(
        LinkPart(tuple(sorted(here)), received=len(rematch.history)),
        LivePart(tuple(phones)),
        PlayPart(tuple(options)),
    )


def seed_of(match: Match) -> str:
    return match.tags.get("Id", "").lower() or short_hash(match.to_packed())


def family_of(match: Match) -> str:
    """The same for every copy of one game, on any device and after any number of steps."""
    tags = match.tags
    if "Id" in tags:
        return family_of_id(match.listing.id, tags["Id"])
    # Leave out the tags that the app may add to a game after it has arrived.
    added = ("ByLink", "Dice", "Announced")
    identity = sorted(f"{name} {value}" for name, value in tags.items() if name not in added)
    return short_hash(json.dumps(identity).encode())


def family_of_id(game: str, game_id: str) -> str:
    if adopted := _ADOPTED_ID.fullmatch(game_id):
        return adopted[1]
    return short_hash(json.dumps([game, game_id.lower()]).encode())


def fix_family(match: Match) -> None:
    """A game with no Id is known by its tags, so it gets one before any of them changes."""
    if "Id" not in match.tags:
        match.set_tag("Id", f"tags-{family_of(match)}")


def family_in(key: str) -> str:
    return key.partition("-")[0]


def short_hash(data: bytes) -> str:
    return digest(data).hex()[:10]
