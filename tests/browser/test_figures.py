"""Picture boards on the page: choosing one, its colours, and its shading on paper."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from browser.players import Stars, address_of
from engine.screenshots import as_screenshot
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import all_figures
from kuleyildiz.stars.formats.screenshots import read_screenshot
from kuleyildiz.stars.generate.generator import generate_with_figure
from kuleyildiz.stars.parameters import Level


def fills(page, selector, style):
    script = f"all => all.map(e => getComputedStyle(e).{style})"
    return set(page.eval_on_selector_all(selector, script))


def test_a_chosen_figure_is_named_stands_out_and_is_shaded_on_paper(open_page):
    page = open_page("#/yildizlar")
    page.click("[data-action='setup']")
    page.check("[name='stars'][value='2']")
    expect(page.locator("[name='level'][value='beginner']")).to_be_disabled()
    expect(page.locator("[name='level'][value='easy']")).to_be_checked()
    page.click("[data-action='figures']")
    chooser = page.locator("dialog[open]").last
    expect(chooser.get_by_role("button", name="Kedi")).to_have_count(0)
    chooser.get_by_label("Orta").check()
    expect(chooser.get_by_role("button", name="Kedi")).to_have_count(1)
    chooser.get_by_role("button", name="Kalp").click()
    expect(page.locator(".subtitle")).to_have_text("Kalp · 7×7 · Orta")
    expect(page.locator("dialog")).to_have_count(0)

    assert len(Stars(page).cells_with("[data-shade='bold'][data-colour='red']")) == 18
    assert fills(page, "[data-shade='bold']", "backgroundColor") == {"rgb(245, 100, 90)"}
    assert len(fills(page, "[data-shade='quiet']", "backgroundColor")) == 6

    Stars(page).visit("#/yazdir?board=" + "-".join(Stars(page).board()))
    expect(page.locator("main [data-shade='bold']").first).to_be_attached()
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert fills(page, ".worksheet [data-shade='bold']", "fill") == {"rgb(220, 220, 220)"}
    assert fills(page, ".worksheet [data-shade='quiet']", "fill") == {"none"}


def test_a_screenshot_of_a_picture_board_is_read_under_a_hint(open_page):
    board = finish(generate_with_figure(all_figures()["ferry"], Level.EASY, seed=0)).board
    page = open_page(address_of(board), device_scale_factor=2, reduced_motion="reduce")
    page.click("[data-action='hint']")
    expect(page.locator("[data-presses='1']")).to_be_visible()
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        read = finish(read_screenshot(as_screenshot(Image.open(BytesIO(page.screenshot())))))
        assert (Board(read.region_of), read.is_veiled) == (board, True)
