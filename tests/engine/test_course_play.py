"""Lessons, practice and the ways into them, played through their presenters."""

import subprocess
import sys
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from engine.device import FIVE_LINK, Device, Tab, refusal
from engine.pupil import Pupil
from engine.stars_checker import Checker, bits, cells
from kuleyildiz import player
from kuleyildiz.core.address import BadAddress
from kuleyildiz.core.work import finish
from kuleyildiz.course.mastery import (
    TECHNIQUES,
    Skill,
    count_drill,
    count_hint,
    lesson_of,
    load_skills,
)
from kuleyildiz.course.outline import CHAPTERS, Track, stages_of
from kuleyildiz.course.progress import finish_stage, finished_stages
from kuleyildiz.course.stages import STAGES
from kuleyildiz.presenters.course.lesson import PRAISE_MS
from kuleyildiz.presenters.course.marking import SECOND_TAP_MS
from kuleyildiz.presenters.course.path import stretches
from kuleyildiz.presenters.course.summary import skill_lines, track_summary
from kuleyildiz.presenters.course.tutor import IDLE_MS, READING_MS
from kuleyildiz.presenters.router import Screen
from kuleyildiz.saves.settings import change_setting
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.picture import Say
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import technique_name

FIRST_SIX = [stage for track in Track for stage in stages_of(track)[:6]]


def skill(pupil, technique):
    return load_skills(pupil.tab.saves)[technique]


def unfound_star(pupil):
    return next(cells_of(pupil.lesson.task.start.solution & ~pupil.exercise.marks.stars))


@pytest.mark.parametrize("stage", STAGES)
def test_hints_alone_finish_a_stage_and_it_is_saved(stage):
    pupil = Pupil(f"stage={stage}&lang=en").finish_stage()
    assert finished_stages(pupil.tab.device.saves()) == {stage}


@pytest.mark.parametrize("dot_first", [False, True])
@pytest.mark.parametrize("stage", FIRST_SIX)
def test_the_first_stages_are_finished_by_waiting_for_the_hand_and_doing_as_it_does(
    stage, dot_first
):
    device = Device()
    change_setting(device.saves(), "dot_first", dot_first)
    pupil = Pupil(f"stage={stage}", device)
    pupil.lesson.refused.connect(lambda: pytest.fail(f"the hand misled: {pupil.line}"))
    for _ in range(200):
        if not pupil.lesson.ending and not pupil.follow_hand():
            pupil.tab.run(IDLE_MS)
    assert pupil.lesson.ending


@pytest.mark.parametrize("stage", STAGES)
def test_wild_taps_and_drags_never_spoil_a_task_and_each_refusal_has_a_picture(stage):
    pupil, random, pictures = Pupil(f"stage={stage}"), Random(stage), []
    for _ in range(25):
        if pupil.lesson.ending:
            break
        places = range(pupil.exercise.board.size**2 if pupil.marks_cells else 3)
        if "box" in pupil.lesson.panel().controls and random.random() < 0.3:
            pupil.press_tool()
        pupil.touch(*random.choices(places, k=random.choice((1, 1, 1, 2))))
        pupil.tab.run(random.choice((0, SECOND_TAP_MS)))
        if pupil.tutor.tone == "warning":
            pictures.append(pupil.tutor.slide.picture)
        if random.random() < 0.2:
            pupil.press(random.choice(("hint", "previous", "next")))
        assert pupil.line
    assert None not in pictures
    assert pupil.finish_task().tutor.done


