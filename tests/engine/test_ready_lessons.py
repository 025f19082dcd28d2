"""The ready lessons: what their plans say of their puzzles is so, by independent checkers."""

import json
import re
from importlib.resources import files
from itertools import combinations

import pytest

from engine.hanoi_claims import distances, fewest, shortest
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.sets.lesson_plan import plan_of
from kuleyildiz.sets.lessons import LESSONS, MINUTES
from kuleyildiz.sets.links import read_set, write_set
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.guide import guide

LANGUAGES = ("tr", "en")


def regions(lesson):
    """Of the warm-up's board, as sets of (row, column) from 1."""
    rows, found = LESSONS[lesson].warm_up.items[0].letter_rows(), {}
    for y, row in enumerate(rows, 1):
        for x, letter in enumerate(row, 1):
            found.setdefault(letter, set()).add((y, x))
    return list(found.values())


def touch(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def pairs_in(cells):
    return [pair for pair in combinations(sorted(cells), 2) if not touch(*pair)]


def only_place_left(lesson, is_out):
    left = ({cell for cell in region if not is_out(cell)} for region in regions(lesson))
    [[cell]] = [cells for cells in left if len(cells) == 1]
    return list(cell)


def first_stars():
    [[star]] = [region for region in regions("first-stars") if len(region) == 1]
    after = only_place_left("first-stars", lambda cell: cell[1] == star[1])
    around = sum(touch((2, 2), (y, x)) for y in (1, 2, 3) for x in (1, 2, 3))
    return [[*star], after, [], [len(regions("first-stars"))] * 2, [around]]


def first_tower():
    assert list(shortest("classic", (2, 2), (0, 0))) == [(0, 1)]
    assert list(shortest("classic", (2, 2, 2), (0, 0, 0))) == [(0, 2)]
    return [[], [fewest(2)], [fewest(3)], [], []]


def ruling_out():
    [corner] = [region for region in regions("ruling-out") if (1, 5) in region]
    [column] = {x for _, x in corner}
    out = {(y, column) for y in range(1, 6)} - corner
    assert min(map(len, regions("ruling-out"))) > 1
    place = only_place_left("ruling-out", out.__contains__)
    return [[column, *sorted(y for y, _ in out)], place, [], [], [5 - 2]]


def two_stars():
    by_size = {size: [r for r in regions("two-stars") if len(r) == size] for size in (4, 5)}
    [corner] = [region for region in by_size[4] if (9, 2) in region]
    [(upper, lower)], [five] = pairs_in(corner), by_size[5]
    [sure] = set.intersection(*map(set, pairs_in(five)))
    assert not pairs_in({(1, 1), (1, 2), (2, 1), (2, 2)}) and pairs_in({(1, 1), (1, 2), (1, 3)})
    return [[1], [*upper, *lower], [*sure], [18, len(regions("two-stars")), 2], [3]]


def tournament():
    [flat] = [region for region in regions("tournament") if len({y for y, _ in region}) == 1]
    assert {x for _, x in flat} == {2, 3, 4}
    assert list(shortest("classic", (2,) * 4, (0,) * 4)) == [(0, 1)]
    return [[min(flat)[0], len(flat)], [fewest(3)], [], [fewest(4)]]


def formula():
    table = [fewest(disks) for disks in (1, 2, 3, 4)]
    assert f"{distances('adjacent', (2, 2, 2))[0, 0, 0]} " in Words()("lessons.formula.sheets")
    return [
        table[:2],
        [],
        [*table, fewest(3), 1, fewest(3)],
        [*(moves + 1 for moves in table), 2, 1],
        [round(fewest(64) / 31_556_952 / 1e9)],
        [fewest(7), 1, fewest(7), fewest(8)],
    ]


NUMBERS_IN_ANSWERS = {
    "first-stars": first_stars,
    "first-tower": first_tower,
    "ruling-out": ruling_out,
    "two-stars": two_stars,
    "tournament": tournament,
    "formula": formula,
}
LEVELS = {
    "first-stars": ("BBBB", "BBBB", "BBEE"),
    "ruling-out": ("BBEE", "EEEE", "EEMM"),
    "two-stars": ("EE", "EEM", "EMM"),
    "tournament": ("BEE", "EMM", "MMH"),
}
"""As the plans describe the sheets: Beginner, Easy, Medium and Hard."""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_the_numbers_in_each_expected_answer_are_those_of_the_very_puzzle(name, language):
    phases = plan_of(Words(language), name).phases
    answers = [answer for phase in phases for _, answer in phase.questions]
    said = [sorted(map(int, re.findall("[0-9]+", answer))) for answer in answers]
    assert said == [sorted(numbers) for numbers in NUMBERS_IN_ANSWERS[name]()]
    # Both languages name a cell by its row first.
    for answer, numbers in zip(answers, NUMBERS_IN_ANSWERS[name](), strict=True):
        for cell in re.findall(r"(\d)\. satır, (\d)|[Rr]ow (\d), column (\d)", answer):
            assert "".join(cell) in "".join(map(str, numbers))


@pytest.mark.parametrize("name", LEVELS)
def test_every_board_has_one_solution_and_the_level_that_its_plan_names(name):
    for sheet, levels in zip(LESSONS[name].sheets, LEVELS[name], strict=True):
        boards = [item for item in sheet.items if isinstance(item, Board)]
        graded = [finish(analyse(board)).level.value[0].upper() for board in boards]
        # Grading calls a Beginner board Easy.
        assert "".join(graded) == levels.replace("B", "E")
    board = LESSONS[name].warm_up.items[0]
    assert finish(analyse(board)).level.value == "easy"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_lesson_is_whole_and_its_sets_survive_their_links(language):
    assert len(LESSONS) >= 6 and sum(MINUTES.values()) == 40
    for name in LESSONS:
        plan = plan_of(Words(language), name)
        assert all(phase.steps or phase.questions for phase in plan.phases)
        for puzzles in (plan.warm_up, *(sheet.puzzles for sheet in plan.sheets)):
            assert read_set(write_set(puzzles)) == puzzles


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_class_has_sets_of_its_own_however_long_its_name(language):
    names = ("", "4-A", " 4-A. ", "4-B", "ş" * 99)
    plans = [plan_of(Words(language), "tournament", name) for name in names]
    sets = {sheet.puzzles for plan in plans for sheet in plan.sheets}
    assert len(sets) == 4 * 3
    assert {read_set(write_set(puzzles)) for puzzles in sets} == sets


def test_no_warm_up_shows_the_fewest_moves_that_its_plan_asks_for():
    for lesson in LESSONS.values():
        has_tower = any(not isinstance(item, Board) for item in lesson.warm_up.items)
        assert lesson.warm_up.hides_minimum == has_tower


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_that_the_guide_names_is_on_some_screen(language):
    topics = files("kuleyildiz.text").joinpath(language).iterdir()
    texts = {path.name: json.loads(path.read_bytes()).values() for path in topics}
    labels = {text for name in texts.keys() - {"guide.json"} for text in texts[name]}
    points = " ".join(point for section in guide(Words(language)) for point in section.points)
    named = re.findall("“([^”]+)”", points)
    assert len(named) > 20
    assert [name for name in named if not any(label.startswith(name) for label in labels)] == []
