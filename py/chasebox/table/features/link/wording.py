"""The words that go with a link into the chat, and what a link brings that must be read."""

from collections.abc import Iterator, Sequence

from chasebox.core.words import listed, sentences, series, tr, tr_plural
from chasebox.seal.device import REMATCH_OF, Device
from chasebox.seal.line import Line
from chasebox.seal.message import Kind, Said
from chasebox.table.features.link.referee import LinkReferee, Sealed
from chasebox.table.players import announcements, seating
from chasebox.table.players.outcome import headline
from chasebox.table.session.driver import Wait
from chasebox.table.session.log import Log
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.sealed import short_game

_Told = announcements.Kind
_WORTH_A_SENTENCE = (_Told.LEAVE, _Told.OFFER, _Told.COMPUTER, _Told.TAKE)


def name_of(line: Line, device: str) -> str:
    """Before there are seats."""
    return seating.shown_names([line.name_of(device) or tr("A friend")])[0]


def names_of(line: Line, devices: Sequence[str]) -> str:
    return listed([name_of(line, device) for device in devices])


def invitation(line: Line) -> str:
    game = line.match.listing.title
    if not line.name_of(line.inviter):
        return tr("You are invited to {game}.", game=game)
    return tr("{name} invites you to {game}.", name=name_of(line, line.inviter), game=game)


def length(line: Line) -> str:
    match = line.match
    short, classic = match.listing.minutes
    return tr_plural(
        "It takes about {count} minute of play, a move whenever you have a moment.",
        "It takes about {count} minutes of play, a move whenever you have a moment.",
        short if short_game(match) else classic,
    )


def message(referee: LinkReferee) -> str:
    """The move's number and the score, then who is next."""
    match, outcome = referee.match, referee.outcome
    onlooker, game = Viewpoint(match), match.listing.title
    names, count = onlooker.names, len(match.history)
    if isinstance(referee, Sealed) and (words := _before_playing(referee.device, names)):
        return words
    presenter, context = seating.presenter_of(match.listing), onlooker.context(count)
    cards = (presenter.seat_card(onlooker.view(count), s, context) for s in seating.seats(match))
    scores = [
        tr("{name}: {score}", name=name, score=card.status)
        for name, card in zip(names, cards, strict=True)
    ]
    facts = {"game": game, "move": Log(match).turn_number(count), "scores": series(scores)}
    if referee.baton and (not outcome.decided or referee.save.play.played_on) and not outcome.over:
        said = [
            announcements.in_words(each, names)
            for each in announcements.read(match)
            if each.kind in _WORTH_A_SENTENCE and each.step_count >= referee.save.link.received
        ]
        onward = sentences(*said, tr("Next to play: {name}.", name=names[referee.baton - 1]))
    else:
        onward = headline(outcome, names)
    broken = tr("The seal is broken.") * referee.save.link.is_broken
    return tr("{game}, move {move}. {scores}.", **facts) + "\n" + sentences(broken, onward)


def nudge(referee: LinkReferee) -> str:
    match, (wait, seat) = referee.match, referee.turn
    if wait is not Wait.LINK or not seat:
        return message(referee)
    name = Viewpoint(match).names[seat - 1]
    return tr("{name}, it is your move in {game}.", name=name, game=match.listing.title)


def _before_playing(device: Device, names: Sequence[str]) -> str:
    line, own = device.line, device.key.device if device.key else ""
    game, name = line.match.listing.title, name_of(line, own)
    if line.is_begun:
        ask = line.asks.get(own) if own not in line.seats.seat_of else None
        text = tr(
            "{game}: may {name} go on in another browser? Open this to answer.",
            game=game,
            name=names[ask.at - 1] if ask else "",
        )
        return text if ask else ""
    if REMATCH_OF in line.terms:
        return tr("{name} is ready for a rematch of {game}.", name=name, game=game)
    if own and own != line.inviter:
        return tr("{name} joins {game}. Open this to see who is in.", name=name, game=game)
    return sentences(invitation(line), length(line))


def broken_seal(line: Line, names: Sequence[str]) -> list[str]:
    """One sentence for each thing that has broken it."""
    found = line.of_kind(Kind.BROKEN)
    return list(dict.fromkeys(_finding(line, each, names) for each in found))


def _finding(line: Line, said: Said, names: Sequence[str]) -> str:
    move = Log(line.match).turn_number(min(said.at + 1, len(line.authors)))
    if said.kind is Kind.FORK:
        return tr(
            "From move {move} on, this game went two ways. It goes on with this one, and the "
            "other is kept in My games on each device that had it.",
            move=move,
        )
    if not 0 < int(said.text) <= len(names):
        return tr("The seal is broken: a link of this game was changed on its way.")
    return tr(
        "The seal is broken: what {name} did at move {move} differs from one link to another.",
        name=names[int(said.text) - 1],
        move=move,
    )


def news(device: Device, names: Sequence[str]) -> Iterator[tuple[Said, str]]:
    """All that has happened to the seats or the seal that a player must hear of."""
    line, own = device.line, {key.device for key in device.keys}
    for said in (*line.of_kind(Kind.FORK), *line.of_kind(Kind.BROKEN)):
        yield said, _finding(line, said, names)
    for _, seat, said in () if line.is_over else line.seats.changes:
        name, other = names[seat - 1], names[line.seats.seat_of[said.by] - 1]
        if said.by in own or said.kind is Kind.SHOW:
            continue
        if said.kind is Kind.RESIGN:
            yield said, tr("{name} resigns, and the computer plays that seat on.", name=name)
        elif said.kind is Kind.SILENT:
            text = tr("{other} gives the seat of {name} to the computer.", other=other, name=name)
            yield said, text
        else:
            yield said, tr("{other} lets {name} go on in another browser.", other=other, name=name)


def false_hands(line: Line, names: Sequence[str]) -> list[str]:
    seats = sorted({line.seats.seat_of[device] for device in line.false_hands(line.shown_keys())})
    return [
        tr("The cards of {name} are false: one was not in the hand.", name=names[seat - 1])
        for seat in seats
    ]


def checked_hands(line: Line, names: Sequence[str]) -> str:
    """After the end, whose cards are known to be the ones that they drew."""
    shown, seat_of = line.shown_keys(), line.seats.seat_of
    dealt_to = {card.device for card in line.cards.values()}
    waiting = {seat_of[device] for device in dealt_to.difference(shown)}
    checked = {seat_of[device] for device in dealt_to} - waiting
    checked -= {seat_of[device] for device in line.false_hands(shown)}
    first, second = (listed([names[s - 1] for s in sorted(seats)]) for seats in (checked, waiting))
    return sentences(
        tr("Cards checked: {names}.", names=first) * bool(checked),
        tr("Not yet checked: {names}.", names=second) * bool(waiting),
    )
