"""The backup file: for one player or several, entries of any formats under their keys."""

import json
from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from kuleyildiz.core.address import excerpt
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.saves.fields import Data, Fields, Unreadable, parse_json, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.players import PLAYER, Player
from kuleyildiz.saves.store import FIRST_PLAYER, Saves

SIGNATURE = "kuleyildiz"
ONE_PLAYER, SEVERAL_PLAYERS = 1, 2
"""The versions of the file."""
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


class Share(NamedTuple):
    """One player's part of a backup."""

    player: Player | None
    """None in the backups of the releases that had no players."""
    entries: list[Entry]


def stored_entries(saves: Saves, formats: Iterable[Format[Any]]) -> Work[list[Entry]]:
    entries = []
    for format in formats:
        for item in saves.items(format):
            if (value := saves.load(format, item)) is not None:
                entries.append(Entry(format, item, value))
            yield
    return entries


def write_backup(entries: Iterable[Entry]) -> Work[str]:
    return write_shares([Share(None, list(entries))])


def write_shares(shares: Iterable[Share]) -> Work[str]:
    written: list[Data] = []
    for player, entries in shares:
        data: Data = {}
        for format, item, value in entries:
            data[format.key(item)] = format.encode(value)
            yield
        whose = {"player": PLAYER.encode(player)} if player else {}
        written.append({"version": ONE_PLAYER, **whose, "entries": data})
    whole = written[0] if len(written) == 1 else {"version": SEVERAL_PLAYERS, "players": written}
    return json.dumps({"backup": SIGNATURE, **whole}, separators=(",", ":"))


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise RefusalError(BadBackup.TOO_LARGE, megabytes=MAX_MEGABYTES)


def read_backup(text: str, formats: Iterable[Format[Any]]) -> Work[list[Entry]]:
    """The entries of a backup of one player."""
    shares = yield from read_shares(text, formats)
    if len(shares) > 1:
        raise RefusalError(BadBackup.NOT_A_BACKUP)
    return shares[0].entries


def read_shares(text: str, formats: Iterable[Format[Any]]) -> Work[list[Share]]:
    """Every player and entry, or a refusal if any one of them is not sound."""
    check_size(len(text))
    by_name = {format.name: format for format in formats}
    shares = []
    for whose, data in _unread_shares(text):
        key = PLAYER.key(FIRST_PLAYER)  # A player's name on another device means nothing here.
        player = None if whose is None else _read_entry(key, whose, {PLAYER.name: PLAYER}).value
        entries = []
        for key, content in data.items():
            entries.append(_read_entry(key, content, by_name))
            yield
        shares.append(Share(player, entries))
    return shares


def _unread_shares(text: str) -> list[tuple[object, Data]]:
    try:
        fields = Fields(parse_json(text))
        require(fields.get("backup", str) == SIGNATURE)
        if fields.version == ONE_PLAYER:
            return [(fields.data.get("player"), fields.get("entries", dict))]
        if fields.version == SEVERAL_PLAYERS:
            shares = [Fields(share) for share in fields.get("players", list)]
            require(shares)
            return [(share.get("player", dict), share.get("entries", dict)) for share in shares]
    except RefusalError as refusal:
        raise RefusalError(BadBackup.NOT_A_BACKUP) from refusal
    raise RefusalError(BadBackup.NEWER)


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
