"""A static host on loopback that behaves like GitHub Pages, for the tests and the benchmark."""

import contextlib
import gzip
import hashlib
import mimetypes
import threading
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self, TypeAlias
from urllib.parse import urlsplit

SUB_PATH = "/okul/oyunlar/"
CONTENT_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
ALREADY_COMPRESSED = ("application/zip", "image/png")


class Reply(NamedTuple):
    body: bytes
    content_type: str = "text/html"
    status: int = HTTPStatus.OK
    hang_up_after: int | None = None
    """Drop the connection after this many bytes."""


class Sent(NamedTuple):
    path: str
    size: int


Tamper: TypeAlias = Callable[[str, Reply], Reply]


class Host(ThreadingHTTPServer):
    """Serves `folder` at `url` inside a `with` block. `folder` and `tamper` may be changed."""

    request_queue_size = 64

    def __init__(
        self, folder: Path, *, compress: bool = True, path: str = SUB_PATH, port: int = 0
    ) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.compress = compress
        self.path = path
        self.tamper: Tamper = lambda path, reply: reply
        self.sent: list[Sent] = []
        self.is_up = True
        self.url = f"http://127.0.0.1:{self.server_port}{path}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.is_up = False
        self.shutdown()
        self.server_close()

    def compress_ahead(self) -> None:
        """So that no timed request waits for gzip."""
        for file in self.folder.rglob("*"):
            if file.is_file():
                _gzipped(file.read_bytes())

    def reply(self, path: str) -> Reply:
        file = (self.folder / path).resolve()
        if not (file.is_relative_to(self.folder.resolve()) and file.is_file()):
            page = self.folder / "404.html"
            return Reply(
                page.read_bytes() if page.exists() else b"Not found", status=HTTPStatus.NOT_FOUND
            )
        content_type = CONTENT_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        return Reply(file.read_bytes(), content_type or "application/octet-stream")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a page was closed while it loaded
            super().handle()

    def do_GET(self) -> None:
        host = self.server
        if not host.is_up:  # a connection that was kept alive
            self.close_connection = True
            return
        path = urlsplit(self.path).path.removeprefix(host.path) or "index.html"
        body, content_type, status, hang_up_after = host.tamper(path, host.reply(path))

        # Some hosts let a browser keep even a 404.
        headers = {"Content-Type": content_type, "Cache-Control": "max-age=600"}
        if status == HTTPStatus.OK:
            headers["ETag"] = f'"{hashlib.sha1(body).hexdigest()}"'
            if self.headers["If-None-Match"] == headers["ETag"]:
                body, status = b"", HTTPStatus.NOT_MODIFIED
            elif host.compress and content_type not in ALREADY_COMPRESSED:
                body = _gzipped(body)
                headers["Content-Encoding"] = "gzip"

        host.sent.append(Sent(path, len(body)))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:hang_up_after])
        self.close_connection |= hang_up_after is not None

    def log_message(self, format: str, *args: object) -> None:
        """`Host.sent` is the log."""


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)
