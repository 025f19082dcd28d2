"""English beside Turkish: how it is chosen, and how it writes numbers."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, follow_link
from browser.tour import SEASONED_PLAYER
from browser.visits import open_on_monday, ours

pytestmark = pytest.mark.unpainted


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    hint = {"tr": "İpucu", "en": "Hint"}[language]
    expect(page.get_by_role("button", name=hint)).to_be_visible()


def test_turkish_is_the_default_and_english_is_one_tap_away_and_remembered(open_page):
    page = open_page(locale="en-US", touch=True)
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    page.get_by_role("button", name="English").tap()
    expect(page.get_by_role("link", name="Progress")).to_be_visible()
    expect_language(open_page("#/hanoi", context=page.context), "en")


def test_the_address_sets_the_language_and_the_settings_can_set_it_back(open_page):
    page = open_page("#/hanoi?lang=en")
    hanoi = Hanoi(page)
    expect_language(page, "en")
    follow_link(page, "#/hanoi?disks=4")
    expect_language(page, "en")

    follow_link(page, "#/hanoi?disks=4&lang=en")
    hanoi.tap(1, 2)
    hanoi.press("Settings")
    hanoi.choose(language="tr")
    expect(hanoi.dialog).to_have_accessible_name("Ayarlar")
    open_page.reload(page)
    expect_language(page, "tr")
    assert hanoi.position() == "2111"
    follow_link(page, "#/hanoi?lang=xx")
    expect_language(page, "tr")


def test_numbers_and_dates_are_written_as_each_language_writes_them(open_page):
    page = open_on_monday(open_page, storage=ours(SEASONED_PLAYER))
    formats = {
        "tr": ("0,5x", "1.203", "12:34,3", "4 Ocak"),
        "en": ("0.5x", "1,203", "12:34.3", "4 January"),
    }
    for language, (speed, days, time, day) in formats.items():
        follow_link(page, f"#/hanoi?lang={language}")
        page.keyboard.press("-")
        expect(page.get_by_role("button", name=speed)).to_be_visible()
        follow_link(page, "#/ilerleme")
        expect(page.locator(".streak dd").last).to_have_text(days)
        expect(page.locator(".best-times").first).to_contain_text(time)
        expect(page.get_by_role("button", name=day, exact=True)).to_be_visible()
