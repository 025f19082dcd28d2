"""Playing Hanoi by hand: gestures, controls, the clock, stars and records."""

import re

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, open_still, shortest_moves

PERFECT = shortest_moves("111")


def finish(hanoi, moves):
    """Play to the end under a still clock, and return the stars."""
    hanoi.play(moves, "keys")
    hanoi.page.clock.run_for(1000)
    return int(hanoi.result.get_attribute("data-stars"))


@pytest.mark.parametrize(("touch", "ways"), [(True, ["tap", "drag"]), (False, ["drag", "keys"])])
def test_a_game_is_won_and_every_way_of_moving_shows_the_same_targets(open_page, touch, ways):
    hanoi = Hanoi(open_page(touch=touch))
    for by in ways:
        hanoi.visit("#/hanoi?disks=3")
        win_past_a_refusal(hanoi, by)


def win_past_a_refusal(hanoi, by):
    expect(hanoi.rod(3)).to_contain_text("Hedef")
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
        lambda: fingers.move((target[0], middle["bottom"] + 30)),
        lambda: fingers.down(target, hanoi.centre(hanoi.rod(3))),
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


def test_a_tower_on_the_middle_rod_is_no_win_and_moves_can_be_undone_and_redone(open_page):
    hanoi = Hanoi(open_page("#/hanoi"))
    expect(hanoi.button("Geri")).to_be_disabled()
    hanoi.play(shortest_moves("111", goal="222"), "keys")
    expect(hanoi.message).to_contain_text("bayraklı çubuğa taşı")
    expect(hanoi.button("İleri")).to_be_disabled()
    hanoi.press("Geri", "Geri")
    assert (hanoi.position(), hanoi.moves()) == ("132", 5)
    hanoi.press("İleri")
    assert (hanoi.position(), hanoi.moves()) == ("122", 6)
    hanoi.tap(1, 3)
    expect(hanoi.button("İleri")).to_be_disabled()
    expect(hanoi.result).to_have_count(0)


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
    expect(hanoi.result).to_contain_text("Yeni rekor")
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


def test_a_new_game_or_size_asks_nothing_and_undo_brings_the_old_one_back(open_page):
    hanoi = Hanoi(open_still(open_page, "#/hanoi"))
    hanoi.keys("h", 3, 1, 2)
    hanoi.page.clock.run_for(5000)
    hanoi.press("Yeni Oyun", "Yeni Oyun")
    assert (hanoi.position(), hanoi.moves(), hanoi.dialog.count()) == ("111", 0, 0)
    expect(hanoi.stat("time")).to_have_text("0:00")
    hanoi.press("Geri")
    assert (hanoi.position(), hanoi.moves()) == ("321", 2)

    for disks, minimum in {4: "15", 5: "31", 6: "63", 7: "127", 8: "255"}.items():
        hanoi.press(re.compile("^Disk"))
        hanoi.choose(disks=disks)
        hanoi.press("Başla")
        assert hanoi.position() == "1" * disks
        expect(hanoi.stat("minimum")).to_have_text(minimum)
    hanoi.press("Geri")
    expect(hanoi.stat("time")).to_have_text("0:05")
    assert finish(hanoi, PERFECT[2:]) == 2, "the hint is remembered"


def test_a_hint_shows_the_shortest_way_with_its_reason_and_costs_the_record(open_page):
    hanoi = Hanoi(open_page("#/hanoi", touch=True))
    hanoi.press("İpucu")
    assert (hanoi.lifted(), hanoi.hinted_rods()) == (1, [3])
    expect(hanoi.message).to_have_text(
        re.compile("3 numara sağ çubuğa.* 2 numara orta çubuğa.* 1 numarayı sağ çubuğa")
    )
    blinking = "rod => rod.getAnimations({subtree: true}).length"
    assert [hanoi.rod(rod).evaluate(blinking) for rod in (2, 3)] == [0, 1]
    hanoi.tap(3)
    hanoi.press("Geri")
    hanoi.win("keys")
    expect(hanoi.result).to_have_attribute("data-stars", "2")
    expect(hanoi.result).to_contain_text("İpucu")
    expect(hanoi.stat("record")).to_have_text("–")

    hanoi.press("Yeniden oyna")
    hanoi.play([(1, 2), (1, 3), *[(2, 1), (1, 2)] * 2], "keys")
    for turn, (source, target) in enumerate(hanoi.way_to_win()):
        hanoi.press("İpucu")
        assert hanoi.lifted() == hanoi.position().index(str(source)) + 1
        assert hanoi.hinted_rods() == [target]
        (hanoi.tap, hanoi.drag, hanoi.keys)[turn % 3](source, target)
        assert hanoi.hinted_rods() == []
    expect(hanoi.result).to_have_attribute("data-stars", "1")


def test_the_solver_goes_on_from_the_present_position_and_can_be_paused_and_stepped(open_page):
    hanoi = Hanoi(open_still(open_page, "#/hanoi?disks=4", touch=True))
    clock = hanoi.page.clock

    def moves_within(milliseconds):
        before = hanoi.moves()
        clock.run_for(milliseconds)
        return hanoi.moves() - before

    hanoi.tap(1, 3)
    hanoi.press("Çözüm")
    assert moves_within(2000) == 4
    expect(hanoi.stat("time")).to_have_text("0:00")
    hanoi.press("Duraklat")
    assert moves_within(2000) == 0
    paused_at, left = hanoi.position(), len(hanoi.way_to_win())
    assert left == len(shortest_moves("3111")) - 4

    hanoi.press("İleri", "İleri")
    assert len(hanoi.way_to_win()) == left - 2
    hanoi.press("Geri", "Geri")
    assert hanoi.position() == paused_at
    for pause in (lambda: hanoi.tap(2), lambda: hanoi.press("Geri"), lambda: hanoi.press("İpucu")):
        hanoi.press("Devam Et")
        assert moves_within(500) == 1
        pause()
        assert moves_within(2000) == 0

    hanoi.keys("Escape")
    hanoi.play(hanoi.way_to_win()[:1], "keys")
    total = hanoi.moves() + len(hanoi.way_to_win())
    hanoi.press("Çözüm")
    clock.run_for(10_000)
    assert (hanoi.position(), hanoi.moves()) == ("3333", total)
    expect(hanoi.result).to_have_attribute("data-stars", "0")
    expect(hanoi.result).to_contain_text("yıldız ve rekor yok")
    expect(hanoi.stat("record")).to_have_text("–")

    hanoi.press("Yeniden oyna", "Çözüm", "Yeni Oyun")
    assert moves_within(2000) == 0
    expect(hanoi.button("Çözüm")).to_be_visible()
