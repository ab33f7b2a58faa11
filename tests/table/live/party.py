"""A table and its phones, each a whole app on a fake host."""

import json
from random import Random

from chasebox import Match
from tests.table.fake_host import FakeHost, key_on, match_on, open_match, start_app, type_move

NAMES = {"Player1": "Ann", "Player2": "Bo", "Player3": "Cleo", "Player4": "Dev"}
SHORT_DECIPHER = {"Game": "decipher", "Rules": "2", "Players": "3", "Goal": "3"}
DAREBASE = {"Game": "darebase"}
DINE = {"Game": "dine-and-dash", "Players": "3"}


def value_of(app, element_id):
    return app.host.find("id", element_id)[0].attributes["value"]


class Party:
    def __init__(self, tags, seats=(), steps=()):
        self.table = open_match(Match({**NAMES, "Id": "live", **tags}, steps))
        self.table.settings["speed"] = "instant"
        self.phones, self.apps = {}, [self.table]
        self._rng = Random(0)
        self.table.visit(f"table/{key_on(self.table)}")
        self.wait()
        for seat in seats:
            self.pair(seat)
        self.table.clear()
        self.wait()

    @property
    def match(self):
        return match_on(self.table)

    def wait(self, seconds=0):
        """Until all is quiet, and these seconds have passed."""
        for tick in range(seconds + 1):
            for app in self.apps:
                app.host.clock += bool(tick)
            while sum(self._work(app.host) for app in self.apps):
                pass
        for app in self.apps:
            assert not app.host.errors, app.host.errors[0]

    @staticmethod
    def _work(host):
        delivered = [channel.deliver() for channel in host.network.channels]
        return any(delivered) or host.tick(until=host.clock)

    def invite(self, seat):
        self.table.act(f"invite:{seat}" if seat else "invite")
        self.wait()
        return value_of(self.table, "pair-code")

    def open(self, link, host=None):
        phone = start_app(host or FakeHost(), link.partition("#")[2])
        self.apps.append(phone)
        self.wait()
        return phone

    def reply(self, text):
        self.table.edit("pair-reply", text)
        self.table.act("pair-reply")
        self.wait()

    def pair(self, seat, host=None):
        self.phones[seat] = phone = self.open(self.invite(seat), host)
        self.reply(value_of(phone, "pair-code"))
        assert phone.shell.fragment == "phone"
        return phone

    def switch_off(self, app):
        self.apps.remove(app)
        for channel in app.host.network.channels:
            channel.close()
        self.wait()

    def up(self):
        """The seat and the device that the game waits for."""
        devices = [*self.phones.items(), (None, self.table)]
        waiting = ("move", "roll", "hand-over")
        (up,) = [
            (s, app) for s, app in devices if app in self.apps and app.host.waits_for in waiting
        ]
        return up

    def take_turn(self):
        _, app = self.up()
        if app.host.waits_for == "hand-over":
            app.act("reveal")
        type_move(app, "roll" if app.host.waits_for == "roll" else self.some_move())
        self.wait()

    def some_move(self):
        return self._rng.choice(self.match.legal_steps())

    def play_until_move_of(self, seat):
        while (self.phones.get(seat) or self.table).host.waits_for not in ("move", "hand-over"):
            self.take_turn()

    def heard_by(self, app):
        return app.host.network.channels[-1].heard

    def forge(self, sender, *message, number=None):
        """Sends a message that `sender`'s page would not. Its later ones count as repeated."""
        self._forged = getattr(self, "_forged", 10**6) + 1
        self.send(sender, json.dumps([number or self._forged, message]))

    def send(self, sender, text):
        sender.host.network.channels[-1].send(text)
        self.wait()

    def serial(self, phone):
        updates = (json.loads(text)[1] for text in reversed(self.heard_by(phone)))
        return next(each[4][1] for each in updates if each[0] == "Update")
