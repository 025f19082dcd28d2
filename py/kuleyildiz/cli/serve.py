"""`kuleyildiz`: serves the built site."""

import contextlib
import errno
import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DEFAULT_PORTS = range(8000, 8020)
EVERY_INTERFACE = "0.0.0.0"

_PACKAGE = Path(__file__).resolve().parents[1]
_PLACES = (_PACKAGE / "site", _PACKAGE.parents[1] / "dist")  # in a wheel, in a checkout


def built_site() -> Path:
    for folder in _PLACES:
        if (folder / "index.html").exists():
            return folder
    raise FileNotFoundError("the site is not built yet; run `make site` in the checkout")


def serve(host: str, port: int | None, open_browser: bool) -> int:
    """Serve until interrupted. Without a port, take the first free one of the usual few."""
    try:
        server = _listen(host, port, built_site())
    except (OSError, OverflowError) as error:
        print(f"kuleyildiz: cannot serve: {error}", file=sys.stderr)
        return 1

    with server, contextlib.suppress(KeyboardInterrupt):
        url = f"http://{'127.0.0.1' if host == EVERY_INTERFACE else host}:{server.server_port}/"
        print(f"Kule ve Yıldız: {url}", flush=True)
        if host == EVERY_INTERFACE:
            print(f"On this network: http://<this computer's address>:{server.server_port}/")
        print("Press Ctrl+C to stop.", flush=True)
        if open_browser:
            # A browser that runs in the terminal would keep the server from starting.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()
    return 0


def _listen(host: str, port: int | None, site: Path) -> ThreadingHTTPServer:
    ports = DEFAULT_PORTS if port is None else [port]
    for candidate in ports:
        try:
            return _Server((host, candidate), partial(_Handler, directory=str(site)))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    raise OSError(f"port {ports[0]} is in use; choose another with --port")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all its files at once


class _Handler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and a system's own table may get them wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed while it loaded
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address on the screen instead of a line for each file."""
