"""All style sheets are one in the page, so a name that two screens choose would join them."""

import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
SHEETS = {
    path.stem: re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path in (ROOT / "static/styles").glob("*.css")
}
OVERRIDES = {"adaptations", "print"}
"""These restyle what others define, for a kind of device."""
SHARED = {"base", "controls", "dialogs", "game", "result", "replay", "pages", "stars", "hanoi"}
"""These define parts that any screen may use."""


def selectors(sheet):
    lists = (text for text in re.findall(r"([^{};]+)\{", sheet) if "@" not in text)
    return [one.strip() for text in lists for one in re.split(r",(?![^()]*\))", text)]


def defined_classes():
    """The sheets that style each class wherever it is, with no ancestor to confine it."""
    sheets = defaultdict(set)
    for name in SHEETS.keys() - OVERRIDES:
        for selector in selectors(SHEETS[name]):
            if re.fullmatch(r"\.[\w-]+", selector):
                sheets[selector[1:]].add(name)
    return sheets


def test_a_class_is_defined_by_one_sheet():
    defined = defined_classes()
    assert defined["cell"] == {"stars"}
    assert {name: sheets for name, sheets in defined.items() if len(sheets) > 1} == {}


def test_a_screens_own_class_is_written_by_one_package():
    writers = defaultdict(set)
    for path in (ROOT / "py/kuleyildiz/web").rglob("*.py"):
        for classes in re.findall(r'tag\(\s*f?"\w+\.([\w.-]+)', path.read_text(encoding="utf-8")):
            for name in classes.split("."):
                writers[name].add(path.parent.name)
    assert writers["cells"] == {"stars"}
    own = (name for name, sheets in defined_classes().items() if not sheets & SHARED)
    assert {name: writers[name] for name in own if len(writers[name]) > 1} == {}


def test_an_animation_is_defined_once():
    names = re.findall(r"@keyframes ([\w-]+)", "".join(SHEETS.values()))
    assert names and {name for name in names if names.count(name) > 1} == set()


def test_nothing_that_holds_a_board_asks_what_it_has():
    """Every tap would restyle all of its cells."""
    holders = r"(html|:root|body|main|\.(game|editor|stage|viewport|stars-board|cells|row))"
    asking = re.compile(rf"{holders}(?![\w-])[^\s]*:has\(")
    assert [s for sheet in SHEETS.values() for s in selectors(sheet) if asking.search(s)] == []
