"""The build steps that run inside Pyodide, whose bytecode differs from that of the host's Python.

This file is run by itself, under Node. It reads and writes only the folder mounted at /mounted.
"""

import ast
import io
import json
import marshal
import sys
import zipfile
import zlib
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

WORK = Path("/mounted")
OUT = WORK / "out"
_GZIP = 31
_SAME_LINE = 0b1_1101_000  # begins an entry of a line table: see CPython's Objects/locations.md
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What goes with a part beside the features that table/routes.py puts in it.
_ALSO_IN_PART = {
    "live": ["chasebox/browser/live"],
    "extras": [
        "chasebox/draw/editor.pyc",
        "chasebox/draw/course.pyc",
        "chasebox/games/*/presenter/editor.pyc",
        "chasebox/games/*/presenter/course.pyc",
    ],
}
_GIVEN_BY_THE_PAGE = {"charset_normalizer", "js", "micropip", "pyodide_js", "segno"}


def build_library(started_with: set[str]) -> None:
    """Compiles what each part of the library imports, and what that imports in turn."""
    archive = zipfile.ZipFile(WORK / "sources.zip")
    sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    for wheel in WORK.glob("*.whl"):
        zipfile.ZipFile(wheel).extractall("/wheels")
    sys.path.append("/wheels")
    parts = json.loads((WORK / "parts.json").read_text())
    _forget_imports(started_with)
    for part, modules in parts.items():
        for module in modules:
            import_module(module)
        imported = {*sys.modules}
        for name in sorted(sources):
            module = _module_name(name)
            if module in imported and not _is_built_in(module):
                code = _without_line_numbers(_compile(sources.pop(name), name))
                _write_bytecode(WORK / part, name, code)
    for part in parts:
        _pack(part)


def build_app(started_with: set[str]) -> None:
    """Compiles the app, proves that it imports with this library, and draws its home screen."""
    sources = dict(_files(WORK / "source", "*.py"))
    trees = {name: _parse(source, name) for name, source in sources.items()}
    for name, tree in trees.items():
        _write_bytecode(WORK / "app", name, _compile(_without_signatures(tree), name))
    sys.path.insert(0, str(WORK / "app"))
    _forget_imports(started_with)
    sys.modules.update(dict.fromkeys(("js", "pyodide_js"), _Anything()))  # type: ignore[arg-type]
    for name, tree in trees.items():
        try:
            import_module(_module_name(name))
            _find_imports(tree)
        except Exception as error:
            raise ImportError(f"{name} cannot be imported in the page: {error!r}") from None
    home = import_module("chasebox.table.features.home.first_paint").home_html()
    for part, patterns in _fetched_on_first_use().items():
        for path in [each for pattern in patterns for each in (WORK / "app").glob(pattern)]:
            moved = WORK / part / path.relative_to(WORK / "app")
            moved.parent.mkdir(parents=True, exist_ok=True)
            path.rename(moved)
        _pack(part)
    _list_for_snapshot()
    _pack("app")
    for name, catalogue in _files(WORK / "source", "*.mo"):
        _write_gzipped(name.removesuffix(".mo"), catalogue)
    (OUT / "home.html").write_text(home, encoding="utf-8")


def _fetched_on_first_use() -> dict[str, set[str]]:
    parts = {part: {*patterns} for part, patterns in _ALSO_IN_PART.items()}
    for feature in import_module("chasebox.table.routes").ROUTES.values():
        if feature.part:
            parts[feature.part].add(f"chasebox/table/features/{feature.folder}")
    return parts


def _forget_imports(kept: set[str]) -> None:
    for name in sys.modules.keys() - kept:
        del sys.modules[name]


def _list_for_snapshot() -> None:
    """For browser/snapshot.py. The browser's modules hold parts of a page, which a worker lacks."""
    names = [_module_name(name[:-1]) for name, _ in _files(WORK / "app", "*.pyc")]
    source = f"NAMES = {[name for name in names if not name.startswith('chasebox.browser.')]}"
    name = "chasebox/_preloaded.py"
    _write_bytecode(WORK / "app", name, _compile(source.encode(), name))


class _Anything:
    """Stands in for the browser while modules are imported."""

    def __getattr__(self, name: str) -> "_Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> "_Anything":
        return self


def _find_imports(tree: ast.Module) -> None:
    """Importing a module misses the imports inside its functions."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                _try_import(alias.name, [])
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            _try_import(node.module, [alias.name for alias in node.names])


def _try_import(name: str, members: list[str]) -> None:
    if name.partition(".")[0] not in _GIVEN_BY_THE_PAGE:
        module = import_module(name)
        for member in members:
            if hasattr(module, "__path__") and not hasattr(module, member):
                import_module(f"{name}.{member}")


def _is_built_in(module: str) -> bool:
    """Whether the interpreter carries this module's bytecode itself."""
    return module.startswith("importlib._bootstrap") or bool(FrozenImporter.find_spec(module))


def _files(folder: Path, pattern: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob(pattern)):
        yield str(path.relative_to(folder)), path.read_bytes()


def _module_name(file_name: str) -> str:
    return file_name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _parse(source: bytes, name: str) -> ast.Module:
    try:
        return ast.parse(source, name)
    except SyntaxError as error:
        raise ImportError(f"{name}, line {error.lineno}: {error.msg}") from None


def _without_signatures(tree: ast.Module) -> ast.Module:
    """Nothing in the page reads a function's annotations, yet each start would work them out."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _compile(source: bytes | ast.Module, name: str) -> CodeType:
    # Level 2 leaves out docstrings and assert statements.
    return compile(source, name, "exec", dont_inherit=True, optimize=2)


def _without_line_numbers(code: CodeType) -> CodeType:
    """They are a sixth of the library. A traceback there gives each function's first line."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    spans = [8] * eights + [rest] * bool(rest)
    table = b"".join(bytes([_SAME_LINE | (span - 1), 0]) for span in spans)
    inner = (_without_line_numbers(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def _write_bytecode(folder: Path, name: str, code: CodeType) -> None:
    path = folder / f"{name}c"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_UNCHECKED_HEADER + marshal.dumps(code))


def _pack(folder: str) -> None:
    """One gzip round a whole zip is smaller than a deflated zip, and the browser inflates it."""
    files = dict(_files(WORK / folder, "*.pyc"))
    # A package without an __init__ is found in a zip only if its folder is listed.
    folders = {name.rpartition("/")[0] + "/" for name in files if "/" in name}
    packages = {name.partition("__init__")[0] for name in files}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, content in sorted((files | dict.fromkeys(folders - packages, b"")).items()):
            packed.writestr(zipfile.ZipInfo(name), content)
    _write_gzipped(folder, archive.getvalue())


def _write_gzipped(name: str, content: bytes) -> None:
    """It is done here since the host's zlib gives other bytes in other versions of Python."""
    path = OUT / f"{name}.bin"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zlib.compress(content, 9, _GZIP))
