"""The best really different moves of a position: chosen, put in words, and drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from chasebox.bots import Option
from chasebox.core.tree import Node as Place
from chasebox.draw.art import line_through
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Point, ViewContext
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.session.session import Session

SHOWN = 3


class Idea(NamedTuple):
    step: str
    chance: float
    words: str
    rank: int | None  # from 1; None for a move of one's own that is not among the best
    tried: Place | None  # where it leads, if it was played or tried


def ideas_at(
    replay: ReplayDriver, place: Place, options: Sequence[Option], tried: Sequence[Place]
) -> list[Idea]:
    """By what the seat to act can see, and nothing else."""
    game, presenter = replay.tree.match.game, replay.presenter
    view = game.view(place.state, game.to_act(place.state))
    onlooker = replay.viewpoint_of(replay.tree.match)
    context = ViewContext(onlooker.names, onlooker.tags(), game.to_act(place.state))
    outcomes = {option.step: game.apply(view, option.step)[0] for option in options}
    own = {child.step: child for child in tried if child.step in outcomes}

    options = sorted(options, key=lambda option: (-option.chance, option.step not in own))

    # Moves that leave every piece in the same place are one idea, unless ideas are scarce.
    different: list[Option] = []
    alike: list[Option] = []
    boards = []
    for option in options:
        taken = [outcomes[each.step] for each in (*different, *alike)]
        if len(different) < SHOWN and outcomes[option.step] not in taken:
            pieces = presenter.scene(outcomes[option.step], None, context).pieces
            board = [(piece.id, piece.x, piece.y) for piece in pieces]
            (alike if board in boards else different).append(option)
            boards.append(board)
    best = sorted([*different, *alike][:SHOWN], key=options.index)

    ideas = []
    for rank, (step, chance) in enumerate(best, 1):
        same = next((each for each in own if outcomes[each] == outcomes[step]), None)
        words = presenter.explain(view, same or step, context)
        ideas.append(Idea(same or step, chance, words, rank, own.pop(same) if same else None))
    return ideas + [
        Idea(step, chance, presenter.explain(view, step, context), None, own[step])
        for step, chance in options
        if step in own
    ]


def drawings(replay: ReplayDriver, ideas: Sequence[Idea]) -> list[Node]:
    """Each idea's route with its number. The game itself draws the one that is the hint."""
    _, view, context, *_ = Session(replay).moment()
    radius = min(replay.presenter.scene(view, None, context).size) / 46
    drawn: list[Node] = []
    ends: list[Point] = []
    for idea in ideas:
        if idea.rank and (way := replay.presenter.way_of(view, idea.step, context)):
            routes = [line_through(points, "hint-route") for points in way]
            tag = _number(idea.rank, way[-1][-1], ends.count(way[-1][-1]), radius)
            drawn.append(h("g", None if idea.step == replay.hint else routes, tag, class_="idea"))
            ends.append(way[-1][-1])
    return drawn


def _number(rank: int, end: Point, earlier: int, radius: float) -> Node:
    """Up and to the left of a route's end, which leaves a figure on that place in sight."""
    x, y = end
    x, y = x + radius * (2 * earlier - 1.3), y - radius * 1.3
    place = f"translate({x:.1f} {y:.1f}) scale({radius / 14:.2f})"
    return h("g", h("circle", r=11), h("text", str(rank), y=5.5), transform=place)
