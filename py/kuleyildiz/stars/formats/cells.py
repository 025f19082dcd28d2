"""Cutting typed or saved text into rows of cells, and telling the cells' labels apart."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Row: TypeAlias = list[str]

# Anything but spaces, punctuation, the lines of a drawn table and undecodable bytes is a label.
_LABEL = r"[^\s\x00-/:-@\[-`{-\xbf\u2000-\u206f\u2500-\u257f\u3001\uff0c\uff1b\ufffd]"
_ACCENT_OR_TONE, _FLAG = r"[\u0300-\u036f\U0001f3fb-\U0001f3ff]", r"[\U0001f1e6-\U0001f1ff]{2}"
_SYMBOL = rf"{_FLAG}|{_LABEL}(?:{_ACCENT_OR_TONE}|\u200d{_LABEL})*"  # A  ş  7  👍🏽
_WORD = rf"{_LABEL}+(?:[._\u200d]{_LABEL}+)*"  # 12  3.0  light_blue
_ROW_NUMBER_OR_COMMENT = re.compile(r"^[ \t]*(?:\d\d?[.):][ \t]+|#+ .*)", re.M)  # 3) …   # note
_INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")  # [1, 1, 2, 2]
# AABB/ACCB   Title: AABB   (1,1),(1,2)   4x1.AABB   2*AABB
_LINE_BREAK = r"[\n/\-–—:=]|\\n|[)}],? ?[({]|(?<=\dx\d)\.|(?<=(?<!\S)\d)[*★]"


def cuts(text: str) -> Iterator[list[Row]]:
    """Each way in which a text may fall into rows of cells, the likeliest first."""
    text = _INNERMOST_LIST.sub(_on_its_own_line, _ROW_NUMBER_OR_COMMENT.sub("", text))
    # These are slow to compile, so that waits until a text is read.
    words_of, symbols_of = re.compile(_WORD).findall, re.compile(_SYMBOL).findall
    lines = list(filter(symbols_of, re.split(_LINE_BREAK, text)))
    yield (words := list(map(words_of, lines)))  # 1,1,2,2 ⏎ 1,3,3,2
    yield list(map(symbols_of, lines))  # AABB ⏎ AC CB
    yield [symbols_of(word) for line in words for word in line]  # Try AABB ACCB
    for separator in filter(text.__contains__, ";|,\t "):  # 1 1 2 2; 1 3 3 2
        yield [row for line in lines for row in map(words_of, line.split(separator)) if row]


def _on_its_own_line(bracketed: re.Match[str]) -> str:
    items = bracketed[1].strip()
    one_item_a_line = len(re.findall(_WORD, items)) == items.count("\n") + 1
    return "\n" + (items.replace("\n", " ") if one_item_a_line else items) + "\n"


def labels_in(*rows: Row) -> set[str]:
    return set(map(_caseless, set().union(*rows)))


def region_labels(size: int, cells: Sequence[str]) -> Row:
    """The labels, with case and the dot of İ counting only as far as the board needs them."""
    readings = [[fold(cell) for cell in cells] for fold in (_caseless, _turkish_lower, str)]
    return next((labels for labels in readings if len(set(labels)) == size), readings[0])


def _caseless(label: str) -> str:
    """I, İ, ı and i are one letter here: which are pairs depends on the keyboard."""
    return _turkish_lower(label).replace("ı", "i")


def _turkish_lower(label: str) -> str:
    return label.replace("I\u0307", "i").replace("I", "ı").lower().replace("i\u0307", "i")
