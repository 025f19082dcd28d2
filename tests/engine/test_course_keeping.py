"""A lesson loses nothing to a reload, a second tab or a backup."""

import json

import pytest

from engine.device import Device
from engine.pupil import Pupil
from kuleyildiz import player
from kuleyildiz.core.work import finish
from kuleyildiz.course.mastery import Skill, load_skill
from kuleyildiz.course.stages import STAGES
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.techniques import Technique

STARS = list(cells_of(STAGES["count-board"][0].start.solution))


def state(pupil):
    board = pupil.exercise.marks if pupil.marks_cells else pupil.exercise.position
    return pupil.lesson.task, pupil.lesson.series.progress, board


def starred(pupil):
    return list(cells_of(pupil.exercise.marks.stars))


def with_stars(stars, device=None):
    return Pupil("stage=count-board", device).tap(*stars)


def test_fifteen_of_eighteen_stars_are_there_after_a_reload():
    assert starred(with_stars(STARS[:15]).reloaded()) == STARS[:15]


@pytest.mark.parametrize(
    "stage",
    [
        "region",
        "sweep",
        "last-cell",
        "dot-hunt",
        "no-room-board",
        "pile",
        "scattered",
        "rhythm-odd",
    ],
)
def test_a_reload_after_any_move_shows_the_same_task_and_board(stage):
    pupil = Pupil(f"stage={stage}")
    while not pupil.lesson.ending:
        if not pupil.tutor.done:
            assert state(pupil.reloaded()) == state(pupil)
        if pupil.tutor.done:
            pupil.press("next")
        elif not pupil.follow_hand():
            pupil.press("hint")
    afresh = pupil.reloaded()
    assert state(afresh) == state(Pupil(f"stage={stage}"))


def test_a_refused_move_is_not_kept_but_the_right_part_of_a_drag_is():
    pupil = Pupil("stage=confined-board")
    pupil.touch(0, 4)
    assert pupil.reloaded().exercise.marks.dots.bit_count() == 4
    tower = Pupil("stage=small-on-big").tap(2, 0, 0, 1)
    assert tower.reloaded().exercise.position == (1, 2)


@pytest.mark.parametrize("query", ["stage=row", "stage=pair", "stage=pile", "practice=weakest"])
def test_looking_writes_nothing(query):
    pupil = Pupil(query).press("next", "previous")
    pupil.tab.run(60_000)
    pupil.lesson.refresh()
    pupil.lesson.leave()
    assert state(pupil.reloaded()) == state(pupil)
    assert not pupil.tab.device.store.entries


@pytest.mark.parametrize("help", ["hint", "miss"])
def test_a_reload_keeps_the_drill_and_does_not_make_it_unaided(help):
    pupil = Pupil("practice=no_room")
    star = next(cells_of(pupil.lesson.task.start.solution & ~pupil.exercise.marks.stars))
    again = (pupil.press("hint") if help == "hint" else pupil.tap(star)).reloaded()
    assert state(again) == state(pupil)
    again.tap(*cells_of(finish(again.exercise.hint()).answer.cells))
    assert again.tutor.done and not load_skill(again.tab.saves, Technique.NO_ROOM).found
    assert again.reloaded().lesson.task != pupil.lesson.task


def test_two_tabs_add_up_their_marks_and_follow_each_other():
    one = with_stars([])
    other = one.reloaded()
    one.tap(*STARS[:3])
    assert starred(other.tap(STARS[3])) == STARS[:4]
    one.lesson.refresh()
    assert starred(one) == STARS[:4]


def test_a_stale_tab_does_not_take_a_lesson_back():
    stale = Pupil("stage=three-disks")
    ahead = stale.reloaded().go_to_task(1).tap(0, 2)
    assert state(stale.tap(0, 1)) == state(ahead) == state(ahead.reloaded())


def test_swapped_backups_keep_the_marks_of_both_whatever_the_clocks_say():
    here, there = Device(), Device()
    there.wait(days=30_000)
    with_stars(STARS[:9], here), with_stars(STARS[6:12], there)
    ours, theirs = here.backup(), there.backup()
    here.load_backup(theirs), there.load_backup(ours)
    assert starred(with_stars([], here)) == starred(with_stars([], there)) == STARS[:12]


def test_two_halves_that_make_the_whole_board_finish_it():
    here = with_stars(STARS[:9]).tab.device
    here.load_backup(with_stars(STARS[9:]).tab.device.backup())
    assert with_stars([], here).lesson.ending


def test_an_older_backup_does_not_bring_back_a_finished_board():
    pupil = with_stars(STARS[:15])
    older = pupil.tab.device.backup()
    pupil.tap(*STARS[15:]).tab.device.load_backup(older)
    assert starred(pupil.reloaded()) == []


def test_a_reset_takes_the_lesson_in_hand_and_its_undo_brings_it_back():
    pupil = with_stars(STARS[:15])
    device = pupil.tab.device
    finish(player.reset_records(device.saves(), device))
    pupil.lesson.refresh()
    assert starred(pupil) == []
    finish(player.undo_resets(device.saves(), device))
    assert starred(pupil.reloaded()) == STARS[:15]


def test_stored_moves_are_judged_again():
    wrong = next(cell for cell in range(81) if cell not in STARS)
    moves = f"*{wrong} .{STARS[1]} *999 0>1 *{STARS[0]}"
    entry = {"version": 1, "round": 0, "task": 0, "moves": moves, "helped": False, "missed": False}
    pupil = with_stars([], Device({"kuleyildiz:lesson:count-board": json.dumps(entry)}))
    assert pupil.exercise.marks == (1 << STARS[0], 0)


def test_a_lesson_goes_on_when_nothing_can_be_stored():
    device = Device()
    device.store.blocked = True
    pupil = Pupil("stage=confined", device).finish_stage()
    assert load_skill(pupil.tab.saves, Technique.CONFINED) == Skill(hints=3)
