"""A saved game in a list: its board, its players, whose turn it is, and when it was played."""

import time
from functools import lru_cache

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.words import listed, phrase, tr, translated
from chasebox.draw.board import picture
from chasebox.draw.markup import Child, Node, h
from chasebox.table.players import seating
from chasebox.table.players.outcome import headline
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.library import DAY, StoredGame
from chasebox.table.store.save import Save
from chasebox.table.store.sealed import short_game
from chasebox.table.ui.icons import icon


def game_card(item: StoredGame, now: float, tools: Child = None, binned: str = "") -> Node:
    """`binned` says how long a deleted game is kept. Its card does not open it."""
    save = item.save
    note = h("p", binned) if binned else None
    try:
        if save is None:
            raise item.fault or ChaseboxError()
        thumbnail, rules = _glance(save.packed)
    except ChaseboxError as fault:
        about = h("div", h("h3", tr("Cannot be opened")), h("p", translated(fault)), note)
        content = h("div", h("div", icon("warning"), class_="thumb"), about, class_="save-face")
    else:
        names = seating.shown_names(save.summary.names)
        is_invitation = save.summary.sealed and not (save.finished or save.link.baton)
        about = h(
            "div",
            h("h3", save.shown_title, dir="auto"),
            None if is_invitation else h("p", listed(names)),
            h("p", h("b", _status(save, names)), f" \u00b7 {_date(save.updated / 1000, now)}"),
            h("p", tr("The seal is broken")) if save.link.is_broken else None,
            h("p", rules) if rules else None,
            h("p", tr("From another game")) if save.play.branched_at else None,
            h("p", tr("From a position")) if seating.starts_from_position(save.tags()) else None,
            note,
        )
        thumb = h("div", thumbnail, class_=f"thumb game-{save.summary.game}")
        href = None if binned else f"#play/{item.key}"
        content = h("a" if href else "div", thumb, about, href=href, class_="save-face")
    return h("li", content, tools, id=f"save-{item.key}", class_="save")


@lru_cache(maxsize=24)  # a list is drawn again after every tap, and each picture takes a replay
def _glance(packed: str) -> tuple[Node, str]:
    """The board, and what the rules are called unless they are the classic ones."""
    match = Save("", packed=packed).to_match()
    onlooker, count = Viewpoint(match), len(match.history)
    context = onlooker.context(count)._replace(latest=None)
    presenter = seating.presenter_of(match.listing)
    scene = presenter.scene(onlooker.view(count), None, context)
    return h("div", picture(scene), class_=seating.colour_classes(match)), _rules_name(match)


def _rules_name(match: Match) -> str:
    """What play by link changes by itself is no house rule."""
    game, presenter = match.game, seating.presenter_of(match.listing)
    is_by_link = seating.is_by_link(match.tags)
    adapted = {**game.sealing_defaults, **game.sealing_tags} if is_by_link else {}
    ordinary = {choice.tag for choice in presenter.choices}  # such as the number of players
    rules = adapted | {k: v for k, v in game.house_rules(match.state).items() if k not in ordinary}
    short = short_game(match)
    is_short = short and rules.keys() <= {*adapted, *short.tags}
    if short and is_short and (is_by_link or rules == short.tags):
        return phrase("Short game")
    return "" if rules == adapted else phrase("House rules")


def waits_for_friend(save: Save) -> bool:
    """In a game played by link, whether what comes next is up to another device."""
    link, summary = save.link, save.summary
    if save.finished or (link.plays_through and not link.has_moved):
        return False
    is_away = summary.turn in summary.people and summary.turn not in link.here
    return summary.sealed or (bool(link.here) and is_away)


def _status(save: Save, names: tuple[str, ...]) -> str:
    link = save.link
    if link.unsent and (save.finished or waits_for_friend(save)):
        return tr("Not sent yet")
    if save.summary.sealed and not (save.finished or link.baton):
        return tr("Waiting to begin") if waits_for_friend(save) else tr("Invitation")
    if save.finished and (save.summary.cut_short or save.summary.resigned):
        return headline(save.summary.outcome, names)
    if save.finished:
        return (
            tr("{name} won", name=names[save.summary.winners[0] - 1])
            if save.summary.winners
            else tr("A draw")
        )
    if not save.summary.turn:
        return tr("Starting")
    if waits_for_friend(save):
        return tr("Waiting for {name}", name=names[(link.baton or save.summary.turn) - 1])
    return tr("{name} to play", name=names[save.summary.turn - 1])


def _date(then: float, now: float) -> str:
    day = time.localtime(then)
    for name, moment in ((tr("today"), now), (tr("yesterday"), now - DAY)):
        if time.localtime(moment)[:3] == day[:3]:
            return name
    months = (
        *(tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun")),
        *(tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec")),
    )
    return tr(
        "{day} {month} {year}", day=day.tm_mday, month=months[day.tm_mon - 1], year=day.tm_year
    )
