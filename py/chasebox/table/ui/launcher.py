"""Going to a game: a new one, or one that has come by link or as a record."""

from collections.abc import Callable

from chasebox.core import house_rules
from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import listed, phrase, sentences, tr
from chasebox.draw.markup import h
from chasebox.table.players import announcements, opponents, rematch, seating
from chasebox.table.players.announcements import Kind
from chasebox.table.players.outcome import outcome_of
from chasebox.table.store import sealed
from chasebox.table.store.library import Arrival, Change, Library
from chasebox.table.store.merge import Relation, moves_within
from chasebox.table.store.people import People
from chasebox.table.store.rule_sets import RuleSets, offered_by
from chasebox.table.store.save import Save
from chasebox.table.store.settings import Settings
from chasebox.table.ui.about import Primer
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.controls import button, link, row
from chasebox.table.ui.sheet import Message
from chasebox.table.ui.shell import Shell

# What must be read before the game goes on. The rest is in the log, or on the results.
_WEIGHTY = (Kind.TAKE, Kind.COMPUTER, Kind.PERSON, Kind.DICE, Kind.LEAVE)


def choosing_seat(shell: Shell, key: str) -> Action:
    return Action("sheet:seats", shell.go, f"link/{key}", True)


class Launcher:
    def __init__(
        self,
        shell: Shell,
        library: Library,
        settings: Settings,
        ask_to_persist: Callable[[], None],
    ) -> None:
        self._shell, self._library, self._settings = shell, library, settings
        self._ask_to_persist = ask_to_persist

    def start(self, match: Match, save: Save, replace: bool = False) -> None:
        """A new game with the ByLink tag begins with an invitation from the seat here."""
        if seating.is_by_link(match.tags):
            seat, *others = save.link.here or (1,)
            if others:
                raise ChaseboxError(phrase("By link, each player needs a device of their own."))
            stays = seat if seating.starts_from_position(match.tags) else None
            self.invite(match, match.tags.get(f"Player{seat}", ""), stays, replace)
            return
        rated = opponents.begins_rated(match) and not save.live.phones
        key = self._library.add(match, save.having(save.play._replace(rated=rated)))
        self._shell.go(f"play/{key}", replace)
        self._ask_to_persist()
        self._introduce(match)

    def start_rematch(self, match: Match, save: Save) -> None:
        people = People(self._library, self._settings)
        colours = {
            seat: person.colour
            for seat in seating.people(match)
            if (person := people.named(match.tags.get(f"Player{seat}", "")))
        }
        self.start(rematch.in_colours(people.as_they_are_now(match), colours), save)

    def invite(
        self, match: Match, name: str, seat: Seat | None = None, replace: bool = False
    ) -> None:
        """To a sealed game like `match`. Without a `seat`, the inviter's is drawn by lot too."""
        key = self._library.add(*sealed.invitation(match, name, seat))
        self._shell.go(f"play/{key}", replace)
        self._ask_to_persist()

    def _introduce(self, match: Match) -> None:
        """The rules in pictures, before the first game that is begun and played on this device."""
        game = match.listing
        is_plain = not (match.history or seating.starts_from_position(match.tags))
        # A live table opens on its invitations, which must stay.
        if is_plain and not self._shell.sheet and game.id not in self._settings["taught"]:
            self._settings.mark_taught(game.id)
            if pictures := seating.presenter_of(game).primer(match.game.view(match.state, None)):
                self._shell.sheet = Primer(game, pictures)

    def open_link(self, fragment: str) -> None:
        self.open_match(Match.from_link(f"#{fragment}"), replace=True)

    def open_match(self, match: Match, notes: str = "", *, replace: bool = False) -> None:
        """Show it, and say how it met the games that are here."""
        if rules := offered_by(match):
            RuleSets(match.listing, self._library, self._settings).choose(rules)
            self._shell.go(f"new/{match.listing.id}", replace)
            return
        arrival = self._library.admit(match, notes)
        if notes and outcome_of(arrival.match).over and arrival.relation is not Relation.DIVERGES:
            self._shell.go(f"review/{arrival.key}", replace)
            self._ask_to_persist()
            return
        self._shell.go(f"play/{arrival.key}{_watch_from(arrival)}", replace)
        self._ask_to_persist()
        if arrival.relation is Relation.NEW:
            self._greet(match)
        elif not arrival.copy.save.summary.sealed:  # the screen of a sealed game tells its own news
            self._tell_what_changed(arrival)
        if arrival.relation is Relation.OLDER and arrival.change is Change.KNOWN:
            text = tr("That was an earlier point of this game. Here it is as it stands now.")
            replay = link(tr("Replay"), f"replay/{arrival.key}/{arrival.shared_steps}")
            self._shell.notify(text, replay)
        if notes and not house_rules.ignored(match):
            analyse = link(tr("Analyse"), f"review/{arrival.key}", "chart")
            self._shell.notify(tr("This game has side lines or comments."), analyse)

    def _greet(self, match: Match) -> None:
        shell, game = self._shell, match.listing
        key = shell.fragment.partition("/")[2]
        if ignored := house_rules.ignored(match):
            text = tr(
                "This game is played by the classic rules. These tags count only with {rules}: "
                "{tags}.",
                rules='[Rules "2"]',
                tags=listed(ignored),
            )
            shell.notify(text, lasting=True)
        elif outcome_of(match).decided or seating.is_by_link(match.tags):
            return
        elif game.id not in self._settings["taught"]:
            self._settings.mark_taught(game.id)
            learn = link(tr("Learn it"), f"learn/{game.id}/{key}")
            seats = button(tr("Choose your seat"), choosing_seat(shell, key), id="offer-seats")
            offers = row(learn, seats) if len(seating.people(match)) > 1 else learn
            shell.notify(tr("New to {game}?", game=game.title), offers)
        elif len(seating.people(match)) > 1:
            seats = button(tr("Choose your seat"), choosing_seat(shell, key), id="offer-seats")
            shell.notify(tr("Playing from afar?"), seats)

    def _tell_what_changed(self, arrival: Arrival) -> None:
        shell, match = self._shell, arrival.match
        names = seating.shown_names(seating.full_names(match))
        said = [announcements.in_words(each, names) for each in arrival.announced]
        is_weighty = any(each.kind in _WEIGHTY for each in arrival.announced)
        seats_differ = any(name.startswith("Computer") for name in arrival.tags_not_taken)
        if seats_differ and not arrival.announced and arrival.relation is not Relation.OLDER:
            said.append(tr("The link has other seats for the computer. Yours stay as they were."))
        if arrival.relation is Relation.DIVERGES:
            text = tr(
                "From move {move} on, this game differs from the one that you already have. "
                "Both are kept, and this is the one that has just arrived.",
                move=moves_within(match, arrival.shared_steps) + 1,
            )
            both = row(link(tr("See both"), "games"))
            self._ask_to_read(Message(tr("Two versions"), [h("p", t) for t in (text, *said)], both))
        elif is_weighty:
            go_on = row(button(tr("Go on"), CLOSE, style="primary", id="news-close"))
            self._ask_to_read(Message(tr("At the table"), [h("p", t) for t in said], go_on))
        elif said:
            shell.notify(sentences(*said))

    def _ask_to_read(self, message: Message) -> None:
        message.pauses = True
        self._shell.sheet = message


def _watch_from(arrival: Arrival) -> str:
    """The end of the address that acts out what is new, and then shows any result."""
    if arrival.relation in (Relation.EXTENDS, Relation.DIVERGES):
        return f"/{arrival.shared_steps}"
    is_new_by_link = arrival.relation is Relation.NEW and seating.is_by_link(arrival.match.tags)
    is_news = arrival.announced or (
        arrival.copy.save.summary.sealed and arrival.change is not Change.KNOWN
    )
    return f"/{len(arrival.match.history)}" if is_news or is_new_by_link else ""
