"""How a step is acted out: the die's tumble, the hops, the gulp and the escape."""

from chasebox.core.game import Seat
from chasebox.core.words import wording
from chasebox.draw.art import tumble
from chasebox.draw.scene import Animation, Motion, Point, SeenStep, ViewContext
from chasebox.games.dine_and_dash.presenter.art.bellies import BELLIES_ID, holders
from chasebox.games.dine_and_dash.presenter.art.dish import DIE_ID
from chasebox.games.dine_and_dash.presenter.art.layout import Layout
from chasebox.games.dine_and_dash.presenter.art.pieces import pawn_id, places
from chasebox.games.dine_and_dash.presenter.cast import gulp_of
from chasebox.games.dine_and_dash.presenter.scene import TURN_ID
from chasebox.games.dine_and_dash.presenter.words import log
from chasebox.games.dine_and_dash.rules import events

# The poses that a pawn goes through, as CSS transforms.
_AT_REST = "matrix(1,0,0,1,0,0)"  # from a full turn, "none" would spin all the way back
_WRIGGLE = "rotate(-12deg) scale(1.1); rotate(12deg) scale(1.1); rotate(-8deg); rotate(8deg)"
_POP = "scale(1.7) rotate(-15deg); scale(1.4) rotate(15deg)"
_CHEER = "translateY(-30px) scale(1.4); scale(1.3,1); translateY(-30px) scale(1.4)"
# By gulp, those of the eater and those of the meal.
_GULPS = {
    "chomp": (
        "scale(1.3,1.8); scale(1.6,.7); scale(1.2,1.4); scale(1.3,.85)",
        "scale(1.2); scale(1.3,.3); scale(.9,1.1)",
    ),
    "slurp": (
        "scale(.7,1.5); scale(.6,1.7); scale(1.6,1.2)",
        "scale(.5,2) skewX(25deg); scale(.25,2.8) skewX(-25deg); scale(.4,1.6) skewX(20deg)",
    ),
    "gobble": (
        "rotate(-20deg) scale(1.3); rotate(20deg) scale(1.4); rotate(-20deg) scale(1.5); "
        "rotate(20deg) scale(1.4); rotate(-10deg) scale(1.2)",
        "translateX(-18px); translateX(18px); translateX(-18px); translateX(18px)",
    ),
    "swirl": (
        "rotate(120deg) scale(1.4); rotate(240deg) scale(1.5); rotate(360deg) scale(1.3)",
        "rotate(-170deg) scale(1.6); rotate(-440deg) scale(1.3); rotate(-720deg)",
    ),
    "flip": (
        "scale(1.3,.7); translateY(-24px) scale(1,1.4); scale(1.2,1.5); scale(1.5,.8)",
        "translateY(-110px) scale(1.5,-1.5); translateY(-220px) scale(2); "
        "translateY(-130px) scale(1.5,-1.5)",
    ),
    "glug": (
        "scale(1.3); scale(1.1); scale(1.55); scale(1.3); scale(1.8)",
        "translateY(-70px) scale(1.6); translateY(-80px) scale(1.3); translateY(-30px) scale(1.4)",
    ),
}
_HOP_SECONDS, _LONGEST_WALK = 0.16, 2.0


def animate(seen: SeenStep, context: ViewContext) -> Animation:
    first, last = seen.events[0], seen.events[-1]
    if isinstance(first, events.Moved):
        return _walk(seen, first, context)
    motions = [tumble(DIE_ID)]
    if isinstance(last, events.Escaped):
        motions += _act(seen, last.seat, _POP, 0.3) + _act(seen, last.holder, _WRIGGLE, 0.3)
        banner = log.banner(seen, context)
        return Animation(motions=motions, sound="escape", banner=banner, rest=0.7)
    if isinstance(last, events.StayedInside):
        motions += _act(seen, last.seat, _WRIGGLE, 0.2)
        return Animation(motions=motions, sound="wriggle")
    return Animation(motions=motions, sound="roll")


def _walk(seen: SeenStep, moved: events.Moved, context: ViewContext) -> Animation:
    pace = min(_HOP_SECONDS, _LONGEST_WALK / moved.distance)
    arrival = pace * moved.distance
    motions = [] if seen.after.over else [_appear(TURN_ID, arrival)]
    sound = "step"
    match seen.events[-1]:
        case events.Swallowed(seat, meal):
            gulp = gulp_of(seat, context.tags)
            eating, being_eaten = _GULPS[gulp]
            motions += _act(seen, seat, eating, arrival) + _act(seen, meal, being_eaten, arrival)
            motions.append(_appear(BELLIES_ID, arrival))
            if not moved.meals:
                motions.append(_appear(pawn_id(seat, "belly"), arrival))
            sound = "lift" if wording() else gulp
        case events.Finished(seat):
            motions += _act(seen, seat, _CHEER, arrival + pace)
            sound = "score"
        case events.Lapped():
            sound = "lap"
    banner = log.banner(seen, context)
    return Animation(
        routes=_routes(seen, moved),
        seconds_per_place=pace,
        hop=22,
        motions=motions,
        sound=sound,
        banner=banner,
        rest=0.7 if banner else 0.15,
    )


def _routes(seen: SeenStep, moved: events.Moved) -> dict[str, list[Point]]:
    """Meals keep their place in the belly all the way."""
    layout, hops = Layout(seen.before.variant), range(1, moved.distance + 1)
    spaces = [layout.centre(seen.before.landing(moved.seat, hop)) for hop in hops]
    where = places(seen.after)
    lead = where[moved.seat]
    if moved.seat not in seen.after.finishers:
        spaces.pop()
    spaces.append((lead.x, lead.y))
    return {
        pawn_id(seat): [
            (x + (where[seat].x - lead.x), y + (where[seat].y - lead.y)) for x, y in spaces
        ]
        for seat in (moved.seat, *moved.meals)
    }


def _act(seen: SeenStep, seat: Seat, poses: str, delay: float) -> list[Motion]:
    """The pawn acts, and so does its large picture in the middle, if it has one."""
    keyframes = [{"transform": pose} for pose in (_AT_REST, *poses.split("; "), _AT_REST)]
    pictured = any(seat in (each, *seen.after.meals(each)) for each in holders(seen.after))
    parts = ("body", "large") if pictured else ("body",)
    return [Motion(pawn_id(seat, part), keyframes, 0.8, delay) for part in parts]


def _appear(element_id: str, delay: float) -> Motion:
    """Keeps the outcome of a move hidden until the pawn has arrived."""
    seconds = delay + 0.15
    keyframes = [{"opacity": 0.0}, {"opacity": 0.0, "offset": delay / seconds}, {"opacity": 1.0}]
    return Motion(element_id, keyframes, seconds, easing="linear")
