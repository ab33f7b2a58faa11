"""The game in words: the prompt, the log, the position and the standings."""

from collections.abc import Sequence

from chasebox.core.game import Seat
from chasebox.draw.scene import Beat, Line, Look, Standing
from chasebox.draw.words import counted, listed, ordinal
from chasebox.games.dine_and_dash import events, taps
from chasebox.games.dine_and_dash.cast import GULPS, gulp_of
from chasebox.games.dine_and_dash.state import SPACES, State, ahead


def names(seats: Sequence[Seat], look: Look, joiner: str = "and") -> str:
    return listed([look.name(seat) for seat in seats], joiner)


def prompt(view: State, only: str, look: Look) -> str:
    name = look.name(view.turn)
    if view.over:
        return f"{look.name(view.finishers[0])} wins! The game is over."
    if view.roll is not None:
        return f"{name} rolled a {view.roll}{_after_roll(view, only, look)}"
    if not look.acting and (news := _just_moved(look)):
        return f"{news} {name} is next."
    if holder := view.inside[view.turn - 1]:
        action = "Roll a 6 to get out!" if look.acting else "Only a 6 gets out."
        return f"{name} is inside {look.name(holder)}. {action}"
    if view.turn in view.inside:
        way = f"{counted(view.way_home(view.turn), 'space')} from home"
        return f"{name} is {way}. {'Roll and dash!' if look.acting else 'Dash!'}"
    return f"{name}'s turn. Tap the die to roll." if look.acting else f"{name}'s turn to roll."


def _just_moved(look: Look) -> str:
    """What the pawn that is still hopping is doing; empty after any other step."""
    match look.latest.events if look.latest else ():
        case [*_, events.Swallowed(seat, meal)]:
            return f"{look.name(seat)} swallows {look.name(meal)}!"
        case [events.Moved(seat, _, distance, _), *_]:
            return f"{look.name(seat)} moves {distance}."
    return ""


def _after_roll(view: State, only: str, look: Look) -> str:
    legal = taps.moves(view)
    first, last = legal[0].distance, legal[-1].distance
    if len(legal) == 1:
        meals = view.meals(view.turn)
        load = f", with {counted(len(meals), 'meal')} inside," if meals else ""
        home = ": home!" if view.finishes(view.turn, first) else "."
        return f" and{load} moves {first}{home}"
    prey = [move.meal for move in legal if move.meal]
    rivals = look.name(prey[0]) if len(prey) == 1 else "a rival"
    if not look.acting:
        return f" and may swallow {rivals}." if prey else f" and may move {first} to {last}."
    if only:
        return (
            ". Tap the rival to swallow."
            if only == taps.SWALLOW
            else ". Tap where to land, swallowing nobody."
        )
    if not prey:
        return f". Tap a marked space to move {first} {'or' if last == first + 1 else 'to'} {last}."
    return (
        f". Tap {rivals} to swallow, or {'just land there' if first == last else 'choose a space'}."
    )


def die_sum(view: State) -> str:
    """What is added to the waiting roll, or taken from it."""
    if view.roll is None:
        return ""
    allowed = view.distances(view.turn, view.roll)
    if meals := len(view.meals(view.turn)):
        less = f"{view.roll} \u2212 {counted(meals, 'meal')}"
        return f"{less} = {allowed[0]}" if view.roll > meals else f"{less}: still 1"
    return f"{view.roll} + up to {len(allowed) - 1}" if len(allowed) > 1 else ""


def narrate(beat: Beat, look: Look) -> list[Line]:
    return [line for event in beat.events if (line := _line(event, beat, look))]


def _line(event: object, beat: Beat, look: Look) -> Line | None:
    match event:
        case events.Rolled(seat, face):
            return Line(f"{look.name(seat)} rolls a {face}{_wriggle(beat.events[-1], look)}", seat)
        case events.Moved(seat, start, distance, meals):
            load = f", carrying {names(meals, look)}" if meals else ""
            text = f"{look.name(seat)} moves {distance} to space {ahead(start, distance)}{load}."
            return Line(text, seat, beat.step)
        case events.Lapped(seat, laps) if beat.after.spaces[seat - 1]:
            how = "reaches" if seat == beat.seat else "is carried to"
            if beat.after.space(seat) != beat.after.home(seat):
                how = "passes" if seat == beat.seat else "is carried past"
            return Line(f"{look.name(seat)} {how} home: {counted(laps, 'lap')}.", seat)
        case events.Swallowed(seat, meal):
            text = GULPS[gulp_of(seat, look.tags)].wording.format(look.name(seat), look.name(meal))
            count = len(beat.after.meals(seat))
            return Line(f"{text} That makes {count} meals." if count > 1 else text, seat)
        case events.Finished(seat, place, meals):
            result = "wins" if place == 1 else f"comes {ordinal(place)}"
            return Line(
                f"{look.name(seat)} gets home with {names(meals, look)} and {result}!", seat
            )
    return None


def _wriggle(event: object, look: Look) -> str:
    match event:
        case events.StayedInside(_, holder):
            return f" and stays inside {look.name(holder)}."
        case events.Escaped(_, holder, new_holder):
            still = f", but is still inside {look.name(new_holder)}." if new_holder else "!"
            return f" and wriggles out of {look.name(holder)}{still}"
    return "."


def status(view: State, seat: Seat) -> str:
    if seat in view.finishers:
        return ordinal(view.finishers.index(seat) + 1)
    if view.spaces[seat - 1] is None:
        return "Gulped"
    if view.inside[seat - 1]:
        return "Needs a 6"
    if meals := view.meals(seat):
        return counted(len(meals), "meal")
    return counted(view.laps[seat - 1], "lap")


def describe(view: State, look: Look) -> str:
    lines = [f"Dine and Dash, on a ring of {SPACES} spaces"]
    for seat in view.seats:
        space, holder = view.spaces[seat - 1], view.inside[seat - 1]
        gone = "carried off"
        if seat in view.finishers:
            gone = f"finished {ordinal(view.finishers.index(seat) + 1)}"
        facts = [
            f"space {space}" if space else gone,
            f"home {view.home(seat)}",
            counted(view.laps[seat - 1], "lap"),
        ]
        if holder:
            facts.append(f"inside {look.name(holder)}")
        lines.append(f"{seat}. {look.name(seat)}: {', '.join(facts)}")
    if view.over:
        lines.append(f"The game is over. {look.name(view.finishers[0])} wins.")
    elif view.roll is None:
        lines.append(f"{look.name(view.turn)} to roll.")
    else:
        lines.append(f"{look.name(view.turn)} rolled a {view.roll} and is to move.")
    return "\n".join(lines)


def standings(view: State, look: Look) -> list[Standing]:
    """Those still on the board share a place, and so do those carried off."""
    found = [
        Standing(seat, place, f"Home with {names(view.meals(seat), look)}")
        for place, seat in enumerate(view.finishers, 1)
    ]
    place = len(found) + 1
    note = "Left on the board" if view.over else "Still on the board"
    found += [Standing(seat, place, note) for seat in view.seats if view.spaces[seat - 1]]
    place = len(found) + 1
    for finisher in view.finishers:
        note = f"Carried off by {look.name(finisher)}"
        found += [Standing(seat, place, note) for seat in view.meals(finisher)]
    return found
