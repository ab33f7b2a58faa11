"""What a board knows of a game: one seat's view, the news, and what may be done now."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.registry import Listing
from chasebox.core.typed import tidy_step
from chasebox.core.words import phrase
from chasebox.draw.scene import ViewContext
from chasebox.table.players import seating
from chasebox.table.session.driver import Driver, Jumped, May, News, Turn, Wait
from chasebox.table.session.log import Log, LogEntry
from chasebox.table.session.typed_rolls import read_rolls
from chasebox.table.session.viewpoint import Viewpoint

D = TypeVar("D", bound=Driver, covariant=True)

_NEED_THE_HAND = {May.HINT, May.LEAVE_CHORES}


class Moment(NamedTuple):
    step_count: int
    view: Any
    context: ViewContext
    turn: Turn
    may: frozenset[May]

    @property
    def covered(self) -> bool:
        """The person to move has yet to be handed the device."""
        return May.UNCOVER in self.may


class Session(Generic[D]):
    """Whenever the seat that a device shows changes, the cover comes first. That rule is here."""

    def __init__(
        self, driver: D, wants: Callable[[Seat | None, str], bool] = lambda *_: False
    ) -> None:
        """`wants` says whether a seat's player takes a help, where the driver allows helps."""
        self.driver, self._wants = driver, wants
        self._uncovered = driver.owner
        self._log = Log(driver.match)

    @property
    def listing(self) -> Listing:
        return self.driver.match.listing

    def moment(self) -> Moment:
        driver = self.driver
        count, turn, may = driver.step_count, driver.turn, driver.may()
        viewpoint = self._viewpoint(driver.viewer)
        view, is_covered = viewpoint.view(count), viewpoint.viewer != driver.viewer
        if is_covered and turn.wait is Wait.MOVE:
            may = may - _NEED_THE_HAND | {May.UNCOVER}
        elif viewpoint.hides and viewpoint.viewer not in (None, driver.owner):
            may.add(May.COVER)
        options = driver.options
        if May.USE_HELPS in may and not seating.is_strict(driver.match.tags):
            options |= {"danger"} if self._wants(driver.viewer, "danger") else set()
            may -= set() if self._wants(driver.viewer, "hints") else {May.HINT}
        rolls = turn.wait is Wait.ROLL and driver.match.game.waits_for_roll(view)
        context = viewpoint.context(
            count,
            acting=rolls or (turn.wait is Wait.MOVE and not is_covered),
            options=options,
            hint=None if is_covered else driver.hint,
        )
        return Moment(count, view, context, turn, frozenset(may))

    def take_news(self) -> list[News]:
        """What has happened since the last call, which ends each action."""
        if self._uncovered != self.driver.viewer:
            self._uncovered = None
        return self.driver.news.take()

    def log(self, most: int) -> list[LogEntry]:
        """The latest first, as everyone at this device may know it."""
        return self._own_log().latest(self._shared_viewpoint(), most, self.driver.step_count)

    def log_of(self, number: int) -> list[LogEntry]:
        """Nothing, for a step that has been taken back since."""
        is_there = 0 < number <= self.driver.step_count
        return self._own_log().of_step(self._shared_viewpoint(), number) if is_there else []

    def story(self) -> Sequence[str]:
        return self._shared_viewpoint().story()

    def play(self, text: str) -> None:
        """A step, `roll`, or the faces of real dice. Raises a StepError that says why not."""
        driver, moment = self.driver, self.moment()
        wait = moment.turn.wait
        if May.ENTER_DICE in moment.may:
            driver.enter_dice(read_rolls(text, seating.full_names(driver.match)))
        elif wait is Wait.ROLL and tidy_step(text) in ("", "roll"):
            driver.roll()
        elif wait is Wait.ROLL and May.PICK_CHANCE not in moment.may:
            raise StepError(phrase("Roll first: tap the die, or type roll."))
        elif wait in (Wait.MOVE, Wait.ROLL) and not moment.covered:
            driver.play(text)
        else:
            raise StepError(driver.why_not_now)

    def uncover(self) -> None:
        if self.moment().covered:
            self._uncovered = self.driver.viewer
            self.driver.news.add(Jumped())

    def cover(self) -> None:
        if self._uncovered not in (None, self.driver.owner):
            self._uncovered = None
            self.driver.news.add(Jumped())

    def _viewpoint(self, seat: Seat | None) -> Viewpoint:
        hides = self.driver.hides
        return Viewpoint(
            self.driver.match, None if hides and seat != self._uncovered else seat, hides
        )

    def _shared_viewpoint(self) -> Viewpoint:
        return self._viewpoint(self.driver.owner)

    def _own_log(self) -> Log:
        if self._log.match is not self.driver.match:
            self._log = Log(self.driver.match)
        return self._log
