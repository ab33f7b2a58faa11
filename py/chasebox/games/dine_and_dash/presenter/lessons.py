"""The tutorial. The learner is Whale, at home on space 1, with Puffer on 13 and Crab on 25."""

from chasebox.core.words import phrase
from chasebox.draw.offer import Lesson


def _steps(turns: str) -> list[str]:
    """A bare number is a roll that is moved as it fell."""
    steps = (f"roll{turn} move{turn}" if turn.isdecimal() else turn for turn in turns.split())
    return " ".join(steps).split()


def _record(turns: str) -> str:
    return f'[Game "dine-and-dash"]\n[Players "3"]\n\n{" ".join(_steps(turns))}\n'


def _choosing(title: str, text: str, turns: str, solution: str, praise: str) -> Lesson:
    return Lesson(title, text, _record(turns), lambda seen: seen.step == solution, solution, praise)


def _rolling(title: str, text: str, turns: str, script: str, praise: str) -> Lesson:
    return Lesson(title, text, _record(turns), lambda _: True, "roll", praise, _steps(script))


_ONE_LAP_EACH = "6 6 6 " * 6
_NEARLY_HOME = _ONE_LAP_EACH + "roll6 move7 5 3  roll6 move7 5 3  6 5 2  6 4 2  6 4 2  roll3"

LESSONS = (
    _rolling(
        phrase("Roll the die"),
        phrase("You are Whale, the blue one. Tap the die, and Whale swims that far."),
        "",
        "6",
        phrase("Six spaces! Everyone takes turns like this, round and round the ring."),
    ),
    _choosing(
        phrase("Swallow a rival"),
        phrase(
            "To win, swallow a rival and carry them home. You are Whale, and your 5 ends on "
            "Puffer's space. Tap Puffer!"
        ),
        "6 2 3  4 1 2  roll5",
        "move5x2",
        phrase("Chomp! Puffer now travels in your belly, and only a 6 gets Puffer out."),
    ),
    _choosing(
        phrase("Or let them go"),
        phrase(
            "Each meal takes 1 off your rolls, and home is a long way off. You never have to "
            "swallow: tap Just land."
        ),
        "6 1 3  5 1 2  roll3",
        "move3",
        phrase("You share the space, and keep your full speed."),
    ),
    _rolling(
        phrase("Wriggle out"),
        phrase("Oh no, Crab has swallowed you! Only a 6 gets you out. Tap the die."),
        "1 2 6  1 2 6  1 1 roll3 move3x1",
        "roll2  3  roll4 move3  roll6",
        phrase("You are free! Next turn, you swim on your own again."),
    ),
    _choosing(
        phrase("Laps make you nimble"),
        phrase(
            "Each time you pass your home, you earn a lap. Each lap lets you add 1 to a roll. "
            "You have one lap and rolled a 4: catch Puffer, 5 ahead."
        ),
        _ONE_LAP_EACH + "6 1 3  4 2 2  roll4",
        "move5x2",
        phrase("The more laps you have, the more spaces you can choose from."),
    ),
    _choosing(
        phrase("A belly in a belly"),
        phrase(
            "Puffer has swallowed Crab and is dashing for home. Stop that: swallow Puffer, Crab "
            "and all."
        ),
        "6 6 1  6 6 1  6 roll2 move2x3 roll2  5 roll3 move2 roll4  roll5",
        "move5x2",
        phrase("Two meals take 2 off your rolls, but you always move at least 1."),
    ),
    _choosing(
        phrase("Dine, then dash"),
        phrase(
            "You win by reaching or passing home with a meal already inside. Two rivals are in "
            "reach: swallow the one that leaves you just short of home."
        ),
        _NEARLY_HOME,
        "move3x2",
        phrase("Unless Puffer rolls a 6 first, any roll now takes you home to win!"),
    ),
    _rolling(
        phrase("Dash home"),
        phrase("Puffer did not roll a 6. Home is one space away: tap the die!"),
        _NEARLY_HOME + " move3x2 roll4 2",
        "roll3 move2",
        phrase("You win! Now you are ready for a real game."),
    ),
)
