"""The stages on boxes: true lines, every right answer, the game's own gestures, and keeping."""

from copy import copy
from functools import cache
from itertools import combinations

import pytest

from engine.box_claims import CLAIMS, BoxShowing
from engine.device import Device
from engine.hint_claims import check_picture
from engine.lesson_claims import CLAIMS as OTHER_CLAIMS
from engine.lesson_claims import Sight
from engine.pupil import Pupil
from engine.stars_checker import cells
from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.core.work import finish
from kuleyildiz.course.bookmarks import BOOKMARK, Bookmark
from kuleyildiz.course.exercises.box_aims import aim_of
from kuleyildiz.course.exercises.boxing import Boxing
from kuleyildiz.course.exercises.exercise import Outcome
from kuleyildiz.course.hint_lessons import lesson_behind
from kuleyildiz.course.outline import CHAPTER_OF, Track, stages_of
from kuleyildiz.course.progress import finish_stage, finished_stages, stage_to_play
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import BoxTask, RuleOut, Settle
from kuleyildiz.presenters.course.boxing import NEXT_KEY_MS
from kuleyildiz.presenters.sky import celebrate
from kuleyildiz.sky.earned import CELEBRATED, load_sky
from kuleyildiz.stars.board import cell_set
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import easiest_step
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.notes import StarBox, Unbox
from kuleyildiz.text.catalog import Words

TASKS = {
    f"{stage}-{number}": task
    for stage, tasks in STAGES.items()
    for number, task in enumerate(tasks, 1)
    if isinstance(task, BoxTask)
}
LEFT_STRIP, LOW_STRIP = (10, 15, 20), (22, 23, 24)
"""The regions to box in the second task of `box`."""


@cache
def sight_of(board, marks):
    return Sight(tuple(board.letter_rows()), 1, *marks)


def moves_in(exercise):
    """The button, a tap on each cell, and with the tool on every straight drag and every region."""
    board, (marks, notes, _) = exercise.board, exercise.position
    yield Tool.MARK if exercise.tool is Tool.BOX else Tool.BOX
    if exercise.tool is Tool.MARK:
        unmarked = (cell for cell in range(board.size**2) if marks.at(cell) is Mark.EMPTY)
        yield from (Edit(exercise.pen or Mark.STAR, 1 << cell) for cell in unmarked)
        return
    yield from (StarBox(area, 2) if stars == 1 else Unbox(area) for area, stars in notes.boxes)
    areas = {region.cells for region in board.regions}
    for line in board.grid.rows + board.grid.columns:
        along = [cell for cell in range(board.size**2) if line.cells >> cell & 1]
        areas |= {cell_set(along[a:b]) for a, b in combinations(range(board.size + 1), 2)}
    yield from map(StarBox, areas - {box.cells for box in notes.boxes})


@cache
def sweep(name):
    """Each slide and each verdict on the hints' way, and one accepted move off it."""
    shown, verdicts, seen = [], [], set()

    def explore(exercise, strays):
        if exercise.done or (state := (exercise.position, exercise.tool)) in seen:
            return
        seen.add(state)
        prompt, hint = finish(exercise.prompt()), finish(exercise.hint())
        shown.extend((exercise, slide, 0) for slide in (*prompt.slides, *hint.slides))
        following = []
        for move in moves_in(exercise):
            verdict = finish((after := copy(exercise)).play(move))
            verdicts.append((exercise, move, verdict, after))
            shown.extend((after, slide, getattr(move, "cells", 0)) for slide in verdict.slides)
            following.append(after)
        hinted = copy(exercise)
        assert finish(hinted.play(hint.answer)).outcome is Outcome.RIGHT
        explore(hinted, strays)
        for after in following[:: 1 if exercise.pen else 4] if strays else ():
            explore(after, False)

    explore(Boxing(TASKS[name], aim_of(TASKS[name])), True)
    return shown, verdicts


def showing(exercise, picture=None, touched=0):
    sight, boxes = sight_of(exercise.board, exercise.marks), exercise.position.notes.boxes
    tool = exercise.tool is Tool.BOX, exercise.pen is None
    return BoxShowing(sight, picture, boxes, *tool, cells(touched, sight.size))


@pytest.mark.parametrize("name", TASKS)
def test_a_task_tells_the_truth_accepts_what_is_right_and_answers_briefly(name):
    task, (shown, verdicts) = TASKS[name], sweep(name)
    first = showing(shown[0][0])
    assert first.solution == cells(task.start.solution, 5)
    for exercise, (line, picture), touched in shown:
        if line:
            assert CLAIMS[line][1](showing(exercise, picture, touched)), (line, picture, touched)
    for board, marks, picture in {(e.board, e.marks, s.picture) for e, s, _ in shown if not s.line}:
        check_picture(board, marks, picture)
    for before, move, (outcome, slides), after in verdicts:
        assert not after.marks.dots & task.start.solution
        assert not after.marks.stars & ~task.start.solution
        if outcome is Outcome.WRONG:
            assert after.position == before.position
            assert 1 <= len(slides) <= 3 and all(picture for _, picture in slides)
        if isinstance(task, RuleOut) and isinstance(move, Edit):
            [cell] = cells(move.cells, 5)
            assert (outcome is Outcome.RIGHT) == (cell in first.ruled_out_by_box)
            if sight_of(before.board, before.marks).is_known(cell, "group"):
                assert outcome is not Outcome.WRONG or cell in first.solution
        if isinstance(task, Settle) and isinstance(move, Edit):
            assert (outcome is Outcome.RIGHT) == bool(move.cells & task.start.solution)


