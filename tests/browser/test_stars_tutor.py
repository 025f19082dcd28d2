"""Hints and the walkthrough on the page. What their pictures prove is tested on the engine."""

import pytest
from playwright.sync_api import expect

from browser.players import Stars, address_of
from engine.many_stars_checker import ManyStarChecker
from engine.stars_boards import BEYOND, MEDIUM, TWO_STAR_GRADED
from engine.stars_checker import Checker
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder.picture import Picture as Page
from kuleyildiz.stars.ladder.picture import Say
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.colours import colour_name
from kuleyildiz.text.explain import caption

pytestmark = pytest.mark.unpainted

READ_BOARD = """board => {
  const cells = [...board.querySelectorAll(".row")].map(row => [...row.children]);
  const marked = mark => cells.flatMap((row, r) =>
    row.flatMap((cell, c) => cell.dataset.mark === mark ? [[r, c]] : []));
  const within = coordinate => Math.floor(+coordinate + 0.2);
  const places = (selector, name, pattern) => [...board.querySelectorAll(selector)].flatMap(e =>
    [...e.getAttribute(name).matchAll(pattern)].map(([, c, r]) => [within(r), within(c)]));
  const stamps = selector => places(selector, "d", /M(\\d+\\.5) (\\d+\\.5)/g);
  const stars = selector => places(selector, "transform", /translate\\((\\S+) (\\S+)\\)/g);
  return [marked("star"), marked("dot"), stamps(".mistake"), stamps(".cross"), stars(".ghost"),
          stars(".trial")];
}"""

FOLLOW_HINTS = """async () => {
  const button = document.querySelector("[data-action=hint]"), seen = new Set();
  while (!document.querySelector("[data-won]")) {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
    await new Promise(resolve => setTimeout(resolve));
    if (button.dataset.presses) seen.add(document.querySelector(".message").textContent);
  }
  return [...seen];
}"""

TOO_TALL = """(line, sentences) => sentences.filter(sentence => {
  line.textContent = sentence;
  return line.offsetHeight > line.parentElement.clientHeight;
})"""


class Picture:
    """The marks on a board, and what the tutor has drawn over them."""

    def __init__(self, holder):
        seen = holder.locator(".stars-board").evaluate(READ_BOARD)
        self.stars, self.dots, self.circled, crosses, self.ghosts, self.trial = (
            set(map(tuple, cells)) for cells in seen
        )
        self.crosses = crosses | self.trial


def press_hint(stars):
    stars.keys("h")
    expect(stars.message).not_to_contain_text("Düşünüyorum")


def press_to_the_last_picture(stars):
    press_hint(stars)
    button = stars.page.locator("[data-action=hint]")
    while button.evaluate("button => +button.style.getPropertyValue('--progress')") < 1:
        stars.keys("h")
    return Picture(stars.page.locator(".stage"))


def test_a_hint_shows_mistakes_first_then_where_and_why_and_a_tap_tries_another_cross(open_page):
    stars = Stars(open_page(address_of(MEDIUM), touch=True))
    stage, solution = stars.page.locator(".stage"), stars.solution()
    wrong = next((5, column) for column in range(6) if (5, column) not in solution)
    stars.tap(wrong, solution[0], solution[0])
    for cell, mark in ((wrong, "yıldız"), (solution[0], "nokta")):
        stars.press("İpucu")
        expect(stars.message).to_contain_text(f"{mark} yanlış yerde")
        stars.keys("Escape")
        expect(stage.locator(".drawing > *")).to_have_count(0)
        assert press_to_the_last_picture(stars).circled == {cell}
        stars.press("İpucu")
        expect(stars.cell(cell)).to_have_attribute("data-mark", "empty")

    while len((why := press_to_the_last_picture(stars)).crosses) < 2 or not why.trial:
        stars.keys("h")
    other = min(why.crosses - why.trial)
    stars.tap(other)
    tried = Picture(stage)
    assert (tried.trial, tried.crosses, tried.stars) == ({other}, why.crosses, why.stars)
    stars.press("İpucu")
    assert (stars.dots(), Picture(stage).crosses) == (why.dots | why.crosses, set())
    stars.press("Geri")
    assert stars.dots() == why.dots

    stars.press("İpucu")
    expect(stage.locator(".frame")).to_have_count(1)
    assert Picture(stage).crosses == set()
    stars.tap(solution[-1])
    expect(stage.locator(".drawing > *")).to_have_count(0)


def test_hints_alone_finish_a_board_that_needs_a_chain_and_one_beyond_the_ladder(open_page):
    page = open_page("#/", reduced_motion="reduce")
    stars = Stars(page)
    for board, title in (
        (TWO_STAR_GRADED["chain"], "İki yıldızla zincir"),
        (BEYOND, "Nedenini gösteremiyorum"),
    ):
        rows, k = board.letter_rows(), board.stars_per_unit
        stars.visit(f"{address_of(board)}&stars={k}")
        expect(page.locator("[data-cell]")).to_have_count(board.size**2)
        assert stars.board() == rows
        messages = page.evaluate(FOLLOW_HINTS)
        assert any(title in message for message in messages)
        assert [stars.stars()] == (ManyStarChecker(rows, k) if k > 1 else Checker(rows)).solutions()
        expect(stars.result).to_be_visible()
        expect(stars.stat("record")).to_have_text("–")


