"""The code that is fetched from the site itself when it is first needed."""

import asyncio
import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any
from zipimport import zipimporter

import js
import pyodide_js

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
        await _add(name)
    return True


async def _load_micropip() -> ModuleType:
    # The part of the standard library that only micropip and these packages need.
    await _add("installer")
    # loadPackage only logs a failure; the import below is what raises.
    await pyodide_js.loadPackage("micropip", messageCallback=js.console.debug)
    return importlib.import_module("micropip")


async def _add(name: str) -> None:
    if name not in loaded_parts:
        sys.meta_path.append(_Part(name, await js.chasebox.fetchPart(name)))
        loaded_parts.add(name)


class _Part:
    """Finds modules in a zip, also those whose package is in another."""

    def __init__(self, name: str, content: Any) -> None:
        self._path = f"/lib/{name}.zip"
        pyodide_js.FS.writeFile(self._path, content, canOwn=True)

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        folders = name.split(".")[:-1]
        return zipimporter("/".join([self._path, *folders])).find_spec(name)
