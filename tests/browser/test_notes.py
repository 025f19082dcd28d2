"""Boxes, tints and the strip of tools, in the page."""

import re

from playwright.sync_api import expect

from browser.players import Stars, address_of
from engine.stars_boards import EASY, TWO_STAR_EXPERT
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.analysis import analyse

SIZE = TWO_STAR_EXPERT.size
SOLUTION = [divmod(cell, SIZE) for cell in cells_of(finish(analyse(TWO_STAR_EXPERT)).solution)]
FIRST, SECOND = (column for row, column in SOLUTION if row == 0)
BETWEEN = 0, FIRST + 1


def states(stars):
    return stars.page.locator("[data-box]").evaluate_all(
        "all => all.map(({dataset}) => `${dataset.stars} ${dataset.state}`).sort()"
    )


def test_a_two_star_uzman_board_is_solved_with_boxes_by_touch(open_page):
    stars = Stars(open_page(address_of(TWO_STAR_EXPERT), size=(360, 640), touch=True))
    page = stars.page
    expect(page.locator(".subtitle")).to_contain_text("Uzman · 2 yıldızlı")
    stars.press("Kutu")
    stars.drag((0, FIRST), BETWEEN)
    stars.drag((0, 0), (0, SIZE - 1))
    stars.tap((0, SECOND))
    stars.press("Desen")
    stars.drag((5, 0), (5, 1))
    stars.press("Kutu", "Kutu")
    assert states(stars) == ["1 open", "2 open"]
    assert stars.cells_with("[data-tint='stripes']") == {(5, 0), (5, 1)}
    expect(stars.cell(BETWEEN)).to_have_accessible_name(re.compile("1 yıldızlı.*2 yıldızlı kutuda"))
    expect(stars.cell((5, 0))).to_have_accessible_name(re.compile("boş, çizgili$"))

    # No box is drawn after a number, where its edge could cross it out.
    drawn = page.locator("[data-box], .box-number")
    assert drawn.evaluate_all("all => all.map(one => 'box' in one.dataset)") == [1, 1, 0, 0]

    pair = page.locator("[data-box][data-stars='1'] .edge")
    wide = stars.box(pair)["width"]
    stars.tap(BETWEEN, BETWEEN)
    assert stars.box(pair)["width"] < wide / 2
    expect(stars.cell(BETWEEN)).to_have_accessible_name(re.compile("nokta$"))
    stars.tap((0, FIRST), (0, FIRST))
    assert states(stars) == ["1 broken", "2 open"]
    stars.press("Geri")
    open_page.reload(page)
    assert states(stars) == ["1 settled", "2 open"]

    stars.tap(*SOLUTION[1:])
    expect(stars.result).to_contain_text("yardım almadan")


def test_a_two_star_uzman_board_is_solved_with_boxes_by_keyboard_alone(open_page):
    stars = Stars(open_page(address_of(TWO_STAR_EXPERT), size=(1280, 720)))
    stars.walk_to((0, 0))
    stars.keys("B", *["Shift+ArrowRight"] * (SIZE - 1), "Space")
    expect(stars.button("Kutu")).to_have_attribute("aria-pressed", "true")
    stars.walk_to((0, FIRST))
    stars.keys("Shift+ArrowRight", "b")
    assert states(stars) == ["1 open", "2 open"]

    stars.keys("d", "Shift+ArrowLeft")
    assert stars.cells_with("[data-trial]") == stars.dots() == {(0, FIRST), BETWEEN}
    assert states(stars) == ["1 broken", "2 open"]
    stars.keys("v", "n", "Enter", "Escape", "t")
    assert (states(stars), stars.cells_with("[data-tint]")) == ([], set())
    stars.keys("z", "z", "r", "k")
    assert stars.cells_with("[data-tint]") == {(0, FIRST)}
    expect(stars.message).to_contain_text("hepsi doğru")

    for cell in SOLUTION:
        stars.walk_to(cell)
        stars.keys("s")
    expect(stars.result).to_be_visible()
    assert states(stars) == ["1 settled", "2 settled"]


def test_a_wide_screen_always_has_the_strip_and_a_beginners_phone_on_request(open_page):
    stars = Stars(open_page(address_of(EASY), size=(1280, 720)))
    page, strip = stars.page, stars.page.get_by_role("group", name="Araçlar")
    stars.press("Kutu", "Diğer")
    expect(stars.button("Dene")).to_have_count(0)
    stars.close_dialog()

    page.mouse.move(*stars.centre(stars.cell((1, 0))))
    page.mouse.down(button="right")
    page.mouse.move(*stars.centre(stars.cell((1, 2))))
    page.mouse.up(button="right")
    assert (stars.dots(), states(stars)) == ({(1, 0), (1, 1), (1, 2)}, [])

    stars.press("Kutu")
    page.set_viewport_size({"width": 844, "height": 390})
    expect(strip).to_be_hidden()
    stars.press("Diğer", "Araçları göster")
    expect(strip).to_be_in_viewport(ratio=1)
