"""DareBase on the screen."""

from collections.abc import Sequence

from chasebox.core.game import Seat, Tags
from chasebox.core.words import phrase, translated
from chasebox.draw.markup import Node
from chasebox.draw.offer import Extra, Lesson, Picture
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
from chasebox.draw.shapes import at
from chasebox.games.darebase.presenter import animation, facts, move_box, rulebook, scene, taps
from chasebox.games.darebase.presenter.art import pieces
from chasebox.games.darebase.presenter.art.layout import FACE_TO_FACE, FLIP, NEAR, layout_of
from chasebox.games.darebase.presenter.draft import Draft
from chasebox.games.darebase.presenter.easel import EASEL
from chasebox.games.darebase.presenter.hints import explain
from chasebox.games.darebase.presenter.house_rules import HOUSE_RULES, PRESETS, SCENARIO, head_start
from chasebox.games.darebase.presenter.lessons import LESSONS
from chasebox.games.darebase.presenter.panels import odds_panel
from chasebox.games.darebase.presenter.primer import primer
from chasebox.games.darebase.presenter.sounds import SOUNDS
from chasebox.games.darebase.presenter.words.log import narrate
from chasebox.games.darebase.presenter.words.position import describe, score
from chasebox.games.darebase.presenter.words.story import story
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import SEATS, TEAM_NAMES
from chasebox.games.darebase.rules.variant import CLASSIC


class DareBasePresenter(Presenter[State, Draft]):
    choices = (SCENARIO,)
    house_rules = HOUSE_RULES
    presets = PRESETS
    easel = EASEL
    options = (
        Extra(FLIP, phrase("Flip the board")),
        Extra(FACE_TO_FACE, phrase("Face to face"), at_setup=True),
    )
    panels = (Extra("odds", phrase("Dice odds")),)
    uses_dice = takes_drags = True
    cheer = phrase("Flags flying!")
    confetti = (
        at((0, 0), pieces.flag(), scale=2),
        at((0, 0), pieces.shape(pieces.STAR, "confetti"), scale=2),
    )
    allows_draw = True
    forced_pause = 2.2
    sounds = SOUNDS
    has_editor = True
    move_example = "1/4:off-b1-b2"

    def scene(self, view: State, draft: Draft | None, context: ViewContext) -> Scene:
        return scene.scene(view, draft, context)

    def seat_card(self, view: State, seat: Seat, context: ViewContext) -> SeatCard:
        return SeatCard(at((0, 1), pieces.mascot(seat), scale=1.45), score(view, seat))

    def describe(self, view: State, context: ViewContext) -> str:
        return describe(view, context)

    def narrate(self, seen: SeenStep, context: ViewContext) -> Sequence[Line]:
        return narrate(seen, context)

    def standings(self, view: State, context: ViewContext) -> Sequence[Standing]:
        places = [Standing(s, 1 if view.winner in (None, s) else 2, score(view, s)) for s in SEATS]
        return sorted(places, key=lambda standing: standing.place)

    def story(self, view: State, happened: Sequence[object], context: ViewContext) -> Sequence[str]:
        return story(view, happened, context)

    def rules(self) -> Sequence[Node]:
        return rulebook.rulebook(CLASSIC)

    def rulebook(self, view: State) -> Sequence[Node]:
        return rulebook.rulebook(view.variant)

    def facing(self, seat: Seat) -> frozenset[str]:
        return frozenset([NEAR[seat]])

    def primer(self, view: State) -> Sequence[Picture]:
        return primer()

    def head_start(self, view: State, size: str, name: str) -> str:
        return head_start(view, size, name)

    def animate(self, seen: SeenStep, context: ViewContext) -> Animation:
        return animation.animate(seen, context)

    def default_name(self, seat: Seat, tags: Tags) -> str:
        return translated(TEAM_NAMES[seat])

    def panel(self, panel_id: str, view: State, context: ViewContext) -> Sequence[Node]:
        return odds_panel(view, context)

    def tap(
        self, view: State, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | Commit | None:
        return taps.tap(view, draft, target, context) if view.rolled else None

    def locate(self, view: State, point: Point, context: ViewContext) -> str | None:
        return layout_of(view, context).target_at(point) if view.rolled else None

    def occupied(self, view: State, target: str) -> bool:
        return taps.occupied(view, target)

    def grab(
        self, view: State, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | None:
        return taps.grab(view, draft, target, context)

    def drag(
        self, view: State, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | None:
        return taps.drag(view, draft, target, context)

    def preview(self, view: State, typed: str, context: ViewContext) -> Draft | None:
        return move_box.preview(view, typed) if view.rolled else None

    def complete(self, view: State, typed: str) -> str:
        return move_box.complete(view, typed) if view.rolled else typed

    def explain(self, view: State, step: str, context: ViewContext) -> str:
        return explain(view, step, context)

    def facts(self, view: State, step: str, context: ViewContext) -> Facts:
        return facts.facts(view, step, context)

    def merits(self, view: State, step: str, context: ViewContext) -> Facts:
        return facts.merits(view, step, context)

    def way_of(self, view: State, step: str, context: ViewContext) -> Sequence[Sequence[Point]]:
        return facts.way_of(view, step, context)

    def lessons(self) -> Sequence[Lesson]:
        return LESSONS


PRESENTER = DareBasePresenter()
