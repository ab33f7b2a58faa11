"""Puts the whole static site together."""

import gzip
import json
import re

from chasebox.site import bytecode, catalogues, fetch, pages, pins, puzzles
from chasebox.site.cache import Files, digest, read_tree
from chasebox.site.licences import licences
from chasebox.site.sources import Sources, read_sources

__all__ = ["Sources", "build_site", "read_sources"]

_NOT_SHIPPED = ("site/", "lab/", "cli.py", "__main__.py")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
# PyScript asks for its plug-ins' chunks even though the page uses none of them.
_PYSCRIPT_CHUNKS = re.compile(
    r"(core|(core|deprecations-manager|donkey|error|py-editor|py-game|py-terminal)-[\w-]+)\.js"
)
_NOT_KEPT_OFFLINE = ("pictures/", "404.html")
_SCRIPTS_AT_THE_ROOT = ("early.js", "recover.js", "service-worker.js")


def build_site(sources: Sources | None = None) -> Files:
    """Every file of the site. Whatever a page must not mix across versions is under `assets/`."""
    sources = sources or read_sources()
    url = pages.public_url()
    languages = catalogues.compiled(sources.package)
    site = _fixed_addresses(sources, url)
    runtime_files = _runtime()
    runtime = _add_assets(site, "runtime", runtime_files)
    library = _add_assets(site, "library", read_tree(bytecode.library()))
    mo_files = {f"locales/{catalogues.language_tag(tag)}.mo": mo for tag, mo in languages.items()}
    compiled = read_tree(bytecode.app(_shipped_modules(sources) | mo_files))
    app_files = _scripts(sources) | {"style.css": _style(sources)}
    app_files |= {name: content for name, content in compiled.items() if name.endswith(".bin")}
    app_files["puzzles.bin"] = puzzles.bundle(sources.package)
    scanner = _add_assets(site, "scanner", _scanner(sources))
    app_files["assets.js"] = _asset_list(site, runtime, library, scanner, len(compiled["app.bin"]))
    app = _add_assets(site, "app", app_files)

    modules = [f"{app}/{name}" for name in app_files if _is_page_module(name)]
    modules += [f"{runtime}/{name}" for name in runtime_files if name.endswith("js")]
    home = compiled["home.html"].decode()
    page = pages.index(sources.page, url, languages, app, sorted(modules), home)
    site["404.html"] = pages.not_found(sources.static["404.html"], url, languages, app)
    version = digest(site | {"index.html": page})
    site["index.html"] = page.replace(pages.VERSION_SLOT.encode(), version.encode())
    site["service-worker.js"] = _release(site, version) + site["service-worker.js"]
    return site


def _release(site: Files, version: str) -> bytes:
    """What the service worker keeps, with the checksums that each file may arrive with."""
    files = {}
    for name, content in sorted(site.items()):
        if not name.startswith((*_NOT_KEPT_OFFLINE, "service-worker.js")):
            # Some hosts have the browser inflate a gzip file.
            forms = [content, gzip.decompress(content)] if name.endswith(".bin") else [content]
            files[name] = " ".join(fetch.integrity(form, "sha256") for form in forms)
    release = json.dumps({"version": version, "files": files}, indent=1)
    return f"const RELEASE = {release};\n\n".encode()


def _add_assets(site: Files, kind: str, files: Files) -> str:
    folder = f"assets/{kind}-{digest(files)}"
    site.update({f"{folder}/{name}": content for name, content in files.items()})
    return folder


def _fixed_addresses(sources: Sources, url: str) -> Files:
    files = {
        name: content
        for name, content in sources.static.items()
        if name.startswith(("icons/", "pictures/")) or name in _SCRIPTS_AT_THE_ROOT
    }
    files["manifest.webmanifest"] = pages.manifest(sources.static["manifest.webmanifest"], url)
    files["licences.txt"] = licences(sources.static)
    for name, content in sources.package.items():
        if cover := re.fullmatch(r"games/(\w+)/cover\.svg", name):
            files[f"covers/{cover[1]}.svg"] = content
    return files


def _runtime() -> Files:
    pyodide = fetch.npm_package(pins.PYODIDE)
    files = {name: (pyodide / name).read_bytes() for name in _PYODIDE_FILES}
    for chunk in sorted((fetch.npm_package(pins.PYSCRIPT) / "dist").iterdir()):
        if _PYSCRIPT_CHUNKS.fullmatch(chunk.name):
            files[chunk.name] = chunk.read_bytes()
    for pin in pins.WHEELS:
        files[pin.file_name] = fetch.wheel(pin).read_bytes()
    return files


def _scanner(sources: Sources) -> Files:
    dist = fetch.npm_package(pins.ZXING) / "dist"
    return {
        "scanner.js": sources.static["live/scanner.js"],
        "share.js": (dist / "es/share.js").read_bytes(),
        "reader/index.js": (dist / "es/reader/index.js").read_bytes(),
        "zxing_reader.wasm": (dist / "reader/zxing_reader.wasm").read_bytes(),
    }


def _shipped_modules(sources: Sources) -> Files:
    return {
        f"chasebox/{name}": source
        for name, source in sources.package.items()
        if name.endswith(".py")
        and not (name.startswith(_NOT_SHIPPED) or name.endswith("/random_variant.py"))
    }


def _scripts(sources: Sources) -> Files:
    return {
        name: content
        for name, content in sources.static.items()
        if name.endswith(".js") and "/" not in name and name not in _SCRIPTS_AT_THE_ROOT
    }


def _is_page_module(name: str) -> bool:
    return name.endswith(".js") and name not in ("boot.js", "worker.js")


def _style(sources: Sources) -> bytes:
    sheets = (
        files[name]
        for files, pattern in (
            (sources.static, r"css/[^/]+\.css"),
            (sources.package, r"games/\w+/style\.css"),
        )
        for name in sorted(files)
        if re.fullmatch(pattern, name)
    )
    return b"\n".join(sheets)


def _asset_list(site: Files, runtime: str, library: str, scanner: str, app_size: int) -> bytes:
    """The module that tells the page and the worker where this version's files are."""
    lock = json.loads((fetch.npm_package(pins.PYODIDE) / "pyodide-lock.json").read_bytes())
    micropip = {"file_name": pins.MICROPIP.file_name, "sha256": pins.MICROPIP.sha256}
    paths = {
        "runtime": f"../../{runtime}/",
        "library": f"../../{library}/start.bin",
        "installer": f"../../{library}/installer.bin",
        "live": "live.bin",
        "extras": "extras.bin",
        "puzzles": "puzzles.bin",
        "scanner": f"../../{scanner}/scanner.js",
        **{pin.module: f"../../{runtime}/{pin.file_name}" for pin in pins.WHEELS},
    }
    exports = {
        "paths": paths,
        "downloadSize": app_size
        + len(site[f"{runtime}/pyodide.asm.wasm"])
        + len(site[f"{library}/start.bin"]),
        "pyodideVersion": pins.PYODIDE.version,
        "lockFile": {
            "info": lock["info"],
            "packages": {"micropip": lock["packages"]["micropip"] | micropip},
        },
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    return "".join(lines).encode()
