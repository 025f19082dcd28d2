"""A player's data, as many small entries: tabs rarely meet in one, and damage stays local."""

from binascii import crc32
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Any, NamedTuple, Protocol, TypeVar

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.compression import compressed, expanded
from kuleyildiz.saves.fields import Fields, Unreadable, parse_json
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import Game

T = TypeVar("T")

PREFIX = "kuleyildiz:"
FIRST_PLAYER = "first"
"""This player's keys are those of the releases that had no players."""
SET_ASIDE = "damaged:"
MOST_SET_ASIDE = 20


class Store(Protocol):
    """The browser's storage. A blocked store looks empty and full at once."""

    def keys(self, prefix: str) -> list[str]: ...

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

    owner: "Saves"
    format: Format[Any]
    item: str
    text: str
    stored: str | None
    """What it was to replace. Anything else in the store has come from another tab since."""


class Saves:
    """Loads and saves one player's values by their format. Copes with damage and a full store."""

    def __init__(self, store: Store, tell: Callable[[RefusalError], None]) -> None:
        self._store = store
        self._prefix = PREFIX
        self.tell = tell
        """Lets the player know of a trouble."""
        self._told: set[Enum] = set()
        self._in_memory: dict[str, _InMemory] = {}
        self._protected: dict[str, Enum] = {}
        """The keys that must not be overwritten, and why."""
        self._journals: list[dict[str, str | None]] = []
        """For each open `all_or_nothing`, what the keys that it has touched held before."""

    def of(self, player: str) -> "Saves":
        """Another player's entries. All that one tab has in memory, or has told, is shared."""
        saves = Saves(self._store, self.tell)
        vars(saves).update(vars(self))
        saves._prefix = PREFIX if player == FIRST_PLAYER else f"{PREFIX}@{player}:"
        return saves

    @property
    def has_unstored(self) -> bool:
        return bool(self._in_memory)

    def warn_of_unstored(self) -> None:
        """Once more, for someone who was not there the first time."""
        for trouble in {self._protected.get(key, Unwritable.NOT_KEPT) for key in self._in_memory}:
            self.tell(RefusalError(trouble))

    def items(self, format: Format[T]) -> list[str]:
        start = self._key(format, "")
        keys = sorted({*self._store.keys(start), *self._in_memory})
        return [key[len(start) + 1 :] for key in keys if f"{key}:".startswith(f"{start}:")]

    def text(self, format: Format[T], item: str) -> str | None:
        """The entry as it was last written, by this tab or another, unchecked."""
        key = self._key(format, item)
        stored, in_memory = self._get(key), self._in_memory.get(key)
        return in_memory.text if in_memory and stored in (in_memory.stored, None) else stored

    def load(self, format: Format[T], item: str = "") -> T | None:
        key = self._key(format, item)
        stored = self._get(key)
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
        if is_stored and not self._journals:
            for owner, late_format, late_item, *_ in list(self._in_memory.values()):
                owner._write(late_format, late_item, owner.load(late_format, late_item))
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
        key = self._key(format, item)
        self._in_memory.pop(key, None)
        if key not in self._protected:
            self._remove(key)

    def remove_all(self, formats: Iterable[Format[Any]]) -> None:
        """With the damaged entries that were set aside for this player."""
        for format in formats:
            for item in self.items(format):
                self.remove(format, item)
        for key in self._store.keys(self._prefix + SET_ASIDE):
            self._remove(key)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If a write in this block cannot be stored, undo the others and raise RefusalError."""
        before: dict[str, str | None] = {}
        in_memory = dict(self._in_memory)
        self._journals.append(before)
        try:
            yield
        except RefusalError:
            # Removing comes first, so that there is room for what was there before.
            for key in before:
                self._store.remove(key)
            for key, text in before.items():
                if text is not None:
                    self._store.set(key, text)
            self._in_memory.clear()
            self._in_memory.update(in_memory)
            raise
        finally:
            self._journals.pop()

    def _key(self, format: Format[T], item: str) -> str:
        return (PREFIX if format.of_device else self._prefix) + format.key(item)

    def _get(self, key: str) -> str | None:
        stored = self._store.get(key)
        return stored and expanded(stored)

    def _set(self, key: str, text: str) -> bool:
        self._note_in_journals(key)
        return self._store.set(key, text)

    def _remove(self, key: str) -> None:
        self._note_in_journals(key)
        self._store.remove(key)

    def _note_in_journals(self, key: str) -> None:
        for before in self._journals:
            if key not in before:
                before[key] = self._store.get(key)

    def _read(self, format: Format[T], item: str, text: str | None) -> T | None:
        if text is None:
            return None
        key = self._key(format, item)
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
        key, text = self._key(format, item), format.text(value)
        # Earlier releases read the first player's games, and must see that they are newer.
        compresses = isinstance(value, Game) and self._prefix != PREFIX
        if key not in self._protected and self._set(key, compressed(text) if compresses else text):
            self._in_memory.pop(key, None)
            return True
        trouble = self._protected.get(key, Unwritable.NOT_KEPT)
        if self._journals:
            raise RefusalError(trouble)
        self._tell_once(trouble)
        self._in_memory[key] = _InMemory(self, format, item, text, self._get(key))
        return False

    def _set_aside(self, key: str, text: str) -> None:
        checksum = crc32(ascii(text).encode())
        aside = self._prefix + SET_ASIDE
        earlier = self._store.keys(aside)
        earlier.sort(key=lambda other: -len(self._store.get(other) or ""))
        for shortest in earlier[MOST_SET_ASIDE - 1 :]:
            self._remove(shortest)
        if self._set(f"{aside}{key.removeprefix(self._prefix)}:{checksum:08x}", text):
            self._remove(key)
        else:
            self._protected[key] = Unwritable.NOT_KEPT
            self._tell_once(Unwritable.NOT_KEPT)
        self._tell_once(Unreadable.DAMAGED)

    def _tell_once(self, trouble: Enum) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self.tell(RefusalError(trouble))
