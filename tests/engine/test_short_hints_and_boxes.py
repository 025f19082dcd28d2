"""Hints at a solver's pace, and hints that read and leave boxes, in a game and on the engine."""

from random import Random
from statistics import median

import pytest

from engine.device import Device
from engine.hint_games import Written, hint_pages, random_box, scribble
from engine.hint_scene import as_cells, rules_of
from engine.stars_boards import FOUR_SOLUTIONS, GRADED, MEDIUM, TWO_STAR_GRADED, TWO_STAR_SEVERAL
from engine.test_hint_claims import puzzle_of
from engine.test_stars_tutor import hint_until, playing
from kuleyildiz.core.work import finish
from kuleyildiz.course.mastery import MASTERING_RUN, count_drill, load_skill
from kuleyildiz.stars.board import Board, cell_set, cells_of
from kuleyildiz.stars.ladder.hints import is_right
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.steps import Mistake, WrongBox
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.play.notes import StarBox, Unbox
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import caption

EASY = TWO_STAR_GRADED["easy"]


def with_short_hints(board):
    tab = playing(board)
    tab.context.change_setting("short_hints", True)
    return tab


def presses_to_win(tab):
    presses = 0
    while not tab.game.won:
        presses += 1
        tab.hint()
    return presses


def write(tab, *moves):
    for move in moves:
        tab.perform(lambda move=move: tab.playing.play(move))


def test_a_short_hint_is_where_to_look_then_one_picture_and_then_the_move():
    tab = with_short_hints(EASY)
    assert tab.hint().panel.message.text.endswith(" bak.")
    assert (tab.panel.lesson.label, "why" in tab.panel.controls) == ("Sığdır", False)
    picture = tab.hint().presenter.tutor.pages.picture
    assert (tab.panel.lesson, tab.panel.controls["why"].label) == (None, "Neden?")
    assert len(picture.units) > 1 and tab.game.position == GamePosition()
    assert tab.hint().game.marks == (picture.stars, picture.crosses)
    assert tab.press("undo").game.position == GamePosition()


def test_short_hints_take_far_fewer_presses():
    boards = TWO_STAR_GRADED.values()
    long = median(presses_to_win(playing(board)) for board in boards)
    assert median(presses_to_win(with_short_hints(board)) for board in boards) < 0.65 * long


def test_why_unfolds_the_reasons_and_ends_in_the_same_move():
    plain, asking = with_short_hints(EASY).hint().hint().hint(), with_short_hints(EASY)
    asking.press("why").hint().press("why")
    pages = asking.presenter.tutor.pages
    assert (pages.count, pages.page) == (2, 0)
    asking.hint().press("why", "why")
    assert (pages.count > 3, pages.page, "why" in asking.panel.controls) == (True, 1, False)
    hint_until(asking, lambda pages: pages is None)
    assert asking.game.history.moves == plain.game.history.moves


def test_a_mastered_technique_stays_short_until_a_drill_is_missed():
    tab = playing(EASY)
    for _ in range(MASTERING_RUN):
        count_drill(tab.saves, Technique.FIT, found=True)
    lengths = {Technique.FIT: set(), Technique.LAST_CELL: set()}
    while not tab.game.won:
        pages = tab.hint().presenter.tutor.pages
        lengths[pages.technique].add(pages.is_short)
        hint_until(tab.hint().press("why"), lambda pages: pages is None)
    assert lengths == {Technique.FIT: {True}, Technique.LAST_CELL: {False}}
    assert load_skill(tab.saves, Technique.FIT).hints > 1
    count_drill(tab.saves, Technique.FIT, found=False)
    assert not tab.open(tab.link_in_bar).press("clear").hint().presenter.tutor.pages.is_short


