"""QR codes by segno, which micropip installs from the site itself on first use."""

import importlib
import io
import sys
from types import ModuleType

import js
import pyodide_js


async def qr_rows(text: str) -> list[list[bool]]:
    """The code's squares, true where dark, with no quiet zone. After a failure, just call again."""
    segno = sys.modules.get("segno") or await _install_segno()
    code = segno.make_qr(text.encode(), error="L")
    return [[bool(square) for square in row] for row in code.matrix]


async def _install_segno() -> ModuleType:
    _extend_library((await js.chasebox.fetchInstaller()).to_bytes())
    # loadPackage only logs a failure; the import below is what raises.
    await pyodide_js.loadPackage("micropip", messageCallback=js.console.debug)
    await importlib.import_module("micropip").install(js.chasebox.urls.segno, deps=False)
    return importlib.import_module("segno")


def _extend_library(modules: bytes) -> None:
    """Adds the part of the standard library that only micropip and segno need."""
    import zipfile

    path = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
    with zipfile.ZipFile(io.BytesIO(modules)) as extra, zipfile.ZipFile(path, "a") as library:
        for name in set(extra.namelist()) - set(library.namelist()):
            library.writestr(name, extra.read(name))
    importlib.invalidate_caches()
