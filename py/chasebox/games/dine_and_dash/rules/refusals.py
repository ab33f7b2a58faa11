"""Why a move is not allowed, in a player's words."""

from chasebox.core.errors import IllegalStepError
from chasebox.core.game import Seat
from chasebox.core.words import phrase, plural_phrase
from chasebox.games.dine_and_dash.rules.moves import Move, allowed_distances
from chasebox.games.dine_and_dash.rules.state import State


def check_move(state: State, move: Move) -> None:
    if move.distance not in allowed_distances(state):
        raise IllegalStepError(wrong_distance(state, move.distance))
    if move.meal is not None and move.meal not in state.prey(state.turn, move.distance):
        raise IllegalStepError(_wrong_meal(state, move.distance, move.meal))


def wrong_distance(state: State, distance: int) -> str:
    """How far the waiting roll goes instead, and why."""
    allowed = allowed_distances(state)
    values = {"roll": state.roll, "least": allowed[0], "most": allowed[-1], "distance": distance}
    if meals := state.meals(state.turn):
        return plural_phrase(
            "With a meal inside, a {roll} moves exactly {least}, not {distance}.",
            "With {count} meals inside, a {roll} moves exactly {least}, not {distance}.",
            len(meals),
            **values,
        )
    if len(allowed) == 1:
        return phrase("With no lap yet, a {roll} moves exactly {least}, not {distance}.", **values)
    if state.variant.first_bonus:
        return phrase("With its bonus, a {roll} moves {least} to {most}, not {distance}.", **values)
    return phrase("With its lap bonus, a {roll} moves {least} to {most}, not {distance}.", **values)


def _wrong_meal(state: State, distance: int, meal: Seat) -> str:
    if meal not in state.seats:
        return phrase("There is no seat {seat}.", seat=meal)
    if meal == state.turn:
        return phrase("You cannot swallow yourself.")
    if state.finishes(state.turn, distance):
        return phrase("This move finishes, and a finishing move has no pounce.")
    if state.spaces[meal - 1] is None:
        return phrase("Seat {seat} has left the board.", seat=meal)
    if state.inside[meal - 1] is not None:
        return phrase("Seat {seat} is inside someone, and cannot be picked out.", seat=meal)
    return phrase(
        "This move ends on space {end}, but seat {seat} is on {space}.",
        end=state.landing(state.turn, distance),
        seat=meal,
        space=state.space(meal),
    )
