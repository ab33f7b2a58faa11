"""Checking the balance: the worker plays the house rules and then Classic."""

from collections.abc import Sequence

from chasebox.bots.balance import Balance, Concern
from chasebox.core.game import Tags
from chasebox.core.words import figure, percent, phrase, tr, tr_plural
from chasebox.draw.markup import Child, h
from chasebox.table.features.workshop.plots import Series, length_plot, wins_plot
from chasebox.table.jobs import CheckBalance
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.controls import button, progress_bar, row
from chasebox.table.ui.icons import icon
from chasebox.table.ui.sheet import Sheet
from chasebox.table.ui.shell import Shell

CHECK_SECONDS = 7.0  # for each of the two
MOST_GAMES = 1_000
_LONGER = 4  # times the games halve the intervals


class BalanceCheck(Sheet):
    title = phrase("Check the balance")
    style = "wide balance"

    def __init__(
        self,
        shell: Shell,
        games: Sequence[tuple[str, Tags]],
        seat_names: Sequence[str],
        known: dict[CheckBalance, Balance],
    ) -> None:
        """`games` are names and tags, the one in question first. `known` outlasts the sheet."""
        self._shell, self._seat_names = shell, seat_names
        self._games, self._known = games, known
        self._begin(CHECK_SECONDS)

    def _begin(self, seconds: float) -> None:
        self._is_long = seconds > CHECK_SECONDS
        self._asked = [
            (name, CheckBalance(tuple(tags.items()), seconds, MOST_GAMES))
            for name, tags in self._games
        ]
        self._waiting = [request for _, request in self._asked if request not in self._known]
        self._parts = len(self._waiting)
        self._ask()

    def body(self) -> Child:
        if self._failed:
            text = tr("The computer could not finish the check.")
            return h("p", text, role="alert"), row(
                button(tr("Try again"), Action("check-again", self._ask))
            )
        if self._waiting:
            label = tr("The computer is playing against itself\u2026")
            done = (self._parts - len(self._waiting) + self._progress) / self._parts
            cancel = button(tr("Cancel"), CLOSE, id="cancel-check")
            return h("p", label), progress_bar(label, done), row(cancel)
        series = [
            Series(name, style, self._known[request])
            for (name, request), style in zip(self._asked, ("own", "classic"), strict=False)
        ]
        played = [
            tr_plural(
                "{name}: {count} game.", "{name}: {count} games.", s.balance["games"], name=s.name
            )
            for s in series
        ]
        longer = Action("check-longer", self._begin, _LONGER * CHECK_SECONDS)
        method = tr("The normal computer played every seat, each game to its first winner.")
        return (
            h(
                "ul",
                [h("li", icon(s), h("span", t)) for s, t in self._findings()],
                id="findings",
                class_="concerns" if series[0].balance["warnings"] else "concerns fine",
            ),
            length_plot(series),
            wins_plot(series, self._seat_names),
            h("p", [h("span", text, " ") for text in (method, *played)], class_="aside"),
            None if self._is_long else row(button(tr("Check for longer"), longer)),
        )

    def closed(self) -> None:
        self._shell.stop_thinking()

    def _ask(self) -> None:
        self._progress, self._failed = 0.0, False
        if self._waiting:
            self._shell.think(self._waiting[0], self._answered, self._fail, self._progressed)

    def _progressed(self, share: float) -> None:
        self._progress = share

    def _fail(self) -> None:
        self._failed = True

    def _answered(self, balance: Balance) -> None:
        self._known[self._waiting.pop(0)] = balance
        self._ask()
        if not self._waiting:
            for _, text in self._findings():
                self._shell.say(text)

    def _findings(self) -> list[tuple[str, str]]:
        """Each with the name of its icon."""
        balance = self._known[self._asked[0][1]]
        warnings = [("warning", self._in_words(each, balance)) for each in balance["warnings"]]
        fine = tr("These games show no favoured seat, and no trouble with draws or stalls.")
        return warnings or [("tick", fine)]

    def _in_words(self, concern: Concern, balance: Balance) -> str:
        share = percent(concern["count"] / max(1, balance["games"]))
        if concern["kind"] == "few_games":
            count = figure(concern["count"])
            return tr("Too few games finished in time to judge by: {count}.", count=count)
        if concern["kind"] == "stalls":
            return tr("Games can drag on: {share} were stopped with no end in sight.", share=share)
        if concern["kind"] == "draws":
            return tr("Many games have no winner: {share} were draws.", share=share)
        return tr(
            "One seat is favoured: {name} won {share} of the games. An even share is {even}.",
            name=self._seat_names[(concern["seat"] or 1) - 1],
            share=share,
            even=percent(1 / len(balance["wins"])),
        )
