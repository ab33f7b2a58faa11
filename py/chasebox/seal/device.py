"""One device's copy of a sealed game: what it may do, and what it makes of a message."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from chasebox.core.errors import IllegalStepError
from chasebox.core.formats.link import INVITER_SEAT, OPEN_SEATS, without_seal
from chasebox.core.game import Seat, Tags
from chasebox.core.house_rules import in_force, plainest
from chasebox.core.match import Match
from chasebox.core.tags import tag_is
from chasebox.core.words import phrase
from chasebox.seal.keys import DeviceId, Key, hashed
from chasebox.seal.line import FalseHandError, Line
from chasebox.seal.message import (
    DERIVED_TAGS,
    Chain,
    Kind,
    Message,
    Said,
    SealError,
    game_id,
    open_seats,
)

REMATCH_OF = "RematchOf"


class Merged(NamedTuple):
    line: Line
    side_line: Line | None = None  # the one that lost, if the two had forked


def merge(held: Line, arriving: Line) -> Merged:
    """The same, whichever of the two came first. Raises SealError if they are not one game."""
    both_begun = held.is_begun and arriving.is_begun
    if held.terms != arriving.terms or (both_begun and held.founders != arriving.founders):
        raise SealError(phrase("This link has other players or rules than the game that is here."))
    main, other = sorted((held, arriving), key=rank)
    said = held.said | arriving.said
    if (fork := fork_of(main, other)) is not None:
        seat, is_one_device = (
            main.match.history[fork].seat,
            main.authors[fork] == other.authors[fork],
        )
        if seat and is_one_device and main.authors[:fork] == other.authors[:fork]:
            said |= {Said(fork, Kind.BROKEN, "", str(seat))}
        else:
            said |= {Said(fork, Kind.FORK, "")}
    is_prefix = fork is None and len(other.authors) <= len(main.authors)
    line = main if said == main.said else Line(main.message()._replace(said=said))
    return Merged(line, None if is_prefix else other)


def fork_of(one: Line, other: Line) -> int | None:
    """The count of steps after which the two differ, if they do."""
    pairs = enumerate(zip(one.match.history, other.match.history, strict=False))
    return next((count for count, (a, b) in pairs if a.step != b.step), None)


def rank(line: Line) -> tuple[int, int, bytes]:
    """Of two lines, the lower goes on."""
    message = line.message()
    chains = [part for chain in message.chains for part in chain]
    heard = sorted(f"{each.word()}@{since}" for each, since in message.heard.items())
    lot = hashed("rank", *message.steps, *chains, *heard)
    return -sum(line.runs.values()), -len(message.steps), lot


def terms_for(match: Match, people: Iterable[Seat], inviter: Seat | None = None) -> dict[str, str]:
    """The tags of an invitation to `match`. One that has begun goes on with new hands."""
    tags, game = in_force(match), match.listing.rules()
    is_set_up = tags.pop("Position", None) is not None
    position = match.position() if match.history or is_set_up else None
    if game.has_secrets and not tag_is(tags, "Hands", "open"):
        defaults = {} if match.game.is_chore(match.state) else game.sealing_defaults
        tags = plainest({**defaults, **tags, **game.sealing_tags})
        position = position and game.undealt(position)
    if position:
        tags = dict(Match.from_position(tags, position).tags)
    seats = sorted(people)
    dropped = {f"{tag}{seat}" for tag in ("Player", "Computer") for seat in seats}
    dropped |= {"Id", "ByLink", *DERIVED_TAGS, REMATCH_OF}
    tags = {name: value for name, value in without_seal(tags).items() if name not in dropped}
    tags[OPEN_SEATS] = " ".join(map(str, seats))
    return tags | ({INVITER_SEAT: str(inviter)} if inviter else {})


def invitation(terms: Tags, first_value: bytes) -> Line:
    tags = {**terms, "Id": game_id(terms, first_value)}
    return Line(Message(tags, (Chain(0, first_value),), frozenset(), {}))


def rematch_invitation(line: Line) -> Line | None:
    """Every device makes the same one, for the holder of the inviter's seat to begin."""
    host = line.seats.holders[line.seats.seat_of[line.inviter]]
    promised = [each.text for each in line.of_kind(Kind.NEXT) if each.by == host]
    own = ("Position", INVITER_SEAT) if "Position" in line.terms else ()
    terms = {name: value for name, value in line.terms.items() if name not in own}
    terms[REMATCH_OF] = line.terms["Id"]
    return invitation(terms, bytes.fromhex(promised[0])) if promised else None


