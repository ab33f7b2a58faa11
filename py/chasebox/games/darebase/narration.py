"""Steps and positions in words."""

from chasebox.core.game import Events
from chasebox.draw.scene import Beat, Line, Look
from chasebox.draw.words import counted, listed
from chasebox.games.darebase import events
from chasebox.games.darebase.controls import why_pass
from chasebox.games.darebase.field import (
    COLOURS,
    NAMES,
    OFF,
    SEATS,
    TARGETS,
    Place,
    rival,
    squares_in,
)
from chasebox.games.darebase.naming import what_dice_allow, where
from chasebox.games.darebase.state import (
    DICE_IN_ROW,
    MAX_TURNS,
    TEAMS,
    State,
    number_of,
    pawn_name,
)


def narrate(beat: Beat, look: Look) -> list[Line]:
    after: State = beat.after
    if beat.seat is None:
        # Later dice are left to the prompt, so that the log's last line is the last move.
        opened = len(after.dice) == DICE_IN_ROW and not after.turns_played
        return [Line(_dice(after, look), after.turn)] if opened else []
    name = look.name(beat.seat)
    lines = [Line(f"{name} {_deeds(beat.before, beat.events)}.", beat.seat, beat.step)]
    for event in beat.events:
        if isinstance(event, events.Released):
            lines.append(Line(f"The jail is full, so {pawn_name(event.pawn)} goes home."))
        elif isinstance(event, events.Refilled):
            cross = NAMES[event.cross]
            if event.source is None:
                lines.append(Line(f"A new flag comes to {cross}."))
            else:
                lines.append(Line(f"The loose flag on {NAMES[event.source]} returns to {cross}."))
    if after.over:
        lines.append(Line(_result(after, look), after.winner))
    return lines


def _deeds(before: State, happened: Events) -> str:
    deeds = []
    for event in happened:
        if isinstance(event, events.Passed):
            deeds.append(f"passes: {why_pass(before)}")
        elif isinstance(event, events.Moved):
            deeds.append(f"moves pawn {number_of(event.pawn)} {_journey(event.path)}")
        elif isinstance(event, events.PickedUp):
            deeds.append(f"picks up a flag on {NAMES[event.square]}")
        elif isinstance(event, events.Dropped):
            deeds.append(f"drops a flag on {NAMES[event.square]}")
        elif isinstance(event, events.Tagged):
            deeds.append(f"tags {pawn_name(event.pawn)}")
            if event.flag:
                deeds.append("takes its flag" if event.flag == "taken" else "makes its flag fall")
        elif isinstance(event, events.Freed):
            deeds.append(f"frees {listed([pawn_name(pawn) for pawn in event.pawns])}")
    return listed(deeds)


def _journey(path: tuple[Place, ...]) -> str:
    start, end = ("home" if place == OFF else NAMES[place] for place in (path[0], path[-1]))
    way = "by way of home " * (OFF in path[1:-1])
    return f"from {start} {way}{'and back' if start == end else f'to {end}'}"


def _dice(state: State, look: Look) -> str:
    first, second, third = state.dice
    mover, other = look.name(state.turn), look.name(rival(state.turn))
    return f"{mover} has {first} and {second}; a {third} waits for {other}."


def _result(state: State, look: Look) -> str:
    if state.winner is None:
        return f"The game is a draw after {MAX_TURNS} turns."
    return f"{look.name(state.winner)} wins, with flags on {_squares(list(TARGETS[state.winner]))}."


def _squares(squares: list[Place]) -> str:
    return listed([NAMES[square] for square in squares]) or "none"


def describe(state: State, look: Look) -> str:
    scenario = "Quick Pick-Up" if state.quick else "Steady Supply"
    lines = [f"DareBase, {scenario}, after {counted(state.turns_played, 'turn')}."]
    if state.over:
        lines.append(_result(state, look))
    elif len(state.dice) == DICE_IN_ROW:
        lines.append(f"{_dice(state, look)} {what_dice_allow(state)}")
    else:
        rolled = f", after {listed([str(face) for face in state.dice])}" if state.dice else ""
        lines.append(f"{look.name(state.turn)} moves next. A die is due{rolled}.")
    for seat in SEATS:
        name = look.name(seat)
        team = name if name == COLOURS[seat] else f"{name} ({COLOURS[seat]})"
        pawns = [
            f"{number_of(pawn)} {where(state.places[pawn])}"
            + " with a flag" * (pawn in state.bearers)
            for pawn in TEAMS[seat]
        ]
        targets, stocked = _squares(list(TARGETS[seat])), _squares(state.stocked(seat))
        lines.append(f"{team}: {', '.join(pawns)}. Targets {targets}; with a flag: {stocked}.")
        if prisoners := state.jails[seat - 1]:
            held = ", ".join(map(pawn_name, prisoners))
            lines.append(f"{COLOURS[seat]}'s jail, longest-held first: {held}.")
    lines.append(f"Power, strongest first: {', '.join(map(pawn_name, state.power)) or 'nobody'}.")
    lines.append(f"Flags lying: {_squares(squares_in(state.flags))}. Supply: {state.supply}.")
    return "\n".join(lines)
