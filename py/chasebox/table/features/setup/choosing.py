"""What set-up has been told. It is kept at once, so it outlasts the screen."""

from collections.abc import Callable

from chasebox.core.registry import Listing
from chasebox.table.session.new_game import SetupForm
from chasebox.table.store.climb import Climb, climb_of
from chasebox.table.store.people import Person
from chasebox.table.store.rule_sets import CHOSEN, RuleSets
from chasebox.table.ui.services import Services


class Choosing:
    def __init__(self, services: Services, game: Listing, as_left: bool) -> None:
        """Unless it is `as_left`, the people who were last chosen for any game take the seats."""
        self._services, self._people, self.game = services, services.people, game
        self.sets = RuleSets(game, services.library, services.settings)
        if CHOSEN not in self.sets.setup_values():
            self.sets.choose(self.sets.short())
        self._people.adopt(game)
        seated = self._people.seated()
        has_opponent = "Computer2" in self.sets.setup_values() and self.form.levels
        self.change(lambda form: form.seat_only(seated) if seated and not as_left else None)
        if not has_opponent:
            self._face_next_rung()

    @property
    def form(self) -> SetupForm:
        """Made from what is remembered, which another tab may change."""
        return SetupForm(self.game, self.sets.setup_values())

    @property
    def climb(self) -> Climb:
        """Of the one who plays alone. In company, the ladder is as yet unclimbed."""
        name = self.form.lone_player
        if name is None:
            return Climb(self.game, ())
        return climb_of(name, self.game, self._services.library, self._people)

    def change(self, change: Callable[[SetupForm], object]) -> None:
        form, settings = self.form, self._services.settings
        change(form)
        form.dress(self._people.named)
        if form.values != self.sets.setup_values():
            settings["setups"] = {**settings["setups"], self.game.id: form.values}
        self._services.shell.present = self.seated

    @property
    def seated(self) -> list[Person]:
        return [person for row in self.form.rows if (person := self._people.named(row["Player"]))]

    def reseat(self, change: Callable[[SetupForm], object]) -> None:
        """A change of who plays, which the other games' set-ups follow."""
        self.change(change)
        self._people.note_seated(self.seated)

    def toggle(self, person: Person) -> None:
        if seat := self.form.seat_of(person):
            has_opponent = self.form.levels
            self.reseat(lambda form: form.unseat(seat))
            if not has_opponent:
                self._face_next_rung()
        else:
            self.reseat(lambda form: form.seat_person(person))

    def come_home(self) -> None:
        has_opponent = self.form.levels
        self.change(SetupForm.come_home)
        if not has_opponent:
            self._face_next_rung()

    def _face_next_rung(self) -> None:
        """For a seat that the computer takes with no opponent chosen."""
        if rung := self.climb.next:
            self.change(lambda form: form.face(rung.level))

    def choose_rules(self, key: str) -> None:
        if rules := self.sets.find(key):
            self.sets.choose(rules)

    def start(self) -> None:
        match, save = self.form.new_game()
        self._services.settings["last_game"] = self.game.id
        self._services.launcher.start(match, save, replace=True)
