"""Every line of a Yıldızlar lesson is true of its picture, and every right answer is accepted."""

from collections import defaultdict
from copy import copy
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from engine.hint_claims import CLAIMS as HINT_CLAIMS
from engine.hint_claims import check_picture
from engine.hint_scene import Scene, rules_of
from engine.lesson_claims import CLAIMS, RULES, Showing, Sight
from engine.pupil import Pupil
from engine.stars_checker import cells
from kuleyildiz.core.work import finish
from kuleyildiz.course.drills import make_drill
from kuleyildiz.course.exercises.dotting import Dotting
from kuleyildiz.course.exercises.exercise import Outcome
from kuleyildiz.course.exercises.finding import Finding, steps_of
from kuleyildiz.course.exercises.placing import Placing
from kuleyildiz.course.exercises.solving import Solving
from kuleyildiz.course.mastery import TECHNIQUES
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Dot, Find, Place, Solve, StarsTask
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.text.catalog import Words

TASKS = {
    f"{stage}-{number}": task
    for stage, tasks in STAGES.items()
    for number, task in enumerate(tasks, 1)
    if isinstance(task, StarsTask)
}
DRILLS = {
    f"drill-{t.value}-{number}": t
    for t in TECHNIQUES
    for number in range(2 if t in TECHNIQUES[:5] else 1)
}
WRONG_TAPS_ON_A_LARGE_BOARD = 2
BRANCHES_WITH_TWO_STARS = 1


class Tap(NamedTuple):
    before: Marks
    mark: Mark
    cell: int
    outcome: Outcome
    slides: list
    after: Marks


class Sweep:
    """A task played in many ways: every guide on the way, and the verdict on every tap."""

    def __init__(self, task, depth):
        self.task, self.board = task, task.start.board
        self.technique = task.technique.value if isinstance(task, Find | Solve) else None
        self.guides, self.taps, self._seen, self._random = [], [], set(), Random(1)
        self.sight = cache(self._sight)
        self._explore(self._exercise(), branches=depth, goes_on=True)

    def _exercise(self):
        if isinstance(task := self.task, Find):
            position = Position.of(self.board, *task.start.marks)
            return Finding(task, finish(steps_of(position, task.technique)))
        return {Place: Placing, Dot: Dotting, Solve: Solving}[type(task)](task)

    def _sight(self, marks):
        task, board = self.task, self.board
        rules = RULES[: RULES.index(task.rule.value) + 1] if isinstance(task, Place) else RULES
        return Sight(tuple(board.letter_rows()), board.stars_per_unit, *marks, rules)

    def _explore(self, exercise, *, branches, goes_on):
        """Follow the hints to the end, and every accepted tap to a depth of `branches`."""
        marks = exercise.marks
        if exercise.done or marks in self._seen:
            return
        self._seen.add(marks)
        prompt, hint = finish(exercise.prompt()), finish(exercise.hint())
        self.guides += [(marks, prompt.slides), (marks, hint.slides)]
        accepted = []
        for mark, cell in self._tries(exercise):
            after = copy(exercise)
            outcome, slides = finish(after.play(Edit(mark, 1 << cell)))
            self.taps.append(Tap(marks, mark, cell, outcome, slides, after.marks))
            if after.marks != marks and not after.done:
                accepted.append(after)
        if self.board.stars_per_unit > 1:
            accepted = self._random.sample(accepted, min(len(accepted), BRANCHES_WITH_TWO_STARS))
        if goes_on:
            finish(exercise.play(hint.answer))
            self._explore(exercise, branches=max(branches - 1, 0), goes_on=True)
        for after in accepted if branches else ():
            self._explore(after, branches=branches - 1, goes_on=False)

    def _tries(self, exercise):
        """What the presenter lets through. Of a large whole board, a few wrong taps each time."""
        marks = exercise.marks
        tries = [
            (mark, cell)
            for mark in ([exercise.pen] if exercise.pen else [Mark.STAR, Mark.DOT])
            for cell in range(self.board.size**2)
            if marks.at(cell) not in (Mark.STAR, mark)
        ]
        if not isinstance(self.task, Solve) or self.board.size <= 6:
            return tries
        solution, free = self.task.start.solution, self.sight(marks).free
        wrong = [(m, cell) for m, cell in tries if (m is Mark.DOT) == bool(solution >> cell & 1)]
        self._random.shuffle(wrong)
        wrong.sort(key=lambda tap: divmod(tap[1], self.board.size) not in free)
        return wrong[:WRONG_TAPS_ON_A_LARGE_BOARD]

    def lines(self):
        """Each of the course's own lines, with what is on the screen beside it."""
        shown = [(marks, slides, None) for marks, slides in self.guides]
        shown += [(tap.after, tap.slides, divmod(tap.cell, self.board.size)) for tap in self.taps]
        for marks, slides, tapped in shown:
            for line, picture in slides:
                if line:
                    yield line, picture, Showing(self.sight(marks), picture, self.technique, tapped)


