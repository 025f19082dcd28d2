"""The board of the day: local days, the streak, the result to share, and midnight."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from browser.players import Stars, open_at
from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.work import finish
from kuleyildiz.stars.generate.daily import daily_puzzle

pytestmark = pytest.mark.unpainted

TODAY = "#/yildizlar?daily=today"
CALENDAR = re.compile("^Günün bulmacaları")
MONDAY, TUESDAY = date(2027, 1, 4), date(2027, 1, 5)


def board_of(day):
    """As CPython makes it."""
    return finish(daily_puzzle(Daily(DailyKind.BOARD, day))).board.letter_rows()


def open_before_midnight(open_page):
    """Monday in Istanbul ends three hours before it does in UTC."""
    moment = "2027-01-04T23:30:00+03:00"
    return Stars(open_at(open_page, moment, TODAY, timezone_id="Europe/Istanbul"))


def expect_day(stars, day):
    expect(stars.page.locator(".subtitle")).to_contain_text(f"{day.day} Ocak")
    assert stars.board() == board_of(day)


def test_the_day_is_local_and_its_board_is_the_same_for_everyone(open_page):
    page = open_at(open_page, "2027-01-05T03:00:00Z", "#/", timezone_id="America/Los_Angeles")
    stars = Stars(page)
    page.get_by_role("link", name="Günün bulmacası").click()
    expect_day(stars, MONDAY)
    expect(page.locator(".subtitle")).to_contain_text("Kolay")
    stars.tap((0, 0))

    stars.visit("#/yildizlar")
    assert stars.board() != board_of(MONDAY), "free play is kept apart"
    stars.press("Diğer", CALENDAR)
    stars.dialog.get_by_role("link", name="Bulmaca yarım kaldı").click()
    expect_day(stars, MONDAY)
    assert stars.stars() == {(0, 0)}

    stars.visit("#/yildizlar?daily=2027-01-03")
    expect_day(stars, date(2027, 1, 3))
    expect(page.locator(".subtitle")).to_contain_text("Uzman")


def test_midnight_waits_for_a_game_in_progress_and_the_streak_counts_both_days(open_page):
    stars = open_before_midnight(open_page)
    page, first = stars.page, stars.solution()[0]
    stars.tap(first)
    page.clock.fast_forward("31:00")
    expect(page.get_by_text("Yeni günün bulmacası hazır")).to_be_visible()
    open_page.reload(page)
    expect(page.get_by_text("Yeni günün bulmacası hazır")).to_be_visible()
    expect_day(stars, MONDAY)
    assert stars.stars() == {first}

    stars.win()
    page.clock.fast_forward("00:05")
    expect(stars.result).to_contain_text("1 gün")
    stars.close_dialog()
    page.clock.fast_forward("00:05")
    expect_day(stars, MONDAY)
    stars.press("Bugünün bulmacası")
    expect_day(stars, TUESDAY)
    expect(page.get_by_text("Yeni günün bulmacası hazır")).to_have_count(0)

    stars.win()
    expect(stars.result).to_contain_text("2 gün")
    stars.press("Paylaş")
    heading, result, link = stars.dialog.get_by_role("textbox").input_value().splitlines()
    assert heading == "Günün bulmacası #370 · 5 Ocak · 7×7 · Kolay"
    assert re.fullmatch(r"✅ \d:\d\d · yardımsız · 2 günlük seri", result)
    assert re.search(r"#/yildizlar\?daily=2027-01-05&time=\d+$", link)
    stars.close_dialog()
    stars.close_dialog()

    page.clock.fast_forward("48:00:00")
    stars.press("Diğer", CALENDAR)
    expect(stars.dialog.locator("[data-in-streak]")).to_have_text(["4", "5"])
    stars.dialog.get_by_role("button", name="6 Ocak").click()
    stars.dialog.get_by_role("link", name="Bulmaca 7×7 · Orta").click()
    expect_day(stars, date(2027, 1, 6))