def test_every_line_with_a_claim_is_shown_and_says_what_is_claimed():
    lines = {line for name in TASKS for _, (line, _), _ in sweep(name)[0]}
    assert CLAIMS.keys() - OTHER_CLAIMS.keys() - lines == {"course.say.box_by_keys"}
    for line, (words, _) in CLAIMS.items():
        assert all(part in Words(language)(line) for language, part in words.items()), line


def boxes(pupil):
    return set(pupil.exercise.position.notes.boxes)


def two_strips(device=None):
    return Pupil("stage=box", device).go_to_task(1).press_tool()


@pytest.mark.parametrize("strips", [(LEFT_STRIP, LOW_STRIP), (LOW_STRIP, LEFT_STRIP)])
@pytest.mark.parametrize("way", [1, -1])
def test_boxes_are_drawn_in_any_order_and_from_either_end(strips, way):
    pupil = two_strips()
    for strip in strips:
        pupil.touch(*strip[::way])
    assert pupil.tutor.done


def test_a_drag_with_the_tool_off_dots_nothing_and_brings_the_hand_to_the_button():
    pupil = Pupil("stage=box").go_to_task(1)
    pupil.touch(*LOW_STRIP)
    assert (pupil.line, pupil.now.marks) == ("Önce Kutu düğmesine bas.", (0, 0))
    assert pupil.lesson.panel().points_at_tool


def test_keys_grow_a_box_that_is_wrong_at_first_and_a_pause_loses_nothing():
    pupil = two_strips()
    pupil.tab.context.input_kind = InputKind.KEYBOARD
    pupil.now.input.sweep(22, 23)
    assert (pupil.now.notes.boxes, pupil.tutor.tone) == ((StarBox(cell_set((22, 23))),), "plain")
    pupil.tab.run(NEXT_KEY_MS)
    assert pupil.line.startswith("Kutu küçük kaldı.")
    pupil.now.input.sweep(23, 24)
    assert boxes(pupil) == {StarBox(cell_set(LOW_STRIP))}


def test_a_reload_keeps_a_drawn_box_and_a_tapped_one():
    pupil = two_strips()
    pupil.touch(*LOW_STRIP)
    assert boxes(pupil.reloaded()) == {StarBox(cell_set(LOW_STRIP))}
    pupil = Pupil("stage=box-taps").go_to_task(1).press("next").tap(16).reloaded()
    assert StarBox(cell_set((15, 16, 17)), 2) in boxes(pupil)
    assert pupil.tap(16).tutor.done


def test_the_boxes_of_two_devices_add_up():
    here, there = two_strips(), two_strips()
    here.touch(*LOW_STRIP)
    there.touch(*LEFT_STRIP)
    here.tab.device.load_backup(there.tab.device.backup())
    assert here.reloaded().tutor.done


def test_no_wrong_box_comes_in_from_storage():
    device = Device()
    moves = ("1:0,1", "2:22,23,24", "0:10,15,20", "1:998,999", "*3", ".0")
    device.saves().save(BOOKMARK, "box", Bookmark(task=1, moves=moves))
    assert Pupil("stage=box", device).exercise.position.is_blank


@pytest.mark.parametrize("stage", ["box", "pair", "pile"])
def test_a_half_done_stage_is_started_over_and_an_older_backup_does_not_undo_that(stage):
    pupil = Pupil(f"stage={stage}")
    assert not pupil.lesson.can_restart
    backup = pupil.go_to_task(1).tab.device.backup()
    pupil.lesson.restart()
    pupil.tab.run()
    pupil.tab.device.load_backup(backup)
    assert pupil.lesson.task == pupil.reloaded().lesson.task == STAGES[stage][0]


@pytest.mark.parametrize("stage", ["chain", "two-star-chain"])
def test_a_chain_leads_to_the_stage_with_as_many_stars(stage):
    board, marks, _ = STAGES[stage][1].start
    assert lesson_behind(finish(easiest_step(Position.of(board, *marks)))) == stage


def test_who_finished_the_course_before_it_had_boxes_keeps_its_milestone_and_is_led_to_them():
    context = Pupil("stage=row").tab.context
    saves, added = context.saves, ["two-star-chain", *CHAPTER_OF["box"].stages]
    for stage in set(stages_of(Track.STARS)).difference(added):
        finish_stage(saves, stage)
    saves.merge(CELEBRATED, "", frozenset([Track.STARS.value]))
    for stage in added:
        assert Track.STARS.value in load_sky(saves).milestones
        assert stage_to_play(Track.STARS, finished_stages(saves)) == stage
        finish_stage(saves, stage)
    assert not celebrate(context, load_sky(saves))
