"""The player's choices. Only those that differ from the defaults are stored."""

from typing import Any, NamedTuple

from kuleyildiz.core.fields import Fields, require
from kuleyildiz.core.saves import Format, Saves

PACES_MS = (1000, 500, 250, 125)
THEMES = ("system", "light", "dark")


class Settings(NamedTuple):
    language: str = "tr"
    theme: str = "system"
    sound: bool = True
    clock: bool = True
    shortcuts: bool = True
    pace_ms: int = 500
    auto_dots: bool = False
    dot_first: bool = False
    letters: bool = False


_CHOICES: dict[str, tuple[object, ...]] = {"theme": THEMES, "pace_ms": PACES_MS}


def _read(fields: Fields) -> Settings:
    require(not fields.item)
    chosen = {}
    for name, default in Settings._field_defaults.items():
        if name in fields:
            with fields.salvage():
                value = fields.get(name, type(default))
                require(name not in _CHOICES or value in _CHOICES[name])
                chosen[name] = value
    return Settings(**chosen)


def _chosen(settings: Settings) -> dict[str, Any]:
    defaults = Settings._field_defaults
    return {name: value for name, value in settings._asdict().items() if value != defaults[name]}


SETTINGS = Format("settings", _read, _chosen, lambda here, new: new._replace(**_chosen(here)))


def load_settings(saves: Saves) -> Settings:
    return saves.load(SETTINGS) or Settings()


def change_setting(saves: Saves, name: str, value: str | int) -> Settings:
    settings = Settings(**{**load_settings(saves)._asdict(), name: value})
    saves.save(SETTINGS, "", settings)
    return settings
