"""Playing Yıldızlar: taps, strokes, records, the daily board and addresses."""

from datetime import timedelta

import pytest

from engine.device import FIVE, FIVE_LINK, MONDAY, OTHER_LINK, Device, refusal, state
from engine.stars_boards import FOUR_SOLUTIONS
from engine.stars_checker import Checker
from kuleyildiz.core.address import BadAddress
from kuleyildiz.core.gestures import Bounds
from kuleyildiz.core.work import finish
from kuleyildiz.saves.streak import Streak, load_streak
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.play.links import share_address
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.stars.play.moves import BadMove
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.records import load_best_time

TODAY = "#/yildizlar?daily=today"
EMPTY = "..... ..... ..... ..... ....."


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def tab(device):
    return device.open("#/yildizlar?size=5")


def picture(marks):
    signs = "".join({"empty": ".", "star": "*", "dot": "o"}[marks.at(c).value] for c in range(25))
    return " ".join(signs[start : start + 5] for start in range(0, 25, 5))


def touch(tab, *path):
    """Places are rows and columns, whole in a cell's middle. A cell is 50 pixels wide."""
    return tab.touch((250, 250), *((25 + 50 * column, 25 + 50 * row) for row, column in path))


def draw(tab, *path):
    touch(tab, *path)()
    return picture(tab.game.marks)


def best(device, size=5):
    return load_best_time(device.saves(), Parameters(size, Level.EASY))


def daily(days_from_monday):
    return f"#/yildizlar?daily={MONDAY + timedelta(days_from_monday)}"


def solved_days(device):
    return sorted(day - MONDAY.toordinal() for day in load_streak(device.saves()).days)


@pytest.mark.parametrize(("dot_first", "order"), [(False, "*o.*"), (True, "o*.o")])
def test_taps_go_round_in_the_chosen_order(tab, dot_first, order):
    tab.context.change_setting("dot_first", dot_first)
    assert "".join(draw(tab, (0, 0))[0] for _ in order) == order


@pytest.mark.parametrize("path", [[(0, 0.45), (0, 0.55)], [(-0.3, -0.3), (0.3, 0.3)]])
def test_a_shaky_tap_marks_the_cell_where_it_began(tab, path):
    assert draw(tab, *path) == "*.... ..... ..... ..... ....."


@pytest.mark.parametrize("tool", Tool)
def test_the_right_button_toggles_and_paints_dots_whichever_tool_is_on(tab, tool):
    tab.playing.pen.tool = tool
    tab.playing.input.choose_button(True)
    assert draw(tab, (0, 1)) == ".o... ..... ..... ..... ....."
    assert draw(tab, (1, 0), (1, 2)) == ".o... ooo.. ..... ..... ....."
    draw(tab, (1, 0), (1, 2))
    draw(tab, (0, 1))
    assert tab.game.position.is_blank


def test_a_fast_stroke_skips_no_cell_and_is_one_undo_step(tab):
    painted = draw(tab, (0, 0), (0, 4), (4, 4))
    assert painted == "ooooo ....o ....o ....o ....o"
    tab.press("undo")
    assert picture(tab.game.marks) == EMPTY
    tab.press("redo")
    assert picture(tab.game.marks) == painted


def test_a_stroke_from_a_dot_erases_and_no_stroke_changes_a_star(tab):
    tab.mark(Mark.STAR, 0, 2)
    assert draw(tab, (0, 0), (0, 4), (0, 1)) == "*o*oo ..... ..... ..... ....."
    assert draw(tab, (0, 3), (0, 0), (1, 0)) == "*.*.o ..... ..... ..... ....."


def test_a_stroke_may_leave_the_board_and_return(tab):
    assert draw(tab, (0, 3), (0, 9), (4, 9), (4, 4)) == "...oo ..... ..... ..... ....o"


def test_a_drag_on_a_magnified_board_dots_only_cells_that_are_in_sight(tab):
    tab.playing.input.in_sight = lambda: Bounds(0.15, 0, 0.5, 0.5)
    assert draw(tab, (0, 1), (0, 4), (4, 4), (4, 1), (1, 1)) == ".oo.. .o... ..... ..... ....."


def test_a_touch_that_changes_nothing_is_no_undo_step(tab):
    tab.mark(Mark.STAR, 0, 1)
    draw(tab, (0, 0), (0, 1))
    draw(tab, (4, 4), (6, 4))
    draw(tab, (-1, 2), (2, 2))
    assert len(tab.game.history.moves) == 1


