"""Imports from the one table of files that the build has put in each archive.

zipimport reads its directory entry by entry in Python, looks for every package on the disk, and
opens and unpacks each module twice.
"""

import marshal
import sys
import zipimport

from _zstd import ZstdDecompressor

ModuleSpec = type(vars(sys)["__spec__"])  # importing importlib for it would need the table already


class ModuleTable:
    """The finder and loader of one archive's modules whose names begin with the prefixes."""

    def __init__(self, archive: str, *prefixes: str) -> None:
        self._archive = archive
        self._prefixes = prefixes
        self._files: dict[str, bytes] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        if not name.startswith(self._prefixes):
            return None
        if not self._files:  # the game's archive arrives after Python has started
            packed = zipimport.zipimporter(self._archive).get_data("table")
            self._files = marshal.loads(ZstdDecompressor().decompress(packed))
        stem = name.replace(".", "/")
        for file in (f"{stem}.py", f"{stem}/__init__.py"):
            if file in self._files:
                spec = ModuleSpec(name, self, origin=file, is_package=file != f"{stem}.py")
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: object) -> None:
        namespace = vars(module)
        exec(marshal.loads(self.get_data(namespace["__file__"])), namespace)

    def get_data(self, path: str) -> bytes:
        return self._files[path]


# Built-in and frozen modules still come first.
vars(sys)["meta_path"][2:2] = [
    ModuleTable("/game.zip", "kuleyildiz", "pyscript"),
    ModuleTable(next(path for path in sys.path if path.endswith(".zip")), ""),
]
