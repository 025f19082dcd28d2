"""What the page loads of Pyodide, PyScript and the QR library, taken from their npm packages."""

import json
import re

from tools.build.files import NODE_MODULES, ROOT, Folder, read_files, replace_once
from tools.build.shortcuts import Shortcut, Shortcuts

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
LOCK_FILE = "pyodide-lock.json"
QR_LIBRARY = NODE_MODULES / "lean-qr" / "index.mjs"

# Beside its core, PyScript imports its TOML reader, and its error plugin even to switch it off.
PYSCRIPT_CHUNK = re.compile(r'"\./((?:core|toml|error)-[\w-]+\.js)"')


def pyodide(stdlib: bytes) -> Folder:
    """Its list of packages is emptied, since the site has none of them."""
    files = read_files(PYODIDE, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LOCK_FILE)
    files[LOCK_FILE] = json.dumps(json.loads(files[LOCK_FILE]) | {"packages": {}}).encode()
    return Folder("pyodide", files | {"python_stdlib.zip": stdlib})


def pyscript() -> Folder:
    core = read_files(PYSCRIPT, "core.js", "core-*.js")
    chunks = {name for code in core.values() for name in PYSCRIPT_CHUNK.findall(code.decode())}
    return Folder("pyscript", read_files(PYSCRIPT, "core.js", *chunks))


def config(pyodide: Folder, shortcuts: Shortcuts) -> bytes:
    """pyscript.toml as the release has it."""
    text = (ROOT / "pyscript.toml").read_text(encoding="utf-8")
    text = replace_once(text, "./pyodide/", f"./{pyodide.name}/")
    if Shortcut.MODULE_TABLE in shortcuts:  # which imports from the archive itself
        text = replace_once(text, '"./*"', '"/game.zip"')
    return text.encode()
