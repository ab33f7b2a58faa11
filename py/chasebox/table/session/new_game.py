"""What the set-up screen has been told, and the game that it makes."""

import os
from collections.abc import Mapping, Sequence

from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.house_rules import plainest
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.tags import one_line
from chasebox.core.words import phrase
from chasebox.draw.art import die
from chasebox.draw.markup import h
from chasebox.draw.offer import Choice
from chasebox.draw.shapes import at
from chasebox.table.players import announcements, seating
from chasebox.table.players.seat_info import ON_PHONE
from chasebox.table.store import rule_sets
from chasebox.table.store.save import LinkPart, LivePart, PlayPart, Save

BY_LINK = "link"  # beside the levels, as who plays a seat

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

    def shuffle(self) -> None:
        seats = seating.seats(self.match())
        rows = [self._row(seat) for seat in sorted(seats, key=lambda _: os.urandom(8))]
        for seat, row in zip(seats, rows, strict=True):
            self.values |= {f"{stem}{seat}": value for stem, value in row.items()}

    def match(self) -> Match:
        tags = {"Game": self.listing.id} | {c.tag: self.chosen(c) for c in self.choices}
        if rules := rule_sets.read(self.listing.id, self.values.get(rule_sets.CHOSEN, "")):
            tags |= rules.tags
        tags = plainest({name: value for name, value in tags.items() if value})
        tags["Strict"] = "yes" * self.is_on("Strict")
        for seat in seating.seats(Match(tags)):
            name = one_line(self.values.get(f"Player{seat}", ""))
            player = self.played_by(seat)
            tags[f"Player{seat}"] = name[: 2 * seating.SHOWN_NAME_LENGTH]
            tags[f"Computer{seat}"] = "" if player in (BY_LINK, ON_PHONE) else player
            for choice in self.presenter.seat_choices:
                if self.chosen(choice, seat) != choice.default(seat):  # keeps links short
                    tags[f"{choice.tag}{seat}"] = self.chosen(choice, seat)
        return Match({name: value for name, value in tags.items() if value})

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
        return row | {c.tag: self.chosen(c, seat) for c in self.presenter.seat_choices}
