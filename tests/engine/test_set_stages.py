"""Sets that hide the minimum, hold the smallest towers, or hold stages of the course."""

import pytest

from engine.device import Device, Tab
from engine.pupil import Pupil
from engine.set_tabs import THREE_DISKS, scan
from kuleyildiz.course.notebook import FINDINGS
from kuleyildiz.course.outline import CHAPTER_OF
from kuleyildiz.course.progress import finished_stages
from kuleyildiz.course.tasks import Seek
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.sets.links import read_set, wall_address, write_set
from kuleyildiz.sets.puzzle_set import CourseStage, PuzzleSet, Tower

TWO_DISKS = Tower(Variant.CLASSIC, (0, 0))
HIDDEN = PuzzleSet("Gizli", (TWO_DISKS, THREE_DISKS), hides_minimum=True)
STAGES = PuzzleSet("Duraklar", (CourseStage("row"), CourseStage("next-row"), TWO_DISKS))


def play(tab, rods):
    for rod in rods:
        tab.flow.perform(lambda rod=rod: tab.presenter.choose(int(rod)))
    return tab


def test_every_stage_and_the_smallest_towers_survive_a_link():
    for name in CHAPTER_OF:
        items = CourseStage(name), Tower(Variant.CLASSIC, (0,)), TWO_DISKS
        puzzles = HIDDEN._replace(items=items)
        assert read_set(write_set(puzzles)) == puzzles


@pytest.mark.parametrize("hides", [False, True])
def test_a_hidden_minimum_is_neither_shown_nor_played_by_the_solver(hides):
    puzzles = HIDDEN._replace(hides_minimum=hides)
    shown = scan(Device(), puzzles).shown
    on_wall = Tab(Device()).open(str(wall_address(puzzles))).presenter
    panel = shown.panel()
    ways = ("minimum" in panel.stats, "solve" in panel.controls, "c" in shown.keys)
    assert {*ways, "minimum" in on_wall.sides[0].panel().stats} == {not hides}
    assert bool(on_wall.wall.question_before_walkthrough()) == hides


def test_a_long_way_and_the_shortest_get_the_same_result_and_a_further_try_is_no_help():
    tab = play(scan(Device(), HIDDEN), "0201201202")
    long = tab.shown.result("")
    long.choices["again"].action()
    short = play(tab.run(), "010212").shown.result("")
    assert (long.verdict, list(long.choices)) == (short.verdict, list(short.choices))
    assert (tab.card.lines[0].state, tab.card.lines[0].help) == ("3 hamle", "Yardımsız")


def test_a_stage_is_played_kept_and_ticked_in_its_set_and_not_on_the_players_path():
    tab = scan(Device(), STAGES)
    Pupil.at(tab).press("hint").go_to_task(1)
    assert tab.card.lines[0][1:5] == ("Yolculuk: Her satıra bir yıldız", False, "Yarım kaldı", "")
    tab = scan(tab.device, STAGES)
    assert tab.presenter.series.progress == (1, 3)
    Pupil.at(tab).finish_stage().press("next")
    line = tab.card.lines[0]
    assert (line.solved, line.help, tab.pupil.number) == (True, "İpucuyla", 2)
    tab.pupil.go_to(1)
    Pupil.at(tab.run()).go_to_task(1)
    assert tab.card.lines[0].solved and not finished_stages(tab.saves)


def test_the_next_pupil_begins_with_an_empty_table_and_undo_brings_it_back():
    def task_of_stage():
        tab.pupil.go_to(2)
        return tab.run().presenter.task

    tab = scan(Device(), STAGES)
    task_of_stage()
    reached = Pupil.at(tab).go_to_task(4).lesson.task
    tab.pupil.start_afresh()
    assert task_of_stage() == Seek(1)
    tab.pupil.bring_card_back()
    tab.run()
    assert task_of_stage() == reached == Seek(3)
    assert tab.saves.load(FINDINGS) is None


def test_a_stage_open_in_another_tab_is_not_handed_to_the_next_pupil():
    old = scan(Device(), STAGES)
    pupil = Pupil.at(old).go_to_task(1)
    new = scan(old.device, STAGES)
    new.pupil.start_afresh()
    pupil.lesson.refresh()
    assert old.run().presenter.series.progress == (0, 3)
    assert new.run().card.lines[0].state == "Başlanmadı"


def test_a_contest_has_no_hint_in_a_stage():
    pupil = Pupil.at(scan(Device(), STAGES._replace(contest=True)))
    assert "hint" not in pupil.lesson.panel().controls
    assert pupil.press("hint").tutor.tone == "plain"
