"""A game in progress outlives reloads, links, other tabs and faults."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, Stars, follow_link
from browser.visits import (
    SMALL_BOARD,
    break_dom,
    entry,
    open_on_monday,
    ours,
    told,
)

pytestmark = pytest.mark.unpainted


def seconds(player):
    minutes, seconds = player.stat("time").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_hanoi_keeps_its_history_clock_and_hint_through_a_reload(open_page):
    page = open_on_monday(open_page, "#/hanoi")
    hanoi = Hanoi(page)
    for count, move in enumerate([(1, 3), (1, 2), (3, 2)], 1):
        hanoi.tap(*move)
        assert len(hanoi.saved()["moves"].split()) == count
    hanoi.press("İpucu", "Geri")
    page.clock.fast_forward("05:00")
    hanoi.tap(3)

    open_page.reload(page)
    assert (hanoi.position(), hanoi.lifted()) == ("321", None)
    assert 300 <= seconds(hanoi) < 360
    hanoi.press("Yinele")
    assert hanoi.position() == "221"
    hanoi.press("Geri", "Geri", "Geri")
    assert hanoi.position() == "111"
    assert hanoi.saved()["hinted"]


def test_a_hanoi_link_leaves_the_unfinished_game_behind_geri_and_in_the_disk_dialog(open_page):
    page = open_page("#/hanoi?disks=4")
    hanoi = Hanoi(page)
    hanoi.tap(1, 2, 1, 3)
    follow_link(page, "#/hanoi?disks=5&variant=four")
    assert hanoi.position() == "11111"
    hanoi.press("Geri")
    assert hanoi.position() == "2311"

    follow_link(page, "#/hanoi?disks=6")
    hanoi.tap(1, 3)
    follow_link(page, "#/hanoi?disks=99")
    assert hanoi.position() == "311111"
    hanoi.press("Disk 6", "Klasik · 4 disk 2 hamle")
    assert hanoi.position() == "2311"
    hanoi.press("Disk 4", "Klasik · 6 disk 1 hamle")
    assert hanoi.position() == "311111"


def test_a_board_link_leaves_the_unfinished_game_behind_geri_and_in_the_size_dialog(open_page):
    page = open_page("#/yildizlar?size=6&level=easy")
    stars = Stars(page)
    board = stars.board()
    stars.tap((1, 1))
    follow_link(page, f"#/yildizlar?board={SMALL_BOARD}")
    assert stars.board() == SMALL_BOARD.split("-")
    stars.press("Geri")
    assert (stars.board(), stars.stars()) == (board, {(1, 1)})

    follow_link(page, f"#/yildizlar?board={SMALL_BOARD}")
    stars.press("Boyut")
    stars.dialog.get_by_role("button", name="1 hamle").click()
    assert (stars.board(), stars.stars()) == (board, {(1, 1)})


def test_two_tabs_show_each_others_records(open_page):
    weekend = ours({"streak": entry(runs="2027-01-02+2")})
    one = open_on_monday(open_page, "#/hanoi?disks=3", storage=weekend)
    other = open_page("#/hanoi?disks=3", context=one.context)
    Hanoi(other).tap(1, 2)
    Hanoi(one).press("Yeni Oyun")
    Hanoi(one).win()
    best = Hanoi(one).stat("record").inner_text()
    assert best.startswith("7 · ")
    expect(Hanoi(other).stat("record")).to_have_text(best)

    follow_link(one, "#/ilerleme")
    streak = one.locator(".streak dd")
    expect(streak).to_have_text(["2 gün"])
    follow_link(other, "#/yildizlar?daily=today")
    Stars(other).win()
    expect(streak).to_have_text(["3 gün"])
    daily_time = Stars(other).stat("record").inner_text()
    expect(one.locator(".best-times")).to_contain_text(daily_time)


def test_one_game_in_two_tabs_stays_one_game_with_the_time_and_help_of_both(open_page):
    page = open_on_monday(open_page, "#/hanoi")
    one = Hanoi(page)
    one.tap(1, 3)
    other = Hanoi(open_page("#/hanoi", context=page.context))
    assert other.position() == "311"
    other.tap(1, 2)
    expect(one.stat("moves")).to_have_text("2")
    one.tap(3, 2)
    expect(other.stat("moves")).to_have_text("3")
    other.press("İpucu")
    page.wait_for_function(
        "() => JSON.parse(localStorage[`kuleyildiz:hanoi:${history.state.game}`]).hinted"
    )
    one.press("Yardım")
    page.clock.fast_forward("05:00")
    assert seconds(other) >= 300
    other.page.close()

    one.press("Kapat")
    expect(one.stat("time")).to_contain_text("5:")
    one.tap(1, 3)
    assert (one.saved()["hinted"], one.moves()) == (True, 4)


def test_a_fault_in_a_handler_offers_a_reload_that_resumes_the_game(open_page):
    open_page.expect_error("planted fault")
    page = open_page("#/hanoi")
    hanoi = Hanoi(page)
    hanoi.tap(1, 3)
    hanoi.keys(1)
    break_dom(page, "setAttribute")
    hanoi.keys(2)
    expect(page.get_by_role("alert")).to_contain_text("Bir hata oldu")

    with page.expect_navigation(wait_until="commit"):
        hanoi.button("Yenile").click()
    open_page.wait_until_ready(page)
    assert hanoi.position() == "321"
    hanoi.win()
    expect(hanoi.result).to_have_attribute("data-stars", "3")


def test_after_a_fault_in_a_dialog_play_goes_on_and_the_clock_with_it(open_page):
    open_page.expect_error("planted fault")
    page = open_on_monday(open_page, f"#/yildizlar?board={SMALL_BOARD}")
    stars = Stars(page)
    stars.press("Boyut")
    break_dom(page, "removeAttribute")
    stars.dialog.get_by_role("radio", name="Uzman").click()
    expect(stars.dialog).to_have_count(0)
    expect(stars.button("Boyut")).to_be_focused()

    page.clock.fast_forward("05:00")
    assert seconds(stars) >= 300
    expect(stars.button("Yenile")).to_be_visible()
    stars.press("Kapat")
    stars.win()
    assert len(told(page)) == 1
