"""What the set-up screen has been told, and the game that it makes."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from chasebox.core import head_starts
from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.house_rules import plainest
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.tags import one_line
from chasebox.core.words import phrase
from chasebox.draw.art import die
from chasebox.draw.colours import COLOUR, COLOURS
from chasebox.draw.markup import h
from chasebox.draw.offer import Choice
from chasebox.draw.shapes import at
from chasebox.table.players import announcements, opponents, seating
from chasebox.table.players.seat_info import ON_PHONE
from chasebox.table.store import rule_sets
from chasebox.table.store.people import Person
from chasebox.table.store.save import LinkPart, LivePart, PlayPart, Save

BY_LINK = "link"  # beside the levels, as who plays a seat
_PEOPLE_HERE = ("", ON_PHONE)

_DICE = Choice(
    "Dice",
    phrase("Dice"),
    {"": phrase("Rolled on screen"), "real": phrase("Real dice")},
    pictures={
        "": h(
            "g",
            h("rect", x=-36, y=-48, width=72, height=96, rx=10, class_="device"),
            at((0, 0), die(5), scale=0.5),
        ),
        "real": h("g", at((-20, 16), die(3), scale=0.6), at((22, -18), die(6), scale=0.6)),
    },
)


Row: TypeAlias = dict[str, str]  # one seat's values, by their tags without its number


class SetupForm:
    def __init__(self, listing: Listing, remembered: object) -> None:
        self.listing = listing
        self.presenter = presenter = seating.presenter_of(listing)
        self.choices: Sequence[Choice] = [*presenter.choices, *[_DICE][: presenter.uses_dice]]
        self.values = {f"Computer{seat}": "normal" for seat in range(2, seating.MOST_SEATS + 1)}
        if isinstance(remembered, Mapping) and all(isinstance(v, str) for v in remembered.values()):
            self.values |= remembered

    def chosen(self, choice: Choice, seat: Seat | None = None) -> str:
        value = self.values.get(f"{choice.tag}{seat or ''}")
        return value if value is not None and value in choice.options else choice.default(seat or 1)

    def played_by(self, seat: Seat) -> str:
        """Empty for a person at this device."""
        if (player := self.values.get(f"Computer{seat}", "")) in (BY_LINK, ON_PHONE):
            return player
        return seating.computer_level({**self.values, "Game": self.listing.id}, seat) or ""

    def is_on(self, switch: str) -> bool:
        return self.values.get(switch) == "yes"

    def choose_for_seat(self, tag: str, seat: Seat, value: str) -> None:
        choice = next(choice for choice in self.presenter.seat_choices if choice.tag == tag)
        given_up = self.chosen(choice, seat)
        for other in range(1, len(choice.defaults) + 1):
            if choice.distinct and self.chosen(choice, other) == value:
                self.values[f"{tag}{other}"] = given_up
        self.values[f"{tag}{seat}"] = value

    # The seats, as rows that can be moved

    @property
    def seat_count(self) -> int:
        counts = (int(self.chosen(choice)) for choice in self.choices if choice.tag == "Players")
        return next(counts, None) or seating.seat_counts(self.listing)[0]

    @property
    def rows(self) -> list[Row]:
        return [self._row(seat) for seat in range(1, self.seat_count + 1)]

    @property
    def is_by_link(self) -> bool:
        return any(row["Computer"] == BY_LINK for row in self.rows)

    def set_rows(self, rows: Sequence[Row]) -> None:
        self.values["Players"] = str(len(rows))
        for seat, row in enumerate(rows, 1):
            self.values |= {f"{stem}{seat}": value for stem, value in row.items()}

    def shuffle(self) -> None:
        self.set_rows(sorted(self.rows, key=lambda _: os.urandom(8)))

    def rotate(self) -> None:
        """Everyone moves up a seat, so that another starts."""
        first, *others = self.rows
        self.set_rows([*others, first])

    def add_seat(self, played_by: str) -> None:
        if self.seat_count + 1 in seating.seat_counts(self.listing):
            rows, row = self.rows, {"Player": "", "Computer": played_by}
            for choice in self.presenter.seat_choices:
                row[choice.tag] = min(choice.options, key=[each[choice.tag] for each in rows].count)
            self.set_rows([*rows, row])

    def remove_seat(self, seat: Seat) -> None:
        if self.seat_count - 1 in seating.seat_counts(self.listing):
            self.set_rows([row for n, row in enumerate(self.rows, 1) if n != seat])

    def give_seat(self, seat: Seat, played_by: str) -> None:
        self.values[f"Computer{seat}"] = played_by
        if played_by not in _PEOPLE_HERE:
            self.values[f"Player{seat}"] = ""

    @property
    def levels(self) -> dict[Seat, str]:
        """Of the computer's seats."""
        ways = {seat: self.played_by(seat) for seat in range(1, self.seat_count + 1)}
        return {seat: way for seat, way in ways.items() if way not in (*_PEOPLE_HERE, BY_LINK)}

    @property
    def lone_player(self) -> str | None:
        """The name, which may be empty, of one who has only the computer to play against."""
        others = [row for seat, row in enumerate(self.rows, 1) if seat not in self.levels]
        return others[0]["Player"] if len(others) == 1 else None

    def face(self, level: str) -> None:
        """That opponent takes all of the computer's seats."""
        for seat in self.levels:
            self.give_seat(seat, level)

    def seat_of(self, person: Person) -> Seat | None:
        rows = enumerate(self.rows, 1)
        return next((seat for seat, row in rows if person.answers_to(row["Player"])), None)

    def seat_person(self, person: Person) -> None:
        """In a seat that has no name, or else the computer's, a new one, or the last."""
        rows = [*enumerate(self.rows, 1)]
        unnamed = [n for n, row in rows if row["Computer"] in _PEOPLE_HERE and not row["Player"]]
        computers = [n for n, row in rows if row["Computer"] not in (*_PEOPLE_HERE, BY_LINK)]
        if not (unnamed or computers):
            self.add_seat("")
        seat = [*unnamed, *computers, self.seat_count][0]
        self.values[f"Player{seat}"] = person.name
        if seat not in unnamed:
            self.values[f"Computer{seat}"] = ""

    def unseat(self, seat: Seat) -> None:
        """The computer takes the seat, unless that would leave nobody here."""
        others = [row for n, row in enumerate(self.rows, 1) if n != seat]
        levels = [
            row["Computer"] for row in others if row["Computer"] not in (*_PEOPLE_HERE, BY_LINK)
        ]
        is_last = not any(row["Computer"] in _PEOPLE_HERE for row in others)
        self.values[f"Player{seat}"] = ""
        self.values[f"Computer{seat}"] = "" if is_last else next(iter(levels), "normal")

    def seat_only(self, people: Sequence[Person]) -> None:
        """As many of them as the game seats. Those who have a seat keep it."""
        people = people[: seating.seat_counts(self.listing)[-1]]
        kept = {self.seat_of(person) for person in people}
        for seat, row in enumerate(self.rows, 1):
            if row["Player"] and seat not in kept:
                self.unseat(seat)
        for person in people:
            if not self.seat_of(person):
                self.seat_person(person)

    def dress(self, named: Callable[[str], Person | None]) -> None:
        """Each person brings their present name, their head start, and their colour if free."""
        rows = self.rows
        people = [named(row["Player"]) for row in rows]
        for row, person in zip(rows, people, strict=True):
            row["Player"] = person.name if person else row["Player"]
            row[head_starts.TAG] = person.head_starts.get(self.listing.id, "") if person else ""
        if COLOUR in self.presenter.seat_choices:
            free = [*COLOURS]
            for row, person in sorted(zip(rows, people, strict=True), key=lambda pair: not pair[1]):
                wanted = person.colour if person else row[COLOUR.tag]
                row[COLOUR.tag] = free.pop(free.index(wanted) if wanted in free else 0)
        self.set_rows(rows)

    def go_by_link(self) -> None:
        """The fewest friends that the game needs."""
        while self.seat_count > seating.seat_counts(self.listing)[0]:
            self.remove_seat(self.seat_count)
        self.give_seat(1, "")
        for seat in range(2, self.seat_count + 1):
            self.give_seat(seat, BY_LINK)

    def come_home(self) -> None:
        """No seat is a friend's by link."""
        for seat, row in enumerate(self.rows, 1):
            if row["Computer"] == BY_LINK:
                self.unseat(seat)

    def _head_start(self, seat: Seat) -> str:
        size = self.values.get(f"{head_starts.TAG}{seat}", "")
        return size if size in head_starts.SIZES and self.values.get(f"Player{seat}") else ""

    def match(self) -> Match:
        tags = {"Game": self.listing.id} | {c.tag: self.chosen(c) for c in self.choices}
        if rules := rule_sets.read(self.listing.id, self.values.get(rule_sets.CHOSEN, "")):
            tags |= rules.tags
        for seat in range(1, self.seat_count + 1):
            tags[f"{head_starts.TAG}{seat}"] = self._head_start(seat)
        tags = plainest({name: value for name, value in tags.items() if value})
        switch = "Hints" if self.is_by_link else "Strict"  # by link, no hints is the default
        tags[switch] = "yes" * self.is_on(switch)
        for seat in seating.seats(Match(tags)):
            name = one_line(self.values.get(f"Player{seat}", ""))
            player = self.played_by(seat)
            tags[f"Player{seat}"] = name[: 2 * seating.SHOWN_NAME_LENGTH]
            tags[f"Computer{seat}"] = "" if player in (BY_LINK, ON_PHONE) else player
            for choice in self.presenter.seat_choices:
                if self.chosen(choice, seat) != choice.default(seat):  # keeps links short
                    tags[f"{choice.tag}{seat}"] = self.chosen(choice, seat)
        return opponents.named(Match({name: value for name, value in tags.items() if value}))

    def new_game(self) -> tuple[Match, Save]:
        """Raises a ChaseboxError that says what is missing."""
        match = Match(seating.with_new_id(self.match().tags))
        here = [seat for seat in seating.seats(match) if not self.played_by(seat)]
        phones = [seat for seat in seating.seats(match) if self.played_by(seat) == ON_PHONE]
        options = [o.id for o in self.presenter.options if o.at_setup and self.is_on(o.id)]
        play = PlayPart(tuple(seating.facing(match, options, here)))
        save = Save(match.tags["Id"], play=play, live=LivePart(tuple(phones)))
        here = sorted(here + phones)
        if here == seating.people(match):
            return match, save
        if not here:
            raise ChaseboxError(phrase("To play with a friend by link, take a seat yourself."))
        match.set_tag("ByLink", "yes")
        for seat in here:
            announcements.announce(match, announcements.Kind.JOIN, seat)
        return match, save.having(LinkPart(tuple(here), plays_through=True, unsent=True))

    def _row(self, seat: Seat) -> dict[str, str]:
        row = {"Player": self.values.get(f"Player{seat}", ""), "Computer": self.played_by(seat)}
        row[head_starts.TAG] = self._head_start(seat)
        return row | {c.tag: self.chosen(c, seat) for c in self.presenter.seat_choices}
