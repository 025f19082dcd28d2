"""Page objects that play both games as a person does, and solve them without the engine."""

import json
from itertools import pairwise

from playwright.sync_api import expect

from engine.hanoi_checker import shortest_moves

AIM_AND_LISTEN = """buttons => {
  if (buttons.length !== 1) return null;
  const [button] = buttons;
  window.clicked = false;
  addEventListener("click", () => (window.clicked = true), {once: true, capture: true});
  const {x, y, width, height} = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

FOLLOW_LINK = """address => new Promise(followed => {
  const answer = () => followed(document.documentElement.hasAttribute("data-ready"));
  addEventListener("hashchange", answer, {once: true});
  location.hash = address;
})"""

BOXES = "all => all.map(element => element.getBoundingClientRect().toJSON())"

# Chromium answers a touch before the page has handled it, unless a listener might cancel it.
FOLLOW_TOUCHES = """for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"])
  addEventListener(kind, () => (window.lastTouch = kind), {passive: false});"""


def solutions(rows, columns=()):
    """Every solution of a board, as a list of (row, column)."""
    row = len(columns)
    if row == len(rows):
        yield list(enumerate(columns))
        return
    used = {rows[r][c] for r, c in enumerate(columns)}
    for column, region in enumerate(rows[row]):
        touches = columns and abs(column - columns[-1]) < 2
        if column not in columns and region not in used and not touches:
            yield from solutions(rows, (*columns, column))


def open_at(open_page, moment, address, **options):
    """A page whose time runs from this moment, under the control of `page.clock`."""
    return open_page(address, moment=moment, **options)


def open_still(open_page, address, **options):
    """A page on which time passes only by `page.clock.run_for`."""
    page = open_at(open_page, "2027-03-01T12:00:00Z", address, **options)
    page.clock.pause_at("2027-03-01T12:10:00Z")
    return page


def follow_link(page, address):
    """Open another address in the same tab, without loading Python again."""
    if not page.evaluate(FOLLOW_LINK, address):
        page.locator("html[data-ready]").wait_for(state="attached")


class Fingers:
    """Real touches, through the DevTools protocol. The page must be opened with `touch=True`."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        page.add_init_script(FOLLOW_TOUCHES)
        page.evaluate(FOLLOW_TOUCHES)

    def down(self, *points):
        """Name every finger that is on the glass, the earlier ones first."""
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def up(self):
        self._send("touchEnd", ())

    def cancel(self):
        self._send("touchCancel", ())
        self._page.wait_for_function("lastTouch === 'touchcancel'")

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


class Mouse:
    """The mouse, with the methods of `Fingers`."""

    def __init__(self, page):
        self._mouse = page.mouse

    def down(self, point):
        self._mouse.move(*point)
        self._mouse.down()

    def move(self, point):
        self._mouse.move(*point)

    def up(self):
        self._mouse.up()


