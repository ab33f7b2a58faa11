"""Which parts of Python's standard library the page gets."""

# The app may import these, those that Pyodide starts with, and whatever they all import.
# fmt: off
_APP_MODULES = (
    "abc", "binascii", "bisect", "codecs", "collections", "contextlib", "enum",
    "functools", "gettext", "hashlib", "heapq", "html", "importlib", "itertools",
    "json", "math", "operator", "random", "re", "struct", "time", "traceback",
    "typing", "unicodedata", "zipfile", "zlib", "__future__", "_pickle", "pyodide.code",
    "pyodide.ffi.wrappers",
)
_CODECS = (
    "ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8_sig",
    "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le",
)
# fmt: on
_IMPORTED_BY_PYSCRIPT = ("base64", "html")
_IMPORTED_FROM_C = ("_pylong", "_pyodide._future_helper", "_pyodide.jsbind")

PARTS = {
    "start": (
        *_APP_MODULES,
        *(f"encodings.{codec}" for codec in _CODECS),
        *_IMPORTED_BY_PYSCRIPT,
        *_IMPORTED_FROM_C,
    ),
    # Fetched with the first QR code or file: the packages, and what they import as they work.
    "installer": (
        "micropip",
        "segno",
        "charset_normalizer",
        "_sysconfigdata__emscripten_wasm32-emscripten",
        "email.parser",
        "encodings.idna",
        "importlib.metadata._adapters",
        "importlib.readers",
        "pyodide.http",
        "tarfile",
    ),
}

# asyncio imports its code for sockets and child processes at every start. A browser has neither,
# and Pyodide brings its own event loop, so those modules keep only the names that others import.
HOLLOWED = {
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
}
