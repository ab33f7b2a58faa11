"""The play screen of a game by link."""

from collections.abc import Callable
from functools import partial

from chasebox.core.words import sentences, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.link import rematch, seal, seats, wording
from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.features.link.referee import Sealed, Unsealed
from chasebox.table.features.link.seat_choice import SeatChoice
from chasebox.table.features.link.share import share_button
from chasebox.table.players.outcome import headline
from chasebox.table.session.driver import May, Wait
from chasebox.table.store import sealed
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.opener import opening_file
from chasebox.table.ui.play import results
from chasebox.table.ui.play.players import Players
from chasebox.table.ui.play.saved import SavedPlay
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Choices, Sheet


class Results(results.Results):
    def __init__(
        self, board: BoardController, driver: LinkDriver, buttons: Callable[[], Child]
    ) -> None:
        super().__init__(board, driver, buttons)
        self._faults = seal.faults(board, driver.sealed) if driver.sealed else None
        self._hands = seal.hands(board, driver.sealed) if driver.sealed else None

    def body(self) -> Child:
        return self._faults, super().body()

    def _score(self) -> Node | None:
        return h("div", super()._score(), self._hands) if self._hands else super()._score()


class LinkPlay(SavedPlay[LinkDriver]):
    def __init__(self, services: Services, driver: LinkDriver, watch_from: int | None) -> None:
        is_guest = driver.turn.wait is Wait.SEAT_CHOICE
        super().__init__(services, driver, None if is_guest else watch_from)
        self._has_asked, self._has_warned = not is_guest, False

    def follow_up(self) -> None:
        if not self._has_asked:
            self._has_asked, self._shell.sheet = True, self._seat_choice()
        if self._driver.sealed and not self._shell.sheet:
            self._shell.sheet = self._news(self._driver.sealed)
        self._driver.send_if_asked(self._services.outbox)
        super().follow_up()

    def render(self) -> Node:
        page, mark = super().render(), seal.seal_button(self.board, self._driver.sealed)
        return page._replace(children=(*page.children, mark)) if mark else page

    def record(self) -> str:
        return self._driver.record()

    def _news(self, referee: Sealed) -> Sheet | None:
        """What must be read before the game goes on. It is shown once."""
        link, device = referee.save.link, referee.device
        found = wording.news(device, self.board.moment.context.names) if device.key else ()
        news = {sealed.token(s): text for s, text in found if sealed.token(s) not in link.seen}
        ask = next((s for s in seats.requests(device) if sealed.token(s) not in link.seen), None)
        is_to_choose = referee.turn.wait in (Wait.MOVE, Wait.REAL_DIE)
        if link.may_be_old and is_to_choose and not self._has_warned:
            self._has_warned = True
            return self._after_restoring()
        if news:
            referee.note(link._replace(seen=tuple(sorted((*link.seen, *news)))))
            go_on = row(button(tr("Go on"), CLOSE, style="primary", id="news-close"))
            return Choices(tr("At the table"), sentences(*dict.fromkeys(news.values())), go_on)
        if ask:
            referee.note(link._replace(seen=tuple(sorted((*link.seen, sealed.token(ask))))))
            return seats.admitting(self.board, referee, ask)
        return None

    def _after_restoring(self) -> Sheet:
        text = tr(
            "This game comes from a backup. If you have moved since, open the latest link in your "
            "chat first: a second, different move would break the seal."
        )
        answers = row(
            button(tr("Go on"), CLOSE, id="news-close"),
            button(tr("Paste a link"), opening_file(self._services), "open", "primary"),
        )
        return Choices(tr("Have you moved since?"), text, answers)

    def _prompt_now(self) -> str:
        driver, (wait, seat) = self._driver, self.board.moment.turn
        if wait is Wait.SEAT_CHOICE:
            return tr("This game is played by link. Which player are you?")
        has_first_win = wait is Wait.NOTHING and not driver.outcome.over
        if has_first_win and May.PLAY_ON not in self.board.moment.may:  # another device may go on
            return headline(driver.outcome, self.board.moment.context.names)
        if wait is not Wait.LINK or not seat:
            return super()._prompt_now()
        name = self.board.moment.context.name(seat)
        if driver.sealed and (why := self._why_watching(driver.sealed)):
            return sentences(why, tr("Next to play: {name}.", name=name))
        if driver.is_unsent and driver.has_moved_last:
            return tr(
                "{name} is next. Send your move, and open the link that comes back.", name=name
            )
        if driver.is_unsent:
            return tr(
                "{name} is next. Send the game, and open the link that comes back.", name=name
            )
        if May.ACCEPT_DRAW in self.board.moment.may:
            return tr("{name} offers a draw: see More.", name=name)
        return tr("Waiting for {name}. Open the next link when it comes.", name=name)

    def _why_watching(self, referee: Sealed) -> str:
        device, line = referee.device, referee.device.line
        if referee.save.side_line:
            return tr("The game did not go on this way.")
        if referee.save.link.has_moved:
            return tr("Your seat has moved to another browser.")
        if self._is_asking(referee):
            if self._driver.is_unsent:
                return tr("Send your request to the other players.")
            return tr("Another player has to let you in, and send you the link.")
        if referee.here or (device.seat and line.seats.has_resigned(device.seat)):
            return ""
        if device.seat:
            return tr("The computer plays your seat.")
        if device.keys and not device.key:
            return tr("This game has begun without you.")
        return tr("You are watching: no seat of this game is in this browser.")

    def _is_asking(self, referee: Sealed) -> bool:
        line = referee.device.line
        waiting = set(line.asks).difference(line.seats.seat_of)
        return not referee.here and any(key.device in waiting for key in referee.device.keys)

    def _buttons(self) -> Child:
        driver, wait, opening = self._driver, self.board.moment.turn.wait, self._shell.opening
        if wait is Wait.SEAT_CHOICE:
            choosing = opening("sheet:seats", self._seat_choice)
            return button(tr("Choose your seat"), choosing, style="primary")
        if wait is not Wait.LINK:
            return super()._buttons()
        referee = driver.sealed
        if referee and referee.save.side_line:
            return None
        if referee and referee.save.link.has_moved:
            back = Action("seat-back", referee.change, referee.save.link._replace(has_moved=False))
            return button(tr("Play here again"), back, "play")
        if driver.is_unsent or (referee and self._is_asking(referee)):
            return self._send_button("send-move")
        if referee and self._why_watching(referee):
            elsewhere = opening(
                "sheet:elsewhere", partial(seats.Elsewhere, self.board, driver, referee)
            )
            return button(tr("Play here"), elsewhere, "people", "primary")
        nudge = Action("nudge", driver.send, self._services.outbox, True)
        again = self._send_button("send-move") if driver.has_moved_last else None
        return again, button(tr("Nudge"), nudge, "speaker")

    def _share_button(self, style: str = "") -> Node:
        """Not of a move that gave way: sent, it would be a second one, and break the seal."""
        is_left = self._driver.sealed and self._driver.referee.save.side_line
        return h("span") if is_left else share_button(self._services, self._driver, style)

    def _next_thing(self, place: str) -> Node | None:
        """Those who are away must hear of it first."""
        driver = self._driver
        if driver.is_unsent:
            return self._send_button(f"{place}-send")
        is_watcher = driver.sealed and not driver.sealed.device.seat
        return None if is_watcher else super()._next_thing(place)

    def _results(self) -> results.Results:
        return Results(self.board, self._driver, partial(self._onward, "results"))

    def _rematch(self) -> None:
        driver = self._driver
        if not driver.has_players_away:
            super()._rematch()
        elif not (driver.sealed and rematch.ask_for(self._services, driver.sealed)):
            rematch.invite_anew(self._services, driver)

    def _players_sheet(self) -> Sheet:
        driver = self._driver
        if driver.sealed:
            return seats.Players(self.board, driver, driver.sealed)
        told = h("p", tr("The others see each change when you next send the game."), class_="aside")
        choosing = self._shell.opening("sheet:seats", self._seat_choice)
        change = row(button(tr("Change your seat"), choosing, id="players-seats"))
        return Players(self.board, driver, (told, change))

    def _seat_choice(self) -> Sheet:
        assert isinstance(self._driver.referee, Unsealed)
        return SeatChoice(self.board, self._driver.referee)

    def _send_button(self, element_id: str) -> Node:
        driver = self._driver
        sending = Action("send", driver.send, self._services.outbox)
        if not driver.is_unsent:
            return button(tr("Send again"), sending, "share", id=element_id)
        label = tr("Send your move") if driver.has_moved_last else tr("Send the game")
        if driver.sealed and self._is_asking(driver.sealed):
            label = tr("Send")
        return button(label, sending, "share", "primary", id=element_id)
