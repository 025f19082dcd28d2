"""Playing Hanoi by hand: gestures, controls, the clock and the result."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, open_still
from engine.hanoi_checker import shortest_moves

PERFECT = shortest_moves("111")


@pytest.mark.parametrize(("touch", "ways"), [(True, ["tap", "drag"]), (False, ["drag", "keys"])])
def test_a_game_is_won_and_every_way_of_moving_shows_the_same_targets(open_page, touch, ways):
    hanoi = Hanoi(open_page(touch=touch))
    for by in ways:
        hanoi.visit("#/hanoi?disks=3")
        win_past_a_refusal(hanoi, by)


def win_past_a_refusal(hanoi, by):
    expect(hanoi.rod(3)).to_contain_text("Hedef")
    expect(hanoi.button("Geri")).to_be_disabled()
    hanoi.play(PERFECT[:1], by)
    assert (hanoi.position(), hanoi.targets()) == ("311", [None] * 3)

    if by == "drag":
        hanoi.drag(1, 3, release=False)
    else:
        getattr(hanoi, by)(1)
    assert (hanoi.lifted(), hanoi.targets()) == (2, [None, "legal", "illegal"])
    expect(hanoi.rod(2).locator(".icon-check")).to_be_visible()
    expect(hanoi.rod(3).locator(".icon-close")).to_be_visible()

    if by == "drag":
        hanoi.pointer.up()
    else:
        getattr(hanoi, by)(3)
    assert (hanoi.position(), hanoi.lifted(), hanoi.moves()) == ("311", None, 1)
    expect(hanoi.message).to_contain_text("2 numara, 1 numaradan büyük")

    hanoi.win(by)
    assert (hanoi.position(), hanoi.moves()) == ("333", 7)
    expect(hanoi.result).to_have_attribute("data-stars", "3")
    hanoi.press("Sıradaki: 4 disk")
    assert (hanoi.position(), hanoi.moves()) == ("1111", 0)


def test_a_whole_column_is_a_target_and_an_unfinished_gesture_changes_nothing(open_page):
    hanoi = Hanoi(open_page("#/hanoi", touch=True))
    page, fingers, middle = hanoi.page, hanoi.pointer, hanoi.box(hanoi.rod(2))
    hanoi.tap(1)
    hanoi.tap_at((middle["left"] + 3, middle["top"] + 3))
    assert hanoi.position() == "211"
    hanoi.drag_through((middle["right"] - 3, middle["bottom"] - 3), hanoi.centre(hanoi.rod(3)))
    assert hanoi.position() == "311"

    def rotate():
        page.set_viewport_size({"width": 844, "height": 390})
        expect(page.locator("[data-lifted]")).to_have_count(0)

    source, target = hanoi.centre(hanoi.rod(1)), hanoi.centre(hanoi.rod(2))
    calm = hanoi.message.inner_text()
    for interruption in (
        lambda: fingers.move(source),
        lambda: fingers.move((target[0], middle["bottom"] + 70)),
        lambda: hanoi.keys("Escape"),
        rotate,
    ):
        hanoi.drag(1, 2, release=False)
        assert hanoi.lifted() == 2
        interruption()
        fingers.up()
        assert (hanoi.position(), hanoi.lifted(), hanoi.moves()) == ("311", None, 2)
        assert hanoi.message.inner_text() == calm

    hanoi.drag(1, 2, release=False)
    fingers.cancel()
    assert (hanoi.position(), hanoi.lifted()) == ("311", None)
    hanoi.tap(1, 1)
    assert (hanoi.lifted(), hanoi.moves()) == (None, 2)
    hanoi.tap(2)
    expect(hanoi.message).to_contain_text("disk yok")

    for _ in range(3):
        hanoi.drag(1, 2)
        hanoi.press("Geri")
        assert hanoi.position() == "311", "the tap after a quick drag is not lost"
    hanoi.press("Yinele")
    assert hanoi.position() == "321"
    expect(hanoi.button("Yinele")).to_be_disabled()


def test_a_resting_thumb_and_overlapping_taps_do_not_stop_play(open_page):
    hanoi = Hanoi(open_page("#/hanoi?disks=4", touch=True))
    session = hanoi.page.context.new_cdp_session(hanoi.page)
    places = {rod: hanoi.centre(hanoi.rod(rod)) for rod in (1, 2, 3)}
    board = hanoi.box(hanoi.rod(1))
    places |= {8: (1, board["top"] + 90), 9: (board["left"] + 5, board["bottom"] - 20)}
    down = []

    def touch(*changes):
        """Each finger has its own place. A number lands it, and its negative lifts it."""
        for finger in changes:
            down.append(finger) if finger > 0 else down.remove(-finger)
            named = down if finger > 0 else [-finger]
            points = [{"x": places[n][0], "y": places[n][1], "id": n} for n in named]
            kind = "touchStart" if finger > 0 else "touchEnd"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return hanoi.position(), hanoi.lifted()

    assert touch(1, 2, -1, -2) == ("2111", None)
    assert touch(8, 1, -1, 3, -3, -8) == ("2311", None), "a thumb beside the board"
    assert touch(9, 2, -2, 3, -3, -9) == ("3311", None), "a thumb on the left rod"
    assert touch(1, -1, 8, 9, 2, -2, -8, -9) == ("3321", None), "thumbs that land in mid-move"
    places[7] = hanoi.centre(hanoi.button("Geri"))
    assert touch(8, 7, -7, -8) == ("3311", None), "a button is pressed once beside a thumb"


def test_the_clock_sums_the_time_of_play_into_the_record(open_page):
    hanoi = Hanoi(open_still(open_page, "#/hanoi"))
    clock = hanoi.page.clock

    def after_ten_seconds():
        clock.run_for(10_000)
        return hanoi.stat("time").inner_text()

    hanoi.keys(2, 1)
    assert after_ten_seconds() == "0:00", "a refusal or a lifted disk is not yet a move"
    hanoi.keys(3)
    assert after_ten_seconds() == "0:10"
    hanoi.press("Geri")
    assert after_ten_seconds() == "0:20"

    hanoi.press("Yardım")
    assert after_ten_seconds() == "0:20"
    hanoi.close_dialog()
    hanoi.set_hidden(True)
    assert after_ten_seconds() == "0:20"
    hanoi.set_hidden(False)
    hanoi.visit("#/")
    clock.run_for(10_000)
    hanoi.visit("#/hanoi")
    assert after_ten_seconds() == "0:30"

    clock.run_for(400)
    hanoi.play(PERFECT, "keys")
    assert after_ten_seconds() == "0:30"
    expect(hanoi.result).to_contain_text("0:30,4")
    expect(hanoi.result).not_to_contain_text("Yeni rekor")
    expect(hanoi.stat("record")).to_have_text("7 · 0:30,4")
    hanoi.close_dialog()
    hanoi.press("Sonuç")
    expect(hanoi.result).to_have_attribute("data-stars", "3")


def test_a_finger_that_is_down_as_the_result_comes_presses_nothing_and_a_win_stays(open_page):
    hanoi = Hanoi(open_still(open_page, "#/hanoi", touch=True))
    hanoi.play(PERFECT, "keys")
    hanoi.pointer.down(hanoi.centre(hanoi.button("Geri")))
    hanoi.page.clock.run_for(1000)
    hanoi.pointer.up()
    hanoi.tap(3)
    expect(hanoi.dialog).to_have_attribute("data-stars", "3")

    hanoi.close_dialog()
    hanoi.drag(3, 1)
    hanoi.keys("z", "h", "c")
    hanoi.page.clock.run_for(2000)
    assert (hanoi.position(), hanoi.moves(), hanoi.lifted()) == ("333", 7, None)
    expect(hanoi.result).to_have_count(0)


def test_a_hint_blinks_at_its_rod_and_a_new_game_or_size_asks_nothing(open_page):
    hanoi = Hanoi(open_page("#/hanoi", touch=True, hurried=False))
    hanoi.press("İpucu")
    assert (hanoi.lifted(), hanoi.hinted_rods()) == (1, [3])
    blinking = "rod => rod.getAnimations({subtree: true}).length"
    assert [hanoi.rod(rod).evaluate(blinking) for rod in (2, 3)] == [0, 1]
    hanoi.tap(3)
    assert (hanoi.position(), hanoi.hinted_rods()) == ("311", [])

    hanoi.press("Yeni Oyun", "Yeni Oyun")
    assert (hanoi.position(), hanoi.moves(), hanoi.dialog.count()) == ("111", 0, 0)
    hanoi.press("Disk 3")
    hanoi.choose(disks=8)
    hanoi.press("Başla")
    assert hanoi.position() == "1" * 8
    expect(hanoi.stat("minimum")).to_have_text("255")
    hanoi.press("Geri")
    assert (hanoi.position(), hanoi.moves()) == ("311", 1)
