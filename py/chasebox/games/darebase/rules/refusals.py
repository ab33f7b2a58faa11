"""Why a move is refused, in a player's words. Nothing here decides whether it is."""

from chasebox.core.words import phrase, plural_phrase
from chasebox.games.darebase.rules.dice import WILD, steps_of
from chasebox.games.darebase.rules.moves import PICK_UP, Walk
from chasebox.games.darebase.rules.squares import JAIL, NAMES, OFF, Place
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import Pawn, pawn_name, seat_of


def what_dice_allow(state: State) -> str:
    low, high = sorted(state.dice[:2])
    steps = steps_of(low, state.steps_for_one)
    if low == high:
        return phrase("Double {die} moves any pawn up to {steps}.", die=low, steps=steps)
    values = {"low": low, "high": high, "steps": steps}
    if high == WILD:
        return phrase(
            "A {low} and a 6 move pawn {low} up to 6, or any pawn up to {steps}.", **values
        )
    return phrase(
        "A {low} and a {high} move pawn {low} up to {high}, or pawn {high} up to {steps}.", **values
    )


def why_no_start(state: State, pawn: Pawn | None, start: Place) -> str:
    """A path does not begin where its pawn is. With None, a wild die has named no pawn."""
    if pawn is None:
        if start == OFF:
            return phrase("You have no pawn at home.")
        return phrase("You have no pawn on {square}.", square=NAMES[start])
    place = state.places[pawn]
    values = {"pawn": pawn_name(pawn), "square": NAMES[place], "start": NAMES[start]}
    if place == JAIL:
        return phrase("{pawn} is in jail, and cannot move until it is freed.", **values)
    if place == OFF:
        return phrase("{pawn} is at home, not on {start}, so its path starts with off.", **values)
    if start == OFF:
        return phrase(
            "{pawn} is on {square}, not at home, so its path starts with {square}.", **values
        )
    return phrase(
        "{pawn} is on {square}, not on {start}, so its path starts with {square}.", **values
    )


def why_no_step(state: State, walk: Walk, place: Place) -> str:
    seat, board = seat_of(walk.pawn), state.board
    values = {"here": NAMES[walk.place], "there": NAMES[place]}
    if walk.tagged is not None:
        return phrase("The tag on {here} ends the move, so it cannot go on to {there}.", **values)
    if place in board.obstacles:
        return phrase("No move may enter {there}: it is an obstacle.", **values)
    if place != OFF and not board.open >> place & 1:
        return phrase("No move may enter {there}: it is a jail square.", **values)
    if not walk.steps_left:
        return plural_phrase(
            "Going on to {there} is too far: the die allows {count} step, ending on {here}.",
            "Going on to {there} is too far: the die allows {count} steps, ending on {here}.",
            walk.distance,
            **values,
        )
    if place not in board.next_places[seat][walk.place]:
        return _why_not_adjacent(walk, place)
    if (other := state.pawn_on(place)) is not None:
        return why_no_tag(state, walk, other)
    return phrase("A pawn cannot leave from {here} with a flag. Drop it first.", **values)


def _why_not_adjacent(walk: Walk, place: Place) -> str:
    values = {"here": NAMES[walk.place], "there": NAMES[place]}
    blue = seat_of(walk.pawn) == 1
    if place == walk.place:
        return phrase("A step cannot stay on {here}: it goes to an adjacent square.", **values)
    if walk.place == OFF and blue:
        return phrase("A pawn enters on Blue's back rank, and {there} is not on it.", **values)
    if walk.place == OFF:
        return phrase("A pawn enters on Yellow's back rank, and {there} is not on it.", **values)
    if place == OFF and blue:
        return phrase("A pawn leaves from Blue's back rank, and {here} is not on it.", **values)
    if place == OFF:
        return phrase("A pawn leaves from Yellow's back rank, and {here} is not on it.", **values)
    return phrase(
        "{there} is not adjacent to {here}: a step goes to a square that shares a side.", **values
    )


def why_no_tag(state: State, walk: Walk, other: Pawn) -> str:
    square = NAMES[state.places[other]]
    values = {"square": square, "pawn": pawn_name(walk.pawn), "other": pawn_name(other)}
    if seat_of(other) == seat_of(walk.pawn):
        return phrase("The way is blocked at {square} by {other}, a team-mate.", **values)
    if not (walk.entered or walk.place == OFF or state.outranks(walk.pawn, other)):
        return phrase(
            "{pawn} is weaker than {other} on {square}, which left home later, so cannot tag.",
            **values,
        )
    return phrase(
        "No tag on {square}: both pawns carry a flag, and a third lies there already.", **values
    )


def why_no_mark(state: State, walk: Walk, sign: str) -> str:
    values = {"square": NAMES[walk.place], "pawn": pawn_name(walk.pawn)}
    if walk.place == OFF:
        return phrase("Flags are picked up and dropped on squares, not off the board.")
    if walk.marks[-1]:
        return phrase("Only one pick-up or drop is allowed on each visit to {square}.", **values)
    if sign == PICK_UP and walk.flags >> walk.place & 1:
        return phrase("{pawn} cannot pick up on {square}: it carries a flag already.", **values)
    if sign == PICK_UP:
        return phrase("There is no flag on {square} to pick up.", **values)
    if walk.carrying:
        return phrase("{pawn} cannot drop on {square}: a flag lies there already.", **values)
    untouched = state.flags & walk.flags
    if crossed := [place for place in walk.path if untouched >> place & 1]:
        return phrase(
            "{pawn} has no flag to drop on {square}. Did you forget the ^ on {missed}?",
            missed=NAMES[crossed[-1]],
            **values,
        )
    return phrase("{pawn} has no flag to drop on {square}.", **values)
