"""The player's data, as many small entries: tabs rarely meet in one, and damage stays local."""

import json
from binascii import crc32
from collections.abc import Callable
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from kuleyildiz.core.fields import VERSION, Fields, Unreadable, parse_json
from kuleyildiz.core.refusal import RefusalError

T = TypeVar("T")

PREFIX = "kuleyildiz:"


class Store(Protocol):
    """A blocked store looks empty and full at once."""

    def keys(self) -> list[str]: ...

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """False if the text could not be kept."""

    def remove(self, key: str) -> None: ...


class Unwritable(Enum):
    NOT_KEPT = "saves.not_kept"


class Format(NamedTuple, Generic[T]):
    """One kind of entry."""

    name: str
    read: Callable[[Fields], T]
    write: Callable[[T], dict[str, object]]
    merge: Callable[[T, T], T]
    """What to keep of the value here and one that arrives."""

    def key(self, item: str) -> str:
        return f"{PREFIX}{self.name}:{item}" if item else PREFIX + self.name

    def data(self, value: T) -> dict[str, object]:
        return {"version": VERSION, **self.write(value)}


class _Unkept(NamedTuple):
    kind: Format[Any]
    item: str
    text: str
    stored: str | None
    """What it was to replace. Anything else in the store has come from another tab since."""


class Saves:
    def __init__(self, store: Store, tell: Callable[[Enum], None]) -> None:
        self._store = store
        self._tell = tell
        self._told: set[Enum] = set()
        self._unkept: dict[str, _Unkept] = {}
        """What the store would not take; it serves for as long as the page is open."""
        self._untouchable: set[str] = set()

    def items(self, kind: Format[T]) -> list[str]:
        keys = sorted({*self._store.keys(), *self._unkept})
        parts = (key.removeprefix(PREFIX).partition(":") for key in keys if key.startswith(PREFIX))
        return [item for name, _, item in parts if name == kind.name]

    def load(self, kind: Format[T], item: str = "") -> T | None:
        key = kind.key(item)
        stored = self._store.get(key)
        if (unkept := self._unkept.get(key)) is None:
            return self._read(kind, item, stored)
        ours = kind.read(Fields(parse_json(unkept.text), item))
        theirs = None if stored == unkept.stored else self._read(kind, item, stored)
        return ours if theirs is None else kind.merge(ours, theirs)

    def load_all(self, kind: Format[T]) -> dict[str, T]:
        loaded = {item: self.load(kind, item) for item in self.items(kind)}
        return {item: value for item, value in loaded.items() if value is not None}

    def save(self, kind: Format[T], item: str, value: T) -> None:
        """Only for an entry that is new or was loaded first, so nothing unread is overwritten."""
        if self._write(kind, item, value):
            for unkept in list(self._unkept.values()):
                self._write(unkept.kind, unkept.item, self.load(unkept.kind, unkept.item))

    def merge(self, kind: Format[T], item: str, value: T) -> T:
        """Save the better of this value and the stored one, which another tab may have set."""
        here = self.load(kind, item)
        merged = value if here is None else kind.merge(here, value)
        self.save(kind, item, merged)
        return merged

    def remove(self, kind: Format[T], item: str) -> None:
        key = kind.key(item)
        self._unkept.pop(key, None)
        if key not in self._untouchable:
            self._store.remove(key)

    def _read(self, kind: Format[T], item: str, text: str | None) -> T | None:
        if text is None:
            return None
        key = kind.key(item)
        try:
            fields = Fields(parse_json(text), item)
            value = kind.read(fields)
        except RefusalError as refusal:
            if refusal.cause is Unreadable.NEWER:
                self._untouchable.add(key)
                self.tell_once(Unreadable.NEWER)
            else:
                self._set_aside(key, text)
            return None
        if fields.salvaged:
            self._set_aside(key, text)
            self._write(kind, item, value)
        return value

    def _write(self, kind: Format[T], item: str, value: T) -> bool:
        key, text = kind.key(item), json.dumps(kind.data(value), separators=(",", ":"))
        if key not in self._untouchable:
            if self._store.set(key, text):
                self._unkept.pop(key, None)
                return True
            self.tell_once(Unwritable.NOT_KEPT)
        self._unkept[key] = _Unkept(kind, item, text, self._store.get(key))
        return False

    def _set_aside(self, key: str, text: str) -> None:
        mark = crc32(ascii(text).encode())
        if self._store.set(f"{PREFIX}damaged:{key.removeprefix(PREFIX)}:{mark:08x}", text):
            self._store.remove(key)
        else:
            self._untouchable.add(key)
            self.tell_once(Unwritable.NOT_KEPT)
        self.tell_once(Unreadable.DAMAGED)

    def tell_once(self, trouble: Enum) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._tell(trouble)
