"""The player's data, as many small entries: tabs rarely meet in one, and damage stays local."""

from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Any, NamedTuple, Protocol, TypeVar

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.fields import Fields, Unreadable, parse_json
from kuleyildiz.saves.format import Format

T = TypeVar("T")

PREFIX = "kuleyildiz:"
MOST_SET_ASIDE = 20


class Store(Protocol):
    """The browser's storage. A blocked store looks empty and full at once."""

    def keys(self) -> list[str]: ...

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """False if the text could not be kept."""

    def remove(self, key: str) -> None: ...


class Unwritable(Enum):
    """Why something is not stored."""

    NOT_KEPT = "saves.not_kept"
    OUTDATED = "saves.outdated"
    """A newer release has written the entry, in another tab."""


class _InMemory(NamedTuple):
    """An entry that the store would not take. It serves for as long as the page is open."""

    format: Format[Any]
    item: str
    text: str
    stored: str | None
    """What it was to replace. Anything else in the store has come from another tab since."""


class Saves:
    """Loads and saves values by their format, and copes with damage and with a full store."""

    def __init__(self, store: Store, tell: Callable[[RefusalError], None]) -> None:
        self._store = store
        self.tell = tell
        """Lets the player know of a trouble."""
        self._told: set[Enum] = set()
        self._in_memory: dict[str, _InMemory] = {}
        self._protected: dict[str, Enum] = {}
        """The keys that must not be overwritten, and why."""
        self._all_or_nothing = False

    @property
    def has_unstored(self) -> bool:
        return bool(self._in_memory)

    def items(self, format: Format[T]) -> list[str]:
        keys = sorted({*self._store.keys(), *self._in_memory})
        parts = (key.removeprefix(PREFIX).partition(":") for key in keys if key.startswith(PREFIX))
        return [item for name, _, item in parts if name == format.name]

    def text(self, format: Format[T], item: str) -> str | None:
        """The entry as it was last written, unchecked."""
        key = PREFIX + format.key(item)
        return self._in_memory[key].text if key in self._in_memory else self._store.get(key)

    def load(self, format: Format[T], item: str = "") -> T | None:
        key = PREFIX + format.key(item)
        stored = self._store.get(key)
        if (in_memory := self._in_memory.get(key)) is None:
            return self._read(format, item, stored)
        ours = format.decode(Fields(parse_json(in_memory.text), item))
        theirs = None if stored == in_memory.stored else self._read(format, item, stored)
        return ours if theirs is None else format.merge(ours, theirs)

    def load_all(self, format: Format[T]) -> dict[str, T]:
        loaded = {item: self.load(format, item) for item in self.items(format)}
        return {item: value for item, value in loaded.items() if value is not None}

    def save(self, format: Format[T], item: str, value: T) -> bool:
        """Only for an entry that is new or was loaded first, so nothing unread is overwritten.

        False if it is kept in memory only.
        """
        is_stored = self._write(format, item, value)
        if is_stored and not self._all_or_nothing:
            for late in list(self._in_memory.values()):
                self._write(late.format, late.item, self.load(late.format, late.item))
        if not self._in_memory:
            self._told.discard(Unwritable.NOT_KEPT)  # If the store fills up again, that is news.
        return is_stored

    def merge(self, format: Format[T], item: str, value: T) -> T:
        """Save the better of this value and the stored one, which another tab may have set."""
        here = self.load(format, item)
        merged = value if here is None else format.merge(here, value)
        self.save(format, item, merged)
        return merged

    def remove(self, format: Format[T], item: str) -> None:
        key = PREFIX + format.key(item)
        self._in_memory.pop(key, None)
        if key not in self._protected:
            self._store.remove(key)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If a write in this block cannot be stored, undo the others and raise RefusalError."""
        stored, in_memory = self._our_entries(), dict(self._in_memory)
        self._all_or_nothing = True
        try:
            yield
        except RefusalError:
            changed = [key for key, text in self._our_entries().items() if text != stored.get(key)]
            # Removing comes first, so that there is room for what was there before.
            for key in changed:
                self._store.remove(key)
            for key, text in stored.items():
                self._store.set(key, text)
            self._in_memory = in_memory
            raise
        finally:
            self._all_or_nothing = False

    def _our_entries(self) -> dict[str, str]:
        keys = self._store.keys()
        return {key: self._store.get(key) or "" for key in keys if key.startswith(PREFIX)}

    def _read(self, format: Format[T], item: str, text: str | None) -> T | None:
        if text is None:
            return None
        key = PREFIX + format.key(item)
        try:
            fields = Fields(parse_json(text), item)
            value = format.decode(fields)
        except RefusalError as refusal:
            if refusal.cause is Unreadable.NEWER:
                self._protected[key] = Unwritable.OUTDATED
                self._tell_once(Unreadable.NEWER)
            else:
                self._set_aside(key, text)
            return None
        if fields.salvaged:
            self._set_aside(key, text)
            self._write(format, item, value)
        return value

    def _write(self, format: Format[T], item: str, value: T) -> bool:
        key, text = PREFIX + format.key(item), format.text(value)
        if key not in self._protected and self._store.set(key, text):
            self._in_memory.pop(key, None)
            return True
        trouble = self._protected.get(key, Unwritable.NOT_KEPT)
        if self._all_or_nothing:
            raise RefusalError(trouble)
        self._tell_once(trouble)
        self._in_memory[key] = _InMemory(format, item, text, self._store.get(key))
        return False

    def _set_aside(self, key: str, text: str) -> None:
        checksum = crc32(ascii(text).encode())
        aside = f"{PREFIX}damaged:"
        keys = self._store.keys()
        earlier = [other for other in keys if other.startswith(aside)]
        earlier.sort(key=lambda other: -len(self._store.get(other) or ""))
        for shortest in earlier[MOST_SET_ASIDE - 1 :]:
            self._store.remove(shortest)
        if self._store.set(f"{aside}{key.removeprefix(PREFIX)}:{checksum:08x}", text):
            self._store.remove(key)
        else:
            self._protected[key] = Unwritable.NOT_KEPT
            self._tell_once(Unwritable.NOT_KEPT)
        self._tell_once(Unreadable.DAMAGED)

    def _tell_once(self, trouble: Enum) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self.tell(RefusalError(trouble))
