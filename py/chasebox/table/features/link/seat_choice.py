"""In a game from before there were seals, each friend says which player they are."""

from collections.abc import Sequence

from chasebox.core.game import Seat
from chasebox.core.words import listed, phrase, tr
from chasebox.draw.markup import Child, h
from chasebox.table.features.link.referee import Unsealed
from chasebox.table.features.link.seats import name_box, seat_button
from chasebox.table.players import seating
from chasebox.table.players.announcements import Kind
from chasebox.table.players.seat_info import seat_infos, typed_name
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button, link, row
from chasebox.table.ui.sheet import Question, Sheet


class SeatChoice(Sheet):
    title = phrase("Who are you?")

    def __init__(self, board: BoardController, referee: Unsealed) -> None:
        self._board, self._referee, self._shell = board, referee, board.services.shell
        self.style = f"game-{board.listing.id}"
        self._people = seating.people(referee.match)
        self._claimed = [each.seat for each in seat_infos(referee.match, (), ()) if each.is_claimed]

    def body(self) -> Child:
        board, here = self._board, self._referee.here
        how = tr("After each of your moves, send the link. Open the one that comes back.")
        seats = [
            seat_button(
                board,
                seat,
                Action(f"sit:{seat}", self._sit, str(seat), [seat]),
                tr("Plays on another device") * (seat in self._claimed and seat not in here),
            )
            for seat in sorted(self._people, key=self._claimed.__contains__)
        ]
        learn = f"learn/{board.listing.id}/{self._referee.key}"
        everyone = Action("sit", self._sit, "", self._people).closing()
        return (
            h("p", h("b", tr("{game}, by link.", game=board.listing.title)), " ", how),
            h("div", name_box(board.services), seats, class_="stack"),
            row(
                link(tr("Learn in two minutes"), learn, "learn") if not here else None,
                button(tr("Everyone plays here"), everyone),
            ),
        )

    def _sit(self, number: str, seats: Sequence[Seat], is_confirmed: bool = False) -> None:
        """Play one seat here and the others by link, or with no `number`, everyone here."""
        referee, link_part = self._referee, self._referee.save.link
        had, hides = link_part.here, seating.has_secrets(referee.match)
        new = [seat for seat in seats if seat not in had]
        taken = [seat for seat in new if had or seat in self._claimed]
        if taken and (had or hides) and not is_confirmed:
            yes = Action(f"sit:{number}:yes", self._sit, number, seats, True)
            self._shell.sheet = self._question(taken, hides, yes)
            return
        name = typed_name(self._board.services.settings["own_name"])
        if name and number and not had:
            referee.announce(Kind.NAME, seats[0], name)
        for seat in new:
            referee.announce(Kind.TAKE if seat in taken else Kind.JOIN, seat)
        referee.sit(seats)
        if number and not had:  # the device begins with this seat, so it needs no cover
            history = referee.match.history
            last = max((n for n, entry in enumerate(history, 1) if entry.seat in seats), default=0)
            self._shell.go(f"play/{referee.key}/{last}", replace=True)

    def _question(self, seats: Sequence[Seat], hides: bool, yes: Action) -> Question:
        names = listed([self._board.moment.context.name(seat) for seat in seats])
        text = (
            tr("You will see the cards of {names}, and everyone will be told.", names=names)
            if hides
            else tr("You will play for {names}, and everyone will be told.", names=names)
        )
        return Question(tr("Take another's seat?"), text, tr("Change your seat"), yes, tr("Cancel"))
