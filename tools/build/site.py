"""The whole site: what it holds, and putting it on disk."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.build import licenses, python, runtime
from tools.build.articles import style_and_script, with_address, write_articles
from tools.build.files import ROOT, STATIC, BuildError, Files, Folder, fingerprint, read_files
from tools.build.offline import service_worker
from tools.build.page import page
from tools.build.shortcuts import ALL_SHORTCUTS, Shortcuts

SERVICE_WORKER = "service-worker.js"


def build(out_dir: Path, shortcuts: Shortcuts = ALL_SHORTCUTS, address: str | None = None) -> None:
    """Write the site to a folder that is new, empty, or holds an earlier build."""
    if out_dir.exists() and not _is_replaceable(out_dir):
        raise BuildError(f"{out_dir} holds something other than a build of this site")
    files = _site(shortcuts)
    _replace(out_dir.resolve(), with_address(files, address) if address else files)


def _site(shortcuts: Shortcuts) -> Files:
    sources = python.game_sources()
    with ThreadPoolExecutor() as beside:
        writing = beside.submit(write_articles)
        stdlib = python.standard_library(sources, shortcuts)
        compiled = python.compiled_game(sources, stdlib, shortcuts)
    articles = writing.result()
    pyodide = runtime.pyodide(stdlib.read_bytes())
    pyscript = runtime.pyscript()
    game = Folder(
        "game",
        {
            "pyscript.toml": runtime.config(pyodide, shortcuts),
            "main.py": python.MAIN.read_bytes(),
            "game.zip": compiled,
        },
    )

    fingerprinted = pyodide.published() | pyscript.published() | game.published()
    html = articles.added_to(page(pyodide, pyscript, game, shortcuts))
    mark = f"<!-- build {fingerprint({'index.html': html})} -->"
    named = {
        "index.html": html + mark.encode(),
        "lean-qr.js": runtime.QR_LIBRARY.read_bytes(),
        "licenses.txt": licenses.notices(),
        **read_files(STATIC, "404.html"),
        **read_files(ROOT, "static/manifest.json", "static/icons/icon.svg"),
    }
    return {
        **fingerprinted,
        **named,
        **articles.files(),
        **style_and_script(),
        **read_files(ROOT, "static/icons/*.png", "static/icons/*.jpg"),
        SERVICE_WORKER: service_worker(
            fingerprinted, named, articles.stand_ins, shortcuts, page_mark=mark
        ),
        ".nojekyll": b"",
    }


def _is_replaceable(folder: Path) -> bool:
    if not folder.is_dir():
        return False
    is_build = (folder / SERVICE_WORKER).exists() and any(folder.glob("game-*/game.zip"))
    return is_build or not any(folder.iterdir())


def _replace(out_dir: Path, files: Files) -> None:
    """Swap the folder whole, so that a server running on it never sees half a build."""
    out_dir.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out_dir.parent, prefix=".building-") as scratch:
        draft = Path(scratch, "new")
        for path, content in files.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(content)
        if out_dir.exists():
            out_dir.rename(Path(scratch, "old"))
        draft.rename(out_dir)
