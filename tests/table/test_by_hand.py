"""A whole game of DareBase, and tutorials, by the taps and typing that a person would use."""

from chasebox import Match
from chasebox.games.decipher.presenter import lessons as decipher
from chasebox.games.dine_and_dash.presenter import lessons as dine_and_dash
from tests.table.fake_host import match_on, open_match, start_app, type_move

# Legal in both scenarios: tags, leaving and entering again, a pass, a jailbreak, then a win.
MOVES = (
    "1/6:off-c1-c2-c3-c4-c5-c6^",
    "2/6:off-f11-f10-f9-f8-f7-f6^",
    "2/1:off-e1",
    "3/6:off-c11-c10-c9-c8-c7-c6",
    "2/5:e1-off-f1-f2-f3-f4",
    "4/1:off-h11",
    "2/2:f4-f5-f6",
    "4/2:h11-h10",
    "2/3:f6-e6-d6-c6",
    "2/3:pass",
    "2/4:c6-c7-c8-c9v-b9",
    "4/1:h10-h9",
    "2/5:b9-b8-b7-b6-c6^-d6",
    "5/1:off-g11",
    "2/5:d6-e6-e7-e8-e9-f9",
)
TAPS = (
    "B1 c6 flag",
    "Y2 f6 flag",
    "B2 e1",
    "Y3 c6",
    "e1 B2 f1 f4",
    "Y4 h11",
    "f4 f6",
    "h11 h9 back",
    "f6 c6",
    "",
    "c6 c9 flag b9",
    "h10 h9",
    "b9 b6 d6 flag",
    "Y5 g11",
    "d6 e6 e9 f9",
)
DICE = [f"roll{move[at]}" for move in MOVES for at in (0, 2)] + ["roll1"]


def rolls_before(turn):
    return DICE[2 * turn + 1 if turn else 0 : 2 * turn + 3]


def game(scenario, turns):
    """The game after some turns, with the dice for the next one."""
    match = Match({"Game": "darebase", "Scenario": scenario, "Dice": "real"}, rolls_before(0))
    for turn, move in enumerate(MOVES[:turns], 1):
        match.play(move.replace("2/3:pass", "pass"))
        for roll in () if match.over else rolls_before(turn):
            match.play(roll)
    return match


def tap(app, target):
    """On the board where the target is a spot, and otherwise on its button."""
    if spot := next((spot for spot in app.spots() if spot.target == target), None):
        app.point((spot.x, spot.y), 1)
    else:
        assert app.host.find("data-act", f"tap:{target}"), target
        app.act(f"tap:{target}")
    app.host.settle()


def test_a_whole_game_by_taps(host):
    app = open_match(game("steady-supply", 0), host)
    for turn, targets in enumerate(TAPS):
        for roll in rolls_before(turn) if turn else ():
            app.act(f"die:{roll}")
        host.settle()
        if not targets:
            assert "Yellow passes. Pawns 2 and 3 are in jail." in host.text()
        for target in f"{targets} confirm".split() if targets else ():
            tap(app, target)
    assert match_on(app).steps == game("steady-supply", len(MOVES)).steps
    assert host.text("prompt") == "Blue wins, with a flag on both bases!"


def test_a_whole_game_by_typing(host):
    app = open_match(game("quick-pick-up", 0), host)
    type_move(app, "1/6:off-c1-d2")
    assert host.text("note").startswith("d2 is not adjacent to c1")
    (box,) = host.find("data-edit", "move")
    assert [box.attributes[name] for name in ("autocapitalize", "autocorrect")] == ["off"] * 2
    app.edit("move", "1/6:off-c1-c2-c")
    assert len(host.find("class", "route")[0].attributes["points"].split()) == 3
    for turn, move in enumerate(MOVES):
        for roll in rolls_before(turn) if turn else ():
            type_move(app, roll)
        if "pass" not in move:
            type_move(app, move.upper().replace("-", " \u2013 ").replace("^", ""))
        host.settle()
    assert match_on(app).steps == game("quick-pick-up", len(MOVES)).steps
    assert match_on(app).winners == [1]


def test_dine_and_dashs_tutorial_by_taps(host):
    app = start_app(host, "learn/dine-and-dash")
    for lesson in dine_and_dash.LESSONS:
        for _ in lesson.script or [lesson.solution]:
            if targets := [spot.target for spot in app.spots()]:
                tap(app, lesson.solution if lesson.solution in targets else "spare")
        assert host.text("prompt") == lesson.praise
        app.act("next")


def test_deciphers_tutorial_by_taps(host):
    app = start_app(host, "learn/decipher")
    taps = (
        "hand4 b7 confirm",
        "hand3 n9 confirm",
        "hand1 m8 confirm",
        "hand4 h13 confirm",
        "hand3",
    )
    for lesson, targets in zip(decipher.LESSONS, taps, strict=True):
        for target in targets.split():
            tap(app, target)
        assert host.text("prompt") == lesson.praise
        app.act("next")
