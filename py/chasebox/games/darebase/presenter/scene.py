"""The position, and the move being built, as a scene."""

from math import dist

from chasebox.core.words import tr
from chasebox.draw.art import die, line_through
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Piece, Point, Scene, SeenStep, Spot, ViewContext
from chasebox.draw.shapes import at
from chasebox.games.darebase.presenter.art import pieces
from chasebox.games.darebase.presenter.art.backdrop import backdrop, bars
from chasebox.games.darebase.presenter.art.layout import Layout, layout_of
from chasebox.games.darebase.presenter.draft import Draft
from chasebox.games.darebase.presenter.offers import hinted_walk, offers
from chasebox.games.darebase.presenter.routes import with_missed_flag
from chasebox.games.darebase.presenter.spots import spots, standing_danger, tag_sign
from chasebox.games.darebase.presenter.tray import buttons, tray
from chasebox.games.darebase.presenter.words.prompts import prompt
from chasebox.games.darebase.rules import events, turn
from chasebox.games.darebase.rules.dice import DICE_IN_ROW
from chasebox.games.darebase.rules.endings import any_move
from chasebox.games.darebase.rules.moves import PICK_UP, Walk
from chasebox.games.darebase.rules.squares import JAIL, NAMES, squares_in
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import SEATS, Pawn, pawn_code, rival, seat_of


def scene(state: State, draft: Draft | None, context: ViewContext) -> Scene:
    layout = layout_of(state, context)
    acting = context.acting and state.rolled
    walk = draft.walk if draft and acting else None
    under_way = walk if walk and len(walk.path) > 1 else None
    shown = _midway(state, walk) if walk else state
    # A layer keeps its place when it is empty, so that the next is not redrawn in its stead.
    marks = [
        _dice(state, layout),
        _trail(context.last_move, layout),
        _movers(state, layout, walk and walk.pawn) if state.rolled else pieces.ready(()),
        _path(layout, under_way) if under_way else h("g"),
        _flags(shown, layout, covered=False),
    ]
    overlay = [
        bars(layout),
        h("g", under_way and _stand_in(state, layout, under_way)),
        _flags(shown, layout, covered=True),
    ]
    if walk and walk.steps_left:
        overlay.append(_steps_left(layout, walk))
    if acting and not walk and "danger" in context.options:
        overlay.append(standing_danger(state, layout))
    hinted = hinted_walk(state, context.hint) if state.rolled else None
    offered = offers(state, draft, hinted, context.tells) if acting else {}
    labels: list[Node] = []
    if hinted:
        marks.append(line_through(layout.route(hinted.pawn, hinted.path), "hint-route"))
        overlay.append(_hint(layout, hinted, not walk or offered.get(hinted.place) == hinted))
        labels = _flag_notes(layout, hinted)
    elif under_way and (missed := with_missed_flag(state, under_way)):
        labels.append(_note(layout, under_way, layout.square(missed[0]), tr("pick up?")))
    targets: list[Spot] = []
    if acting:
        targets, dots = spots(state, layout, walk, offered, context, shown.power)
        overlay.append(dots)
    return Scene(
        layout.size,
        backdrop(layout),
        prompt(state, draft if acting else None, context),
        _pawns(state, layout, walk, context) + _scale(shown, layout),
        marks,
        overlay,
        targets,
        tray(state, walk, context),
        buttons(state, draft) if acting else (),
        asks=bool(acting and draft and draft.asked),
        labels=labels,
    )


def _midway(state: State, walk: Walk) -> State:
    """Every power on the board is read from this. A pawn to be tagged still has its own."""
    power = turn.standing(state, walk._replace(tagged=None)).power
    return turn.standing(state, walk)._replace(power=power)


def _pawn_art(state: State, layout: Layout, pawn: Pawn, style: str = "") -> Node:
    turned = layout.turned(seat_of(pawn))
    return pieces.pawn_art(pawn, pieces.power_of(state, pawn), pawn in state.bearers, turned, style)


def _dropper(seen: SeenStep | None) -> Pawn | None:
    if seen and any(isinstance(event, events.Dropped) for event in seen.events):
        return next(event.pawn for event in seen.events if isinstance(event, events.Moved))
    return None


def _pawns(state: State, layout: Layout, walk: Walk | None, context: ViewContext) -> list[Piece]:
    """While a move is built, its pawn waits at the start, faded, and a stand-in leads the way."""
    shown = _midway(state, walk) if walk else state
    dropper = _dropper(context.last_move)
    eager = state.movers() if context.acting and state.rolled and not walk else {}
    drawn = []
    for pawn, place in enumerate(state.places):
        if place == JAIL:
            picture = _pawn_art(state, layout, pawn, "jailed")
        elif walk and pawn == walk.pawn and len(walk.path) > 1:
            picture = pieces.pawn_art(pawn, 0, False, layout.turned(seat_of(pawn)), "faded")
        else:
            picture = _pawn_art(shown, layout, pawn, "unloaded" if pawn == dropper else "")
        x, y = layout.pawn(state, pawn)
        scale = 0.86 if place == JAIL else 1
        # The group is what idles: the picture's own transform keeps it upright.
        drawn.append(Piece(f"pawn-{pawn_code(pawn)}", x, y, h("g", picture), scale, pawn in eager))
    return drawn


