"""Keşfet: the formula is found and not told, and what is found is kept."""

import re

import pytest

from engine.device import Device
from engine.hanoi_claims import DISCOVERY_CLAIMS, Worked, fewest, judge_discovery
from engine.pupil import Pupil
from kuleyildiz.core.work import finish
from kuleyildiz.course.exercises.asking import right_answer
from kuleyildiz.course.notebook import FINDINGS, Notebook
from kuleyildiz.course.outline import Track, stages_of
from kuleyildiz.course.progress import finish_stage
from kuleyildiz.course.stages.discovery import STAGES
from kuleyildiz.course.tasks import Ask, Question, Seek
from kuleyildiz.player import reset_records
from kuleyildiz.sky.earned import CELEBRATED, load_sky

LONG_WAY_OF_TWO = (0, 2, 0, 1, 2, 0, 1, 2, 0, 2)
ANSWERS = {
    "row": lambda disks: (fewest(disks),),
    "next": lambda disks: (fewest(disks),),
    "use": lambda disks: (fewest(disks),),
    "parts": lambda disks: (fewest(disks - 1),) * 2,
    "turns": lambda disk: ({4: 1, 3: 2, 2: 4, 1: 8}[disk],),
    "twos": lambda disks: (5,),
    "step": lambda disks: (2, 1),
    "formula": lambda disks: (2, 1),
}


def tasks_of_the_chapter(device):
    """Yields the pupil at each task, which is finished afterwards."""
    for stage in STAGES:
        pupil = Pupil(f"stage={stage}", device)
        while not pupil.lesson.ending:
            yield pupil
            if not pupil.finish_task().lesson.ending:
                pupil.press("next")


def on_screen(pupil):
    series = pupil.lesson.series
    texts = [series.title, series.subtitle.partition("·")[0], pupil.line]
    if pupil.is_asked:
        table, _, _, sum = pupil.now.workings()
        texts += [sum, *(cell for row in table[1:] for cell in row)]
    return " ".join(texts)


def worked(pupil, written=()):
    table, moves, *_ = pupil.now.workings()
    heads, cells = (row[1:] for row in table[:2]) if table else ((), ())
    numbers = [str(written[0]) if cell == "_" and written else cell for cell in cells]
    rows = {int(n): int(cell) for n, cell in zip(heads, numbers, strict=True) if cell.isdigit()}
    guess = next(iter(pupil.exercise.notebook.answer("guess-4")), None)
    return Worked(rows, [disk + 1 for disk in moves], written, guess)


def test_no_screen_or_hint_has_a_minimum_or_the_formula_before_the_pupil_has_written_it():
    secrets = {"row-3": "7", "row-4": "15", "next-5": "31", "use-6": "63", "use-10": "1.023"}
    secrets["formula-5"] = "2ⁿ"
    for pupil in tasks_of_the_chapter(Device()):
        seen = [on_screen(pupil), on_screen(pupil.press("hint"))]
        if pupil.is_asked and right_answer(pupil.lesson.task):
            for _ in range(3):
                seen.append(on_screen(pupil.write(*[99] * pupil.exercise.blanks)))
            assert pupil.tutor.answer is None
        assert not set(re.split(r"[\s,]+|\.(?!\d)", " ".join(seen))) & set(secrets.values())
        if pupil.is_asked:
            secrets.pop(pupil.lesson.task.name, None)
    assert not secrets


@pytest.mark.parametrize("guess", [15, 14])
def test_every_sentence_that_states_a_fact_is_true_of_its_screen(guess):
    judged = []
    for pupil in tasks_of_the_chapter(Device()):
        if pupil.is_asked:
            question, disks = pupil.lesson.task
            answer = ANSWERS.get(question.value, lambda _: (guess,))(disks)
            judged += judge_discovery(pupil.line, worked(pupil))
            judged += judge_discovery(pupil.press("hint").line, worked(pupil))
            for wrong in [(3, 0), (3, 2), (1, 2)] if len(answer) == 2 else []:
                judged += judge_discovery(pupil.write(*wrong).line, worked(pupil, wrong))
            assert pupil.write(*answer).tutor.done
            judged += judge_discovery(pupil.line, worked(pupil, answer))
    assert [wording for wording, holds in judged if not holds] == []
    unsaid = "Tahminin N, bulduğun N." if guess == 15 else "Tahminin tuttu: N disk, N hamle."
    assert DISCOVERY_CLAIMS.keys() - dict(judged).keys() == {unsaid}


