"""What Yıldızlar's screen says and allows: checks, the days, two stars and the result."""

from datetime import timedelta

import pytest

from engine.device import FIVE, FIVE_LINK, MONDAY, Device, Tab, refusal
from engine.stars_boards import EASY, TWO_STAR_GRADED
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.presenters.stars.result import stars_result
from kuleyildiz.saves.streak import load_streak
from kuleyildiz.stars.board import Kind, cell_set, cells_of
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.play.game import write_board_rows
from kuleyildiz.stars.play.marks import Mark, Marks
from kuleyildiz.stars.play.records import load_best_time
from kuleyildiz.stars.play.unit_status import unit_status

TODAY = "#/yildizlar?daily=today"
RIGHT, ALSO_RIGHT, WRONG = 3, 5, 22
ROW = ["undo", "hint", "more"]


@pytest.fixture
def tab():
    return Device().open("#/yildizlar?size=5")


def daily(days_from_monday):
    return f"#/yildizlar?daily={MONDAY + timedelta(days_from_monday)}"


class TestChecking:
    def test_it_says_that_all_is_right_and_counts_as_help(self, tab):
        tab.mark(Mark.STAR, RIGHT)
        assert tab.press("check").panel.message == ("Buraya kadar hepsi doğru.", "success")
        assert tab.step().panel.message.tone == "plain"
        assert not tab.win().changed_record

    @pytest.mark.parametrize("mistake", [(Mark.STAR, WRONG), (Mark.DOT, 21)])
    def test_it_names_no_cell_and_can_return_to_the_last_right_position(self, tab, mistake):
        tab.mark(Mark.STAR, RIGHT)
        tab.mark(*mistake)
        tab.mark(Mark.STAR, ALSO_RIGHT)
        wrong, panel = tab.game.position, tab.press("check").panel
        assert (panel.message.tone, tab.presenter.tutor.pages) == ("warning", None)
        assert list(panel.controls) == [*ROW, "new", "setup", "go-back"]
        assert tab.press("go-back").game.marks == Marks(1 << RIGHT)
        assert tab.press("undo").game.position == wrong

    @pytest.mark.parametrize("star", [1, 2])
    def test_any_solution_of_several_is_right(self, star):
        tab = Device().open("#/yildizlar?board=AAAA-BBBB-CCCC-DDDD")
        tab.mark(Mark.STAR, star)
        assert tab.press("check").panel.message.tone == "success"


def test_the_walkthrough_counts_as_help_only_before_the_win(tab):
    tab.presenter.puzzle_to_explain()
    assert not tab.reloaded().win().changed_record
    tab.new_game().win().presenter.puzzle_to_explain()
    assert not tab.game.hinted


@pytest.mark.parametrize(
    ("pair", "reason"),
    [((6, 8), "2. satıra"), ((0, 12), "1. sütuna"), ((0, 17), "Bu bölgeye"), ((1, 8), "değemez")],
)
def test_stars_that_break_a_rule_turn_red_are_explained_and_block_nothing(pair, reason):
    tab, innocent = Device().open(f"#/yildizlar?board={write_board_rows(EASY)}"), 28
    for cell in (*pair, innocent):
        tab.mark(Mark.STAR, cell)
    assert tab.game.position.stars == cell_set([*pair, innocent])
    assert EASY.conflicts(tab.game.position.stars) == cell_set(pair)
    assert reason in tab.panel.message.text
    tab.mark(Mark.DOT, pair[0])
    assert tab.panel.message.tone == "plain"


def test_a_hint_is_remembered_when_undo_brings_a_game_back_and_the_result_says_so(tab):
    tab.step().hint().new_game().press("undo").win()
    assert "rekora sayılmaz" in stars_result(tab.presenter).verdict
    assert tab.panel.stats["record"] == "–"


def test_a_record_outlasts_a_reload_and_a_board_met_before_sets_none(tab):
    assert tab.win(120_400).reloaded().panel.stats["record"] == "2:00,4"
    assert not stars_result(tab.open(FIVE_LINK).win(1000).presenter).new_record


