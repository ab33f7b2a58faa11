"""The rules as a player reads them in the page. What a house rule changes is marked."""

from chasebox.core.words import tr, tr_plural
from chasebox.draw.markup import Node, h
from chasebox.games.dine_and_dash.presenter.art import diagrams
from chasebox.games.dine_and_dash.rules.variant import CLASSIC, CLASSIC_PLAYERS, Variant


def rulebook(variant: Variant) -> list[Node]:
    players = tr("For 3 to 6 players, or for two as a house rule.")
    return [
        _paragraph(
            tr("Swallow a rival, then get home before they wriggle out."),
            _marked(players, variant.players not in CLASSIC_PLAYERS),
        ),
        *_racing(variant),
        *_swallowing(),
        *_wriggling(variant),
        *_finishing(),
        *_in_this_app(),
        *_what_is_ours(variant),
    ]


def _racing(variant: Variant) -> list[Node]:
    ring = tr_plural("The ring has {count} space.", "The ring has {count} spaces.", variant.spaces)
    if variant.first_bonus:
        bonus = tr(
            "With no meal, you may add up to {bonus} to your roll, and 1 more for each lap.",
            bonus=variant.first_bonus,
        )
        caption = tr("With a bonus of up to 2, a 3 moves 3, 4 or 5.")
    else:
        bonus = tr("With no meal, you may add up to 1 to your roll for each lap.")
        caption = tr("With two laps, a 3 moves 3, 4 or 5.")
    return [
        h("h3", tr("Race round the ring")),
        _paragraph(
            _marked(ring, variant.spaces != CLASSIC.spaces),
            tr(
                "Everyone starts at their own home. On your turn, roll the die and move clockwise. "
                "Each time you reach or pass your home, on foot or carried, you earn a lap."
            ),
            _marked(bonus, variant.first_bonus != CLASSIC.first_bonus),
        ),
        diagrams.bonus(caption),
    ]


def _swallowing() -> list[Node]:
    return [
        h("h3", tr("Swallow a rival")),
        _paragraph(
            tr(
                "End your move on a rival's space and you may swallow them, with everyone they "
                "hold. If several are there, choose one. You may also just land. Passing over does "
                "nothing."
            )
        ),
        diagrams.pounce(tr("A 4 ends on Puffer. Tap Puffer to swallow, or tap Just land.")),
        h("h3", tr("Meals slow you down")),
        _paragraph(
            tr(
                "Everyone inside you, however deep, is a meal. Each meal takes 1 off your roll, "
                "but you always move at least 1. With a meal you get no bonus."
            )
        ),
        diagrams.nested(tr("Crab is inside Puffer, who is inside Whale. So Whale has two meals.")),
    ]


def _wriggling(variant: Variant) -> list[Node]:
    if variant.escape == 6:
        way_out = tr("A 6 gets you out of the one who holds you.")
    else:
        way_out = tr("A {face} or more gets you out of the one who holds you.", face=variant.escape)
    return [
        h("h3", tr("Wriggle out")),
        _paragraph(
            tr("While you are inside someone, you travel with them and still roll on your turn."),
            _marked(way_out, variant.escape != CLASSIC.escape),
            tr(
                "You keep your own meals, and your turn ends. If your holder is inside a third "
                "player, you are now inside the third player."
            ),
        ),
    ]


def _finishing() -> list[Node]:
    return [
        h("h3", tr("Dash home")),
        _paragraph(
            tr(
                "Reach or pass your home on foot with a meal and you finish. The first to finish "
                "wins. A meal that you swallow at the end of that same move does not count."
            )
        ),
        diagrams.dash(tr("With one meal, a 5 moves 4. That passes Whale's home and wins.")),
        _paragraph(
            tr(
                "A finisher leaves the board with all its meals. The others may play on for the "
                "next places, until fewer than two are left."
            )
        ),
    ]


def _in_this_app() -> list[Node]:
    return [
        h("h3", tr("Danger figures")),
        _paragraph(
            tr(
                "With the danger overlay on, each space that you can reach shows the exact chance "
                "of being swallowed there before your next turn. It assumes the worst: every rival "
                "swallows you whenever it can, and swallows nobody else."
            )
        ),
        h("h3", tr("Typing a move")),
        _paragraph(
            tr("Type 6 to move six spaces, or 6x3 to move six and swallow the player in seat 3.")
        ),
    ]


def _what_is_ours(variant: Variant) -> list[Node]:
    most = tr("The bonus is at most {bonus}.", bonus=variant.most_bonus)
    return [
        h("h3", tr("What is ours")),
        _paragraph(
            tr(
                "The classic game follows the published rules. The sea creatures and the house "
                "rules are ours, and so are a few rulings: meals count at any depth, getting out "
                "ends your turn, and nobody can be picked out of a belly."
            ),
            _marked(most, variant.spaces != CLASSIC.spaces),
        ),
    ]


def _paragraph(first: Node | str, *more: Node | str) -> Node:
    return h("p", first, [(" ", each) for each in more])


def _marked(sentence: str, differs: bool) -> Node | str:
    return h("mark", sentence) if differs else sentence
