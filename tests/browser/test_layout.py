"""Everything fits, from a small phone to a desktop and at 200% zoom, in both languages."""

import json
from importlib.resources import files
from itertools import product
from pathlib import Path
from weakref import WeakKeyDictionary

import pytest
from playwright.sync_api import expect

from browser.players import Stars
from browser.tour import start_tour
from browser.visits import SMALL_BOARD, follow_link
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.solver import advise
from kuleyildiz.stars.board import Kind, Unit
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import caption
from kuleyildiz.text.hanoi import explain

SCREENS = [(360, 640), (390, 844), (844, 390), (768, 1024), (1440, 900), (1920, 1080)]
ZOOMED = [(720, 450), (195, 422)]
USUAL = (390, 844)
NOTCHES = {USUAL: {"top": 47, "bottom": 34}, (844, 390): {"left": 47, "right": 47, "bottom": 21}}
DEVTOOLS = WeakKeyDictionary()
# Spacing makes our typeface as wide as the widest that a device might put in its place.
WIDEN_TYPE = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body *:not(svg *) { letter-spacing: 0.06em }");
  document.adoptedStyleSheets = [sheet];
}"""
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()

in_both_languages = pytest.mark.parametrize("language", ["tr", "en"])


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    if page not in DEVTOOLS:
        DEVTOOLS[page] = page.context.new_cdp_session(page)
    insets = dict.fromkeys(("top", "right", "bottom", "left"), 0) | NOTCHES.get(size, {})
    DEVTOOLS[page].send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})


def lift_by_hint(page):
    # A resize puts the disk down, and its event comes with the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")
    page.keyboard.press("h")
    expect(page.locator("[data-lifted]")).to_be_visible()


def faults_at(page, size):
    long_page = page.locator("main.page:not([hidden])").count() > 0
    zoomed = size in ZOOMED
    limits = {"mayScrollDown": long_page or zoomed, "leastControl": 24 if zoomed else 44}
    limits["notch"] = NOTCHES.get(size, {})
    return [f"{size[0]}×{size[1]}: {fault}" for fault in page.evaluate(LAYOUT_FAULTS, limits)]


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
        text = caption(words, 12, Picture(say, columns, columns, number=12))
        if say.value.startswith(("look", "needs", "no_reason")):
            text += " " + words("stars.press_again")
        elif say in (Say.TAKES_ALL, Say.TOO_FEW_BLOCKS, Say.THEN_NO_STAR):
            text += " " + words("reasons.try_another")
        hints.add(text)
    return sorted(sorted(hints), key=len)[-6:]


@in_both_languages
def test_every_screen_dialog_and_notice_fits_at_every_size_even_in_wider_type(open_page, language):
    page, stops = start_tour(open_page, language)
    page.evaluate(WIDEN_TYPE)
    found = []
    for stop in stops:
        for size in SCREENS + ZOOMED:
            resize(page, size)
            found += [f"{stop}, {fault}" for fault in faults_at(page, size)]
        resize(page, USUAL)
    assert not found, "\n".join(found)


@in_both_languages
def test_the_longest_hints_fit_without_covering_anything(open_page, language):
    page, words = open_page(f"#/?lang={language}", reduced_motion="reduce"), Words(language)
    games = {
        "#/hanoi?disks=8&variant=four": longest_hanoi_hints(words),
        f"#/yildizlar?board={SMALL_BOARD}": longest_stars_hints(words),
    }
    found = []
    for address, hints in games.items():
        follow_link(page, address)
        for size in SCREENS + ZOOMED:
            resize(page, size)
            if page.locator("[data-disk]").count():
                lift_by_hint(page)
            for hint in hints:
                page.locator("[data-message]").evaluate("(p, hint) => p.textContent = hint", hint)
                found += faults_at(page, size)
    assert not found, "\n".join(found)


def test_the_longest_lines_of_a_lesson_fit_without_covering_anything(open_page):
    page, found = open_page(reduced_motion="reduce"), []
    own, captions = set(), set()
    for language in ("tr", "en"):
        words, columns = Words(language), tuple(Unit(Kind.COLUMN, n, 0) for n in range(3))
        texts = json.loads((files("kuleyildiz.text") / language / "course.json").read_bytes())
        keys = (key for key in texts if key.startswith(("say.", "drill.")))
        own |= {words(f"course.{key}", disk=4, to=words("hanoi.rod.middle.to")) for key in keys}
        pictures = (Picture(say, columns, columns, number=6) for say in Say)
        captions |= {
            f"{words('course.right')} {caption(words, 9, picture)}" for picture in pictures
        }
    for stage, lines in (("shares", own | captions), ("five-disks", own)):
        follow_link(page, f"#/yolculuk?stage={stage}")
        for size in SCREENS[:3]:
            resize(page, size)
            for line in sorted(sorted(lines), key=len)[-3:]:
                page.locator("[data-message]").evaluate("(p, line) => p.textContent = line", line)
                found += faults_at(page, size)
    assert not found, "\n".join(found)


def test_on_a_wall_the_message_is_large_and_beside_the_board_and_the_screen_can_be_filled(
    open_page,
):
    stars = Stars(open_page(f"#/yildizlar?board={SMALL_BOARD}", size=(1920, 1080)))
    page, board = stars.page, stars.box(stars.page.locator(".figure"))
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
    resize(page, USUAL)
    gap = stars.box(page.locator(".figure"))["top"] - stars.box(stars.message)["bottom"]
    assert 0 < gap < 40


def test_the_layout_check_sees_each_kind_of_fault(open_page):
    page = open_page("#/hanoi", reduced_motion="reduce")
    resize(page, USUAL)
    spoilers = {
        "scrolls down": ("main", "height: 200vh"),
        "scrolls sideways": ("main", "width: 200vw; max-width: none"),
        "too wide for button": ("[data-action='new'] span", "translate: 4em"),
        "too tall for scene": ("[data-disk='1']", "bottom: 110%"),
        "overlaps": ("[data-action='undo']", "translate: 50%"),
        "under the notch": ("[data-action='help']", "translate: 0 -30px"),
        "is only": ("[data-action='help']", "min-width: 0; width: 40px"),
    }
    for fault, (selector, style) in spoilers.items():
        element = page.locator(f"{selector}:visible")
        before = element.evaluate("element => element.style.cssText")
        element.evaluate("(element, style) => element.style.cssText += style", style)
        assert fault in "\n".join(faults_at(page, USUAL))
        element.evaluate("(element, style) => element.style.cssText = style", before)