def test_regions_are_named_by_colour_until_colours_repeat():
    def looking_at(size, *numbers):
        board = Board(cell // size for cell in range(size * size))
        units = (board.grid.columns[0], *(board.regions[number] for number in numbers))
        return caption(Words("en"), Picture(Say.LOOK_HERE, units), board)

    assert len({looking_at(12, number) for number in range(12)}) == 12
    assert "two" not in looking_at(12, 0, 1)
    assert looking_at(13, 0, 1) == "Look at these two regions and at this column."


@pytest.mark.parametrize("short", [False, True])
def test_a_hint_leaves_its_boxes_in_the_same_undo_step(short):
    tab = playing(TWO_STAR_GRADED["expert"])
    tab.context.change_setting("short_hints", short)
    while not tab.game.position.notes.boxes:
        before = tab.game.position
        tab.hint()
    after = tab.game.position
    assert after.marks != before.marks
    assert tab.reloaded().game.position == after
    assert tab.press("undo").game.position == before


def test_a_one_star_game_gets_no_boxes_from_its_hints():
    for board in GRADED.values():
        presses_to_win(tab := with_short_hints(board))
        assert not any(position.notes.boxes for position in tab.game.history.positions)


def test_a_hint_skips_the_pictures_that_the_boxes_show():
    puzzle, written = puzzle_of(TWO_STAR_GRADED["expert"]), Written()

    def pictures(boxes):
        pages = hint_pages(puzzle, written._replace(boxes=tuple(boxes)))
        return [setattr(pages, "page", page) or pages.picture for page in range(pages.count)]

    while (pages := hint_pages(puzzle, written)).technique is not Technique.SHARES:
        written = written.after(puzzle.board, pages.move)._replace(boxes=())
    whole = pictures([])
    (part,) = (one for one in whole if one.say is Say.PART_HOLDS)
    from_part = pictures([StarBox(part.rings, part.number)])
    assert len(from_part) <= 3 < len(whole)
    assert all(one.own_box == part.rings for one in from_part)
    assert caption(Words(), from_part[0]) == "Bu kutuya bak."

    limits = [one for one in whole if one.say in (Say.GIVES_AT_MOST, Say.GIVES_AT_LEAST)]
    known = pictures(StarBox(*block) for one in limits for block in one.blocks)
    assert limits and not set(limits) & set(known)


def test_a_wrong_box_is_found_like_a_wrong_dot():
    tab = playing(MEDIUM)
    first, second, *_ = cells_of(tab.game.puzzle.solution)
    right, wrong = StarBox(0b11 << first // 6 * 6 | 1 << first), StarBox(1 << first | 1 << second)
    write(tab, right)
    assert tab.press("check").panel.message.tone == "success"
    write(tab, wrong)
    tab.mark(Mark.STAR, first)
    assert "Kutularında yanlış" in tab.press("check").panel.message.text
    assert tab.hint().panel.message.text.startswith("İşaretli kutu yanlış.")
    assert tab.presenter.tutor.pages.picture.wrong_box == wrong.cells
    hint_until(tab, lambda pages: pages is None)
    assert (tab.game.position.notes.boxes, tab.game.marks.stars) == ((right,), 1 << first)
    tab.press("undo", "check", "go-back")
    assert (tab.game.position.notes.boxes, tab.game.marks.stars) == ((right,), 0)


def test_a_box_that_cannot_hold_its_stars_is_pointed_out_before_a_subtler_one():
    tab = playing(MEDIUM)
    first, second, *_ = cells_of(tab.game.puzzle.solution)
    subtle, red = StarBox(1 << first | 1 << second), StarBox(0b11 << 30, 2)
    write(tab, subtle, red)
    assert tab.hint().presenter.tutor.pages.picture.wrong_box == red.cells


def test_going_back_gives_away_no_number_that_a_box_only_passed_through():
    tab = playing(MEDIUM)
    first, second, third, *_ = cells_of(tab.game.puzzle.solution)
    cells = cell_set([first, second])
    write(tab, StarBox(cells), StarBox(cells, 2), Unbox(cells), StarBox(1 << third, 2))
    tab.press("undo", "undo")
    write(tab, StarBox(cells, 1))
    assert tab.press("check", "go-back").game.position == GamePosition()


def test_a_box_drawn_while_a_hint_shows_puts_the_hint_away():
    tab = Device().open("#/yildizlar?size=6&level=easy").hint()
    write(tab, StarBox(0b11))
    assert tab.presenter.tutor.pages is None


@pytest.mark.parametrize(
    "board", [*GRADED.values(), FOUR_SOLUTIONS, *TWO_STAR_GRADED.values(), TWO_STAR_SEVERAL]
)
def test_no_hint_contradicts_a_solution_or_a_right_box(board):
    puzzle, random = puzzle_of(board), Random(2)
    everything = board.grid.everything

    def agreeing(written):
        stars, dots = (as_cells(cells, board.size) for cells in written[:2])
        boxes = [(as_cells(cells, board.size), count) for cells, count in written.boxes]
        return [
            solution
            for solution in rules_of(board).solutions
            if stars <= solution and not dots & solution
            if all(len(cells & solution) == count for cells, count in boxes)
        ]

    met = set()
    for _ in range(40):
        solution = cell_set(
            row * board.size + column for row, column in random.choice(agreeing(Written()))
        )
        share = random.choice([0, 0.1, 0.3, 0.6])
        marked = cell_set(cell for cell in cells_of(everything) if random.random() < share)
        written = Written(marked & solution & solution - 1, marked & ~solution)
        if random.random() < 0.15:
            written = Written(*scribble(puzzle._replace(solution=solution), written, random))
        for box in (random_box(board, random) for _ in range(random.randrange(12))):
            if box.is_right_for(solution) or random.random() < 0.06:
                written = written.after(board, box)
        pages = hint_pages(puzzle, written, short=random.random() < 0.5)
        before, after = agreeing(written), written.after(board, pages.move)
        assert finish(is_right(puzzle, *written)) == bool(before) == bool(pages.technique)
        met.add(type(pages.hint))
        assert after != written
        if pages.technique is Technique.REVEALED:
            assert agreeing(after)
        elif before:
            assert agreeing(after) == before and set(written.boxes) <= set(after.boxes)
        elif isinstance(pages.hint, WrongBox):
            assert agreeing(written._replace(boxes=())) and after[:2] == written[:2]
            if puzzle.level:
                assert not agreeing(Written(boxes=(pages.hint.box,)))
        else:
            assert not agreeing(written._replace(boxes=())) and after.boxes == written.boxes
    assert {WrongBox, Mistake} < met
