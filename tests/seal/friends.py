"""Devices that play a sealed game through a chat that delays, repeats and crosses messages."""

from itertools import count
from random import Random

from chasebox import Match
from chasebox.core.house_rules import plainest
from chasebox.seal.device import Device, terms_for
from chasebox.seal.keys import Key
from chasebox.seal.line import Line
from chasebox.seal.message import Kind, Message

BASE_URL = "https://example.org/games/"
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay")
SMALL_FIELD = "J....../J.Y.Y../......./..+.+../......./..B.B.J/......J"


def darebase(_=2):
    return {"Game": "darebase", "Field": SMALL_FIELD}


def dine_and_dash(players):
    return {"Game": "dine-and-dash", "Players": str(players), "Spaces": "24", "HeadStart": "2"}


def decipher(_=4):
    return {"Game": "decipher", "Goal": "2"}


def decipher_placed(_=4):
    return {**decipher(), "Suitcases": "placed"}


def key_of(number):
    """A few keys serve all tests, since each costs a whole chain."""
    return Key(bytes([number]) * 16)


def link_of(device):
    return device.line.to_match().to_link(BASE_URL)


def opened(link):
    return Line(Message.of(Match.from_link(link)))


def invited(tags, people, salt=0):
    """The inviter, with everyone's reply, and the friends."""
    match = Match(plainest(tags) | tags | {"Event": str(salt)})
    seats = sorted(Random(salt).sample(range(1, match.seat_count + 1), people))
    inviter = Device.inviting(terms_for(match, seats), key_of(0), NAMES[0])
    friends = [Device(opened(link_of(inviter))) for _ in seats[1:]]
    for number, friend in enumerate(friends, 1):
        friend.join(key_of(number), NAMES[number])
        inviter.receive(opened(link_of(friend)))
    return [inviter, *friends]


def begun(tags, people, salt=0):
    devices = invited(tags, people, salt)
    devices[0].begin(list(devices[0].line.asks))
    tell_all(devices, devices[0])
    return devices


def tell_all(devices, sender):
    link = link_of(sender)
    for device in devices:
        device.receive(opened(link))


def choose(match):
    """The same in the same position, as someone would who has to play a lost move again."""
    rng = Random(len(match.history))
    steps = match.legal_steps()
    some = rng.sample(steps, min(len(steps), 6))
    return max(some, key=lambda step: len(match.try_step(match.state, step)[2]))


def run(device, most=10_000, chooser=choose):
    """Play while it has the baton."""
    while device.has_baton and not device.line.result and most:
        device.play(device.due() or chooser(device.match))
        most -= 1


def with_baton(devices):
    (device,) = [each for each in devices if each.has_baton]
    return device


def play_runs(devices, most=1000):
    """The links, one for each run."""
    links = []
    while len(links) < most and not devices[0].line.result:
        run(device := with_baton(devices))
        links.append(link_of(device))
        tell_all(devices, device)
    return links


class Chat:
    """Each event is one thing that an honest player, or the post, might do."""

    def __init__(self, tags, people, seed):
        self.rng = Random(seed)
        self.devices = invited(tags, people, seed)
        self.unread = [[] for _ in self.devices]
        self.last_sent = [None for _ in self.devices]
        self.backups = {}
        self.links = []
        self.forks = 0
        self.spare_keys = count(len(NAMES))
        self.happened = set()
        self.devices[0].begin(list(self.devices[0].line.asks))
        self.send(0)

    def send(self, who):
        self.last_sent[who] = link = link_of(self.devices[who])
        self.links.append(link)
        for other, unread in enumerate(self.unread):
            unread += [link] * (other != who)

    def read(self, who, link):
        self.forks += bool(self.devices[who].receive(opened(link)))

    def step(self):
        rng = self.rng
        who = rng.randrange(len(self.devices))
        events = (self.open_one, self.play, self.rename, self.offer, self.back_up, self.restore)
        rare = (self.resign, self.give_up_on, self.lose_key, self.admit)
        (event,) = rng.choices((*events, *rare), (50, 60, 1, 2, 2, 2, 0.7, 1.5, 1, 12))
        if event(who, self.devices[who]):
            self.happened.add(event.__name__)
            self.send(who)

    def open_one(self, who, _):
        unread = self.unread[who]
        if unread:
            index = self.rng.choice((-1, -1, self.rng.randrange(len(unread))))
            self.read(who, unread[index] if self.rng.random() < 0.1 else unread.pop(index))

    def play(self, _, device):
        if device.has_baton and not device.line.result:
            run(device, self.rng.choice((10_000, 10_000, 10_000, 2)))
            return True
        return None

    def plays(self, device):
        return device.seat in device.line.seats.people and not device.line.result

    def rename(self, _, device):
        device.rename(self.rng.choice(("Zoë", "a:b @c%20", "Мия")))
        return self.plays(device)

    def offer(self, _, device):
        if self.plays(device) and device.line.seats.count == 2:
            answers = set(device.line.draw_offers()) - {device.seat} and self.rng.random() < 0.5
            device.say(Kind.DRAW if answers else Kind.OFFER)
            return True
        return None

    def resign(self, _, device):
        if self.plays(device):
            device.say(Kind.RESIGN)
            return True
        return None

    def give_up_on(self, _, device):
        if self.plays(device) and not device.has_baton:
            device.say(Kind.SILENT, device.line.baton)
            return True
        return None

    def lose_key(self, who, device):
        if device.seat and not device.line.result and len(device.line.values) < 9:
            self.devices[who] = Device(opened(link_of(device)))
            self.devices[who].join(key_of(next(self.spare_keys)), "", device.seat)
            self.backups.pop(who, None)
            return True
        return None

    def admit(self, _, device):
        line = device.line
        admitted = {each.text for each in line.of_kind(Kind.ADMIT)}
        asks = [a for a in line.asks.values() if a.by not in admitted and a.at != device.seat]
        if asks and self.plays(device):
            device.say(Kind.ADMIT, asks[0].by)
            return True
        return None

    def back_up(self, who, device):
        self.backups[who] = link_of(device), list(device.keys)

    def restore(self, who, _):
        """On an empty device, which then finds its own last message in the chat."""
        if who in self.backups:
            link, keys = self.backups[who]
            self.devices[who] = Device(opened(link), keys)
            self.read(who, self.last_sent[who] or link)
            self.happened.add("restore")

    def settle(self):
        """Everyone says what they know, twice, as hands are shown in answer to an end."""
        for _ in range(2):
            links = [link_of(device) for device in self.devices]
            for who in range(len(links)):
                for link in self.rng.sample(links, len(links)):
                    self.read(who, link)
