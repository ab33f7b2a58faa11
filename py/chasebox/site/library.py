"""Which parts of Python's standard library the page gets, and how they are trimmed."""

from chasebox.site.cache import Files
from chasebox.site.errors import SiteError

# The app may import these, those that Pyodide starts with, and whatever they all import.
# fmt: off
_APP_MODULES = (
    "abc", "base64", "binascii", "bisect", "codecs", "collections", "contextlib", "enum",
    "functools", "gettext", "hashlib", "heapq", "html", "importlib", "itertools",
    "json", "math", "operator", "random", "re", "struct", "time", "traceback",
    "typing", "unicodedata", "zlib", "__future__", "_pickle", "pyodide.code",
    "pyodide.ffi.wrappers",
)
_CODECS = (
    "ascii", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8_sig",
    "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le",
)
# fmt: on
_IMPORTED_FROM_C = ("_pylong", "_pyodide._future_helper", "_pyodide.jsbind")

PARTS = {
    "start": (
        *_APP_MODULES,
        *(f"encodings.{codec}" for codec in _CODECS),
        *_IMPORTED_FROM_C,
    ),
    # Fetched with the first QR code or file: the packages, and what they import as they work.
    "installer": (
        "micropip",
        "segno",
        "charset_normalizer",
        "_sysconfigdata__emscripten_wasm32-emscripten",
        "email.parser",
        "encodings.cp437",
        "encodings.idna",
        "importlib.metadata._adapters",
        "importlib.readers",
        "pyodide._whole_package_loader",
        "pyodide.http",
        "tarfile",
    ),
}

# asyncio imports its code for sockets and child processes at every start. A browser has neither,
# and Pyodide brings its own event loop, so those modules keep only the names that others import.
_HOLLOWED = {
    "asyncio/base_events.py": "__all__ = ()",
    "asyncio/streams.py": "__all__ = ()",
    "asyncio/subprocess.py": "__all__ = ()",
    "asyncio/unix_events.py": (
        "from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy\n"
        "__all__ = ('DefaultEventLoopPolicy',)"
    ),
    # Only `html.unescape` needs the two thousand named characters, and nothing here calls it.
    "html/entities.py": "html5 = {}",
    "subprocess.py": "PIPE, STDOUT, DEVNULL = -1, -2, -3",
    # `inspect` wants these two of the disassembler.
    "dis.py": """
from collections import namedtuple
_FLAGS = (
    "OPTIMIZED NEWLOCALS VARARGS VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE "
    "ITERABLE_COROUTINE ASYNC_GENERATOR"
)
COMPILER_FLAG_NAMES = {1 << bit: name for bit, name in enumerate(_FLAGS.split())}
Positions = namedtuple("Positions", "lineno end_lineno col_offset end_col_offset")
""",
    # A start needs only these. The rest, with all that it imports, waits for micropip.
    "pyodide/_package_loader.py": """
from collections import UserString
from site import getsitepackages
from pyodide_js import loadedPackages  # a snapshot expects Python to hold it
SITE_PACKAGES, DSO_DIR = UserString(getsitepackages()[0]), UserString("/usr/lib")
def init_loaded_packages(): pass
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    from . import _whole_package_loader
    return getattr(_whole_package_loader, name)
""",
}

# Imports that would bring in much, for a constant or a deprecated name.
_SPARED_IMPORTS = {
    "asyncio/events.py": ("import socket", "import _socket as socket"),
    "asyncio/futures.py": ("import logging", "class logging: DEBUG = 10"),
    # Its logger serves threads, of which there are none.
    "concurrent/futures/_base.py": ("import logging", "class logging: getLogger = str"),
    "importlib/abc.py": (
        "from .resources import abc as _resources_abc",
        "class _resources_abc: __all__ = ()",
    ),
}


def trimmed(stock: Files) -> Files:
    sources = stock | {name: source.encode() for name, source in _HOLLOWED.items()}
    sources["pyodide/_whole_package_loader.py"] = stock["pyodide/_package_loader.py"]
    for name, (line, stand_in) in _SPARED_IMPORTS.items():
        if line.encode() not in stock[name]:
            raise SiteError(f"{name} no longer has {line!r}. Bring site/library.py up to date.")
        sources[name] = stock[name].replace(line.encode(), stand_in.encode())
    return sources
