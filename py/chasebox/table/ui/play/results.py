"""The celebration, the story of the game, the standings and the running score."""

from collections.abc import Callable, Sequence

from chasebox.core.words import ordinal, sentences, series, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import Standing
from chasebox.table.players.outcome import Outcome, headline
from chasebox.table.players.rematch import games_won
from chasebox.table.session.driver import GameDriver
from chasebox.table.store import results
from chasebox.table.store.climb import climb_of
from chasebox.table.store.merge import family_in
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.celebration import celebration
from chasebox.table.ui.controls import row
from chasebox.table.ui.icons import icon
from chasebox.table.ui.sheet import Sheet


class Results(Sheet):
    def __init__(
        self, board: BoardController, driver: GameDriver, buttons: Callable[[], Child]
    ) -> None:
        self._board, self._driver, self._buttons = board, driver, buttons
        outcome = driver.outcome
        self.title = (
            headline(outcome, board.moment.context.names) if outcome.decided else tr("Results")
        )
        self.style = f"game-{board.listing.id}"
        self._rating = _rating(board, driver)
        self._story = board.session.story() if outcome.decided else ()

    @property
    def spoken(self) -> str:
        return sentences(self.title, *self._story, self._rating)

    def body(self) -> Child:
        board, outcome, moment = self._board, self._driver.outcome, self._board.moment
        if not outcome.decided:
            return h("p", tr("The game goes on."))
        standings = _adjusted(board.presenter.standings(moment.view, moment.context), outcome)
        return (
            self._podium(outcome),
            h("p", self._rating, id="rating") if self._rating else None,
            h("ul", [h("li", line) for line in self._story], class_="story")
            if self._story
            else None,
            h("ol", [self._place(each, outcome) for each in standings], class_="standings"),
            self._score(),
            row(self._buttons()),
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
        has_won = [*outcome.winners] == [seat] and seat not in outcome.resigned
        return h(
            "li",
            h("span", ordinal(place) if place else "\u2013", class_="place"),
            seat_picture(self._board, seat),
            h("div", h("b", self._board.moment.context.name(seat)), h("small", note)),
            icon("cup") if has_won else None,
            class_="winner" if has_won else None,
        )

    def _score(self) -> Node | None:
        won, names = games_won(self._driver.match), self._board.moment.context.names
        if sum(won) < 2:
            return None
        ranked = sorted(zip(names, won, strict=True), key=lambda pair: -pair[1])
        each = [tr("{name} {wins}", name=name, wins=wins) for name, wins in ranked]
        return h("p", tr("Games won: {scores}", scores=series(each)), id="score")


def _rating(board: BoardController, driver: GameDriver) -> str:
    """What this game did to it."""
    library, people = board.services.library, board.services.people
    result = results.of_game(library.facts(results.SECTION), family_in(driver.key))
    if not (result and result.rated_at and result.people):
        return ""
    climb = climb_of(result.people[0].name, board.listing, library, people)
    *earlier, now = (round(rating.value) for rating in climb.ratings(result.rated_at))
    if not earlier:
        return ""
    if now < earlier[-1]:
        return tr("Your rating: {rating}, down {points}.", rating=now, points=earlier[-1] - now)
    return tr("Your rating: {rating}, up {points}.", rating=now, points=now - earlier[-1])


def _adjusted(standings: Sequence[Standing], outcome: Outcome) -> Sequence[Standing]:
    """The rules know nothing of resigning, which is to come behind all who stayed."""
    staying = [each for each in standings if each.seat not in outcome.resigned]
    if not outcome.cut_short:
        note = tr("Resigned: played on by the computer")
        left = [each.place for each in standings if each.seat in outcome.resigned]
        staying = [s._replace(place=s.place - sum(p < s.place for p in left)) for s in staying]
    elif len(outcome.winners) > 1:  # the last person gave up, and nobody has won
        gone_now = [Standing(seat, 0, tr("Resigned")) for seat in outcome.resigned]
        return [Standing(each.seat, 0, "") for each in staying] + gone_now
    else:
        note, staying = tr("Resigned"), [Standing(each.seat, 1, "") for each in staying]
    gone = reversed(outcome.resigned)
    return staying + [Standing(seat, n, note) for n, seat in enumerate(gone, len(staying) + 1)]
