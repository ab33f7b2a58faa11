"""The next game by link: every device makes the same invitation, and each tap joins it."""

from contextlib import suppress

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.words import tr
from chasebox.seal.device import REMATCH_OF, Device
from chasebox.seal.message import Kind
from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.features.link.referee import Sealed
from chasebox.table.players import seating
from chasebox.table.players.rematch import games_won, rematch_of
from chasebox.table.store import sealed
from chasebox.table.store.merge import Copy, family_of, family_of_id
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import PlayPart, Save
from chasebox.table.ui.services import Services

_OPENING_STEPS = 100  # later, there is no need to replay the game before


def ask_for(services: Services, referee: Sealed) -> bool:
    """Join the rematch and send word of it. False if whoever would begin it has fallen silent."""
    device, seats = referee.device, referee.device.line.seats
    host = seats.left.get(seats.seat_of[device.line.inviter])
    if not (device.key and device.seat) or (host and host.said.kind is Kind.SILENT):
        return False
    joined = device.rematch(device.key, games_won(referee.match)[device.seat - 1])
    if not joined:
        return False
    save = Save(joined.line.terms["Id"], play=PlayPart(referee.save.play.options))
    match, save = sealed.saved(joined, save)
    copy = Copy(family_of(match), save.holding(match, services.library.now()), match)
    services.shell.go(f"play/{services.library.take(copy).key}/send")
    return True


def invite_anew(services: Services, driver: LinkDriver) -> None:
    """The first player who is still there invites, so that there is one invitation."""
    match, referee = driver.match, driver.sealed
    left = referee.device.line.seats.left if referee else {}
    silent = [seat for seat, change in left.items() if change.said.kind is Kind.SILENT]
    people = sorted(referee.device.line.seats.holders) if referee else seating.people(match)
    first = next((seat for seat in people if seat not in silent), 1)
    if first in driver.referee.save.link.here:
        tags = referee.device.line.terms if referee else rematch_of(match).tags
        again = Match({name: value for name, value in tags.items() if name != "Position"})
        services.launcher.invite(again, match.tags.get(f"Player{first}", ""))
    else:
        name = seating.shown_names(seating.full_names(match))[first - 1]
        services.shell.notify(tr("Ask {name} for the invitation to the rematch.", name=name))


def forerunner(services: Services, device: Device) -> Sealed | None:
    """The game that this one is the rematch of, if it is on this device."""
    line, library = device.line, services.library
    if REMATCH_OF in line.terms:
        for game in library.everything(family_of_id(line.match.listing.id, line.terms[REMATCH_OF])):
            if game.save and game.save.summary.sealed and not game.save.side_line:
                with suppress(ChaseboxError):
                    return Sealed(OpenGame(library, game.key), services.settings)
    return None


def catch_up(services: Services, driver: LinkDriver) -> None:
    """Pass the card keys on to the game before, and begin once all its players have joined."""
    referee = driver.sealed
    if not referee or len(referee.device.line.authors) > _OPENING_STEPS:
        return
    line, before = referee.device.line, forerunner(services, referee.device)
    if not before:
        return
    if before.device.line.cards and before.device.learn_from(line):
        before.act(lambda _: None)
    seats = before.device.line.seats
    silent = sum(change.said.kind is Kind.SILENT for change in seats.left.values())
    ready = sorted({each.by for each in line.of_kind(Kind.BEFORE)}.intersection(line.asks))
    is_host = referee.device.key and referee.device.key.device == line.inviter
    if is_host and not line.is_begun and 0 < len(ready) == len(seats.holders) - silent - 1:
        referee.act(lambda device: device.begin(ready))
