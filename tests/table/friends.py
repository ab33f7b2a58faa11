"""People on devices of their own, who pass each other nothing but messages."""

from functools import partial
from unittest.mock import patch

from chasebox import Match, bots
from chasebox.core.house_rules import plainest
from chasebox.seal.keys import Key
from tests.table.fake_host import FakeHost, FakeStorage, paste, start_app, type_move

NAMES = ("Ann", "Bo", "Cy", "Di")
DAREBASE = {"Game": "darebase"}


def device(name):
    storage = FakeStorage()
    storage.items["chasebox:secret"] = name
    app = start_app(FakeHost(storage))
    app.settings["speed"] = "instant"
    return app


def with_key(name):
    """Keys decide the seats and the dice, so tests fix them."""
    return patch.object(Key, "new", return_value=Key(name.encode().ljust(16)))


def invite(tags, ann=None):
    """Ann's device, with an invitation for every other seat that no computer has."""
    ann = ann or device("Ann")
    with with_key("Ann"):
        ann.run(partial(ann.services.launcher.invite, Match(plainest(tags) | tags), "Ann"))
    return ann


def message_from(app):
    app.host.clipboard = None
    app.act("send")
    return app.host.clipboard


def receive(app, message):
    paste(app, message)
    app.host.settle()


def join(invitation, name):
    app = device(name)
    receive(app, invitation)
    app.edit("own-name", name)
    with with_key(name):
        app.act("join")
    return app


def sit(message, seat):
    """In a game with no seal."""
    app = device(NAMES[seat - 1])
    receive(app, message)
    app.edit("own-name", NAMES[seat - 1])
    app.act(f"sit:{seat}")
    app.host.settle()
    return app


def tell_all(apps, sender):
    message = message_from(sender)
    for app in apps:
        if app is not sender:
            receive(app, message)
    return message


def cross(apps):
    """Each sends before it has heard from the others."""
    messages = [message_from(app) for app in apps]
    for app in apps:
        for sender, message in zip(apps, messages, strict=True):
            if sender is not app:
                receive(app, message)


def known_on(app):
    """The game on screen, with the cards that this device knows."""
    return app.screen.board.session.driver.match


def seat_of(app):
    (seat,) = app.screen.board.session.driver.here
    return seat


def name_of(app):
    return app.host.storage.items["chasebox:secret"]


def play_until_away(app):
    if app.host.find("id", "news-close"):
        app.act("close")
    app.host.settle()
    while (wait := app.host.waits_for) in ("move", "roll"):
        type_move(app, "roll" if wait == "roll" else bots.choose(known_on(app)))
        app.host.settle()


def party(tags=DAREBASE, count=2):
    """The devices of a game that has begun: the one that is to move first."""
    ann = invite(tags)
    invitation = message_from(ann)
    apps = [ann, *(join(invitation, name) for name in NAMES[1:count])]
    for friend in apps[1:]:
        receive(ann, message_from(friend))
    ann.act("begin")
    play_until_away(ann)
    tell_all(apps, ann)
    return mover_first(apps)


def mover_first(apps):
    return sorted(apps, key=lambda app: app.host.waits_for == "link")


def play_runs(apps, most=1000):
    """The messages, one for each run."""
    messages = []
    while len(messages) < most and apps[0].host.waits_for != "nothing":
        (mover,) = (app for app in apps if app.host.waits_for != "link")
        play_until_away(mover)
        messages.append(tell_all(apps, mover))
    return messages
