"""Are the dice fair? Each seat's rolls, and how unusual they are."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt

from chasebox.core.dice import FACE_OF_STEP, FACES
from chasebox.core.match import Match
from chasebox.core.words import decimal, percent, phrase, sentences, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.sheet import Sheet

#: Below five expected rolls of each face, the chi-squared test is not to be trusted.
ENOUGH_ROLLS = 5 * len(FACES)


def roll_counts(match: Match) -> list[list[int]]:
    """By seat, how often each face came up."""
    counts = [[0] * len(FACES) for _ in range(match.seat_count)]
    for index, entry in enumerate(match.history):
        if entry.step in FACE_OF_STEP:
            seat = match.game.turn_of(match.state_after(index)) or 1
            counts[seat - 1][FACE_OF_STEP[entry.step] - 1] += 1
    return counts


def chance_of_being_so_uneven(counts: Sequence[int]) -> float:
    """For a fair die: the p-value of the chi-squared test, with five degrees of freedom."""
    expected = sum(counts) / len(FACES)
    x = sum((count - expected) ** 2 for count in counts) / expected
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)


class Fairness(Sheet):
    title = phrase("Are the dice fair?")

    def __init__(self, board: BoardController) -> None:
        self._driver, self._names = board.session.driver, board.moment.context.names
        self.style = f"game-{board.listing.id}"

    def body(self) -> Child:
        counts = roll_counts(self._driver.match)
        totals = [sum(column) for column in zip(*counts, strict=True)]
        heads = [h("th", str(text), scope="col") for text in (tr("Player"), *FACES, tr("Expected"))]
        rows = [
            _row(name, own, f"seat-{seat}")
            for seat, (name, own) in enumerate(zip(self._names, counts, strict=True), 1)
        ]
        body = h("tbody", rows, _row(tr("All"), totals, "all"))
        how = tr(
            "Dice rolled on screen come from a secret that stays on this device. They are fixed "
            "before anyone moves, take no notice of the position, and the computer cannot see them."
        )
        table = h("table", h("thead", h("tr", heads)), body)
        return h("div", table, h("p", _verdict(totals)), h("p", how), class_="prose fairness")


def _row(name: str, counts: Sequence[int], class_: str) -> Node:
    tallest = max(*counts, 1)
    expected = sum(counts) / len(FACES)
    cells = [h("td", _bar(count / tallest), h("span", str(count))) for count in counts]
    last = h("td", _bar(expected / tallest), h("span", decimal(expected, 1)), class_="expected")
    return h("tr", h("th", name, scope="row"), cells, last, class_=class_)


def _bar(share: float) -> Node:
    bar = h("rect", y=28 * (1 - share), width=20, height=28 * share, rx=2)
    return h("svg", bar, viewBox="0 0 20 28", aria_hidden="true")


def _verdict(totals: Sequence[int]) -> str:
    if sum(totals) < ENOUGH_ROLLS:
        return tr(
            "With fewer than {least} rolls, even a fair die looks lopsided.", least=ENOUGH_ROLLS
        )
    chance = chance_of_being_so_uneven(totals)
    verdict = tr("Nothing unusual here.") if chance > 0.05 else tr("An unusual run.")
    share = tr(
        "A fair die is at least this uneven in about {share} of games.", share=percent(chance)
    )
    return sentences(verdict, share)
