"""A sealed game as anyone can check it: each step, who made it, and where its chance came from."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from chasebox.core.chance import pick
from chasebox.core.errors import StepError, quoted
from chasebox.core.game import Seat
from chasebox.core.limits import MAX_STEPS
from chasebox.core.match import Match
from chasebox.core.tags import tag_is
from chasebox.core.words import phrase
from chasebox.seal.keys import CHAIN_LENGTH, DeviceId, device_id, hashed, value_of, values_up_to
from chasebox.seal.message import (
    FINDINGS,
    MOST_DEVICES,
    Chain,
    Kind,
    Message,
    Said,
    SealError,
    damaged,
    game_id,
    latest_only,
    open_seats,
)
from chasebox.seal.seats import CHANGES, Seats, drawn_seats, needed_seat


class End(Enum):
    RULES = auto()
    DRAW = auto()  # by agreement
    RESIGNED = auto()
    UNFINISHED = auto()


class Result(NamedTuple):
    end: End
    winners: tuple[Seat, ...] = ()
    resigned: tuple[Seat, ...] = ()


class SecretCard(NamedTuple):
    device: DeviceId
    ticket: bytes


class FalseHandError(SealError):
    def __init__(self, number: int, step: str) -> None:
        facts = {"number": number, "step": quoted(step)}
        super().__init__(phrase("Step {number}, {step}, does not fit the cards held.", **facts))
        self.number = number


class Line:
    def __init__(self, message: Message, step_count: int | None = None) -> None:
        """Replays `message`, or its first steps. Raises a SealError at the first fault."""
        self.terms = message.terms
        self.match = Match(self.terms)  # as a watcher sees it
        self.is_secret = self.match.game.has_secrets and not tag_is(self.terms, "Hands", "open")
        self.has_real_dice = tag_is(self.terms, "Dice", "real") and not self.match.game.has_secrets
        self.authors: list[DeviceId] = []
        self.cards: dict[int, SecretCard] = {}  # by the count of steps before each
        self._read_devices(message)
        #: The hands to deal anew. Those of a set-up position have never been dealt.
        self._stale = set(self.match.game.unknown_hands(self.match.state))
        self._heard: dict[Said, int] = {}
        for count, step in enumerate(message.steps[:step_count]):
            if heard := [each for each, since in message.heard.items() if since == count]:
                self._hear(heard)
                if self.is_over and self.result and self.result.end is not End.DRAW:
                    raise SealError(
                        phrase("The game had ended before step {number}.", number=count + 1)
                    )
            self.add(step)
        if step_count is None and any(self.runs[d] != len(v) - 1 for d, v in self.values.items()):
            raise SealError(phrase("The seal counts more turns than this game has."))
        self._hear([each for each in self.said if each.kind in CHANGES])

    def _read_devices(self, message: Message) -> None:
        chains, seats = message.chains, open_seats(self.terms)
        runs = sum(chain.runs for chain in chains)
        if not chains or runs > MAX_STEPS + 1 or max(chains).runs > CHAIN_LENGTH:
            raise damaged()
        revealed = [values_up_to(chain.latest, chain.runs) for chain in chains]
        self.inviter = device_id(revealed[0][0])
        if self.terms.get("Id") != game_id(self.terms, revealed[0][0]):
            raise SealError(phrase("The rules or the seal of this game are not the invitation's."))
        self.is_begun = chains[0].runs > 0
        #: Before the game begins, the replies. Afterwards, those who have asked for a seat.
        self.asks = {
            each.by: each
            for each in sorted(message.said)
            if each.kind is Kind.ASK and (each.at in seats if self.is_begun else not each.at)
        }
        self.values = {device: [bytes.fromhex(ask.text)] for device, ask in self.asks.items()}
        firsts = [values[0] for values in revealed if device_id(values[0]) not in self.asks]
        self.founders = [*firsts[:1], *sorted(firsts[1:])]
        self.values |= {device_id(values[0]): values for values in revealed}
        self.marks = {device_id(v[0]): c.mark for v, c in zip(revealed, chains, strict=True)}
        self.runs = dict.fromkeys(self.values, 0) | {self.inviter: int(self.is_begun)}
        self.runner = self.inviter  # the device that has the latest run
        self.said = latest_only(
            each
            for each in message.said
            if each.kind in FINDINGS
            or (each.by in self.values and (each.kind is not Kind.ASK or each.by in self.asks))
        )
        if not self._is_sound(len(chains)):
            raise damaged()
        lot = hashed("lot", self.terms["Id"], *self.values[self.inviter][1:2], *self.founders)
        holders = drawn_seats(self.terms, lot, self.founders) if self.is_begun else {}
        self.seats = Seats(self.match.seat_count, holders)

    def _is_sound(self, chain_count: int) -> bool:
        seats, promises = open_seats(self.terms), self.of_kind(Kind.NEXT)
        needed = self.match.listing.rules().sealing_tags if self.is_secret else {}
        return (
            len(self.marks) == chain_count
            and all(self.terms.get(name) == value for name, value in needed.items())
            and len(self.values) <= MOST_DEVICES
            and self.inviter not in self.asks
            and len(seats) >= len(self.founders)
            and (len(self.founders) > 1) == self.is_begun
            and seats[-1] <= self.match.seat_count
            and len({each.by for each in promises}) == len(promises)
            and all(device == device_id(values[0]) for device, values in self.values.items())
            and all(self.is_card_key(s.by, bytes.fromhex(s.text)) for s in self.of_kind(Kind.SHOW))
        )

    def message(self) -> Message:
        founders = [device_id(first) for first in self.founders]
        later = sorted(device for device in self.asks if self.runs[device])
        chains = tuple(
            Chain(self.runs[d], self.values[d][self.runs[d]], self.marks.get(d, b""))
            for d in (*founders, *later)
        )
        steps = tuple(self.match.steps)
        return Message(self.terms, chains, self.said, self._heard_before(len(steps)), steps)

    def to_match(self) -> Match:
        """The game with its seal, and with tags for who plays each seat now."""
        match, seats = self.match.copy(), self.seats
        for device, seat in seats.seat_of.items():
            if name := self.name_of(device):
                match.set_tag(f"Player{seat}", name)
        for seat in open_seats(self.terms) if self.is_begun else ():
            if seat not in seats.people and not self._is_left_at_end(seat):
                match.set_tag(f"Computer{seat}", "normal")
        for name, value in self.message().seal_tags().items():
            match.set_tag(name, value)
        return match

    # The next step

    @property
    def baton(self) -> DeviceId | None:
        """The one device that may add a step."""
        match, seats = self.match, self.seats
        if not self.is_begun or match.over:
            return None
        seat = needed_seat(match.game, match.state, self.terms, seats.people, self.is_secret)
        return seats.player_of(seat or seats.seat_of[self.runner])

    def due(self) -> str | None:
        """The next step, if it is nobody's choice: a die, a card, or a hand to deal anew."""
        game, state = self.match.game, self.match.state
        if self.match.to_act:
            return game.redeal(state, min(self._stale)) if self._stale else None
        if self._hand_drawing():
            return game.unknown_step
        if self.has_real_dice:
            return None
        return pick(game.chances(state), self._ticket())

    def add(self, step: str) -> None:
        """A step of the device that has the baton. Raises SealError or StepError."""
        match, device, count = self.match, self.baton, len(self.authors)
        facts = {"number": count + 1, "step": quoted(step)}
        if not device or len(self.values[device]) <= self._runs_with(device):
            raise SealError(phrase("Step {number}, {step}, is not by its own player.", **facts))
        due, is_choice, hand = self.due(), match.to_act, self._hand_drawing()
        card = hand and SecretCard(self.seats.player_of(hand) or "", self._ticket())
        match.play(step)
        spelled = match.history[-1].step
        is_redeal = not due and is_choice and spelled in self._redeals(count)
        if is_redeal or (due and spelled != due):
            match.undo()
            raise SealError(
                phrase("Step {number}, {step}, does not follow from the seal.", **facts)
            )
        if card:
            self.cards[count] = card
        if due and is_choice:
            self._stale.remove(min(self._stale))
        self.runs[device], self.runner = self._runs_with(device), device
        self.authors.append(device)

    def _runs_with(self, device: DeviceId) -> int:
        """A device that goes on reveals nothing new, so it never has two sets of dice to pick."""
        return self.runs[device] + (device != self.runner)

    def _ticket(self) -> bytes:
        """A newcomer counts from its own first run, with the mark of whoever admitted it."""
        baton = self.baton or self.runner
        runs = self.runs | {baton: self._runs_with(baton)}
        latest = [self.values[d][n] for d, n in sorted(runs.items()) if n or d not in self.asks]
        admissions = [c.said for c in self.seats.changes if c.said.kind is Kind.ADMIT]
        fresh = [each.mark for each in admissions if runs[each.text]]
        return hashed("ticket", self.terms["Id"], self.match.chance_count, *latest, *fresh)

    def _hand_drawing(self) -> Seat | None:
        is_due = self.is_secret and not self.match.to_act
        return self.match.game.draws_for(self.match.state) if is_due else None

    def _redeals(self, count: int) -> list[str | None]:
        game, state = self.match.game, self.match.state_after(count)
        return [game.redeal(state, seat) for seat in range(1, self.seats.count + 1)]

    def _hear(self, said: list[Said]) -> None:
        seats, count = self.seats, len(self.authors)
        for each in sorted(set(said) & self.said - set(self._heard), key=_in_order_of_hearing):
            self._heard[each] = count
            before = {seat: seats.player_of(seat) for seat in range(1, seats.count + 1)}
            if each.kind is Kind.ADMIT:
                if each.text in self.asks and self.is_begun:
                    seats.hear(each, count, self.asks[each.text].at)
            elif each.kind in CHANGES:
                has_answered = each.kind is Kind.SILENT and each.text in self.authors[each.at :]
                if not has_answered:
                    seats.hear(each, count)
            for seat in self.match.game.unknown_hands(self.match.state):
                if seats.player_of(seat) != before[seat]:
                    self._stale.add(seat)

    def _heard_before(self, step_count: int) -> dict[Said, int]:
        return {each: since for each, since in self._heard.items() if since < step_count}

    def last_step_of(self, device: DeviceId) -> int:
        """Its number, or 0."""
        return max((n for n, author in enumerate(self.authors, 1) if author == device), default=0)

    def marked_by(self, device: DeviceId) -> list[bytes | str]:
        """What a device's mark stands for: the whole game up to its last step."""
        count = self.last_step_of(device)
        heard = sorted(f"{s.word()}@{since}" for s, since in self._heard_before(count).items())
        return [self.terms["Id"], *self.founders, " ".join(self.match.steps[:count]), *heard]

    # How the game stands

    def of_kind(self, kind: Kind) -> list[Said]:
        return sorted(each for each in self.said if each.kind is kind)

    def name_of(self, device: DeviceId) -> str:
        return next((each.text for each in self.of_kind(Kind.NAME) if each.by == device), "")

    @property
    def result(self) -> Result | None:
        """A function of the steps and the set of announcements, whatever order those came in."""
        match, seats = self.match, self.seats
        resigned = tuple(seat for seat in sorted(seats.left) if seats.has_resigned(seat))
        if match.over or match.winners:
            won = (n for n, entry in enumerate(match.history) if match.game.winners(entry.state))
            last = next(won, len(match.history) - 1)
            in_time = tuple(seat for seat in resigned if seats.left[seat].step_count <= last)
            return Result(End.RULES, tuple(match.winners), in_time)
        accepting = {seats.seat_of.get(each.by) for each in self.of_kind(Kind.DRAW)}
        if any(3 - seat in accepting for seat in self.draw_offers()):
            return Result(End.DRAW)
        staying = tuple(seat for seat in range(1, seats.count + 1) if seat not in resigned)
        if resigned and (len(staying) < 2 or len(resigned) == len(seats.holders)):
            return Result(End.RESIGNED, staying, resigned)
        if seats.left and (seats.count == 2 or not seats.people):
            return Result(End.UNFINISHED, (), resigned)
        return None

    @property
    def is_over(self) -> bool:
        """A first win need not be the end: the others may play on for places."""
        result = self.result
        return self.match.over or bool(result and result.end is not End.RULES)

    def draw_offers(self) -> list[Seat]:
        """Of two seats, those whose offer stands: the other has not moved since."""
        offers = [(self.seats.seat_of.get(s.by), s.at) for s in self.of_kind(Kind.OFFER)]
        return [
            seat
            for seat, since in offers
            if seat and self.seats.count == 2
            if all(entry.seat in (None, seat) for entry in self.match.history[since:])
        ]

    def _is_left_at_end(self, seat: Seat) -> bool:
        left = self.seats.left.get(seat)
        return bool(left and left.step_count == len(self.authors) and self.is_over)

    # Hands

    def is_card_key(self, device: DeviceId, card_key: bytes) -> bool:
        return device in self.values and value_of(card_key, 0) == self.values[device][0]

    def shown_keys(self) -> dict[DeviceId, bytes]:
        return {each.by: bytes.fromhex(each.text) for each in self.of_kind(Kind.SHOW)}

    def step_with(self, card_keys: Mapping[DeviceId, bytes], count: int) -> str:
        """The step after `count` others, as it is known to someone with these keys."""
        card = self.cards.get(count)
        if not card or card.device not in card_keys:
            return self.match.history[count].step
        chances = self.match.game.chances(self.match.state_after(count))
        return pick(chances, hashed("card", card_keys[card.device], card.ticket))

    def match_with(self, card_keys: Mapping[DeviceId, bytes]) -> Match:
        """The game with those devices' cards filled in. Raises FalseHandError."""
        match = self.match.copy(0)
        for count, step in enumerate(self.match.steps):
            try:
                match.play(self.step_with(card_keys, count))
            except StepError:
                raise FalseHandError(count + 1, step) from None
        return match

    def false_hands(self, card_keys: Mapping[DeviceId, bytes]) -> dict[DeviceId, FalseHandError]:
        """Of these devices, those that have played a card that they did not hold."""
        faults = {}
        for device, card_key in card_keys.items():
            try:
                self.match_with({device: card_key})
            except FalseHandError as fault:
                faults[device] = fault
        return faults


def _in_order_of_hearing(said: Said) -> tuple[int, int, Said]:
    """A hand is shown because of an end, so that comes after whatever may have caused one."""
    return said.kind is Kind.SHOW, said.at, said
