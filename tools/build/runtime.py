"""The parts of Pyodide and PyScript that the page loads, taken from their npm packages."""

import json
import re

from tools.build.files import NODE_MODULES, ROOT, Folder, read_files, replace_once
from tools.build.shortcuts import Shortcut, Shortcuts

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
LOCK_FILE = "pyodide-lock.json"

UNUSED_PLUGINS = ("deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal")
NO_PLUGINS = json.dumps([f"!{name}" for name in ("error", *UNUSED_PLUGINS)])


def pyodide(stdlib: bytes, shortcuts: Shortcuts) -> Folder:
    files = read_files(PYODIDE, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LOCK_FILE)
    if Shortcut.NO_PACKAGE_LIST in shortcuts:
        files[LOCK_FILE] = json.dumps({**json.loads(files[LOCK_FILE]), "packages": {}}).encode()
    return Folder("pyodide", files | {"python_stdlib.zip": stdlib})


def pyscript(shortcuts: Shortcuts) -> Folder:
    plugins = () if Shortcut.NO_PLUGINS in shortcuts else UNUSED_PLUGINS
    # Beside its core, PyScript imports its TOML reader, and its error plugin even to switch it off.
    chunk = re.compile(rf'"\./((?:{"|".join(("core", "toml", "error", *plugins))})-[\w-]+\.js)"')
    core = read_files(PYSCRIPT, "core.js", "core-*.js")
    chunks = {name for code in core.values() for name in chunk.findall(code.decode())}
    return Folder("pyscript", read_files(PYSCRIPT, "core.js", *chunks))


def config(pyodide: Folder, shortcuts: Shortcuts) -> bytes:
    """pyscript.toml as the release has it."""
    text = (ROOT / "pyscript.toml").read_text(encoding="utf-8")
    text = replace_once(text, "./pyodide/", f"./{pyodide.name}/")
    if Shortcut.NO_PLUGINS in shortcuts:
        text = replace_once(text, '["!error"]', NO_PLUGINS)
    if Shortcut.MODULE_TABLE in shortcuts:  # which imports from the archive itself
        text = replace_once(text, '"./*"', '"/game.zip"')
    return text.encode()
