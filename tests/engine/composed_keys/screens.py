import ast
from pathlib import Path

import kuleyildiz
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.saves.settings import THEMES, Settings
from kuleyildiz.stars.board import Kind
from kuleyildiz.stars.parameters import LEVELS
from kuleyildiz.stars.play.marks import Mark

PACKAGE = Path(kuleyildiz.__file__).parent


def members(file, constant):
    """A constant of a module that only a browser can import."""
    assignments = (
        node
        for node in ast.parse((PACKAGE / file).read_bytes()).body
        if isinstance(node, ast.Assign)
    )
    return next(ast.literal_eval(n.value) for n in assignments if n.targets[0].id == constant)


def values(enum):
    return [member.value for member in enum]


def composed_keys():
    """Each pattern that the source fills in to make a key, and what it is filled with."""
    switches = [name for name, default in Settings._field_defaults.items() if type(default) is bool]
    switches.remove("sound")
    switches.remove("tool_strip")
    return {
        "daily.title.{}": ["figure", "tower", "board", "two"],
        "sharing.friend.{}": ["faster", "even", "both"],
        "daily.name.{}": ["figure", "tower", "board", "two"],
        "daily.state.{}": ["begun", "on_time", "late"],
        "hanoi.result.title_{}": range(4),
        "hanoi.rule.{}": values(Variant),
        "hanoi.variant.{}": values(Variant),
        "settings.theme_{}": THEMES,
        "settings.{}": switches,
        "settings.{}_detail": switches,
        "stars.cell.{}": [*values(Mark), "conflict"],
        "stars.conflict.{}": values(Kind),
        "stars.level.{}": values(LEVELS),
        "hanoi.rod.{}.{}": [
            (place, case)
            for places in members("text/hanoi.py", "_PLACES").values()
            for place in places
            for case in ("name", "to", "at", "label")
            if case != "label" or len(places) == 3
        ],
    }


KEYS = composed_keys()
