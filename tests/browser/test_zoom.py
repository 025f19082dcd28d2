"""Pinching, panning and the magnifier: moving a board marks nothing, and one finger marks."""

from playwright.sync_api import expect

from browser.players import Stars
from browser.test_stars_boards import island_board


def width(stars):
    return stars.box(stars.cell((0, 0)))["width"]


def two_fingers(stars, start, end):
    stars.pointer.down(start[0])
    stars.pointer.down(*start)
    stars.pointer.move(*end)
    stars.pointer.up()


def test_any_board_is_pinched_and_panned_and_the_zoom_stays_with_it(open_page):
    stars = Stars(open_page("#/yildizlar?size=6", size=(360, 640), touch=True))
    plain, (x, y) = width(stars), stars.centre(stars.cell((2, 2)))
    expect(stars.button("Yakınlaştır")).to_have_count(0)
    two_fingers(stars, [(x - 30, y), (x + 30, y)], [(x - 54, y), (x + 54, y)])
    assert round(width(stars) / plain, 1) == 1.8
    assert abs(stars.centre(stars.cell((2, 2)))[0] - x) < 2, "it zooms about the fingers"
    two_fingers(stars, [(x - 30, y), (x + 30, y)], [(x - 42, y - 40), (x + 18, y - 40)])
    now_x, now_y = stars.centre(stars.cell((2, 2)))
    assert (abs(now_x - x + 12) < 2, abs(now_y - y + 40) < 2) == (True, True)
    assert stars.stars() | stars.dots() == set()

    stars.tap((2, 2))
    stars.drag((3, 2), (3, 3))
    assert (stars.stars(), stars.dots()) == ({(2, 2)}, {(3, 2), (3, 3)})
    expect(stars.button("Yakınlaştır")).to_have_attribute("aria-pressed", "true")
    stars.visit("#/hanoi")
    expect(stars.page.locator("[data-zoomed]")).to_have_count(0)
    stars.visit("#/yildizlar")
    assert width(stars) == plain

    stars.keys("+")
    assert width(stars) > plain
    stars.keys("-")
    assert width(stars) == plain
    stars.page.mouse.move(x, y)
    stars.page.keyboard.down("Control")
    stars.page.mouse.wheel(0, -100)
    expect(stars.page.locator("[data-zoomed]")).to_have_count(1)
    stars.page.keyboard.up("Control")

    for row, column in set(stars.solution()) ^ stars.stars():
        stars.cell((row, column)).press("s")
    stars.result.wait_for()
    expect(stars.page.locator("[data-zoomed]")).to_have_count(0)

    stars.press("Oyunu incele")
    cell = stars.dialog.locator(".cell").nth(14)
    plain, (x, y) = stars.box(cell)["width"], stars.centre(cell)
    two_fingers(stars, [(x - 30, y), (x + 30, y)], [(x - 54, y), (x + 54, y)])
    assert round(stars.box(cell)["width"] / plain, 1) == 1.8
    stars.dialog.get_by_role("button", name="Yakınlaştır").click()
    assert stars.box(cell)["width"] == plain


def test_the_magnifier_makes_18_by_18_playable_and_keeps_a_hint_in_view(open_page):
    solution, rows = island_board(18)
    stars = Stars(open_page("#/yildizlar?board=" + "-".join(rows), size=(360, 640), touch=True))
    page, corner = stars.page, (17, 17)
    expect(stars.cell(corner)).to_be_in_viewport(ratio=0.99)
    stars.press("Yakınlaştır")
    assert width(stars) >= 36
    expect(stars.cell(corner)).not_to_be_in_viewport()
    x, y = stars.centre(stars.cell((8, 8)))
    stars.drag_through((x, y), (x + 12, y))
    assert (stars.stars(), stars.dots()) == ({(8, 8)}, set()), "a slide is a tap, and no pan"
    stars.press("Geri")
    stars.drag_through((x, y), (x, y + 100), (x, 630))
    assert len(stars.dots()) >= 4
    for dotted in stars.dots():
        expect(stars.cell(dotted)).to_be_in_viewport(ratio=0.4)
    stars.press("Geri")

    hint_in_view = """() => {
      const view = document.querySelector(".viewport").getBoundingClientRect();
      const parts = [...document.querySelectorAll(".drawing :is(.frame, .ghost, text)")];
      return parts.length > 0 && parts.map((part) => part.getBoundingClientRect()).every(
        (box) => !box.width || (box.left >= view.left && box.right <= view.right
          && box.top >= view.top && box.bottom <= view.bottom));
    }"""
    for _ in range(2):
        stars.press("İpucu")
        page.wait_for_function(hint_in_view)
    stars.press("İpucu")
    [hinted] = stars.stars()
    assert width(stars) >= 36
    expect(stars.cell(hinted)).to_be_in_viewport(ratio=0.99)

    stars.press("Yakınlaştır")
    stars.tap(*set(solution) - stars.stars())
    stars.result.wait_for()
    stars.press("Yeni bulmaca")
    expect(stars.button("Yakınlaştır")).to_have_count(0)
