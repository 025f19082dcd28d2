"""Every sentence of Hanoi's hints, lessons and reviews is true of its picture."""

import json
from collections import defaultdict
from copy import copy
from functools import cache
from importlib.resources import files
from itertools import product
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from engine.device import Device
from engine.hanoi_claims import Reader, Shown, distances, moves, shortest
from kuleyildiz.core.work import finish
from kuleyildiz.course.exercises.exercise import Guide, Outcome
from kuleyildiz.course.exercises.towers import Beating, Carrying, Planning
from kuleyildiz.course.stages.towers import STAGES
from kuleyildiz.course.tasks import Beat, Carry, Plan
from kuleyildiz.hanoi.ghosts import advice_ghosts
from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.hanoi.rules import RULES, Move, Variant
from kuleyildiz.hanoi.solver import advise
from kuleyildiz.presenters.course.tower import slide_line
from kuleyildiz.presenters.hanoi.review import Review
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.hanoi import explain, rod_name

# A scrambled game is a classic one from another position.
VARIANTS = ["classic", "four", "cyclic", "adjacent"]
EXERCISES = {Carry: Carrying, Plan: Planning, Beat: Beating}
WORDS = Words("tr")


class Case(NamedTuple):
    text: str
    shown: Shown
    lines: list
    """The key and the facts of each line that the text was made of."""


class Listener:
    """`Words` that remember which lines were asked for."""

    def __init__(self):
        self._lines = []

    def __call__(self, key, **facts):
        if ".rod." not in key:
            self._lines.append((key, facts))
        return WORDS(key, **facts)

    def case(self, text, shown):
        lines, self._lines = self._lines, []
        return Case(text, shown, lines)


def faults(text, shown):
    reader = Reader(shown)
    return reader.false_sentences(text) + reader.false_ghosts()


def assert_true(cases):
    assert [(*case[:2], found) for case in cases if (found := faults(*case[:2]))][:3] == []


def home(variant, disks):
    return (RULES[Variant(variant)].goal,) * disks


def hint(variant, position):
    rules, words = RULES[Variant(variant)], Listener()
    advice = advise(rules, position)
    ghosts = advice_ghosts(position, advice)
    shown = Shown(variant, position, home(variant, len(position)), ghosts, advice.move)
    return words.case(explain(words, rules, advice), shown)


@cache
def hints(variant, disks):
    _, *unsolved = distances(variant, home(variant, disks))
    return [hint(variant, position) for position in unsolved]


@cache
def lessons(stage):
    """Each slide in each position that a task can reach, after each move that it refuses too."""
    cases, words = [], Listener()

    def read(guide, shown):
        for slide in guide.slides:
            ghosts = slide.picture.ghosts(shown.position) if slide.picture else []
            pointed = guide.answer if slide is guide.slides[-1] else None
            seen = shown._replace(ghosts=ghosts, pointed=pointed)
            cases.append(words.case(slide_line(words, slide), seen))

    for task in STAGES[stage]:
        goal = getattr(task, "goal", home("classic", len(task.start)))
        start = Shown("classic", task.start, goal, [], as_pile=getattr(task, "as_pile", False))
        waiting, reached = [(EXERCISES[type(task)](task), (task.start,))], {task.start}
        for exercise, game in waiting:
            shown = start._replace(position=exercise.position, game=game)
            read(finish(exercise.prompt()), shown)
            read(finish(exercise.hint()), shown)
            for move in map(Move._make, product(range(3), repeat=2)):
                # Putting a disk back on its own rod is no move.
                if move.source == move.target and move.source in exercise.position:
                    continue
                verdict = finish((after := copy(exercise)).play(move))
                if verdict.outcome is Outcome.WRONG:
                    assert after.position == exercise.position
                    read(Guide(verdict.slides), shown._replace(tried=move))
                elif not after.done and after.position not in reached:
                    reached.add(after.position)
                    waiting.append((after, (*game, after.position)))
    return cases


