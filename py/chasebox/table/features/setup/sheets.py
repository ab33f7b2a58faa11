"""The rest of set-up, a tap away: one seat's choices, and More options."""

from chasebox.bots.opponents import NAMES
from chasebox.core.game import Seat
from chasebox.core.words import phrase, tr
from chasebox.draw.colours import COLOUR
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Choice
from chasebox.table.features.setup.choosing import Choosing
from chasebox.table.players import seating
from chasebox.table.players.seat_info import ON_PHONE
from chasebox.table.session.new_game import BY_LINK, SetupForm
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.ui import controls
from chasebox.table.ui.actions import CLOSE, Action, Edit
from chasebox.table.ui.editor_link import editor_link
from chasebox.table.ui.opponents import ladder_picker
from chasebox.table.ui.preferences import helps
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Sheet
from chasebox.table.ui.variants import kept_notice, summary

WAYS_TO_PLAY = {
    "": phrase("Person"),
    ON_PHONE: phrase("On their own phone"),
    BY_LINK: phrase("A friend, by link"),
}


def _done() -> Node:
    return controls.button(tr("Done"), CLOSE, style="primary", id="options-done")


class SeatSheet(Sheet):
    def __init__(self, services: Services, choosing: Choosing, seat: Seat) -> None:
        self._people, self._choosing, self._seat = services.people, choosing, seat
        self.title, self.style = tr("Seat {seat}", seat=seat), f"game-{choosing.game.id}"

    def body(self) -> Child:
        form, seat = self._choosing.form, self._seat
        if seat > form.seat_count:  # another tab has taken it away
            return None
        person = self._people.named(form.rows[seat - 1]["Player"])
        who = Edit(f"played-by:{seat}", self._give)
        remove = Action(f"remove-seat:{seat}", self._choosing.reseat, lambda f: f.remove_seat(seat))
        may_go = form.seat_count - 1 in seating.seat_counts(form.listing)
        return h(
            "div",
            controls.segments(tr("Played by"), who, WAYS_TO_PLAY, form.played_by(seat)),
            ladder_picker(self._choosing.climb, who, form.played_by(seat)),
            self._everywhere(form),
            [self._choice(form, each) for each in form.presenter.seat_choices if each != COLOUR],
            controls.row(
                person
                and controls.link(
                    tr("Colour and helps"), f"people/{person.id}/new/{form.listing.id}", "edit"
                ),
                controls.button(tr("Remove"), remove.closing(), "delete") if may_go else None,
                _done(),
            ),
            class_=f"stack seat-sheet seat-{seat}",
        )

    def _everywhere(self, form: SetupForm) -> Node | None:
        level = form.levels.get(self._seat)
        if not level or {*form.levels.values()} == {level}:
            return None
        face = Action("face-everywhere", self._choosing.change, lambda form: form.face(level))
        return controls.button(
            tr("{name} in every computer seat", name=NAMES[level]), face.closing()
        )

    def _choice(self, form: SetupForm, choice: Choice) -> Node:
        """The first, such as its creature, is made by picture."""
        seat, onlooker = self._seat, Viewpoint(form.match())
        view, context = onlooker.view(0), onlooker.context(0)

        def picture(value: str) -> Node:
            tags = {**context.tags, f"{choice.tag}{seat}": value}
            return form.presenter.seat_card(view, seat, context._replace(tags=tags)).icon

        def choose(value: str) -> None:
            self._choosing.change(lambda form: form.choose_for_seat(choice.tag, seat, value))

        is_first = choice == form.presenter.seat_choices[0]
        pictures = {value: picture(value) for value in choice.options} if is_first else None
        edit, chosen = Edit(f"seat-choice:{choice.tag}:{seat}", choose), form.chosen(choice, seat)
        options = controls.segments(choice.label, edit, choice.options, chosen, pictures)
        return h("div", options, _help(choice), class_="looks" if is_first else None)

    def _give(self, played_by: str) -> None:
        self._choosing.reseat(lambda form: form.give_seat(self._seat, played_by))


class MoreOptions(Sheet):
    title = phrase("More options")

    def __init__(self, services: Services, choosing: Choosing) -> None:
        self._services, self._choosing, self._sets = services, choosing, choosing.sets
        self.style = f"game-{choosing.game.id}"

    def body(self) -> Child:
        form, game, remember = self._choosing.form, self._choosing.game, self._sets.remember
        choices = [
            h(
                "div",
                controls.segments(
                    c.label,
                    Edit(f"choose:{c.tag}", remember, c.tag),
                    c.options,
                    form.chosen(c),
                    c.pictures,
                ),
                _help(c),
            )
            for c in form.choices
            if c.tag != "Players"
        ]
        switches = {o.id: o.label for o in form.presenter.options if o.at_setup}
        if form.is_by_link:
            switches["Hints"] = tr("Hints and danger figures for all")
        else:
            switches["Strict"] = tr("Strict: no hints, danger figures or take-backs")
        shuffle = Action("shuffle", self._choosing.change, SetupForm.shuffle).closing()
        return h(
            "div",
            self._rule_picker(),
            choices,
            h(
                "div",
                [self._switch(form, name, label) for name, label in switches.items()],
                helps(self._services, form.presenter),
            ),
            h(
                "div",
                controls.link(tr("Everyone plays here"), f"new/{game.id}", "people")
                if form.is_by_link
                else controls.link(tr("Play by link"), f"new/{game.id}/link", "link"),
                controls.button(tr("Shuffle the seats"), shuffle, "shuffle"),
                editor_link(game, game.id),
                class_="menu-grid",
            ),
            controls.row(_done()),
            class_="stack",
        )

    def _switch(self, form: SetupForm, name: str, label: str) -> Node:
        is_on = form.is_on(name)
        flip = Action(f"switch:{name}", self._sets.remember, name, "" if is_on else "yes")
        return controls.switch(label, flip, is_on)

    def _rule_picker(self) -> Node | None:
        """Classic, a preset, kept rules, or the way to the workshop."""
        sets, game = self._sets, self._sets.game
        if not seating.presenter_of(game).house_rules:
            return None
        chosen = sets.chosen()
        keep = controls.button(tr("Keep these rules"), Action("keep-rules", self._keep), "file")
        choose = Edit("variant", self._choosing.choose_rules)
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

    def _keep(self) -> None:
        self._services.shell.notify(kept_notice(self._sets.keep(self._sets.chosen())))


def _help(choice: Choice) -> Node | None:
    return h("p", choice.help, class_="aside") if choice.help else None
