"""İpucu and the walkthrough, as their presenters run them."""

import pytest

from engine.device import Device
from engine.many_stars_checker import ManyStarChecker
from engine.stars_boards import CHAIN, MEDIUM, THREE_STARS, TWO_STAR_GRADED
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.stars import walkthrough as walkthrough_module
from kuleyildiz.presenters.stars.walkthrough import READING_PACE_MS, Walkthrough
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Mark, Marks


def playing(board):
    rows = "-".join(board.letter_rows())
    return Device().open(f"#/yildizlar?board={rows}&stars={board.stars_per_unit}")


def tap(tab, cell):
    size = tab.game.board.size
    tab.touch((size * 40, size * 40), (cell % size * 40 + 20, cell // size * 40 + 20))()


def hint_until(tab, is_wanted):
    while not is_wanted(pages := tab.hint().presenter.tutor.pages):
        assert not tab.game.won
    return pages


def has_crosses_to_try(pages):
    return pages and pages.picture.trial is not None and pages.picture.crosses.bit_count() > 1


def test_a_hint_points_then_explains_then_makes_an_undoable_move():
    tab = playing(MEDIUM)
    tutor, wrong = tab.presenter.tutor, next(cells_of(~tab.game.puzzle.solution & 63))
    tab.mark(Mark.STAR, wrong)
    assert "yanlış yerde" in tab.hint().panel.message.text
    assert (tutor.pages.picture.circled, tutor.technique) == (1 << wrong, None)
    assert f"1. satır, {wrong + 1}. sütun" in tab.spoken[-1]
    while tutor.pages:
        assert tab.game.position.stars == 1 << wrong
        tab.hint()
    assert tab.game.marks == Marks()
    tab.press("undo")
    assert (tab.game.position.stars, tab.game.hinted) == (1 << wrong, True)


@pytest.mark.parametrize(
    ("board", "title"),
    [
        *zip(
            TWO_STAR_GRADED.values(),
            ["Sığdır", "Say", "Sıkıştır", "Paylaştır", "İki yıldızla zincir"],
            strict=True,
        ),
        (THREE_STARS, "Sığdır"),
        (CHAIN, "Zincir"),
    ],
)
def test_hints_alone_win_and_each_is_reported_once_with_its_technique(board, title):
    tab, techniques, titles = playing(board), [], set()
    tutor = tab.presenter.tutor
    tutor.asked.connect(lambda: techniques.append(tutor.technique))
    while not tab.game.won:
        if lesson := tab.hint().panel.lesson:
            titles.add(lesson.label)
    assert len(techniques) == len(tab.game.history.moves)
    assert max(techniques, key=lambda technique: technique.rung).level is tab.game.puzzle.level
    assert (title in titles, tab.panel.stats["record"]) == (True, "–")
    if board.stars_per_unit == 2:  # the checker is too slow for three
        stars = {divmod(cell, board.size) for cell in cells_of(tab.game.position.stars)}
        assert ManyStarChecker(board.letter_rows(), 2).solutions() == [stars]


def test_a_hint_names_its_technique_and_a_screen_reader_hears_its_units():
    tab = playing(TWO_STAR_GRADED["easy"]).hint()
    assert tab.presenter.tutor.technique is Technique.FIT
    assert tab.panel.lesson.label == "Sığdır"
    assert tab.panel.message.text.startswith("Beyaz bölgeye 2 yıldız gerek.")
    assert tab.spoken[-1].endswith("Beyaz bölgeye 2 yıldız gerek.")


@pytest.mark.parametrize("board", [MEDIUM, TWO_STAR_GRADED["chain"]])
def test_a_tap_on_another_cross_tries_that_one_and_marks_nothing(board):
    tab = playing(board)
    pages = hint_until(tab, has_crosses_to_try)
    marks, page, crosses = tab.game.position, pages.page, pages.picture.crosses
    others = [cell for cell in cells_of(crosses) if cell != pages.picture.trial]
    for cell in [*others, pages.picture.trial]:
        tap(tab, cell)
        assert (pages.picture.trial, pages.page, pages.picture.crosses) == (cell, page, crosses)
        assert (tab.presenter.tutor.pages, tab.game.position) == (pages, marks)
    tap(tab, others[0])
    tap(tab, others[0])
    assert (tab.presenter.tutor.pages, tab.game.position) == (pages, marks)


@pytest.mark.parametrize("dot_first", [False, True])
@pytest.mark.parametrize("board", [MEDIUM, TWO_STAR_GRADED["medium"]])
def test_no_tap_or_double_tap_on_a_cross_puts_a_star_or_a_wrong_dot(board, dot_first):
    tab, dotted = playing(board), 0
    tab.context.change_setting("dot_first", dot_first)
    for _ in range(60):
        pages, before = tab.hint().presenter.tutor.pages, tab.game.marks
        for cell in [*cells_of(pages.picture.crosses & ~before.dots if pages else 0)][-1:] * 2:
            tap(tab, cell)
            assert tab.game.marks.stars == before.stars
        dotted |= tab.game.marks.dots & ~before.dots
        tab.run(2000)
    assert dotted and not dotted & tab.game.puzzle.solution


def reading(board, marks=None):
    tab, puzzle = playing(board), finish(analyse(board))
    walkthrough = Walkthrough(tab.context, puzzle, marks(puzzle.solution) if marks else Marks())
    walkthrough.replay.jump(0)
    return tab, puzzle, walkthrough


def test_a_walkthrough_works_only_a_little_ahead_of_its_reader(monkeypatch):
    monkeypatch.setattr(walkthrough_module, "LOOK_AHEAD", 2)
    tab, puzzle, walkthrough = reading(TWO_STAR_GRADED["chain"])
    replay = walkthrough.replay
    assert walkthrough.picture
    tab.run(1000)
    assert (replay.last < 6, replay.is_whole) == (True, False)
    replay.toggle()
    tab.run(READING_PACE_MS * 400)
    assert (replay.is_at_end, replay.playing, walkthrough.picture) == (True, False, None)
    assert walkthrough.marks.stars == puzzle.solution
    assert "2 yıldız var" in walkthrough.caption().text


def test_a_walkthrough_goes_on_from_the_marks_that_are_right():
    top_row = 0b111111
    _, puzzle, walkthrough = reading(MEDIUM, lambda solution: Marks(top_row, solution & ~top_row))
    assert walkthrough.marks == Marks(puzzle.solution & top_row)


def test_a_closed_walkthrough_stops_working():
    tab, _, walkthrough = reading(TWO_STAR_GRADED["chain"])
    walkthrough.stop()
    last = walkthrough.replay.last
    tab.run(1000)
    assert (walkthrough.replay.last, walkthrough.replay.is_whole) == (last, False)
