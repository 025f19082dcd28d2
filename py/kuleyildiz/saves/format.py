"""How one sort of value is stored, and how its earlier versions are brought up to date."""

import json
import re
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.fields import Data, Fields, Unreadable

T = TypeVar("T")

_COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Format(NamedTuple, Generic[T]):
    """The entries whose keys begin with `name`. `read` and `write` know only the latest version."""

    name: str
    read: Callable[[Fields], T]
    write: Callable[[T], Data]
    merge: Callable[[T, T], T]
    """What to keep of the value here and one that arrives."""
    migrations: tuple[Callable[[Fields], Data], ...] = ()
    """The first gives the fields that version 2 adds to or changes in version 1, and so on."""
    of_device: bool = False
    """All players share its entries. Otherwise each player has their own."""

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def key(self, item: str) -> str:
        return f"{self.name}:{item}" if item else self.name

    def decode(self, fields: Fields) -> T:
        """The value of an entry of this version or of any earlier one."""
        return self.read(self.migrated(fields))

    def migrated(self, fields: Fields) -> Fields:
        if fields.version > self.version:
            raise RefusalError(Unreadable.NEWER)
        for migrate in self.migrations[fields.version - 1 :]:
            fields.data = fields.data | migrate(fields)
        return fields

    def is_older(self, text: str) -> bool:
        """Whether an earlier release wrote this entry. Every release puts the version first."""
        version = re.match(r'{"version": ?(\d{1,9})', text)
        return version is not None and int(version[1]) < self.version

    def encode(self, value: T) -> Data:
        return {"version": self.version, **self.write(value)}

    def text(self, value: T) -> str:
        return _COMPACT.encode(self.encode(value))
