"""A class holds a contest on four tablets, and the teacher collects it with a phone, offline."""

import csv
import io

from PIL import Image
from playwright.sync_api import expect

from browser.players import follow_link
from browser.test_worksheets import OVERFLOWING, printed, scanned
from browser.tour import press
from engine.device import Device
from engine.set_tabs import THREE_DISKS
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.sets.links import maker_address, pupil_address, wall_address
from kuleyildiz.sets.outcome import Help, ItemResult
from kuleyildiz.sets.puzzle_set import PuzzleSet, Tower
from kuleyildiz.sets.results.links import read_batch
from kuleyildiz.sets.results.report import Report
from kuleyildiz.sets.results.table import Table

TOWERS = THREE_DISKS, Tower(Variant.SCRAMBLED, (1, 0, 0))
CONTEST = PuzzleSet("4-B yarışması", TOWERS, contest=True, results=True)
SHORTEST = "13 12 32 13 21 23 13", "23 12 32 13 21 23 13"
WAYS = {
    "both": SHORTEST,
    "first": (SHORTEST[0], ""),
    "stuck": (SHORTEST[0], "23"),
    "neither": ("13", ""),
}
ODD_NAMES = ["<img src=x>", "=1+1", "007", "3/4", "Ali", "Ali", "Çiğdem Işık", 'Can "Kral"; 4']
NAMES = [*ODD_NAMES, *(f"Öğrenci {letter}" for letter in "ABCDEFGHIJKLMNOPRSTU")]
PUPILS = list(zip(NAMES, ("both", "stuck", "first", "stuck", "neither") * 6, strict=False))
SOLVED = {"both": 2, "first": 1, "stuck": 1, "neither": 0}
# A pupil's turn in one call, by keys and clicks: a call for each would take three times as long.
TAKE_TURN = """async ([name, ways, handsOn]) => {
  const shown = async (selector) => {
    while (!document.querySelector(`html[data-ready] ${selector}`))
      await new Promise((resolve) => setTimeout(resolve, 5));
    return document.querySelector(selector);
  };
  const click = async (action) => (await shown(`[data-action="${action}"]`)).click();
  const key = (key, target = document.body) =>
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  key("Enter", Object.assign(await shown("[name=pupil]"), { value: name }));
  for (const [index, way] of ways.filter(Boolean).entries()) {
    if (index) await click("following");
    await shown("[data-rod]");
    for (const rod of way.replaceAll(" ", "")) key(rod);
  }
  await click("card");
  if (handsOn) for (const action of ["next-pupil", "afresh"]) await click(action);
}"""
ROWS = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.trim()))"


def scan(page):
    expect(page.locator(".card-code .qr")).to_be_visible()
    return scanned(Image.open(io.BytesIO(page.screenshot())))


