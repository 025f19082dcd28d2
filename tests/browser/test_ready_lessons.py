"""A teacher gives a lesson from its printed plan."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, follow_link
from browser.test_worksheets import OVERFLOWING, printed, scanned
from browser.tour import press
from kuleyildiz.sets.lessons import LESSONS

pytestmark = pytest.mark.unpainted

NO_PRINT_DIALOG = "print = () => {}"


@pytest.mark.parametrize("language", ["tr", "en"])
def test_every_plan_prints_on_one_page(open_page, language):
    page = open_page(f"#/dersler?lang={language}", init_script=NO_PRINT_DIALOG)
    for number, name in enumerate(LESSONS, 1):
        follow_link(page, f"#/dersler?lesson={name}")
        expect(page.locator(".plan-code .qr")).to_be_attached()
        [sheet] = pypdfium2.PdfDocument(page.pdf(format="Letter"))
        assert f" {number}: " in sheet.get_textpage().get_text_range()
        if number == 2:
            press(page, "print-sheets")  # The next plan must not be affected.


def test_the_codes_of_a_plan_and_its_sheets_open_the_warm_up_and_the_work(open_page, site_url):
    page = open_page("#/yazdir", init_script=NO_PRINT_DIALOG, touch=True)
    page.get_by_role("link", name="Rehber").tap()
    expect(page.get_by_role("heading", name="iPad ve iPhone")).to_be_attached()
    page.get_by_role("link", name="Hazır dersler").tap()
    page.get_by_role("link", name="Kulenin formülü").first.tap()
    expect(page.locator(".plan-code .qr")).to_be_attached()
    [(_, plan)] = printed(page)
    press(page, "print-sheets")
    sheets = printed(page)
    assert ["Yanıtlar" in text for text, _ in sheets] == [False] * 4 + [True] * 4
    assert not any(secret in text for text, _ in sheets[:3] for secret in ("15", "31", "585"))
    assert "En az 26" in sheets[7][0] and "En az" not in sheets[3][0]
    page.emulate_media(media="print")
    assert page.eval_on_selector_all(".worksheet-stage", OVERFLOWING) == []
    page.emulate_media(media="screen")

    follow_link(page, scanned(plan).removeprefix(site_url))
    expect(page.locator(".wall [data-disk]")).to_have_count(1)
    expect(page.locator("[data-stat='minimum']")).to_have_count(0)

    follow_link(page, scanned(sheets[1][1]).removeprefix(site_url))
    Hanoi(page).keys(*"13n")
    press(page, "digit-1", "confirm")
    expect(page.locator("[data-message]")).to_have_text("Tablona yazdın: 1 disk, 1 hamle.")
    press(page, "card")
    expect(page.locator(".card-line").first).to_contain_text("Yarım kaldı")


def test_a_class_named_on_the_plan_is_on_its_sheets_and_in_their_codes(open_page, site_url):
    page = open_page("#/dersler?lesson=tournament", init_script=NO_PRINT_DIALOG)
    expect(page.locator(".plan-code .qr")).to_be_attached()
    page.get_by_label("Sınıfın adı").press_sequentially("4/Ç & D")
    page.reload()
    expect(page.get_by_label("Sınıfın adı")).to_have_value("4/Ç & D")
    page.get_by_label("Sınıfın adı").fill("4-B")
    expect(page.locator(".plan-code .qr")).to_be_attached()
    press(page, "print-sheets")
    text, sheet = printed(page)[0]
    assert "4-B" in text
    follow_link(page, scanned(sheet).removeprefix(site_url))
    expect(page.get_by_role("heading", name="4-B · Sınıf turnuvası · A")).to_be_visible()
