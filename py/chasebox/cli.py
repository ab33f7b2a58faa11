"""The `chasebox` command."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from chasebox.core import limits
from chasebox.core.errors import ChaseboxError, RecordError
from chasebox.core.formats.decoding import decode
from chasebox.core.formats.link import holds_link
from chasebox.core.match import Match
from chasebox.core.reading import record_or_link
from chasebox.core.registry import find
from chasebox.lab import tournament
from chasebox.seal.verify import check_beginning, verify
from chasebox.site.build import build_site
from chasebox.site.errors import SiteError
from chasebox.site.output import write_site
from chasebox.site.puzzles import shipped
from chasebox.site.server import SiteServer
from chasebox.table.store.backup import is_backup

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command and returns its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        if arguments[:1] == ["tournament"]:
            return tournament.main(arguments[1:]) or 0
        options = _parser().parse_args(arguments)
        options.run(options)
    except BrokenPipeError:  # as when piped into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (SiteError, ValueError, OSError) as error:
        print(f"chasebox: {_one_line(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chasebox", description="Three chase board games in one static web page."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="write the whole static site to a folder")
    build.add_argument("folder", nargs="?", default="dist", metavar="DIR", help="default: dist")
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="build the site if need be, and serve it")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 picks a free one")
    serve.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    serve.set_defaults(run=_serve)

    show = commands.add_parser("show", help="print a game's tags, steps and position as JSON")
    show.add_argument(
        "game",
        metavar="FILE|LINK|-",
        help="a link, or a file that holds a record or a link; - is stdin",
    )
    show.set_defaults(run=_show)

    verify = commands.add_parser("verify", help="check the seal of a game played by link")
    verify.add_argument(
        "game", metavar="TEXT|FILE|-", help="a link or a record, or a file with one; - is stdin"
    )
    verify.set_defaults(run=_verify)

    puzzles = commands.add_parser("puzzles", help="print a game's puzzles as JSON lines")
    puzzles.add_argument("game", metavar="GAME", help="darebase, decipher or dine-and-dash")
    puzzles.set_defaults(run=_puzzles)

    commands.add_parser("tournament", help="play computer levels against each other")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _build(options: argparse.Namespace) -> None:
    site = build_site()
    write_site(site, Path(options.folder))
    print(f"Wrote {len(site)} files to {options.folder}")


def _serve(options: argparse.Namespace) -> None:
    # The port comes first, so that nobody waits for a build only to hear that it is taken.
    with SiteServer({}, options.host, options.port) as server:
        server.site = build_site()
        print(f"Chasebox is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _game_in(source: str) -> Match:
    is_text = holds_link(source) or any(sign in source for sign in ("#", "://", "["))
    if os.path.exists(source) or not is_text:
        source = decode(_read(source))
    if is_backup(source):
        raise ChaseboxError("This is a backup, not one game. Restore it in the page's My games.")
    return record_or_link(source)


def _verify(options: argparse.Namespace) -> None:
    try:
        match = _game_in(options.game)
    except RecordError as error:
        if error.valid_part:  # a changed die shows first as a later move that does not fit it
            check_beginning(error.valid_part)
        raise
    print(*verify(match), sep="\n")


def _show(options: argparse.Namespace) -> None:
    match = _game_in(options.game)
    shown = {"tags": dict(match.tags), "steps": list(match.steps), "position": match.position()}
    print(json.dumps(shown, indent=2))


def _puzzles(options: argparse.Namespace) -> None:
    for puzzle in shipped(find(options.game)):
        shown = {"record": puzzle.match().to_record(), "goal": puzzle.goal}
        more = {"solutions": puzzle.solutions, "grade": puzzle.grade, "id": puzzle.id}
        print(json.dumps(shown | more | {"theme": puzzle.theme}))


def _read(path: str) -> bytes:
    if path == "-":
        data = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1)
    elif os.path.getsize(path) > limits.MAX_FILE_BYTES:
        raise limits.file_too_large()
    else:
        with open(path, "rb") as file:  # a named pipe has no size
            data = file.read(limits.MAX_FILE_BYTES + 1)
    if len(data) > limits.MAX_FILE_BYTES:
        raise limits.file_too_large()
    return data


def _one_line(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return " ".join(str(error).splitlines())
