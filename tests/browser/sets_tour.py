"""The tour's stops on the maker's screen, on the wall and on a pupil's screen."""

from playwright.sync_api import expect

from browser.players import Hanoi, Stars, follow_link
from engine.device import FIVE
from engine.set_tabs import SCRAMBLED
from kuleyildiz.sets.links import maker_address, pupil_address
from kuleyildiz.sets.outcome import Help, ItemResult
from kuleyildiz.sets.puzzle_set import CourseStage, PuzzleSet
from kuleyildiz.sets.results.links import Batch, cards_address
from kuleyildiz.sets.results.report import Report

LONG_TITLE = PuzzleSet("1234567890" * 4, (FIVE.board, SCRAMBLED), example=True)
COLLECTED = LONG_TITLE._replace(results=True)
LONG_NAME = "1234567890" * 2
TWO_CARDS = Batch(
    COLLECTED,
    (
        Report(
            1, LONG_NAME, 1, (ItemResult(True, True, Help.HINT, 65), ItemResult(True, seconds=9))
        ),
        Report(2, "7", 1, (ItemResult(), ItemResult())),
    ),
)


def set_stops(page, press):
    follow_link(page, "#/yazdir")
    expect(page.locator(".set-tiles:not([aria-busy]) .set-tile")).to_have_count(4)
    follow_link(page, str(maker_address(LONG_TITLE)))
    expect(page.locator(".worksheet .qr")).to_have_count(2)
    # At the foot of the page nothing lies half under the bar of buttons, where axe would mind it.
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    yield "making a set"
    for dialog in ("other", "add-boards", "add-towers", "add-stages", "add-own"):
        press(page, dialog)
        yield f"making a set: {dialog}"
        press(page, "close")
    press(page, "large-1")
    press(page, "countdown")
    yield "the wall's countdown"
    press(page, "minutes-5")
    yield "a tower on the wall"
    press(page, "walkthrough")
    yield "a walkthrough on the wall"
    press(page, "close", "code")
    expect(page.locator("dialog .qr")).to_be_attached()
    yield "a code on the wall"
    press(page, "close", "previous")
    expect(page.locator("[data-cell]")).to_have_count(25)
    yield "a board on the wall"
    press(page, "duel")
    expect(page.locator("[data-cell]")).to_have_count(50)
    yield "a duel"

    follow_link(page, str(pupil_address(LONG_TITLE)))
    yield "a set's board"
    Stars(page).win()
    yield "the result of a set's board"
    press(page, "next")
    expect(page.locator("[data-rod]")).to_have_count(3)
    Hanoi(page).keys("h")
    yield "a set's tower"
    press(page, "card")
    yield "a set's card"
    press(page, "next-pupil")
    yield "the question before the next pupil"
    follow_link(page, "#/takim?set=1")
    yield "a set's link, cut off"
    follow_link(page, str(pupil_address(PuzzleSet(items=(CourseStage("row"),)))))
    yield "a set's stage"
    follow_link(page, "#/dersler")
    yield "the ready lessons"
    follow_link(page, "#/dersler?lesson=tournament")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    yield "a lesson's plan"
    follow_link(page, "#/rehber")
    yield "the teachers' guide"
    yield from _result_stops(page, press)


def _result_stops(page, press):
    follow_link(page, str(pupil_address(COLLECTED)))
    yield "a pupil's name"
    page.get_by_role("textbox").fill(LONG_NAME)
    press(page, "name", "card")
    expect(page.locator(".card-code .qr")).to_be_attached()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    yield "a card with its code"
    follow_link(page, "#/sonuc")
    yield "no results yet"
    follow_link(page, str(cards_address(TWO_CARDS)))
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    yield "a table of results"
    press(page, "pupil-1")
    yield "one pupil's results"
    press(page, "close")
