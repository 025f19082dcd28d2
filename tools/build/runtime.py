"""The parts of Pyodide and PyScript that the page loads, taken from their npm packages."""

import json
import re

from tools.build.files import NODE_MODULES, Folder, read_files

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"

# Beside its core, PyScript imports its TOML reader, and its error plugin even to switch it off.
PYSCRIPT_CHUNK = re.compile(r'"\./((?:core|toml|error)-[\w-]+\.js)"')


def pyodide(stdlib: bytes) -> Folder:
    files = read_files(PYODIDE, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    files["python_stdlib.zip"] = stdlib
    return Folder("pyodide", files)


def pyscript() -> Folder:
    core = read_files(PYSCRIPT, "core.js", "core-*.js")
    chunks = {name for code in core.values() for name in PYSCRIPT_CHUNK.findall(code.decode())}
    return Folder("pyscript", read_files(PYSCRIPT, "core.js", *chunks))
