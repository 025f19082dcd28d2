"""The player's choices. Only what was chosen is stored, even where that equals the default."""

from typing import Any, NamedTuple, TypeAlias

from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves

PACES_MS = (1000, 500, 250, 125)
THEMES = ("system", "light", "dark")


class Settings(NamedTuple):
    """Every setting, with its default."""

    language: str = ""
    link_language: str = ""
    """What the last link asked for. It serves a player who has not chosen a language."""
    theme: str = "system"
    sound: bool = True
    read_aloud: bool = False
    clock: bool = True
    shortcuts: bool = True
    pace_ms: int = 500
    auto_dots: bool = False
    dot_first: bool = False
    letters: bool = False
    numbers: bool = False
    tool_strip: bool = False
    short_hints: bool = False


Chosen: TypeAlias = dict[str, Any]

_ALLOWED: dict[str, tuple[object, ...]] = {"theme": THEMES, "pace_ms": PACES_MS}


def _read(fields: Fields) -> Chosen:
    require(not fields.item)
    chosen = {}
    for name, default in Settings._field_defaults.items():
        if name in fields:
            with fields.salvage():
                value = fields.get(name, type(default))
                require(name not in _ALLOWED or value in _ALLOWED[name])
                chosen[name] = value
    return chosen


SETTINGS: Format[Chosen] = Format("settings", _read, dict, lambda here, arriving: arriving | here)


def load_settings(saves: Saves) -> Settings:
    return Settings(**saves.load(SETTINGS) or {})


def change_setting(saves: Saves, name: str, value: str | int) -> None:
    saves.save(SETTINGS, "", (saves.load(SETTINGS) or {}) | {name: value})
