"""Hints name the right places, in one short sentence, in every language."""

from itertools import permutations

import pytest

from kuleyildiz.stars.board import Kind, Unit
from kuleyildiz.stars.ladder.steps import Mistake, Reason, Step
from kuleyildiz.stars.parameters import Level
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import where_to_look, why

TURKISH, ENGLISH = Words("tr"), Words("en")
SIZE = 12
each_language = pytest.mark.parametrize("words", [TURKISH, ENGLISH], ids=["tr", "en"])


def units(kind, *numbers):
    return tuple(Unit(kind, number, 0) for number in numbers)


def confined(inner, covers):
    return Step(Reason.CONFINED, 1, inner, 0, eliminate=1, covers=covers)


def every_hint():
    yield from (Mistake(143, is_star) for is_star in (True, False))
    yield Step(Reason.REVEALED, 6, (), 0, place=1 << 143)
    for kind in Kind:
        unit = units(kind, 11)
        yield Step(Reason.LAST_CELL, 1, unit, 1, place=1)
        yield from (Step(Reason.WOULD_EMPTY, 2, unit, 0, eliminate=cells) for cells in (1, 3))
        for trail in ((), (5,), (5, 30)):
            yield Step(Reason.CHAIN, 5, unit, 0, eliminate=1, trail=trail)
    for inner, outer in permutations(Kind, 2):
        for count in range(1, 5):
            numbers = range(SIZE - count, SIZE)
            yield confined(units(inner, *numbers), units(outer, *numbers))


@each_language
def test_every_reason_is_one_short_sentence_of_its_own(words):
    reasons = [why(words, SIZE, hint) for hint in every_hint()]
    assert len(set(reasons)) == len(reasons)
    for reason in reasons:
        assert len(reason) < 130
        assert reason.endswith(".")
        assert not reason[0].islower()
        assert not any(word.endswith(".") and word[:-1].isalpha() for word in reason.split()[:-1])


@each_language
def test_the_first_press_names_the_unit_and_keeps_the_answer_back(words):
    for hint in every_hint():
        look = where_to_look(words, SIZE, hint)
        if isinstance(hint, Mistake) or hint.reason is Reason.REVEALED:
            assert "12" not in look
        else:
            assert (" L" if hint.units[0].kind is Kind.REGION else " 12") in f" {look}"
    step = confined(units(Kind.REGION, 2), units(Kind.ROW, 6))
    assert "7" not in where_to_look(words, SIZE, step)


def test_turkish_suffixes_follow_the_noun():
    one = confined(units(Kind.COLUMN, 3), units(Kind.REGION, 2))
    assert why(TURKISH, SIZE, one).startswith("4. sütunun yıldızı ancak C bölgesinde olabilir")
    assert where_to_look(TURKISH, SIZE, one).startswith("4. sütuna bak")
    many = confined(units(Kind.REGION, 3, 0, 1), units(Kind.ROW, 4, 5, 6))
    assert why(TURKISH, SIZE, many) == (
        "A, B ve D bölgelerinin 3 yıldızı ancak 5, 6 ve 7. satırlarda olabilir; "
        "o satırlarda başka yıldıza yer kalmaz."
    )


def test_english_counts_its_units():
    step = confined(units(Kind.ROW, 0, 1), units(Kind.REGION, 1, 4))
    assert "rows 1 and 2 can only be in regions B and E" in why(ENGLISH, SIZE, step)


def test_a_mistake_is_named_by_its_mark_and_its_place():
    assert "2. satır, 4. sütundaki yıldızı" in why(TURKISH, 6, Mistake(9, is_star=True))
    assert "dot in row 2, column 4" in why(ENGLISH, 6, Mistake(9, is_star=False))


def test_a_revealed_star_admits_that_it_has_no_reason():
    reason = why(ENGLISH, 6, Step(Reason.REVEALED, 6, (), 0, place=1 << 9))
    assert "no reason" in reason
    assert "row 2, column 4" in reason


@each_language
def test_every_level_has_its_own_name(words):
    assert len({words(f"reasons.level.{level.value}") for level in Level}) == len(Level)