def test_a_conflict_shows_each_unit_and_touch_that_it_breaks_and_a_sound_star_settles_its_own():
    shown = unit_status(FIVE.board, cell_set([0, 2, 6, 19]))
    assert [unit[:2] for unit in shown.overfull] == [(Kind.ROW, 0), (Kind.REGION, 0)]
    assert shown.touching == [(0, 6), (2, 6)]
    assert [unit[:2] for unit in shown.complete] == [
        (Kind.ROW, 3),
        (Kind.COLUMN, 4),
        (Kind.REGION, 3),
    ]


class TestDays:
    @pytest.mark.parametrize("left_open", [True, False])
    def test_a_board_seen_early_begun_on_its_day_and_finished_next_morning_counts(self, left_open):
        device = Device()
        tab = device.open(TODAY).win().open(daily(1))
        device.wait(days=1)
        tab = (tab if left_open else tab.open(TODAY)).step()
        device.wait(days=1)
        assert not tab.reloaded().win().changed_record
        assert load_streak(device.saves()).current(device.day) == 2

    @pytest.mark.parametrize("play", [lambda tab: tab, Tab.step, Tab.win])
    def test_midnight_offers_the_new_board_and_opens_nothing_by_itself(self, play):
        tab = play(Device().open(TODAY)).run(2000)
        assert tab.notices == {}
        tab.device.wait(days=1)
        [notice] = tab.run(5000).notices.values()
        assert (notice.text, tab.game.daily.day) == ("Yeni günün bulmacası hazır.", MONDAY)
        notice.offer.accept()
        assert (tab.game.daily.day, tab.game.elapsed_ms, tab.notices) == (tab.device.day, 0, {})

    @pytest.mark.parametrize(("play", "days"), [(lambda t: t, 1), (Tab.step, 0), (Tab.win, 1)])
    def test_next_morning_a_reload_keeps_yesterdays_board_only_to_finish_it(self, play, days):
        tab = play(Device().open(TODAY))
        tab.device.wait(days=1)
        assert tab.reloaded().game.daily.day == MONDAY + timedelta(days)

    def test_after_a_missed_day_the_result_shows_a_new_streak(self):
        tab, streaks = Tab(Device()), []
        for days in (0, 1, 2):
            tab.device.wait(days=days)
            streaks += [*stars_result(tab.open(TODAY).win().presenter).stats.values()][1:2]
        assert streaks == ["1 gün", "2 gün", "1 gün"]

    def test_an_old_link_says_so_until_the_first_move_and_leads_to_today(self):
        tab = Device().open(daily(-7))
        [notice] = tab.notices.values()
        assert notice.text == "Bu, 28 Aralık 2026 bulmacası."
        assert tab.panel.subtitle.startswith("28 Aralık 2026 · ")
        assert tab.step().run(1000).notices == {}
        notice.offer.accept()
        assert tab.game.daily.day == MONDAY