class TestRules:
    @pytest.mark.parametrize("column", range(4))
    def test_any_cell_of_the_empty_row_is_right_before_columns_are_taught(self, column):
        pupil = Pupil("stage=row").tap(8 + column)
        assert pupil.tutor.done
        assert not pupil.exercise.board.conflicts(pupil.exercise.marks.stars)

    def test_a_second_star_in_a_row_is_answered_with_that_row_and_is_not_kept(self):
        pupil = Pupil("stage=row")
        before = pupil.now.marks
        picture = pupil.tap(0).tutor.slide.picture
        assert (picture.outlines, picture.crosses) == ((0b1111,), 1)
        assert (pupil.line, pupil.now.marks) == ("Bu satırda zaten bir yıldız var.", before)
        assert pupil.now.pointing

    @pytest.mark.parametrize("waits", [False, True])
    def test_the_question_comes_back_after_a_wrong_tap(self, waits):
        pupil = Pupil("stage=no-room").go_to_task(1)
        question = pupil.lesson.panel().message
        pupil.tap(unfound_star(pupil))
        while not pupil.tutor.is_question_next:
            pupil.press("next")
        reply = pupil.lesson.panel().message
        assert reply.tone == "warning" and not pupil.lesson.panel().points_at_next
        pupil.tab.run(READING_MS) if waits else pupil.press("next")
        assert pupil.lesson.panel().message == question
        assert pupil.press("previous").lesson.panel().message == reply

    def test_a_finger_that_slides_still_places_its_star(self):
        pupil = Pupil("stage=row")
        pupil.touch(8, 9)
        assert pupil.tutor.done

    def test_the_hand_comes_after_two_wrong_taps(self):
        pupil = Pupil("stage=row").go_to_task(2)
        assert not pupil.tap(0).now.pointing
        assert pupil.tap(0).now.pointing


class TestDots:
    def test_the_first_tap_makes_a_star_and_asks_for_a_second(self):
        pupil = Pupil("stage=dot")
        gesture, cell, _ = pupil.now.pointing
        pupil.tap(cell).tab.run(5000)
        assert (gesture, pupil.now.marks.at(cell).value) == ("twice", "star")
        assert (pupil.line, pupil.now.pointing.gesture) == ("Bir daha dokun: nokta olur.", "tap")
        assert pupil.tap(cell).now.marks.at(cell).value == "dot"

    def test_in_a_whole_board_a_double_tap_is_a_dot_and_no_mistake(self):
        pupil = Pupil("stage=confined-board")
        cell = next(cells_of(~pupil.lesson.task.start.solution))
        pupil.tap(cell).tab.run(SECOND_TAP_MS - 1)
        pupil.tap(cell).tab.run(5000)
        assert (pupil.now.marks, pupil.tutor.tone) == ((0, 1 << cell), "plain")

    def test_a_wrong_star_that_is_left_is_explained_and_a_late_tap_still_dots_it(self):
        pupil = Pupil("stage=confined-board")
        cell = next(cells_of(~pupil.lesson.task.start.solution))
        assert pupil.tap(cell).now.marks == (1 << cell, 0)
        pupil.tab.run(SECOND_TAP_MS)
        assert (pupil.now.marks, pupil.tutor.tone) == ((0, 0), "warning")
        assert pupil.line.startswith("Dokunduğun kare henüz belli değil.")
        assert pupil.tap(cell).now.marks == (0, 1 << cell)

    def test_a_drag_over_a_star_to_come_dots_all_but_that_cell(self):
        pupil = Pupil("stage=confined-board")
        top_row = 0b11111
        pupil.touch(0, 4)
        assert pupil.now.marks.dots == top_row & ~pupil.lesson.task.start.solution
        assert pupil.tutor.slide.picture.stars == top_row & ~pupil.now.marks.dots


