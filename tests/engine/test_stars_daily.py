from datetime import date, timedelta

import pytest

from engine.hanoi_checker import shortest_moves
from engine.many_stars_checker import ManyStarChecker
from engine.stars_boards import picture
from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.daily import daily_tower
from kuleyildiz.hanoi.start import write_rods
from kuleyildiz.stars import figures
from kuleyildiz.stars.generate import daily
from kuleyildiz.stars.generate.daily import daily_figure, daily_parameters, daily_puzzle
from kuleyildiz.stars.ladder.solver import walkthrough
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


@pytest.mark.parametrize("kind", [DailyKind.BOARD, DailyKind.TWO])
def test_each_day_of_the_week_is_harder_than_the_last(kind):
    week = [daily_parameters(Daily(kind, day)) for day in days(7)]
    efforts = [(list(Level).index(level), size) for size, level, _ in week]
    assert efforts == sorted(set(efforts))
    assert (week[0][1], week[-1][1]) == (Level.EASY, Level.EXPERT)
    assert all(size in offered_sizes(level) and size <= 10 for size, level, _ in week)


def test_every_day_has_a_board_of_its_own_and_of_its_kind():
    puzzles = {
        day: finish(daily_puzzle(Daily(DailyKind.BOARD, day)))
        for day in [*days(56), date.min, date.max]
    }
    assert len(set(puzzles.values())) == len(puzzles)
    for day, puzzle in puzzles.items():
        assert puzzle.parameters == daily_parameters(Daily(DailyKind.BOARD, day))


@pytest.mark.parametrize("day", PINNED, ids=str)
def test_a_days_board_never_changes(day):
    assert finish(daily_puzzle(Daily(DailyKind.BOARD, day))).board == picture(PINNED[day])


@pytest.mark.parametrize(
    ("day", "figure", "rows"),
    [
        (4, "fork", "ABCCCCCC-BBDCDCDE-BBDCDCDE-BFDDDDDE-GFFFDEEE-GFFFHEEE-GGGFHEEE-GGFFHEEE"),
        (8, "sock", "AAAAAB-ACCAAB-ADDABB-ADDAAB-EDDDDB-EEDDDF"),
    ],
)
def test_a_days_picture_board_never_changes(day, figure, rows):
    board = finish(daily_puzzle(Daily(DailyKind.FIGURE, date(2027, 1, day)))).board
    assert (figures.figure_on(board).id, "-".join(board.letter_rows())) == (figure, rows)


def test_all_gentle_figures_take_turns_and_a_new_one_changes_no_day(monkeypatch):
    turns = [daily_figure(day) for day in days(34)]
    assert len(set(turns)) == 34 and all(Level.BEGINNER in figure.levels for figure in turns)
    more = figures.all_figures() | {"new": turns[0]._replace(id="new")}
    monkeypatch.setattr(daily, "all_figures", lambda: more)
    assert [daily_figure(day) for day in days(34)] == turns


TWO_STARS = {
    4: "AAAABBBBB CAAAAABDD CCAAAABBD CEEEEEFFD CEFFFFFFD CEEGFFFDD HHGGFFFDD HHHGFFIID HHIIIIIII",
    6: "AAAABBBCC AAADBBBCC AAADBBBCC AAADBBBEE AADDDFFEE AGHDIFFFE GGHIIIFEE GGHIIHFFF GGHHHHHFF",
    8: "AAAABBBCC AAAABBCCC DEEEEBCCC DEEFEEECC DDEFFFEFC DDFFFFFFC DGGFFHFHH GGGGGHHHI GGGGIIIII",
    10: "AAABBCCCC ABBBDDCCC AADDDDCCE FDDDDGCEE FDDHHGEEE FFFHHGEEI FFFFHGGGI FFHHHIGII FFHHIIIII",
}


@pytest.mark.parametrize("day", TWO_STARS)
def test_a_two_star_board_never_changes_and_asks_for_its_technique_at_three_places(day):
    puzzle = finish(daily_puzzle(Daily(DailyKind.TWO, date(2027, 1, day))))
    assert puzzle.board.letter_rows() == TWO_STARS[day].split()
    checker = ManyStarChecker(puzzle.board.letter_rows(), 2)
    assert checker.level() == puzzle.level.value
    if puzzle.level is not Level.EASY:
        _, stars_at_first, _ = checker.lowest_rung(set(), checker.cells)
        steps = [s for s in finish(walkthrough(puzzle)) if s.technique.level is puzzle.level]
        assert not stars_at_first and len({step.evidence.units for step in steps}) >= 3


def test_the_towers_of_two_weeks_never_change():
    towers = [
        f"{variant.value} {write_rods(start)}" for variant, start in map(daily_tower, days(14))
    ]
    assert towers == [
        *("scrambled 211", "four 1111", "scrambled 3331", "cyclic 111", "scrambled 1231"),
        *("four 111111", "scrambled 33211", "classic 1111", "scrambled 2121", "four 11111"),
        *("scrambled 2312", "adjacent 111", "scrambled 3132", "scrambled 23332"),
    ]


def test_a_days_tower_is_soon_done_and_no_scrambled_start_returns_within_a_season():
    towers = [daily_tower(day) for day in [date.min, date.max, *days(120)]]
    for variant, start in set(towers):
        assert 5 <= len(shortest_moves(write_rods(start), variant.value)) <= 31
    scrambled = [start for variant, start in towers[2:] if variant.value == "scrambled"]
    assert len(set(scrambled)) == len(scrambled)
