"""No language lacks a text, and no source file names one that is not there."""

import ast
import json
import re
from datetime import date
from html import unescape
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from engine.device import FIVE
from kuleyildiz.hanoi.rules import CLASSIC, RULES, Variant
from kuleyildiz.stars.board import cell_set
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.daily import describe_day
from kuleyildiz.text.hanoi import describe_rod, rod_name
from kuleyildiz.text.stars import describe_conflict

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "py" / "kuleyildiz"
AREAS = Path(__file__).with_name("composed_keys")
"""Each of its files lists patterns that the source fills in to make a key, with their fillings."""
LANGUAGES = sorted({path.parent.name for path in PACKAGE.glob("text/*/*.json")})
TEXTS = {
    language: {
        f"{path.stem}.{name}": text
        for path in PACKAGE.glob(f"text/{language}/*.json")
        for name, text in json.loads(path.read_bytes()).items()
    }
    for language in LANGUAGES
}
TURKISH = TEXTS["tr"]
TOPICS = "|".join({key.partition(".")[0] for key in TURKISH})
KEY = rf"({TOPICS})\.(?!json$)[\w.]+"
SOURCES = {path: ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}
NODES = [node for tree in SOURCES.values() for node in ast.walk(tree)]
each_language = pytest.mark.parametrize("language", LANGUAGES)


def blanks(text):
    """Each blank's name and form, as in `{units:in}`."""
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def names(text):
    return {name for name, _ in blanks(text)}


def composed_keys():
    areas = (import_module(f"engine.composed_keys.{path.stem}") for path in AREAS.glob("*.py"))
    return {pattern: fillings for area in areas for pattern, fillings in area.KEYS.items()}


@each_language
def test_every_language_has_the_same_texts_with_the_same_blanks(language):
    texts = TEXTS[language]
    assert texts.keys() == TURKISH.keys()
    for key, text in texts.items():
        # A language may put a count into words, or need no plural for it.
        assert names(text) - {"count"} == names(TURKISH[key]) - {"count"}, key
        assert all(form.strip() for form in text.split("|")) and text.count("|") <= 1, key


def test_every_key_that_is_spelled_out_in_the_source_exists():
    fragments = {part for n in NODES if isinstance(n, ast.JoinedStr) for part in n.values}
    strings = {n.value for n in NODES if isinstance(n, ast.Constant) and n not in fragments}
    keys = {s for s in strings if isinstance(s, str) and re.fullmatch(KEY, s)}
    for script in (ROOT / "static" / "start").glob("*.js"):
        keys |= set(re.findall(r'\btext\("([\w.]+)"\)', script.read_text(encoding="utf-8")))
    assert {"saves.damaged", "common.undo", "start.title"} <= keys
    assert keys - TURKISH.keys() == set()


def test_every_key_that_the_source_puts_together_exists():
    patterns = {
        "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
    }
    composed = composed_keys()
    assert {pattern for pattern in patterns if re.match(rf"({TOPICS})\.", pattern)} == set(composed)
    for pattern, fillings in composed.items():
        for filling in fillings:
            assert pattern.format(*filling if type(filling) is tuple else [filling]) in TURKISH


@each_language
def test_every_plain_call_for_a_text_fills_its_blanks(language):
    calls = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for node in NODES
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("words")
        if isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 100
    for key, facts in calls:
        text = TEXTS[language][key]
        needed = names(text) | ({"count"} if "|" in text else set())
        assert needed <= facts or None in facts, key


def test_the_home_screen_is_written_with_the_turkish_texts():
    html = (ROOT / "index.html").read_text(encoding="utf-8")
    written = re.findall(r'data-text="([^"]+)"[^>]*>([^<]*)<', html)
    assert len(written) == html.count("data-text=") > 0
    assert [(key, unescape(text)) for key, text in written] == [(k, TURKISH[k]) for k, _ in written]


@each_language
def test_a_year_has_twelve_months_and_a_week_seven_days(language):
    words = Words(language)
    assert [len(words(f"format.{name}").split()) for name in ("months", "weekdays")] == [12, 7]


def test_numbers_dates_and_lists_follow_the_language():
    def samples(words):
        numbers = [words.number(value) for value in (0.5, 4, 1234567, 1234.5)]
        day = describe_day(words, date(2027, 2, 1), today=date(2027, 12, 31))
        return [*numbers, day, words.series(["A", "B", "C"])]

    assert samples(Words("tr")) == ["0,5", "4", "1.234.567", "1.234,5", "1 Şubat", "A, B ve C"]
    assert samples(Words("en")) == ["0.5", "4", "1,234,567", "1,234.5", "1 February", "A, B and C"]


@pytest.mark.parametrize(
    ("ms", "whole", "tenth"),
    [(0, "0:00", 0), (59_999, "0:59", 9), (65_300, "1:05", 3), (7_265_000, "2:01:05", 0)],
)
def test_a_duration_is_never_rounded_up(ms, whole, tenth):
    assert Words("tr").duration(ms) == whole
    assert Words("tr").duration(ms, tenths=True) == f"{whole},{tenth}"
    assert Words("en").duration(ms, tenths=True) == f"{whole}.{tenth}"


def test_a_count_picks_the_singular_or_the_plural():
    counted = [Words("en")("hanoi.stars", count=count) for count in range(3)]
    assert counted == ["0 stars", "1 star", "2 stars"]
    assert Words("tr")("progress.days", count=1200) == "1.200 gün"


def test_a_rod_is_described_with_its_disks_from_the_top():
    words = Words("en")
    assert [describe_rod(words, CLASSIC, (0, 2, 0), rod) for rod in range(3)] == [
        "1. Left rod: disks 1, 3 from the top",
        "2. Middle rod: empty",
        "3. Right rod, the goal: disk 2",
    ]
    assert rod_name(words, RULES[Variant.FOUR], 3, "to") == "to rod 4"


@pytest.mark.parametrize(
    ("cells", "named"),
    [((5, 9), "Row 2"), ((0, 20), "Column 1"), ((0, 8), "region"), ((1, 5), "touch")],
)
def test_a_conflict_is_described_by_the_rule_that_it_breaks(cells, named):
    assert named in describe_conflict(Words("en"), FIVE.board, cell_set(cells))
