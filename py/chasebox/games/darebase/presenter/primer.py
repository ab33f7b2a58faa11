"""The rules in five pictures: moments of the tutorial, cut out of the real board."""

from chasebox.core.match import Match
from chasebox.core.words import tr
from chasebox.draw.offer import Lesson, Picture
from chasebox.games.darebase.presenter import lessons
from chasebox.games.darebase.presenter.art.layout import CELL, LEFT, TOP
from chasebox.games.darebase.presenter.rulebook import about_to_play


def primer() -> list[Picture]:
    dice = tr("One die names your pawn. The other says how far it may go.")
    flags = tr("Pick up a flag, and carry it to a base of your colour.")
    power = tr("Whoever left home last is strongest, and can tag a weaker rival.")
    jail = tr("A tagged pawn goes to jail. End a move on a key to free your team.")
    win = tr("A flag on every base of your colour wins!")
    return [
        _picture(dice, lessons.DICE, (1.4, 6.8), 8.6),
        _picture(flags, lessons.FLAGS, (0, 1.7), 8),
        _picture(power, lessons.POWER, (1.4, 6.8), 8.6),
        _picture(jail, lessons.JAILBREAK, (-0.5, -0.1), 8),
        _picture(win, lessons.WIN, (0.4, 0), 6),
    ]


def _picture(line: str, lesson: Lesson, corner: tuple[float, float], width: float) -> Picture:
    """`corner` and `width` are in squares, from the field's top left."""
    art = about_to_play(Match.from_record(lesson.record).state, lesson.solution)
    left, top = LEFT + corner[0] * CELL, TOP + corner[1] * CELL
    return Picture(line, (left, top, width * CELL, width * CELL / 1.5), art.children)
