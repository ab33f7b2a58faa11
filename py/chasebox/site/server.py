"""Serves a site from memory as a static host would: its headers, gzip and revalidation."""

import errno
import gzip
import hashlib
import re
import socket
import socketserver
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from chasebox.site.cache import Files
from chasebox.site.errors import SiteError
from chasebox.site.headers import headers_for

_COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_TYPES = _COMPRESSIBLE_TYPES | {".jpg": "image/jpeg", ".png": "image/png", ".webp": "image/webp"}


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def _etag(content: bytes) -> str:
    return f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.send_body(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""

    def _send_head(self) -> bytes:
        status, headers, body = self.response()
        self.send_response(status)
        if status != HTTPStatus.NOT_MODIFIED:
            headers["Content-Length"] = str(len(body))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def response(self) -> tuple[HTTPStatus, dict[str, str], bytes]:
        raw_path, base = self.path.partition("?")[0], self.server.base
        # Mail scanners turn a link's # into %23.
        if link := re.fullmatch(rf"{re.escape(base)}(?:index\.html)?%(?:25)*23(.*)", raw_path):
            return HTTPStatus.FOUND, {"Location": f"{base}#{link[1]}"}, b""
        path = unquote(raw_path)
        if f"{path}/" == base:
            return HTTPStatus.MOVED_PERMANENTLY, {"Location": base}, b""
        name = path.removeprefix(base) or "index.html"
        body = self.server.site.get(name) if path.startswith(base) else None
        if body is None:
            headers = headers_for("/404.html") | {"Content-Type": _TYPES[".html"]}
            page = self.server.site.get("404.html", b"Not found\n")
            # A build that was not told its address has relative links, which miss from a subfolder.
            return HTTPStatus.NOT_FOUND, headers, page.replace(b'="./', f'="{base}'.encode())
        headers = headers_for(f"/{name}") | {"ETag": _etag(body), "Vary": "Accept-Encoding"}
        if self.headers["If-None-Match"] == headers["ETag"]:
            return HTTPStatus.NOT_MODIFIED, headers, b""
        suffix = PurePosixPath(name).suffix
        headers["Content-Type"] = _TYPES.get(suffix, "application/octet-stream")
        if suffix in _COMPRESSIBLE_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            return HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, _gzipped(body)
        return HTTPStatus.OK, headers, body


class SiteServer(socketserver.ThreadingTCPServer):
    """Listens as soon as it is made. `base` is the path of the site, with a slash at each end."""

    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    daemon_threads = True
    request_queue_size = 128

    def __init__(
        self,
        site: Files,
        host: str,
        port: int,
        base: str = "/",
        handler: type[SiteHandler] = SiteHandler,
    ) -> None:
        self.site, self.base = site, base
        if ":" in host:
            self.address_family = socket.AF_INET6
        try:
            super().__init__((host, port), handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise SiteError(f"Port {port} is in use. Choose another with --port.") from None
            raise SiteError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
        # Browsers give offline play to the loopback address, not to "every address".
        shown = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        shown = f"[{shown}]" if ":" in shown else shown
        self.url = f"http://{shown}:{self.server_address[1]}{base}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            super().handle_error(request, client_address)