def test_a_stroke_shows_as_it_goes_and_leaves_nothing_if_cancelled(tab):
    release = touch(tab, (1, 0), (1, 2))
    assert picture(tab.playing.input.preview) == "..... ooo.. ..... ..... ....."
    tab.flow.cancel()
    release()
    assert (picture(tab.playing.input.preview), tab.game.begun) == (EMPTY, False)


def test_clearing_is_one_undo_step(tab):
    before = draw(tab.step(), (1, 0), (1, 4))
    tab.press("clear")
    tab.press("clear")
    assert picture(tab.game.marks) == EMPTY
    tab.press("undo")
    assert picture(tab.game.marks) == before


def test_a_mark_off_the_board_is_refused(tab):
    assert refusal(tab.mark, Mark.DOT, 25).cause is BadMove.OFF_BOARD
    assert not tab.game.begun


def test_removing_a_star_too_many_wins_whatever_the_dots_and_stops_the_clock(device, tab):
    tab.mark(Mark.DOT, 1, 2)
    tab.mark(Mark.STAR, 0, *cells_of(FIVE.solution))
    assert not tab.game.won
    device.wait(300)
    won = draw(tab, (0, 0))
    device.wait(9000)
    tab.press("undo")
    tab.press("clear")
    assert (tab.game.won, draw(tab, (4, 4)), tab.playing.current.read_clock()) == (True, won, 300)
    assert best(device) == 300


def test_a_board_with_several_answers_says_so_and_each_is_hinted_at_and_wins(tab):
    rows = FOUR_SOLUTIONS.letter_rows()
    answers = Checker(rows).solutions()
    assert len(answers) == 4
    for answer in answers:
        finish(tab.presenter.bring("\n".join(rows), None))
        assert "Birden çok çözüm var" in tab.panel.message.text
        *first, last = sorted(row * len(rows) + column for row, column in answer)
        tab.mark(Mark.STAR, *first)
        assert "tek yer kalmış" in tab.hint().panel.message.text
        tab.mark(Mark.STAR, last)
        tab = tab.reloaded()
        assert tab.game.won


def test_a_record_needs_a_strictly_better_time_at_that_size_and_level(device, tab):
    verdicts = []
    for ms in (500, 500, 600, 499):
        verdicts.append(tab.win(ms).game.set_record)
        tab.new_game()
    tab.open("#/yildizlar?size=5&level=medium").win(1)
    assert (verdicts, best(device), best(device, 6)) == ([False, False, False, True], 499, None)


def test_one_look_at_a_hint_forfeits_the_record_even_through_the_boards_link(device, tab):
    tab.hint()
    tab.new_game()
    tab.press("undo")
    assert not tab.killed_and_reopened().open(FIVE_LINK).win().changed_record
    assert best(device) is None


def test_a_board_from_a_link_or_played_again_sets_no_record(device, tab):
    tab.win(500)
    tab.open(FIVE_LINK).win(1)
    tab.open(OTHER_LINK).win(1)
    assert best(device) == 500


def test_the_daily_board_is_the_same_everywhere_and_apart_from_free_play(device, tab):
    free = tab.step().game
    todays = tab.open(TODAY).step().game
    assert todays.board == Device().open(daily(0)).game.board != Device().open(daily(1)).game.board
    assert state(tab.open("#/yildizlar").game) == state(free)
    tab.open(TODAY).new_game()
    assert state(tab.step().open(TODAY).game) == state(todays)


def test_a_board_that_is_only_being_studied_waits_during_the_daily_one(device, tab):
    device.wait(700)
    assert tab.open(TODAY).open("#/yildizlar").game.elapsed_ms == 700


def test_a_streak_lives_until_a_whole_day_has_passed_unsolved(device):
    for _ in range(2):
        device.open(TODAY).win()
        device.wait(days=1)
    streak = load_streak(device.saves())
    assert [streak.current(MONDAY + timedelta(days)) for days in (1, 2, 3)] == [2, 2, 0]
    assert (Streak(frozenset({1, 2, 3, 5, 6})).longest(), Streak().longest()) == (3, 0)


@pytest.mark.parametrize(("days_late", "solved"), [(0, [0]), (1, [0]), (2, [])])
def test_a_board_begun_on_its_day_counts_past_midnight_but_no_later(device, days_late, solved):
    tab = device.open(TODAY).step()
    device.wait(days=days_late)
    tab.reloaded().win()
    assert solved_days(device) == solved


