"""The articles' files. The game's own code writes them, and the build does not import that."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from runpy import run_path
from typing import NamedTuple

from tools.build.bundle import bundle
from tools.build.files import PACKAGE, ROOT, STATIC, Files, replace_once
from tools.build.fonts import embed_fonts
from tools.build.palette import palette_css

HEAD_MARK = "<!-- the build adds the description, the language links and the preview here -->"
LINKS_MARK = "<!-- the build links to the articles here -->"

_addressing = run_path(str(PACKAGE / "cli" / "site_address.py"))
site_address: Callable[[str], str] = _addressing["site_address"]
with_address: Callable[[Files, str], Files] = _addressing["with_address"]


class Articles(NamedTuple):
    """The pages by path, and the markup that index.html gets."""

    pages: dict[str, str]
    stand_ins: dict[str, str]
    """For each path, the game's address that opens in its place offline."""
    head: str
    links: str

    def files(self) -> Files:
        return {path: html.encode() for path, html in self.pages.items()}

    def added_to(self, index: bytes) -> bytes:
        html = replace_once(index.decode(), HEAD_MARK, self.head)
        return html.replace(LINKS_MARK, self.links).encode()


def write_articles() -> Articles:
    languages = sorted(path.parent.name for path in PACKAGE.glob("text/*/articles.json"))
    command = [sys.executable, "-B", "-m", "tools.articles", *languages]
    environment = {**os.environ, "PYTHONPATH": str(PACKAGE.parent)}
    return Articles(**json.loads(subprocess.check_output(command, cwd=ROOT, env=environment)))


def style_and_script() -> Files:
    style = embed_fonts(bundle(STATIC / "styles" / "articles.css")) + palette_css()
    return {"articles.css": style.encode(), "articles.js": bundle(STATIC / "articles.js").encode()}
