"""A teacher prints a set, and a pupil scans it and plays it."""

import pypdfium2
import pytest
import zxingcpp
from PIL import ImageOps
from playwright.sync_api import expect

from browser.players import Hanoi, Player, Stars, solutions
from browser.tour import press
from engine.device import FIVE
from engine.set_tabs import CONTEST, MIXED, THREE_DISKS
from engine.stars_checker import Checker
from kuleyildiz.core.address import read_address
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.sets.links import maker_address, pupil_address, read_set
from kuleyildiz.sets.puzzle_set import PuzzleSet, Tower
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters
from tools.bench.rig import run_python
from tools.host import Host

pytestmark = pytest.mark.unpainted

DPI = 150
MARKUP_TITLE = "<img src=x onerror=alert(1)> Çiğdem"
COUNT_PRINTS = (
    "window.prints = []; print = () => prints.push(document.querySelectorAll('.qr').length)"
)
IGNORE_PAGE_RULE = """() => {
  for (const sheet of document.styleSheets)
    for (const [index, rule] of [...[...sheet.cssRules].entries()].reverse())
      if (rule instanceof CSSPageRule) sheet.deleteRule(index);
}"""
# What the drawings show, read from their geometry.
BOARDS = """all => all.map(svg => {
  const lines = [...Array(svg.viewBox.baseVal.width).keys()];
  const regions = [...svg.querySelectorAll(".region")];
  const letter = (x, y) => String.fromCharCode(65 + regions.findIndex(
    region => region.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
  const place = star => star.transform.baseVal.consolidate().matrix;
  return {
    rows: lines.map(y => lines.map(x => letter(x, y)).join("")),
    stars: [...svg.querySelectorAll(".star")].map(place).map(({e, f}) => [f | 0, e | 0]),
  };
})"""
TOWER = """svg => [...svg.querySelectorAll(".small-disk text")]
  .map(disk => Math.ceil(3 * disk.getAttribute("x") / svg.viewBox.baseVal.width)).join("")"""
BACKGROUND = "part => getComputedStyle(part).background"
OVERFLOWING = """all => all.filter(part => part.scrollHeight > part.clientHeight + 1
  || part.scrollWidth > part.clientWidth + 1).map(part => part.textContent.slice(0, 40))"""


def made(page):
    expect(page.locator(".set-tiles:not([aria-busy]) .set-tile").first).to_be_visible(
        timeout=60_000
    )
    expect(page.get_by_role("button", name="Yazdır")).to_be_enabled()


def printed(page, paper="A4", **options):
    """Each page's text, and its picture in grey."""
    document = pypdfium2.PdfDocument(page.pdf(format=paper, **options))
    return [
        (sheet.get_textpage().get_text_range(), sheet.render(DPI / 72, grayscale=True).to_pil())
        for sheet in document
    ]


