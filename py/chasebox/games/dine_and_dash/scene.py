"""The board at one moment."""

from chasebox.core.game import Seat
from chasebox.draw.art import danger_badge, die, line_through, percent
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Button, Look, Scene, Spot
from chasebox.draw.shapes import at
from chasebox.draw.words import counted, ordinal
from chasebox.games.dine_and_dash import events, pawns, ring, seabed, taps, wording
from chasebox.games.dine_and_dash.bellies import middle
from chasebox.games.dine_and_dash.cast import creature_of
from chasebox.games.dine_and_dash.markers import open_mouth, step_disc
from chasebox.games.dine_and_dash.pawns import Place
from chasebox.games.dine_and_dash.rules import read_move
from chasebox.games.dine_and_dash.shapes import paint, star
from chasebox.games.dine_and_dash.state import State
from chasebox.games.dine_and_dash.taps import SPARE, SWALLOW, Draft, Move

DIE_ID, TURN_ID = "dd-die", "dd-turn"

_OUTER_LANE = -ring.HALF_TRACK - 9


def scene(view: State, draft: Draft | None, look: Look) -> Scene:
    draft = draft or Draft()
    offered = taps.offered(view, draft.only) if look.acting else []
    where = pawns.places(view, {taps.end_of(view, move) for move in offered if move.meal})
    rolling = look.acting and view.roll is None and not view.over
    risks = _risks(view, offered, look)
    spots = [_spot(view, move, where, look, risks.get(move)) for move in offered]
    if rolling:
        spots.append(Spot("roll", *ring.DIE_AT, 96, f"Roll the die for {look.name(view.turn)}"))
    marks = [
        middle(view, look, with_note=bool(risks)),
        _die(view, look, rolling),
        h("g", _trail(look), _lap_pearls(view)),
        h("g", [_offer_mark(view, move, where) for move in offered]),
    ]
    if not view.over:
        marks.append(_turn_mark(view, where))
    overlay = [_rosette(view, seat) for seat in view.finishers]
    if look.hint and view.roll is not None:
        overlay += _route(view, Move(*read_move(look.hint)), where, "hint-route")
    if draft.typed:
        overlay += _route(view, draft.typed, where, "route")
    overlay.append(_figures(view, offered, where, risks))
    return Scene(
        (ring.WIDTH, ring.HEIGHT),
        seabed.backdrop(tuple(creature_of(seat, look.tags) for seat in view.seats)),
        wording.prompt(view, draft.only, look),
        pieces=pawns.pieces(view, where, look.tags),
        marks=marks,
        overlay=overlay,
        spots=spots,
        buttons=_buttons(view, draft, look, rolling),
    )


def _buttons(view: State, draft: Draft, look: Look, rolling: bool) -> list[Button]:
    if view.over:
        return []
    pounce = look.acting and bool(taps.offered(view, SWALLOW))
    return [
        Button("roll", "Roll", primary=True, enabled=rolling),
        Button(SWALLOW, "Back" if draft.only == SWALLOW else "Swallow", True, pounce),
        Button(SPARE, "Back" if draft.only == SPARE else "Just land", enabled=pounce),
    ]


def _trail(look: Look) -> list[Node]:
    return [
        line_through(
            ring.lane(event.start, event.distance, _OUTER_LANE), f"trail seat-{event.seat}"
        )
        for event in (look.last_move.events if look.last_move else ())
        if isinstance(event, events.Moved)
    ]


def _die(view: State, look: Look, rolling: bool) -> Node:
    """The die keeps its face for as long as anyone needs to read it."""
    face, owner = view.roll, view.turn
    if face is None and look.latest:
        first = look.latest.events[0]
        if isinstance(first, events.Rolled):
            face, owner = first.face, first.seat
        elif not rolling:
            face, owner = look.latest.before.roll, look.latest.before.turn
    label = "Tap to roll" if rolling else wording.die_sum(view)
    half = 22 + 7.4 * len(label)
    return at(
        ring.DIE_AT,
        h("circle", r=96 if rolling else 0, class_="dd-cue"),
        h("circle", r=84, class_=f"dd-dish seat-{owner}"),
        h("g", h("g", die(face), id=DIE_ID, class_="turns-in-place"), transform="scale(1.12)"),
        h(
            "g",
            h("rect", x=-half, y=76, width=2 * half, height=46, rx=23),
            h("text", label, y=108),
            class_="dd-pill",
        )
        if label
        else None,
        class_=f"seat-{view.turn}",
    )


def _lap_pearls(view: State) -> list[Node]:
    return [
        at(
            ring.house_at(view.home(seat)),
            h("circle", cy=15, r=20),
            h("text", str(laps), y=24),
            class_=f"dd-pearl seat-{seat}",
        )
        for seat, laps in enumerate(view.laps, 1)
        if laps and view.spaces[seat - 1]
    ]


def _turn_mark(view: State, where: dict[Seat, Place]) -> Node:
    seat = view.turn
    while holder := view.inside[seat - 1]:
        seat = holder
    x, y, scale = where[seat]
    return h("circle", cx=x, cy=y, r=56 * scale, id=TURN_ID, class_=f"dd-turn seat-{view.turn}")


def _rosette(view: State, seat: Seat) -> Node:
    x, y = ring.house_at(view.home(seat))
    place = ordinal(view.finishers.index(seat) + 1)
    badge = h("path", d=star(12, 33, 27)), h("text", place, y=8)
    return at((x + (52 if x < ring.MIDDLE else -52), y), badge, class_="dd-rosette")


def _target(view: State, move: Move, where: dict[Seat, Place]) -> tuple[float, float]:
    return where[move.meal][:2] if move.meal else ring.centre(taps.end_of(view, move))


def _offer_mark(view: State, move: Move, where: dict[Seat, Place]) -> Node:
    if move.meal:
        return at(_target(view, move, where), open_mouth())
    return paint("reach", seabed.tile(taps.end_of(view, move)))


def _spot(
    view: State, move: Move, where: dict[Seat, Place], look: Look, risk: float | None
) -> Spot:
    label = f"Move {counted(move.distance, 'space')} to space {taps.end_of(view, move)}"
    if move.meal:
        label += f" and swallow {look.name(move.meal)}"
    elif view.finishes(view.turn, move.distance):
        label += " and finish"
    if risk is not None:
        label += f", {percent(risk)} danger"
    return Spot(move.step, *_target(view, move, where), 42, label)


def _risks(view: State, offered: list[Move], look: Look) -> dict[Move, float]:
    if "danger" not in look.options:
        return {}
    from chasebox.games.dine_and_dash.danger import danger

    return {move: danger(view, move.step) for move in offered}


def _figures(
    view: State, offered: list[Move], where: dict[Seat, Place], risks: dict[Move, float]
) -> Node:
    """The distance on each free space, or else each move's danger: there is no room for both."""
    figures = []
    for move in offered:
        x, y = _target(view, move, where)
        if risks:
            figures.append(danger_badge(risks[move], x, y + (22 if move.meal else 0), 62))
        elif not move.meal:
            figures.append(at((x, y), step_disc(move.distance, view.turn)))
    return h("g", figures)


def _route(view: State, move: Move, where: dict[Seat, Place], kind: str) -> list[Node]:
    x, y = _target(view, move, where)
    path = ring.lane(view.space(view.turn), move.distance, _OUTER_LANE)
    return [
        line_through(path, f"{kind} seat-{view.turn}"),
        h("circle", cx=x, cy=y, r=58 if move.meal else 44, class_=f"dd-aim dd-aim-{kind}"),
    ]
