"""In a made-up language with no plain letters, any English has bypassed the catalogue."""

import json
import os
import random
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from chasebox.bots.opponents import NAMES
from chasebox.core import words
from chasebox.games import LISTINGS
from chasebox.site.catalogues import pseudo_catalogue
from chasebox.table.players.seating import presenter_of
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import FakeHost, choose_option, open_match, solve_lesson, start_app, walk
from tests.table.test_monkey import TEXTS, controls, monkey_step, use

ROOT = Path(__file__).parents[2]
READ_ATTRIBUTES = ("aria-label", "aria-valuetext", "placeholder", "alt", "title")
NOT_WORDS = re.compile(
    r"""https?://\S+ | "[^"]*" | \[\w+[ ]"[^"]*"\]  # a link, someone's own text, a tag
    | \S*(?:[a-t][0-9]|\d[/:x]|off-|-off)\S* | \b(?:roll|move|card|put)\d\S*  # notation
    | \b(?:Chasebox|Python)\b | Dine[ ]and[ ]Dash | DareBase | Decipher | """
    + " | ".join(NAMES.values()),  # the opponents' names are the same in every language
    re.VERBOSE,
)


def texts_on(host):
    for node in walk(host.page):
        if node.tag not in ("code", "kbd", "textarea"):
            yield from (child for child in node.children if isinstance(child, str))
        yield from (node.attributes.get(name, "") for name in READ_ATTRIBUTES)
    yield from (*host.spoken, host.title)
    host.spoken.clear()


def english_in(text):
    return re.findall("[A-Za-z]{2,}", NOT_WORDS.sub("", text))


def look_everywhere(game_id):
    """Yields a host each time that it shows something new."""
    host, rng = FakeHost(), random.Random(1)
    app = start_app(host, f"learn/{game_id}")
    for lesson in presenter_of(LISTINGS[game_id]).lessons():
        yield host
        solve_lesson(app, lesson)
        yield host
        app.act("next")
    app.settings["danger"] = True
    whole = case_match(game_id, 7 if game_id == "darebase" else 0)
    for count in [*range(0, len(whole.history), len(whole.history) // 12 + 1), None]:
        host.close_page()
        app = open_match(whole.copy(count), host)
        for action in ("reveal", "hint", "typed", "undo", "sheet:position", "close"):
            if app.reach(action):
                app.act(action)
            if host.thinker.pending:
                host.thinker.answer()
            yield host
        for _ in range(12):
            monkey_step(app, rng)
            yield host
    key, won = (app.library.add(whole.copy(count)) for count in (len(whole.history) // 2, None))
    for address in ("", "games", f"new/{game_id}", f"play/{key}", f"replay/{key}", f"review/{won}"):
        yield from open_every_sheet(app, address, rng)
    yield from in_the_workshop(app, game_id)
    app.visit(f"position/{key}")
    tool = next(
        a for n in controls(host.page) if "take:" in (a := n.attributes.get("data-act", ""))
    )
    for action in ("share", "close", tool):
        app.act(action)
        yield host


def in_the_workshop(app, game_id):
    presenter = presenter_of(LISTINGS[game_id])
    rule = presenter.house_rules[0]
    app.visit(f"workshop/{game_id}")
    for action in (
        *("keep", "clear", "tap:1-1", "play", "starts", "undo", "undo"),
        *("rule", "keep", "send-rules", "check", "play"),
    ):
        if action == "rule":
            app.visit(f"workshop/{game_id}")
            choose_option(app, f"rule:{rule.tag}", next(iter(rule.options)))
        elif app.reach(action) or presenter.easel:
            app.act(action)
        yield app.host


def open_every_sheet(app, address, rng):
    """Every control of the screen, and every control that that brings up."""
    host = app.host
    app.visit(address)
    if address.startswith("review"):
        host.thinker.answer()
        yield host
        return
    first = [node for node in controls(host.page) if "spot" not in node.attributes.get("class", "")]
    for node in first:
        if node.attributes.get("data-act", "").startswith("delete"):
            continue
        app.visit(address)
        if is_on_screen(app, node):
            use(app, node, rng)
        yield host
        for inner in list(controls(host.page)) if app.sheet else ():
            if not is_on_screen(app, inner):
                app.visit(address)
                if is_on_screen(app, node):
                    use(app, node, rng)
            if is_on_screen(app, inner):
                use(app, inner, rng)
                yield host


def is_on_screen(app, node):
    return any(each.attributes == node.attributes for each in controls(app.host.page))


def untranslated(game_id):
    for module in ("rules", "presenter"):  # so that a text made at import stays English
        import_module(f"{LISTINGS[game_id].package}.{module}")
    TEXTS[:] = [text for text in TEXTS if not english_in(text)]  # typed as a name, it would show
    words.use(pseudo_catalogue())
    texts = {text for host in look_everywhere(game_id) for text in texts_on(host)}
    return {"seen": len(texts), "english": sorted(text for text in texts if english_in(text))}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_text_comes_from_the_catalogue(game_id):
    """In a process of its own, as on the page, where the language is set before all drawing."""
    path = os.pathsep.join([str(ROOT / "py"), str(ROOT)])
    command = [sys.executable, "-m", "tests.table.test_words", game_id]
    run = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    found = json.loads(run.stdout)
    assert found["english"] == []
    assert found["seen"] > 300


def test_the_check_knows_english_from_notation():
    assert english_in("⟦Ţáḱé Back⟧") == ["Back"]
    assert english_in("⟦Ţŕý 1/4:off-b1-b2^ move6x3 taxi:a15-h12⟧") == []


if __name__ == "__main__":
    os.urandom = random.Random(0).randbytes
    print(json.dumps(untranslated(sys.argv[1])))
