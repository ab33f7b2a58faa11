"""What goes into the memory snapshot of static/snapshot.js: code, and nothing of a user."""

import gc
import random
from importlib import import_module

#: The build lists here the modules of a start that need no page.
_MODULES = "chasebox._preloaded"


def prepare() -> None:
    for name in import_module(_MODULES).NAMES:
        import_module(name)
    gc.collect()
    gc.freeze()  # no later collection need walk through what is never freed


def restored() -> None:
    random.seed()
