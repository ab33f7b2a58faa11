"""Setting up a game, on one screen that remembers how it was left."""

from collections.abc import Sequence

from chasebox.bots import LEVELS
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Choice
from chasebox.table.features.setup.form import BY_LINK, SetupForm
from chasebox.table.features.setup.portraits import Portraits
from chasebox.table.features.setup.rule_picker import RulePicker
from chasebox.table.players import seating
from chasebox.table.session.seats import ON_PHONE
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.rule_sets import RuleSets
from chasebox.table.store.settings import Settings
from chasebox.table.ui import controls
from chasebox.table.ui.about import rules_sheet
from chasebox.table.ui.editor_link import editor_link
from chasebox.table.ui.helps import helps
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell
from chasebox.table.ui.variants import board_picture


class Setup(Screen):
    def __init__(
        self, shell: Shell, sets: RuleSets, settings: Settings, launcher: Launcher
    ) -> None:
        self._shell, self._sets, self._settings, self._launcher = shell, sets, settings, launcher
        self._picker = RulePicker(shell, sets)
        self.title = sets.game.title
        self.prepare()

    def handlers(self) -> Sequence[object]:
        return self, self._picker

    def prepare(self) -> None:
        """The picker, or another tab, may have changed what is remembered."""
        self._form = SetupForm(self._sets.game, self._sets.setup_values())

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
                    c.label, f"choose:{c.tag}", c.options, form.chosen(c), c.pictures
                ),
                _help([c]),
            )
            for c in form.choices
        ]
        start = controls.button(tr("Start the game"), "start", style="primary large")
        # No form element: Enter in a name box must not start the game.
        fields = h(
            "div",
            self._picker.render(),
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
                controls.button(tr("Rules"), f"rules:{game.id}", "rules"),
            ),
            class_="intro new" if is_new else "intro",
        )

    def _extras(self) -> Child:
        form = self._form
        strict = tr("Strict: no hints, danger figures or take-backs")
        chores = form.presenter.chore_label
        return (
            controls.button(tr("Shuffle the seats"), "shuffle", "shuffle"),
            editor_link(form.listing, form.listing.id),
            [
                controls.switch(option.label, f"switch:{option.id}", form.is_on(option.id))
                for option in form.presenter.options
                if option.at_setup
            ],
            helps(self._settings, form.presenter),
            controls.switch(chores, "switch:Chores", form.is_on("Chores")) if chores else None,
            controls.switch(strict, "switch:Strict", form.is_on("Strict")),
        )

    def _seat_row(self, onlooker: Viewpoint, seat: Seat) -> Node:
        form, context = self._form, onlooker.context(0)
        card = form.presenter.seat_card(onlooker.view(0), seat, context)
        name = controls.text_box(
            tr("Name of seat {seat}", seat=seat),
            f"tag:Player{seat}",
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
                data_act=f"portraits:{seat}",
            )
        return h(
            "li",
            portrait,
            name,
            controls.select(who, f"tag:Computer{seat}", players, form.played_by(seat)),
            [
                controls.select(
                    tr("{choice}, seat {seat}", choice=c.label, seat=seat),
                    f"seat-choice:{c.tag}:{seat}",
                    c.options,
                    form.chosen(c, seat),
                )
                for c in form.presenter.seat_choices
            ],
        )

    def on_rules(self, _: str) -> None:
        match = self._form.match()
        rules = self._form.presenter.rulebook(match.game.view(match.state, None))
        self._shell.sheet = rules_sheet(match.listing, rules)

    def on_choose(self, argument: str) -> None:
        self.edit_tag(*argument.split(":", 1))

    def on_switch(self, name: str) -> None:
        self.edit_tag(name, "" if self._form.is_on(name) else "yes")

    def edit_tag(self, tag: str, value: str) -> None:
        self._form.values[tag] = value
        self._remember()

    def edit_seat_choice(self, argument: str, value: str) -> None:
        tag, _, seat = argument.partition(":")
        self._form.choose_for_seat(tag, int(seat), value)
        self._remember()

    def on_portraits(self, seat: str) -> None:
        self._shell.sheet = Portraits(self._form, int(seat))

    def on_portrait(self, argument: str) -> None:
        self.edit_seat_choice(*argument.rsplit(":", 1))
        self._shell.sheet = None

    def on_shuffle(self, _: str) -> None:
        self._form.shuffle()
        self._remember()

    def on_start(self, _: str) -> None:
        match, save = self._form.new_game()
        self._settings.mark_taught(self._form.listing.id)
        self._launcher.start(match, save, replace=True)

    def _remember(self) -> None:
        setups = self._settings["setups"]
        self._settings["setups"] = {**setups, self._form.listing.id: dict(self._form.values)}


def _help(choices: Sequence[Choice]) -> list[Node]:
    return [h("p", choice.help, class_="aside") for choice in choices if choice.help]
