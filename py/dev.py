"""Sets a checkout up and runs it. Needs only Python 3.11+ and Node 20+.

python3 py/dev.py serve [--port N] [--host H]   build the site and serve it
python3 py/dev.py test [PYTEST ARGUMENTS]       lint, type-check and run every test
python3 py/dev.py test --browsers [NAME ...]    start, move, reload, go offline: firefox, webkit
python3 py/dev.py bench [PART ...]              measure speed, size and memory
python3 py/dev.py screenshots                   make the README's pictures
python3 py/dev.py pictures                      make the link preview and the manifest's pictures
python3 py/dev.py messages [FILE]               write chasebox.pot, for translators
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium(*preferred: str) -> "str | None":
    """The browser that CHASEBOX_CHROMIUM names, or an installed one; None for Playwright's own."""
    if chosen := os.environ.get("CHASEBOX_CHROMIUM"):
        return shutil.which(chosen) or chosen
    return next(filter(None, map(shutil.which, preferred + _CHROMIUM_NAMES)), None)


def succeeds(*command: object) -> bool:
    return subprocess.call([str(part) for part in command], cwd=ROOT) == 0


def run_module(*arguments: object) -> bool:
    return succeeds(PYTHON, "-m", *arguments)


def install(extras: str = "") -> None:
    """Makes .venv and installs the project into it, unless that is done for this pyproject.toml."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{extras}".encode()
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up .venv ...", flush=True)
    usable = PYTHON.exists() and any(VENV.glob("installed-*"))
    if not usable and not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    if not run_module("pip", "install", "-q", "--disable-pip-version-check", "-e", f".{extras}"):
        sys.exit("Could not install the packages; pip's message is above.")
    stamp.touch()


def install_browser() -> None:
    if find_chromium() or run_module("playwright", "install", "--only-shell", "chromium"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0 and succeeds("apt-get", "update", "-qq"):
        succeeds("apt-get", "install", "-y", "-qq", "chromium")
    if not find_chromium():
        sys.exit("No browser for the tests. Install Chromium or Chrome, or set CHASEBOX_CHROMIUM.")


def serve(arguments: "list[str]") -> bool:
    install()
    return run_module("chasebox", "serve", *arguments)


def messages(arguments: "list[str]") -> bool:
    install()
    return run_module("chasebox.site.catalogues", *arguments)


def test(arguments: "list[str]") -> bool:
    if arguments[:1] == ["--browsers"]:
        install("[test,browsers]")
        return run_module("e2e.other_browsers.smoke", *arguments[1:])
    install("[test]")
    install_browser()
    checks = {
        "ruff check": run_module("ruff", "check"),
        "ruff format": run_module("ruff", "format", "--check"),
        "mypy": run_module("mypy"),
        "import layers": succeeds(PYTHON.with_name("lint-imports"), "--no-cache"),
    }
    with tempfile.TemporaryDirectory() as site:
        os.environ["CHASEBOX_SITE"] = site
        checks["build"] = run_module("chasebox", "build", site)
        if checks["build"]:
            checks["pytest"] = run_module("pytest", "-n", "2", "--dist=worksteal", *arguments)
    if failed := [name for name, passed in checks.items() if not passed]:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return not failed


def script(module: str) -> "Callable[[list[str]], bool]":
    def run(arguments: "list[str]") -> bool:
        install("[test]")
        install_browser()
        return run_module(module, *arguments)

    return run


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Chasebox needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    commands = {
        "serve": serve,
        "test": test,
        "messages": messages,
        "bench": script("e2e.bench"),
        "screenshots": script("e2e.make_screenshots"),
        "pictures": script("e2e.make_pictures"),
    }
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        print(__doc__, file=sys.stderr)
        return 0 if sys.argv[1:] in (["-h"], ["--help"]) else 2
    try:
        return 0 if commands[sys.argv[1]](sys.argv[2:]) else 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