@cache
def reviews(variant):
    cases, words = [], Listener()
    context = SimpleNamespace(words=words, time=Device().open("#/hanoi").context.time)
    for seed in range(12):
        random, disks = Random(seed), 3 + seed % 3
        game, goal = HanoiGame(Variant(variant), (0,) * disks), home(variant, disks)
        while (here := game.position) != goal:
            strays = seed > 1 and len(game.history.moves) < 40 and random.random() < 0.3
            options = moves(variant, here) if strays else shortest(variant, goal, here)
            game.history.play(Move(*random.choice(list(options))))
        review, positions = Review(context, game), tuple(game.history.positions)
        for index, played in enumerate([*game.history.moves, None]):
            review.replay.jump(index)
            picture = review.position, goal, review.ghosts, review.better_move
            cases.append(
                words.case(review.caption().text, Shown(variant, *picture, played, positions))
            )
    return cases


@pytest.mark.parametrize(("variant", "disks"), list(product(VARIANTS, range(3, 7))))
def test_the_hint_of_every_position_is_true(variant, disks):
    assert len(hints(variant, disks)) == RULES[Variant(variant)].rods ** disks - 1
    assert_true(hints(variant, disks))


def test_all_255_hints_of_eight_disks_are_true():
    position, cases = (0,) * 8, []
    while position != (2,) * 8:
        cases.append(hint("classic", position))
        position = moves("classic", position)[cases[-1].shown.pointed]
    assert len(cases) == 255
    assert_true(cases)


@pytest.mark.parametrize("stage", STAGES)
def test_every_slide_of_a_lesson_is_true_after_any_moves(stage):
    assert_true(lessons(stage))


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_caption_of_a_review_is_true(variant):
    assert_true(reviews(variant))


def keys_of(topic, prefix):
    texts = json.loads(files("kuleyildiz.text").joinpath("tr", f"{topic}.json").read_text("utf-8"))
    return [
        f"{topic}.{key}" for key, text in texts.items() if key.startswith(prefix) and "." in text
    ]


@cache
def uses():
    """For each key, the cases that show its line and the facts that it is given."""
    found = defaultdict(list)
    groups = [*(hints(v, 4) for v in VARIANTS), *map(lessons, STAGES), reviews("classic")]
    for case in (case for group in groups for case in group):
        for key, facts in case.lines:
            found[key].append((case, facts))
    return found


@pytest.mark.parametrize(
    ("topic", "prefix", "both_true"),
    [
        ("hanoi", "advice.", []),
        ("hanoi", "review.", []),
        # The lines of each of these pairs set the same task in other words.
        (
            "tower_lessons",
            "say.",
            [("pile_by_disks", "pile_aside"), ("biggest_first", "next_move")],
        ),
    ],
)
def test_two_neighbouring_lines_cannot_be_swapped_unnoticed(topic, prefix, both_true):
    def is_false_for(key, other):
        for case, facts in uses()[key]:
            blanks = {"disk": 1, "waiting": 2, "count": 1, "to": to_left(case)} | facts
            text = case.text.replace(WORDS(key, **facts), WORDS(other, **blanks))
            if Reader(case.shown).false_sentences(text):
                return True
        return False

    def to_left(case):
        return rod_name(WORDS, RULES[Variant(case.shown.variant)], 0, "to")

    keys = [key for key in keys_of(topic, prefix) if key != "hanoi.review.map"]
    assert [key for key in keys if not uses()[key]] == []
    neighbours = zip(keys, keys[1:] + keys[:1], strict=True)
    unnoticed = [(a, b) for a, b in neighbours if not (is_false_for(a, b) or is_false_for(b, a))]
    assert [tuple(key.rpartition(".")[2] for key in pair) for pair in unnoticed] == both_true


def test_a_ghost_on_a_smaller_disk_or_in_the_air_is_noticed():
    text, shown, _ = hint("classic", (2, 0, 0))
    waiting, *others = shown.ghosts
    assert (waiting, faults(text, shown)) == ((2, 2, 0, "blocked"), [])
    for level in (1, 2):
        raised = waiting._replace(level=level, kind="later")
        assert raised in faults(text, shown._replace(ghosts=[raised, *others]))
