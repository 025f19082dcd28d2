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
import zlib
from collections.abc import Iterable, Iterator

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
BEFORE_THE_BUNDLE = ("encodings/", "sitecustomize.py")


def standard_library(
    imports: list[str], words: list[str], customize: str, pyscript: dict[str, str]
) -> bytes:
    """The modules that Pyodide starts with, and all that these imports and codec names can load."""
    stock = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    for source in pyscript.values():
        _load(imports_within(ast.parse(source)))
    _load(imports)
    for name in imports:
        if path := _path_of(name):
            _load(_deferred_imports(stock.read(path)))
    for word in words:
        with contextlib.suppress(LookupError):
            codecs.lookup(word)

    paths = {path for name in list(sys.modules) if (path := _path_of(name))}
    sources = {path: stock.read(path).decode() for path in paths if not LEFT_OUT.fullmatch(path)}
    return _archive(sources | EMPTIED | {"sitecustomize.py": customize})


def game(sources: dict[str, str], pyscript: dict[str, str]) -> bytes:
    """The game, with PyScript's own package, which would otherwise be compiled at every start."""
    return _archive(sources | {f"pyscript/{name}": source for name, source in pyscript.items()})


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


def _archive(sources: dict[str, str]) -> bytes:
    """A zip that is the same on every build, with bytecode in place of Python source.

    Its files lie in one table, which `sitecustomize.Bundle` reads, but for those that Python needs
    before that.
    """
    entries, bundle = {}, {}
    for path, text in sorted(sources.items()):
        content = _bytecode(path, text) if path.endswith(".py") else text.encode()
        if path.startswith(BEFORE_THE_BUNDLE):
            entries[f"{path}c"] = importlib.util.MAGIC_NUMBER + bytes(12) + content
        else:
            bundle[path] = zlib.compress(content, 9)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in entries.items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, compresslevel=9)
        archive.writestr(zipfile.ZipInfo("bundle"), marshal.dumps(bundle))
    return output.getvalue()


def _bytecode(path: str, source: str) -> bytes:
    tree = ast.parse(source, path)
    if path.startswith("kuleyildiz/"):
        _drop_signature_types(tree)
    return marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))


def _drop_signature_types(tree: ast.AST) -> None:
    """Each annotated function would be loaded with a second one that only returns its types."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
