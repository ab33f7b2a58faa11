"""Opening a game that came by link or as a record, and saying how it met those already here."""

from typing import TYPE_CHECKING

from chasebox.core.match import Match
from chasebox.draw.markup import h
from chasebox.table import seating, turns
from chasebox.table.parts import Message
from chasebox.table.saves.arrival import Relation, admit, moves_within
from chasebox.table.screens.play import Play
from chasebox.table.widgets import button, link, log_list, row

if TYPE_CHECKING:
    from chasebox.table.app import App

NEWS_LINES = 40


def welcome(app: "App", match: Match, replace: bool = False) -> None:
    relation, key, held, shared = admit(app.library, match)
    play = Play(app, key, held)
    app.go(f"play/{key}", replace, play)
    app.host.ask_to_persist()
    if relation is Relation.EXTENDS:
        news = play.log_sight().log(NEWS_LINES, since=shared)[::-1]
        watch = link("Watch it", f"replay/{key}/{shared}", "play")
        go_on = button("Play on", "close", style="primary", id="news-close")
        app.sheet = Message(app, "Since you last looked", log_list(news, "news"), row(watch, go_on))
    elif relation is Relation.OLDER:
        text = "That was an earlier point of this game. Here it is as it stands now."
        app.notify(text, link("Replay", f"replay/{key}/{shared}"))
    elif relation is Relation.DIVERGES:
        text = (
            f"From move {moves_within(match, shared) + 1} on, this game differs from the one that "
            "you already have. Both are kept, and this is the one that has just arrived."
        )
        app.sheet = Message(app, "Two versions", h("p", text), row(link("See both", "games")))
    elif not match.winners and not match.over and not turns.is_by_link(match):
        _offer_help(app, match)


def _offer_help(app: "App", match: Match) -> None:
    game = match.listing
    if game.id not in app.settings["taught"]:
        app.settings.mark_taught(game.id)
        app.notify(f"New to {game.title}?", link("Learn it in two minutes", f"learn/{game.id}"))
    elif len(seating.people(match)) > 1:
        app.notify(
            "Playing from afar?", button("Choose your seat", "sheet:seats", id="offer-seats")
        )
