"""The rules as a player reads them in the page, with their diagrams."""

from chasebox.core.game import Seat
from chasebox.draw.art import die
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.shapes import at
from chasebox.games.dine_and_dash import pawns
from chasebox.games.dine_and_dash.bellies import belly
from chasebox.games.dine_and_dash.cast import CREATURES
from chasebox.games.dine_and_dash.creatures import creature, facing_right
from chasebox.games.dine_and_dash.markers import open_mouth, step_discs
from chasebox.games.dine_and_dash.seabed import house
from chasebox.games.dine_and_dash.shapes import paint
from chasebox.games.dine_and_dash.state import State

_WIDTH, _HEIGHT, _TRACK_Y, _PITCH = 640, 200, 136, 76
_STONE = "M-30-32H22L31 0 22 32H-30L-22 0Z"


def rulebook() -> list[Node]:
    return [
        h("p", "Swallow a rival, then get home before they wriggle out. For 3 to 6 players."),
        h("h3", "Race round the ring"),
        h(
            "p",
            "Everyone starts at their own home. On your turn, roll the die and move clockwise. "
            "Each time you reach or pass your home, on foot or carried, you earn a lap.",
        ),
        _figure(
            "With two laps, a 3 moves 3, 4 or 5. With no meal, you may add up to 1 for each lap.",
            _track(3),
            _on(0, _pawn(1)),
            [_on(distance, step_discs({(0, 0): distance}, 1)) for distance in (3, 4, 5)],
        ),
        h("h3", "Swallow a rival"),
        h(
            "p",
            "End your move on a rival's space and you may swallow them, with everyone they hold. "
            "If several are there, choose one. You may also just land. Passing over does nothing.",
        ),
        _figure(
            "A 4 ends on Puffer. Tap Puffer to swallow, or tap Just land.",
            _track(4),
            _hops(4),
            _on(0, _pawn(1)),
            _on(4, h("g", open_mouth(), at((0, 0), _pawn(2), scale=0.82))),
        ),
        h("h3", "Meals slow you down"),
        h(
            "p",
            "Everyone inside you, however deep, is a meal. Each meal takes 1 off your roll, but "
            "you always move at least 1. With a meal you get no lap bonus.",
        ),
        _figure("Crab is inside Puffer, who is inside Whale. So Whale has two meals.", _nested()),
        h("h3", "Wriggle out"),
        h(
            "p",
            "While you are inside someone, you travel with them and still roll on your turn. A 6 "
            "gets you out of the one who holds you, with your own meals, and ends your turn. If "
            "that one is inside a third player, you are now inside the third player.",
        ),
        h("h3", "Dash home"),
        h(
            "p",
            "Reach or pass your home on foot with a meal and you finish. The first to finish wins. "
            "A meal that you swallow at the end of that same move does not count.",
        ),
        _figure(
            "With one meal, a 5 moves 4. That passes Whale's home and wins.",
            _track(5, home=3),
            _hops(4),
            _on(0, _full_whale()),
            _on(3, house(1)),
        ),
        h(
            "p",
            "A finisher leaves the board with all its meals. The others may play on for the next "
            "places, until fewer than two are left.",
        ),
        h("h3", "Danger figures"),
        h(
            "p",
            "With the danger overlay on, each space that you can reach shows the exact chance of "
            "being swallowed there before your next turn. It assumes the worst: every rival "
            "swallows you whenever it can, and swallows nobody else.",
        ),
        h("h3", "Typing a move"),
        h(
            "p",
            ("Type ", h("code", "6"), " to move six spaces, or ", h("code", "6x3")),
            " to move six and swallow the player in seat 3.",
        ),
        h("h3", "What is ours"),
        h(
            "p",
            "These are the game's published rules. The sea creatures are ours, and so are a few "
            "rulings: meals count at any depth, getting out ends your turn, the lap bonus is at "
            "most 35, and nobody can be picked out of a belly.",
        ),
    ]


def _figure(caption: str, *art: Child) -> Node:
    water = h("rect", width=_WIDTH, height=_HEIGHT, rx=24, class_="dd-lagoon")
    picture = h(
        "svg", water, art, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=caption
    )
    return h("figure", picture, h("figcaption", caption))


def _x(place: int) -> int:
    return 190 + _PITCH * place


def _on(place: int, art: Node) -> Node:
    return at((_x(place), _TRACK_Y), art)


def _pawn(seat: Seat) -> Node:
    return at((0, 0), facing_right(creature(CREATURES[seat - 1], seat)), scale=0.86)


def _track(face: int, home: int | None = None) -> list[Node]:
    stones = (paint("tile-home seat-1" if place == home else "tile", _STONE) for place in range(6))
    return [at((74, _HEIGHT / 2), die(face), scale=0.9), *map(_on, range(6), stones)]


def _hops(count: int) -> Node:
    arcs = "".join(f"M{_x(place) + 4} 74q34-60 68 0" for place in range(count))
    return paint("arrow", f"{arcs}m-17-7 17 7 3-18")


def _full_whale() -> Node:
    return h(
        "g",
        facing_right(creature(CREATURES[0], 1, "full")),
        h("circle", cy=pawns.BELLY_DROP, r=pawns.BELLY_RADIUS, class_="dd-belly"),
        at((0, pawns.BELLY_DROP), creature(CREATURES[1], 2, "swallowed"), scale=0.46),
        class_="seat-1",
    )


def _nested() -> Node:
    view = State(1, None, (1, 1, 1), (0, 0, 0), (None, 1, 2))
    art, width = belly(view, 1, lambda seat: pawns.portrait(view, seat, {}))
    return at(((_WIDTH - width * 1.2) / 2, _HEIGHT / 2), art, scale=1.2)
