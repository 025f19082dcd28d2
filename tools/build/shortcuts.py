"""What the release does, beyond `make dev`, only to start sooner. The game runs without any of it.

docs/performance.md lists what each one gains, and what to recheck when the runtime is upgraded.
"""

from enum import StrEnum, auto
from typing import TypeAlias


class Shortcut(StrEnum):
    """One optional layer of the build. `python -m tools.build --without NAME` leaves it out."""

    BYTECODE = auto()
    TRIMMED_LIBRARY = auto()
    TRIMMED_ASYNCIO = auto()
    MODULE_TABLE = auto()
    POSTPONED_IMPORTS = auto()
    NO_DOCSTRINGS = auto()
    PRELOADS = auto()
    KEPT_MACHINE_CODE = auto()
    NO_SECOND_CHECK = auto()


Shortcuts: TypeAlias = frozenset[Shortcut]
ALL_SHORTCUTS: Shortcuts = frozenset(Shortcut)
