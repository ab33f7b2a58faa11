"""A sealed game in its save: this device's keys, what it has yet to send, and how copies merge."""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress

from chasebox.core import head_starts
from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.tags import tag_is
from chasebox.core.tree import Tree
from chasebox.core.words import phrase
from chasebox.draw.offer import Preset
from chasebox.seal.device import Device, fork_of, rank, terms_for
from chasebox.seal.keys import Key
from chasebox.seal.line import End, Line
from chasebox.seal.message import FINDINGS, Kind, Message, Said, SealError
from chasebox.table.players import announcements, seating
from chasebox.table.players.announcements import Announcement
from chasebox.table.players.rematch import SCORE_TAG
from chasebox.table.store import merge as unsealed
from chasebox.table.store.merge import Copy, Merged, Relation
from chasebox.table.store.save import Save

_Told = announcements.Kind


def device_of(save: Save, match: Match | None = None) -> Device:
    """Raises ChaseboxError."""
    keys = [Key(bytes.fromhex(key)) for key in save.link.keys]
    return Device(Line(Message.of(match or save.to_match())), keys)


def token(said: Said) -> str:
    """A short name for an announcement."""
    return said.mark.hex() or f"{said.kind}{said.at}"


def to_tell(device: Device) -> set[str]:
    """The tokens of all that this device has added to the game, or found wrong with it."""
    line, own = device.line, {key.device for key in device.keys}.intersection(device.line.values)
    said = (s for s in line.said if (s.by in own and s.mark) or (own and s.kind in FINDINGS))
    return {*map(token, said), *(line.marks[each].hex() for each in own if line.runs[each])}


def table_tags(device: Device) -> dict[str, str]:
    """What the seal says, in the tags by which every other game says it."""
    line = device.line
    tags = {announcements.TAG: announcements.written(_announcements(device))}
    won = {line.seats.seat_of.get(each.by): each.at for each in line.of_kind(Kind.BEFORE)}
    if any(won.values()) and line.is_begun:
        tags[SCORE_TAG] = " ".join(str(won.get(seat, 0)) for seat in seating.seats(line.match))
    return {name: value for name, value in tags.items() if value}


def _announcements(device: Device) -> Iterable[Announcement]:
    line, result, last = device.line, device.line.result, len(device.line.authors)
    end = result.end if result else None
    for count, seat, said in line.seats.changes:
        is_final = count == last and line.is_over
        if said.kind is Kind.RESIGN and (end is End.RESIGNED or not is_final):
            yield Announcement(count + 1, count, _Told.RESIGN if is_final else _Told.LEAVE, seat)
        elif not is_final:
            kind = _Told.TAKE if said.kind is Kind.ADMIT else _Told.COMPUTER
            yield Announcement(count + 1, count, kind, seat)
    offers = sorted(line.draw_offers(), key=lambda seat: seat == device.seat)
    if end is End.UNFINISHED:
        first = min(line.seats.left.values(), key=lambda change: change.said.kind is Kind.SHOW)
        yield Announcement(last + 2, last, _Told.QUIT, first.seat)
    elif end is End.DRAW:
        accepting = line.seats.seat_of.get(line.of_kind(Kind.DRAW)[0].by, 1)
        yield Announcement(last + 2, last, _Told.DRAW, accepting)
    elif offers and not end:
        yield Announcement(last + 2, last, _Told.OFFER, offers[0])


def saved(device: Device, save: Save) -> tuple[Match, Save]:
    """The match to store, which has no secret, and `save` with all that follows from `device`."""
    line, match, link = device.line, device.line.to_match(), save.link
    for name, value in table_tags(device).items():
        match.set_tag(name, value)
    own, steps = {key.device for key in device.keys}, len(line.authors)
    here, to_send = (device.seat,) if device.seat else (), to_tell(device)
    can_begin = line.inviter in own and bool(line.asks)
    link = link._replace(
        here=here,
        keys=tuple(sorted(key.secret.hex() for key in device.keys)),
        received=max(
            (n for n, author in enumerate(line.authors, 1) if author not in own), default=0
        ),
        shared=min(link.shared, steps),
        told=tuple(sorted(to_send.intersection(link.told))),
        unsent=not to_send.issubset(link.told),
        baton=line.seats.seat_of.get(line.baton or "", 0),
        plays_through=device.has_baton if line.is_begun else can_begin or not device.key,
        is_broken=bool(line.of_kind(Kind.BROKEN)),
    )
    play = save.play
    if here != save.link.here:
        play = play._replace(options=tuple(seating.facing(match, play.options, here)))
    if steps and match.game.winners(match.state_after(steps - 1)):
        play = play._replace(played_on=True)
    return match, save.having(link, play)


def known_match(device: Device, stored: Match) -> Match:
    """With the cards that this device knows. It must never be sent."""
    match = device.match.copy()
    for name, value in stored.tags.items():
        if name not in device.line.terms:
            match.set_tag(name, value)
    return match


def show_known_cards(tree: Tree, save: Save) -> None:
    """In its states alone, so that its steps, and the notes written from them, tell none."""
    tree.match = known = known_match(device_of(save, tree.match), tree.match)
    for node in tree.nodes:
        if tree.is_main(node):
            node.state = known.state_after(node.depth)
        elif parent := tree.parent(node):
            with suppress(ChaseboxError):
                node.state = known.try_step(parent.state, node.step)[0]


def short_game(match: Match) -> Preset | None:
    """The preset for a first game, if `match` is played by it."""
    for preset in seating.presenter_of(match.listing).presets:
        by_link = {**preset.tags, **preset.by_link.get(match.seat_count, {})}
        is_played = any(tags.items() <= match.tags.items() for tags in (preset.tags, by_link))
        if is_played and preset.id == match.listing.short_game:
            return preset
    return None


