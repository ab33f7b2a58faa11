"""How Decipher shows itself."""

from collections.abc import Sequence

from chasebox.core.game import Seat, Tags
from chasebox.core.words import phrase, translated
from chasebox.draw.colours import colours_of
from chasebox.draw.markup import Node, h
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
from chasebox.games.decipher.presenter import animation, facts, move_box, rulebook, scene, taps
from chasebox.games.decipher.presenter.art import header, layout, pieces
from chasebox.games.decipher.presenter.drafts import Draft
from chasebox.games.decipher.presenter.easel import EASEL
from chasebox.games.decipher.presenter.hints import explain
from chasebox.games.decipher.presenter.house_rules import (
    CHOICES,
    HOUSE_RULES,
    PRESETS,
    SEAT_CHOICES,
    head_start,
)
from chasebox.games.decipher.presenter.lessons import LESSONS
from chasebox.games.decipher.presenter.panels import discards
from chasebox.games.decipher.presenter.primer import primer
from chasebox.games.decipher.presenter.sounds import SOUNDS
from chasebox.games.decipher.presenter.tray import DISCARDS_PANEL
from chasebox.games.decipher.presenter.words.log import narrate
from chasebox.games.decipher.presenter.words.position import describe, score
from chasebox.games.decipher.presenter.words.story import story
from chasebox.games.decipher.rules.state import State
from chasebox.games.decipher.rules.variant import CLASSIC

_CODE_NAMES = {
    "blue": phrase("Sky"),
    "yellow": phrase("Goldie"),
    "red": phrase("Ruby"),
    "green": phrase("Jade"),
    "purple": phrase("Violet"),
    "pink": phrase("Rosie"),
}


class DecipherPresenter(Presenter[State, Draft]):
    choices = CHOICES
    seat_choices = SEAT_CHOICES
    cheer = phrase("Code cracked!")
    confetti = pieces.CONFETTI
    house_rules = HOUSE_RULES
    presets = PRESETS
    easel = EASEL
    options = (Extra(scene.FIELD_NAMES, phrase("Field names")),)
    panels = (Extra(DISCARDS_PANEL, phrase("Discards")),)
    chore_label = phrase("Place my suitcases for me")
    sounds = SOUNDS
    has_editor = True
    move_example = "7 b9"

    def scene(self, view: State, draft: Draft | None, context: ViewContext) -> Scene:
        return scene.scene(view, draft, context)

    def seat_card(self, view: State, seat: Seat, context: ViewContext) -> SeatCard:
        wheel = at((0, 0), pieces.WHEEL, scale=1.7) if seat == view.carrier else None
        icon = h(
            "g", wheel, at((0, 6), pieces.pawn(seat, context.tags), scale=1.5 if wheel else 1.75)
        )
        return SeatCard(icon, score(view, seat))

    def describe(self, view: State, context: ViewContext) -> str:
        return describe(view, context)

    def narrate(self, seen: SeenStep, context: ViewContext) -> Sequence[Line]:
        return narrate(seen, context)

    def standings(self, view: State, context: ViewContext) -> Sequence[Standing]:
        rows = (
            Standing(seat, 1 + sum(other > own for other in view.points), score(view, seat))
            for seat, own in enumerate(view.points, 1)
        )
        return sorted(rows, key=lambda row: row.place)

    def story(self, view: State, happened: Sequence[object], context: ViewContext) -> Sequence[str]:
        return story(view, happened, context)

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
        return translated(_CODE_NAMES[colours_of(tags, seat)[seat - 1]])

    def panel(self, panel_id: str, view: State, context: ViewContext) -> Sequence[Node]:
        return discards(view)

    def tap(
        self, view: State, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | Commit | None:
        return taps.tap(view, draft, target, context)

    def locate(self, view: State, point: Point, context: ViewContext) -> str | None:
        return (
            taps.PILES
            if header.is_on_piles(view.city, point)
            else layout.place_at(view.city, point)
        )

    def occupied(self, view: State, target: str) -> bool:
        has_suitcase = view.city.number_of.get(target) in view.suitcases
        return has_suitcase or target in (*view.pawns, view.roadblock)

    def preview(self, view: State, typed: str, context: ViewContext) -> Draft | None:
        return move_box.preview(view, typed)

    def complete(self, view: State, typed: str) -> str:
        return move_box.complete(view, typed)

    def explain(self, view: State, step: str, context: ViewContext) -> str:
        return explain(view, step, context)

    def facts(self, view: State, step: str, context: ViewContext) -> Facts:
        return facts.facts(view, step, context)

    def merits(self, view: State, step: str, context: ViewContext) -> Facts:
        return facts.merits(view, step, context)

    def way_of(self, view: State, step: str, context: ViewContext) -> Sequence[Sequence[Point]]:
        return facts.way_of(view, step)

    def lessons(self) -> Sequence[Lesson]:
        return LESSONS


PRESENTER = DecipherPresenter()
