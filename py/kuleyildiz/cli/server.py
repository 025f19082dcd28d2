"""A small web server for one site, under a path of its own.

A service worker outlives its server. At the root it would answer for the next program that uses the
port. Saved games belong to the origin, so they do not depend on the path.
"""

import contextlib
import errno
import hashlib
import mimetypes
import sys
import threading
import webbrowser
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

DEFAULT_PORTS = range(8000, 8020)
EVERY_INTERFACE = "0.0.0.0"
CONTENT_TYPES = mimetypes.MimeTypes()  # Python's own table: a system's may get them wrong
for suffix in (".js", ".mjs"):
    CONTENT_TYPES.add_type("text/javascript", suffix)


class Site(NamedTuple):
    """Where a site is served, and how to get a file of it by name. `read` may raise OSError."""

    path: str
    read: Callable[[str], bytes]


def read_file(folder: Path, name: str) -> bytes:
    file = (folder / name).resolve()
    if not file.is_relative_to(folder.resolve()):
        raise FileNotFoundError(name)
    return file.read_bytes()


def run_server(site: Site, host: str, port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. Without a port, take the first free one of the usual few."""
    with _listen(site, host, port) as server, contextlib.suppress(KeyboardInterrupt):
        place = f"{server.server_port}{site.path}"
        url = f"http://{'127.0.0.1' if host == EVERY_INTERFACE else host}:{place}"
        print(f"Kule ve Yıldız: {url}", flush=True)
        if host == EVERY_INTERFACE:
            print(f"On this network: http://<this computer's address>:{place}")
        print("Press Ctrl+C to stop.", flush=True)
        if open_browser:
            # A browser that runs in the terminal would keep the server from starting.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


class SiteServer(ThreadingHTTPServer):
    """Listens on one port for one site."""

    request_queue_size = 64  # the page asks for all its files at once

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.site = site
        # Windows would take this as leave to share a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__((host, port), _Handler)


def _listen(site: Site, host: str, port: int | None) -> SiteServer:
    ports = DEFAULT_PORTS if port is None else [port]
    for candidate in ports:
        try:
            return SiteServer(site, host, candidate)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    raise OSError(f"port {ports[0]} is in use; choose another with --port")


class _Handler(BaseHTTPRequestHandler):
    """Answers with the site's files, and sends any other request on to the site."""

    server: SiteServer

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed while it loaded
            super().handle()

    def do_GET(self) -> None:
        site, path = self.server.site, urlsplit(self.path).path
        if "%23" in path:
            # Some mail filters encode a link's "#". A static host needs 404.html for this.
            fragment = self.path.partition("%23")[2]
            self._send(HTTPStatus.FOUND, {"Location": f"{site.path}#{fragment}"})
        elif path.startswith(site.path):
            self._send_file(path.removeprefix(site.path) or "index.html", site.read)
        else:
            name = path.removeprefix(site.path.rstrip("/")).lstrip("/")
            self._send(HTTPStatus.FOUND, {"Location": site.path + name})

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send_file(self, name: str, read: Callable[[str], bytes]) -> None:
        try:
            content = read(name)
        except (OSError, ValueError):  # the second for a name that no file can have
            self._send_not_found(read)
            return
        content_type = CONTENT_TYPES.guess_type(name)[0] or "application/octet-stream"
        headers = {"Content-Type": content_type, "ETag": f'"{hashlib.sha256(content).hexdigest()}"'}
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._send(HTTPStatus.NOT_MODIFIED, headers)
        else:
            self._send(HTTPStatus.OK, headers | {"Content-Length": str(len(content))}, content)

    def _send_not_found(self, read: Callable[[str], bytes]) -> None:
        try:
            page = read("404.html")
        except OSError:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            headers = {"Content-Type": "text/html", "Content-Length": str(len(page))}
            self._send(HTTPStatus.NOT_FOUND, headers, page)

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in {**headers, "Cache-Control": "no-cache"}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address on the screen instead of a line for each file."""
