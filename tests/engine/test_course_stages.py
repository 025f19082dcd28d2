"""The stages and the drills as data, judged by checkers that share no code with the engine."""

from random import Random

import pytest

from engine.many_stars_checker import ManyStarChecker
from engine.stars_checker import Checker, cells, is_connected, regions
from kuleyildiz.core.work import finish
from kuleyildiz.course.drills import make_drill
from kuleyildiz.course.exercises.placing import Placing
from kuleyildiz.course.mastery import TECHNIQUES, lesson_of
from kuleyildiz.course.outline import CHAPTER_OF, HANOI_HINT_LESSON, Track, stages_of
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Dot, Find, HanoiTask, Place, Plan, Rule, Solve
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import easiest_step, walkthrough
from kuleyildiz.stars.puzzle import Puzzle


def each(*kinds, unless=lambda stage, task: False):
    tasks = [
        pytest.param(task, id=f"{stage}-{number}")
        for stage, tasks in STAGES.items()
        for number, task in enumerate(tasks, 1)
        if isinstance(task, kinds) and not unless(stage, task)
    ]
    return pytest.mark.parametrize("task", tasks)


def checker_of(board):
    rows = board.letter_rows()
    return Checker(rows) if board.stars_per_unit == 1 else ManyStarChecker(rows, 2)


def lowest_rung(start):
    board, position = start.board, Position.of(start.board, *start.marks)
    stars, free = cells(position.stars, board.size), cells(position.free, board.size)
    arguments = (stars | free,) if board.stars_per_unit == 1 else (stars, free)
    return checker_of(board).lowest_rung(*arguments)[0]


def assert_is_easiest(task):
    board, marks, solution = task.start
    assert not marks.stars & ~solution and not marks.dots & solution
    assert finish(easiest_step(Position.of(board, *marks))).technique is task.technique
    if task.technique.rung > 1:
        assert lowest_rung(task.start) == task.technique.rung


def test_the_outline_and_the_data_name_the_same_stages():
    assert list(STAGES) == list(CHAPTER_OF)
    assert len(stages_of(Track.STARS)) >= 26 and len(stages_of(Track.HANOI)) >= 10
    for stage, tasks in STAGES.items():
        is_hanoi = CHAPTER_OF[stage].track is Track.HANOI
        assert {isinstance(task, HanoiTask) for task in tasks} == {is_hanoi}
    assert {type(task) for task in STAGES[HANOI_HINT_LESSON]} == {Plan}


def test_the_course_opens_on_4x4_with_one_new_rule_a_stage():
    for stage, rule in zip(stages_of(Track.STARS), Rule, strict=False):
        assert {(task.rule, task.start.board.size) for task in STAGES[stage]} == {(rule, 4)}


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_technique_is_seen_then_found_a_few_times_then_used_in_a_whole_board(technique):
    shown, *others = STAGES[lesson_of(technique)]
    assert shown.guided and {task.technique for task in (shown, *others)} == {technique}
    assert sum(not task.guided for task in others) >= 2
    whole = STAGES[f"{lesson_of(technique)}-board"][0]
    steps = finish(walkthrough(Puzzle(whole.start.board, whole.start.solution, technique.level)))
    assert not any(whole.start.marks) and technique in {step.technique for step in steps}


@each(Place, Dot, Find, Solve, unless=lambda stage, _: stage in ("row", "column"))
def test_a_board_has_whole_regions_and_only_the_solution_that_is_written_with_it(task):
    board, marks, solution = task.start
    assert all(map(is_connected, regions(board.letter_rows())))
    assert checker_of(board).solutions() == [cells(solution, board.size)]
    assert not marks.dots & solution


@each(Place)
def test_no_star_that_the_rules_so_far_allow_leads_to_a_dead_end(task):
    board = Placing(task).board

    def always_finishes(stars):
        free = board.grid.everything & ~(stars | board.ruled_out(stars))
        onward = [always_finishes(stars | 1 << cell) for cell in cells_of(free)]
        return all(onward) if onward else stars.bit_count() == board.size

    assert always_finishes(task.start.marks.stars)


# The tip to start small holds on an empty board, whatever else could be done there.
@each(Find, unless=lambda stage, _: stage == "small-region")
def test_what_is_to_be_found_is_the_easiest_step_there(task):
    assert_is_easiest(task)


@each(Solve, unless=lambda _, task: any(task.start.marks))
def test_a_whole_board_needs_nothing_that_has_not_been_taught(task):
    board, _, solution = task.start
    assert checker_of(board).level() == task.technique.level.value
    steps = finish(walkthrough(Puzzle(board, solution, task.technique.level)))
    assert max((step.technique for step in steps), key=TECHNIQUES.index) is task.technique


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_drills_are_fresh_and_solvable_and_their_easiest_step_is_the_technique(technique):
    drills = [finish(make_drill(technique, Random(seed))) for seed in range(6)]
    taught = {task.start.board for task in STAGES[lesson_of(technique)]}
    assert len({drill.start.board for drill in drills} - taught) == len(drills)
    for drill in drills:
        board, _, solution = drill.start
        assert all(map(is_connected, regions(board.letter_rows())))
        assert cells(solution, board.size) in checker_of(board).solutions()
        assert_is_easiest(drill)
