"""Writes a site to a folder without ever touching files that a build did not put there."""

import contextlib
from pathlib import Path

from chasebox.site.cache import Files, write_tree
from chasebox.site.errors import SiteError

_RECEIPT = ".chasebox-files"


def write_site(site: Files, folder: Path) -> None:
    """Replaces an earlier build in the folder. Anything added to that build since is kept."""
    earlier = _earlier_build(folder)
    for name in site.keys() - earlier:
        if (folder / name).exists():
            raise SiteError(f"{folder / name} is in the way, and no build made it. Move it first.")
    # Listed before they are written, so an interrupted build can be built over.
    _write_receipt(folder, earlier | site.keys())
    write_tree(folder, site)
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if name in earlier and name not in site:
            path.unlink()
            with contextlib.suppress(OSError):
                path.parent.rmdir()  # succeeds only once it is empty
    _write_receipt(folder, set(site))


def _earlier_build(folder: Path) -> set[str]:
    if (folder / _RECEIPT).is_file():
        return set((folder / _RECEIPT).read_text("utf-8").splitlines())
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Name a new or empty folder.")
    if folder.exists() and any(folder.iterdir()):
        raise SiteError(f"{folder} holds files that no build made. Name a new or empty folder.")
    return set()


def _write_receipt(folder: Path, names: set[str]) -> None:
    write_tree(folder, {_RECEIPT: "".join(f"{name}\n" for name in sorted(names)).encode()})
