"""A teacher prints A4 pages of boards, with the answers on pages of their own."""

import re

import pytest
from playwright.sync_api import expect

from browser.players import solutions
from engine.stars_checker import Checker

A4_POINTS = (595, 842)
BOARDS = """all => all.map(figure => {
  const rows = [...figure.querySelectorAll(".row")].map(row => [...row.children]);
  return {
    number: figure.previousElementSibling.textContent,
    rows: rows.map(row => row.map(cell => cell.dataset.region).join("")),
    stars: rows.flatMap((row, r) =>
      row.flatMap((cell, c) => cell.querySelector("svg").checkVisibility() ? [[r, c]] : [])),
  };
})"""


def choose(page, **choices):
    for label, option in choices.items():
        page.get_by_label(label).select_option(label=option)
    expect(page.get_by_role("button", name="Yazdır")).to_be_enabled(timeout=60_000)


def boards(page):
    return page.eval_on_selector_all(".paper:not([data-answers]) .figure", BOARDS)


def answers(page):
    return page.eval_on_selector_all(".paper[data-answers] .figure", BOARDS)


def pdf_page_sizes(page):
    pdf = page.pdf(prefer_css_page_size=True)
    return [tuple(map(float, box)) for box in re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf)]


def test_the_sheets_hold_the_chosen_boards_and_the_answers_solve_them(open_page):
    page = open_page()
    page.get_by_role("link", name="Yazdır").click()
    choose(page, Adet="7", Boyut="7×7", Seviye="Orta")
    puzzles = boards(page)
    assert [puzzle["number"] for puzzle in puzzles] == list("1234567")
    assert len({tuple(puzzle["rows"]) for puzzle in puzzles}) == 7
    for puzzle, answer in zip(puzzles, answers(page), strict=True):
        assert (len(puzzle["rows"]), puzzle["stars"]) == (7, [])
        assert Checker(puzzle["rows"]).level() == "medium"
        assert answer | {"stars": []} == puzzle
        assert list(solutions(puzzle["rows"])) == [list(map(tuple, answer["stars"]))]
    expect(page.locator(".paper h2")).to_contain_text(["Yıldızlar", "Yıldızlar", "Yanıtlar"])

    page.get_by_role("button", name="Başka tahtalar").click()
    choose(page)
    assert boards(page) != puzzles

    choose(page, Adet="1", Seviye="Uzman")
    expect(page.get_by_label("Boyut")).to_have_value("8")
    expect(page.get_by_role("option", name="7×7")).to_have_js_property("disabled", True)
    [puzzle] = boards(page)
    assert Checker(puzzle["rows"]).level() == "expert"


def test_the_pdf_has_as_many_a4_pages_as_the_screen_says(open_page):
    page = open_page("#/yazdir", init_script="window.prints = 0; print = () => { prints++ }")
    for count, pages in {1: 2, 6: 2, 7: 3, 13: 5}.items():
        choose(page, Boyut="5×5", Adet=str(count))
        expect(page.locator(".feedback")).to_have_text(f"{pages} sayfa hazır.")
        assert pdf_page_sizes(page) == [pytest.approx(A4_POINTS, abs=2)] * pages
    page.get_by_role("button", name="Yazdır").click()
    assert page.evaluate("prints") == 1


def test_a_dark_screen_still_prints_black_on_white_with_every_board_on_its_page(open_page):
    page = open_page("#/yazdir", color_scheme="dark")
    choose(page, Boyut="5×5", Adet="12")
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    for paper in page.locator(".paper").all():
        expect(paper).to_have_css("background-color", "rgb(255, 255, 255)")
        expect(paper.locator(".thick").first).to_have_css("stroke", "rgb(0, 0, 0)")
        expect(paper.locator(".cell").first).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        sheet, last = paper.bounding_box(), paper.locator(".figure").last.bounding_box()
        assert last["y"] + last["height"] < sheet["y"] + sheet["height"]
