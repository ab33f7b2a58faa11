"""Setting up a game, on one screen that remembers how it was left."""

from collections.abc import Callable, Sequence
from functools import partial

from chasebox.bots import LEVELS
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Choice
from chasebox.table.players import seating
from chasebox.table.players.seat_info import ON_PHONE
from chasebox.table.session.new_game import BY_LINK, SetupForm
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.rule_sets import RuleSets
from chasebox.table.ui import controls
from chasebox.table.ui.about import rules_sheet
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.editor_link import editor_link
from chasebox.table.ui.preferences import helps
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Message, Sheet
from chasebox.table.ui.variants import board_picture, kept_notice, summary


class Setup(Screen):
    def __init__(self, services: Services, game: Listing) -> None:
        self._services, self._shell, self._settings = services, services.shell, services.settings
        self._sets = RuleSets(game, services.library, services.settings)
        self.title = game.title

    @property
    def _form(self) -> SetupForm:
        """Made from what is remembered, which another tab may change."""
        return SetupForm(self._sets.game, self._sets.setup_values())

    def render(self) -> Node:
        form, game = self._form, self._form.listing
        match = form.match()
        onlooker = Viewpoint(match)
        labels = (choice.label for choice in form.presenter.seat_choices)
        heads = [h("span", text) for text in (tr("Name"), tr("Played by"), *labels)]
        rows = [self._seat_row(onlooker, seat) for seat in seating.seats(match)]
        choices = [
            h(
                "div",
                controls.segments(
                    c.label,
                    Edit(f"choose:{c.tag}", self._sets.remember, c.tag),
                    c.options,
                    form.chosen(c),
                    c.pictures,
                ),
                _help([c]),
            )
            for c in form.choices
        ]
        start = controls.button(
            tr("Start the game"), Action("start", self._start), style="primary large"
        )
        # No form element: Enter in a name box must not start the game.
        fields = h(
            "div",
            self._rule_picker(),
            h("div", choices, class_="choices"),
            h(
                "ul",
                h("li", heads, aria_hidden="true"),
                rows,
                class_="seat-rows",
                aria_label=tr("Seats"),
            ),
            _help(form.presenter.seat_choices),
            h("div", self._extras(), class_="extras"),
            h("div", start, class_="start"),
            class_="fields",
        )
        return controls.page(game.title, self._intro(match), fields, class_=f"setup game-{game.id}")

    def _intro(self, match: Match) -> Node:
        game = self._form.listing
        is_new = game.id not in self._settings["taught"]
        question = (h("b", tr("New to {game}?", game=game.title)), " ") if is_new else None
        return h(
            "div",
            board_picture(match) if self._sets.chosen().tags else controls.cover_picture(game),
            h("p", question, game.tagline),
            controls.row(
                controls.link(tr("Learn in two minutes"), f"learn/{game.id}", "learn"),
                controls.button(
                    tr("Rules"), self._shell.opening(f"rules:{game.id}", self._rules), "rules"
                ),
            ),
            class_="intro new" if is_new else "intro",
        )

    def _extras(self) -> Child:
        form = self._form
        strict = tr("Strict: no hints, danger figures or take-backs")
        return (
            controls.button(
                tr("Shuffle the seats"),
                Action("shuffle", self._change, SetupForm.shuffle),
                "shuffle",
            ),
            editor_link(form.listing, form.listing.id),
            [
                self._switch(option.label, option.id)
                for option in form.presenter.options
                if option.at_setup
            ],
            helps(self._services, form.presenter),
            self._switch(strict, "Strict"),
        )

    def _seat_row(self, onlooker: Viewpoint, seat: Seat) -> Node:
        form, context = self._form, onlooker.context(0)
        card = form.presenter.seat_card(onlooker.view(0), seat, context)
        name = controls.text_box(
            tr("Name of seat {seat}", seat=seat),
            Edit(f"tag:Player{seat}", self._sets.remember, f"Player{seat}"),
            form.values.get(f"Player{seat}", ""),
            placeholder=form.presenter.default_name(seat, context.tags),
            maxlength=seating.SHOWN_NAME_LENGTH,
            autocapitalize="words",
            dir="auto",
        )
        players = {"": tr("Person"), ON_PHONE: tr("On their own phone")}
        players[BY_LINK] = tr("A friend, by link")
        players |= {level: controls.level_name(level) for level in LEVELS}
        who = tr("Who plays seat {seat}", seat=seat)
        portrait = controls.avatar(card.icon, seat)
        if form.presenter.seat_choices:
            portrait = h(
                "button",
                portrait,
                type="button",
                id=f"do-portraits:{seat}",
                class_="button portrait",
                aria_label=tr("Choose a picture for seat {seat}", seat=seat),
                data_act=self._shell.opening(f"portraits:{seat}", partial(self._portraits, seat)),
            )
        return h(
            "li",
            portrait,
            name,
            controls.select(
                who,
                Edit(f"tag:Computer{seat}", self._sets.remember, f"Computer{seat}"),
                players,
                form.played_by(seat),
            ),
            [
                controls.select(
                    tr("{choice}, seat {seat}", choice=c.label, seat=seat),
                    Edit(f"seat-choice:{c.tag}:{seat}", self._choose_for_seat, c.tag, seat),
                    c.options,
                    form.chosen(c, seat),
                )
                for c in form.presenter.seat_choices
            ],
        )

    def _switch(self, label: str, name: str) -> Node:
        is_on = self._form.is_on(name)
        flip = Action(f"switch:{name}", self._sets.remember, name, "" if is_on else "yes")
        return controls.switch(label, flip, is_on)

    def _rule_picker(self) -> Node | None:
        """Classic, a preset, kept rules, or the way to the workshop."""
        sets, game = self._sets, self._sets.game
        if not seating.presenter_of(game).house_rules:
            return None
        chosen = sets.chosen()
        keep = controls.button(tr("Keep these rules"), Action("keep-rules", self._keep), "file")
        choose = Edit("variant", self._choose_rules)
        return h(
            "div",
            controls.segments(tr("Rules"), choose, sets.labels(), chosen.key),
            controls.row(
                h("p", chosen.help or summary(game, chosen.tags), id="variant", class_="aside"),
                keep if sets.is_loose(chosen) else None,
                controls.link(
                    tr("House rules\u2026"), f"workshop/{game.id}", "edit", id="workshop"
                ),
            ),
            class_="variants",
        )

    def _rules(self) -> Sheet:
        match = self._form.match()
        return rules_sheet(self._shell, match.listing, match.game.view(match.state, None))

    def _portraits(self, seat: Seat) -> Sheet:
        """A seat's first choice, such as its creature, made by picture."""
        form = self._form
        choice, onlooker = form.presenter.seat_choices[0], Viewpoint(form.match())
        view, context = onlooker.view(0), onlooker.context(0)

        def picture(value: str) -> Node:
            tags = {**context.tags, f"{choice.tag}{seat}": value}
            return form.presenter.seat_card(view, seat, context._replace(tags=tags)).icon

        def choose(value: str) -> None:
            self._choose_for_seat(choice.tag, seat, value)
            self._shell.sheet = None

        pictures = {value: picture(value) for value in choice.options}
        act, chosen = Edit(f"portrait:{choice.tag}:{seat}", choose), form.chosen(choice, seat)
        options = controls.segments(choice.label, act, choice.options, chosen, pictures)
        content = h("div", options, class_=f"portraits seat-{seat}")
        return Message(onlooker.names[seat - 1], content, style=f"game-{form.listing.id}")

    def _choose_rules(self, key: str) -> None:
        if rules := self._sets.find(key):
            self._sets.choose(rules)

    def _keep(self) -> None:
        self._shell.notify(kept_notice(self._sets.keep(self._sets.chosen())))

    def _choose_for_seat(self, tag: str, seat: Seat, value: str) -> None:
        self._change(lambda form: form.choose_for_seat(tag, seat, value))

    def _change(self, change: Callable[[SetupForm], None]) -> None:
        form = self._form
        change(form)
        self._settings["setups"] = {**self._settings["setups"], form.listing.id: form.values}

    def _start(self) -> None:
        match, save = self._form.new_game()
        self._services.launcher.start(match, save, replace=True)


def _help(choices: Sequence[Choice]) -> list[Node]:
    return [h("p", choice.help, class_="aside") for choice in choices if choice.help]
