"""Puts off the modules that Pyodide and PyScript import as they start, and then do not use."""

import _socket
import site
import sys
from types import ModuleType as Module

PACKAGES = ("html", "logging")


class Folder:
    """As much of a Path as Pyodide's start-up uses."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


class Logger:
    """Becomes a real logger when there is something to log."""

    def __init__(self, name: str | None = None) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        return getattr(real_module("logging").getLogger(self._name), attribute)


def real_module(name: str) -> Module:
    if sys.modules[name].__spec__ is None:  # only a stand-in has none
        del sys.modules[name]
    return __import__(name, fromlist=["__name__"])


def postpone(name: str, **members: object) -> None:
    """Stand in for the module until something asks for a member other than these."""
    stand_in = Module(name)

    def real_member(attribute: str) -> object:
        # Importing a module of a package begins by asking the package for its path.
        if attribute.startswith("__") and not (attribute == "__path__" and name in PACKAGES):
            raise AttributeError(attribute)
        return getattr(real_module(name), attribute)

    vars(stand_in).update(members, __getattr__=real_member)
    sys.modules[name] = stand_in


postpone("_colorize")  # for traceback, once there is one to print
postpone("ipaddress")  # for urllib.parse, which the game asks about queries and never about hosts
postpone("base64")  # this and the next for pyscript.display
postpone("html")
postpone("signal")  # for asyncio, in a process that can be interrupted
postpone("logging", getLogger=Logger, DEBUG=10)  # for asyncio, once something goes wrong
# inspect wants only the names of a code object's flags.
FLAGS = "OPTIMIZED NEWLOCALS VARARGS VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE"
FLAG_NAMES = dict(enumerate(f"{FLAGS} ITERABLE_COROUTINE ASYNC_GENERATOR".split()))
FLAG_NAMES |= {26: "HAS_DOCSTRING", 27: "METHOD"}
postpone("dis", COMPILER_FLAG_NAMES={1 << bit: name for bit, name in FLAG_NAMES.items()})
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
