"""Playing Yıldızlar by hand: marks, controls, the clock and records."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from browser.players import Stars, address_of, open_at, open_still, solutions
from engine.stars_boards import EASY, MEDIUM
from engine.stars_checker import Checker


def row(number, columns=range(6)):
    return {(number, column) for column in columns}


def seconds(stars):
    minutes, rest = stars.stat("time").inner_text().split(":")
    return 60 * int(minutes) + int(rest)


def switch_on(stars, setting):
    stars.press("Ayarlar")
    stars.dialog.get_by_role("switch", name=setting).check()
    stars.close_dialog()


def test_a_generated_board_is_won_by_touch_and_its_time_is_the_record(open_page):
    page = open_at(open_page, "2027-03-01T12:00:00Z", "#/yildizlar?size=6&level=easy", touch=True)
    slow = '{"version": 1, "elapsed_ms": 900000}'
    page.evaluate("slow => localStorage.setItem('kuleyildiz:stars-time:6-easy', slow)", slow)
    stars = Stars(page)
    [solution] = solutions(stars.board())
    spare = next(cell for cell in sorted(row(0)) if cell not in solution)
    for mark in ("star", "dot", "empty", "star"):
        stars.tap(spare)
        expect(stars.cell(spare)).to_have_attribute("data-mark", mark)

    stars.press("Yardım")
    page.clock.fast_forward("10:00")
    stars.close_dialog()
    page.clock.fast_forward("02:00")
    stars.tap(*solution)
    assert page.locator("[data-won]").count() == 0
    stars.tap(spare)
    expect(stars.result).to_contain_text("Yeni rekor")
    assert stars.dots() == {spare}, "removing a star wins, and a dot never matters"

    stars.close_dialog()
    time, record = seconds(stars), stars.stat("record").inner_text()
    assert 120 <= time < 600
    assert re.fullmatch(rf"{time // 60}:{time % 60:02},\d", record)
    page.clock.fast_forward("01:00")
    stars.tap(solution[0])
    stars.press("Geri", "Temizle")
    assert (stars.stars(), seconds(stars)) == (set(solution), time)

    stars.press("Sonuç", "Sıradaki: Orta")
    expect(page.locator(".subtitle")).to_have_text("6×6 · Orta")
    expect(stars.stat("record")).to_have_text("–")


def test_the_keyboard_alone_marks_undoes_and_wins(open_page):
    stars = Stars(open_page(address_of(EASY)))
    stars.keys("Tab", "Tab", "Tab", "Tab", "ArrowUp", "ArrowLeft")
    assert stars.cells_with(":focus") == {(0, 0)}
    stars.keys(*["ArrowRight"] * 7, "ArrowDown")
    for key, mark in (
        *(("Space", "star"), ("Enter", "dot"), ("Space", "empty")),
        *(("s", "star"), ("S", "empty"), ("x", "dot"), (".", "empty"), ("X", "dot")),
        *(("Delete", "empty"), ("z", "dot"), ("Control+z", "empty"), ("Control+Shift+Z", "dot")),
        *(("Control+x", "dot"), ("Backspace", "empty")),
    ):
        stars.keys(key)
        assert stars.cell((1, 5)).get_attribute("data-mark") == mark, key

    stars.win("keys")
    stars.keys("Enter", "Space")
    expect(stars.result).to_be_visible()
    stars.close_dialog()
    stars.keys("y")
    expect(stars.page.locator("[data-won]")).to_have_count(0)
    assert stars.board() != EASY.letter_rows()
    assert stars.cells_with(":focus") == {(0, 0)}


def test_a_drag_dots_or_erases_in_one_step_and_never_changes_a_star(open_page):
    for touch in (True, False):
        stars = Stars(open_page(address_of(EASY), touch=touch))
        stars.tap((2, 3))
        stars.drag((2, 0), (2, 5), (4, 5))
        painted = row(2) - {(2, 3)} | {(3, 5), (4, 5)}
        assert (stars.dots(), stars.stars()) == (painted, {(2, 3)})
        stars.drag((2, 1), (2, 4), (0, 4))
        assert (stars.dots(), stars.stars()) == (painted - row(2, (1, 2, 4)), {(2, 3)})
        stars.press("Geri")
        assert stars.dots() == painted
        stars.press("Geri")
        assert stars.dots() == set()
        stars.press("Yinele")
        assert stars.dots() == painted

        stars.drag((5, 0), (5, 2), release=False)
        assert stars.dots() == painted | row(5, range(3))
        stars.pointer.cancel() if touch else stars.keys("Escape")
        assert stars.dots() == painted

    stars.pointer.up()
    for dots in (painted | {(0, 0)}, painted):
        stars.cell((0, 0)).click(button="right")
        assert (stars.dots(), stars.stars()) == (dots, {(2, 3)})


def lightness_of_middle(cell):
    image = Image.open(BytesIO(cell.screenshot())).convert("L")
    return image.getpixel((image.width // 2, image.height // 2))


def test_automatic_dots_and_dot_first_are_settings(open_page):
    stars = Stars(open_page(address_of(EASY), touch=True))
    stars.tap((1, 2), (1, 0), (1, 0))
    assert stars.dots() == {(1, 0)}
    switch_on(stars, "Otomatik noktalar")
    assert stars.dots() == Checker(stars.board()).attacked((1, 2))
    automatic, own = (lightness_of_middle(stars.cell(cell)) for cell in ((1, 5), (1, 0)))
    assert own + 40 < automatic < lightness_of_middle(stars.cell((4, 0))) - 40
    stars.tap((1, 2))
    assert stars.dots() == {(1, 0), (1, 2)}

    switch_on(stars, "Önce nokta")
    for mark in ("dot", "star", "empty"):
        stars.tap((5, 5))
        expect(stars.cell((5, 5))).to_have_attribute("data-mark", mark)


def test_size_and_level_are_chosen_and_undo_brings_the_old_game_back(open_page):
    page = open_at(open_page, "2027-03-01T12:00:00Z", "#/yildizlar?size=5", touch=True)
    stars = Stars(page)
    first = stars.board()
    stars.tap((0, 0))
    page.clock.fast_forward("05:00")
    stars.press("Yeni Oyun")
    expect(page.locator("[data-mark='star']")).to_have_count(0)
    assert seconds(stars) < 300

    for level, name, smallest in (
        ("medium", "Orta", 5),
        ("hard", "Zor", 6),
        ("expert", "Uzman", 8),
    ):
        stars.press(re.compile("^Boyut"))
        stars.choose(level=level)
        offered = page.locator("[name='size']:enabled").evaluate_all(
            "all => all.map(e => +e.value)"
        )
        assert offered == list(range(smallest, 13))
        stars.press("Başla")
        expect(page.locator(".subtitle")).to_have_text(f"{smallest}×{smallest} · {name}")
        assert Checker(stars.board()).level() == level
    stars.press("Boyut")
    stars.choose(level="easy", size=12)
    stars.press("Başla")
    expect(page.locator("[data-cell]")).to_have_count(144)

    stars.press("Geri")
    assert (stars.board(), stars.stars()) == (first, {(0, 0)})
    assert seconds(stars) >= 300


def test_while_a_board_is_slow_to_come_the_old_one_takes_no_marks_and_does_not_look_alive(
    open_page,
):
    stars = Stars(open_still(open_page, address_of(EASY), touch=True))
    page = stars.page
    # A very slow device: every slice of work is over after one step.
    page.evaluate("let late = performance.now(); void (performance.now = () => (late += 25))")
    stars.press("Boyut")
    stars.choose(size=8)
    stars.press("Başla")
    expect(stars.message).to_contain_text("hazırlanıyor")
    stars.tap((5, 5))
    stars.press("Geri")
    assert (stars.board(), stars.stars()) == (EASY.letter_rows(), set())

    page.evaluate("address => void (location.hash = address)", address_of(MEDIUM))
    expect(page.locator("#screen")).to_have_css("opacity", "0.25")
    words = page.evaluate("getComputedStyle(document.body, '::before').content")
    assert words == '"Hazırlanıyor…"'
    page.clock.run_for(5000)
    expect(page.locator("#screen")).to_have_css("opacity", "1")
    assert stars.board() == MEDIUM.letter_rows()


def test_an_idea_is_tried_checked_and_dropped_and_the_board_shows_what_a_conflict_breaks(open_page):
    stars = Stars(open_page(address_of(EASY), touch=True))
    page, first = stars.page, stars.solution()[0]
    stars.tap(first)
    expect(page.locator(".board-status .complete")).to_have_attribute("d", re.compile("^M"))
    stars.press("Diğer", "Dene")
    in_its_row = 0, (first[1] + 3) % 6
    stars.tap(in_its_row)
    assert stars.cells_with("[data-trial]") == {in_its_row}
    assert stars.conflicts() == {first, in_its_row}
    framed = page.locator(".board-status .overfull")
    expect(framed).to_have_attribute("d", re.compile("^M"))
    assert stars.box(framed)["width"] >= 6 * stars.box(stars.cell(first))["width"] - 1
    stars.press("Sil")
    assert stars.stars() == {first}

    stars.tap(in_its_row)
    stars.press("Diğer", "Kontrol et")
    expect(stars.message).to_contain_text("yanlış var")
    stars.press("Son doğru yere dön", "Diğer", "Çözümü incele")
    expect(stars.dialog.get_by_role("slider")).to_be_visible()
    assert stars.stars() == {first}


def test_a_newcomer_sees_all_four_rules_and_is_told_of_the_input_in_use(open_page):
    stars = Stars(open_page("#/yildizlar", size=(360, 640), touch=True))
    page = stars.page
    expect(page.locator(".subtitle")).to_contain_text("Başlangıç")
    expect(stars.message).to_contain_text(re.compile("satıra.*sütuna.*bölgeye.*değmesin.*dokun"))
    line, holder = stars.box(stars.message), stars.box(page.locator(".message"))
    assert (
        holder["y"] <= line["y"] < line["y"] + line["height"] <= stars.box(stars.cell((0, 0)))["y"]
    )
    page.mouse.click(*stars.centre(stars.cell((0, 0))))
    expect(stars.message).to_contain_text("sağ tıkla")
    stars.keys("ArrowDown")
    expect(stars.message).to_contain_text("X’e bas")
