"""The variants of Hanoi, the review of a game, and help."""

import re
from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, open_still
from engine.hanoi_checker import after_move, shortest_moves
from engine.test_stars_colours import contrast

pytestmark = pytest.mark.unpainted


def illustrated(hanoi):
    """The position in the topmost dialog's picture."""
    disks = hanoi.dialog.locator(".disk:not([data-ghost])")
    return disks.evaluate_all("all => all.map(disk => disk.dataset.on).join('')")


def points(path):
    pairs = re.findall(r"[ML]([\d.]+) ([\d.]+)", path.get_attribute("d"))
    return [(float(x), float(y)) for x, y in pairs]


def test_each_variant_shows_its_rule_and_is_hinted_solved_won_and_reviewed(open_page):
    hanoi = Hanoi(open_still(open_page, "#/", touch=True))
    play_variant(hanoi, "scrambled", "dağınık", most_disks=8)
    play_variant(hanoi, "four", "yedek çubuğun", most_disks=8)
    play_variant(hanoi, "cyclic", "sol → orta → sağ → sol", most_disks=5, refusal="tek yönde")
    play_variant(hanoi, "adjacent", "yandaki çubuğa", most_disks=5, refusal="komşu çubuğa")


def play_variant(hanoi, variant, rule, most_disks, refusal=None):
    """`refusal` is what it says to a move from the left rod to the right one."""
    page = hanoi.page
    hanoi.visit("#/hanoi?disks=8")
    hanoi.press("Disk 8")
    hanoi.choose(variant=variant)
    expect(page.locator("[name='disks']:enabled")).to_have_count(most_disks - 2)
    expect(page.locator("[name='disks']:checked")).to_have_value(str(most_disks))
    hanoi.choose(disks=3)
    hanoi.press("Başla")
    expect(page.locator(".stage").get_by_text(rule)).to_be_visible()

    start, way = hanoi.position(), hanoi.way_to_win()
    expect(hanoi.stat("minimum")).to_have_text(str(len(way)))
    if refusal:
        arrow, label = (
            hanoi.box(page.locator(each).last) for each in (".base .icon", ".rod-label")
        )
        assert arrow["right"] <= label["left"]
        hanoi.tap(1)
        assert hanoi.targets() == [None, "legal", "illegal"]
        hanoi.tap(3)
        expect(hanoi.message).to_contain_text(refusal)
        assert (hanoi.position(), hanoi.moves()) == (start, 0)
    hanoi.play(way[:-2], "keys")
    hanoi.play(way[-2:-1], "drag")
    hanoi.play(way[-1:], "tap")
    page.clock.run_for(1000)
    expect(hanoi.result).to_have_attribute("data-stars", "3")
    expect(hanoi.stat("record")).to_contain_text(
        "En az" if variant == "scrambled" else str(len(way))
    )

    hanoi.press("Oyunu incele")
    assert illustrated(hanoi) == start
    expect(hanoi.dialog.locator(".map")).to_have_count(0 if variant == "four" else 1)
    hanoi.dialog.get_by_role("slider").press("End")
    assert illustrated(hanoi) == hanoi.position()
    expect(hanoi.dialog).to_contain_text("Her hamle en kısa yoldaydı")
    hanoi.close_dialog()

    hanoi.press("Yeniden oyna")
    minimum = len(hanoi.way_to_win())
    hanoi.press("İpucu")
    hanoi.tap(*hanoi.hinted_rods())
    assert len(hanoi.way_to_win()) == minimum - 1
    hanoi.press("Çözüm")
    page.clock.run_for(15_000)
    expect(hanoi.result).to_have_attribute("data-stars", "0")
    assert hanoi.moves() == minimum


def test_a_scrambled_start_is_far_from_solved_and_its_link_carries_the_start(open_page):
    permissions = ["clipboard-read", "clipboard-write"]
    hanoi = Hanoi(open_page("#/hanoi?disks=6&variant=scrambled", permissions=permissions))
    start, way = hanoi.position(), hanoi.way_to_win()
    assert len(set(start)) > 1
    assert len(way) > 63 / 2
    hanoi.play(way[:2], "keys")
    hanoi.press("Disk 6", re.compile("Bağlantıyı kopyala"))
    expect(hanoi.dialog).to_contain_text("Kopyalandı")

    link = hanoi.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"#/hanoi?disks=6&variant=scrambled&start={start}")


def test_the_review_keeps_the_better_disk_in_the_picture_and_maps_only_allowed_moves(open_page):
    hanoi = Hanoi(open_page("#/hanoi?disks=4", reduced_motion="reduce", color_scheme="dark"))
    hanoi.keys(*"121323123132121321")
    hanoi.win("keys")
    hanoi.press("Oyunu incele", "Yol nerede uzadı?")
    disk, scene = (hanoi.box(hanoi.dialog.locator(part)) for part in ("[data-lifted]", ".scene"))
    assert scene["top"] <= disk["top"]
    colours = [
        hanoi.dialog.locator(f".whole .{route}").evaluate("path => getComputedStyle(path).stroke")
        for route in ("played", "shortest")
    ]
    assert contrast(*(bytes(map(int, re.findall(r"\d+", rgb))).hex() for rgb in colours)) > 3

    hanoi.visit("#/hanoi?disks=3&variant=adjacent")
    hanoi.win("keys")
    hanoi.press("Oyunu incele")
    lines, played = (points(hanoi.dialog.locator(f".whole .{r}")) for r in ("all-moves", "played"))
    assert (lines, len(lines)) == (played, 27)


