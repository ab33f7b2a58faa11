"""The board at one moment."""

from chasebox.core.words import tr, wording
from chasebox.draw.art import line_through
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Button, Scene, SeenStep, Spot, ViewContext
from chasebox.games.dine_and_dash.presenter.art import bellies, markers, pieces
from chasebox.games.dine_and_dash.presenter.art.backdrop import backdrop
from chasebox.games.dine_and_dash.presenter.art.dish import CUE_RADIUS, DISH_AT, dish
from chasebox.games.dine_and_dash.presenter.art.layout import HEIGHT, WIDTH, Layout
from chasebox.games.dine_and_dash.presenter.cast import creature_of
from chasebox.games.dine_and_dash.presenter.offers import SPARE, SWALLOW, Draft, hinted, offers
from chasebox.games.dine_and_dash.presenter.spots import Spots
from chasebox.games.dine_and_dash.presenter.words.prompts import die_sum, prompt
from chasebox.games.dine_and_dash.rules import events
from chasebox.games.dine_and_dash.rules.moves import legal_moves
from chasebox.games.dine_and_dash.rules.state import State

TURN_ID = "dd-turn"

_LANDING = "M3 12C5 2 15 2 16 15M12 12l4 4 3-5M10 20h12"
_MOUTH = "M19 7a9 9 0 1 0 0 10l-8-5zM10 7.5v.1M21 12h.1"


def scene(view: State, draft: Draft, context: ViewContext) -> Scene:
    layout = Layout(view.variant)
    offered = offers(view, draft, context) if context.acting else []
    spots = Spots(view, offered, context)
    where, with_note = spots.pawn_places(), bool(spots.dangers)
    rolling = context.acting and view.roll is None and not view.over
    middle = bellies.middle(view, context.tags, with_note)
    lining_up = any(offer.lined_up for offer in offered)
    return Scene(
        (WIDTH, HEIGHT),
        backdrop(view.variant, tuple(creature_of(seat, context.tags) for seat in view.seats)),
        prompt(view, offered, context),
        pieces=pieces.pieces(view, where, context.tags, view.turn if context.acting else None),
        marks=[
            spots.threads() if lining_up else layout.in_lagoon(middle),
            layout.in_lagoon(h("g", bellies.danger_note() if with_note else None)),
            layout.in_lagoon(_die(view, context, rolling)),
            _trail(layout, context.last_move),
            spots.marks(),
            h("g", None if view.over else _turn_mark(view, where)),
        ],
        overlay=[
            h("g", spots.route(hinted(context), "hint-route"), spots.route(draft.typed, "route")),
            _earnings(layout, view),
            spots.figures(),
        ],
        spots=[_die_spot(layout, view, context)] if rolling else spots.targets(),
        buttons=_buttons(view, draft, context, rolling),
    )


def _buttons(view: State, draft: Draft, context: ViewContext, rolling: bool) -> list[Button]:
    """The middle is empty after a roll, so that a second tap cannot make a move."""
    if view.over:
        return []
    pounce = context.acting and any(move.meal for move in legal_moves(view))
    taking = "heart" if wording() else _MOUTH
    roll = Button("roll", tr("Roll"), primary=True, enabled=rolling, icon="dice")
    hint = hinted(context)

    def choice(target: str, label: str, icon: str) -> Button:
        """Both are fair moves, so only a hint highlights one. One that has asked "which?" goes."""
        leads = hint is not None and hint in [o.move for o in offers(view, Draft(target), context)]
        return Button(target, label, leads, pounce and draft.only != target, icon)

    return [
        choice(SPARE, tr("Just land"), _LANDING),
        Button("cancel", tr("Cancel"), icon="close") if context.acting and draft.only else roll,
        choice(SWALLOW, tr("Swallow"), taking),
    ]


def _die(view: State, context: ViewContext, rolling: bool) -> Node:
    """The die keeps its face for as long as anyone needs to read it."""
    face, owner = view.roll, view.turn
    if face is None and context.latest:
        first = context.latest.events[0]
        if isinstance(first, events.Rolled):
            face, owner = first.face, first.seat
        elif not rolling:
            face, owner = context.latest.before.roll, context.latest.before.turn
    return dish(face, owner, view.turn, tr("Tap to roll") if rolling else die_sum(view), rolling)


def _die_spot(layout: Layout, view: State, context: ViewContext) -> Spot:
    label = tr("Roll the die for {name}", name=context.name(view.turn))
    return Spot("roll", *layout.lagoon_point(DISH_AT), CUE_RADIUS * layout.lagoon_size, label)


def _trail(layout: Layout, last_move: SeenStep | None) -> Node:
    lines = [
        line_through(layout.route(event.start, event.distance), f"trail seat-{event.seat}")
        for event in (last_move.events if last_move else ())
        if isinstance(event, events.Moved)
    ]
    return h("g", lines)


def _turn_mark(view: State, where: pieces.Places) -> Node:
    seat = view.turn
    while holder := view.inside[seat - 1]:
        seat = holder
    x, y, scale = where[seat]
    return h("circle", cx=x, cy=y, r=56 * scale, id=TURN_ID, class_=f"dd-turn seat-{view.turn}")


def _earnings(layout: Layout, view: State) -> Node:
    """At each house, the seat's laps or its place."""
    pearls = [
        markers.pearl(layout.house_at(view.home(seat)), seat, laps)
        for seat, laps in enumerate(view.laps, 1)
        if laps and view.spaces[seat - 1]
    ]
    rosettes = [
        markers.rosette(layout.house_at(view.home(seat)), place)
        for place, seat in enumerate(view.finishers, 1)
    ]
    return h("g", pearls, rosettes)
