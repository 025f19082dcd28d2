"""Spares start-up the work that the game has no use for.

Python runs this in the browser before Pyodide has imported anything of its own.
"""

import _socket
import site
import sys
import zipimport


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


def read_each_module_once() -> None:
    """zipimport unpacks a module to learn its file name, and then unpacks it again to run it."""
    unpack = vars(zipimport)["_get_module_code"]
    unpacked: dict[str, object] = {}

    def unpack_once(importer: object, name: str) -> object:
        return unpacked.pop(name, None) or unpacked.setdefault(name, unpack(importer, name))

    vars(zipimport)["_get_module_code"] = unpack_once


read_each_module_once()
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
