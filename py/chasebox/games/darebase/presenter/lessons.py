"""The tutorial: six moments from one game, which the rules sheet draws too."""

from collections.abc import Callable

from chasebox.core.words import phrase
from chasebox.draw.offer import Lesson
from chasebox.draw.scene import SeenStep
from chasebox.games.darebase.rules import events
from chasebox.games.darebase.rules.squares import OFF, STRIDE
from chasebox.games.darebase.rules.teams import pawn_of

_RUNNER = pawn_of(1, 2)

# Each part ends with the dice for a lesson, and the next starts with that lesson's solution.
_STORY = (
    "roll2 roll4 roll5",
    "2/4:off-d1-d2-d3-d4 roll1 roll6 1/5:off-f11-f10-f9-f8-f7 roll1 roll3",
    "2/1:d4-d5 roll1 roll2 1/3:f7-f6^-f5-f4 roll5 roll4",
    "2/5:d5-c5-c6^-c7-c8-c9v roll3 roll4 3/4:off-d11-d10-d9-d8 roll5 roll3",
    "5/4:off-f1-f2-f3-f4 roll2 roll5 3/2:d8-d9-c9 roll6 roll1",
    "5/6:f4-e4-d4-c4-b4-b5-b6 roll3 roll3 3/1:c9-d9 roll5 roll2",
    "5/3:b6-b7-b8-b9 roll4 roll5 4/2:off-h11-h10 roll6 roll2",
)


def _record(parts: int) -> str:
    return '[Game "darebase"]\n' + "\n".join(_STORY[:parts])


def _brings(kind: type) -> Callable[[SeenStep], bool]:
    return lambda seen: any(isinstance(event, kind) for event in seen.events)


LESSONS = (
    Lesson(
        phrase("Two dice"),
        phrase(
            "One die names the pawn, and the other says how far it may go. Tap pawn 2, then a "
            "square four steps up the field, then Confirm."
        ),
        _record(1),
        lambda seen: seen.after.places[_RUNNER] % STRIDE == 3,
        "2/4:off-d1-d2-d3-d4",
        phrase("The 2 named the pawn and the 4 moved it. The third die goes to your rival."),
    ),
    Lesson(
        phrase("Wild dice"),
        phrase(
            "A 6 names any pawn, and so do doubles. No die shows a 2, but the 6 is wild: "
            "move pawn 2 one step."
        ),
        _record(2),
        lambda seen: seen.after.places[_RUNNER] not in (OFF, seen.before.places[_RUNNER]),
        "2/1:d4-d5",
        phrase("The 6 named the pawn, so the 1 was the distance."),
    ),
    Lesson(
        phrase("Flags"),
        phrase(
            "Flags on both blue bases win. Tap pawn 2, the flag on c6 and Pick up. "
            "Then tap the base on c9 and Confirm."
        ),
        _record(3),
        lambda seen: bool(seen.after.stocked(1)),
        "2/5:d5-c5-c6^-c7-c8-c9",
        phrase("One base! A flag counts whether you hold it there or drop it."),
    ),
    Lesson(
        phrase("The power scale"),
        phrase(
            "Whoever left home last is strongest, and can tag any weaker rival. "
            "Bring in pawn 5 and step on Yellow 1."
        ),
        _record(4),
        _brings(events.Tagged),
        "5/4:off-f1-f2-f3-f4",
        phrase(
            "Yellow 1 is in jail, and its flag is yours. Go home and back to be strongest again."
        ),
    ),
    Lesson(
        phrase("Jailbreak"),
        phrase(
            "Yellow has tagged your pawn 2. End a move beside Yellow's jail, on a key, to free it. "
            "Use pawn 5."
        ),
        _record(6),
        _brings(events.Freed),
        "5/3:b6-b7-b8-b9",
        phrase("All your jailed pawns go home, ready to come back strong."),
    ),
    Lesson(
        phrase("Win"),
        phrase(
            "A flag lies on c9, and pawn 5 carries another. Take it to the other blue base: "
            "the star marks a win."
        ),
        _record(7),
        lambda seen: seen.after.winner == 1,
        "5/6:b9-c9-c10-d10-e10-e9-f9",
        phrase("A flag on each base. That is DareBase!"),
    ),
)
DICE, _, FLAGS, POWER, JAILBREAK, WIN = LESSONS
