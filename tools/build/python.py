"""The Python that the browser runs: the game and a trimmed standard library, as bytecode."""

import ast
import json
import re
import tempfile
from pathlib import Path

from tools.build.files import PACKAGE, ROOT, Files, fingerprint, read_files, run_node
from tools.build.inside_pyodide import Packing, imports_within
from tools.build.shortcuts import Shortcut, Shortcuts

CACHE = ROOT / "build" / "cache"
MAIN = ROOT / "py" / "main.py"
SITECUSTOMIZE = {
    Shortcut.MODULE_TABLE: "module_table.py",
    Shortcut.POSTPONED_IMPORTS: "postponed_imports.py",
}
CODEC_NAME = re.compile(r"(utf|cp|iso|latin|windows|mac|ascii|idna|unicode)[-\w]*", re.IGNORECASE)


def game_sources() -> Files:
    data = "kuleyildiz/text/*/*.json", "kuleyildiz/stars/figure_drawings.txt"
    sources = read_files(PACKAGE.parent, "kuleyildiz/**/*.py", *data)
    command_line = ("kuleyildiz/cli/", "kuleyildiz/__main__.py")
    return {path: text for path, text in sources.items() if not path.startswith(command_line)}


def standard_library(sources: Files, shortcuts: Shortcuts) -> Path:
    """An archive of what these sources and main.py can import. It is slow to make, so is kept."""
    modules = {path: text for path, text in sources.items() if path.endswith(".py")}
    modules[MAIN.name] = MAIN.read_bytes()
    trees = [ast.parse(text, path) for path, text in modules.items()]
    imports = {name for tree in trees for name in imports_within(tree)}
    request = json.dumps(
        {
            "imports": sorted(name for name in imports if not name.startswith(PACKAGE.name)),
            "words": sorted({word for tree in trees for word in _codec_names(tree)}),
            "customize": _sitecustomize(shortcuts),
            "packing": _packing(shortcuts)._asdict(),
        }
    ).encode()

    recipe = read_files(ROOT, "package-lock.json", "tools/build/*pyodide.*")
    archive = CACHE / f"stdlib-{fingerprint({**recipe, 'request': request})}.zip"
    if not archive.exists():
        _write_at_once(archive, run_node("run_pyodide.js", "standard_library", stdin=request))
    return archive


def compiled_game(sources: Files, stdlib: Path, shortcuts: Shortcuts) -> bytes:
    """Compiled on the trimmed library, which starts sooner and is thereby shown to start."""
    texts = {path: text.decode() for path, text in sources.items()}
    request = json.dumps({"sources": texts, "packing": _packing(shortcuts)._asdict()})
    return run_node("run_pyodide.js", "game", str(stdlib), stdin=request.encode())


def _packing(shortcuts: Shortcuts) -> Packing:
    return Packing(
        trims_library=Shortcut.TRIMMED_LIBRARY in shortcuts,
        trims_asyncio=Shortcut.TRIMMED_ASYNCIO in shortcuts,
        compiles=Shortcut.BYTECODE in shortcuts,
        drops_docstrings=Shortcut.NO_DOCSTRINGS in shortcuts,
        as_table=Shortcut.MODULE_TABLE in shortcuts,
    )


def _sitecustomize(shortcuts: Shortcuts) -> str:
    folder = Path(__file__).with_name("sitecustomize")
    pieces = (folder / name for shortcut, name in SITECUSTOMIZE.items() if shortcut in shortcuts)
    return "\n".join(piece.read_text(encoding="utf-8") for piece in pieces)


def _codec_names(tree: ast.AST) -> list[str]:
    """A codec is a module that is imported by a name in a string."""
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return [text for text in constants if isinstance(text, str) and CODEC_NAME.fullmatch(text)]


def _write_at_once(path: Path, content: bytes) -> None:
    """Another build, running beside this one, sees the whole file or none of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(path)
