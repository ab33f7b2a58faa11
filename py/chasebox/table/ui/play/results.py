"""The celebration, the story of the game, the standings and the running score."""

from collections.abc import Sequence

from chasebox.core.words import ordinal, sentences, series, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import Standing
from chasebox.table.players.outcome import Outcome, headline
from chasebox.table.session.playing import PlaySession
from chasebox.table.session.post import Mail
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.celebration import celebration
from chasebox.table.ui.controls import button, link, row
from chasebox.table.ui.icons import icon
from chasebox.table.ui.play.share import send_button
from chasebox.table.ui.sheet import Sheet


class Results(Sheet):
    def __init__(self, session: PlaySession, board: BoardController) -> None:
        self._session, self._board = session, board
        outcome = session.status().outcome
        self.title = (
            headline(outcome, board.moment.context.names) if outcome.decided else tr("Results")
        )
        self.style = f"game-{board.listing.id}"
        self._story = session.story() if outcome.decided else ()

    @property
    def in_words(self) -> str:
        return sentences(self.title, *self._story)

    def body(self) -> Child:
        board, status = self._board, self._session.status()
        outcome, moment = status.outcome, board.moment
        if not outcome.decided:
            return h("p", tr("The game goes on."))
        standings = _adjusted(board.presenter.standings(moment.view, moment.context), outcome)
        is_paused = not outcome.over and moment.turn.seat is None
        play_on = button(tr("Play on for places"), "play-on", id="results-play-on")
        return (
            self._podium(outcome),
            h("ul", [h("li", line) for line in self._story], class_="story")
            if self._story
            else None,
            h("ol", [self._place(each, outcome) for each in standings], class_="standings"),
            self._score(),
            row(
                play_on if is_paused else None,
                link(tr("Review"), f"review/{status.key}", "chart") if status.key else None,
                next_thing(status.mail, "results"),
            ),
        )

    def _podium(self, outcome: Outcome) -> Node | None:
        if len(outcome.winners) != 1 or outcome.winners[0] in outcome.resigned:
            return None
        seat, presenter = outcome.winners[0], self._board.presenter
        return h(
            "div",
            celebration(presenter.confetti),
            seat_picture(self._board, seat),
            h("p", presenter.cheer) if presenter.cheer and not outcome.cut_short else None,
            class_="podium",
        )

    def _place(self, standing: Standing, outcome: Outcome) -> Node:
        seat, place, note = standing
        has_won = seat in outcome.winners and len(outcome.winners) == 1
        return h(
            "li",
            h("span", ordinal(place), class_="place"),
            seat_picture(self._board, seat),
            h("div", h("b", self._board.moment.context.name(seat)), h("small", note)),
            icon("cup") if has_won else None,
            class_="winner" if has_won else None,
        )

    def _score(self) -> Node | None:
        won, names = self._session.games_won(), self._board.moment.context.names
        if sum(won) < 2:
            return None
        ranked = sorted(zip(names, won, strict=True), key=lambda pair: -pair[1])
        each = [tr("{name} {wins}", name=name, wins=wins) for name, wins in ranked]
        return h("p", tr("Games won: {scores}", scores=series(each)), id="score")


def next_thing(mail: Mail, place: str) -> Node | None:
    """The main thing to do when a game has stopped: those who are away must hear of it first."""
    if mail in (Mail.MOVE, Mail.GAME):
        return send_button(mail, f"{place}-send")
    return button(tr("Rematch"), "rematch", "play", "primary", id=f"{place}-rematch")


def _adjusted(standings: Sequence[Standing], outcome: Outcome) -> Sequence[Standing]:
    """The rules know nothing of a game that its players have ended."""
    if not outcome.cut_short:
        note = tr("Resigned: played on by the computer")
        return [s._replace(note=note) if s.seat in outcome.resigned else s for s in standings]
    staying = [s._replace(place=1, note="") for s in standings if s.seat not in outcome.resigned]
    gone = reversed(outcome.resigned)
    return staying + [Standing(s, n, tr("Resigned")) for n, s in enumerate(gone, len(staying) + 1)]