class TestFinding:
    @pytest.mark.parametrize(("stage", "rung"), [("confined", 1), ("no-room", 2), ("pair", 3)])
    def test_every_cell_that_the_ladder_rules_out_is_accepted_and_no_other(self, stage, rung):
        board, marks, _ = STAGES[stage][1].start
        position, checker = Position.of(board, *marks), Checker(board.letter_rows())
        possible = cells(position.free | position.stars, board.size)
        rungs = [checker.rung_1, checker.rung_2, checker.rung_3, checker.rung_4]
        ruled_out = [bits(deduce(possible), board.size) for deduce in rungs]
        finishing = kept = 0
        for cell in cells_of(position.free):
            pupil = Pupil(f"stage={stage}").go_to_task(1).tap(cell)
            finishing |= pupil.tutor.done << cell
            kept |= pupil.now.marks.dots & 1 << cell
        assert finishing == ruled_out[rung - 1]
        assert kept == ruled_out[0] | ruled_out[1] | ruled_out[2] | ruled_out[3]

    def test_the_answer_is_explained_from_the_cell_that_was_tapped(self):
        pupil = Pupil("stage=no-room").go_to_task(1).press("hint", "hint")
        crosses = pupil.tutor.slide.picture.crosses
        other = next(cells_of(crosses ^ 1 << pupil.tutor.slide.picture.trial))
        picture = pupil.tap(other).tutor.slide.picture
        assert (picture.say, picture.trial) == (Say.TAKES_ALL, other)
        pupil.tab.run(60_000)
        assert pupil.line.startswith("Doğru!")

    def test_while_a_technique_is_shown_a_tap_only_turns_the_page(self):
        pupil = Pupil("stage=pair")
        opening, marks = pupil.line, pupil.now.marks
        assert pupil.tap(unfound_star(pupil)).line != opening
        assert (pupil.now.marks, pupil.press("previous").line) == (marks, opening)


class TestHanoi:
    def test_a_long_way_round_is_accepted(self):
        pupil = Pupil("stage=one-disk").tap(0, 1, 1, 0, 0, 1, 1, 2)
        assert pupil.tutor.done

    def test_a_big_disk_on_a_small_one_and_an_empty_rod_are_each_answered_with_a_ghost(self):
        pupil = Pupil("stage=small-on-big").tap(2, 0)
        assert (pupil.tutor.slide.picture.refused, pupil.exercise.position) == ((2, 0), (0, 2))
        assert pupil.tap(1).tutor.slide.picture.refused == (1, 1)
        assert "boş" in pupil.line

    def test_a_pile_moves_as_one(self):
        assert Pupil("stage=pile").tap(0, 1).exercise.position == (1, 1, 1, 0)

    def test_only_the_shortest_move_is_the_next_move_and_any_other_gets_the_chain(self):
        results = {}
        for move in permutations(range(3), 2):
            pupil = Pupil("stage=next-move").tap(*move)
            results[move] = pupil.tutor.done or pupil.tutor.slide.picture.chain
        assert [move for move, result in results.items() if result is True] == [(0, 1)]
        assert results[2, 1] == ((2, 2), (1, 1))

    def test_the_rhythm_alternates_and_refuses_the_wrong_way_round(self):
        pupil, lines = Pupil("stage=rhythm-odd").press("next", "next"), []
        assert pupil.tap(0, 1).exercise.position == (0, 0, 0)
        for move in ((0, 2), (0, 1), (2, 1)):
            lines.append(pupil.tap(*move).line)
        assert ["başka bir disk" in line for line in lines] == [True, False, True]
        assert "sola" in lines[1]


