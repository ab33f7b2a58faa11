"""The set-up screen: who plays, short or classic, and Start."""

from collections.abc import Iterator
from functools import partial

from chasebox.bots.opponents import NAMES
from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.words import listed, sentences, tr, translated
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.setup.choosing import Choosing
from chasebox.table.features.setup.sheets import WAYS_TO_PLAY, MoreOptions, SeatSheet
from chasebox.table.players import opponents, seating
from chasebox.table.players.seat_info import ON_PHONE
from chasebox.table.session.new_game import BY_LINK, SetupForm
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.people import Person
from chasebox.table.ui import controls
from chasebox.table.ui.about import rules_sheet
from chasebox.table.ui.actions import CLOSE, Action, Edit
from chasebox.table.ui.icons import icon
from chasebox.table.ui.opponents import face
from chasebox.table.ui.portraits import add_chip, chip, person_chip
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Panel, Sheet
from chasebox.table.ui.variants import board_picture, summary

_MOST_CHIPS = 7  # with Add, two rows on a small phone


class Setup(Screen):
    def __init__(self, services: Services, choosing: Choosing, starts_at_once: bool) -> None:
        self._services, self._shell, self._choosing = services, services.shell, choosing
        self._starts_at_once = starts_at_once
        self.title = choosing.game.title
        # The order holds while the screen does, so that no chip moves under a finger.
        self._first = [person.id for person in choosing.seated]

    def follow_up(self) -> None:
        if self._starts_at_once:
            self._starts_at_once = False
            try:
                self._choosing.start()
                return
            except ChaseboxError as error:
                self._shell.notify(translated(error))
        ending = "/link" * self._choosing.form.is_by_link
        self._shell.correct_address(f"new/{self._choosing.game.id}{ending}")

    @property
    def spoken(self) -> str:
        names = Viewpoint(self._choosing.form.match()).names
        return sentences(f"{self.title}.", tr("Who plays?"), listed(names))

    @property
    def looks(self) -> str:
        return seating.colour_classes(self._choosing.form.match())

    def render(self) -> Node:
        choosing, game, opening = self._choosing, self._choosing.game, self._shell.opening
        form = choosing.form
        match = form.match()
        more = opening("more-options", partial(MoreOptions, self._services, choosing))
        # An invitation adapts the board to the friends who come.
        picture = controls.cover_picture(game) if form.is_by_link else board_picture(match)
        start = Action("start", choosing.start)
        tools = (
            controls.link(tr("Tutorial"), f"learn/{game.id}", "learn", "tool"),
            controls.button(tr("Rules"), opening(f"rules:{game.id}", self._rules), "rules", "tool"),
        )
        return controls.page(
            game.title,
            h("div", picture, class_="setup-board"),
            h("div", self._seats(form, match), id="setup-seats", class_="chips"),
            h("section", h("h2", tr("Who plays?")), self._people(form)),
            self._length(),
            self._other_rules(),
            [h("p", text, class_="aside") for text in _head_starts(form, match)],
            self._unrated(form, match),
            h(
                "div",
                controls.button(tr("More options"), more, "settings"),
                controls.button(
                    tr("Invite") if form.is_by_link else tr("Start"), start, style="primary large"
                ),
                class_="setup-buttons",
            ),
            class_=f"setup game-{game.id}",
            tools=tools,
        )

    def _seats(self, form: SetupForm, match: Match) -> Iterator[Node]:
        onlooker = Viewpoint(match)
        view, context = onlooker.view(0), onlooker.context(0)
        for seat in seating.seats(match):
            played_by, name = form.played_by(seat), context.name(seat)
            art = controls.avatar(form.presenter.seat_card(view, seat, context).icon, seat)
            if seat in form.levels:
                label = controls.level_name(played_by)
                if name != NAMES[played_by]:  # one opponent in several seats
                    label = tr("{name}: {player}", name=name, player=label)
                picture = h("div", face(played_by), art)
            else:
                label = tr("{name}: {player}", name=name, player=WAYS_TO_PLAY[played_by])
                symbol = {ON_PHONE: "phone", BY_LINK: "link"}.get(played_by)
                picture = h("div", art, icon(symbol) if symbol else None)
            sheet = partial(SeatSheet, self._services, self._choosing, seat)
            yield chip(name, picture, self._shell.opening(f"seat:{seat}", sheet), aria_label=label)
        if form.seat_count + 1 in seating.seat_counts(form.listing):
            level = next(iter(form.levels.values()), "normal")
            add = Action("add-seat", self._choosing.change, lambda form: form.add_seat(level))
            yield chip(tr("Seat"), icon("plus"), add, aria_label=tr("Add a seat"))

    def _people(self, form: SetupForm) -> Node:
        people = sorted(self._services.people.all(), key=lambda p: p.id not in self._first)
        chips = [self._chip(form, person) for person in people]
        if len(chips) > _MOST_CHIPS:
            everyone = partial(Panel, tr("Who plays?"), self._everyone)
            others = chip(tr("Others"), icon("people"), self._shell.opening("others", everyone))
            chips[_MOST_CHIPS - 1 :] = [others]
        return h("div", chips, add_chip(self._services, self._added), class_="chips")

    def _everyone(self) -> Child:
        form = self._choosing.form
        chips = [self._chip(form, person) for person in self._services.people.all()]
        done = controls.button(tr("Done"), CLOSE, style="primary", id="others-done")
        return h("div", chips, class_="chips"), controls.row(done)

    def _chip(self, form: SetupForm, person: Person) -> Node:
        toggle = Action(f"person:{person.id}", self._choosing.toggle, person)
        node = person_chip(person, toggle, aria_pressed=str(bool(form.seat_of(person))).lower())
        return node._replace(attributes={k: v for k, v in node.attributes.items() if k != "id"})

    def _added(self, person: Person) -> None:
        self._first.append(person.id)
        self._choosing.toggle(person)

    def _length(self) -> Node | None:
        """Other rules, chosen under More options, show as a third."""
        sets, game = self._choosing.sets, self._choosing.game
        short, classic, chosen = sets.short(), sets.built_in()[0], sets.chosen()
        options = {chosen.key: sets.labels()[chosen.key]}
        if short != classic:
            quick, long = game.minutes
            usual = {
                short.key: tr("Short, {minutes} min", minutes=quick),
                classic.key: tr("Classic, {minutes} min", minutes=long),
            }
            options = usual if chosen.key in usual else usual | options
        choose = Edit("length", self._choosing.choose_rules)
        return (
            controls.segments(tr("Rules"), choose, options, chosen.key)
            if len(options) > 1
            else None
        )

    def _other_rules(self) -> Node | None:
        sets = self._choosing.sets
        chosen = sets.chosen()
        about = chosen.help or summary(sets.game, chosen.tags)
        is_usual = not chosen.tags or chosen == sets.short()
        return None if is_usual else h("p", about, id="other-rules", class_="aside")

    def _unrated(self, form: SetupForm, match: Match) -> Node | None:
        text = opponents.advantage(match)
        if not text and self._services.settings["tutor"] and not seating.is_strict(match.tags):
            text = tr("With the tutor, this game is unrated.")
        is_alone = form.lone_player is not None
        return h("p", text, id="unrated", class_="aside") if text and is_alone else None

    def _rules(self) -> Sheet:
        match = self._choosing.form.match()
        return rules_sheet(
            self._shell,
            match.listing,
            match.game.view(match.state, None),
            names=Viewpoint(match).names,
        )


def _head_starts(form: SetupForm, match: Match) -> list[str]:
    names = Viewpoint(match).names
    return [
        form.presenter.head_start(match.state, size, names[seat - 1])
        for seat, size in match.game.head_starts(match.state)
    ]
