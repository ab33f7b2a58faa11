"""The pictures of the rules: a few stepping stones in a row."""

from chasebox.core.game import Seat
from chasebox.draw.art import die, figure
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Picture
from chasebox.draw.shapes import at
from chasebox.games.dine_and_dash.presenter.art import pieces
from chasebox.games.dine_and_dash.presenter.art.backdrop import house
from chasebox.games.dine_and_dash.presenter.art.bellies import belly
from chasebox.games.dine_and_dash.presenter.art.creatures import creature, facing_right
from chasebox.games.dine_and_dash.presenter.art.markers import OPEN_MOUTH, step_discs
from chasebox.games.dine_and_dash.presenter.art.shapes import paint
from chasebox.games.dine_and_dash.presenter.cast import creature_of
from chasebox.games.dine_and_dash.rules.state import first_state
from chasebox.games.dine_and_dash.rules.variant import Variant

_WIDTH, _HEIGHT, TRACK_Y, _PITCH = 640, 200, 136, 76
_STONE = "M-30-32H22L31 0 22 32H-30L-22 0Z"
FULL_WHALE = h(
    "g",
    facing_right(creature(creature_of(1, {}), 1, "full")),
    h("circle", cy=pieces.BELLY_DROP, r=pieces.BELLY_RADIUS, class_="dd-belly"),
    at((0, pieces.BELLY_DROP), creature(creature_of(2, {}), 2, "swallowed"), scale=0.46),
    class_="seat-1",
)


def bonus(caption: str) -> Node:
    reach = [on(distance, step_discs({(0, 0): distance}, 1)) for distance in (3, 4, 5)]
    return _figure(caption, _track(3), on(0, pawn(1)), reach)


def pounce(caption: str) -> Node:
    return _figure(caption, _track(4), hops(4), on(0, pawn(1)), on(4, prey()))


def nested(caption: str) -> Node:
    view = first_state(Variant(players=3))._replace(inside=(None, 1, 2))
    art, width = belly(view, 1, lambda seat: pieces.portrait(view, seat, {}))
    return _figure(caption, at(((_WIDTH - width * 1.2) / 2, _HEIGHT / 2), art, scale=1.2))


def dash(caption: str) -> Node:
    return _figure(caption, _track(5, home=3), hops(4), on(0, FULL_WHALE), on(3, house(1)))


def _figure(caption: str, *art: Child) -> Node:
    water = h("rect", width=_WIDTH, height=_HEIGHT, rx=24, class_="dd-lagoon")
    return figure(Picture(caption, (0, 0, _WIDTH, _HEIGHT), (water, art)))


def _x(place: int) -> int:
    return 190 + _PITCH * place


def on(place: int, art: Node) -> Node:
    return at((_x(place), TRACK_Y), art)


def pawn(seat: Seat) -> Node:
    return at((0, 0), facing_right(creature(creature_of(seat, {}), seat)), scale=0.86)


def prey() -> Node:
    return h("g", OPEN_MOUTH, at((0, 0), pawn(2), scale=0.82))


def stones(count: int, home: int | None = None) -> list[Node]:
    kinds = ("tile-home seat-1" if place == home else "tile" for place in range(count))
    return [on(place, paint(kind, _STONE)) for place, kind in enumerate(kinds)]


def _track(face: int, home: int | None = None) -> list[Node]:
    return [at((74, _HEIGHT / 2), die(face), scale=0.9), *stones(6, home)]


def hops(count: int) -> Node:
    arcs = "".join(f"M{_x(place) + 4} 74q34-60 68 0" for place in range(count))
    return paint("arrow", f"{arcs}m-17-7 17 7 3-18")
