"""Compiles the standard library and the app to bytecode with the pinned Pyodide."""

import gzip
import io
import json
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chasebox.site import fetch, pins, tools
from chasebox.site.cache import Files, cached, digest, read_tree, write_tree

_HERE = Path(__file__).parent

# The page has these modules, those that Pyodide starts with, and whatever they all import.
# fmt: off
_APP_MODULES = (
    "abc", "array", "base64", "binascii", "bisect", "codecs", "collections", "contextlib",
    "dataclasses", "datetime", "enum", "fractions", "functools", "hashlib", "heapq", "html",
    "importlib", "itertools", "json", "math", "operator", "random", "re", "secrets", "string",
    "time", "traceback", "typing", "unicodedata", "urllib.parse", "zlib", "__future__",
    "pyodide.code", "pyodide.ffi.wrappers", "pyodide.http",
)
_CODECS = (
    "ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8_sig",
    "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le",
)
# fmt: on
_IMPORTED_FROM_C = ("_pylong", "_strptime", "_pyodide._future_helper", "_pyodide.jsbind")
_PARTS = {
    "start": (*_APP_MODULES, *(f"encodings.{codec}" for codec in _CODECS), *_IMPORTED_FROM_C),
    # Fetched with the first QR code.
    "installer": (
        "micropip",
        "segno",
        "email.parser",
        "encodings.idna",
        "importlib.metadata._adapters",
        "importlib.readers",
        "tarfile",
        "_sysconfigdata__emscripten_wasm32-emscripten",
    ),
}


def library() -> Path:
    """A folder with `start.bin` and `installer.bin`: the two parts of the standard library."""

    def fill(folder: Path) -> None:
        stock = fetch.npm_package(pins.PYODIDE) / "python_stdlib.zip"
        wheels = [fetch.wheel(pin) for pin in (pins.MICROPIP, pins.SEGNO)]
        inputs = {
            "stock.zip": stock.read_bytes(),
            "parts.json": json.dumps(_PARTS).encode(),
            **{wheel.name: wheel.read_bytes() for wheel in wheels},
            **_pyscript_package(),
        }
        with _work_folder(inputs) as work:
            _run_in_pyodide("build_library", stock, work, "compile the standard library")
            write_tree(folder, {f"{part}.bin": _pack(read_tree(work / part)) for part in _PARTS})

    return cached("library", digest(_recipe()), fill)


def app(modules: Files) -> Path:
    """A folder with `app.bin`, the compiled modules, and `home.html`, the first screen."""

    def fill(folder: Path) -> None:
        inputs = {f"source/{name}": source for name, source in modules.items()}
        inputs["start.zip"] = gzip.decompress((library() / "start.bin").read_bytes())
        with _work_folder(inputs) as work:
            _run_in_pyodide("build_app", work / "start.zip", work, "compile the app")
            home = (work / "home.html").read_bytes()
            write_tree(folder, {"app.bin": _pack(read_tree(work / "app")), "home.html": home})

    return cached("app", digest(modules | _recipe()), fill)


def _recipe() -> Files:
    names = ("bytecode.py", "in_pyodide.py", "pins.py", "run_in_pyodide.cjs")
    return {name: (_HERE / name).read_bytes() for name in names}


def _pyscript_package() -> Files:
    """PyScript's own Python package, which it would otherwise compile at every start."""
    script = (fetch.npm_package(pins.PYSCRIPT) / "src/stdlib/pyscript.js").read_text("utf-8")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/pyscript/{name}": source.encode() for name, source in package.items()}


@contextmanager
def _work_folder(inputs: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch).resolve()
        write_tree(work, inputs)
        yield work


def _run_in_pyodide(task: str, library_zip: Path, work: Path, purpose: str) -> None:
    paths = (_HERE / "run_in_pyodide.cjs", fetch.npm_package(pins.PYODIDE), library_zip, work)
    tools.run([*tools.node(), *map(str, paths), task], purpose)


def _pack(files: Files) -> bytes:
    """A gzipped zip whose members are stored, with no dates, so that builds are repeatable.

    That is smaller than a deflated zip, and the browser inflates it faster than Python would.
    """
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        # A package without an __init__ is found in a zip only if its folder is listed.
        folders = {name.rpartition("/")[0] + "/" for name in files if "/" in name}
        bare = {folder: b"" for folder in folders if f"{folder}__init__.pyc" not in files}
        for name, content in sorted((files | bare).items()):
            member = zipfile.ZipInfo(name)
            member.create_system = 0  # otherwise it depends on the system that builds
            packed.writestr(member, content)
    return gzip.compress(archive.getvalue(), mtime=0)
