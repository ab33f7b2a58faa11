"""The workshop's screen: every house rule of one game, around its board."""

from collections.abc import Sequence

from chasebox.bots.balance import Balance
from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Tags
from chasebox.core.house_rules import plainest
from chasebox.core.match import Match
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Choice
from chasebox.draw.scene import Spot
from chasebox.table.features.setup.form import SetupForm
from chasebox.table.features.workshop.balance import BalanceCheck
from chasebox.table.features.workshop.draft import Draft
from chasebox.table.features.workshop.fields import DeckEditor, choice_field
from chasebox.table.features.workshop.keeping import Keeping
from chasebox.table.features.workshop.painter import Painter
from chasebox.table.features.workshop.starting import Starting
from chasebox.table.host import Thinker
from chasebox.table.players import seating
from chasebox.table.store.rule_sets import RuleSet, RuleSets
from chasebox.table.store.storage import Store
from chasebox.table.ui import controls
from chasebox.table.ui.about import rules_sheet
from chasebox.table.ui.controls import button
from chasebox.table.ui.link_sheet import LinkSheet
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.sheet import Message
from chasebox.table.ui.shell import Shell
from chasebox.table.ui.variants import board_picture


class Workshop(Screen):
    title = phrase("House rules")

    def __init__(
        self, shell: Shell, sets: RuleSets, store: Store, outbox: Outbox, thinker: Thinker
    ) -> None:
        self._shell, self._sets, self._outbox, self._thinker = shell, sets, outbox, thinker
        self._game = sets.game
        if not seating.presenter_of(sets.game).house_rules:
            raise ChaseboxError(phrase("This game has no house rules."))
        self._draft = draft = Draft(sets, store)
        easel = draft.easel
        self._painter = Painter(easel, draft, shell.say) if easel else None
        self._deck = DeckEditor(easel.cards, draft) if easel and easel.cards else None
        self._keeping = Keeping(shell, sets, draft, self._own_rules)
        self._starting = Starting(shell, sets, draft)
        self._balances: dict[str, Balance] = {}

    def handlers(self) -> Sequence[object]:
        return self, self._painter, self._deck, self._keeping, self._starting

    def spots(self) -> Sequence[Spot]:
        return self._painter.spots() if self._painter else ()

    def render(self) -> Node:
        draft, game = self._draft, self._game
        is_playable = draft.rules is not None
        fields = [choice_field(choice, "rule", draft.chosen(choice)) for choice in draft.choices]
        rest = h(
            "div",
            self._board_tools(),
            h("section", h("h2", tr("Rules")), h("div", fields, class_="choices")),
            self._deck.render() if self._deck else None,
            self._trial(is_playable),
            self._keeping.render(),
            class_="workshop-rest",
        )
        play = button(tr("Play with these rules"), "play", "play", "primary large", is_playable)
        return controls.page(
            self.title,
            h("div", self._bench(), rest, class_="workshop-parts"),
            h("div", play, class_="start"),
            class_=f"workshop game-{game.id}",
            back=f"new/{game.id}",
        )

    def _bench(self) -> Node:
        draft, painter = self._draft, self._painter
        tools = h(
            "div",
            button(tr("Undo"), "undo", "undo", "tool", draft.can_undo, data_repeats=True),
            button(tr("Redo"), "redo", "undo", "tool redo", draft.can_redo, data_repeats=True),
            painter.zoom_tools() if painter else None,
            button(tr("Start from\u2026"), "starts", "library", "tool starts"),
            class_="bench-tools",
        )
        board = painter.board() if painter else board_picture(self._match(self._playable().tags))
        return h("div", tools, board, class_="bench")

    def _board_tools(self) -> Child:
        painter, easel = self._painter, self._draft.easel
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
        table = [choice_field(c._replace(help=""), "table", value) for c, value in self._table()]
        return h(
            "section",
            h("h2", tr("Try it out")),
            h("div", table, class_="choices"),
            controls.row(
                button(tr("Check the balance"), "check", "chart", enabled=is_playable),
                button(tr("Preview"), "preview", "eye", enabled=is_playable)
                if self._painter
                else None,
                button(tr("Rules"), "rules", "rules", enabled=is_playable),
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
        draft = self._draft
        if draft.rules is None:
            cause = draft.faults[0].text if draft.faults else draft.deck_fault()
            raise ChaseboxError(phrase("Fix this first. {cause}", cause=cause))
        return draft.rules

    def _own_rules(self) -> RuleSet:
        rules = self._playable()
        if not rules.tags:
            raise ChaseboxError(phrase("These are the classic rules. Change something first."))
        return rules

    def on_rule(self, argument: str) -> None:
        self.edit_rule(*argument.split(":", 1))

    def edit_rule(self, tag: str, value: str) -> None:
        self._draft.change(tag, value)

    def on_table(self, argument: str) -> None:
        self.edit_table(*argument.split(":", 1))

    def edit_table(self, tag: str, value: str) -> None:
        self._sets.remember(tag, value)

    def on_undo(self, _: str) -> None:
        self._draft.undo()
        self._shell.notice = None

    def on_redo(self, _: str) -> None:
        self._draft.redo()

    def on_rules(self, _: str) -> None:
        match = self._match(self._playable().tags)
        rules = seating.presenter_of(self._game).rulebook(match.game.view(match.state, None))
        self._shell.sheet = rules_sheet(self._game, rules)

    def on_preview(self, _: str) -> None:
        picture = board_picture(self._match(self._playable().tags))
        self._shell.sheet = Message(tr("Preview"), picture, style=f"preview game-{self._game.id}")

    def on_check(self, _: str) -> None:
        rules, classic = self._playable(), self._match({})
        games = [(tr("Classic"), classic.tags)]
        if rules.tags:
            games.insert(0, (tr("These rules"), self._match(rules.tags).tags))
        seats = [
            tr("{name} (seat {seat})", name=name, seat=seat)
            for seat, name in enumerate(seating.full_names(classic), 1)
        ]
        self._shell.sheet = BalanceCheck(self._shell, self._thinker, games, seats, self._balances)

    def on_send_rules(self, _: str) -> None:
        rules = self._own_rules()
        self._shell.sheet = LinkSheet(
            tr("Send these rules"),
            tr("The link opens set-up with these rules, in any browser."),
            rules.to_match(self._game).to_link(self._outbox.base_url),
            self._outbox,
            tr("House rules for {game}: {name}", game=self._game.title, name=rules.name),
        )

    def on_play(self, _: str) -> None:
        self._sets.choose(self._playable())
        self._shell.go(f"new/{self._game.id}")