class TestProgress:
    def test_a_task_with_nothing_to_read_goes_on_by_itself_and_a_stage_in_one_tap(self):
        pupil = Pupil("stage=row").finish_task()
        pupil.tab.run(PRAISE_MS)
        assert (pupil.lesson.task, pupil.lesson.series.progress) == (STAGES["row"][1], (1, 3))
        pupil.finish_stage().tab.run(60_000)
        assert pupil.tab.link_in_bar == "#/yolculuk?stage=row"
        assert pupil.press("next").tab.link_in_bar == "#/yolculuk?stage=column"

    @pytest.mark.parametrize(("stage", "drills"), [("pair", "pair"), ("no-room-board", "no_room")])
    def test_a_finished_lesson_offers_its_drills(self, stage, drills):
        pupil = Pupil(f"stage={stage}")
        assert "drills" not in pupil.lesson.panel().controls
        assert pupil.finish_stage().lesson.panel().controls["drills"].label == "Alıştırma"
        assert pupil.press("drills").tab.link_in_bar == f"#/yolculuk?practice={drills}"

    @pytest.mark.parametrize("stage", ["first-board", "sweep", "two-stars", "one-disk"])
    def test_a_lesson_without_a_technique_offers_no_drills(self, stage):
        assert "drills" not in Pupil(f"stage={stage}").finish_stage().lesson.panel().controls

    def test_the_last_stage_leads_to_the_game(self):
        pupil = Pupil(f"stage={stages_of(Track.STARS)[-1]}").finish_stage()
        while pupil.tutor.has_next:
            pupil.press("next")
        assert pupil.press("next").tab.screen is Screen.STARS

    @pytest.mark.parametrize("hurries", [False, True])
    def test_a_chapter_is_celebrated_once_when_its_last_gap_is_filled(self, hurries):
        device, celebrated = Device(), []
        for stage in [*reversed(CHAPTERS[0].stages), "row"]:
            pupil = Pupil(f"stage={stage}", device)
            pupil.lesson.chapter_finished.connect(lambda stage=stage: celebrated.append(stage))
            pupil.finish_stage().press(*["next"] * hurries).tab.run(PRAISE_MS)
        assert celebrated == ["row"]

    def test_who_skips_ahead_goes_on_from_there_and_comes_back_for_the_rest(self):
        context = Tab(Device()).context
        finish_stage(context.saves, "touch")
        states = [stop.state for stop in stretches(context, Track.STARS)[0].stops]
        assert states == ["open", "open", "open", "done", "next"]
        finish_stage(context.saves, "two-star-chain")
        now = track_summary(context, Track.STARS)
        assert (str(now.address), now.done) == ("#/yolculuk?stage=row", 2)

    def test_a_backup_carries_all_and_counts_once_and_a_reset_erases_it(self):
        here, there = Device(), Device()
        Pupil("stage=pair", here).finish_stage()
        finish_stage(there.saves(), "row")
        for _ in range(2):
            there.load_backup(here.backup())
        assert finished_stages(there.saves()) == {"pair", "row"}
        assert load_skills(there.saves())[Technique.PAIR] == Skill(hints=3)
        finish(player.reset_records(there.saves(), there))
        assert not finished_stages(there.saves())
        assert not any(map(any, load_skills(there.saves()).values()))

    @pytest.mark.parametrize("query", ["stage=<b>", "practice=revealed", "practice=x"])
    def test_a_bad_address_is_refused(self, query):
        assert refusal(Pupil, query).cause is BadAddress.BAD_VALUE

    @pytest.mark.parametrize("query", ["stage=", "stage=last-ce"])
    def test_a_stage_that_is_cut_off_says_so(self, query):
        assert refusal(Pupil, query).cause is BadAddress.CUT_OFF