def test_a_contest_of_28_on_four_tablets_gives_the_right_table_on_a_fifth_device(open_page, host):
    open_page.expect_error("fetching the script")  # the browser's own look for an update
    links = []
    for tablet in range(4):
        page = open_page(
            str(pupil_address(CONTEST)), size=(1024, 768), url=host.url, reduced_motion="reduce"
        )
        for turn, (name, way) in enumerate(PUPILS[tablet::4], 1):
            page.evaluate(TAKE_TURN, [name, WAYS[way], turn < 7])
        links.append(scan(page))
        expect(page.locator(".card-code")).to_contain_text("İçinde 7 kart var")
        press(page, "share")
        assert links[-1] in page.get_by_role("textbox").input_value()
        page.close()
    addresses = [link.removeprefix(host.url) for link in links]
    assert all(address.startswith("#/sonuc?") for address in addresses)

    host.compress = True  # or the WebAssembly is too large for the cache of a test's profile
    phone = open_page(url=host.url, service_workers="allow")
    phone.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    host.stop()
    follow_link(phone, addresses[0])
    other_tab = open_page(addresses[1], url=host.url, context=phone.context)
    expect(phone.locator(".results-table tbody tr")).to_have_count(14)
    other_tab.close()
    press(phone, "paste")
    phone.get_by_role("textbox").fill("\n".join(f"[14:02] Veli: {link}." for link in links[1:]))
    press(phone, "add")
    expect(phone.locator(".feedback")).to_contain_text("Tabloya eklendi: 14 öğrenci")

    rows = phone.eval_on_selector_all("tbody tr", ROWS)
    expected = sorted((name, SOLVED[way]) for name, way in PUPILS)
    solved = [int(row[2].split("/")[0]) for row in rows]
    assert sorted(zip((row[1] for row in rows), solved, strict=True)) == expected
    assert solved == sorted(solved, reverse=True) and rows[-1][0] == "24"
    assert phone.eval_on_selector_all("tfoot tr", ROWS)[0][-2:] == ["23", "6"]
    with phone.expect_download() as download:
        press(phone, "csv")
    data = download.value.path().read_bytes()
    assert download.value.suggested_filename == "4-B-yarışması.csv"
    assert data.startswith(b"\xef\xbb\xbfS")
    sheet = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))
    assert [(row["Sıra"], row["Öğrenci"].removeprefix("'")) for row in sheet] == [
        (place, name) for place, name, *_ in rows
    ]
    [formula] = (row for row in sheet if row["Öğrenci"] == "'=1+1")
    assert (formula["1. bulmaca: Hamle"], formula["2. bulmaca"]) == ("7", "Yarım kaldı")

    expect(phone.locator(".hardest")).to_contain_text("Orada kalan öğrenci: 17 / 28")
    phone.get_by_role("link", name="Adım adım çözüm").click()
    expect(phone.locator("dialog[data-layout='replay'] .scene")).to_be_visible()
    assert phone.url.endswith(str(wall_address(CONTEST, 2)))


def test_the_densest_code_scans_and_a_table_is_printed_found_again_and_erased(open_page):
    def card(number):
        return Report(
            number,
            f"Şükrüye Gümüşoğlu {number}",
            9,
            (ItemResult(True, True, Help.NONE, number // 5),) * 2,
        )

    tablet = Device()
    for number in range(35):
        Table(tablet.saves(), CONTEST).add(card(number), played_here=True)
    page = open_page(
        str(pupil_address(CONTEST)),
        size=(1024, 600),
        storage=tablet.store.entries,
        color_scheme="dark",
        init_script="print = () => {}",
    )
    page.get_by_label("Takma adın").fill("Ada")
    page.keyboard.press("Enter")
    press(page, "card")
    first = scan(page)
    press(page, "next-code")
    codes = [link.partition("cards=")[2] for link in (first, scan(page))]
    assert len(codes[0]) > 1450 and sum(len(read_batch(code).reports) for code in codes) == 36

    follow_link(page, str(maker_address(CONTEST._replace(results=False))))
    page.get_by_label("Sonuçları topla").check()
    page.get_by_role("link", name="Sonuç tablosu").click()
    expect(page.locator(".results-table tbody tr")).to_have_count(35)
    podium, *certificates, ranking = (text for text, _ in printed(page))
    assert [podium.count("Şükrüye"), ranking.count("Şükrüye"), len(certificates)] == [5, 35, 18]
    assert all(text.count("Başarı Belgesi") == 2 for text in certificates[:-1])
    page.emulate_media(media="print")
    assert page.eval_on_selector_all(".award-page, .certificate", OVERFLOWING) == []
    page.emulate_media(media="null")
    press(page, "print", "podium")
    assert len(printed(page, "Letter")) == 1

    page.go_back()
    press(page, "other")
    page.get_by_role("link", name="35 öğrenci").click()
    press(page, "erase", "erase")
    expect(page.locator(".results-table tbody tr")).to_have_count(0)
    page.get_by_role("button", name="Geri getir").click()
    expect(page.locator(".results-table tbody tr")).to_have_count(35)
