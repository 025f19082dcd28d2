"""The longest messages fit at every size, and on a wall the board and its message grow."""

import json
from importlib.resources import files
from itertools import product

import pytest
from playwright.sync_api import expect

from browser.inspections import PHONES, SIZES, USUAL, Layout
from browser.players import Stars, follow_link
from browser.visits import SMALL_BOARD
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.solver import advise
from kuleyildiz.stars.board import Kind, Unit
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import caption
from kuleyildiz.text.hanoi import explain

pytestmark = pytest.mark.unpainted


def lift_by_hint(page):
    # A resize puts the disk down, and its event comes with the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")
    page.keyboard.press("h")
    expect(page.locator("[data-lifted]")).to_be_visible()


def faults_with_messages(layout, page, messages):
    found = []
    for message in messages:
        page.evaluate(
            "text => document.querySelector('[data-message]').textContent = text", message
        )
        found += layout.faults()
    return found


def longest_hanoi_hints(words):
    hints = set()
    for variant in (Variant.CLASSIC, Variant.FOUR, Variant.CYCLIC):
        rules = RULES[variant]
        for position in product(range(rules.rods), repeat=4):
            if not rules.is_won(position):
                hints.add(explain(words, rules, advise(rules, position)))
    return sorted(sorted(hints), key=len)[-3:]


def longest_stars_hints(words):
    columns = tuple(Unit(Kind.COLUMN, number, 0) for number in range(8))
    hints = set()
    for say in Say:
        text = caption(words, Picture(say, columns, columns, number=12))
        if say.value.startswith(("look", "needs", "no_reason")):
            text += " " + words("stars.press_again")
        elif say in (Say.TAKES_ALL, Say.TOO_FEW_RINGS, Say.TOO_FEW_BLOCKS, Say.THEN_NO_STAR):
            text += " " + words("reasons.try_another")
        hints.add(text)
    return sorted(sorted(hints), key=len)[-6:]


def test_the_longest_hints_fit_without_covering_anything(open_page):
    page, found = open_page(reduced_motion="reduce"), []
    layout = Layout(page)
    games = {
        "#/hanoi?disks=8&variant=four": longest_hanoi_hints,
        f"#/yildizlar?board={SMALL_BOARD}": longest_stars_hints,
    }
    for language, (address, longest) in product(("tr", "en"), games.items()):
        follow_link(page, f"{address}&lang={language}")
        hints = longest(Words(language))
        for size in SIZES:
            layout.resize(size)
            if longest is longest_hanoi_hints:
                lift_by_hint(page)
            found += faults_with_messages(layout, page, hints)
    assert not found, "\n".join(found)


def test_the_longest_lines_of_a_lesson_fit_without_covering_anything(open_page):
    page, found = open_page(reduced_motion="reduce"), []
    layout, own, captions = Layout(page), set(), set()
    for language in ("tr", "en"):
        words, columns = Words(language), tuple(Unit(Kind.COLUMN, n, 0) for n in range(3))
        for topic in ("course", "tower_lessons"):
            texts = json.loads((files("kuleyildiz.text") / language / f"{topic}.json").read_bytes())
            keys = (f"{topic}.{key}" for key in texts if key.startswith(("say.", "drill.")))
            own |= {words(key, disk=4, waiting=5, to=words("hanoi.rod.middle.to")) for key in keys}
        pictures = (Picture(say, columns, columns, number=6) for say in Say)
        captions |= {f"{words('course.right')} {caption(words, picture)}" for picture in pictures}
    for stage, lines in (("shares", own | captions), ("five-disks", own)):
        follow_link(page, f"#/yolculuk?stage={stage}")
        for size in PHONES:
            layout.resize(size)
            found += faults_with_messages(layout, page, sorted(sorted(lines), key=len)[-3:])
    assert not found, "\n".join(found)


def test_on_a_wall_the_message_is_large_and_beside_the_board_and_the_screen_can_be_filled(
    open_page,
):
    stars = Stars(open_page(f"#/yildizlar?board={SMALL_BOARD}", size=(1920, 1080)))
    page, board = stars.page, stars.box(stars.page.locator(".stars-board"))
    assert stars.message.evaluate("p => parseFloat(getComputedStyle(p).fontSize)") >= 26
    assert board["right"] < stars.box(stars.message)["left"] and board["height"] > 900
    stars.press("Ayarlar")
    assert stars.box(stars.dialog)["width"] > 600
    stars.dialog.get_by_role("switch", name="Satır ve sütun numaraları").check()
    stars.close_dialog()
    expect(page.locator(".numbers span:visible")).to_have_text(list("1234512345"))
    stars.press("Tam ekran")
    page.wait_for_function("document.fullscreenElement")

    page.evaluate("document.exitFullscreen()")
    Layout(page).resize(USUAL)
    gap = stars.box(page.locator(".stars-board"))["top"] - stars.box(stars.message)["bottom"]
    assert 0 < gap < 40


def test_at_twice_the_type_size_the_board_is_in_sight_without_scrolling(open_page):
    """A phone of 360 × 640 then has this much room."""
    page = open_page(size=(180, 320), reduced_motion="reduce")
    for address in (f"yildizlar?board={SMALL_BOARD}", "hanoi", "yolculuk?stage=touch", "tasarla"):
        follow_link(page, f"#/{address}")
        board = page.locator("main :is(.stars-board, .scene)").bounding_box()
        assert board["y"] + board["height"] <= 320, address
