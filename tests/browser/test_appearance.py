"""Themes, region letters, the hidden clock, reduced motion, forced colours, and paper."""

import re
from io import BytesIO

import pypdfium2
from PIL import Image
from playwright.sync_api import expect

from browser.players import Hanoi, Stars, follow_link
from browser.visits import SMALL_BOARD
from engine.device import FIVE
from kuleyildiz.core.work import finish
from kuleyildiz.sets.links import pupil_address
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters

ANY_TIME = re.compile(r"\d:\d\d")
LOG_MOTION = """
window.motions = new Set();
for (const kind of ["animationstart", "transitionrun"])
  addEventListener(kind, event => motions.add(event.animationName ?? event.propertyName));
"""


def style(locator, name, pseudo=None):
    return locator.evaluate(
        "(element, [name, pseudo]) => getComputedStyle(element, pseudo)[name]", [name, pseudo]
    )


def theme_shown(page):
    red, green, blue = map(int, re.findall(r"\d+", style(page.locator("html"), "backgroundColor")))
    return "light" if red + green + blue > 3 * 128 else "dark"


def in_settings(page, role, name):
    page.get_by_role("button", name="Ayarlar").click()
    page.get_by_role(role, name=name).click()
    page.get_by_role("dialog").get_by_role("button", name="Kapat").click()


def test_the_theme_follows_the_system_until_it_is_set(open_page):
    page = open_page("#/hanoi", color_scheme="dark")
    assert theme_shown(page) == "dark"
    page.emulate_media(color_scheme="light")
    assert theme_shown(page) == "light"
    in_settings(page, "radio", "Koyu")
    assert theme_shown(page) == "dark"

    page.emulate_media(color_scheme="dark")
    in_settings(page, "radio", "Açık")
    page.reload(wait_until="domcontentloaded")
    assert theme_shown(page) == "light"
    open_page.wait_until_ready(page)
    assert theme_shown(page) == "light"
    in_settings(page, "radio", "Otomatik")
    assert theme_shown(page) == "dark"


def test_regions_show_their_letters_on_request(open_page):
    page = open_page(f"#/yildizlar?board={SMALL_BOARD}")
    letters = """all => all.map(cell => getComputedStyle(cell, "::before").content)
      .filter(content => content !== "none").map(JSON.parse).join("")"""
    cells = page.get_by_role("gridcell")
    assert cells.evaluate_all(letters) == ""
    in_settings(page, "switch", "Bölge harfleri")
    assert cells.evaluate_all(letters) == SMALL_BOARD.replace("-", "")
    follow_link(page, "#/yildizlar?size=6")
    assert cells.evaluate_all(letters) == "".join(Stars(page).board())


def test_a_set_says_in_words_when_its_board_takes_two_stars(open_page):
    two_stars = finish(generate(Parameters(9, Level.EASY, 2), 0)).board
    page = open_page(str(pupil_address(PuzzleSet("4-B", (two_stars, FIVE.board)))))
    expect(page.locator(".heading")).to_contain_text("2 yıldızlı")
    page.locator("[data-action='following']").click()
    expect(page.locator(".heading")).to_have_text("2 / 24-B")


def test_a_hidden_clock_shows_no_time_in_play_or_results_and_records_are_still_kept(open_page):
    page = open_page("#/hanoi")
    body = page.locator("body")
    assert ANY_TIME.search(body.inner_text())
    in_settings(page, "switch", "Süreyi göster")
    Hanoi(page).win(by="keys")
    assert not ANY_TIME.search(body.inner_text())
    follow_link(page, "#/yildizlar?size=5")
    Stars(page).win()
    assert not ANY_TIME.search(body.inner_text())

    follow_link(page, "#/ilerleme")
    expect(page.locator(".scores li").first).to_contain_text(ANY_TIME)
    expect(page.locator(".best-times").first).to_contain_text(ANY_TIME)


def test_with_reduced_motion_nothing_moves_or_blinks_and_the_hint_is_a_steady_mark(open_page):
    page = open_page("#/hanoi", reduced_motion="reduce", init_script=LOG_MOTION)
    hanoi, stars = Hanoi(page), Stars(page)
    hanoi.tap(2)
    hanoi.press("İpucu")
    expect(page.locator("[data-hint] .icon:visible").first).to_be_visible()
    assert style(hanoi.rod(3), "borderTopStyle", "::before") == "solid"
    hanoi.win()
    follow_link(page, f"#/yildizlar?board={SMALL_BOARD}")
    stars.win()
    # That one only keeps a hasty tap off the result's buttons.
    assert set(page.evaluate("[...motions]")) <= {"untouchable"}

    page.emulate_media(reduced_motion="no-preference")
    follow_link(page, "#/hanoi")
    hanoi.press("İpucu")
    page.wait_for_function("() => motions.has('blink')")


def test_in_forced_colours_every_state_still_looks_different(open_page):
    page = open_page("#/hanoi", forced_colors="active", reduced_motion="reduce")
    hanoi, stars = Hanoi(page), Stars(page)
    for part in ("[data-disk='1']", ".pole", ".base"):
        drawn = page.locator(f".scene {part}").first
        assert style(drawn, "borderTopWidth") != "0px"
        assert style(drawn, "borderTopColor") != style(page.locator("html"), "backgroundColor")
    hanoi.keys(1, 3, 1)
    expect(hanoi.rod(2).locator(".icon-check")).to_be_visible()
    expect(hanoi.rod(3).locator(".icon-close")).to_be_visible()

    hanoi.press("Ayarlar")
    for role, name in [("radio", "Koyu"), ("switch", "Süreyi göster")]:
        control = page.get_by_role(role, name=name)
        before = control.screenshot()
        control.click()
        assert control.screenshot() != before

    follow_link(page, f"#/yildizlar?board={SMALL_BOARD}")
    cell = stars.cell((1, 0))
    looks = [cell.screenshot()]
    for taps in ([(1, 0)], [(1, 4)], [(1, 0)]):
        stars.tap(*taps)
        looks.append(cell.screenshot())
    assert len(set(looks)) == len(["empty", "star", "conflict", "dot"])
    stars.press("Temizle")
    stars.win()

    follow_link(page, "#/yolculuk")
    star = page.locator(".segments span").first
    unearned = star.screenshot()
    star.evaluate("star => star.toggleAttribute('data-earned')")
    assert star.screenshot() != unearned


def test_forced_dark_leaves_the_board_alone_and_a_dark_game_prints_as_a_plain_board(open_page):
    page = open_page(f"#/yildizlar?board={SMALL_BOARD}", reduced_motion="reduce")
    cell = Stars(page).cell((1, 0))

    def middle(image):
        return image.convert("RGB").getpixel((image.width // 2, image.height // 2))

    colour = middle(Image.open(BytesIO(cell.screenshot())))
    in_settings(page, "radio", "Açık")
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert middle(Image.open(BytesIO(cell.screenshot()))) == colour
    browser.send("Emulation.setAutoDarkModeOverride")

    in_settings(page, "radio", "Koyu")
    for backgrounds in (True, False):
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
        (sheet,) = pypdfium2.PdfDocument(page.pdf(print_background=backgrounds, margin=margin))
        text, image = sheet.get_textpage().get_text_range(), sheet.render().to_pil().convert("RGB")
        assert "Yıldızlar" in text and "İpucu" not in text and "Geri" not in text
        assert "Her satıra, sütuna ve bölgeye" in text
        assert image.getpixel((3, 3)) == image.getpixel((32, image.height - 32)) == (255, 255, 255)
        assert colour in {seen for _, seen in image.getcolors(1 << 24)}
