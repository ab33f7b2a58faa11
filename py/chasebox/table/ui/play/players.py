"""Changes among the players in mid-game: names, seats, resigning and draws."""

from chasebox.bots import LEVELS
from chasebox.core.game import Seat
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.players.seating import SHOWN_NAME_LENGTH, presenter_of
from chasebox.table.session.playing import PlaySession, Role
from chasebox.table.session.seats import ON_PHONE, SeatInfo
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.controls import button, level_name, row, select, switch, text_box
from chasebox.table.ui.sheet import Message, Question, Sheet
from chasebox.table.ui.shell import Shell


class Players(Sheet):
    """Nothing changes until it is confirmed, since each change is announced to the others."""

    title = phrase("Players")
    pauses = True

    def __init__(self, session: PlaySession, board: BoardController) -> None:
        self._session, self._board = session, board
        self.style = f"game-{board.listing.id}"
        self._is_guest = session.status().role is Role.GUEST
        self.before = [info for info in session.seats.all() if info.is_here or not self._is_guest]
        self.wanted = {info.seat: info for info in self.before}

    def body(self) -> Child:
        by_link = self._session.status().is_by_link
        told = tr("The others see each change when you next send the game.")
        seats = button(tr("Change your seat"), "sheet:seats", id="players-seats")
        return (
            h("ul", map(self._row, self.wanted.values()), class_="seat-rows"),
            h("p", told, class_="aside") if by_link else None,
            row(seats if by_link else None, button(tr("Done"), "change-players", style="primary")),
        )

    def _row(self, info: SeatInfo) -> Node:
        seat, board = info.seat, self._board
        name = text_box(
            tr("Name of seat {seat}", seat=seat),
            f"player-name:{seat}",
            info.given_name,
            placeholder=board.presenter.default_name(seat, board.moment.context.tags),
            maxlength=SHOWN_NAME_LENGTH,
            autocapitalize="words",
            dir="auto",
        )
        players = {} if info.has_resigned or self._is_guest else {"": tr("Person")}
        if not (info.has_resigned or self._session.status().is_by_link) or info.is_on_phone:
            players[ON_PHONE] = tr("On their own phone")
        players |= {level: level_name(level) for level in LEVELS}
        who = tr("Who plays seat {seat}", seat=seat)
        label = board.presenter.chore_label
        has_chores = label and info.is_here and not info.level
        return h(
            "li",
            seat_picture(board, seat),
            name,
            select(who, f"played-by:{seat}", players, info.played_by),
            switch(label, f"want-chores:{seat}", info.leaves_chores) if has_chores else None,
        )

    def edit_player_name(self, seat: str, name: str) -> None:
        self.wanted[int(seat)] = self.wanted[int(seat)]._replace(given_name=name)

    def edit_played_by(self, seat: str, player: str) -> None:
        level = player if player in LEVELS else None
        info = self.wanted[int(seat)]
        self.wanted[info.seat] = info._replace(level=level, is_on_phone=player == ON_PHONE)

    def on_want_chores(self, seat: str) -> None:
        info = self.wanted[int(seat)]
        self.wanted[info.seat] = info._replace(leaves_chores=not info.leaves_chores)


def endings(session: PlaySession) -> Child:
    """The buttons that end a game early."""
    status, offered_by = session.status(), session.seats.draw_offer()
    if status.outcome.decided or not status.here:
        return None
    resign = button(tr("Resign"), "resign", "flag")
    if not presenter_of(session.listing).allows_draw:
        return resign
    if offered_by is None:
        return resign, button(tr("Offer a draw"), "offer-draw", "people")
    if status.here == [offered_by]:
        return resign, button(tr("Draw offered"), "offer-draw", "people", enabled=False)
    return resign, button(tr("Accept the draw"), "agree-draw", "people", "primary")


class PlayerActions:
    def __init__(self, shell: Shell, session: PlaySession) -> None:
        self._shell, self._session, self._seats = shell, session, session.seats

    def on_change_players(self, _: str) -> None:
        sheet, self._shell.sheet = self._shell.sheet, None
        if not isinstance(sheet, Players):
            return
        for old in sheet.before:
            new = sheet.wanted[old.seat]
            if new.given_name != old.given_name:
                self._seats.rename(new.seat, new.given_name)
            if new.played_by != old.played_by:
                self._seats.give_to(new.seat, new.played_by)
            if new.leaves_chores != old.leaves_chores:
                self._seats.leave_chores(new.seat, new.leaves_chores)
        moved = {sheet.wanted[old.seat].played_by for old in sheet.before if not old.is_on_phone}
        if ON_PHONE in moved:
            self._shell.go(f"table/{self._session.status().key}", replace=True)

    def on_chores(self, seat: str) -> None:
        self._seats.leave_chores(int(seat), True)
        self._shell.notify(tr("The computer does that for you now. To stop it: More, Players."))

    def on_resign(self, seat: str) -> None:
        status = self._session.status()
        self._shell.sheet = None
        if status.outcome.decided or not status.here:
            return
        if seat:
            self._seats.resign(int(seat))
            return
        ends = self._seats.resigning_ends_game(status.here[0])
        text = (
            tr("The game ends as a loss. This cannot be taken back.")
            if ends
            else tr("It counts as a loss, and the computer plays the seat on for the others.")
        )
        answers = [
            button(tr("{name} resigns", name=self._name(each)), f"resign:{each}", "flag")
            for each in status.here
        ]
        keep = button(tr("Keep playing"), "close", style="primary", id="keep-playing")
        self._shell.sheet = question = Message(tr("Resign?"), h("p", text), row(answers, keep))
        question.pauses = True

    def on_offer_draw(self, confirmed: str) -> None:
        session, here = self._session, self._session.status().here
        if not here or self._seats.draw_offer():
            return
        self._shell.sheet = None
        if len(here) > 1:
            text = tr("The game ends with no winner. This cannot be taken back.")
            self._shell.sheet = Question(tr("A draw?"), text, tr("We both agree"), "agree-draw")
        elif not confirmed:
            text = tr("If it is accepted, the game ends with no winner.")
            self._shell.sheet = Question(tr("A draw?"), text, tr("Offer it"), "offer-draw:yes")
        elif not self._seats.offer_draw(here[0]):
            self._shell.notify(tr("The computer expects to win, and plays on."))
        elif session.status().is_by_link:
            self._shell.notify(tr("Your offer goes with the next link that you send."))

    def on_agree_draw(self, _: str) -> None:
        status, offered_by = self._session.status(), self._seats.draw_offer()
        agreeing = [seat for seat in status.here if seat != offered_by]
        self._shell.sheet = None
        if agreeing and not status.outcome.decided and (offered_by or len(agreeing) > 1):
            self._seats.agree_draw(agreeing[-1])

    def _name(self, seat: Seat) -> str:
        return self._session.moment().context.name(seat)
