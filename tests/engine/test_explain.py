"""Hints are short sentences that point beside a picture, and name their units without one."""

import re

import pytest

from engine.stars_boards import MEDIUM, THREE_STARS
from engine.stars_plays import all_steps_met, steps_met
from kuleyildiz.stars.board import LETTERS, Kind, Unit
from kuleyildiz.stars.ladder.blocks import Block
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.parameters import Level
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.colours import region_name
from kuleyildiz.text.explain import caption, named_caption, technique_name, why

TURKISH, ENGLISH = Words("tr"), Words("en")
each_language = pytest.mark.parametrize("words", [TURKISH, ENGLISH], ids=["tr", "en"])


def units(kind, *numbers):
    return tuple(Unit(kind, number, 0) for number in numbers)


def named(words, picture):
    """On a board so large that its colours repeat."""
    return named_caption(words, THREE_STARS, picture)


def every_sentence(words, tell=caption):
    facts = {"number": 2, "cell": 0, "blocks": (Block(0, 2),)}
    return [
        tell(words, Picture(say, units(kind, 3, 4), units(kind, 8, 9), **facts))
        for say in Say
        for kind in Kind
    ]


def test_a_turkish_sentence_has_a_dozen_words_at_most():
    for text in every_sentence(TURKISH):
        assert all(len(sentence.split()) <= 12 for sentence in re.split(r"[.!?] ", text)), text


@each_language
def test_a_sentence_beside_a_picture_leaves_nothing_to_look_up(words):
    for text in every_sentence(words):
        assert not re.search(r"\b[DEJ]\b|[013-9]", text.replace("2×3", "")), text
        assert text[0].isupper() and text[-1] in ".!?"


@each_language
def test_a_sentence_without_a_picture_does_not_point(words):
    for text in every_sentence(words, named):
        assert not re.search(r"\b(bu|buraya|this|these|here)\b", text, re.IGNORECASE), text


@each_language
def test_every_step_and_picture_can_be_said_and_a_step_names_its_units(words):
    for step in all_steps_met()[::3] + steps_met(*Technique)[::50] + steps_met(Technique.SHARES):
        for picture in hint_pictures(step):
            assert caption(words, picture) and named_caption(words, step.position.board, picture)
        if step.technique is not Technique.REVEALED:
            named = re.findall(r"\w+", why(words, step))
            for kind, number, _ in step.evidence.units:
                assert (LETTERS[number] if kind is Kind.REGION else str(number + 1)) in named


def test_turkish_suffixes_follow_the_noun():
    one = Picture(Say.ENCLOSED, units(Kind.COLUMN, 3), units(Kind.REGION, 2), 1)
    many = Picture(Say.ENCLOSED, units(Kind.REGION, 3, 0, 1), units(Kind.ROW, 4, 5, 6), 3)
    assert [
        tell(TURKISH, picture).partition(" olmak")[0]
        for picture in (one, many)
        for tell in (caption, named)
    ] == [
        "Bu sütunun yıldızı bu bölgede",
        "4. sütunun yıldızı C bölgesinde",
        "Bu üç bölgenin yıldızları bu üç satırda",
        "A, B ve D bölgelerinin yıldızları 5, 6 ve 7. satırlarda",
    ]


def test_english_counts_its_units():
    picture = Picture(Say.ENCLOSED, units(Kind.ROW, 0, 1), units(Kind.REGION, 1, 4), 2)
    assert "rows 1 and 2 must be in regions B and E" in named(ENGLISH, picture)


@each_language
def test_a_region_is_called_what_its_cells_call_it(words):
    for region in MEDIUM.regions:
        said = named_caption(words, MEDIUM, Picture(Say.NEEDS, (region,), number=1))
        assert region_name(words, MEDIUM, region.number)[1:] in said


def test_a_cell_is_named_by_its_place():
    picture = Picture(Say.WRONG_STAR, cell=9)
    assert named_caption(TURKISH, MEDIUM, picture).startswith("2. satır, 4. sütundaki yıldız ")


def test_a_revealed_star_admits_that_it_has_no_reason():
    assert all("no reason" in why(ENGLISH, step) for step in steps_met(Technique.REVEALED))


@each_language
def test_every_level_and_technique_has_its_own_name(words):
    assert len({words(f"reasons.level.{level.value}") for level in Level}) == len(Level)
    assert len({technique_name(words, technique) for technique in Technique}) == len(Technique)
