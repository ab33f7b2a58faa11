"""The Practice page: the daily puzzle, the puzzles by grade, and the way to Progress."""

from functools import partial

from chasebox.core.puzzles import GRADES
from chasebox.core.registry import LISTINGS
from chasebox.core.words import tr, tr_in
from chasebox.draw.board import picture
from chasebox.draw.course import themes_of
from chasebox.draw.markup import Node, h
from chasebox.table.features.practice.collection import Collection, next_of
from chasebox.table.features.practice.diary import Diary, day_at
from chasebox.table.features.practice.driver import PuzzleDriver
from chasebox.table.features.practice.shipped import address, at_midnight
from chasebox.table.players import seating
from chasebox.table.session.session import Session
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, cover_picture, link, page, row
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Message


class Practice(Screen):
    def __init__(self, services: Services, diary: Diary, collection: Collection) -> None:
        self._outbox, self._diary, self._collection = services.outbox, diary, collection
        self._shell, self._day = services.shell, day_at(services.shell.now())
        at_midnight(self._shell, self.storage_changed)
        self.title = tr("Practice")
        session = Session(PuzzleDriver(collection.of_day(self._day).match()))
        moment, self._game = session.moment(), session.listing
        context = moment.context._replace(acting=False, latest=None)
        self._picture = picture(seating.presenter_of(self._game).scene(moment.view, None, context))

    def storage_changed(self) -> None:
        if day_at(self._shell.now()) != self._day:
            self._shell.reopen()

    def render(self) -> Node:
        games = [self._puzzles_of(game) for game in self._collection.by_game]
        progress = row(link(tr("Progress"), "progress", "cup"))
        return page(self.title, self._daily(), games, progress, class_="practice")

    def _daily(self) -> Node:
        diary, day = self._diary, self._day
        is_open = diary.is_open(day)
        buttons = row(
            link(
                tr("Solve it") if is_open else tr("See it again"),
                "daily",
                style="primary" * is_open,
            ),
            button(tr("Share"), Action("share-daily", self._share), "share", "primary")
            if diary.tries(day)
            else None,
        )
        return h(
            "section",
            h("div", self._picture, class_=f"game-{self._game.id}"),
            h("div", h("h2", tr("Daily puzzle")), h("p", diary.day_in_words(day)), buttons),
            id="daily",
        )

    def _puzzles_of(self, game: str) -> Node:
        solved = self._diary.solved(game)
        names = tr_in("puzzle", "Easy"), tr_in("puzzle", "Medium"), tr_in("puzzle", "Hard")
        grades = []
        for grade, name in zip(GRADES, names, strict=True):
            puzzles = self._collection.of_grade(game, grade)
            done = sum(puzzle.id in solved for puzzle in puzzles)
            count = h("small", tr("{solved} of {count} solved", solved=done, count=len(puzzles)))
            bar = h("progress", value=done, max=len(puzzles), aria_hidden="true")
            target = address(game, next_of(puzzles, solved))
            grades.append(h("li", h("a", h("b", name), count, bar, href=f"#{target}")))
        ideas = self._shell.opening(f"ideas:{game}", partial(self._ideas, game))
        heading = h(
            "div",
            h("h2", cover_picture(LISTINGS[game]), LISTINGS[game].title),
            button(tr("Ideas"), ideas, "learn"),
            class_="puzzles-heading",
        )
        return h("section", heading, h("ul", grades, class_="grades"), id=f"puzzles-{game}")

    def _ideas(self, game: str) -> Message:
        """Each with its lesson and its puzzles."""
        solved, items = self._diary.solved(game), []
        for name, theme in themes_of(LISTINGS[game]).items():
            puzzles = self._collection.of_theme(game, name)
            done = sum(puzzle.id in solved for puzzle in puzzles)
            count = tr("{solved} of {count} solved", solved=done, count=len(puzzles))
            words = h("div", h("b", theme.name), h("small", count) if puzzles else None)
            lesson = link(tr("Lesson"), f"lessons/{game}/{name}") if theme.lesson else None
            practice = link(tr("Puzzles"), f"puzzle/{game}/{name}") if puzzles else None
            items.append(h("li", words, lesson, practice))
        return Message(tr("Ideas"), h("ul", items, class_="themes"))

    def _share(self) -> None:
        self._outbox.send(self._diary.message(self._day, self._outbox.base_url))
