"""The backup file: entries of any formats, under their keys."""

import json
from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from kuleyildiz.core.address import excerpt
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.saves.fields import Data, Fields, Unreadable, parse_json, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves

SIGNATURE = "kuleyildiz"
VERSION = 1
MAX_MEGABYTES = 20
"""Four times what a browser stores for a site, so that every backup made here can be read."""


class BadBackup(Enum):
    """Why a backup is refused."""

    TOO_LARGE = "saves.backup_too_large"
    NOT_A_BACKUP = "saves.not_a_backup"
    NEWER = "saves.backup_newer"
    DAMAGED_ENTRY = "saves.backup_damaged"
    NO_ROOM = "saves.backup_no_room"
    TOO_MANY_GAMES = "saves.backup_too_many_games"


class Entry(NamedTuple):
    """One value, and where it is stored."""

    format: Format[Any]
    item: str
    value: Any


def stored_entries(saves: Saves, formats: Iterable[Format[Any]]) -> Work[list[Entry]]:
    entries = []
    for format in formats:
        for item in saves.items(format):
            if (value := saves.load(format, item)) is not None:
                entries.append(Entry(format, item, value))
            yield
    return entries


def write_backup(entries: Iterable[Entry]) -> Work[str]:
    data: Data = {}
    for format, item, value in entries:
        data[format.key(item)] = format.encode(value)
        yield
    return json.dumps(
        {"backup": SIGNATURE, "version": VERSION, "entries": data}, separators=(",", ":")
    )


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise RefusalError(BadBackup.TOO_LARGE, megabytes=MAX_MEGABYTES)


def read_backup(text: str, formats: Iterable[Format[Any]]) -> Work[list[Entry]]:
    """Every entry, or a refusal if any one of them is not sound."""
    check_size(len(text))
    try:
        fields = Fields(parse_json(text))
        require(fields.get("backup", str) == SIGNATURE)
        data: Data = fields.get("entries", dict) if fields.version == VERSION else {}
    except RefusalError as refusal:
        raise RefusalError(BadBackup.NOT_A_BACKUP) from refusal
    if fields.version > VERSION:
        raise RefusalError(BadBackup.NEWER)
    by_name = {format.name: format for format in formats}
    entries = []
    for key, content in data.items():
        entries.append(_read_entry(key, content, by_name))
        yield
    return entries


def _read_entry(key: str, content: object, formats: dict[str, Format[Any]]) -> Entry:
    name, _, item = key.partition(":")
    try:
        fields = Fields(content, item)
        require(name in formats)
        value = formats[name].decode(fields)
        require(not fields.salvaged)
    except RefusalError as refusal:
        if refusal.cause is Unreadable.NEWER:
            raise RefusalError(BadBackup.NEWER) from refusal
        raise RefusalError(BadBackup.DAMAGED_ENTRY, entry=excerpt(key)) from refusal
    return Entry(formats[name], item, value)
