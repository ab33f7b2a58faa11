"""What a game by link costs its players: `python -m chasebox.lab.messages`."""

import argparse
from statistics import median, quantiles
from typing import NamedTuple

from chasebox import Match, bots
from chasebox.core.game import Tags
from chasebox.core.house_rules import plainest
from chasebox.seal.device import Device, terms_for
from chasebox.seal.keys import Key
from chasebox.seal.line import Line

_BASE_URL = "https://example.org/games/"
_NAMES = ("Annabel", "Benjamin", "Charlotte", "Dominic", "Eleanor", "Frederick")
_QUICK_DASH = {"Game": "dine-and-dash", "Spaces": "24", "HeadStart": "2"}
_QUICK_DECIPHER = {"Game": "decipher", "Goal": "4"}
_GAMES = {
    "Dine and Dash, Short, 2 players": {**_QUICK_DASH, "Players": "2"},
    "Dine and Dash, Short, 4 players": {**_QUICK_DASH, "Spaces": "36"},
    "Dine and Dash, Short, 6 players": {**_QUICK_DASH, "Players": "6", "Spaces": "54"},
    "Dine and Dash, classic, 4 players": {"Game": "dine-and-dash"},
    "DareBase, Short": {
        "Game": "darebase",
        "Field": "J....../J.Y.Y../......./..+.+../......./..B.B.J/......J",
    },
    "Decipher, Short, 2 players": {**_QUICK_DECIPHER, "Players": "2"},
    "Decipher, Short, 4 players": {**_QUICK_DECIPHER, "Goal": "3"},
}


class Cost(NamedTuple):
    messages: int  # from the invitation to the link with the win
    last_link: int  # characters
    leaves_someone_out: bool  # who never had a choice


def cost_of(tags: Tags, seed: int) -> Cost:
    """Between people who play as `normal` does, each on a device of their own."""
    match = Match(plainest(tags))
    seats = range(1, match.seat_count + 1)
    keys = [Key(f"{seed}/{seat}".encode()) for seat in seats]
    inviter = Device.inviting(terms_for(match, seats), keys[0], _NAMES[0])
    for key, name in zip(keys[1:], _NAMES[1:], strict=False):
        friend = Device(inviter.line)
        friend.join(key, name)
        inviter.receive(friend.line)
    inviter.begin(list(inviter.line.asks))
    line: Line = inviter.line
    choosers = set()
    while not line.result:
        device = Device(line, [key for key in keys if key.device == line.baton])
        while device.has_baton and not device.line.result:
            known = device.match
            step = device.due() or known.game.forced(known.state)
            if not step:
                choosers.add(known.to_act)
            device.play(step or bots.choose(known, "normal", seed))
        line = device.line
    link = line.to_match().to_link(_BASE_URL)
    return Cost(len(keys) + sum(line.runs.values()), len(link), not choosers.issuperset(seats))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--only", default="", metavar="WORD", help="the rows that have this")
    options = parser.parse_args()
    games = max(2, options.games)
    for name in (name for name in _GAMES if options.only in name):
        messages, links, left_out = zip(
            *(cost_of(_GAMES[name], seed) for seed in range(games)), strict=True
        )
        low, _, high = quantiles(messages)
        print(
            f"{name}: messages {median(messages):g} ({low:g} to {high:g}), "
            f"last link {median(links):g} (at most {max(links)}), "
            f"someone never chooses in {sum(left_out)} of {games}",
            flush=True,
        )


if __name__ == "__main__":
    main()
