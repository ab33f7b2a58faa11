"""A sealed game between two browser profiles, which pass each other only the sent messages."""

import re

from playwright.sync_api import expect

from chasebox import bots
from e2e.harness import PHONE
from e2e.player import Player

_SHARE_SHEET = "navigator.share = async (data) => { window.sent = data.text }"


def phone(visitor, address):
    context = visitor.new_context(PHONE, settings={"speed": "instant"})
    context.add_init_script(_SHARE_SHEET)
    return Player(visitor.open_page(address, PHONE, context))


def sent_by(player):
    player.page.evaluate("delete window.sent")
    player.press("send")
    return player.page.wait_for_function("window.sent").json_value()


def follow(player, message):
    """As a tap on the link in a chat does, to a tab that has the page open."""
    player.page.goto(message.split()[-1])


def play_until_away(player):
    while (wait := player.wait()) != "link":
        if wait == "roll":
            player.press("tap:roll")
        else:
            player.type_move(bots.choose(player.match()))


def test_an_invitation_some_moves_and_a_resignation(visitor):
    ann = phone(visitor, "new/darebase/link")
    ann.press("start")
    ann.page.get_by_label("Your name").fill("Ann")
    invitation = sent_by(ann)
    assert invitation.startswith("Ann invites you to DareBase.")

    bo = phone(visitor, invitation.split()[-1])
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("join")
    follow(ann, sent_by(bo))
    ann.press("begin")
    ann.page.wait_for_selector("#stage-Play")

    for sender, receiver, name in [(ann, bo, "Bo"), (bo, ann, "Ann")] * 2:
        play_until_away(sender)
        message = sent_by(sender)
        assert re.search(rf"Next to play: {name}\.\nhttp", message)
        follow(receiver, message)
        receiver.page.wait_for_selector("#stage-Play:is([data-wait=move], [data-wait=roll])")
        steps = sender.match().steps
        assert receiver.match().steps[: len(steps)] == steps
    assert len(steps) > 4

    for action in ("sheet:menu", "resign"):
        ann.press(action)
    ann.tap(".sheet [data-act^='resign:']")
    ann.page.wait_for_selector(".standings")
    follow(bo, sent_by(ann))
    for player in (ann, bo):
        expect(player.page.locator("#prompt")).to_have_text("Ann resigns. Bo wins!")
