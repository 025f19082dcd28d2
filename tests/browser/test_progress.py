"""The progress screen, backups, and resetting the records."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, Player, follow_link
from browser.visits import (
    backup,
    choose_backup,
    entry,
    hanoi_game,
    hanoi_score,
    load_backup,
    open_on_monday,
    ours,
    storage,
)

pytestmark = pytest.mark.unpainted

PROGRESS = {
    "hanoi-score:classic-3": hanoi_score(7, 12_300),
    "hanoi-score:classic-4": hanoi_score(20, 65_000, stars=2, minimum=15),
    "hanoi-score:classic-5": entry(stars=2),
    "hanoi-score:scrambled-3": hanoi_score(9, 8_000, stars=2, minimum=6),
    "stars-time:5-easy": entry(elapsed_ms=20_500),
    "stars-time:8-expert": entry(elapsed_ms=3_723_400),
    "streak": entry(runs="2026-12-01+5 2027-01-02+2"),
    "hanoi:a1": hanoi_game(),
    "settings": entry(theme="dark"),
}


def score(page, variant, disks):
    scores = page.locator(f"h3:text-is('{variant}') + ul")
    return scores.get_by_role("listitem").filter(has_text=f"{disks} disk")


def expect_score(page, variant, disks, stars, record):
    item = score(page, variant, disks)
    expect(item.locator("small")).to_have_text(record)
    expect(item.get_by_role("img")).to_have_accessible_name(f"{stars} yıldız")


def best_time(page, board):
    return page.locator(f"dt:text-is('{board}') + dd")


def streak(page):
    """The present run, the longest, and all solved days."""
    return page.locator(".streak dd")


def test_the_progress_screen_shows_records_stars_best_times_and_the_streak(open_page):
    page = open_on_monday(open_page, storage=ours(PROGRESS))
    page.get_by_role("link", name="İlerleme").click()
    expect_score(page, "Klasik", 3, 3, ["7 hamle", "0:12,3"])
    expect_score(page, "Klasik", 4, 2, ["20 hamle", "1:05,0"])
    expect_score(page, "Klasik", 5, 2, [])
    expect(score(page, "Klasik", 8)).to_have_count(0)
    expect_score(page, "Karışık başlangıç", 3, 2, ["3 hamle fazla", "0:08,0"])
    expect(best_time(page, "5×5 · Kolay")).to_have_text("0:20,5")
    expect(best_time(page, "8×8 · Uzman")).to_have_text("1:02:03,4")
    expect(streak(page)).to_have_text(["2 gün", "5 gün", "7"])
    expect(page.get_by_role("button", name="3 Ocak. Bulmaca: gününde çözüldü")).to_be_visible()
    expect(page.get_by_role("button", name="4 Ocak", exact=True)).to_be_visible()


def test_a_backup_carries_everything_to_another_device_and_the_better_record_stays(open_page):
    first = open_on_monday(open_page, "#/ilerleme", storage=ours(PROGRESS))
    with first.expect_download() as download:
        Player(first).button("Yedeği indir").click()
    name, content = download.value.suggested_filename, download.value.path().read_bytes()
    assert name == "kule-ve-yildiz-2027-01-04.json"

    already_there = {
        "hanoi-score:classic-3": hanoi_score(8, 5_000, stars=2),
        "hanoi-score:classic-4": hanoi_score(20, 40_000, stars=2, minimum=15),
        "stars-time:5-easy": entry(elapsed_ms=30_000),
        "stars-time:8-expert": entry(elapsed_ms=99_000),
        "streak": entry(runs="2027-01-04+1"),
    }
    page = open_on_monday(open_page, "#/ilerleme", storage=ours(already_there))
    load_backup(page, name, content)
    page.get_by_role("button", name="Benim").click()
    expect(page.locator(".feedback")).to_contain_text(f"“{name}” yüklendi")
    expect_score(page, "Klasik", 3, 3, ["7 hamle", "0:12,3"])
    expect_score(page, "Klasik", 4, 2, ["20 hamle", "0:40,0"])
    expect(best_time(page, "5×5 · Kolay")).to_have_text("0:20,5")
    expect(best_time(page, "8×8 · Uzman")).to_have_text("1:39,0")
    expect(streak(page)).to_have_text(["3 gün", "5 gün", "8"])
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    merged = storage(page)
    as_notepad_saves_it = content.decode().replace("\n", "\r\n").encode("utf-8-sig")
    load_backup(page, "kopya.json", as_notepad_saves_it)
    expect(page.locator(".feedback")).to_contain_text("“kopya.json” yüklendi")
    assert storage(page) == merged
    follow_link(page, "#/hanoi")
    assert Hanoi(page).position() == "321"


def test_a_bad_or_oversized_file_is_refused_by_name_and_changes_nothing(open_page, tmp_path):
    better = {"hanoi-score:classic-3": hanoi_score(7, 1_000)}
    files = {
        "bos.json": ("", "yedeği değil"),
        "resim.png": (b"\x89PNG\r\n\x1a\n\xff\x00", "yedeği değil"),
        "yarim.json": (backup(better)[:-5], "yarım kalmış"),
        "baska.json": (backup(better, backup="satranc"), "yedeği değil"),
        "derin.json": ("[" * 100_000, "yedeği değil"),
        "yeni.json": (backup(better, version=3), "daha yeni bir sürüm"),
        "bozuk.json": (backup(better | {"hanoi:a2": hanoi_game(moves="13 13")}), "“hanoi:a2”"),
        "buyuk.json": (backup(better).ljust(20_000_001), "20 MB’tan büyük"),
    }
    page = open_page("#/ilerleme", storage=ours(PROGRESS), size=(640, 360))
    feedback, before = page.locator(".feedback"), storage(page)
    for name, (content, cause) in files.items():
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        choose_backup(page, tmp_path / name)
        expect(feedback).to_contain_text(f"“{name}” yüklenmedi")
        expect(feedback).to_contain_text(cause)
        expect(feedback).to_be_in_viewport(ratio=0.9)
        assert storage(page) == before

    load_backup(page, "sınırda.json", backup(better).ljust(1_000_000))
    page.get_by_role("button", name="Benim").click()
    expect_score(page, "Klasik", 3, 3, ["7 hamle", "0:01,0"])


def test_resetting_asks_first_and_spares_unfinished_games_and_settings(open_page):
    page = open_on_monday(open_page, "#/ilerleme", storage=ours(PROGRESS))
    player, before = Player(page), storage(page)
    reset = page.get_by_role("button", name="İlerlemeyi sıfırla")
    reset.click()
    expect(player.dialog).to_have_accessible_name("İlerlemen silinsin mi?")
    player.keys("Enter", "Escape")
    reset.click()
    player.press("Vazgeç")
    assert storage(page) == before

    reset.click()
    player.press("Evet, sil")
    expect(page.locator(".feedback")).to_have_text("İlerlemen sıfırlandı.")
    expect(page.get_by_text("İlk bulmacan seni bekliyor")).to_be_visible()
    assert sorted(key.split(":")[1] for key in storage(page)) == ["erased", "hanoi", "settings"]

    open_page.reload(page)
    player.button("Silinenleri geri getir").click()
    expect(streak(page)).to_have_text(["2 gün", "5 gün", "7"])
    expect(player.button("Silinenleri geri getir")).to_have_count(0)