DISKS = """all => all.map(disk => ({
  ...disk.getBoundingClientRect().toJSON(),
  font: parseFloat(getComputedStyle(disk).fontSize),
}))"""


def test_eight_disks_are_flat_and_can_be_told_apart_and_read_on_a_small_phone(open_page):
    hanoi = Hanoi(
        open_still(open_page, "#/hanoi?disks=8", size=(360, 640), reduced_motion="reduce")
    )
    disks = hanoi.page.locator("[data-disk]").evaluate_all(DISKS)
    assert all(b["width"] - a["width"] >= 10 for a, b in pairwise(disks))
    assert all(disk["width"] > 1.2 * disk["height"] for disk in disks)

    hanoi.keys("c", "+", "+")
    hanoi.page.clock.run_for(34_000)
    hanoi.press("Oyunu incele")
    disks = hanoi.dialog.locator(".disk").evaluate_all(DISKS)
    assert all(disk["height"] >= disk["font"] >= 12 for disk in disks)


def test_the_review_marks_each_detour_shows_the_better_move_and_maps_both_routes(open_page):
    hanoi = Hanoi(open_still(open_page, "#/hanoi"))
    moves = [(1, 2), (2, 3), (1, 2), (3, 2), (1, 3), (2, 3), *shortest_moves("323")]
    positions = ["111"]
    for move in moves:
        positions.append(after_move(positions[-1], *move))
    hanoi.play(moves, "keys")
    hanoi.page.clock.run_for(1000)
    hanoi.press("Oyunu incele")
    review = hanoi.dialog
    slider, caption = review.get_by_role("slider"), review.locator(".caption")

    assert [x for x, _ in points(review.locator(".slider path"))] == [0, 5]
    played, shortest = (points(review.locator(f".whole .{r}")) for r in ("played", "shortest"))
    assert (len(played), len(shortest)) == (len(positions), 8)
    assert (played[0], played[-1]) == (shortest[0], shortest[-1])
    for route in (played, shortest):
        assert all(dist(*step) == pytest.approx(1, abs=0.02) for step in pairwise(route))

    for index, position in enumerate(positions):
        assert illustrated(hanoi) == position
        assert points(review.locator(".whole .here")) == [played[index]]
        assert ("Daha iyisi" in caption.inner_text()) == (index in (0, 5))
        hanoi.press("Sonraki")
    expect(caption).to_contain_text("2 kez uzadı")
    for question, index, better in (("Yol nerede uzadı?", 0, "sağ"), ("Başka nerede?", 5, "sol")):
        hanoi.press(question)
        expect(slider).to_have_value(str(index))
        expect(caption).to_contain_text(f"Daha iyisi: 1 numara {better} çubuğa")
        expect(review.locator("[data-hint]")).to_have_count(1)

    slider.fill("3")
    hanoi.press("Önceki")
    assert illustrated(hanoi) == positions[2]
    for halts_at in (positions[5], "333"):
        hanoi.press("Oynat")
        hanoi.page.clock.run_for(10_000)
        assert illustrated(hanoi) == halts_at
    hanoi.press("Oynat")
    hanoi.page.clock.run_for(10_000)
    assert illustrated(hanoi) == "111"


def test_help_pictures_the_rules_covers_the_game_and_leads_to_the_course(open_page):
    hanoi = Hanoi(open_page("#/hanoi"))
    hanoi.press("Yardım")
    expect(hanoi.dialog.get_by_text("Diskleri birer birer taşı")).to_be_visible()
    expect(hanoi.dialog.locator(".illustrated .scene:visible")).to_have_count(4)
    for topic, fact in {
        "Oynanış": "Duraklat",
        "Yıldızlar ve rekorlar": "1,5 katını",
        "Nasıl çözülür?": "en küçük diski oynat",
        "Kaç hamle gerekir?": "iki kez",
        "Klavye": "Backspace",
        "Lucas ve efsane": "1883",
    }.items():
        section = hanoi.dialog.locator("details", has=hanoi.page.get_by_text(topic, exact=True))
        section.locator("summary").click()
        expect(section.get_by_text(fact)).to_be_visible()
    counts = hanoi.dialog.locator("td:last-child")
    expect(counts).to_have_text(["1", "3", "7", "15", "31", "63", "127", "255"])
    expect(hanoi.dialog).to_contain_text("18.446.744.073.709.551.615")
    expect(hanoi.dialog).to_contain_text("585 milyar yıl")
    hanoi.dialog.get_by_role("link", name="Oynayarak öğren").click()
    expect(hanoi.page.locator("h1:visible")).to_have_text("Bir disk")
