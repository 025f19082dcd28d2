"""Both games can be finished with the keyboard alone, and followed without seeing them."""

import re

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, Player, Stars, follow_link
from browser.visits import SMALL_BOARD

pytestmark = pytest.mark.unpainted

FOCUS_IS_DRAWN = """() => {
  const focused = document.querySelector(":focus");
  if (!focused) return null;
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
}"""


def tab_to(page, target):
    """Press Tab until the target has the focus, which must be drawn at each stop on the way."""
    target.wait_for()
    for _ in range(60):
        if target.evaluate_all("([target]) => target === document.activeElement"):
            return
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS_IS_DRAWN) is not False, page.locator(":focus").aria_snapshot()
    raise AssertionError(f"Tab never reaches {target}")


def press(player, name, key="Enter"):
    tab_to(player.page, player.button(name))
    player.keys(key)


def expect_spoken(page, text):
    expect(page.locator("[aria-live='polite']").filter(has_text=text)).to_have_count(1)


def switch_off_shortcuts(player):
    press(player, "Ayarlar")
    tab_to(player.page, player.page.get_by_role("switch", name="Tek tuşlu kısayollar"))
    player.keys("Space", "Escape")
    expect(player.dialog).to_have_count(0)


def test_hanoi_names_its_rods_and_announces_moves_refusals_hints_and_the_win(open_page):
    page = open_page()
    tab_to(page, page.get_by_role("link", name="Kuleyi taşı"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1, name="Hanoi Kuleleri")).to_be_focused()
    hanoi = Hanoi(page)

    press(hanoi, re.compile("Sol çubuk: üstten alta 1, 2, 3 numaralı diskler"))
    expect_spoken(page, "1 numaralı disk elinde.")
    press(hanoi, re.compile("Sağ çubuk, hedef: boş"), "Space")
    expect_spoken(page, "1 numaralı disk sağ çubukta.")
    expect(page.get_by_role("button", name="Sağ çubuk, hedef: 1 numaralı disk")).to_be_focused()
    hanoi.keys(1, 3)
    expect_spoken(page, "2 numara, 1 numaradan büyük")
    hanoi.keys("h")
    expect_spoken(page, "2 numarayı orta çubuğa taşı")

    hanoi.win(by="keys")
    expect_spoken(page, "Kule hedefe ulaştı!")
    expect(hanoi.result.get_by_role("heading", name="Çok iyi!")).to_be_focused()
    expect(hanoi.result.get_by_role("img")).to_have_accessible_name("2 yıldız")
    press(hanoi, "Sıradaki: 4 disk")
    expect(
        page.get_by_role("button", name="üstten alta 1, 2, 3, 4 numaralı diskler")
    ).to_be_focused()


def test_yildizlar_names_its_cells_and_announces_marks_conflicts_hints_and_the_win(open_page):
    page = open_page(f"#/yildizlar?board={SMALL_BOARD}")
    stars = Stars(page)
    grid = page.get_by_role("grid", name="5 satır ve 5 sütunluk bulmaca")
    expect(grid.get_by_role("row")).to_have_count(5)
    tab_to(page, grid.get_by_role("gridcell", name="1. satır, 1. sütun, turuncu bölge: boş"))
    stars.keys("Enter")
    expect_spoken(page, "1. satır, 1. sütun, turuncu bölge: yıldız")
    stars.keys("ArrowRight", "ArrowRight", "Space")
    assert page.evaluate(FOCUS_IS_DRAWN)
    expect_spoken(page, "1. satıra yalnızca bir yıldız gelir.")
    expect_spoken(page, "1. satır, 3. sütun, sarı bölge: kuralı bozan yıldız")
    expect(grid.get_by_role("gridcell", name="kuralı bozan yıldız")).to_have_count(2)
    stars.keys("Space")
    expect(page.locator(":focus")).to_have_accessible_name("1. satır, 3. sütun, sarı bölge: nokta")

    press(stars, "Diğer")
    press(stars, "Temizle")
    expect_spoken(page, "2 kare değişti.")
    press(stars, "İpucu")
    expect(page.locator("#announcer")).to_contain_text(re.compile("(?<!Bu) bölgenin yıldızı nerel"))
    stars.keys("Enter")
    expect_spoken(page, "İşaretli kareler: ")
    stars.keys("Enter")
    assert stars.stars() | stars.dots()

    stars.win(by="keys")
    expect_spoken(page, "Bütün yıldızlar yerinde!")
    expect(stars.result.get_by_role("heading", name="Çözdün!")).to_be_focused()
    press(stars, "Yeni bulmaca")
    expect(page.locator("[data-cell]:focus")).to_have_accessible_name(
        re.compile(r"^1\. satır, 1\. sütun, \S+ bölge: boş$")
    )


