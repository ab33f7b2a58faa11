"""What the play screen says for each thing that a game can wait for."""

from itertools import groupby

from chasebox.core.words import sentences, tr
from chasebox.table.players import seating
from chasebox.table.players.outcome import draw_offered_by, headline
from chasebox.table.session.driver import GameDriver, May, Wait
from chasebox.table.ui.board.controller import BoardController


def prompt_of(board: BoardController, driver: GameDriver) -> str:
    (wait, seat), context, outcome = board.moment.turn, board.moment.context, driver.outcome
    name = context.name(seat) if seat else ""
    if board.moment.covered:
        return tr("Pass the game to {name}. Everyone else, look away!", name=name)
    if May.SKIP_TO_NOW in board.moment.may:
        return latest_words(board) if board.log else tr("Here is what has happened so far.")
    offer = _draw_offer(board, driver)
    if wait is Wait.REAL_DIE:
        needs = board.presenter.roll_needs(board.moment.view)
        return sentences(_real_die(name, seat in seating.people(driver.match)), needs, offer)
    if wait in (Wait.PHONE, Wait.LINK):
        return sentences(offer, tr("Waiting for {name}.", name=name))
    if May.PLAY_ON in board.moment.may:
        return sentences(headline(outcome, context.names), tr("Play on for the next places?"))
    if wait is Wait.NOTHING and (outcome.cut_short or outcome.resigned):
        return headline(outcome, context.names)
    return sentences(offer, board.scene.prompt)


def recent_words(board: BoardController) -> list[str]:
    """A text for each step, the latest first, so that what followed a move never stands for it."""
    steps = groupby(board.log, lambda e: e.key if e.key.startswith("said") else e.key.split("-")[0])
    return [sentences(*[entry.line.text for entry in entries][::-1]) for _, entries in steps]


def latest_words(board: BoardController) -> str:
    return recent_words(board)[0]


def _real_die(name: str, is_person: bool) -> str:
    if not name:
        return tr("Roll a real die. Tap what it shows.")
    if not is_person:
        return tr("Roll a real die for {name}. Tap what it shows.", name=name)
    return tr("{name} rolls a real die. Tap what it shows.", name=name)


def _draw_offer(board: BoardController, driver: GameDriver) -> str:
    seat = draw_offered_by(driver.match)
    if seat is None or seat == board.moment.turn.seat:
        return ""
    return tr("{name} offers a draw: see More.", name=board.moment.context.name(seat))
