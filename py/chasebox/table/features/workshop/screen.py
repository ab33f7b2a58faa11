"""The workshop's screen: every house rule of one game, around its board."""

from functools import partial

from chasebox.bots.balance import Balance
from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Tags
from chasebox.core.house_rules import plainest
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.words import phrase, tr, tr_in
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Choice
from chasebox.table.features.workshop.balance import BalanceCheck
from chasebox.table.features.workshop.design import Design
from chasebox.table.features.workshop.fields import DeckEditor, choice_field
from chasebox.table.features.workshop.keeping import Keeping, offer_chosen_rules, starts, undoing
from chasebox.table.features.workshop.painter import Painter
from chasebox.table.jobs import CheckBalance
from chasebox.table.players import seating
from chasebox.table.session.new_game import SetupForm
from chasebox.table.store.rule_sets import RuleSet, RuleSets
from chasebox.table.ui import controls
from chasebox.table.ui.about import rules_sheet
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button
from chasebox.table.ui.screen import Screen, Surface
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Message, Sheet
from chasebox.table.ui.variants import board_picture


class Workshop(Screen):
    title = phrase("House rules")

    def __init__(self, services: Services, game: Listing) -> None:
        self._shell = shell = services.shell
        self._sets = sets = RuleSets(game, services.library, services.settings)
        self._game = game
        if not seating.presenter_of(sets.game).house_rules:
            raise ChaseboxError(phrase("This game has no house rules."))
        self._design = design = Design(sets, services.store)
        easel = design.easel
        self._painter = Painter(easel, design, shell.say) if easel else None
        self._deck = DeckEditor(easel.cards, design) if easel and easel.cards else None
        self._keeping = Keeping(services, sets, design, self._own_rules)
        offer_chosen_rules(shell, sets, design)
        self._balances: dict[CheckBalance, Balance] = {}

    @property
    def surface(self) -> Surface | None:
        return self._painter

    def storage_changed(self) -> None:
        self._design.follow()

    def render(self) -> Node:
        design, game = self._design, self._game
        is_playable = design.rules is not None
        fields = [
            choice_field(choice, "rule", design.change, design.chosen(choice))
            for choice in design.choices
        ]
        rest = h(
            "div",
            self._board_tools(),
            h("section", h("h2", tr("Rules")), h("div", fields, class_="choices")),
            self._deck.render() if self._deck else None,
            self._trial(is_playable),
            self._keeping.render(),
            class_="workshop-rest",
        )
        play = button(
            tr("Play with these rules"),
            Action("play", self._play),
            "play",
            "primary large",
            is_playable,
        )
        return controls.page(
            self.title,
            h("div", self._bench(), rest, class_="workshop-parts"),
            h("div", play, class_="start"),
            class_=f"workshop game-{game.id}",
            back=f"new/{game.id}",
        )

    def _bench(self) -> Node:
        shell, design, painter = self._shell, self._design, self._painter
        undo, redo = undoing(shell, design), Action("redo", design.redo)
        start_from = shell.opening("starts", partial(starts, shell, self._sets, design))
        tools = h(
            "div",
            button(
                tr_in("a change", "Undo"), undo, "undo", "tool", design.can_undo, data_repeats=True
            ),
            button(tr("Redo"), redo, "undo", "tool redo", design.can_redo, data_repeats=True),
            painter.zoom_tools() if painter else None,
            button(tr("Start from\u2026"), start_from, "library", "tool starts"),
            class_="bench-tools",
        )
        board = painter.board() if painter else board_picture(self._match(self._playable().tags))
        return h("div", tools, board, class_="bench")

    def _board_tools(self) -> Child:
        painter, easel = self._painter, self._design.easel
        if not (painter and easel):
            return None
        return h(
            "section",
            h("h2", easel.title, class_="visually-hidden"),
            painter.palette(),
            painter.verdict(),
            painter.shape_tools(),
            h("p", easel.help, class_="aside"),
        )

    def _trial(self, is_playable: bool) -> Node:
        opening = self._shell.opening
        table = [
            choice_field(c._replace(help=""), "table", self._sets.remember, value)
            for c, value in self._table()
        ]
        return h(
            "section",
            h("h2", tr("Try it out")),
            h("div", table, class_="choices"),
            controls.row(
                button(
                    tr("Check the balance"),
                    opening("check", self._check),
                    "chart",
                    enabled=is_playable,
                ),
                button(tr("Preview"), opening("preview", self._preview), "eye", enabled=is_playable)
                if self._painter
                else None,
                button(tr("Rules"), opening("rules", self._rules), "rules", enabled=is_playable),
            ),
        )

    def _table(self) -> list[tuple[Choice, str]]:
        """What set-up asks that bears on the balance, such as the number of players."""
        form = SetupForm(self._game, self._sets.setup_values())
        read = self._game.rules().tag_names
        return [(choice, form.chosen(choice)) for choice in form.choices if choice.tag in read]

    def _match(self, house_rules: Tags) -> Match:
        table = {choice.tag: value for choice, value in self._table()}
        return Match(plainest({"Game": self._game.id, **table, **house_rules}))

    def _playable(self) -> RuleSet:
        design = self._design
        if design.rules is None:
            cause = design.faults[0].text if design.faults else design.deck_fault()
            raise ChaseboxError(phrase("Fix this first. {cause}", cause=cause))
        return design.rules

    def _own_rules(self) -> RuleSet:
        rules = self._playable()
        if not rules.tags:
            raise ChaseboxError(phrase("These are the classic rules. Change something first."))
        return rules

    def _rules(self) -> Sheet:
        match = self._match(self._playable().tags)
        return rules_sheet(self._shell, self._game, match.game.view(match.state, None))

    def _preview(self) -> Sheet:
        picture = board_picture(self._match(self._playable().tags))
        return Message(tr("Preview"), picture, style=f"preview game-{self._game.id}")

    def _check(self) -> Sheet:
        rules, classic = self._playable(), self._match({})
        games = [(tr("Classic"), classic.tags)]
        if rules.tags:
            games.insert(0, (tr("These rules"), self._match(rules.tags).tags))
        seats = [
            tr("{name} (seat {seat})", name=name, seat=seat)
            for seat, name in enumerate(seating.full_names(classic), 1)
        ]
        return BalanceCheck(self._shell, games, seats, self._balances)

    def _play(self) -> None:
        self._sets.choose(self._playable())
        self._shell.go(f"new/{self._game.id}")
