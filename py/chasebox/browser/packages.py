"""The code that is fetched from the site itself when it is first needed."""

import asyncio
import importlib
import io
import sys
import zipfile
from types import ModuleType
from zipimport import zipimporter

import js
import pyodide_js

_APP_ZIP = "/lib/chasebox.zip"
_LIBRARY_ZIP = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"

loaded_parts: set[str] = set()
_one_at_a_time = asyncio.Lock()


async def load(name: str) -> ModuleType:
    """The module of one of `site.pins.ON_DEMAND`. After a failure, just call again."""
    async with _one_at_a_time:
        if name not in sys.modules:
            urls = js.chasebox.urls
            try:
                micropip = sys.modules.get("micropip") or await _load_micropip()
                await micropip.install(getattr(urls, name), deps=False)
            except Exception:
                await js.chasebox.refetch(urls.micropip, getattr(urls, name))
                raise
        return importlib.import_module(name)


async def load_part(name: str) -> bool:
    """Adds the modules of the site's `<name>.bin` to the app. After a failure, just call again."""
    async with _one_at_a_time:
        if name not in loaded_parts:
            _extend(_APP_ZIP, (await js.chasebox.fetchPart(name)).to_bytes())
            loaded_parts.add(name)
    return True


async def _load_micropip() -> ModuleType:
    # The part of the standard library that only micropip and these packages need.
    _extend(_LIBRARY_ZIP, (await js.chasebox.fetchInstaller()).to_bytes())
    # loadPackage only logs a failure; the import below is what raises.
    await pyodide_js.loadPackage("micropip", messageCallback=js.console.debug)
    return importlib.import_module("micropip")


def _extend(path: str, modules: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(modules)) as extra, zipfile.ZipFile(path, "a") as library:
        for name in set(extra.namelist()) - set(library.namelist()):
            library.writestr(name, extra.read(name))
    # `importlib.invalidate_caches` would import a module that a start does not have.
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimporter):
            finder.invalidate_caches()
