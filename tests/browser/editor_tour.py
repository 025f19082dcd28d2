"""The editor's leg of the tour."""

from io import BytesIO
from random import Random

from playwright.sync_api import expect

from browser.players import follow_link
from engine.screenshots import draw_board
from engine.stars_boards import FOUR_SOLUTIONS, NO_SOLUTION
from kuleyildiz.stars.editor.addresses import editor_address


def screenshot_file(image, name="screenshot.png"):
    image.save(content := BytesIO(), "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": content.getvalue()}


def editor_stops(page, press):
    follow_link(page, "#/tasarla")
    yield "the editor, blank"
    press(page, "setup")
    yield "the editor's size"
    page.locator("[name='size'][value='16']").check()
    press(page, "apply")
    yield "the editor, 16×16"
    press(page, "more")
    yield "the editor's menu"
    press(page, "close", "help")
    page.eval_on_selector_all("details", "all => all.forEach(topic => topic.open = true)")
    yield "the editor's help"
    press(page, "close")
    image, _, _ = draw_board(FOUR_SOLUTIONS.region_of, 6, "colours", Random(1), is_dark=True)
    page.locator("input[type=file]").set_input_files(screenshot_file(image))
    expect(page.locator("[data-differs]").first).to_be_visible()
    yield "the editor, a screenshot with several solutions"
    follow_link(page, str(editor_address(NO_SOLUTION)))
    expect(page.locator("[data-action='suggest']")).to_be_visible()
    yield "the editor, a board with no solution"
    press(page, "more", "drawings")
    yield "the editor's drawings"
    press(page, "close")
