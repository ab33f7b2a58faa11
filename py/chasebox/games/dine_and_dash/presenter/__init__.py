"""Dine and Dash as players see it. This class only hands each job to its module."""

from collections.abc import Sequence

from chasebox.core.game import Seat, Tags
from chasebox.core.words import phrase
from chasebox.draw.markup import Node
from chasebox.draw.offer import Lesson, Picture
from chasebox.draw.presenter import Presenter
from chasebox.draw.reasons import Facts
from chasebox.draw.scene import (
    Animation,
    Commit,
    Line,
    Point,
    Scene,
    SeatCard,
    SeenStep,
    Standing,
    ViewContext,
)
from chasebox.games.dine_and_dash.presenter import (
    animation,
    cast,
    facts,
    hints,
    rulebook,
    scene,
    taps,
)
from chasebox.games.dine_and_dash.presenter.art.markers import CONFETTI
from chasebox.games.dine_and_dash.presenter.art.pieces import portrait
from chasebox.games.dine_and_dash.presenter.house_rules import (
    CHOICES,
    HOUSE_RULES,
    PRESETS,
    SEAT_CHOICES,
    head_start,
)
from chasebox.games.dine_and_dash.presenter.lessons import LESSONS
from chasebox.games.dine_and_dash.presenter.offers import Draft
from chasebox.games.dine_and_dash.presenter.primer import primer
from chasebox.games.dine_and_dash.presenter.sounds import SOUNDS
from chasebox.games.dine_and_dash.presenter.words import log, position, prompts, story
from chasebox.games.dine_and_dash.rules.notation import read_move
from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.rules.variant import CLASSIC


class DineAndDashPresenter(Presenter[State, Draft]):
    choices = CHOICES
    seat_choices = SEAT_CHOICES
    house_rules = HOUSE_RULES
    presets = PRESETS
    uses_dice = is_rolled_by_hand = has_gentle_words = True
    cheer = phrase("What a feast!")
    confetti = CONFETTI
    sounds = SOUNDS
    has_editor = True
    move_example = phrase("6 or 6x3")

    def scene(self, view: State, draft: Draft | None, context: ViewContext) -> Scene:
        return scene.scene(view, draft or Draft(), context)

    def seat_card(self, view: State, seat: Seat, context: ViewContext) -> SeatCard:
        return SeatCard(portrait(view, seat, context.tags), position.status(view, seat))

    def describe(self, view: State, context: ViewContext) -> str:
        return position.describe(view, context)

    def narrate(self, seen: SeenStep, context: ViewContext) -> Sequence[Line]:
        return log.narrate(seen, context)

    def standings(self, view: State, context: ViewContext) -> Sequence[Standing]:
        return position.standings(view, context)

    def story(self, view: State, happened: Sequence[object], context: ViewContext) -> Sequence[str]:
        return story.story(happened, context)

    def rules(self) -> Sequence[Node]:
        return rulebook.rulebook(CLASSIC)

    def rulebook(self, view: State) -> Sequence[Node]:
        return rulebook.rulebook(view.variant)

    def primer(self, view: State) -> Sequence[Picture]:
        return primer(view.variant)

    def head_start(self, view: State, size: str, name: str) -> str:
        return head_start(view, size, name)

    def animate(self, seen: SeenStep, context: ViewContext) -> Animation:
        return animation.animate(seen, context)

    def default_name(self, seat: Seat, tags: Tags) -> str:
        return cast.default_name(seat, tags)

    def roll_needs(self, view: State) -> str:
        variant = view.variant.for_meals(view.turn)
        return prompts.way_out(variant) if view.inside[view.turn - 1] else ""

    def tap(
        self, view: State, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | Commit | None:
        return taps.tap(view, draft or Draft(), target, context)

    def locate(self, view: State, point: Point, context: ViewContext) -> str | None:
        return taps.locate(view, point)

    def occupied(self, view: State, target: str) -> bool:
        return taps.occupied(view, target)

    def preview(self, view: State, typed: str, context: ViewContext) -> Draft | None:
        return taps.preview(view, typed)

    def complete(self, view: State, typed: str) -> str:
        return taps.complete(typed)

    def explain(self, view: State, step: str, context: ViewContext) -> str:
        return hints.explain(view, read_move(step), context)

    def facts(self, view: State, step: str, context: ViewContext) -> Facts:
        return facts.facts(view, read_move(step), context)

    def merits(self, view: State, step: str, context: ViewContext) -> Facts:
        return facts.merits(view, read_move(step), context)

    def way_of(self, view: State, step: str, context: ViewContext) -> Sequence[Sequence[Point]]:
        return facts.way_of(view, read_move(step))

    def lessons(self) -> Sequence[Lesson]:
        return LESSONS


PRESENTER = DineAndDashPresenter()
