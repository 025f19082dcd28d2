"""Around the games: the home screen, bad addresses, and back and forward."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, Stars, address_of
from engine.stars_boards import EASY

pytestmark = pytest.mark.unpainted

BAD_ADDRESSES = {
    "#/satranc": ("Bu adreste bir sayfa yok", ".game-card"),
    "#/hanoi?disks=9": ("disks=9", "[data-disk]"),
    "#/hanoi?disks=üç": ("disks=üç", "[data-disk]"),
    "#/hanoi?disks=8&variant=cyclic": ("disks=8", "[data-disk]"),
    "#/hanoi?variant=five": ("variant=five", "[data-disk]"),
    "#/hanoi?variant=scrambled&start=133": ("start=133", "[data-disk]"),
    "#/yildizlar?size=13": ("size=13", "[data-cell]"),
    "#/yildizlar?size=5&level=expert": ("level=expert", "[data-cell]"),
    "#/yildizlar?daily=2027-02-30": ("daily=2027-02-30", "[data-cell]"),
    address_of(EASY)[:-3]: ("kesilmiş", "[data-cell]"),
}
NOTE_FIRST_PAINT = """addEventListener("DOMContentLoaded", () => {
  const {lang, dataset} = document.documentElement;
  window.firstPaint = [lang, dataset.opening, dataset.embed];
})"""


def test_home_leads_to_both_games_and_back_and_forward_resume_them(open_page):
    page = open_page(touch=True)
    hanoi, stars = Hanoi(page), Stars(page)
    page.get_by_role("link", name="Kuleyi taşı").tap()
    hanoi.tap(1, 3)
    page.get_by_role("link", name="Ana sayfa").tap()
    page.get_by_role("link", name="Yıldızları diz").tap()
    stars.tap((0, 0))
    board = stars.board()
    stars.press("Yardım")

    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert stars.board() == board
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kule ve Yıldız")
    page.go_back()
    expect(page).to_have_title("Hanoi Kuleleri · Kule ve Yıldız")
    hanoi.tap(1, 2)
    assert hanoi.position() == "321"
    page.go_forward()
    page.go_forward()
    expect(page).to_have_title("Yıldızlar · Kule ve Yıldız")
    assert (stars.board(), stars.stars()) == (board, {(0, 0)})

    stars.visit("#/hanoi?disks=5")
    hanoi.tap(1, 2)
    hanoi.visit("#/hanoi?disks=3")
    assert hanoi.position() == "321"
    page.go_back()
    expect(page.locator("[data-disk]")).to_have_count(5)
    assert hanoi.position() == "21111"


def test_help_settings_and_home_work_while_a_result_shows(open_page):
    page = open_page("#/hanoi?disks=3", size=(360, 640), touch=True)
    hanoi = Hanoi(page)
    hanoi.win()
    for name in ("Yardım", "Ayarlar"):
        page.get_by_role("button", name=name).tap()
        expect(page.locator("dialog:modal")).to_be_visible()
        hanoi.close_dialog()
        expect(hanoi.result).to_be_visible()
    page.get_by_role("link", name="Ana sayfa").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kule ve Yıldız")
    expect(hanoi.result).to_have_count(0)


def test_the_course_leads_back_to_the_game_and_back_to_the_same_stretch_of_the_path(open_page):
    page = open_page("#/yildizlar?daily=2027-01-04", size=(360, 640), touch=True)
    stars = Stars(page)
    board = stars.board()
    stars.press("İpucu")
    page.locator(".lesson-link").tap()
    page.get_by_role("link", name="Yolculuk").tap()
    stage = page.locator("a[data-stage]").nth(20)
    stage.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    stage.tap()
    expect(page.locator("main.lesson")).to_be_visible()
    page.go_back()
    expect(page.locator("h1:visible")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 640

    stage.tap()
    open_page.reload(page)
    page.get_by_role("link", name="Oyuna dön").tap()
    expect(page.locator("[data-stat='time']")).to_be_visible()
    assert stars.board() == board and page.url.endswith("daily=2027-01-04")


def test_back_closes_the_code_then_the_wall_and_our_links_pass_on_no_tracking(open_page):
    page = open_page(f"?fbclid=x{address_of(EASY).replace('yildizlar', 'yazdir')}")
    dialogs = page.locator("dialog")
    page.locator("[data-action='share']").click()
    link = page.locator("dialog textarea").input_value()
    assert "/#/takim?set=" in link and "fbclid" not in link
    page.keyboard.press("Escape")

    page.locator("[data-action='wall']").click()
    page.locator("[data-action='code']").click()
    expect(dialogs).to_have_count(1)
    page.go_back()
    expect(dialogs).to_have_count(0)
    expect(page.locator("main.wall")).to_be_visible()
    page.go_back()
    expect(page.locator("main.maker")).to_be_visible()


@pytest.mark.parametrize("before", ["", "?fbclid=1"], ids=["by the 404 page", "in a query"])
def test_a_link_whose_hash_sign_was_encoded_opens_as_the_clean_one(open_page, before):
    open_page.expect_error("404")
    link = f"{before}%23%2Fhanoi%3Fdisks%3D5%26lang%3Den%26embed%3D1)."
    page = open_page(link, init_script=NOTE_FIRST_PAINT)
    assert page.evaluate("firstPaint") == ["en", "hanoi", ""]
    expect(page.locator("[data-disk]")).to_have_count(5)


def test_a_bad_address_opens_a_working_screen_and_says_what_was_wrong(open_page):
    page = open_page("#/hanoi?disks=0")
    hanoi, alert = Hanoi(page), page.get_by_role("alert")
    expect(alert).to_contain_text("disks=0")
    hanoi.keys(1, 3)
    for address, (cause, screen) in BAD_ADDRESSES.items():
        alert.get_by_role("button", name="Kapat").click()
        hanoi.visit(address)
        expect(alert, address).to_contain_text(cause)
        expect(page.locator(screen).first, address).to_be_visible()
    hanoi.visit("#/hanoi")
    assert hanoi.position() == "311"
