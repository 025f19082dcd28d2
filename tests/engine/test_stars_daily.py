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
        A B B B B B
        A B B B C C
        D B B C C C
        D D E E E E
        F D D D E E
        F F D E E E
    """,
    date(2027, 1, 5): """
        A A A A B B B
        C C D D B B B
        C C C D B E B
        C E E E E E E
        C E C F E E E
        C C C F E E E
        C F F F F G G
    """,
    date(2027, 1, 6): """
        A B B B B C C
        A B B C C C C
        A A B B B B B
        A A A D D D B
        E A A A D D B
        E E E F F B B
        G G G G F F F
    """,
    date(2027, 1, 7): """
        A B B B B B B C
        A A B B B B B C
        A A D D D B C C
        A A D E F F C C
        A A D E E F F F
        A A A F F F F F
        A A G G H H H F
        A A A G G G F F
    """,
    date(2027, 1, 8): """
        A A A A A A A A
        B B C A A A A A
        B B C A A A D A
        E C C A D D D D
        E C F F D D D D
        E E F F F D G D
        H H H F F G G G
        H H H H F F F G
    """,
    date(2027, 1, 9): """
        A A A B B C C C D
        A A E E B C D D D
        A E E E B B B F F
        E E E E B B B B F
        E E E E B B F F F
        E G E H H B I I I
        E G G H H H H H I
        E G G H G G H G I
        G G G G G G G G G
    """,
    date(2027, 1, 10): """
        A A B B C C C D E E
        A B B B C D D D E E
        A A A B C C C D E E
        F A A A C C C D D E
        F F G A A A A A D D
        F G G G A A A H H H
        F G G G A A I I H H
        F F G G G I I I H H
        F F F G G I I I H J
        F G G G I I I I J J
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
