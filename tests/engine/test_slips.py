"""A clumsy finger: second taps, slides, bowed drags and pinches."""

import pytest

from engine.device import Device
from kuleyildiz.core.gestures import Bounds, Gestures
from kuleyildiz.core.tap_guard import TapGuard
from kuleyildiz.stars.board import Board, cells_of
from kuleyildiz.stars.play.mark_input import MarkInput
from kuleyildiz.stars.play.marks import Marks

HERE, NEARBY, ELSEWHERE = (100, 500), (112, 508), (250, 500)


class Screen:
    """One control under the finger, which a tap may replace with another."""

    def __init__(self):
        self.guard = TapGuard(lambda place: self.at.get(place, self.control))
        self.control, self.at, self.now = "first", {}, 0

    def presses(self, pause, place=HERE):
        self.now += pause
        stray = self.guard.is_stray(self.at.get(place, self.control), place, self.now)
        self.now += 60
        self.guard.lift(self.now)
        return not stray


@pytest.fixture
def screen():
    screen = Screen()
    assert screen.presses(0)
    return screen


@pytest.mark.parametrize("pause", [100, 200, 300])
@pytest.mark.parametrize("place", [HERE, NEARBY])
def test_a_second_and_third_tap_do_not_press_what_the_first_revealed(screen, pause, place):
    screen.control = "revealed"
    assert [screen.presses(pause, place) for _ in range(2)] == [False, False]
    assert screen.presses(700)


def test_a_tap_that_is_aimed_anew_is_never_lost(screen):
    assert screen.presses(100), "the same control again"
    screen.at[NEARBY] = "its neighbour"
    assert screen.presses(100, NEARBY)
    screen.at, screen.control = {}, "revealed"
    assert screen.presses(100, ELSEWHERE)


@pytest.mark.parametrize("pause", [300, 700, 1500])
def test_a_steady_run_presses_nothing_that_takes_the_place_of_its_control(screen, pause):
    assert all(screen.presses(pause) for _ in range(3))
    for screen.control in ("result", "backdrop", "new board"):
        assert not any(screen.presses(pause * uneven) for uneven in (1, 0.9, 1.2))
    assert screen.presses(2500)


def test_the_tap_that_wins_may_be_the_first_of_a_slow_run(screen):
    screen.guard.expect_more()
    screen.control = "new board"
    assert [screen.presses(1500) for _ in range(3)] == [False] * 3


class Paper:
    """A board 336 pixels wide, as on a small phone."""

    def __init__(self, size):
        self.size, self.cell, self.marks = size, 336 / size, Marks()
        self.scale, self.zooms = 1, []
        board = Board(cell // size for cell in range(size * size))
        self.gestures = Gestures(MarkInput(board, lambda: self.marks, self._play), self)

    def _play(self, edit):
        self.marks = self.marks.after(edit)

    def zoom(self, scale, point, place):
        self.zooms.append((scale, point, place))

    def down(self, finger, place):
        self.gestures.down(finger, place, Bounds(0, 0, 336, 336))

    def trace(self, first, *path):
        self.down(1, first)
        for place in path:
            self.gestures.move(1, place)
        self.gestures.up(1, path[-1])
        return [[divmod(cell, self.size) for cell in cells_of(cells)] for cells in self.marks]


@pytest.mark.parametrize("size", [5, 8, 12, 18, 25])
@pytest.mark.parametrize(("right", "down"), [(10, 0), (0, 10), (9, 9), (-13, 0)])
def test_a_tap_that_slides_over_an_edge_is_a_tap_where_it_began(size, right, down):
    paper = Paper(size)
    x = y = paper.cell * 3 - 2 if right >= 0 else paper.cell * 2 + 2
    assert paper.trace((x, y), (x + right, y + down)) == [[(2, 2)], []]


@pytest.mark.parametrize("size", [6, 12, 18])
@pytest.mark.parametrize("start", [0.1, 0.5, 0.9])
@pytest.mark.parametrize("bow", [-16, 16])
def test_a_drag_that_bows_keeps_to_its_row_or_column(size, start, bow):
    y = 336 / size * (2 + start)
    arc = [(4 + 328 * t / 40, y + bow * (1 - (t / 20 - 1) ** 2)) for t in range(41)]
    assert Paper(size).trace(*arc) == [[], [(2, column) for column in range(size)]]
    assert Paper(size).trace(*(p[::-1] for p in arc)) == [[], [(row, 2) for row in range(size)]]


@pytest.mark.parametrize("size", [5, 12, 18])
def test_a_drag_to_the_middle_of_the_next_cell_dots_both(size):
    paper = Paper(size)
    x = paper.cell * 1.5
    assert paper.trace((x, x), (x + paper.cell, x)) == [[], [(1, 1), (1, 2)]]


def test_two_fingers_zoom_and_pan_and_mark_nothing_even_as_they_leave_one_by_one():
    paper = Paper(12)
    paper.down(1, (100, 168))
    paper.gestures.move(1, (140, 168))
    paper.down(2, (196, 168))
    paper.gestures.move(2, (252, 168))
    assert paper.zooms == [(2, (0.5, 0.5), (196, 168))]
    paper.gestures.up(2, (252, 168))
    paper.gestures.move(1, (20, 20))
    paper.gestures.up(1, (20, 20))
    assert paper.marks == Marks()
    assert paper.trace((5, 5), (5, 5)) == [[(0, 0)], []]


@pytest.mark.parametrize("slide", [(10, 0), (0, -10), (20, 10)])
def test_a_tap_that_slides_lifts_a_disk_and_puts_it_down(slide):
    tab = Device().open("#/hanoi")
    tab.touch((300, 200), (95, 100), (95 + slide[0], 100 + slide[1]))()
    assert tab.playing.input.held == 0
    tab.touch((300, 200), (195, 100), (195 + slide[0], 100 + slide[1]))()
    assert tab.game.position == (1, 0, 0)
