"""The steps that run on Pyodide under Node: bytecode suits only the Python that compiled it."""

import ast
import codecs
import contextlib
import importlib.util
import io
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from types import CodeType
from typing import NamedTuple

# The standard library's self-tests and command lines import much that the library never needs.
SCRIPT_FUNCTION = re.compile(r"_?(main|test\w*|parse_args)")

# Pyodide imports all of asyncio as it starts, but brings its own event loop, and a page has no
# sockets or processes. So asyncio's modules for those are emptied, and their helpers left out.
EMPTY = "__all__ = ()\n"
EMPTIED = {
    "asyncio/base_events.py": EMPTY,
    "asyncio/graph.py": EMPTY,
    "asyncio/streams.py": EMPTY,
    "asyncio/subprocess.py": EMPTY,
    "asyncio/unix_events.py": EMPTY
    + "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
}
LEFT_OUT = re.compile(r"_?ssl\.py|asyncio/(base_subprocess|selector_events|sslproto|trsock)\.py")
BEFORE_THE_TABLE = ("encodings/", "sitecustomize.py")  # Python needs these to get that far
PYC_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


class Packing(NamedTuple):
    """What the shortcuts in use ask of an archive."""

    trims_library: bool
    trims_asyncio: bool
    compiles: bool
    drops_docstrings: bool
    as_table: bool


def standard_library(
    imports: list[str],
    words: list[str],
    customize: str,
    pyscript: dict[str, str],
    packing: Packing,
) -> bytes:
    stock = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    paths = {path for path in stock.namelist() if path.endswith(".py")}
    if packing.trims_library:
        for source in pyscript.values():
            _load(imports_within(ast.parse(source)))
        paths = _reachable(stock, imports, words)
    sources = {path: stock.read(path).decode() for path in paths}
    if packing.trims_asyncio:
        sources = {path: text for path, text in sources.items() if not LEFT_OUT.fullmatch(path)}
        sources |= EMPTIED
    return _archive(sources | {"sitecustomize.py": customize}, packing)


def game(sources: dict[str, str], pyscript: dict[str, str], packing: Packing) -> bytes:
    """The game, with PyScript's own package, which would otherwise be compiled at every start."""
    package = {f"pyscript/{name}": source for name, source in pyscript.items()}
    return _archive(sources | package, packing)


def _reachable(stock: zipfile.ZipFile, imports: list[str], words: list[str]) -> set[str]:
    """The modules that are loaded already, and all that these imports and codec names can load."""
    _load(imports)
    for name in imports:
        if path := _path_of(name):
            _load(_deferred_imports(stock.read(path)))
    for word in words:
        with contextlib.suppress(LookupError):
            codecs.lookup(word)
    return {path for name in list(sys.modules) if (path := _path_of(name))}


def _load(names: Iterable[str]) -> None:
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names | {"pyodide"}:
            with contextlib.suppress(ImportError):  # in `from a import b`, b may be no module
                importlib.import_module(name)


def imports_within(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _deferred_imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and not SCRIPT_FUNCTION.fullmatch(node.name):
            yield from imports_within(node)


def _path_of(module: str) -> str:
    """Where a loaded module lies in the stock archive; empty if it is built in."""
    spec = getattr(sys.modules.get(module), "__spec__", None)
    origin: str = getattr(spec, "origin", None) or ""
    return origin.partition(".zip/")[2]


def _archive(sources: dict[str, str], packing: Packing) -> bytes:
    """A zip that is the same on every build."""
    entries, table = {}, {}
    for path, text in sorted(sources.items()):
        is_module = path.endswith(".py")
        is_compiled = is_module and packing.compiles
        program = _compiled(path, text, packing) if is_compiled else text
        if packing.as_table and not path.startswith(BEFORE_THE_TABLE):
            table[path] = marshal.dumps(program) if is_module else text.encode()
        elif is_compiled:
            entries[f"{path}c"] = PYC_HEADER + marshal.dumps(program)
        else:
            entries[path] = text.encode()
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in entries.items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, compresslevel=9)
        if table:
            archive.writestr(zipfile.ZipInfo("table"), _zstandard(marshal.dumps(table)))
    return output.getvalue()


def _zstandard(content: bytes) -> bytes:
    """Packing a table whole in this way makes it a third smaller than deflating each file."""
    from _zstd import ZstdCompressor  # built into Pyodide, but not the Python that runs the build

    packed: bytes = ZstdCompressor(level=19).compress(content, ZstdCompressor.FLUSH_FRAME)
    return packed


def _compiled(path: str, source: str, packing: Packing) -> CodeType:
    level = 2 if packing.drops_docstrings else 0
    code: CodeType = compile(source, path, "exec", dont_inherit=True, optimize=level)
    return code