class Device:
    """With no key, a watcher. It has several once it has asked for a seat again."""

    def __init__(self, line: Line, keys: Sequence[Key] = ()) -> None:
        self.keys = list(keys)
        self._take(line)

    @classmethod
    def inviting(cls, terms: Tags, key: Key, name: str = "") -> Self:
        device = cls(invitation(terms, key.value(0)))
        device.join(key, name)
        return device

    def _take(self, line: Line) -> None:
        self.line = line
        self._known: Match | None = None
        self._own = {key.device: key for key in self.keys if key.device in line.values}
        news = set() if line.of_kind(Kind.BROKEN) else self._forgeries()
        if line.cards and line.is_over:
            shown = line.shown_keys()
            for device in set(self._own).intersection(line.seats.seat_of).difference(shown):
                key = self._own[device]
                news.add(self._marked(key, Kind.SHOW, 0, key.card_key.hex()))
        if news:
            self.line = Line(line.message()._replace(said=line.said | news))

    def _forgeries(self) -> set[Said]:
        """What speaks in this device's name without its mark."""
        line, found = self.line, set()
        for device, key in self._own.items():
            seat = str(line.seats.seat_of.get(device, 0))
            if line.runs[device] and line.marks[device] != key.mark(*line.marked_by(device)):
                found.add(Said(max(line.last_step_of(device) - 1, 0), Kind.BROKEN, "", seat))
            own = [each for each in line.said if each.by == device]
            if any(each != self._marked(key, each.kind, each.at, each.text) for each in own):
                found.add(Said(len(line.authors), Kind.BROKEN, "", seat))
        return found

    def receive(self, arriving: Line) -> Line | None:
        """Returns the line that has lost a fork. Raises SealError, and then changes nothing."""
        line, side_line = merge(self.line, arriving)
        self._take(line)
        return side_line

    # Who this is

    @property
    def key(self) -> Key | None:
        """The one that plays, or else the latest."""
        line, seats = self.line, self.line.seats

        def weight(device: DeviceId) -> tuple[bool, bool, bool]:
            seat = seats.held_by(device)
            return device == line.baton, seat in seats.people, bool(seat)

        return self._own[max(reversed(self._own), key=weight)] if self._own else None

    @property
    def seat(self) -> Seat | None:
        """Also one that has been left to the computer."""
        return self.key and self.line.seats.held_by(self.key.device)

    @property
    def has_baton(self) -> bool:
        return self.line.baton in self._own and not self.line.is_over

    @property
    def match(self) -> Match:
        """The game with the cards that this device knows. It has no seal, and must not be sent."""
        line = self.line
        if not line.is_secret:
            return line.match
        if self._known is None:
            keys = line.shown_keys() | self._card_keys()
            try:
                self._known = line.match_with(keys)
            except FalseHandError:
                false = line.false_hands(keys)
                self._known = line.match_with({d: k for d, k in keys.items() if d not in false})
        return self._known

    def _card_keys(self) -> dict[DeviceId, bytes]:
        return {device: key.card_key for device, key in self._own.items()}

    # Before the game

    def join(self, key: Key, name: str = "", seat: Seat = 0) -> None:
        """Reply to the invitation, or in a game that has begun ask for `seat`."""
        self.keys += [key] * (key not in self.keys)
        is_inviter = key.device == self.line.inviter
        said = [(Kind.NAME, 0, name)] * bool(name)
        if not is_inviter:
            said.append((Kind.ASK, seat, key.value(0).hex()))
        if is_inviter or seat:
            said.append((Kind.NEXT, 0, key.for_rematch().value(0).hex()))
        self._add(self._marked(key, *each) for each in said)

    def begin(self, friends: Sequence[DeviceId]) -> None:
        """With these of the replies. The computer takes the seats that are left."""
        line, key = self.line, self._own.get(self.line.inviter)
        if not key or line.is_begun or not 0 < len(friends) < len(open_seats(line.terms)):
            raise IllegalStepError(phrase("The game cannot begin with these players."))
        chains = Chain(1, key.value(1)), *(Chain(0, line.values[each][0]) for each in friends)
        begun = Line(line.message()._replace(chains=chains))
        begun.marks[key.device] = key.mark(*begun.marked_by(key.device))
        self._take(begun)

    def rematch(self, key: Key, games_won: int) -> "Device | None":
        """The next game, joined. It carries the card key too, being the message after the end."""
        if not (invited := rematch_invitation(self.line)):
            return None
        device, new_key = Device(invited), key.for_rematch()
        device.join(new_key, self.line.to_match().tags.get(f"Player{self.seat}", ""))
        device.say(Kind.BEFORE, key.card_key.hex() * bool(self.line.cards), games_won)
        return device

    def learn_from(self, rematch: Line) -> bool:
        """Take the card keys of this game that its rematch holds. False if none was new."""
        line = self.line
        for before in rematch.of_kind(Kind.BEFORE) if line.result and line.cards else ():
            for device in set(line.seats.seat_of).difference(self._own, line.shown_keys()):
                if before.text and line.is_card_key(device, bytes.fromhex(before.text)):
                    self._add([Said(0, Kind.SHOW, device, before.text)])
        return self.line is not line

    # Playing

    def due(self) -> str | None:
        """The next step as this device knows it, if that is nobody's choice."""
        line = self._running()
        if line.match.to_act and not self.match.to_act and not line.due():
            return line.match.game.no_choice_step
        return line.due()

    def play(self, step: str) -> None:
        """Raises StepError or SealError, and then changes nothing."""
        line, known = self._running(), self.match
        if line.is_secret and not line.due():
            step = known.try_step(known.state, step)[1]
        line.add(step)
        if line.is_secret:
            known.play(line.step_with(self._card_keys(), len(known.history)))
        key = self._own[line.runner]
        line.marks[key.device] = key.mark(*line.marked_by(key.device))
        if line.cards and line.match.over:
            self._take(line)

    def _running(self) -> Line:
        line = self.line
        if not (self.has_baton and line.baton):
            raise IllegalStepError(phrase("It is not your move now."))
        values = line.values[line.baton]
        if len(values) == line.runs[line.baton] + 1:  # a message holds it only once it is used
            values.append(self._own[line.baton].value(len(values)))
        return line

    def take_back_to(self, step_count: int) -> None:
        """Only for steps of this device that nobody else has seen."""
        key, line = self._own[self.line.runner], Line(self.line.message(), step_count)
        mark = key.mark(*line.marked_by(key.device))
        line.marks[key.device] = mark if line.runs[key.device] else b""
        self._take(Line(line.message()))

    # Out of turn

    def say(self, kind: Kind, text: str = "", at: int | None = None) -> None:
        if self.key:
            at = len(self.line.authors) if at is None else at
            self._add([self._marked(self.key, kind, at, text)])

    def rename(self, name: str) -> None:
        own = [each.at for each in self.line.of_kind(Kind.NAME) if each.by in self._own]
        self.say(Kind.NAME, name, max(own, default=0) + 1)

    def _marked(self, key: Key, kind: Kind, at: int, text: str) -> Said:
        # A card key proves itself, and is the same announcement whoever passes it on.
        mark = b"" if kind is Kind.SHOW else key.mark(self.line.terms["Id"], kind, at, text)
        return Said(at, kind, key.device, text, mark)

    def _add(self, said: Iterable[Said]) -> None:
        self._take(Line(self.line.message()._replace(said=self.line.said.union(said))))