def scanned(picture):
    (code,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return code.text


def set_in(link):
    return read_set(read_address(link.partition("#")[2]).query["set"])


def loaded(page):
    names = "import sys; ' '.join(name for name in sys.modules if name.startswith('kuleyildiz.'))"
    return run_python(page, names)


def test_a_printed_set_is_scanned_in_a_new_profile_and_played_to_its_card(open_page, site_url):
    page = open_page(color_scheme="dark")
    page.locator("a[href='#/yazdir']").click()
    made(page)
    teacher = Player(page)
    teacher.press("Etkinlikler")
    press(page, "empty", "add-boards")
    teacher.choose(size=6, level="medium")
    page.get_by_label("Kaç tane?").select_option("2")
    teacher.press("Etkinliğe ekle")
    made(page)
    press(page, "add-towers")
    teacher.choose(variant="scrambled")
    press(page, "add", "add-own")
    page.get_by_label("yapıştır").fill("\n".join(FIVE.board.letter_rows()))
    press(page, "add")
    expect(page.locator(".set-tile")).to_have_count(4)
    page.get_by_label("Etkinliğin adı").fill(MARKUP_TITLE)
    open_page.reload(page)
    made(page)

    (text, sheet), (answer_text, answer_sheet) = printed(page)
    assert MARKUP_TITLE in text and MARKUP_TITLE in answer_text and "Yanıtlar" in answer_text
    assert sheet.convert("L").histogram()[255] > 0.8 * sheet.width * sheet.height
    page.get_by_label("Yanıtları da göster").check()
    drawn = page.eval_on_selector_all(".worksheet .board-drawing", BOARDS)
    boards, answers = drawn[:3], drawn[3:]
    assert [Checker(board["rows"]).level() for board in boards] == ["medium", "medium", "easy"]
    for board, answer in zip(boards, answers, strict=True):
        assert answer | {"stars": []} == board
        assert list(solutions(board["rows"])) == [list(map(tuple, answer["stars"]))]
    start = page.locator(".worksheet .tower-drawing").first.evaluate(TOWER)
    moves = page.locator("[data-answers] .move-boxes span").all_inner_texts()

    link = scanned(sheet)
    assert link == scanned(answer_sheet) and link.startswith(f"{site_url}#/takim?")
    page = open_page(link.removeprefix(site_url), touch=True)
    stars, hanoi = Stars(page), Hanoi(page)
    for number, board in zip((1, 2, 3, 4), (*boards[:2], None, boards[2]), strict=True):
        expect(page.locator("#screen h1")).to_have_text(f"{number} / 4")
        expect(page.locator(".subtitle")).to_have_text(MARKUP_TITLE)
        if board:
            assert stars.board() == board["rows"]
            stars.win()
        else:
            assert hanoi.position() == start
            rods = {"sol": "1", "orta": "2", "sağ": "3"}
            hanoi.play([[rods[name] for name in move.split("\n→ ")] for move in moves])
            expect(hanoi.stat("moves")).to_have_text(hanoi.stat("minimum").text_content())
        press(page, "next")
    expect(page.locator("#screen h1")).to_have_text(MARKUP_TITLE)
    gold = page.locator(".card-medal").evaluate(BACKGROUND)
    expect(page.locator(".card-tick[data-solved]")).to_have_count(4)
    press(page, "share")
    assert "4 / 4 çözüldü" in page.get_by_role("textbox").input_value()
    press(page, "close", "next-pupil", "afresh")
    expect(page.locator("#screen h1")).to_have_text("1 / 4")
    assert stars.stars() == set()
    press(page, "card")
    assert page.locator(".card-medal").evaluate(BACKGROUND) != gold
    press(page, "card-back")
    expect(page.locator(".card-tick[data-solved]")).to_have_count(4)


def test_the_fullest_pages_fit_a4_and_letter_and_scan_with_or_without_the_page_rule(open_page):
    dense = [finish(generate(Parameters(12, Level.EASY), seed)).board for seed in range(6)]
    towers = (Tower(Variant.FOUR, (0,) * 8), Tower(Variant.CLASSIC, (0,) * 8))
    puzzles = PuzzleSet("ĞŞ" * 20, (FIVE.board, towers[0], *dense, towers[1]), example=True)
    page = open_page(str(maker_address(puzzles)))
    made(page)
    inch = dict.fromkeys(("top", "right", "bottom", "left"), "1in")
    for margin in (None, inch):
        for paper in ("A4", "Letter"):
            sheets = [picture for _, picture in printed(page, paper, margin=margin)]
            parts = [set_in(scanned(picture)).items for picture in sheets]
            assert parts == [puzzles.items[:2], tuple(dense), towers[1:]] * 2
            for picture in sheets:
                left, top, right, bottom = ImageOps.invert(picture.convert("L")).getbbox()
                assert min(left, top, picture.width - right, picture.height - bottom) > 0.4 * DPI
        page.evaluate(IGNORE_PAGE_RULE)
    page.emulate_media(media="print")
    parts = ".worksheet-content, .worksheet-head, .worksheet-body > *"
    assert page.eval_on_selector_all(parts, OVERFLOWING) == []


def test_printing_early_gives_a_note_or_waits_for_the_pages(open_page):
    page = open_page(str(maker_address(PuzzleSet())), init_script=COUNT_PRINTS)
    press(page, "add-boards")
    Player(page).choose(level="easy", size=12)
    page.get_by_label("Kaç tane?").select_option("7")
    # Timers are held back, so that the boards cannot be ready too soon.
    page.evaluate("() => { window.held = []; window.later = setTimeout }")
    page.evaluate("() => { setTimeout = (...call) => held.push(call) }")
    press(page, "add", "print", "other")
    [(text, _)] = printed(page)
    assert text.startswith("Bulmacalar henüz hazırlanıyor.") and page.evaluate("prints") == []
    page.evaluate("() => { setTimeout = later; held.forEach(call => setTimeout(...call)) }")
    page.wait_for_function("prints.length", timeout=60_000)
    assert page.evaluate("prints") == [4]


def test_a_contest_has_no_help_and_loads_each_game_only_when_it_comes(open_page):
    page = open_page(str(pupil_address(CONTEST)), wait=False)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    open_page.wait_until_ready(page)
    stars, hanoi = Stars(page), Hanoi(page)
    board = stars.board()
    stars.keys("h", "h", "h", "y", "k")
    assert (stars.board(), stars.stars(), stars.dots()) == (board, set(), set())
    expect(page.locator(".controls .button:visible")).to_have_text(
        ["Kutu", "Desen", "Dene", "Yinele", "Temizle", "Geri", "Liste", "Atla"]
    )
    for unneeded in ("web.hanoi", "presenters.hanoi", "sets.maker", "web.sets.card", "generator"):
        assert unneeded not in loaded(page)
    press(page, "skip")
    expect(page.locator(".controls .button:visible")).to_have_text(
        ["Geri", "Liste", "Atla", "Yinele"]
    )
    hanoi.keys("h", "c", "p", "y")
    assert (
        hanoi.position(),
        hanoi.lifted(),
    ) == ("111", None)
    assert not any("qr" in url for url in requests)
    stars.visit(str(pupil_address(CONTEST))[:-5])
    expect(page.get_by_role("alert")).to_contain_text("yarıda kesilmiş")


def test_offline_a_set_still_gets_its_codes_and_keeps_its_progress(open_page, host):
    page = open_page(url=host.url, service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    host.stop()
    page = open_page(str(maker_address(MIXED)), url=host.url, context=page.context)
    made(page)
    Player(page).visit(scanned(printed(page)[0][1]).removeprefix(host.url))
    Stars(page).win()
    page = open_page(str(pupil_address(MIXED)), url=host.url, context=page.context)
    expect(page.locator("#screen h1")).to_have_text("2 / 3")


def test_in_an_embed_a_set_is_played_by_keys_and_keeps_its_progress(open_page, site_url, tmp_path):
    link = site_url + str(pupil_address(PuzzleSet("", (THREE_DISKS, FIVE.board))))
    frame = f'<iframe src="{link}&embed=1" width="600" height="640"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    open_page.allow_origin(site_url)
    with Host(tmp_path) as school:
        page = open_page("", url=school.url.replace("127.0.0.1", "localhost"), wait=False)
        game = page.frame_locator("iframe")
        game.get_by_role("heading", name="1 / 2").click(timeout=60_000)
        page.keyboard.type("13123213212313")
        game.locator("[data-action='next']").press("Enter")
        expect(game.get_by_role("heading", name="2 / 2")).to_be_focused()
        page.goto(page.url + "?again")
        game.get_by_role("button", name="Liste").press("Enter", timeout=60_000)
        expect(game.locator(".card-tick[data-solved]")).to_have_count(1)
        with page.context.expect_page() as own_tab:
            game.get_by_role("link", name="Kendi sekmesinde aç").press("Enter")
        expect(own_tab.value.locator("#screen h1")).to_have_text("2 / 2", timeout=60_000)
        assert own_tab.value.url == link


def test_the_focus_stays_with_a_puzzle_that_is_moved_swapped_or_removed(open_page):
    page = open_page(str(maker_address(MIXED)))
    made(page)
    # As when the browser has kept the page for its Back button.
    page.evaluate("['pagehide', 'pageshow'].forEach(name => dispatchEvent(new Event(name)))")
    teacher, focused = Player(page), page.locator(":focus")
    teacher.button("3. bulmacayı öne al").press("Enter")
    expect(focused).to_have_accessible_name("2. bulmacayı öne al")
    teacher.keys("Tab", "Enter")
    made(page)
    expect(focused).to_have_accessible_name("2. bulmacayı değiştir")
    teacher.keys("Tab", "Enter")
    expect(focused).to_have_accessible_name("2. bulmacayı çıkar")
    assert set_in(page.url).items == MIXED.items[:2]
    teacher.keys(*["Control+z"] * 3)
    assert set_in(page.url) == MIXED
