"""The home and progress screens show what the player has done, and nothing that they have not."""

import pytest

from engine.device import Device, Tab, state
from engine.stars_boards import TWO_STAR_GRADED
from engine.test_saves_version_1 import SAMPLE
from kuleyildiz.course.progress import finish_stage
from kuleyildiz.presenters.home import home
from kuleyildiz.presenters.progress import ProgressPresenter
from kuleyildiz.saves.wins import MOST_RECENT, Win, count_win, load_wins

STARS, TODAY = "#/yildizlar?size=5", "#/yildizlar?daily=today"


def board_state(known):
    return next(each.state.value for each in known.today.puzzles if str(each.address) == TODAY)


def way_on(tab):
    label, address = home(tab.context).way_on
    return label, str(address)


def test_home_offers_to_go_on_and_shows_todays_tick_and_the_streak():
    tab = Tab(Device())
    known = home(tab.context)
    assert (*known[:2], board_state(known)) == ("Kuleyi taşı", "Yıldızları diz", "new")
    tab.open("#/hanoi?disks=4").step().open("#/hanoi?disks=3").win()
    known = home(tab.open(STARS).step().open(TODAY).win().context)
    assert known[:2] == ("Devam et: 4 disk", "Devam et: 5×5 · Kolay")
    assert (known.today.heading, board_state(known)) == ("Bugün · 1 günlük seri", "on_time")
    assert known.sky_note == "1 yıldız · 1 kule"
    tab.device.wait(days=1)
    known = home(tab.context)
    assert (known.today.heading, board_state(known)) == ("Bugün · 1 günlük seri", "new")


def test_the_way_on_is_the_streak_then_the_course_then_the_next_constellation():
    tab = Tab(Device())
    assert way_on(tab) == ("Oynayarak öğren", "#/yolculuk")
    tab.open("#/hanoi?daily=today").win()
    assert way_on(tab) == ("Sıradaki takımyıldız: Lale", "#/yildizlar?figure=tulip")
    finish_stage(tab.saves, "row")
    assert way_on(tab)[1] == "#/yolculuk?stage=column"
    tab.device.wait(days=1)
    assert way_on(tab)[1] == "#/hanoi?daily=today"


def test_home_shows_a_half_done_daily_and_yesterdays_while_it_can_save_the_streak():
    tab = Device().open(TODAY).win()
    tab.device.wait(days=1)
    game = tab.open(TODAY).step().game
    shown = tab.follow("#/").presenter
    assert way_on(tab) == ("Devam et: Günün bulmacası #370", TODAY)
    assert board_state(shown.known) == "begun"

    tab.device.wait(days=1)
    tab.run(1000)
    assert shown.known.way_on.label == "Dünkünü bitir, 1 günlük seriyi sürdür"
    assert state(tab.follow(shown.known.way_on.address).game) == state(game)
    known = tab.win().follow("#/").presenter.known
    assert known.today.heading.endswith("· 2 günlük seri") and way_on(tab)[1] == TODAY


@pytest.mark.parametrize(("link", "days"), [(TODAY, 2), ("#/yildizlar?daily=2027-01-03", 0)])
def test_home_asks_for_no_daily_that_cannot_count_any_more(link, days):
    tab = Device().open(link).step()
    tab.device.wait(days=days)
    assert "daily" not in way_on(tab)[1] and board_state(home(tab.context)) == "new"


def test_home_turns_over_at_midnight():
    tab = Device().open(TODAY).win().follow("#/")
    drawn = []
    tab.presenter.changed.connect(lambda: drawn.append(board_state(tab.presenter.known)))
    tab.run(5000).device.wait(days=1)
    tab.run(5000).follow("#/hanoi").device.wait(days=1)
    tab.run(5000)
    assert drawn == ["new"]


def test_a_newcomer_has_nothing_to_show_and_nor_has_one_who_only_watched_the_solver():
    tab = Device().open("#/hanoi").press("solve").run(5000)
    progress = ProgressPresenter(tab.context)
    assert tab.game.won and progress.is_new
    assert (progress.plots(), progress.best_times, progress.towers) == ([], {}, {})
    assert progress.streak() == {}


def test_recent_times_are_plotted_against_the_usual_one():
    tab = Tab(Device())
    for seconds in (60, 50, 90, 70, 40):
        assert ProgressPresenter(tab.context).plots() == []
        tab.open(STARS).win(seconds * 1000)
    progress = ProgressPresenter(tab.open("#/hanoi").win().context)
    [plot] = progress.plots()
    assert plot[:3] == ("5×5 · Kolay", [60_000, 50_000, 90_000, 70_000, 40_000], 70_000)
    assert "hızlı" in plot.verdict
    assert progress.best_times == {"5×5 · Kolay": "0:40,0"}


def test_the_history_is_bounded_but_the_count_goes_on():
    saves = Device().saves()
    for moment in range(MOST_RECENT + 20):
        count_win(saves, "stars", Win(moment, "5-easy", 1000))
    solves = load_wins(saves, "stars")
    assert (solves.total, len(solves.recent), solves.recent[0].at) == (220, MOST_RECENT, 20)


def test_what_version_1_stored_counts_as_solved():
    context = Tab(Device(SAMPLE)).context
    progress = ProgressPresenter(context)
    assert home(context).sky_note == "6 yıldız · 3 kule"
    assert [len(scores) for scores in progress.towers.values()] == [1, 1, 1]


def test_going_on_names_the_variant_and_the_stars():
    tab = Device().open("#/hanoi?disks=4&variant=four").step()
    tab.open("#/yildizlar?board=" + "-".join(TWO_STAR_GRADED["easy"].letter_rows())).step()
    assert home(tab.context)[:2] == (
        "Devam et: Dört çubuk · 4 disk",
        "Devam et: 9×9 · Kolay · 2\u00a0yıldızlı",
    )
