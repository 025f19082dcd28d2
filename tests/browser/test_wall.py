"""A class plays a set on the wall, and two teams play it against each other."""

import io
from itertools import zip_longest

from PIL import Image
from playwright.sync_api import expect

from browser.players import Fingers, Player, Stars, solutions
from browser.test_worksheets import made, scanned, set_in
from browser.tour import press
from engine.device import FIVE, SIX
from engine.hanoi_checker import shortest_moves
from engine.set_tabs import THREE_DISKS
from kuleyildiz.core.work import finish
from kuleyildiz.sets.links import maker_address, wall_address
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters

WALL = (1920, 1080)
CENTRES = """all => all.map(part => part.getBoundingClientRect())
  .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""
AS_IPAD = "Object.defineProperty(navigator, 'standalone', {value: false})"


class Team:
    def __init__(self, page, name):
        self.root = page.locator(f"[data-team='{name}']")
        self.score = self.root.locator("[data-score]")
        self.stars = self.root.locator("[data-mark='star']")

    def centres(self, selector):
        return self.root.locator(selector).evaluate_all(CENTRES)

    def solution(self):
        cells = self.root.locator("[data-cell]")
        letters = cells.evaluate_all("all => all.map(cell => cell.dataset.region).join('')")
        size = round(len(letters) ** 0.5)
        [stars] = solutions([letters[at : at + size] for at in range(0, size * size, size)])
        return [row * size + column for row, column in stars]

    def taps_that_solve(self):
        self.root.locator("[data-cell]").first.wait_for()
        cells = self.centres("[data-cell]")
        return [cells[cell] for cell in self.solution()]


def tap_together(fingers, *streams):
    """In each round every finger lands before any lifts."""
    for points in zip_longest(*streams):
        down = [point for point in points if point]
        for count in range(len(down)):
            fingers.down(*down[: count + 1])
        fingers.up()


def test_a_duel_is_won_by_two_streams_of_touches_at_once(open_page):
    puzzles = PuzzleSet("4-B", (SIX.board, THREE_DISKS, FIVE.board))
    page = open_page(str(wall_address(puzzles, duel=True)), size=WALL, touch=True)
    page.evaluate("pauseBetweenTaps = 100")
    fingers, sun, moon = Fingers(page), Team(page, "sun"), Team(page, "moon")
    assert len(set(sun.solution()) & set(moon.solution())) <= 1
    assert sun.root.locator(".stars-board").bounding_box()["height"] > 650

    # A button works while the other team's finger is down, whichever of the two landed first.
    suns, moons = sun.taps_that_solve(), moon.taps_that_solve()
    [suns_undo], [moons_undo] = (team.centres("[data-action='undo']") for team in (sun, moon))
    tap_together(fingers, [suns[0], suns_undo, suns[0]], [moons[0], moons[1], moons_undo])
    assert (sun.stars.count(), moon.stars.count()) == (1, 1)
    # Ay's last tap begins before Güneş wins, and ends after that.
    tap_together(fingers, suns[1:], [None, *moons[1:]])
    assert (sun.stars.count(), moon.stars.count()) == (6, 6)
    expect(page.locator("[data-score]")).to_have_text(["1", "0"])

    page.keyboard.press("PageDown")
    suns, moons = (team.centres("[data-rod]") for team in (sun, moon))
    assert suns[0][0] < suns[2][0] < moons[2][0] < moons[0][0]
    moves = shortest_moves("111", "classic")
    for step, (source, target) in enumerate(moves):
        # Both drag, and Güneş lets its last disk go back.
        fingers.down(suns[source - 1], moons[source - 1])
        fingers.move(suns[(source if step == len(moves) - 1 else target) - 1], moons[target - 1])
        fingers.up()
    expect(page.locator("[data-score]")).to_have_text(["1", "1"])

    open_page.reload(page)
    expect(page.locator("[data-stat='moves']")).to_have_text(["6", "7"])
    page.keyboard.press("ArrowRight")
    tap_together(fingers, sun.taps_that_solve()[:-1], moon.taps_that_solve())
    expect(page.locator("[data-score]")).to_have_text(["1", "2"])
    expect(moon.root.locator("[data-message]")).to_have_text("Düelloyu kazandınız!")
    assert page.evaluate("visualViewport.scale") == 1

    press(page, "afresh", "erase")
    expect(page.locator("[data-score]")).to_have_text(["0", "0"])
    expect(page.locator("[data-mark='star']")).to_have_count(0)


def test_a_teacher_puts_a_long_set_on_the_wall_and_drives_it_with_a_remote(open_page):
    boards = [finish(generate(Parameters(9, Level.EASY), seed)).board for seed in range(17)]
    puzzles = PuzzleSet("Salı", (boards[0], THREE_DISKS, *boards[1:]))
    page = open_page(str(maker_address(puzzles)), size=WALL, color_scheme="dark")
    made(page)
    press(page, "wall")
    stars, wall = Stars(page), Player(page)
    assert wall.box(page.locator(".stars-board"))["height"] > 850
    expect(page.locator(".wall-rules li")).to_have_count(4)
    expect(page.locator(".numbers.down")).to_be_visible()
    assert min(y for _, y in page.locator("main button:visible").evaluate_all(CENTRES)) > 720

    first, second, *_ = stars.solution()
    stars.tap(first, second)
    press(page, "undo", "hint")
    expect(page.locator("[data-action='hint']")).to_have_attribute("data-presses", "1")
    press(page, "box")
    stars.drag((8, 0), (8, 1))
    expect(page.locator("[data-box]")).to_have_count(1)

    # The finger has left the focus on a cell, and still the remote turns the puzzles.
    wall.keys("ArrowRight", ".", *["PageDown"] * 8, "PageUp")
    expect(page.locator("main.wall h1")).to_have_text("1. bulmaca")
    assert (stars.stars(), page.locator("[data-box]").count()) == ({first}, 1)
    wall.keys(".")
    expect(wall.dialog.locator(".numbers.down")).to_be_visible()
    expect(wall.dialog.locator("[data-action='next']")).to_be_enabled()
    wall.dialog.get_by_role("slider").focus()
    wall.keys("PageDown", "ArrowDown", "ArrowRight", "PageUp")
    expect(wall.dialog.get_by_role("slider")).to_have_value("2")
    wall.keys(".")

    press(page, "countdown", "minutes-5", "code")
    expect(wall.dialog.locator(".wall-clock")).to_contain_text("4:5")
    for first_number in (1, 5):
        assert wall.box(wall.dialog.locator(".qr"))["height"] > 1000
        picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).reduce(3)
        assert set_in(scanned(picture)).first_number == first_number
        wall.keys("PageDown")
    wall.close_dialog()
    press(page, "way-back")
    expect(page.locator("main.maker")).to_be_visible()


def test_an_ipad_is_offered_no_full_screen_which_a_drag_would_end(open_page):
    address = f"{wall_address(PuzzleSet('', (THREE_DISKS,)))}&walkthrough=1"
    page = open_page(address, size=(1024, 768), touch=True, init_script=AS_IPAD)
    expect(page.locator("dialog .counter")).to_have_text("0 / 7")
    assert page.evaluate("document.fullscreenEnabled")
    expect(page.locator("[data-action='full-screen']")).to_have_count(0)
    Player(page).visit("#/hanoi")
    expect(page.locator("main.hanoi .top-bar")).to_be_visible()
    expect(page.locator("[data-action='full-screen']")).to_have_count(0)
