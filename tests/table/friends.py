"""People on devices of their own, who pass each other nothing but messages."""

from chasebox import bots
from tests.table.fake_host import FakeHost, FakeStorage, match_on, paste, start_app, type_move

NAMES = ("Ann", "Bo", "Cy", "Di")


def device(name):
    storage = FakeStorage()
    storage.items["chasebox:secret"] = name
    return start_app(FakeHost(storage))


def invite(game_id, seat_count, *actions):
    """Ann's device, with a game whose other seats are friends'."""
    ann = device("Ann")
    ann.visit(f"new/{game_id}")
    ann.edit("tag:Player1", "Ann")
    for action in actions:
        ann.act(action)
    for seat in range(2, seat_count + 1):
        ann.edit(f"tag:Computer{seat}", "link")
    ann.act("start")
    ann.host.settle()
    return ann


def message_from(app):
    app.act("send")
    return app.host.clipboard


def receive(app, message):
    paste(app, message)
    app.host.settle()


def join(message, seat):
    app = device(NAMES[seat - 1])
    receive(app, message)
    app.edit("own-name", NAMES[seat - 1])
    app.act(f"sit:{seat}")
    app.host.settle()
    return app


def play_until_away(app):
    while (wait := app.host.waits_for) in ("move", "roll"):
        type_move(app, "roll" if wait == "roll" else bots.choose(match_on(app)))
        app.host.settle()


def pair(*actions):
    """Ann has moved in DareBase, and Bo has joined and is to move."""
    ann = invite("darebase", 2, *actions)
    play_until_away(ann)
    return ann, join(message_from(ann), 2)
