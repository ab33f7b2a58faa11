"""A local host for the site that a test can stop, slow down, or deploy another build to."""

import contextlib
import json
import os
import socket
import threading
from http import HTTPStatus
from pathlib import Path

from chasebox.site.build import build_site
from chasebox.site.cache import read_tree
from chasebox.site.fetch import integrity
from chasebox.site.server import SiteHandler, SiteServer

SUB_PATH = "/family/games/"
HEAD_START = "head-start"


def load_site():
    """The site's files: the build that CHASEBOX_SITE names, or else a fresh one."""
    ready = os.environ.get("CHASEBOX_SITE")
    return read_tree(Path(ready)) if ready else build_site()


def path_of(site, file_name):
    """Where the site keeps a file whose folder is named after its content."""
    (path,) = (path for path in site if path.rpartition("/")[2] == file_name)
    return path


def files_to_keep(site):
    """What the service worker keeps for offline play: checksums by path."""
    script = site["service-worker.js"].decode()
    return json.JSONDecoder().raw_decode(script, script.index("{"))[0]["files"]


def without(site, file_name):
    lost = path_of(site, file_name)
    return {path: content for path, content in site.items() if path != lost}


def with_file(site, path, content):
    """The same site with one file changed, which the service worker still accepts."""
    before, after = (integrity(each, "sha256").encode() for each in (site[path], content))
    keeper = site["service-worker.js"].replace(before, after)
    return site | {path: content, "service-worker.js": keeper}


def with_python_error(site):
    """The same site, except that its script divides by zero where it should start the app."""
    return site | {"index.html": site["index.html"].replace(b"  start()", b"  1 / 0")}


class Host:
    """Serves `site` (contents by path) under a sub-path, with the real headers.

    `requests` lists the paths asked for, and `bytes_sent` counts the bodies as they travelled.
    `send`, if set, is called as send(path, body, write) in place of writing a body.
    `quirk`, if set, is called as quirk(path, status, headers, body), and returns the last three.
    `head_start`, if set, is a snapshot's seal and bytes, served uncounted for `Visitor`.
    """

    def __init__(self, site, base=SUB_PATH):
        self.requests = []
        self.bytes_sent = 0
        self.send = self.quirk = self.head_start = None
        self.site, self._base, self._port = site, base, 0
        self._server = None
        self._connections = set()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def deploy(self, site):
        self.site = site
        if self._server:
            self._server.site = site

    def start(self):
        """Starts serving; after `stop`, at the same address."""
        self._server = SiteServer(self.site, "127.0.0.1", self._port, self._base, self._handler())
        self._port, self.url = self._server.server_address[1], self._server.url
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Stops listening and cuts the connections that browsers keep open."""
        server, self._server = self._server, None
        if server:
            server.shutdown()
            server.server_close()
        while self._connections:
            with contextlib.suppress(OSError, KeyError):
                self._connections.pop().shutdown(socket.SHUT_RDWR)

    def _handler(self):
        host = self

        class Handler(SiteHandler):
            def handle(self):
                host._connections.add(self.connection)
                if host._server:
                    super().handle()

            def finish(self):
                host._connections.discard(self.connection)
                super().finish()

            def response(self):
                usual, path = super().response(), self.path.removeprefix(host._base)
                if path == HEAD_START:
                    seal, snapshot = host.head_start
                    return HTTPStatus.OK, {"Seal": seal, "Cache-Control": "no-store"}, snapshot
                return host.quirk(path, *usual) if host.quirk else usual

            def send_body(self, body):
                path = self.path.removeprefix(host._base)
                if path == HEAD_START:
                    super().send_body(body)
                    return
                host.requests.append(path)
                host.bytes_sent += len(body)
                if host.send:
                    host.send(path, body, self.wfile.write)
                else:
                    super().send_body(body)

        return Handler
