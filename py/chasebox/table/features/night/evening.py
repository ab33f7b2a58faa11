"""The night as it stands, in step with the save of its latest game."""

from contextlib import suppress

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.table.features.night import plan
from chasebox.table.features.night.scores import places_in
from chasebox.table.players.seat_info import ON_PHONE
from chasebox.table.session.new_game import SetupForm
from chasebox.table.store import nights
from chasebox.table.store.library import StoredGame
from chasebox.table.store.merge import family_in, family_of
from chasebox.table.store.nights import Night, Round
from chasebox.table.store.people import Person
from chasebox.table.store.rule_sets import CHOSEN, RuleSets
from chasebox.table.store.save import Save
from chasebox.table.ui.services import Services


class Evening:
    def __init__(self, services: Services) -> None:
        self._services, self._library = services, services.library
        self.catch_up()

    def catch_up(self) -> None:
        """A result can change until the next game begins, and it outlasts its save."""
        self.night = nights.latest(self._library)
        self.open_key = ""  # of the game that has been begun and is not decided
        if self.night.rounds:
            self._follow(self.night.rounds[-1])

    @property
    def people(self) -> list[Person]:
        """Someone who has been removed meanwhile still finishes the night."""
        people = self._services.people
        return [people.named(name) or people.newcomer(name) for name in self.night.people]

    def play(self, game: Listing) -> None:
        """The next game, in place of any that was deleted before its end."""
        night, players = self.night, plan.line_up(self.night, game)
        match, save = self._form(game, players).new_game()
        match.set_tag("Id", nights.ID_START + match.tags["Id"])
        begun = Round(game.id, family_of(match), players)
        self._keep(night._replace(rounds=(*night.scored, begun)))
        self._services.launcher.start(match, save._replace(seed=match.tags["Id"]))

    def end(self) -> None:
        scored = self.night.scored
        self._keep(self.night._replace(length=len(scored), rounds=scored))

    def _form(self, game: Listing, players: tuple[int, ...]) -> SetupForm:
        """The short game, with the dice and hands that set-up was last given."""
        night, people = self.night, self.people
        sets = RuleSets(game, self._library, self._services.settings)
        usual = SetupForm(game, sets.setup_values())
        values = {choice.tag: usual.chosen(choice) for choice in usual.choices}
        form = SetupForm(game, values | {CHOSEN: sets.short().to_match(game).to_record()})
        rows = [
            {"Player": people[each].name, "Computer": ON_PHONE * (each in night.phones)}
            for each in players
        ]
        empty_seats = plan.most_seats(game) - len(rows) if night.fills_seats else 0
        form.set_rows(rows + [{"Player": "", "Computer": "normal"}] * empty_seats)
        form.dress(self._services.people.named)
        return form

    def _follow(self, last: Round) -> None:
        binned = (game for game in self._library.binned() if family_in(game.key) == last.family)
        for stored in self._library.everything(last.family) or binned:
            if stored.save and not stored.save.side_line:
                with suppress(ChaseboxError):
                    self._note(last, stored, stored.save, stored.save.to_match())
                    return

    def _note(self, last: Round, stored: StoredGame, save: Save, match: Match) -> None:
        night, places = self.night, places_in(match)
        if not places and stored.deleted_at is None:
            self.open_key = stored.key
        phones = {each for seat, each in enumerate(last.players, 1) if seat in save.live.phones}
        is_table_closed = not phones and {*night.phones} & {*last.players}
        if not is_table_closed:
            phones |= {*night.phones} - {*last.players}
        rounds = (*night.rounds[:-1], last._replace(places=places))
        self._keep(night._replace(rounds=rounds, phones=tuple(sorted(phones))))

    def _keep(self, night: Night) -> None:
        if night != self.night:
            self.night = night
            nights.keep(self._library, night)
