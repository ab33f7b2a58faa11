"""How a step is acted out."""

from chasebox.core.words import sentences, tr
from chasebox.draw.art import tumble
from chasebox.draw.scene import Animation, Motion, SeenStep, ViewContext
from chasebox.games.darebase.presenter.art.layout import Layout, layout_of
from chasebox.games.darebase.rules import events
from chasebox.games.darebase.rules.dice import DICE_IN_ROW
from chasebox.games.darebase.rules.squares import NAMES
from chasebox.games.darebase.rules.teams import pawn_code, pawn_name

_SECONDS_PER_STEP = 0.17
# The first kind of event that a move has gives its sound.
_SOUNDS = (
    (events.Freed, "jailbreak"),
    (events.Tagged, "tag"),
    (events.Dropped, "drop"),
    (events.PickedUp, "pick"),
    (events.Moved, "step"),
)


def animate(seen: SeenStep, context: ViewContext) -> Animation:
    first = seen.events[0]
    if isinstance(first, events.Rolled):
        count = len(seen.after.dice)
        motions = [tumble(f"{row}-{count - 1}") for row in ("die", "row")]
        return Animation(motions=motions, sound="roll", rest=0.2 if count == DICE_IN_ROW else 0)
    if not isinstance(first, events.Moved):
        return Animation(banner=tr("{name} passes", name=context.name(seen.before.turn)), rest=0.8)
    layout = layout_of(seen.after, context)
    kinds = {type(event) for event in seen.events}
    scored = len(seen.after.stocked(seen.seat)) > len(seen.before.stocked(seen.seat))
    banner = _banner(seen, context, scored)
    return Animation(
        {f"pawn-{pawn_code(first.pawn)}": layout.route(first.pawn, first.path[1:])},
        _SECONDS_PER_STEP,
        hop=12,
        motions=_flag_motions(seen, first, layout),
        sound="score" if scored else next(sound for kind, sound in _SOUNDS if kind in kinds),
        banner=banner,
        rest=0.7 if banner else 0.15,
    )


def _banner(seen: SeenStep, context: ViewContext, scored: bool) -> str:
    if seen.after.winner:
        return tr("{name} wins!", name=context.name(seen.after.winner))
    news = []
    for event in seen.events:
        if isinstance(event, events.Tagged):
            news.append(tr("{pawn} is tagged!", pawn=pawn_name(event.pawn)))
        elif isinstance(event, events.Freed):
            news.append(tr("Jailbreak!"))
    if news or not scored:
        return sentences(*news)
    if seen.after.bases_to_go(seen.seat) == 1:
        return tr("One base to go!")
    return tr("Two bases to go!")


def _flag_motions(seen: SeenStep, moved: events.Moved, layout: Layout) -> list[Motion]:
    """Flags change hands when the pawn gets to them, and new ones fly in afterwards."""
    arrival = (len(moved.path) - 1) * _SECONDS_PER_STEP
    motions = {}

    def switch(element_id: str, square: int, opacities: tuple[int, int]) -> None:
        frames = [{"opacity": opacity} for opacity in opacities]
        delay = moved.path.index(square) * _SECONDS_PER_STEP
        motions[element_id] = Motion(element_id, frames, 0.08, delay)

    for index, event in enumerate(seen.events):
        if isinstance(event, events.PickedUp):
            switch(f"taken-{index}", event.square, (1, 0))
        elif isinstance(event, events.Dropped) and seen.after.flags >> event.square & 1:
            switch(f"flag-{NAMES[event.square]}", event.square, (0, 1))
        elif isinstance(event, events.Refilled):
            x, y = layout.square(event.cross)
            spare = layout.spare_flag(seen.after.supply)
            from_x, from_y = spare if event.source is None else layout.square(event.source)
            start = f"translate({from_x - x:g}px,{from_y - y:g}px)"
            flight = [{"transform": start, "opacity": "0"}, {"transform": "none", "opacity": "1"}]
            name = f"flag-{NAMES[event.cross]}"
            motions[name] = Motion(name, flight, 0.45, arrival, "ease-out")
    return [*motions.values(), *_held_flag(seen, moved, arrival)]


def _held_flag(seen: SeenStep, moved: events.Moved, seconds: float) -> list[Motion]:
    """The mover's flag shows on just those stretches of the path where it is carried."""
    held = int(moved.pawn in seen.before.bearers)
    frames: list[dict[str, float]] = [{"opacity": held, "offset": 0}]
    visit = 0
    for event in seen.events:
        if isinstance(event, events.PickedUp | events.Dropped) or (
            isinstance(event, events.Tagged) and event.flag == "taken"
        ):
            visit = moved.path.index(event.square, visit)
            offset = visit / (len(moved.path) - 1)
            frames += [{"opacity": opacity, "offset": offset} for opacity in (held, 1 - held)]
            held = 1 - held
    last = {"opacity": held, "offset": 1}
    motion = Motion(f"held-{moved.pawn}", [*frames, last], seconds, easing="linear")
    return [motion] if len(frames) > 1 else []
