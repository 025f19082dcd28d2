"""Cutting typed or saved text into lines and cells, and telling the cells' labels apart."""

import re
from collections.abc import Sequence
from typing import TypeAlias

Row: TypeAlias = list[str]

# Anything but spaces, punctuation, the lines of a drawn table and undecodable bytes is a label.
_LABEL = r"[^\s\x00-/:-@\[-`{-\xbf\u2000-\u206f\u2500-\u257f\u3001\uff0c\uff1b\ufffd]"
_ACCENT_OR_TONE = r"[\u0300-\u036f\U0001f3fb-\U0001f3ff]"
_FLAG = r"[\U0001f1e6-\U0001f1ff]{2}"
_SYMBOL = re.compile(rf"{_FLAG}|{_LABEL}(?:{_ACCENT_OR_TONE}|\u200d{_LABEL})*")
_WORD = re.compile(rf"{_LABEL}+(?:[._\u200d]{_LABEL}+)*")
_ROW_NUMBER_OR_COMMENT = re.compile(r"^[ \t]*(?:[0-9]{1,2}[.):][ \t]+|#+ .*)", re.MULTILINE)
_INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")
_LINE_BREAK = re.compile(r"[\n/\-–—:=]|\\n|[)}],? ?[({]")


def lines_of(text: str) -> list[str]:
    """What may be rows. A colon ends a line too, which sets apart a title before the board."""
    text = _ROW_NUMBER_OR_COMMENT.sub("", "\n".join(text.splitlines()))
    lines = _LINE_BREAK.split(_INNERMOST_LIST.sub(_on_its_own_line, text))
    return [line for line in lines if line]


def _on_its_own_line(bracketed: re.Match[str]) -> str:
    items = bracketed[1].strip()
    one_item_a_line = len(words_of(items)) == items.count("\n") + 1
    return "\n" + (items.replace("\n", " ") if one_item_a_line else items) + "\n"


def words_of(line: str) -> Row:
    return _WORD.findall(line)


def symbols_of(line: str) -> Row:
    """Each letter, digit or emoji."""
    return _SYMBOL.findall(line)


def cells_in(line: str) -> Row:
    """What stands between the separators or, where there are none, each symbol."""
    words = words_of(line)
    return words if len(words) > 1 else symbols_of(line)


def caseless(label: str) -> str:
    """I, İ, ı and i are one letter here: which are pairs depends on the keyboard."""
    return _turkish_lower(label).replace("ı", "i")


def _turkish_lower(label: str) -> str:
    return label.replace("I\u0307", "i").replace("I", "ı").lower().replace("i\u0307", "i")


def region_labels(size: int, cells: Sequence[str]) -> Row:
    """The labels, with case and the dot of İ counting only as far as the board needs them."""
    readings = [[fold(cell) for cell in cells] for fold in (caseless, _turkish_lower, str)]
    return next((labels for labels in readings if len(set(labels)) == size), readings[0])