class TestTwoStars:
    LINK = "#/yildizlar?board=" + write_board_rows(TWO_STAR_GRADED["easy"])

    def test_a_generated_board_is_played_saved_shared_and_recorded_apart(self):
        link = "#/yildizlar?size=9&level=easy&stars=2"
        tab = Tab(Device(), random_puzzle).open(link).step().reloaded()
        assert (tab.link_in_bar, tab.panel.stats["wanted"]) == (link, "18")
        assert tab.panel.subtitle == "9×9 · Kolay · 2\u00a0yıldızlı"
        assert Device().open(str(tab.presenter.share_address)).game.puzzle == tab.game.puzzle
        tab.win(700)
        times = [load_best_time(tab.saves, Parameters(9, Level.EASY, stars)) for stars in (1, 2)]
        assert times == [None, 700]
        assert tab.new_game().game.board.stars_per_unit == 2

    def test_a_unit_conflicts_and_is_dotted_only_past_or_at_its_two_stars(self):
        tab = Device().open(self.LINK)
        tab.context.change_setting("auto_dots", True)
        row = tab.game.board.grid.rows[0].cells
        one, other = cells_of(tab.game.puzzle.solution & row)
        tab.mark(Mark.STAR, one)
        assert (tab.presenter.automatic_dots & row).bit_count() <= 2
        tab.mark(Mark.STAR, other)
        assert tab.presenter.automatic_dots & row == row ^ cell_set([one, other])
        assert tab.panel.message.tone == "plain"
        tab.mark(Mark.STAR, next(cells_of(row ^ cell_set([one, other]))))
        assert tab.panel.message.text == "1. satıra yalnızca 2 yıldız gelir."

    def test_an_unstated_count_is_worked_out_and_the_player_can_change_it(self):
        tab = Device().open(self.LINK)
        assert (tab.game.board.stars_per_unit, tab.link_in_bar) == (2, f"{self.LINK}&stars=2")
        finish(tab.presenter.bring(tab.link_in_bar, 1))
        assert (tab.game.board.stars_per_unit, tab.link_in_bar) == (1, f"{self.LINK}&stars=1")

    @pytest.mark.parametrize("query", ["stars=3", "stars=0", "stars=2&size=8"])
    def test_a_count_that_is_not_offered_is_named(self, query):
        refused = refusal(Device().open, f"#/yildizlar?{query}")
        assert refused.facts == {"part": query.split("&")[-1]}


def test_our_own_daily_link_can_be_pasted(tab):
    finish(tab.presenter.bring(f"https://example.org/oyun/{daily(0)}", None))
    assert tab.win().game.daily.day == MONDAY
    assert load_streak(tab.saves).has(MONDAY)


def test_a_result_follows_the_win_and_even_a_brought_boards_can_be_shared():
    tab, due = Device().open(FIVE_LINK), []
    tab.flow.result_due.connect(lambda: due.append(True))
    assert tab.win(65_000).run(5000) and due == [True]
    result = stars_result(tab.presenter)
    assert result.shared.text.splitlines() == [
        "Yıldızlar · 5×5 · Kolay",
        "✅ 1:05 · yardımsız",
        f"https://example.org/{FIVE_LINK}&time=65",
    ]
    assert [choice.label for choice in result.choices.values()] == [
        "Yeni bulmaca",
        "Sıradaki: Orta",
    ]


def test_a_board_that_is_slow_to_make_never_replaces_a_later_choice(tab):
    def slow(parameters):
        for _ in range(2000):
            yield
        return FIVE

    tab = Tab(tab.step().device, slow).open(FIVE_LINK)
    game = tab.game
    tab.flow.perform(tab.presenter.new_game)
    assert tab.presenter.busy and "hazırlanıyor" in tab.panel.message.text
    assert tab.press("undo").run(2000).game is game
    tab.flow.perform(tab.presenter.new_game)
    finish(tab.presenter.bring("AAAA/BBBB/CCCC/DDDD", None))
    assert tab.run(2000).game.board.size == 4


def test_only_a_record_that_was_beaten_is_called_new(tab):
    results = [stars_result(tab.new_game().win(ms).presenter) for ms in (900, 1000, 800)]
    assert [result.new_record for result in results] == [False, False, True]


def test_a_new_player_begins_on_a_beginners_board_and_a_run_of_wins_leads_on():
    tab, main_choices = Device().open("#/yildizlar"), []
    assert tab.panel.subtitle == "6×6 · Başlangıç"
    for _ in range(4):
        main = next(iter(stars_result(tab.win().presenter).choices.values()))
        main_choices.append(main.label)
        tab.perform(main.action)
    assert main_choices == ["Yeni bulmaca", "Yeni bulmaca", "Sıradaki: Kolay", "Yeni bulmaca"]
    assert tab.panel.subtitle == "6×6 · Kolay"