def test_a_pupil_who_skips_ahead_first_finds_what_that_stage_would_show():
    pupil, steps = Pupil("stage=three-parts"), []
    while (task := pupil.lesson.task) != Ask(Question.PARTS, 4):
        assert pupil.lesson.series.subtitle == "Önce bunu bul"
        steps.append(task)
        pupil.finish_task().press("next")
    assert steps == [step for n in (1, 2, 3, 4) for step in (Seek(n), Ask(Question.ROW, n))]


def test_a_long_way_is_praised_and_the_third_try_is_led():
    pupil = Pupil("stage=fewest-moves").go_to_task(2)
    for advice in ("yol aç", "birlikte"):
        pupil.tap(*LONG_WAY_OF_TWO)
        assert (pupil.line[:19], pupil.tutor.done) == ("5 hamlede başardın!", False)
        assert pupil.tap(2, 0).exercise.position == (2, 2)
        assert advice in pupil.press("next").line
    assert "yolu uzatır" in pupil.tap(0, 2).line
    assert pupil.exercise.position == (0, 0)
    assert pupil.tap(0, 1, 0, 2, 1, 2).tutor.done


def test_a_try_outlasts_a_reload_shows_in_a_second_tab_and_can_be_begun_again():
    pupil = Pupil("stage=fewest-moves").go_to_task(2)
    other = pupil.reloaded()
    assert pupil.tap(0, 2, 0, 1).reloaded().exercise.position == (2, 1)
    other.lesson.refresh()
    other.tab.run()
    assert other.exercise.position == (2, 1)
    assert other.press("again").reloaded().exercise.position == (0, 0)


def test_two_devices_merge_into_the_findings_of_both_and_a_reset_erases_them():
    near = Pupil("stage=fewest-moves").go_to_task(2).tap(*LONG_WAY_OF_TWO)
    far = Pupil("stage=next-row").finish_stage()
    here, there = (pupil.tab.saves.load(FINDINGS) for pupil in (near, far))
    assert FINDINGS.merge(here, there) == FINDINGS.merge(there, here)
    saves = near.tab.saves
    saves.merge(FINDINGS, "", there)
    assert (len(Notebook(saves).search(2).best), Notebook(saves).answer("guess-4")) == (3, (9,))
    finish(reset_records(saves, near.tab.context.time))
    assert saves.load(FINDINGS) is None


def test_the_legend_is_not_covered_by_the_celebration_until_the_pupil_goes_on():
    *_, pupil = tasks_of_the_chapter(Device())
    celebrations = []
    pupil.lesson.chapter_finished.connect(lambda: celebrations.append(pupil.line))
    pupil.tab.run(60_000)
    assert "18.446.744.073.709.551.615" in pupil.now.workings().sum and not celebrations
    assert "585 milyar" in pupil.press("next").line and len(celebrations) == 1


def test_a_course_that_the_sky_celebrated_before_this_chapter_stays_finished():
    saves = Device().saves()
    for stage in set(stages_of(Track.HANOI)) - set(STAGES):
        finish_stage(saves, stage)
    saves.merge(CELEBRATED, "", frozenset(["hanoi"]))
    assert "hanoi" in load_sky(saves).milestones


def test_the_hint_of_a_question_can_be_asked_for_again():
    for pupil in tasks_of_the_chapter(Device()):
        if pupil.is_asked:
            question = pupil.line
            nudge, *later = [pupil.press("hint").line for _ in range(3)]
            assert nudge != question and later == [question, nudge]
