"""Seeded random taps through every screen never reach the crash screen."""

import random

import pytest

from chasebox.table import jobs
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import match_on, open_match, start_app, walk

TAPS = 500
TEXTS = ["", "6", "roll", "pass", "1/4:off-a1", "3:a15-", "taxi:", '<b>\u05d0"', "\u00b2", "x" * 99]


def controls(node):
    if "inert" not in node.attributes:
        if node.attributes.keys() & {"data-act", "data-edit", "data-submit", "data-hold", "href"}:
            yield node
        for child in node.children:
            if not isinstance(child, str):
                yield from controls(child)


def use(app, node, rng):
    attributes = node.attributes
    if attributes.get("href", "").startswith("#"):
        app.visit(attributes["href"][1:])
    elif "data-hold" in attributes:
        app.hold(attributes["data-hold"])
        app.release()
    elif action := attributes.get("data-act") or attributes.get("data-submit"):
        app.act(action)
    elif node.tag == "select":
        app.edit(attributes["data-edit"], rng.choice(node.children).attributes["value"])
    elif attributes.get("type") == "range":
        app.edit(attributes["data-edit"], str(rng.randint(0, int(attributes["max"]))))
    elif "data-edit" in attributes:
        app.edit(attributes["data-edit"], rng.choice(TEXTS))


def monkey_step(app, rng):
    host, choice = app.host, rng.random()
    found = list(controls(host.page))
    moves = [n for n in found if n.attributes.get("data-act", "").startswith(("tap:", "reveal"))]
    if choice < 0.25:
        host.tick()
    elif choice < 0.3 and host.thinker.pending:
        # Reviews are slow, and have their own test.
        (
            host.thinker.answer
            if isinstance(host.thinker.job, jobs.ChooseMove)
            else host.thinker.fail
        )()
    elif choice < 0.4 and host.find("id", "board") and not app.sheet:
        size = host.find("id", "board")[0].attributes["viewBox"].split()[2:]
        points = [tuple(rng.uniform(0, float(side)) for side in size) for _ in range(3)]
        app.point(points[0], 2)
        app.drag(points, True, lambda: None)
    elif choice < 0.42:
        app.escape()
        app.hidden()
    else:
        use(app, rng.choice(moves if moves and choice < 0.75 else found), rng)


def hand_shown(app):
    board = getattr(app.screen, "board", None)
    return board.moment.context.viewer if board and board.session.driver.hides else None


def assert_the_cover_came_first(app, before, was_covered):
    """Only the one person who has always had the device gets their hand without it."""
    seat = hand_shown(app)
    if seat not in (None, before) and not was_covered:
        assert seat == app.screen.board.session.driver.owner


def assert_drawing_changes_nothing(app):
    def state():
        shell = app.shell
        return dict(app.host.storage.items), shell.sheet, shell.notice, [*shell.speech]

    before = state()
    assert app.screen.render() == app.screen.render()
    assert state() == before


@pytest.mark.parametrize("seed", range(6))
def test_monkey(host, seed):
    rng = random.Random(seed)
    app = start_app(host)
    for game_id in GAME_IDS:
        for step_count in (40, -2, None):
            app.library.add(case_match(game_id, seed + 1 if step_count == 40 else 0, step_count))
    screens = set()
    for number in range(TAPS):
        if number % 100 == 0:
            app.visit(rng.choice(["", "games", *(f"play/{key}" for key in app.library.keys_of())]))
        screen, before = app.screen, hand_shown(app)
        was_covered = app.offers("reveal")
        monkey_step(app, rng)
        assert not host.errors, host.errors[0]
        assert_the_cover_came_first(app, before if app.screen is screen else None, was_covered)
        assert_drawing_changes_nothing(app)
        ids = [node.attributes["id"] for node in walk(host.page) if "id" in node.attributes]
        assert len(ids) == len(set(ids)), {name for name in ids if ids.count(name) > 1}
        screens.add(type(app.screen))
    assert len(screens) >= 3


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_finger_may_wander_anywhere_on_the_board(host, game_id):
    match = case_match(game_id, 1, 90)
    while match.to_act is None or len(match.legal_steps()) < 2:
        match.undo()
    app = open_match(match, host)
    app.clear()
    if app.offers("reveal"):
        app.act("reveal")
    width, height = app.screen.board.scene.size
    grid = [(width * x / 24, height * y / 24) for x in range(-1, 26) for y in range(-1, 26)]
    for spot in app.screen.board.scene.spots or [None]:
        start = [(spot.x, spot.y)] if spot else []
        app.drag(start + grid, True, lambda: None)
        app.escape()
    assert match_on(app).steps == match.steps, "a drag alone never makes the move"
