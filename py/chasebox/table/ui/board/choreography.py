"""From two scenes and a step's animation to motions."""

from collections.abc import Sequence
from typing import NamedTuple

from chasebox.draw.markup import number
from chasebox.draw.scene import Animation, Motion, Piece, Point
from chasebox.table.host import BANNER_ID

GLIDE_SECONDS = 0.32
LONGEST_ROUTE_SECONDS = 2.2
BANNER_SECONDS = 1.9


class Dance(NamedTuple):
    motions: Sequence[Motion]
    arrival: float  # when the routes end
    seconds: float


def arrange(
    before: Sequence[Piece], after: Sequence[Piece], animation: Animation, pace: float
) -> Dance:
    if not pace:
        return Dance((), 0, 0)
    longest = max(map(len, animation.routes.values()), default=0)
    arrival = min(longest * animation.seconds_per_place, LONGEST_ROUTE_SECONDS)
    if before == after and not animation.routes:  # as after most taps
        before = after = ()
    old_pieces = {piece.id: piece for piece in before}
    motions = []
    for piece in after:
        old = old_pieces.get(piece.id)
        if old is None:
            continue
        if route := animation.routes.get(piece.id):
            motions.append(_along(old, route, piece, animation.hop, arrival * len(route) / longest))
        elif (old.x, old.y, old.scale) != (piece.x, piece.y, piece.scale):
            poses = [_pose(each.x, each.y, each.scale) for each in (old, piece)]
            motions.append(Motion(piece.id, poses, GLIDE_SECONDS, delay=arrival))
    motions += animation.motions
    seconds = max((motion.delay + motion.seconds for motion in motions), default=0)
    if animation.banner:
        fade = [{"opacity": o, "offset": at} for o, at in ((0, 0), (1, 0.08), (1, 0.85), (0, 1))]
        motions.append(Motion(BANNER_ID, fade, BANNER_SECONDS, arrival, "linear"))
    paced = [m._replace(seconds=m.seconds * pace, delay=m.delay * pace) for m in motions]
    return Dance(paced, arrival * pace, seconds * pace)


def _along(old: Piece, route: Sequence[Point], new: Piece, hop: float, seconds: float) -> Motion:
    places = [(old.x, old.y), *route]
    poses = [_pose(old.x, old.y, old.scale)]
    for (x, y), (next_x, next_y) in zip(places, route, strict=False):
        if hop:
            poses.append(_pose((x + next_x) / 2, (y + next_y) / 2 - hop, old.scale * 1.06))
        poses.append(_pose(next_x, next_y, old.scale))
    last = _pose(new.x, new.y, new.scale)
    if last == poses[-1]:
        return Motion(new.id, poses, seconds, easing="linear")
    total = seconds + GLIDE_SECONDS
    timed = [
        {**pose, "offset": seconds / total * index / (len(poses) - 1)}
        for index, pose in enumerate(poses)
    ]
    return Motion(new.id, [*timed, last], total, easing="linear")


def _pose(x: float, y: float, scale: float) -> dict[str, str | float]:
    return {"transform": f"translate({number(x)}px,{number(y)}px) scale({number(scale)})"}