def invitation(match: Match, name: str, seat: Seat | None) -> tuple[Match, Save]:
    """To a game like `match`, from its position. Raises ChaseboxError."""
    people = seating.people(match)
    if not (seat or match.history) and (short := short_game(match)):
        asked = [choice.tag for choice in seating.presenter_of(match.listing).choices]
        if set(match.game.house_rules(match.state)) <= {*short.tags, *asked}:  # nobody's own rules
            match = Match({**match.tags, **short.by_link.get(match.seat_count, {})})
    seat = seat or next((each for each in people if f"{head_starts.TAG}{each}" in match.tags), None)
    terms = terms_for(match, people, seat)
    if not seat:  # the inviter's creature and colour could go to anyone
        looks = [choice.tag for choice in seating.presenter_of(match.listing).seat_choices]
        terms = {tag: value for tag, value in terms.items() if tag[:-1] not in looks}
    if not tag_is(terms, "Hints", "yes"):
        terms["Strict"] = "yes"
    device = Device.inviting(terms, Key.new(), name)
    return saved(device, Save(device.line.terms["Id"]))


def merge(arriving: Copy, family: Sequence[Copy]) -> Merged:
    """As the merge of other games, which it passes those on to. Raises ChaseboxError."""
    sealed = sorted(
        (copy for copy in family if copy.save.summary.sealed), key=lambda c: (c.bin_key, c.key)
    )
    if not arriving.save.summary.sealed:
        if sealed and arriving.is_bare:
            raise SealError(phrase("This game is sealed here, but this copy has lost its seal."))
        return unsealed.merge(arriving, [copy for copy in family if copy not in sealed])
    if arriving.save.side_line:
        twin = next((c for c in sealed if c.save.side_line and c.key == arriving.key), None)
        if not twin:
            return Merged(Relation.NEW, None, arriving)
        longer = max(twin, arriving, key=lambda c: c.save.step_count).under(twin.key)
        unsealed.join_titles_and_notes(longer, twin.save, arriving.save)
        return Merged(Relation.SAME, twin, longer)
    theirs = device_of(arriving.save, arriving.match)
    if arriving.is_bare:
        arriving = _as_sent(arriving, theirs.line)
    for held in (copy for copy in sealed if not copy.save.side_line):
        if ours := _readable(held):
            return _joined(held, ours, arriving, theirs, sealed)
    return Merged(Relation.NEW, None, _copy(arriving.key, theirs, arriving.save))


def _readable(copy: Copy) -> Device | None:
    with suppress(ChaseboxError):
        return device_of(copy.save, copy.match)
    return None


def _as_sent(copy: Copy, line: Line) -> Copy:
    """Whatever is in a link has been sent."""
    told = (*map(token, line.said), *(mark.hex() for mark in line.marks.values()))
    link = copy.save.link._replace(told=told, shared=len(line.authors))
    return Copy(copy.key, copy.save.having(link), copy.match, is_bare=True)


def _joined(
    held: Copy, ours: Device, arriving: Copy, theirs: Device, family: Sequence[Copy]
) -> Merged:
    before, dropped = ours.line.match.steps, None
    if (fork := fork_of(ours.line, theirs.line)) is not None:
        # A move that never left its device contradicts nothing: it gives way.
        pairs = ((ours, held.save.link), (theirs, arriving.save.link))
        drafts = [device for device, link in pairs if fork >= max(link.shared, link.received)]
        if drafts:
            draft = max(drafts, key=lambda device: rank(device.line))
            dropped = draft.line
            draft.take_back_to(fork)
    device = Device(ours.line, list(dict.fromkeys([*ours.keys, *theirs.keys])))
    side_line = device.receive(theirs.line) or dropped
    link = unsealed.joined_link(held.save.link, arriving.save.link)
    if link.keys != held.save.link.keys or device.line.match.steps != before:
        link = link._replace(may_be_old=link.may_be_old or arriving.save.link.may_be_old)
    copy = _copy(held.key, device, held.save.having(link))
    if copy.save.packed != held.save.packed:
        copy.save = copy.save._replace(updated=max(held.save.updated, arriving.save.updated))
    unsealed.join_titles_and_notes(copy, held.save, arriving.save)
    if copy.match.steps != before:
        relation = Relation.EXTENDS
    else:
        relation = Relation.SAME if arriving.match.steps == before else Relation.OLDER
    return Merged(relation, held, copy, (), _kept_beside(copy, side_line, device.line, family))


def _copy(key: str, device: Device, save: Save) -> Copy:
    match, new = saved(device, save)
    return Copy(key, new.holding(match, 0)._replace(updated=save.updated), match)


def _kept_beside(copy: Copy, lost: Line | None, main: Line, family: Sequence[Copy]) -> Copy | None:
    """Under a key that follows from where it parted, so that it is kept once."""
    if lost is None:
        return None
    fork = fork_of(lost, main) or 0
    number = zlib.crc32(" ".join(lost.match.steps[: fork + 1]).encode()) % 900_000 + 100_000
    key, move = f"{unsealed.family_in(copy.key)}-{number}", unsealed.moves_within(lost.match, fork)
    earlier = [each.save for each in family if each.key == key]
    if any(save.step_count >= len(lost.authors) for save in earlier):
        return None
    new = Save(copy.save.seed, updated=copy.save.updated, side_line=True, parted_at=move + 1)
    return _copy(key, Device(lost), earlier[0] if earlier else new)
