"""Storage that is damaged, newer, full, blocked or shared never stops play."""

from urllib.parse import quote_plus

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, Stars, follow_link
from browser.visits import (
    PREFIX,
    backup,
    entry,
    hanoi_game,
    hanoi_score,
    load_backup,
    open_on_monday,
    ours,
    storage,
    told,
)

pytestmark = pytest.mark.unpainted

KINDS = ("settings", "streak", "hanoi:a1", "hanoi-score:classic-3", "stars:b2", "stars-time:6-easy")
# Parsing this would kill Pyodide. Other damage is tested on CPython.
DEEP_NESTING = '{"version":1,"runs":' + "[" * 20_000 + "]" * 20_000 + "}"
BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});
"""
FILL_STORAGE = """() => {
  let filling = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("neighbour", filling + "x".repeat(size));
      filling += "x".repeat(size);
    } catch {}
  }
}"""
MARKUP = "<img src=x id=planted><b>&amp;"


def set_aside(page):
    return [text for key, text in storage(page).items() if key.startswith(f"{PREFIX}damaged:")]


def assert_told_once(page, words):
    assert [words in notice for notice in told(page)] == [True]


def play_everywhere(page):
    """Read and write every kind of entry, and end on the progress screen."""
    follow_link(page, "#/hanoi?disks=3")
    Hanoi(page).keys("m")
    Hanoi(page).win(by="keys")
    follow_link(page, "#/yildizlar?daily=today")
    Stars(page).win()
    follow_link(page, "#/ilerleme")
    expect(page.locator(".streak dd").first).to_have_text("1 gün")
    expect(page.locator(".scores li").first).to_contain_text("7 hamle")


def test_damaged_entries_are_set_aside_and_told_once_and_sound_ones_stay(open_page):
    sound = ours({"hanoi-score:classic-4": hanoi_score(15, 31_400, minimum=15)})
    page = open_on_monday(open_page, storage=ours(dict.fromkeys(KINDS, DEEP_NESTING)) | sound)
    play_everywhere(page)
    assert_told_once(page, "bozulmuş")
    expect(page.locator(".scores li").nth(1)).to_contain_text("0:31,4")

    open_page.reload(page)
    follow_link(page, "#/hanoi")
    assert told(page) == []
    assert set_aside(page) == [DEEP_NESTING] * len(KINDS)


def test_newer_entries_and_other_sites_keys_outlive_play_an_import_and_a_reset(open_page):
    newer = ours({**dict.fromkeys(KINDS, '{"version":9,"new":[]}'), "chess:c3": entry()})
    foreign = {"settings": "{", "kuleyildiz": "1", "kuleyildiz2:streak": "2", "x:kuleyildiz:": "3"}
    page = open_on_monday(open_page, storage=newer | foreign)
    play_everywhere(page)
    load_backup(page, "yedek.json", backup({"streak": entry(runs="2027-01-01+3")}))
    page.get_by_role("button", name="Benim").click()
    expect(page.locator(".feedback")).to_contain_text("yüklenmedi")
    page.get_by_role("button", name="İlerlemeyi sıfırla").click()
    page.get_by_role("button", name="Evet, sil").click()
    expect(page.locator(".streak dd")).to_have_count(0)

    on_reading, on_writing = told(page)
    assert "yeni sürümüyle yapılmış" in on_reading and "kaydedemiyor" in on_writing
    expect(page.locator(".notice")).to_have_text([on_writing])
    kept = storage(page)
    assert kept.items() >= newer.items()
    assert {key: text for key, text in kept.items() if not key.startswith(PREFIX)} == foreign
    assert set_aside(page) == []


def test_with_storage_blocked_play_goes_on_after_one_quiet_notice(open_page):
    page = open_on_monday(open_page, "#/hanoi", init_script=BLOCK_STORAGE)
    expect(page.get_by_role("alert")).to_have_count(0)
    hanoi = Hanoi(page)
    hanoi.tap(1, 3, 1, 2, 3, 2, 1, 3)
    follow_link(page, "#/yildizlar?daily=today")
    Stars(page).win()
    follow_link(page, "#/hanoi")
    assert hanoi.position() == "223"
    hanoi.tap(2, 1, 2, 3, 1, 3)
    expect(hanoi.stat("record")).to_contain_text("7 · ")
    assert_told_once(page, "ilerlemen kaydedilmiyor")


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(open_page):
    page = open_on_monday(open_page)
    page.evaluate(FILL_STORAGE)
    follow_link(page, "#/hanoi")
    hanoi = Hanoi(page)
    hanoi.tap(1, 3, 1, 2, 3, 2, 1, 3, 2, 1, 2, 3, 1, 3)
    hanoi.result.wait_for()
    hanoi.press("Yeniden oyna")
    assert_told_once(page, "ilerlemen kaydedilmiyor")
    assert list(storage(page)) == ["neighbour"]

    page.evaluate("localStorage.removeItem('neighbour')")
    hanoi.tap(1, 2)
    open_page.reload(page)
    assert hanoi.position() == "211"
    expect(hanoi.stat("record")).to_contain_text("7 · ")


def test_a_notice_that_comes_under_a_dialog_is_shown_when_the_dialog_closes(open_page):
    page = open_on_monday(open_page, init_script=BLOCK_STORAGE)
    page.get_by_role("button", name="Ayarlar").click()
    page.get_by_role("radio", name="Koyu").check()
    page.clock.fast_forward("01:00")
    page.keyboard.press("Escape")
    notice = page.locator(".notice")
    expect(notice).to_contain_text("ilerlemen kaydedilmiyor")
    page.clock.fast_forward("01:00")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize(
    ("user_agent", "requests"),
    [(None, 1), ("Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", 0)],
    ids=["Chromium", "Firefox"],
)
def test_persistent_storage_is_requested_where_that_needs_no_prompt(
    open_page, user_agent, requests
):
    spy = "window.requests = 0; StorageManager.prototype.persist = async () => ++requests < 0;"
    page = open_on_monday(open_page, init_script=spy, user_agent=user_agent)
    page.clock.fast_forward("00:10")
    follow_link(page, "#/hanoi")
    page.clock.fast_forward("00:10")
    assert page.evaluate("requests") == requests


def test_markup_in_storage_a_link_a_backup_or_a_file_name_stays_text(open_page):
    planted = {
        "settings": entry(language=MARKUP, theme=f'">{MARKUP}'),
        f"hanoi:{MARKUP}": hanoi_game(),
        "hanoi:a1": hanoi_game(back=MARKUP),
        "hanoi:a2": hanoi_game(variant=MARKUP),
        "streak": entry(runs=MARKUP),
    }
    watch = """window.images = 0;
    new MutationObserver(() => images += document.querySelectorAll("img").length)
      .observe(document, { childList: true, subtree: true });"""
    page = open_on_monday(open_page, "#/hanoi", storage=ours(planted), init_script=watch)
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    Hanoi(page).press("Disk 3")
    # A link writes a space as "+". A bare space, and a final ";", are taken for a mail's doing.
    in_link = quote_plus(MARKUP)
    for screen, name in [("hanoi", "disks"), ("hanoi", "variant"), ("yildizlar", "daily")]:
        follow_link(page, f"#/{screen}?{name}={in_link}")
        assert f"“{name}={MARKUP.removesuffix(';')}”" in told(page)[-1]
    for address in ("#/", "#/yildizlar?board=", "#/?lang=", "#/hanoi?embed=1&other="):
        follow_link(page, address + in_link)

    follow_link(page, "#/ilerleme")
    load_backup(page, MARKUP, backup({}))
    expect(page.locator(".feedback")).to_contain_text(f"“{MARKUP}” yüklendi")
    load_backup(page, "yedek.json", backup({MARKUP: entry()}))
    expect(page.locator(".feedback")).to_contain_text(f"“{MARKUP}” kaydı bozuk")
    assert page.evaluate("images") == 0