def test_hints_cost_the_daily_record_but_not_the_streak(device):
    tab = device.open(TODAY)
    tab.hint()
    assert (tab.win().changed_record, solved_days(device)) == (False, [0])


@pytest.mark.parametrize("day", [-7, 1])
def test_another_days_board_earns_neither_streak_nor_record(device, day):
    assert (device.open(daily(day)).win().changed_record, solved_days(device)) == (False, [])


def test_yesterdays_link_does_not_mend_a_streak(device):
    device.wait(days=1)
    device.open(daily(0)).win()
    assert solved_days(device) == []


def test_a_board_solved_ahead_counts_when_solved_again_on_its_day_but_sets_no_record(device):
    for day in (1, 7, 14):
        device.open(daily(day)).win()
    device.open("#/yildizlar")
    device.wait(days=1)
    tab = device.open(TODAY)
    assert not tab.game.won
    assert (tab.win().changed_record, solved_days(device)) == (False, [1])


def test_todays_board_is_solved_once(device):
    device.open(TODAY).win(500)
    assert device.open(TODAY).game.won
    name = device.open(TODAY).game.name
    del device.store.entries[f"kuleyildiz:stars:{name}"]
    device.open(TODAY).win(1)
    assert (best(device, 6), solved_days(device)) == (500, [0])


def test_a_daily_board_solved_on_another_device_sets_no_second_record(device):
    tab, other = device.open(TODAY).step(), Device()
    other.open(TODAY).win(500)
    device.load_backup(other.backup())
    assert (tab.win(1).changed_record, best(device, 6)) == (False, 500)


def test_looking_at_other_days_does_not_push_out_an_unfinished_daily_board(device):
    tab = device.open(TODAY).step()
    game = tab.game
    for week in range(1, 10):
        tab.open(daily(-7 * week))
    assert state(tab.open(TODAY).game) == state(game)


@pytest.mark.parametrize(
    ("link", "own", "shared"),
    [
        ("#/yildizlar?size=5", "#/yildizlar?size=5&level=easy", FIVE_LINK),
        ("#/Yildizlar?SIZE=5&level=Medium", "#/yildizlar?size=5&level=medium", FIVE_LINK),
        (FIVE_LINK.lower() + "&lang=en", FIVE_LINK, FIVE_LINK),
        (TODAY, TODAY, daily(0)),
    ],
)
def test_a_game_has_an_address_to_resume_it_and_one_to_share_it(device, link, own, shared):
    tab = device.open(link).step()
    assert (tab.link_in_bar, str(share_address(tab.game))) == (own, shared)
    friend = Device().open(shared).game
    assert (friend.board, friend.begun) == (tab.game.board, False)
    assert device.open(own).game.name == device.open(shared).game.name == tab.game.name


def test_the_plain_address_deals_the_last_kind_again_after_a_win(device):
    assert device.open("#/yildizlar").link_in_bar == "#/yildizlar?size=6&level=beginner"
    won = device.open("#/yildizlar?size=5&level=medium").win()
    following = device.open("#/yildizlar")
    assert (following.link_in_bar, following.game.begun) == (won.link_in_bar, False)


@pytest.mark.parametrize(
    "query",
    ["size=4", "size=13", "size=x", "level=chain", "size=7&level=expert", "daily=2027-02-30"],
)
def test_a_bad_address_names_its_bad_part(device, query):
    refused = refusal(device.open, f"#/yildizlar?{query}")
    assert (refused.cause, refused.facts) == (BadAddress.BAD_VALUE, {"part": query.split("&")[-1]})


def test_a_refused_board_leaves_the_game_in_progress(device, tab):
    game = tab.step().game
    refused = refusal(tab.open, "#/yildizlar?board=ABCC-CCCC-DDDD-DDDD")
    assert refused.cause.value == "boards.no_solution"
    assert state(tab.open("#/yildizlar").game) == state(game)


def test_undo_leads_from_a_links_board_back_to_the_unfinished_one(tab):
    game = tab.step().game
    tab.open(OTHER_LINK).press("undo")
    assert state(tab.game) == state(game)


def test_bringing_back_a_saved_board_leaves_its_undo_history_as_it_was(tab):
    tab.step().new_game()
    finish(tab.presenter.bring(FIVE_LINK, None))
    tab.press("undo")
    assert not tab.flow.can_undo
