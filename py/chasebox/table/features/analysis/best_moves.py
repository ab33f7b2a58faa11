"""The tab that lists the best moves, with one's own beside them."""

from collections.abc import Sequence

from chasebox.bots import Option
from chasebox.core.tree import Node as Place
from chasebox.core.words import percent, sentences, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.features.analysis.analyst import Analyst
from chasebox.table.features.analysis.ideas import Idea, drawings, ideas_at
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button


class BestMoves:
    def __init__(self, replay: ReplayDriver, analyst: Analyst) -> None:
        self._replay, self._analyst = replay, analyst
        self._picked: tuple[Place, str] | None = None
        self._ideas: list[Idea] = []
        self._made_from: tuple[Place, Sequence[Option], Sequence[Place]] | None = None
        self._drawn_from: object = None
        self._drawings: list[Node] = []

    def _pick(self, place: Place, step: str) -> None:
        """Go to a position, with one of its moves drawn."""
        if place is not self._replay.node:
            self._replay.show(place)
        self._picked = place, step

    def follow_up(self, is_shown: bool) -> None:
        replay, place = self._replay, self._decision()
        finding = self._analyst.finding(place) if place and is_shown else None
        source = (
            (place, finding.options, self._analyst.tried_at(place)) if place and finding else None
        )
        if source != self._made_from:
            self._made_from, self._ideas = source, ideas_at(replay, *source) if source else []
        if self._picked and self._picked[0] is replay.node and replay.analysing:
            replay.suggested = self._picked[1]
        else:
            self._picked = None
            replay.suggested = self._ideas[0].step if self._ideas and place is replay.node else None

    def drawings(self) -> list[Node]:
        replay = self._replay
        ideas = self._ideas if self._decision() is replay.node else []
        if self._drawn_from != (ideas, replay.hint):
            self._drawn_from = ideas, replay.hint
            self._drawings = drawings(replay, ideas) if ideas else []
        return self._drawings

    def render(self, names: Sequence[str]) -> Child:
        replay, analyst, place = self._replay, self._analyst, self._decision()
        if place is None:
            return h("p", self._why_none(), class_="aside")
        name, finding = names[(analyst.chooser_at(place) or 1) - 1], analyst.finding(place)
        heading = (
            tr("Best moves for {name}", name=name)
            if place is replay.node
            else tr("What {name} could have played", name=name)
        )
        is_thinking = not analyst.has_failed and (finding is None or finding.rounds_left > 0)
        has_secrets = replay.tree.match.game.has_secrets
        return (
            self._last_move(names) if place is replay.node else None,
            h(
                "div",
                h("h2", heading),
                h("small", tr("Thinking\u2026"), id="thinking") if is_thinking else None,
                class_="study-heading",
            ),
            h("ol", [self._row(n, idea, place) for n, idea in enumerate(self._ideas)], id="ideas"),
            h("p", _whose_eyes(name, replay.can_move), class_="aside") if has_secrets else None,
        )

    def _try(self, place: Place, step: str) -> None:
        self._replay.show(place)
        self._replay.play(step)

    def _decision(self) -> Place | None:
        """The one that is due, or else the one that has just been made."""
        node = self._replay.node
        places = node, self._replay.tree.parent(node)
        return next((each for each in places if each and self._analyst.chooser_at(each)), None)

    def _why_none(self) -> str:
        replay = self._replay
        if not replay.can_move:
            return tr("While hands are hidden, only your own moves are judged.")
        if replay.tree.match.game.winners(replay.node.state) or not replay.turn.seat:
            return tr("The game is decided here. Step back to see the best moves.")
        return tr("The best moves come when there is one to choose.")

    def _last_move(self, names: Sequence[str]) -> Child:
        node = self._replay.node
        before = self._replay.tree.parent(node)
        finding = self._analyst.finding(before) if before and node.seat else None
        chances = dict(finding.options) if finding else {}
        if not node.seat or node.step not in chances:
            return None
        verdict = tr(
            "The last move gives {name} {chance}; the best gives {best}.",
            name=names[node.seat - 1],
            chance=percent(chances[node.step]),
            best=percent(max(chances.values())),
        )
        return h("p", verdict, id="last-move")

    def _row(self, number: int, idea: Idea, place: Place) -> Node:
        replay, tag = self._replay, ""
        if idea.tried:
            tag = tr("Played") if replay.tree.is_main(idea.tried) else tr("Your try")
        is_drawn = idea.step == replay.hint if place is replay.node else idea.tried is replay.node
        face = (
            h("i", str(idea.rank or ""), class_=classes("rank", not idea.rank and "unranked")),
            h("b", percent(idea.chance)),
            h("span", idea.words, " ", h("em", tag) if tag else None, h("code", idea.step)),
        )
        return h(
            "li",
            h(
                "button",
                face,
                type="button",
                id=f"idea-{number}",
                class_="idea-row",
                data_act=Action(f"idea:{idea.step}", self._pick, place, idea.step),
                aria_pressed=str(is_drawn).lower(),
            ),
            button(
                tr("Try it: {move}", move=idea.words),
                Action(f"try:{idea.step}", self._try, place, idea.step),
                "next",
                "bare",
                id=f"try-{number}",
            )
            if replay.can_move
            else None,
        )


def _whose_eyes(name: str, has_bar: bool) -> str:
    return sentences(
        tr("These go by the cards that {name} can see.", name=name),
        tr("The bar knows every hand, so it may differ.") if has_bar else "",
    )
