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
from chasebox.site.library import PARTS, trimmed

_HERE = Path(__file__).parent


def library() -> Path:
    """A folder with `start.bin` and `installer.bin`: the two parts of the standard library."""

    def fill(folder: Path) -> None:
        wheels = [fetch.wheel(pin) for pin in pins.WHEELS]
        inputs = {
            "sources.zip": _zip(_library_sources()),
            "parts.json": json.dumps(PARTS).encode(),
            **{wheel.name: wheel.read_bytes() for wheel in wheels},
        }
        with _work_folder(inputs) as work:
            _run_in_pyodide(
                "build_library", work / "sources.zip", work, "compile the standard library"
            )
            write_tree(folder, read_tree(work / "out"))

    return cached("library", digest(_recipe()), fill)


def app(modules: Files) -> Path:
    """A folder with the compiled modules and catalogues as `.bin` files, and the first screen."""

    def fill(folder: Path) -> None:
        inputs = {f"source/{name}": source for name, source in modules.items()}
        inputs["start.zip"] = gzip.decompress((library() / "start.bin").read_bytes())
        with _work_folder(inputs) as work:
            _run_in_pyodide("build_app", work / "start.zip", work, "compile the app")
            write_tree(folder, read_tree(work / "out"))

    return cached("app", digest(modules | _recipe()), fill)


def _recipe() -> Files:
    names = ("bytecode.py", "in_pyodide.py", "library.py", "pins.py", "run_in_pyodide.cjs")
    return {name: (_HERE / name).read_bytes() for name in names}


def _library_sources() -> Files:
    with zipfile.ZipFile(fetch.npm_package(pins.PYODIDE) / "python_stdlib.zip") as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    return trimmed(sources)


@contextmanager
def _work_folder(inputs: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch).resolve()
        write_tree(work, inputs)
        yield work


def _run_in_pyodide(task: str, library_zip: Path, work: Path, purpose: str) -> None:
    paths = (_HERE / "run_in_pyodide.cjs", fetch.npm_package(pins.PYODIDE), library_zip, work)
    tools.run([*tools.node(), *map(str, paths), task], purpose)


def _zip(files: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        # A package without an __init__ is found in a zip only if its folder is listed.
        for folder in sorted({name.rpartition("/")[0] for name in files} - {""}):
            packed.mkdir(folder)
        for name, content in files.items():
            packed.writestr(name, content)
    return archive.getvalue()
