"""Imports point one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import chasebox

PACKAGE = Path(chasebox.__file__).parent
BROWSER_MODULES = {"js", "micropip", "pyodide", "pyodide_js", "pyscript"}
MAY_IMPORT = {
    "core": set(),
    "draw": {"core"},
    "bots": {"core"},
    "games": {"core", "draw", "bots"},
    "table": {"core", "draw", "bots"},
    "browser": {"core", "draw", "table"} | BROWSER_MODULES,
}


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_what_lies_below_it(layer):
    paths = list((PACKAGE / layer).rglob("*.py"))
    assert paths
    for path in paths:
        for name in imported_names(path):
            first, *rest = name.split(".")
            if first == "chasebox":
                assert rest[0] in {layer, *MAY_IMPORT[layer]}, f"{path} imports {name}"
            elif first not in sys.stdlib_module_names:
                assert first in MAY_IMPORT[layer], f"{path} imports {name}"
            if rest[:1] == ["games"] and path.parent.name != "games":
                assert rest[1] in path.parts, f"{path} imports another game"


def test_opening_one_game_imports_no_other_and_no_drawing():
    code = (
        "import sys, chasebox; chasebox.Match({'Game': 'darebase'});"
        "print(*(name for name in sys.modules if name.startswith('chasebox.')))"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=PACKAGE.parent, capture_output=True)
    loaded = run.stdout.decode()
    assert "darebase.rules" in loaded
    for word in ("decipher", "dine_and_dash", "table", "presenter", "strategy"):
        assert word not in loaded
