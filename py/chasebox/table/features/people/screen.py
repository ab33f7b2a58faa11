"""The list of people, and the page of one."""

from collections.abc import Iterator

from chasebox.core import head_starts
from chasebox.core.errors import ChaseboxError
from chasebox.core.house_rules import plainest
from chasebox.core.match import Match
from chasebox.core.registry import LISTINGS, Listing
from chasebox.core.words import phrase, tr, tr_in, translated
from chasebox.draw.markup import Node, h
from chasebox.table.features.people.renaming import rename_in_games
from chasebox.table.players import seating
from chasebox.table.store.people import Person
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import button, page, row, segments, submit, switch
from chasebox.table.ui.portraits import add_chip, looks, name_box, person_chip, portrait
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Choices, Sheet


class Everyone(Screen):
    title = phrase("People")

    def __init__(self, services: Services) -> None:
        self._services = services

    def render(self) -> Node:
        services, go = self._services, self._services.shell.go
        chips = [
            person_chip(person, Action(f"person:{person.id}", go, f"people/{person.id}"))
            for person in services.people.all()
        ]
        about = tr("Each person keeps a colour, a portrait, helps and results on this device.")
        return page(
            self.title,
            h("div", chips, add_chip(services, lambda person: None), class_="chips"),
            h("p", about, class_="aside"),
            class_="people",
        )


class PersonPage(Screen):
    def __init__(self, services: Services, person: Person, back: str) -> None:
        self._services, self._shell, self._people = services, services.shell, services.people
        self._person, self._back = person, back or "people"
        self._typed = self.title = person.name
        self._trouble = ""

    def storage_changed(self) -> None:
        self._person = self._people.get(self._person.id) or self._person

    def leave(self) -> None:
        self._rename()

    def put_away(self) -> None:
        self._rename()

    def render(self) -> Node:
        person = self._person
        has_others = len(self._people.all()) > 1
        merge = self._shell.opening("merge", self._merge_sheet)
        return page(
            self.title,
            h(
                "form",
                portrait(person),
                name_box(Edit("person-name", self._type), self._typed),
                submit(tr("Rename"), "") if self._typed != person.name else None,
                class_="person-name",
                data_submit=Action("rename", self._rename),
            ),
            h("p", self._trouble, role="alert", class_="callout") if self._trouble else None,
            looks(person, self._keep),
            h("section", h("h2", tr("Helps")), h("div", self._helps())),
            h("section", h("h2", tr("Head start")), map(self._head_start, LISTINGS.values())),
            row(
                button(tr("Merge with\u2026"), merge, "people") if has_others else None,
                button(tr("Remove"), Action("remove", self._remove), "delete"),
            ),
            class_="people",
            back=self._back,
        )

    def _helps(self) -> Iterator[Node]:
        person = self._person
        for name, label, symbol in (
            ("aloud", tr("Read aloud"), "speaker"),
            ("danger", tr("Show the danger on each square"), "warning"),
            ("hints", tr("Offer hints"), "hint"),
        ):
            is_on = self._people.wants(person, name)
            changed = person._replace(helps=person.helps | {name: not is_on})
            if name != "aloud" or self._services.host.has_voice():
                yield switch(label, Action(f"help:{name}", self._keep, changed), is_on, symbol)

    def _head_start(self, game: Listing) -> Node | None:
        person, match = self._person, Match(plainest({"Game": game.id}))
        if f"{head_starts.TAG}1" not in game.rules().tag_names:
            return None

        def choose(size: str) -> None:
            others = {key: own for key, own in person.head_starts.items() if key != game.id}
            self._keep(person._replace(head_starts=others | ({game.id: size} if size else {})))

        sizes = {
            "": tr_in("a head start", "None"),
            head_starts.SMALL: tr_in("a head start", "Small"),
            head_starts.MEDIUM: tr_in("a head start", "Medium"),
            head_starts.LARGE: tr_in("a head start", "Large"),
        }
        size = person.head_starts.get(game.id, "")
        rule = size and seating.presenter_of(game).head_start(match.state, size, person.name)
        return h(
            "div",
            segments(game.title, Edit(f"head-start:{game.id}", choose), sizes, size),
            h("p", rule, class_="aside") if rule else None,
        )

    def _keep(self, person: Person) -> None:
        self._person = self._people.keep(person)

    def _type(self, name: str) -> None:
        self._typed, self._trouble = name, ""

    def _rename(self) -> None:
        old = self._person.name
        if self._typed == old:
            return
        try:
            self._person = self._people.rename(self._person, self._typed)
        except ChaseboxError as error:
            self._trouble = translated(error)
            return
        self._typed = self.title = self._person.name
        if self._person.name != old:
            rename_in_games(self._services.library, old, self._person.name)

    def _merge_sheet(self) -> Sheet:
        self._rename()
        person = self._person
        chips = [
            person_chip(other, Action(f"merge:{other.id}", self._merge, other))
            for other in self._people.all()
            if other.id != person.id
        ]
        text = tr(
            "Which other name does {name} play under? Those results will count for {name}.",
            name=person.name,
        )
        return Choices(tr("Merge with\u2026"), text, h("div", chips, class_="chips"))

    def _merge(self, other: Person) -> None:
        person = self._person
        self._people.merge(person, other)
        text = tr("{other} and {name} are one person now.", other=other.name, name=person.name)
        self._leave_with_undo(text, person, other)

    def _remove(self) -> None:
        person = self._person
        self._people.keep(person._replace(is_removed=True))
        self._leave_with_undo(tr("Removed: {name}", name=person.name), person)

    def _leave_with_undo(self, text: str, *as_they_were: Person) -> None:
        shell, people = self._shell, self._people

        def undo() -> None:
            shell.notice = None
            for person in as_they_were:
                people.keep(person)

        self._typed = self._person.name
        shell.go("people", replace=True)
        shell.notify(text, button(tr_in("a change", "Undo"), Action("undo", undo)), lasting=True)
