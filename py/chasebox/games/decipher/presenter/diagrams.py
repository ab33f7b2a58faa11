"""The pictures of the rules sheet, cut from the standard city."""

from chasebox.draw.art import figure
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Picture
from chasebox.games.decipher.presenter import marks, standing
from chasebox.games.decipher.presenter.art import backdrop, layout
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.notation import read_move
from chasebox.games.decipher.rules.state import DRAW, State, first_state
from chasebox.games.decipher.rules.variant import CLASSIC

EXAMPLE = first_state(CLASSIC)._replace(phase=DRAW, carrier=1)


def collecting(caption: str) -> Node:
    state = EXAMPLE._replace(pawns=("e11", "o15", "o1", "a1"), suitcases=(4, 6))
    return _figure(state, "8:e11-d11-c11-b11-b10-b9-b8-b7-b6", ("a12", "i6"), caption)


def catching(caption: str) -> Node:
    state = EXAMPLE._replace(pawns=("h11", "o15", "k9", "a1"), turn=3)
    return _figure(state, "7:k9-k10-k11-j11-i11-h11-g11-f11", ("d12", "l8"), caption)


def blocking(caption: str) -> Node:
    state = EXAMPLE._replace(pawns=("g5", "o15", "o1", "e5"))
    return _figure(state, "block:g5-h5-i5-j5", ("d6", "l3"), caption)


def _figure(state: State, step: str, corners: tuple[Field, Field], caption: str) -> Node:
    return figure(cut_out(state, step, corners, caption), "dc-figure")


def cut_out(state: State, step: str, corners: tuple[Field, Field], caption: str) -> Picture:
    """`corners` name the top left and the bottom right of the part that is shown."""
    (left, top), (right, bottom) = (_cell(corner) for corner in corners)
    x, y = layout.origin(state.city)
    cell = layout.CELL
    box = x + left * cell, y + top * cell, (right - left + 1) * cell, (bottom - top + 1) * cell
    move = read_move(state, step)
    art: Child = (
        backdrop.town(state.variant),
        marks.route(state, move),
        backdrop.plaques(state.city),
        [
            h("g", piece.art, transform=piece.node().attributes["transform"])
            for piece in standing.standing_pieces(state, state, {})
        ],
        marks.outcome(state, move, {}),
    )
    return Picture(caption, box, art)


def _cell(place: str) -> tuple[int, int]:
    return ord(place[0]) - ord("a"), CLASSIC.city.height - int(place[1:])
