"""Runs the outside programs that a build needs: Node, npm and pip."""

import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from chasebox.site.errors import SiteError
from chasebox.site.pins import OLDEST_NODE

_GET_NODE = f"Install Node.js {OLDEST_NODE} or newer from nodejs.org and try again."


def node() -> list[str]:
    program = shutil.which("node")
    if program is None:
        raise SiteError(f"Node.js is needed to build the site and was not found. {_GET_NODE}")
    version = run([program, "--version"], "ask Node.js for its version").strip()
    major = re.match(r"v(\d+)", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise SiteError(f"Node.js {version} is too old. {_GET_NODE}")
    return [program]


def npm() -> list[str]:
    node()
    program = shutil.which("npm")
    if program is None:
        raise SiteError(f"npm is needed to build the site and was not found. {_GET_NODE}")
    return [program]


def pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Environments made by pipx or uv have no pip of their own.
    if program := shutil.which("pip3") or shutil.which("pip"):
        return [program]
    raise SiteError(f"pip is needed to build the site. Run: {sys.executable} -m ensurepip")


def run(command: Sequence[str], purpose: str, folder: Path | None = None) -> str:
    """The command's output. A failure names the purpose and the command's own complaint."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise SiteError(f"Could not {purpose}: {_complaint(done.stderr)}")
    return done.stdout


def _complaint(stderr: str) -> str:
    lines = [line.strip() for line in stderr.splitlines() if line.strip()]
    if not lines:
        return "it failed without a message"
    # npm gives the cause first and ends with the path of its log; the others end with the cause.
    npm_errors = [line for line in lines if line.startswith(("npm error", "npm ERR!"))]
    return npm_errors[0] if npm_errors else lines[-1]
