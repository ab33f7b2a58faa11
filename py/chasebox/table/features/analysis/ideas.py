"""The best really different moves of a position: chosen, put in words, and drawn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chasebox.bots import Option
from chasebox.core.tree import Node as Place
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Scene, ViewContext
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
    """Each idea's route with its number. A game draws only one hint, so each is asked for."""
    moment = Session(replay).moment()
    options = moment.context.options - {"danger"}
    context = moment.context._replace(acting=True, hint=None, options=options)
    plain = [*_shapes(replay.presenter.scene(moment.view, None, context))]
    drawn: list[Node] = []
    ends: list[str] = []
    for idea in ideas:
        if idea.rank is None:
            continue
        scene = replay.presenter.scene(moment.view, None, context._replace(hint=idea.step))
        routes = [shape for shape in _shapes(scene) if shape not in plain]
        if routes:
            end = routes[-1].attributes["points"].split()[-1]
            tag = _number(idea.rank, end, ends.count(end), min(scene.size) / 46)
            is_hinted = idea.step == replay.hint
            drawn.append(h("g", None if is_hinted else routes, tag, class_="idea"))
            ends.append(end)
    return drawn


def _shapes(scene: Scene) -> Iterator[Node]:
    waiting = [*scene.overlay, *scene.marks]
    while waiting:
        node = waiting.pop(0)
        if "hint-route" in node.attributes.get("class", "") and node.attributes.get("points"):
            yield node
        waiting += [child for child in node.children if isinstance(child, Node)]


def _number(rank: int, end: str, earlier: int, radius: float) -> Node:
    """Up and to the left of a route's end, which leaves a figure on that place in sight."""
    x, y = map(float, end.split(","))
    x, y = x + radius * (2 * earlier - 1.3), y - radius * 1.3
    place = f"translate({x:.1f} {y:.1f}) scale({radius / 14:.2f})"
    return h("g", h("circle", r=11), h("text", str(rank), y=5.5), transform=place)
