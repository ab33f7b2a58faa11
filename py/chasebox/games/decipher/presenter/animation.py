"""How each step is acted out."""

from chasebox.core.words import tr
from chasebox.draw.scene import Animation, SeenStep, ViewContext
from chasebox.games.decipher.presenter.art import layout
from chasebox.games.decipher.presenter.standing import WHEEL_ID, pawn_id, pawn_place
from chasebox.games.decipher.rules import events
from chasebox.games.decipher.rules.deck import TAXI
from chasebox.games.decipher.rules.state import State
from chasebox.games.decipher.rules.variant import DRAWN


def animate(seen: SeenStep, context: ViewContext) -> Animation:
    """Later events of a step matter more, and overrule the earlier ones."""
    animation = Animation()
    for event in seen.events:
        animation = _with_event(animation, event, seen, context)
    return animation


def _with_event(
    animation: Animation, event: object, seen: SeenStep, context: ViewContext
) -> Animation:
    name = context.name
    match event:
        case events.Bid():
            return Animation(sound="card", rest=0.3)
        case events.Tied():
            return Animation(sound="card", banner=tr("A tie: draw again"), rest=0.9)
        case events.BecameCarrier(seat):
            banner = tr("{name} takes the decipher", name=name(seat))
            return Animation(sound="wheel", banner=banner, rest=1.1)
        case events.Drew():
            dealing = seen.before.round == 0
            return Animation(sound="card", rest=0.03 if dealing else 0.15)
        case events.RoundBegan(number, carrier):
            banner = tr("Round {number}: catch {name}!", number=number, name=name(carrier))
            return Animation(sound="round", banner=banner, rest=1.4)
        case events.TurnedUp():
            # Where the deck places every suitcase, misses are many and nothing to dwell on.
            is_usual = seen.before.variant.suitcases == DRAWN
            return Animation(sound="card", rest=0.15 if is_usual else 0.8)
        case events.Placed():
            return Animation(sound="suitcase", rest=0.45)
        case events.ChaseBegan():
            return Animation(sound="round", banner=tr("The chase is on!"), rest=0.9)
        case events.Moved():
            return _walk(event, seen.before, seen.after)
        case events.Took():
            return animation._replace(sound="score", rest=0.6)
        case events.Caught(seat, victim, _):
            banner = tr("{name} catches {victim}!", name=name(seat), victim=name(victim))
            return animation._replace(sound="catch", banner=banner, rest=1.8)
    return animation


def _walk(moved: events.Moved, before: State, after: State) -> Animation:
    passed = (layout.centre(after.city, field) for field in moved.walk[1:-1])
    places = [*passed, pawn_place(after, moved.seat)[0]]
    movers = [pawn_id(moved.seat), *([WHEEL_ID] if moved.seat == before.carrier else [])]
    routes = dict.fromkeys(movers, places)
    if moved.ability == TAXI:
        return Animation(routes, seconds_per_place=0.7, hop=50, sound=TAXI)
    return Animation(routes, 0.12, hop=5, sound=moved.ability or "step", rest=0.2)
