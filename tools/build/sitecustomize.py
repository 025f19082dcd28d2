"""Spares start-up the work that the game has no use for.

Python runs this in the browser before Pyodide has imported anything of its own.
"""

import _socket
import marshal
import site
import sys
import zipimport
import zlib

BUNDLE = "bundle"
ModuleSpec = type(vars(sys)["__spec__"])  # importing importlib for it would need the bundle already


class Folder:
    """As much of a Path as Pyodide's start-up uses."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


def postpone(name: str, **members: object) -> None:
    """Stand in for the module until something asks for a member other than these."""
    stand_in = type(sys)(name)

    def real_member(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
            __import__(name)
        return getattr(sys.modules[name], attribute)

    vars(stand_in).update(members, __getattr__=real_member)
    sys.modules[name] = stand_in


class Bundle:
    """Imports from the one table of files that the build has put in an archive.

    zipimport reads its directory entry by entry in Python, looks for every package on the disk,
    and opens and unpacks each module twice.
    """

    def __init__(self, archive: str) -> None:
        table = zipimport.zipimporter(archive).get_data(BUNDLE)
        self._files: dict[str, bytes] = marshal.loads(table)

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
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
        return zlib.decompress(self._files[path])


def mount(archive: str) -> None:
    """The start-up guard calls this for the game. Built-in and frozen modules still come first."""
    vars(sys)["meta_path"].insert(2, Bundle(archive))


mount(next(path for path in sys.path if path.endswith(".zip")))
postpone("_colorize")  # for traceback, once there is one to print
postpone("ipaddress")  # for urllib.parse, which the game asks about queries and never about hosts
# asyncio wants only these constants, as default arguments.
postpone("socket", AF_UNSPEC=_socket.AF_UNSPEC, AI_PASSIVE=_socket.AI_PASSIVE)
postpone("subprocess", PIPE=-1)
# The installer brings zipfile, shutil and tempfile, only to find that no packages are installed.
postpone(
    "pyodide._package_loader",
    init_loaded_packages=lambda: None,
    SITE_PACKAGES=Folder(site.getsitepackages()[0]),
    DSO_DIR=Folder("/usr/lib"),
)