class Player:
    """Plays with a finger on a page opened with `touch=True`, and otherwise with the mouse."""

    save_name: str

    def __init__(self, page):
        self.page = page
        by_touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.pointer = Fingers(page) if by_touch else Mouse(page)
        self.message = page.locator("[data-message]")
        self.result = page.locator("dialog[data-result]")
        self.dialog = page.locator("dialog[open]").last

    def button(self, name):
        """In the topmost dialog if one is open. `name` is the whole name, or a pattern."""
        scope = self.dialog if self.dialog.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        """Press buttons by name, greyed out or not. A beginner's tools are behind Diğer."""
        for name in names:
            if name in ("Yinele", "Temizle") and not self.button(name).count():
                self.press("Diğer")
                if self.button(name).is_disabled():
                    name = "Kapat"
            button = self.button(name)
            if self.dialog.count():
                button.click(force=button.is_disabled())
            else:
                self.tap_button(button)

    def tap_button(self, button):
        while not (point := button.evaluate_all(AIM_AND_LISTEN)):
            button.wait_for(state="attached")
        self.tap_at(point)
        # The click of a touch may come a moment after the finger has lifted.
        if not self.page.evaluate("clicked"):
            self.page.wait_for_function("clicked")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(str(key))

    def close_dialog(self):
        """With Esc."""
        depth = self.page.locator("dialog").count()
        self.keys("Escape")
        expect(self.page.locator("dialog")).to_have_count(depth - 1)

    def visit(self, address):
        follow_link(self.page, address)

    def set_hidden(self, hidden):
        """A headless tab is never hidden, so this only tells the page that it is."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def choose(self, **values):
        """Radio buttons of the open dialog, by field name and value."""
        for name, value in values.items():
            self.dialog.locator(f"label:has([name='{name}'][value='{value}'])").click()

    def stat(self, name):
        return self.page.locator(f"[data-stat='{name}']")

    def saved(self):
        """What storage holds of the game on the screen."""
        text = self.page.evaluate(
            "name => localStorage.getItem(`kuleyildiz:${name}:${history.state.game}`)",
            self.save_name,
        )
        return json.loads(text)

    def centre(self, locator):
        box = self.box(locator)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def box(self, locator):
        # This takes one call to the browser, where `evaluate` takes three.
        while not (boxes := locator.evaluate_all(BOXES)):
            locator.wait_for(state="attached")
        [box] = boxes
        return box

    def tap_at(self, point):
        self.pointer.down(point)
        self.pointer.up()

    def drag_through(self, *points, release=True):
        self.pointer.down(points[0])
        for (x, y), (to_x, to_y) in pairwise(points):
            self.pointer.move(((x + to_x) / 2, (y + to_y) / 2))
            self.pointer.move((to_x, to_y))
        if release:
            self.pointer.up()


class Hanoi(Player):
    """Rods and disks count from 1."""

    save_name = "hanoi"

    def rod(self, number):
        return self.page.locator(f"[data-rod='{number}']")

    def position(self):
        """The rod of each disk, smallest first: "311" after the first move."""
        return "".join(self._each("[data-disk]", "e.dataset.on"))

    def moves(self):
        return int(self.stat("moves").inner_text())

    def hinted_rods(self):
        return self._each("[data-rod][data-hint]", "+e.dataset.rod")

    def lifted(self):
        disks = self._each("[data-disk][data-lifted]", "+e.dataset.disk")
        assert len(disks) <= 1
        return disks[0] if disks else None

    def targets(self):
        """For each rod "legal", "illegal" or None."""
        return self._each("[data-rod]", "e.dataset.target ?? null")

    def tap(self, *rods):
        for rod in rods:
            self.tap_at(self.centre(self.rod(rod)))

    def drag(self, *rods, release=True):
        self.drag_through(*(self.centre(self.rod(rod)) for rod in rods), release=release)

    def play(self, moves, by="tap"):
        """`by` is "tap", "drag" or "keys"."""
        for source, target in moves:
            getattr(self, by)(source, target)

    def way_to_win(self):
        return shortest_moves(self.position(), self.saved()["variant"])

    def win(self, by="tap"):
        self.play(self.way_to_win(), by)
        expect(self.result).to_be_visible()

    def _each(self, selector, expression):
        return self.page.eval_on_selector_all(selector, f"all => all.map(e => {expression})")


class Stars(Player):
    """A cell is (row, column), from 0."""

    save_name = "stars"

    def cell(self, cell):
        return self.page.locator("[data-cell='{},{}']".format(*cell))

    def board(self):
        """The rows, as strings of region letters."""
        regions = self.page.eval_on_selector_all(
            "[data-cell]", "all => all.map(e => e.dataset.region).join('')"
        )
        size = round(len(regions) ** 0.5)
        return [regions[start : start + size] for start in range(0, len(regions), size)]

    def solution(self):
        return next(solutions(self.board()))

    def stars(self):
        return self.cells_with("[data-mark='star']")

    def dots(self):
        return self.cells_with("[data-mark='dot']")

    def conflicts(self):
        return self.cells_with("[data-conflict]")

    def cells_with(self, selector):
        names = self.page.eval_on_selector_all(
            f"[data-cell]{selector}", "all => all.map(e => e.dataset.cell)"
        )
        return {tuple(map(int, name.split(","))) for name in names}

    def tap(self, *cells):
        for cell in cells:
            self.tap_at(self.centre(self.cell(cell)))

    def drag(self, *cells, release=True):
        self.drag_through(*(self.centre(self.cell(cell)) for cell in cells), release=release)

    def walk_to(self, cell):
        """Move the keyboard's cursor there with the arrows."""
        if not self.cells_with(":focus"):
            self.keys("ArrowUp")
        [(row, column)] = self.cells_with(":focus")
        down, right = cell[0] - row, cell[1] - column
        self.keys(*["ArrowDown"] * down, *["ArrowUp"] * -down)
        self.keys(*["ArrowRight"] * right, *["ArrowLeft"] * -right)

    def win(self, by="tap"):
        """From a board with no dot on the solution and no star off it. `by` is "tap" or "keys"."""
        for cell in sorted(set(self.solution()) - self.stars()):
            if by == "keys":
                self.walk_to(cell)
                self.keys("Enter")
            else:
                self.tap(cell)
        expect(self.result).to_be_visible()


def address_of(board):
    """The share link of one of the engine tests' boards."""
    return "#/yildizlar?board=" + "-".join(board.letter_rows())
