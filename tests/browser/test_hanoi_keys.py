"""Every key of Hanoi, on Turkish Q, Turkish F and English keyboards."""

import re

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, open_still

pytestmark = pytest.mark.unpainted

ALT, CTRL, META, SHIFT = 1, 2, 4, 8
NUMPAD = 3

ENGLISH = {
    **{letter: f"Key{letter.upper()}" for letter in "zhycpm"},
    "+": "Shift+Equal",
    "-": "Minus",
}
TURKISH_Q = {**ENGLISH, "ç": "Period", "+": "Shift+Digit4", "-": "Equal"}
TURKISH_F = {
    "z": "KeyN",
    "h": "KeyO",
    "y": "Semicolon",
    "c": "KeyV",
    "ç": "KeyB",
    "m": "KeyK",
    "p": "KeyP",
    "+": "Backquote",
    "-": "Equal",
}


@pytest.fixture
def hanoi(open_page):
    return Hanoi(open_still(open_page, "#/hanoi?disks=4"))


@pytest.fixture
def strike(hanoi):
    """A real key press whose character and place are chosen apart, as a layout does."""
    session = hanoi.page.context.new_cdp_session(hanoi.page)

    def strike(key, code, modifiers=0, repeats=0, location=0):
        shift, _, code = code.rpartition("+")
        event = {
            "key": key,
            "code": code,
            "modifiers": modifiers | (SHIFT if shift else 0),
            "isKeypad": location == NUMPAD,
        }
        for again in [False] + [True] * repeats:
            session.send("Input.dispatchKeyEvent", {"type": "keyDown", "autoRepeat": again} | event)
        session.send("Input.dispatchKeyEvent", {"type": "keyUp"} | event)

    return strike


def solver(hanoi):
    return hanoi.button(re.compile("Çözüm|Duraklat|Devam Et")).inner_text()


def speed(hanoi):
    return hanoi.button(re.compile("^Hız")).inner_text().split()[-1]


def test_shortcuts_follow_the_character_whatever_the_layout_and_the_case(hanoi, strike):
    for layout, case, modifiers in (
        (ENGLISH, str.lower, 0),
        (TURKISH_Q, str.upper, SHIFT),
        (TURKISH_F, str.lower, 0),
        (TURKISH_F, str.upper, 0),  # Caps Lock
    ):

        def write(keys, layout=layout, case=case, modifiers=modifiers):
            for key in keys:
                strike(case(key), layout.get(key, f"Digit{key}"), modifiers * key.isalpha())

        write("1213")
        assert hanoi.position() == "2311"
        write("zh")
        assert (hanoi.position(), hanoi.lifted(), hanoi.hinted_rods()) == ("2111", 2, [3])
        for key in sorted({"c", "ç"} & set(layout)):
            write(key)
            assert solver(hanoi) == "Duraklat"
            write("p")
            assert solver(hanoi) == "Devam Et"
        write("p")
        assert solver(hanoi) == "Duraklat"
        write("y")
        assert (hanoi.position(), solver(hanoi)) == ("1111", "Çözüm")
        for keys, expected in {"+++": "4x", "----": "0,5x", "+": "1x"}.items():
            write(keys)
            assert speed(hanoi) == expected
        for sounding in ("false", "true"):
            write("m")
            expect(hanoi.button("Ses")).to_have_attribute("aria-pressed", sounding)

    strike("o", "KeyH")
    strike("v", "KeyC")
    assert (hanoi.lifted(), solver(hanoi)) == (None, "Çözüm")


def test_the_numpad_works_with_and_without_num_lock_and_only_undo_repeats(hanoi, strike):
    for key, code in ("11", "22", ("End", "1"), ("PageDown", "3"), ("ArrowDown", "2"), "33"):
        strike(key, f"Numpad{code}", location=NUMPAD, repeats=1)
    assert (hanoi.position(), hanoi.moves()) == ("3311", 3)
    strike("+", "NumpadAdd", location=NUMPAD, repeats=1)
    assert speed(hanoi) == "2x"
    strike("-", "NumpadSubtract", location=NUMPAD)
    assert speed(hanoi) == "1x"

    hanoi.keys("End", "4")
    assert hanoi.lifted() is None
    hanoi.keys("1", "Escape")
    assert hanoi.lifted() is None
    hanoi.keys("Backspace")
    assert hanoi.moves() == 2
    strike("z", "KeyZ", repeats=1)
    assert hanoi.moves() == 0


def test_chords_belong_to_the_browser_except_undo_and_redo(hanoi, strike):
    hanoi.keys(1, 2)
    for command in (CTRL, META):
        strike("z", "KeyN", command)
        assert hanoi.position() == "1111"
        strike("Z", "KeyN", command | SHIFT)
        assert hanoi.position() == "2111"

    hanoi.page.evaluate(
        "taken = []; addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))"
    )
    for modifier in (CTRL, META, ALT, CTRL | ALT):
        for key in "1chym+":
            strike(key, ENGLISH.get(key, "Digit1"), modifier)
    strike("z", "KeyZ", ALT)
    strike("z", "KeyZ", CTRL | ALT)
    assert hanoi.page.evaluate("taken") == []
    assert (hanoi.position(), hanoi.lifted(), solver(hanoi)) == ("2111", None, "Çözüm")

    hanoi.press("Yardım")
    hanoi.keys(*"13zyhcm+", "Control+z", "Backspace")
    hanoi.close_dialog()
    assert hanoi.page.evaluate("taken") == []
    assert (hanoi.position(), solver(hanoi), speed(hanoi)) == ("2111", "Çözüm", "1x")


def test_space_pauses_unless_the_keyboard_has_reached_a_button(hanoi):
    hanoi.keys("Space")
    assert solver(hanoi) == "Çözüm"
    hanoi.press("Çözüm")
    for expected in ("Devam Et", "Duraklat"):
        hanoi.keys("Space")
        assert solver(hanoi) == expected
    hanoi.press("Hız 1x")
    hanoi.keys("Space")
    assert (solver(hanoi), speed(hanoi)) == ("Devam Et", "2x")

    hanoi.keys("Shift+Tab", "Tab", "Space")
    assert (solver(hanoi), speed(hanoi)) == ("Devam Et", "4x")
    hanoi.keys("Shift+Tab", "Space")
    assert solver(hanoi) == "Duraklat"

    # A dialog hands the focus back to its button, which the keyboard has not thereby reached.
    hanoi.press("Disk 4", "Başla")
    hanoi.keys("c", "Space")
    assert hanoi.dialog.count() == 0
    assert solver(hanoi) == "Devam Et"

    # Nor has it reached the rod that takes the focus when a new game replaces a clicked one.
    hanoi.tap(1, 2)
    hanoi.keys("y", "c", "Space", "Space")
    assert (solver(hanoi), hanoi.lifted()) == ("Duraklat", None)

    hanoi.keys("Tab")
    for rod, key in ((1, "Space"), (2, "Enter")):
        hanoi.rod(rod).focus()
        hanoi.keys(key)
    assert hanoi.position() == "2111"
