"""The ideas of Dine and Dash, each with its lesson. The learner is Whale, whose home is space 1."""

from chasebox.core.words import phrase
from chasebox.draw.course import Theme, as_good_as
from chasebox.draw.offer import Lesson
from chasebox.games.dine_and_dash.presenter import PRESENTER, facts


def _lesson(title: str, text: str, position: str, solution: str, name: str, praise: str) -> Lesson:
    tags = {"Game": "dine-and-dash", "Rules": 2, "Players": position.count("/") + 1}
    record = "".join(
        f'[{tag} "{value}"]\n' for tag, value in {**tags, "Position": position}.items()
    )
    return Lesson(
        title, text, record, as_good_as(solution, PRESENTER.facts, name), solution, praise
    )


THEMES = {
    facts.SAFETY: Theme(
        phrase("Out of reach"),
        phrase("Look behind each space. How far can the rivals there move?"),
        phrase("You stop where rivals can land on you."),
        _lesson(
            phrase("Look behind you"),
            phrase(
                "Puffer has no lap, so Puffer moves 6 at most. You are Whale, with three spaces "
                "to choose from. Stop where Puffer cannot land."
            ),
            "10+2/8/25 1 3",
            "move5",
            "danger",
            phrase("Seven ahead is one too many for Puffer. A rival with laps reaches further."),
        ),
    ),
    facts.LAPS: Theme(
        phrase("Laps and speed"),
        phrase("Which move leaves you the most spaces to choose from next time?"),
        phrase("You give up laps or speed for too little."),
        _lesson(
            phrase("Earn a lap"),
            phrase(
                "Nobody is in reach, so build up for later. Each lap adds one more space to "
                "choose from in every turn. Reach your home."
            ),
            "32+2/13/20 1 3",
            "move5",
            "lap",
            phrase("Three laps! Every roll now gives four spaces to choose from."),
        ),
    ),
    facts.DASH: Theme(
        phrase("The dash home"),
        phrase("The shorter the way home, the fewer tries a rival has to get out."),
        phrase("You miss good runs home."),
        _lesson(
            phrase("Keep the run short"),
            phrase(
                "Whoever you carry tries for a 6 in every turn. Puffer and Crab are both in "
                "reach: choose the one that leaves you the shorter way home."
            ),
            "28+5/29/34 1 1",
            "move6x3",
            "dash",
            phrase("Only three spaces to go, so Crab gets few tries."),
        ),
    ),
    facts.DEFENCE: Theme(
        phrase("Stop the leader"),
        phrase("Who is about to get home with somebody? Can you land there?"),
        phrase("You let rivals run home."),
        _lesson(
            phrase("Stop the leader"),
            phrase(
                "Crab is close by, but Puffer is carrying a rival and is three spaces from home. "
                "Stop Puffer."
            ),
            "3+2/7/5/in2 1 2",
            "move4x2",
            "rival_dash",
            phrase("Puffer cannot win while you carry Puffer. It slows you, but the game goes on."),
        ),
    ),
}
