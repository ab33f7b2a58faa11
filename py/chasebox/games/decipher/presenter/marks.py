"""What is drawn on the streets: routes, the hint, the ends on offer and the last move."""

from chasebox.core.game import Tags
from chasebox.draw.art import line_through
from chasebox.draw.markup import Node, classes, h
from chasebox.draw.scene import SeenStep, ViewContext
from chasebox.draw.shapes import at, disc
from chasebox.games.decipher.presenter import drafts
from chasebox.games.decipher.presenter.art import cards, layout, pieces
from chasebox.games.decipher.presenter.art.shapes import path
from chasebox.games.decipher.presenter.drafts import Draft
from chasebox.games.decipher.rules import events
from chasebox.games.decipher.rules.city import City, Field
from chasebox.games.decipher.rules.deck import BLOCK, SMOKE, TAXI
from chasebox.games.decipher.rules.moves import Move
from chasebox.games.decipher.rules.notation import read_card
from chasebox.games.decipher.rules.state import State

_AROUND = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
_TILE = "h18a9 9 0 0 1 9 9v18a9 9 0 0 1-9 9h-18a9 9 0 0 1-9-9v-18a9 9 0 0 1 9-9z"


def lines(city: City, move: Move, class_: str) -> list[Node]:
    if move.ability == TAXI:
        return [line_through((layout.centre(city, f) for f in move.walk), f"{class_} dc-ride")]
    return [line_through(points, class_) for points in layout.stretches(city, move.walk)]


def route(view: State, move: Move) -> Node:
    """A move as far as it is built, with a dot for each step."""
    steps = (layout.centre(view.city, field) for field in move.walk[1:])
    return h(
        "g",
        lines(view.city, move, "route dc-casing"),
        lines(view.city, move, "route"),
        path("step-dots", "".join(disc(x, y, 2.6) for x, y in steps)),
        class_=f"seat-{view.turn}",
    )


def outcome(view: State, move: Move, tags: Tags) -> list[Node]:
    """The pawn where it would stand, or the steps that it has left."""
    head = layout.centre(view.city, move.walk[-1])
    if len(move.walk) == 1:
        return []
    if not drafts.is_complete(view, move):
        left = str(move.card + 1 - len(move.walk))
        count = h("rect", x=-12, y=-13, width=24, height=26, rx=5), h("text", left, y=7)
        return [at(head, count, class_="dc-steps-left")]
    smoke = pieces.SMOKE if move.ability == SMOKE else None
    standing = at((0, 2), pieces.pawn(view.turn, tags), smoke, scale=0.72)
    shown = [at(head, pieces.PLATE, standing, class_=f"seat-{view.turn}")]
    if move.ability == BLOCK:
        shown.append(
            at(layout.centre(view.city, move.walk[-2]), pieces.ROADBLOCK, class_="dc-ghost")
        )
    if view.carrier and view.catches(move.walk):
        shown.append(
            at(
                layout.centre(view.city, view.pawn(view.carrier)),
                path("catch", pieces.BURST),
                scale=1.35,
            )
        )
    return shown


def named_fields(view: State, move: Move) -> list[Node]:
    """A tag beside each field that the prompt names: the walk's end, and the roadblock's place."""
    if move.ability == TAXI or not drafts.is_complete(view, move):
        return []
    city, tags = view.city, []
    taken = set(city.cells.values())
    for field in reversed(move.walk[-2 if move.ability == BLOCK else -1 :]):
        (column, row), (x, y) = city.cells[field], layout.centre(city, field)
        within = [
            (dx, dy)
            for dx, dy in _AROUND
            if 0 <= column + dx < city.width and 0 <= row + dy < city.height
        ]
        dx, dy = min(within, key=lambda way: (column + way[0], row + way[1]) in taken)
        taken.add((column + dx, row + dy))
        plate = h("rect", x=-19, y=-11, width=38, height=22, rx=7), h("text", field, y=6)
        tags.append(at((x + 41 * dx, y + (41 if dy > 0 else 37) * dy), plate, class_="dc-tag"))
    return tags


def hint(view: State, draft: Draft | None, context: ViewContext) -> list[Node]:
    if context.hint is None:
        return []
    move = drafts.hinted_move(view, context)
    if move and draft and not drafts.follows(draft, move):
        return []  # a tap on its ring would now make another move
    end = move.walk[-1] if move else view.city.numbered[read_card(context.hint)]
    ring = at(layout.centre(view.city, end), h("circle", r=25, class_="dc-hint-ring"))
    return [*(lines(view.city, move, "hint-route") if move else ()), ring]


def end_marks(view: State, draft: Draft, offers: dict[Field, Move]) -> Node:
    """A tile on each end, or a frame where something must show: four elements, however many."""
    ways = {} if draft.steering else offers
    chosen_end = draft.move.walk[-1] if drafts.is_complete(view, draft.move) else None
    in_use = {*view.pawns, *view.city.number_of, *view.city.arrows, view.city.hospital}
    ends = [end for end in ways if end != chosen_end]
    solid = [layout.centre(view.city, end) for end in ends if end not in in_use]
    frames = "".join([_tile(*layout.centre(view.city, end)) for end in ends if end in in_use])
    return h(
        "g",
        path("end-tile", "".join([_tile(x, y) for x, y in solid])),
        path("end-dot", "".join([disc(x, y, 6) for x, y in solid])),
        path("end-edge", frames),
        path("end", frames),
        class_=classes(f"seat-{view.turn}", chosen_end and "dc-passed-over"),
    )


def trail(seen: SeenStep | None) -> list[Node]:
    event = seen.events[0] if seen and seen.events else None
    if seen and isinstance(event, events.Moved):
        move = Move(event.card, event.walk, event.ability)
        return [h("g", lines(seen.after.city, move, "trail"), class_=f"seat-{event.seat}")]
    if seen and isinstance(event, events.Placed):
        place = layout.centre(seen.after.city, seen.after.city.numbered[event.number])
        return [at(place, h("circle", r=27, class_="trail"), class_=f"seat-{event.seat}")]
    return []


def bids(seen: SeenStep | None, tags: Tags) -> list[Node]:
    """The cards of the draw for first carrier, in a row, each over its pawn."""
    latest = [
        event.card for event in (seen.events if seen else ()) if isinstance(event, events.Bid)
    ]
    if seen is None or not latest:
        return []
    before: State = seen.before
    (width, height), scale = layout.size(before.city), layout.header_scale(before.city)
    shown = []
    for index, card in enumerate((*before.bids, *latest)):
        across = (index - (len(before.contenders) - 1) / 2) * 100 * scale
        pawn = at((0, 64), pieces.pawn(before.contenders[index], tags), scale=0.8)
        art = h("g", cards.face(before.deck, card), pawn, class_="dc-dropping")
        shown.append(at((width / 2 + across, height / 2), art, scale=1.35 * scale))
    return shown


def _tile(x: float, y: float) -> str:
    return f"M{x - 9:g} {y - 18:g}{_TILE}"