def test_each_dialog_takes_the_focus_and_gives_it_back(open_page):
    page = open_page()
    player = Player(page)
    ways_in = {
        "#/hanoi?variant=scrambled": [["Yardım"], ["Ayarlar"], ["Disk 3", "Bağlantıyı kopyala"]],
        "#/yildizlar": [["Yardım"], ["Boyut"], ["Diğer"], ["Diğer", "Bulmaca ekle"]],
        "#/ilerleme": [["İlerlemeyi sıfırla"]],
        "#/": [["Ayarlar"]],
    }
    for address, ways in ways_in.items():
        follow_link(page, address)
        for first, *further in ways:
            press(player, first)
            for name in further:
                tab_to(page, player.dialog.get_by_role("button", name=name))
                player.keys("Enter")
            expect(player.dialog.locator(":focus")).to_have_count(1)
            player.keys("Escape")
            expect(player.dialog).to_have_count(0)
            expect(player.button(first)).to_be_focused()

    follow_link(page, "#/hanoi?disks=3&variant=classic")
    Hanoi(page).win(by="keys")
    review = page.locator("[data-action='review']")
    tab_to(page, review)
    player.keys("Enter")
    press(player, "Kapat")
    expect(review).to_be_focused()


def test_the_focus_is_not_dropped_by_going_home_changing_language_or_closing_a_notice(open_page):
    page = open_page("#/hanoi?disks=99")
    player = Player(page)
    press(player, "Kapat")
    expect(page.locator("main :focus")).to_have_count(1)

    tab_to(page, page.get_by_role("link", name="Ana sayfa"))
    player.keys("Enter")
    expect(page.get_by_role("heading", name="Kule ve Yıldız")).to_be_focused()
    press(player, "English")
    expect(player.button("Türkçe")).to_be_focused()

    press(player, "Settings")
    tab_to(page, page.get_by_role("radio", name="English"))
    player.keys("ArrowDown")
    expect(page.get_by_role("radio", name="Türkçe")).to_be_focused()
    player.keys("Escape")
    expect(player.button("Ayarlar")).to_be_focused()


def test_with_one_key_shortcuts_off_both_games_are_still_won_by_keyboard(open_page):
    page = open_page("#/hanoi")
    hanoi, stars = Hanoi(page), Stars(page)
    hanoi.keys(1, 3)
    switch_off_shortcuts(hanoi)
    for key in "12zhycp+m":
        hanoi.keys(key)
        assert (hanoi.position(), hanoi.lifted()) == ("311", None)
    for unchanged in ("Çözüm", "Hız 1x"):
        expect(hanoi.button(unchanged)).to_be_visible()
    expect(hanoi.button("Ses")).to_have_attribute("aria-pressed", "true")
    hanoi.keys("Control+z")
    assert hanoi.position() == "111"

    tab_to(page, hanoi.rod(1))
    here = 1
    for rod in (rod for move in hanoi.way_to_win() for rod in move):
        hanoi.keys(*["Tab"] * (rod - here), *["Shift+Tab"] * (here - rod), "Enter")
        here = rod
    expect(hanoi.result).to_have_attribute("data-stars", "3")

    follow_link(page, f"#/yildizlar?board={SMALL_BOARD}")
    stars.walk_to((2, 2))
    stars.keys(*"sx.hy")
    assert (stars.saved()["moves"], stars.saved()["hinted"]) == ("", False)
    assert stars.board() == SMALL_BOARD.split("-")
    stars.win(by="keys")
