from datetime import date, timedelta

import pytest

from engine.stars_boards import picture
from kuleyildiz.core.work import finish
from kuleyildiz.stars.generate.daily import daily_parameters, daily_puzzle
from kuleyildiz.stars.parameters import Level, offered_sizes

MONDAY = date(2027, 1, 4)

# Players compare their times on a day's board, so it must be the same in every release.
PINNED = {
    date(2027, 1, 4): """
        A A B B B B
        A B B B C D
        A B C C C D
        E E F F C D
        E C C C C D
        E C C C D D
    """,
    date(2027, 1, 6): """
        A A A A B B C
        D A A A B C C
        D D A A E C C
        D D D D E C D
        F D D D D C D
        F D G D D D D
        D D G G G G G
    """,
    date(2027, 1, 8): """
        A A A A B B B B
        A A A C C B B B
        A C C C B B B B
        A C C C B B B D
        C C E C C F D D
        C E E G G F D D
        H H H G H H D D
        H H H H H H D D
    """,
    date(2027, 1, 10): """
        A B B B C C C C C C
        A A B C C C D D C C
        A A B E C C C D D C
        A A E E C F D D D F
        A A A G C F F F F F
        A G G G H H F I I F
        I H H H H F F I F F
        I I H I I F I I F F
        I I I I I I I I I I
        I I I I I J J I I I
    """,
}


def days(count):
    return [MONDAY + timedelta(later) for later in range(count)]


def test_each_day_of_the_week_is_harder_than_the_last():
    week = [daily_parameters(day) for day in days(7)]
    efforts = [(list(Level).index(level), size) for size, level, _ in week]
    assert efforts == sorted(set(efforts))
    assert (week[0][1], week[-1][1]) == (Level.EASY, Level.EXPERT)
    assert all(size in offered_sizes(level) and size <= 10 for size, level, _ in week)


def test_every_day_has_a_board_of_its_own_and_of_its_kind():
    puzzles = {day: finish(daily_puzzle(day)) for day in [*days(56), date.min, date.max]}
    assert len(set(puzzles.values())) == len(puzzles)
    for day, puzzle in puzzles.items():
        assert puzzle.parameters == daily_parameters(day)


@pytest.mark.parametrize("day", PINNED, ids=str)
def test_a_days_board_never_changes(day):
    assert finish(daily_puzzle(day)).board == picture(PINNED[day])
