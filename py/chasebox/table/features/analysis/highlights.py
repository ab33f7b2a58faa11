"""The three things that a review opens on: the best move, the costliest, and a habit."""

from collections.abc import Callable, Sequence

from chasebox.core.words import listed, sentences, tr, tr_plural
from chasebox.draw.course import themes_of
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.reviewing import Reviewing
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import link, row, segments

_MOST_TO_LEARN = 8
_LEAST_LEAD = 0.02  # over a middling move
_FEWEST_FOR_A_HABIT = 2


def highlights(
    reviewing: Reviewing, replay: ReplayDriver, names: Sequence[str], explain: Callable[[int], None]
) -> Child:
    game, seat = reviewing.game, reviewing.seat
    match, verdicts, mistakes = game.match, game.verdicts(seat), game.mistakes(seat)
    is_whole = not game.decisions(seat)

    def card(name: str, title: str, index: int | None, text: str, none: str) -> Node:
        if index is None:
            why_not = none if is_whole else tr("Thinking\u2026")
            return h("div", h("b", title), h("span", why_not), id=name, class_="highlight")
        turn = tr("Turn {number}", number=replay.main_log.turn_number(index + 1))
        face = h("b", title, " ", h("small", turn)), h("span", text)
        act = Action(f"{name}:{index}", explain, index)
        return h("button", face, type="button", id=name, class_="highlight", data_act=act)

    # Taking a win that is there is nobody's best move.
    good = (n for n in verdicts if not match.game.winners(match.history[n].state))
    best = max(good, key=lambda n: verdicts[n].lead, default=None)
    best = best if best is not None and verdicts[best].lead >= _LEAST_LEAD else None
    costliest = sorted(mistakes, key=lambda n: -mistakes[n].loss)[:_MOST_TO_LEARN]
    worst = costliest[0] if costliest else None
    address = f"mistakes/{replay.notebook.key}/{'.'.join(map(str, sorted(costliest)))}"
    return (
        _whose(reviewing, names),
        card(
            "best",
            tr("Your best move"),
            best,
            "" if best is None else game.praise(best),
            tr("No move stood out."),
        ),
        card(
            "costliest",
            tr("Your costliest move"),
            worst,
            "" if worst is None else game.flaw(worst, mistakes[worst]),
            tr("No mistake was found."),
        ),
        _habit(reviewing) if is_whole else None,
        link(tr("Learn from your mistakes"), address, "learn") if costliest and is_whole else None,
        _unknown_hands(reviewing, names),
    )


def _whose(reviewing: Reviewing, names: Sequence[str]) -> Child:
    def choose(seat: str) -> None:
        reviewing.seat = int(seat)

    options = {str(seat): names[seat - 1] for seat in reviewing.seats}
    whose = segments(tr("Whose moves"), Edit("whose", choose), options, str(reviewing.seat))
    return whose if len(options) > 1 else None


def _habit(reviewing: Reviewing) -> Node:
    listing, (counts, games) = reviewing.game.match.listing, reviewing.habits()
    title = h("b", tr("A habit"))
    name, count = next(iter(counts.most_common(1)), ("", 0))
    theme = themes_of(listing).get(name)
    if theme is None or count < _FEWEST_FOR_A_HABIT:
        none = h("span", tr("No kind of mistake comes back so far."))
        return h("div", title, none, id="habit", class_="highlight")
    how_often = tr_plural(
        "Mistakes of this kind in your last game: {mistakes}.",
        "Mistakes of this kind in your last {count} games: {mistakes}.",
        games,
        mistakes=count,
    )
    if games == 1:
        how_often = tr("Mistakes of this kind in this game: {mistakes}.", mistakes=count)
    cures = row(
        link(tr("Lesson"), f"lessons/{listing.id}/{name}", "learn") if theme.lesson else None,
        link(tr("Puzzles"), f"puzzle/{listing.id}/{name}", "hint") if theme.nudge else None,
    )
    text = h("span", sentences(theme.habit, how_often))
    return h("div", title, text, cures, id="habit", class_="highlight")


def _unknown_hands(reviewing: Reviewing, names: Sequence[str]) -> Child:
    match = reviewing.game.match
    unknown = listed([names[seat - 1] for seat in match.game.unknown_hands(match.state)])
    text = tr("Moves from a hand that is not known here are not judged: {names}.", names=unknown)
    return h("p", text, class_="aside") if unknown else None
