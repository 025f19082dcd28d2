"""`make dev`: serves the source as it is, on PyScript and Pyodide as npm has them.

Every file is read when it is asked for, so an edit shows at the next reload.
"""

import argparse
import io
import sys
import zipfile

from kuleyildiz.cli.server import Site, read_file, run_server
from tools.build import licenses, python, runtime
from tools.build.articles import style_and_script, write_articles
from tools.build.files import NODE_MODULES, ROOT, STATIC
from tools.build.page import source_page
from tools.build.palette import palette_css

FOLDERS = {
    "pyodide": runtime.PYODIDE,
    "pyscript": runtime.PYSCRIPT,
    "node_modules": NODE_MODULES,  # for the typeface
    "static": STATIC,
    "py": ROOT / "py",
}


def read(name: str) -> bytes:
    match name.split("/", 1):
        case ["index.html"]:
            return source_page().encode()
        case ["palette.css"]:
            return palette_css().encode()
        case ["pyscript.toml"]:
            return read_file(ROOT, name)
        case ["game.zip"]:
            return _game_archive()
        case ["lean-qr.js"]:
            return runtime.QR_LIBRARY.read_bytes()
        case ["licenses.txt"]:
            return licenses.notices()
        case ["service-worker.js"]:
            return b""  # an offline copy would hide the edits
        case ["articles.css" | "articles.js"]:
            return style_and_script()[name]
        case [_, file] if file.endswith(".html") and name in (pages := write_articles().files()):
            return pages[name]
        case [folder, rest] if folder in FOLDERS:
            return read_file(FOLDERS[folder], rest)
    raise FileNotFoundError(name)


def _game_archive() -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in python.game_sources().items():
            archive.writestr(path, content)
    return output.getvalue()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make dev ARGS=", description="Serve the source.")
    parser.add_argument("--host", default="127.0.0.1", help="default: this computer only")
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free from 8000")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_args()
    site = Site("/kuleyildiz-dev/", read)  # out of reach of the offline copy of `make play`
    try:
        run_server(site, options.host, options.port, open_browser=not options.no_browser)
    except (OSError, OverflowError) as error:
        sys.exit(f"cannot serve: {error}")