class TestPractice:
    def answer_unaided(self, pupil):
        answer = finish(pupil.exercise.hint()).answer
        return pupil.tap(*cells_of(answer.cells))

    @pytest.mark.parametrize("technique", TECHNIQUES)
    def test_three_found_in_a_row_master_a_technique(self, technique):
        pupil, boards = Pupil(f"practice={technique.value}"), set()
        for _ in range(3):
            assert not skill(pupil, technique).is_mastered
            boards.add(pupil.exercise.board)
            self.answer_unaided(pupil).press("next")
        assert (skill(pupil, technique), len(boards)) == (Skill(found=3, run=3), 3)
        assert "Ustasın" in pupil.lesson.series.subtitle and not pupil.lesson.ending

    def test_a_drill_is_missed_once_and_a_miss_or_a_hint_ends_the_run(self):
        pupil = self.answer_unaided(Pupil("practice=no_room")).press("next")
        pupil.tap(*[unfound_star(pupil)] * 3)
        self.answer_unaided(pupil).press("next").finish_task()
        assert skill(pupil, Technique.NO_ROOM) == Skill(hints=1, missed=1, found=1, run=0)

    def test_an_answer_that_the_hand_points_at_is_not_found(self):
        pupil = Pupil("practice=no_room")
        while not pupil.exercise.automatic_dots:
            self.answer_unaided(pupil).press("next")
        before = skill(pupil, Technique.NO_ROOM)
        already_out = next(cells_of(pupil.exercise.automatic_dots))
        pupil.tap(already_out, already_out)
        assert pupil.tap(pupil.now.pointing.first).tutor.done
        assert skill(pupil, Technique.NO_ROOM) == before

    @pytest.mark.parametrize("lost_by", ["hint", "miss"])
    def test_the_title_of_master_goes_as_soon_as_it_is_lost(self, lost_by):
        pupil = Pupil("practice=no_room")
        for _ in range(3):
            self.answer_unaided(pupil).press("next")
        series = pupil.lesson.series
        assert (series.subtitle, series.progress) == ("Yer kalmaz · Ustasın", (3, 3))
        pupil.press("hint") if lost_by == "hint" else pupil.tap(unfound_star(pupil))
        assert (series.subtitle, series.progress) == ("Yer kalmaz", (0, 3))

    def test_drills_stay_with_the_weakest_until_another_is_weaker(self):
        device = Device()
        for technique in (Technique.PAIR, Technique.PAIR, Technique.COUNT):
            count_hint(device.saves(), technique)
        count_drill(device.saves(), Technique.CONFINED, found=True)
        pupil, drilled = Pupil("practice=weakest", device), []
        for _ in range(9):
            drilled.append(pupil.lesson.task.technique.value)
            self.answer_unaided(pupil).press("next")
        assert drilled[:2] == ["pair", "count"]
        assert sorted(drilled[:8]) == ["confined"] * 2 + ["count"] * 3 + ["pair"] * 3
        assert drilled[8] == "last_cell"


class TestFromTheGames:
    @pytest.mark.parametrize(("link", "stage"), [("#/hanoi", "one-disk"), (FIVE_LINK, "row")])
    def test_only_a_first_visit_is_offered_the_first_stage(self, link, stage):
        device = Device()
        tab = device.open(link)
        assert str(tab.step().panel.lesson.address) == f"#/yolculuk?stage={stage}"
        assert tab.win().panel.lesson is None
        assert device.open(link).panel.lesson is None
        assert Device().open(f"{link}&embed=1").panel.lesson is None
        learner = Device()
        finish_stage(learner.saves(), stage)
        assert learner.open(link).panel.lesson is None

    def test_a_hint_leads_to_its_lesson_and_is_counted_once(self):
        tab = Device().open(FIVE_LINK).hint().hint()
        [line] = [line for line in skill_lines(tab.context) if any(line.skill)]
        assert (line.name, line.lesson) == tab.panel.lesson
        assert (line.skill, line.is_weakest) == (Skill(hints=1), True)
        assert Device().open("#/hanoi").hint().panel.lesson.address.query["stage"] in STAGES

    @pytest.mark.parametrize(("wrong", "stage"), [(9, "touch"), (0, "region"), (23, "column")])
    def test_a_hint_about_a_broken_rule_leads_to_that_rule(self, wrong, stage):
        tab = Device().open(FIVE_LINK)
        tab.mark(Mark.STAR, 3)
        tab.mark(Mark.STAR, wrong)
        assert tab.hint().panel.lesson.address.query == {"stage": stage}

    def test_a_lesson_bears_the_name_of_its_technique(self):
        for words, technique in product((Words("tr"), Words("en")), TECHNIQUES):
            assert words(f"course.stage.{lesson_of(technique)}") == technique_name(words, technique)

    def test_a_game_loads_no_stage(self):
        script = (
            "import sys, kuleyildiz.presenters.hanoi.game, kuleyildiz.presenters.stars.game;"
            "print(*(name for name in sys.modules if 'course.' in name))"
        )
        source = Path(player.__file__).parents[1]
        loaded = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True)
        assert {name.rpartition(".")[2] for name in loaded.split()} == {
            "offers",
            "outline",
            "progress",
        }
