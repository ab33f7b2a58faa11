"""Before a night: who plays, how many games, and where."""

from functools import partial

from chasebox.core.registry import LISTINGS
from chasebox.core.words import phrase, sentences, tr, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.night.plan import programme
from chasebox.table.store import nights
from chasebox.table.store.nights import FEWEST_PEOPLE, LENGTHS, MOST_PEOPLE, Night
from chasebox.table.store.people import Person
from chasebox.table.ui.actions import CLOSE, Action, Edit
from chasebox.table.ui.controls import button, cover_picture, link, page, row, segments, switch
from chasebox.table.ui.portraits import add_chip, person_chip
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Panel


class NightSetup(Screen):
    title = phrase("Games night")

    def __init__(self, services: Services, last: Night) -> None:
        self._services, self._shell, self._people = services, services.shell, services.people
        self._has_podium = bool(last.scored)
        self._length = last.length if last.length in LENGTHS else LENGTHS[0]
        self._is_on = {
            "phones": bool(last.phones),
            "winner-stays": last.winner_stays,
            "fills-seats": last.fills_seats,
        }

    @property
    def spoken(self) -> str:
        return sentences(tr("Who plays?"), tr("Tap everyone who is here."))

    def render(self) -> Node:
        chosen, opening = self._people.seated(), self._shell.opening
        chips = [
            person_chip(
                person,
                Action(f"person:{person.id}", self._toggle, person),
                aria_pressed=str(person in chosen).lower(),
            )
            for person in self._people.all()
        ]
        lengths = {
            str(count): tr_plural(
                "{count} game, {minutes} min",
                "{count} games, {minutes} min",
                count,
                minutes=sum(game.minutes[0] for game in programme(count)),
            )
            for count in LENGTHS
        }
        more = opening("more-options", partial(Panel, tr("More options"), self._options))
        return page(
            self.title,
            h("div", map(cover_picture, LISTINGS.values()), class_="night-covers"),
            h(
                "section",
                h("h2", tr("Who plays?")),
                h("div", chips, add_chip(self._services, self._toggle), class_="chips"),
            ),
            segments(tr("How long?"), Edit("length", self._set_length), lengths, str(self._length)),
            self._switch("phones", tr("Everyone on their own phone"), "phone"),
            h(
                "div",
                button(tr("More options"), more, "settings"),
                button(tr("Start"), Action("start", self._start), style="primary large"),
                class_="night-buttons",
            ),
            class_="night",
            tools=link(tr("Podium"), "night", "cup", "tool") if self._has_podium else None,
        )

    def _options(self) -> Child:
        turns = tr(
            "Where a game has too few seats, all take turns. With this on, the last game's winner "
            "keeps a seat."
        )
        return (
            self._switch("winner-stays", tr("The winner stays on"), "cup"),
            h("p", turns, class_="aside"),
            self._switch("fills-seats", tr("The computer takes empty seats"), "robot"),
            row(button(tr("Done"), CLOSE, style="primary", id="options-done")),
        )

    def _switch(self, name: str, label: str, symbol: str) -> Node:
        is_on = self._is_on[name]
        flip = Action(f"switch:{name}", self._is_on.__setitem__, name, not is_on)
        return switch(label, flip, is_on, symbol)

    def _set_length(self, count: str) -> None:
        self._length = int(count)

    def _toggle(self, person: Person) -> None:
        chosen = self._people.seated()
        others = [each for each in chosen if each.id != person.id]
        if len(others) >= MOST_PEOPLE and others == chosen:
            self._say_how_many()
            return
        self._shell.notice = None
        self._shell.present = [*chosen, person] if others == chosen else others
        self._people.note_seated(self._shell.present)

    def _say_how_many(self) -> None:
        self._shell.notify(
            tr(
                "A games night is for {fewest} to {most} people.",
                fewest=FEWEST_PEOPLE,
                most=MOST_PEOPLE,
            )
        )

    def _start(self) -> None:
        library, is_on = self._services.library, self._is_on
        names = tuple(person.name for person in self._people.seated())
        if not FEWEST_PEOPLE <= len(names) <= MOST_PEOPLE:
            self._say_how_many()
            return
        if not nights.latest(library).is_under_way:  # as one may be, in another tab
            phones = tuple(range(len(names))) if is_on["phones"] else ()
            night = Night(names, self._length, is_on["winner-stays"], is_on["fills-seats"], phones)
            nights.keep(library, night)
        self._shell.go("night", replace=True)
