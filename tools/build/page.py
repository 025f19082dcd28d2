"""index.html as it is served: one file that can paint, and explain a failure, on its own."""

import base64
import hashlib
import json
import re
import subprocess
import sys

from tools.build.bundle import bundle
from tools.build.files import PACKAGE, ROOT, STATIC, Files, Folder, replace_once
from tools.build.fonts import embed_fonts
from tools.build.palette import palette_css
from tools.build.shortcuts import Shortcut, Shortcuts

UNBUILT_NOTICE = re.compile(r'\s*<div id="unbuilt".*?</div>', re.DOTALL)
TEXTS_TAG = '<script id="texts" type="application/json">'
PICTURE_MARK = "<!-- the build draws the picture here -->"
STYLE_SHEETS = ("fonts.css", "main.css", "failure.css")
MODULE_SUFFIXES = (".js", ".mjs")


def source_page() -> str:
    """index.html with its texts and its picture, and otherwise as it is written."""
    html = UNBUILT_NOTICE.sub("", (ROOT / "index.html").read_text(encoding="utf-8"))
    html = replace_once(html, PICTURE_MARK, _picture())
    texts = json.dumps(_texts(html), ensure_ascii=False).replace("<", r"\u003c")
    return replace_once(html, TEXTS_TAG, TEXTS_TAG + texts)


def page(pyodide: Folder, pyscript: Folder, game: Folder, shortcuts: Shortcuts) -> bytes:
    files = pyscript.published() | pyodide.published() | game.published()
    style = embed_fonts("".join(bundle(STATIC / "styles" / name) for name in STYLE_SHEETS))
    style += palette_css()
    guard = bundle(
        STATIC / "start" / "release.js",
        DOWNLOADS=_downloads(files),
        TRUSTS_OFFLINE_COPY=Shortcut.NO_SECOND_CHECK in shortcuts,
    )
    preloads = "".join(
        f'<link rel="modulepreload" href="{path}">'
        for path in files
        if path.endswith(MODULE_SUFFIXES) and Shortcut.PRELOADS in shortcuts
    )
    changes = {
        "script-src 'self'": f"script-src 'self' {_policy_hash(guard)}",
        "style-src 'self'": f"style-src 'self' {_policy_hash(style)}",
        'src="pyscript/core.js"': f'src="{pyscript.name}/core.js"',
        'src="py/main.py"': f'src="{game.name}/main.py"',
        'config="pyscript.toml"': f'config="{game.name}/pyscript.toml"',
        '<link rel="stylesheet" href="static/styles/fonts.css">': "",
        '<link rel="stylesheet" href="palette.css">': "",
        '<link rel="stylesheet" href="static/styles/failure.css">': "",
        '<link rel="stylesheet" href="static/styles/main.css">': f"<style>{style}</style>",
        '<template id="runtime">': f'<template id="runtime">{preloads}',
        '<script type="module" src="static/start/guard.js"></script>': f"<script>{guard}</script>",
    }
    html = source_page()
    for source, built in changes.items():
        html = replace_once(html, source, built)
    return html.encode()


def _picture() -> str:
    """Drawn by the game's own code, which the build itself does not import."""
    command = [sys.executable, "-B", "-m", "kuleyildiz.web.sky.picture"]
    return subprocess.check_output(command, cwd=PACKAGE.parent).decode()


def _texts(html: str) -> dict[str, dict[str, str]]:
    """What the guard may have to show before Python runs, for each language, Turkish first."""
    folders = {path.parent for path in PACKAGE.glob("text/*/*.json")}
    in_page = set(re.findall(r'data-text="([^"]+)"', html))
    return {
        folder.name: {
            key: text
            for path in sorted(folder.glob("*.json"))
            for name, text in json.loads(path.read_bytes()).items()
            if (key := f"{path.stem}.{name}") in in_page or path.stem in ("page", "start")
        }
        for folder in sorted(folders, key=lambda folder: (folder.name != "tr", folder.name))
    }


def _downloads(files: Files) -> dict[str, int]:
    """The size of each file that the runtime will fetch rather than import."""
    return {path: len(data) for path, data in files.items() if not path.endswith(MODULE_SUFFIXES)}


def _policy_hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
