"""Several players in a real browser. The cases are in tests/engine/test_players.py."""

import json

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, follow_link
from browser.tour import press
from browser.visits import entry, load_backup, ours, storage

pytestmark = pytest.mark.unpainted

NICKNAME = "<b id=planted>Ece"
THEME_AT_FIRST_PAINT = """
document.addEventListener("DOMContentLoaded", () => {
  window.firstTheme = document.documentElement.dataset.theme ?? "system";
});"""


def test_two_players_in_two_tabs_and_their_backup_on_another_device(open_page):
    stored = ours({"settings": entry(theme="dark")})
    first = open_page("#/hanoi?disks=3", storage=stored, init_script=THEME_AT_FIRST_PAINT)
    Hanoi(first).keys(1, 3)
    expect(first.locator(".player-badge")).to_have_count(0)

    ece = open_page("#/oyuncular", context=first.context, init_script=THEME_AT_FIRST_PAINT)
    press(ece, "add")
    ece.locator("[name='nickname']").fill(NICKNAME)
    press(ece, "save")
    ece.locator("[data-player]", has_text=NICKNAME).click()
    follow_link(ece, "#/hanoi?disks=3")
    expect(ece.locator("[data-disk='1']")).to_have_attribute("data-on", "1")
    Hanoi(ece).keys(1, 2)
    expect(first.locator(".player-badge")).to_contain_text("Mavi Kedi")

    for page, name, rod, theme in (
        (first, "Mavi Kedi", "3", "dark"),
        (ece, NICKNAME, "2", "system"),
    ):
        open_page.reload(page)
        expect(page.locator("#screen .player-badge")).to_have_text(name)
        expect(page.locator("[data-disk='1']")).to_have_attribute("data-on", rod)
        assert page.evaluate("firstTheme") == theme
    assert ece.locator("#planted").count() == 0
    assert "Ece" not in ece.url + ece.title() + ece.evaluate("JSON.stringify(history.state)")

    follow_link(ece, "#/ilerleme")
    press(ece, "export")
    with ece.expect_download() as download:
        press(ece, "option-1")
    text = download.value.path().read_text()
    assert [share["player"]["nickname"] for share in json.loads(text)["players"]] == ["", NICKNAME]

    follow_link(ece, "#/oyuncular")
    press(ece, "edit", "player-first", "remove", "erase")
    expect(first.locator("[data-player]")).to_have_text([NICKNAME])
    expect(first.locator(".notice")).to_contain_text("kaldırılmış")

    other = open_page("#/ilerleme")
    load_backup(other, "yedek.json", text)
    expect(other.locator(".feedback")).to_contain_text(f"Mavi Kedi ve {NICKNAME} için")
    assert sum(":hanoi:" in key for key in storage(other)) == 2
