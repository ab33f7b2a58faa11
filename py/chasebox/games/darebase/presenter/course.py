"""The ideas of DareBase, each with its lesson. The learner is Blue."""

from chasebox.core.words import phrase
from chasebox.draw.course import Theme, as_good_as
from chasebox.draw.offer import Lesson
from chasebox.games.darebase.presenter import facts


def _lesson(title: str, text: str, position: str, solution: str, names: str, praise: str) -> Lesson:
    record = f'[Game "darebase"]\n[Rules "2"]\n[Position "1/12/{position}"]\n'
    goal = as_good_as(solution, facts.facts, *names.split())
    return Lesson(title, text, record, goal, solution, praise)


THEMES = {
    facts.SAFETY: Theme(
        phrase("Out of reach"),
        phrase("One of your rival's dice is known. Count how far each rival pawn can go with it."),
        phrase("You leave pawns where they can be tagged."),
        _lesson(
            phrase("Count the rolls"),
            phrase(
                "A 3 waits for Yellow, so Yellow 1 goes three steps at most. "
                "Move your flag-bearer, pawn 2, to where no roll can tag it."
            ),
            "243/Y1:d8 B2:d6^/Y3 B4/c6 f6/5",
            "2/4:d6-c6-b6",
            "bearer_tagged fetch",
            phrase("Safe, and the flag is still yours. Read the third die before every move."),
        ),
    ),
    facts.POWER: Theme(
        phrase("Power and tags"),
        phrase("Which rivals are weaker than your pawns? A pawn that enters is the strongest."),
        phrase("You miss chances to tag."),
        _lesson(
            phrase("Go home to grow strong"),
            phrase(
                "Yellow 2 is stronger than your pawn 1, and has a flag. "
                "Step home and come out again as the strongest, then tag it."
            ),
            "142/Y2:f3^ B1:b1/B4/c6 f6/5",
            "1/4:b1-off-f1-f2-f3",
            "tag",
            phrase("Home is a short cut too: a pawn comes out anywhere on its back rank."),
        ),
    ),
    facts.DEFENCE: Theme(
        phrase("Defence"),
        phrase("Find your rival's way to a base. Then tag the runner, block it, or take a flag."),
        phrase("You let your rival bring flags to the bases."),
        _lesson(
            phrase("Clear a base"),
            phrase(
                "Yellow has a flag on c3, and Yellow 4 is about to bring another to f3. "
                "Pawn 2 is too weak to tag it. Stop the win another way."
            ),
            "234/Y4:f5^ B2:b4/B3/c3 c6 f6/4",
            "2/3:b4-c4-c3^-b3",
            "loss",
            phrase("A flag that lies on a base can be picked up again, by either team."),
        ),
    ),
    facts.FLAGS: Theme(
        phrase("Flag runs"),
        phrase("Picking up and dropping cost no step. How much can one move do with the flags?"),
        phrase("You are slow to bring flags to the bases."),
        _lesson(
            phrase("Drop one, fetch the next"),
            phrase(
                "A move goes on after a drop. Take pawn 1 to c9 and tap Drop, "
                "then go back for the flag on c6."
            ),
            "152/B1:c8^ Y3:h8/B5/c6 f6/5",
            "1/5:c8-c9v-c8-c7-c6^",
            "stock pace",
            phrase("One base is filled, and the flag for the other is in hand."),
        ),
    ),
    facts.JAILBREAK: Theme(
        phrase("Jailbreak"),
        phrase("Can a pawn end its move beside the jail?"),
        phrase("You leave pawns in jail when you could free them."),
        _lesson(
            phrase("Get your team back"),
            phrase(
                "With three pawns in jail, one roll in six moves nothing at all. "
                "Pawn 5 could fetch a flag, but free your team first."
            ),
            "542/Y4:g3 B5:c7/B1 B2 B3/c6 f6/6",
            "5/4:c7-c8-b8-b9",
            "free",
            phrase("Three pawns are back, and each will come out as the strongest."),
        ),
    ),
    facts.WIN: Theme(
        phrase("Winning moves"),
        phrase("Which base lacks a flag, and which flag can get there?"),
        phrase("You miss moves that win at once."),
    ),
}