def test_after_a_win_the_whole_reasoning_can_be_stepped_through(open_page):
    stars = Stars(open_page(address_of(MEDIUM)))
    solution = set(stars.solution())
    stars.win()
    stars.press("Oyunu incele")
    expect(stars.dialog.locator(".counter")).not_to_contain_text("+")
    stars.dialog.get_by_role("slider").press("End")
    stars.press("Çözümü incele")
    expect(stars.dialog.locator(".counter")).not_to_contain_text("+")
    slider, marked, tapped = stars.dialog.get_by_role("slider"), set(), False
    for _ in range(int(slider.get_attribute("max"))):
        picture = Picture(stars.dialog)
        assert picture.stars | picture.dots == marked
        assert picture.ghosts <= solution and not picture.crosses & solution
        assert "yıldız" in stars.dialog.locator(".caption").inner_text()
        if picture.trial and (others := picture.crosses - picture.trial):
            row, column = min(others)
            stars.tap_at(stars.centre(stars.dialog.locator(".cell").nth(row * 6 + column)))
            tapped = Picture(stars.dialog).trial == {(row, column)}
        marked |= picture.crosses | picture.ghosts
        stars.button("Sonraki").press("Enter")
    assert tapped
    assert Picture(stars.dialog).stars == solution
    expect(stars.dialog).to_contain_text("Bulmaca çözüldü")
    slider.press("Home")
    assert Picture(stars.dialog).stars == set()
    expect(stars.dialog.locator("[data-letters]")).to_have_count(0)
    stars.close_dialog()
    expect(stars.result).to_be_visible()

    stars.visit(address_of(BEYOND))
    expect(stars.page.locator("[data-cell]")).to_have_count(64)
    stars.press("Diğer", "Çözümü incele")
    expect(stars.dialog.locator("[data-letters]")).to_have_count(1)


def longest_short_sentences(words):
    """With the longest names of colours, in each mix of units that a short hint can have."""
    board = Board(cell // 12 for cell in range(144))
    regions = sorted(board.regions, key=lambda one: -len(colour_name(words, board, one.number)))
    rows, columns = board.grid.rows, board.grid.columns
    mixes = (regions[:3], (*regions[:2], columns[0]), (regions[0], rows[0], columns[0]))
    several = (Say.LOOK_HERE, Say.ALL_GET_STARS, Say.STAR_IN_EACH_BOX, Say.FIT_ONLY_SO)
    pages = [Page(say, mix, number=2) for say in (*several, Say.ROOM_IS_KEPT) for mix in mixes]
    pages += [Page(Say.FILLS_COVERS, regions[:3], columns[:3], 2)]
    pages += [Page(Say.FILLS_COVERS, columns[:3], regions[:3], 2)]
    single = (Say.STAR_AT_EACH_END, Say.SHARE_IS_EXACT, Say.SHARE_IS_NONE)
    of_boxes = (Say.BOX_GETS_MORE, Say.BOX_GETS_FEWER, Say.WRONG_BOX)
    for say in (*single, *of_boxes, Say.STAR_LEADS_TO_NO_ROOM):
        pages.append(Page(say, regions[:1], columns[:8], 2))
    return [caption(words, page, board) for page in pages]


def test_a_short_hint_fits_a_small_phone_unfolds_and_leaves_its_boxes(open_page):
    address = f"{address_of(TWO_STAR_GRADED['expert'])}&stars=2"
    stars = Stars(open_page(address, size=(360, 640), touch=True))
    page, why = stars.page, stars.page.locator("[data-action=why]")
    page.locator("main:not([hidden]) [data-action=settings]").click()
    page.get_by_text("Kısa ipuçları").click()
    stars.close_dialog()
    while not page.locator("[data-box]").count():
        press_hint(stars)
        expect(why).to_be_hidden()
        shown = press_to_the_last_picture(stars)
        expect(why).to_be_visible()
        stars.keys("h")
        assert shown.crosses <= stars.dots() and shown.ghosts <= stars.stars()
    stars.press("Geri")
    expect(page.locator("[data-box]")).to_have_count(0)
    press_to_the_last_picture(stars)
    expect(page.locator(".player-boxes")).to_have_css("opacity", "0.25")
    stars.press("Neden?")
    expect(why).to_be_hidden()
    expect(page.locator(".lesson-link")).to_be_visible()
    stars.keys("Escape")
    press_to_the_last_picture(stars)
    sentences = [text for code in ("tr", "en") for text in longest_short_sentences(Words(code))]
    assert page.locator("[data-message]").evaluate(TOO_TALL, sentences) == []


def test_the_review_leads_from_a_wrong_star_to_a_drill_and_back(open_page):
    stars = Stars(open_page(address_of(MEDIUM), touch=True))
    solution = set(stars.solution())
    wrong, other, *_ = ((5, column) for column in range(6) if (5, column) not in solution)
    stars.tap(wrong, other, wrong, other)
    stars.win()
    stars.press("Oyunu incele", "Önemli anlar")
    expect(stars.dialog.locator(".caption")).to_contain_text("buraya uymuyordu")
    shown = Picture(stars.dialog)
    assert shown.circled == shown.stars == {wrong}
    stars.press("Adımı göster")
    assert Picture(stars.dialog).stars == set()
    stars.press("Alıştırma yap")
    stars.page.get_by_role("link", name="Oyuna dön").click()
    expect(stars.page.locator("[data-won]")).to_have_count(1)
    assert stars.stars() == solution