def _scale(state: State, layout: Layout) -> list[Piece]:
    rungs = []
    for index, pawn in enumerate(state.power):
        power = pieces.power_of(state, pawn) if layout.rungs_in_pairs else 0
        picture = pieces.pawn_art(pawn, power, False, layout.turned(seat_of(pawn)))
        rungs.append(
            Piece(f"power-{pawn_code(pawn)}", *layout.rung(index), picture, layout.rung_scale)
        )
    return rungs


def _dice(state: State, layout: Layout) -> Node:
    """The two dice of this turn lie by the mover's home, and the third by the opponent's."""
    seats = (state.turn, state.turn, rival(state.turn))
    faces = [*state.dice, *[None] * (DICE_IN_ROW - len(state.dice))]
    dice = [
        at(
            layout.die(seat, index % 2),
            h("g", die(face), id=f"die-{index}", class_="turns-in-place"),
            scale=0.47,
            class_=None if face else "db-faded",
        )
        for index, (seat, face) in enumerate(zip(seats, faces, strict=True))
    ]
    unknown = at(layout.die(seats[2], 1), die(None), scale=0.47, class_="db-faded")
    return h("g", () if state.over else (dice, unknown))


def _flags(state: State, layout: Layout, covered: bool) -> Node:
    """Flags in the open go under the pawns. One that a pawn stands on shows, small, in front."""
    flags = []
    for square in squares_in(state.flags):
        x, y = layout.square(square)
        if (square in state.places) == covered:
            picture = pieces.fallen_flag() if covered else pieces.flag()
            over = state.pawn_on(square)  # the flag lies at its feet, clear of its power
            turned = over is not None and layout.turned(seat_of(over))
            flags.append(h("g", at((x, y), picture, turned=turned), id=f"flag-{NAMES[square]}"))
    if covered:
        ticks = [
            at(
                layout.square(base),
                h("g", pieces.tick(), class_="upright"),
                turned=layout.turned(seat),
                class_=f"seat-{seat}",
            )
            for seat in SEATS
            for base in state.stocked(seat)
        ]
        return h("g", flags, ticks)
    spares = (
        pieces.flag(tuple(map(layout.spare_flag, range(state.supply))), 0.7)
        if state.supply
        else None
    )
    return h("g", spares, flags)


def _trail(seen: SeenStep | None, layout: Layout) -> Node:
    """The last move, and unseen copies of the flags that it took, for its animation."""
    parts = []
    for index, event in enumerate(seen.events if seen else ()):
        if isinstance(event, events.Moved):
            points = layout.route(event.pawn, event.path)
            (x, y), team = points[0], f"seat-{seat_of(event.pawn)}"
            parts += [line_through(points, f"{name} {team}") for name in ("db-trail-edge", "trail")]
            parts.append(h("circle", cx=x, cy=y, r=9, class_=f"db-trail-start {team}"))
        elif isinstance(event, events.PickedUp):
            taken = at(layout.square(event.square), pieces.flag())
            parts.append(h("g", taken, id=f"taken-{index}", opacity=0))
    return h("g", parts)


def _movers(state: State, layout: Layout, chosen: Pawn | None) -> Node:
    pawns = state.movers() if any_move(state) else ()
    return pieces.ready(layout.pawn(state, pawn) for pawn in pawns if chosen in (None, pawn))


def _path(layout: Layout, walk: Walk) -> Node:
    points = layout.route(walk.pawn, walk.path)
    line = [line_through(points, name) for name in ("db-route-edge", "route")]
    return h("g", line, class_=f"seat-{seat_of(walk.pawn)}")


def _stand_in(state: State, layout: Layout, walk: Walk) -> Node:
    """The pawn at the end of its path, or just short of the pawn that it tags."""
    x, y = layout.point(walk.pawn, walk.place)
    shown = _midway(state, walk)
    pawn = _pawn_art(shown, layout, walk.pawn, "stand-in")
    if walk.tagged is None:
        return at((x, y), pieces.ready([(0, 0)]), pawn)
    from_x, from_y = layout.point(walk.pawn, walk.path[-2])
    back = 44 / dist((x, y), (from_x, from_y))
    short = (from_x - x) * back, (from_y - y) * back
    burst = tag_sign(state._replace(power=shown.power), layout, walk.tagged)
    return at((x, y), burst, at(short, pawn, scale=0.8))


def _steps_left(layout: Layout, walk: Walk) -> Node:
    count = at((-22, 15), h("circle", r=11), pieces.numeral(walk.steps_left, y=6.5))
    turned = layout.turned(seat_of(walk.pawn))
    count = h("g", count, class_="upright")
    return at(layout.point(walk.pawn, walk.place), count, turned=turned, class_="db-left")


def _note(layout: Layout, walk: Walk, point: Point, text: str) -> Node:
    return at(
        point,
        h("g", at((0, 22), pieces.note(text)), class_="upright"),
        turned=layout.turned(seat_of(walk.pawn)),
    )


def _hint(layout: Layout, walk: Walk, offered: bool) -> Node:
    """Its end has a ring only while a tap there makes this very move."""
    points = layout.route(walk.pawn, walk.path)
    ringed = (points[0], points[-1]) if offered else points[:1]
    return h("g", [at(point, h("circle", r=32, class_="db-hint-ring")) for point in ringed])


def _flag_notes(layout: Layout, walk: Walk) -> list[Node]:
    points = layout.route(walk.pawn, walk.path)
    return [
        _note(layout, walk, point, tr("pick up") if sign == PICK_UP else tr("drop"))
        for point, sign in zip(points, walk.marks, strict=True)
        if sign
    ]
