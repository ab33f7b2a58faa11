"""The ideas of Decipher, each with its lesson."""

from chasebox.core.words import phrase
from chasebox.draw.course import Theme, as_good_as
from chasebox.draw.offer import Lesson
from chasebox.games.decipher.presenter import facts

_OTHER_HANDS = "13468,23679,12578"


def _lesson(title: str, text: str, position: str, solution: str, names: str, praise: str) -> Lesson:
    """The learner is Sky, whose hand ends `position`."""
    tag = f"to_act=1 points=1,2,0,1 {position},{_OTHER_HANDS}"
    record = f'[Game "decipher"]\n[Rules "2"]\n[Position "{tag}"]\n'
    goal = as_good_as(solution, facts.facts, *names.split())
    return Lesson(title, text, record, goal, solution, praise)


THEMES = {
    facts.HAUL: Theme(
        phrase("Suitcases"),
        phrase("Which card takes most now, and what can the others take from where it stops?"),
        phrase("You leave suitcases that you could take."),
        _lesson(
            phrase("Think one move on"),
            phrase(
                "Sky can take suitcase 3 or suitcase 4. "
                "Take the one that has another close behind it, for your next move."
            ),
            "carrier=1 pawns=d11,o15,o1,k1 suitcases=346 hands=44555",
            "4:d11-c11-b11-b10-b9",
            "haul next_haul",
            phrase("One point now, and suitcase 6 is in reach for the next move."),
        ),
    ),
    facts.SAFETY: Theme(
        phrase("Out of reach"),
        phrase("Count the steps from each chaser to where you would stop. Would an ability help?"),
        phrase("You stop where the chasers can catch you."),
        _lesson(
            phrase("Stop out of reach"),
            phrase(
                "A chaser needs a card as high as the distance, and 10 is the highest. "
                "Take suitcase 3, and stop more than 10 steps from every chaser."
            ),
            "carrier=1 pawns=k11,o15,o1,k1 suitcases=369 hands=44559",
            "9:k11-j11-i11-h11-h12-h13-g13-g14-g15-f15",
            "haul danger",
            phrase("No card can reach Sky there, so Sky keeps the decipher for another move."),
        ),
    ),
    facts.CHASE: Theme(
        phrase("The chase"),
        phrase("A walk goes on after a catch. Where will you be best placed for your next move?"),
        phrase("You miss catches, or chase from the wrong place."),
        _lesson(
            phrase("Wait by the suitcases"),
            phrase(
                "Goldie has the decipher, and is out of Sky's reach. Goldie must come for the "
                "suitcases: stop where your other cards reach both 4 and 6."
            ),
            "carrier=2 pawns=e11,o1,o15,k15 suitcases=46 hands=44455",
            "4:e11-d11-c11-b11-b10",
            "guard",
            phrase("Whoever comes for those two comes close to Sky."),
        ),
    ),
    facts.CARDS: Theme(
        phrase("Keeping cards"),
        "",
        phrase("You spend your best cards when others would do."),
        _lesson(
            phrase("Keep your long cards"),
            phrase(
                "Sky can catch Goldie with several cards. The new carrier moves first, "
                "so catch now and keep the 10 for the suitcases."
            ),
            "carrier=2 pawns=e11,h11,o15,a1 suitcases=469 hands=12450",
            "4:e11-f11-g11-h11-i11",
            "catch highest",
            phrase("The decipher is yours, with your longest card still in hand."),
        ),
    ),
    facts.PLACING: Theme(
        phrase("Placing suitcases"),
        "",
        phrase("You place suitcases close to the carrier."),
        _lesson(
            phrase("Make the carrier walk"),
            phrase(
                "Goldie has the decipher, and moves first. No card goes further than 10 steps: "
                "place a suitcase where Goldie cannot reach it."
            ),
            "carrier=2 pawns=e11,h11,o15,a1 suitcases=1267 to_place=2 hands=33459",
            "put9",
            "far",
            phrase("Goldie needs two moves for that one, and the chasers move in between."),
        ),
    ),
    facts.WIN: Theme(
        phrase("Winning moves"),
        phrase("How many points do you lack, and which walk passes that many suitcases?"),
        phrase("You miss moves that win at once."),
    ),
}
