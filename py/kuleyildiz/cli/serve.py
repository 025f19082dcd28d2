"""`kuleyildiz`: serves the built site."""

import sys
from functools import partial
from pathlib import Path

from kuleyildiz.cli.server import Site, read_file, run_server

SITE_PATH = "/kuleyildiz/"

_PACKAGE = Path(__file__).resolve().parents[1]
_PLACES = (_PACKAGE / "site", _PACKAGE.parents[1] / "dist")  # in a wheel, in a checkout


def built_site() -> Path:
    for folder in _PLACES:
        if (folder / "index.html").exists():
            return folder
    raise FileNotFoundError("the site is not built yet; run `make site` in the checkout")


def serve(host: str, port: int | None, open_browser: bool) -> int:
    try:
        site = Site(SITE_PATH, partial(read_file, built_site()))
        run_server(site, host, port, open_browser)
    except (OSError, OverflowError) as error:
        print(f"kuleyildiz: cannot serve: {error}", file=sys.stderr)
        return 1
    return 0