DEPTHS = {Place: 3, Dot: 1, Find: 1, Solve: 0}


@pytest.mark.parametrize("name", [*TASKS, *DRILLS])
def test_a_task_tells_the_truth_accepts_what_is_right_and_answers_briefly(name):
    task = TASKS[name] if name in TASKS else finish(make_drill(DRILLS[name], Random(name)))
    played = Sweep(task, DEPTHS[type(task)])
    assert_lines_are_true(played)
    assert_captions_are_true(played)
    assert_wrong_taps_get_short_answers(played)
    if isinstance(task, Find):
        assert_right_answers_are_accepted(played)


def assert_lines_are_true(played):
    task = played.task
    solution = cells(task.start.solution, task.start.board.size)
    for line, picture, showing in played.lines():
        sight = showing.sight
        assert CLAIMS[line][1](showing), (line, picture, sight.stars, sight.dots, showing.tapped)
        assert showing.rings <= sight.free
        assert not showing.crosses & (sight.free if isinstance(task, Place) else solution)


def assert_captions_are_true(played):
    """The sentences that lessons share with hints. That of a right tap tells why it was right."""
    if not isinstance(played.task, Place):
        rules_of(played.board).solutions = played.sight(played.task.start.marks).solutions()
    shown = played.guides + [(tap.before, tap.slides) for tap in played.taps]
    captioned = {
        (marks, picture) for marks, slides in shown for line, picture in slides if not line
    }
    for marks, picture in captioned:
        if isinstance(played.task, Place):
            # Not all the rules hold yet, so the board's solutions say nothing about a cross.
            HINT_CLAIMS[picture.say].check(scene := Scene(played.board, marks, picture))
            assert not scene.crosses & played.sight(marks).free
        else:
            check_picture(played.board, marks, picture)


def test_a_line_is_found_false_where_it_is_shown_in_place_of_its_neighbour():
    showings = defaultdict(list)
    for task in TASKS.values():
        if not (task.guided or task.start.board.size <= 5):
            continue
        for line, picture, showing in Sweep(task, 0).lines():
            if picture:
                showings[line].append(showing)
    lines = [line for line in CLAIMS if line in showings]
    assert len(lines) >= 33
    for one, other in zip(lines, lines[1:] + lines[:1], strict=True):
        swaps = ((one, other), (other, one))
        holds = (CLAIMS[line][1](showing) for line, place in swaps for showing in showings[place])
        assert not all(holds), (one, other)


@pytest.mark.parametrize("language", ["tr", "en"])
def test_a_claim_is_about_the_sentence_that_is_shown(language):
    for line, (words, _) in CLAIMS.items():
        assert words[language] in Words(language)(line), line


def assert_right_answers_are_accepted(played):
    start, size = played.sight(played.task.start.marks), played.board.size
    for tap in played.taps:
        sight, cell, side = played.sight(tap.before), divmod(tap.cell, size), tap.mark is Mark.DOT
        if cell not in sight.free:
            continue
        if cell in start.decided(played.technique)[side]:
            assert tap.outcome is Outcome.RIGHT, tap
        sound = sight.taught("group" if sight.per_unit == 1 else "shares")
        if tap.outcome is Outcome.WRONG:
            assert not any(cell in sight.decided(technique)[side] for technique in sound), tap
        else:
            assert bool(played.task.start.solution >> tap.cell & 1) is not side


@pytest.mark.parametrize("stage", ["group", "dot-hunt"])
def test_a_dot_that_an_earlier_dot_has_proved_is_no_miss(stage):
    pupil = Pupil(f"stage={stage}")
    while pupil.tutor.is_narrating:
        pupil.press("next")
    size = pupil.exercise.board.size
    pupil.lesson.refused.connect(lambda: pytest.fail(pupil.line))
    assert cells(pupil.tap(2 * size, size + 2).exercise.marks.dots, size) >= {(2, 0), (1, 2)}


NEW_IN = {
    "takes_all": "no_room",
    "enclosed": "confined",
    "enclosed_stars": "count",
    "suppose": "chain",
    "star_leads_to_no_room": "chain",
    "most_adds_up": "shares",
    "least_adds_up": "shares",
}
"""Sentences that give away a technique."""


def assert_wrong_taps_get_short_answers(played):
    wrong = [tap for tap in played.taps if tap.outcome is Outcome.WRONG]
    assert wrong
    for tap in wrong:
        sight, cell = played.sight(tap.before), divmod(tap.cell, played.board.size)
        assert 1 <= len(tap.slides) <= 3 and tap.after == tap.before
        assert all(picture for _, picture in tap.slides)
        if cell in sight.free and not tap.slides[0].line:
            assert sight.is_known(cell, played.technique)
            last = tap.slides[-1].picture
            assert (last.crosses | last.stars) >> tap.cell & 1 or last.cell == tap.cell
            techniques = {NEW_IN.get(picture.say.value) for _, picture in tap.slides} - {None}
            order = [technique.value for technique in TECHNIQUES]
            assert techniques <= set(order[: order.index(played.technique) + 1])
