"""Random input, faster than any animation, never parts what is drawn from the saved game.

The long runs, which need no browser, are in `tests/engine/test_monkey.py`.
"""

import json
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from browser.players import BOXES, Hanoi, Mouse, Stars
from engine.hanoi_checker import ROUTES, after_move
from engine.stars_checker import clash

pytestmark = pytest.mark.unpainted

ACTIONS = 200
ACTIONS_BETWEEN_RESTS = 50
SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024)]

LOOK = """name => {
  const all = selector => [...document.querySelectorAll(selector)];
  const data = selector => all(selector).map(element => ({...element.dataset}));
  const box = element => element.getBoundingClientRect().toJSON();
  return JSON.stringify({
    saved: JSON.parse(localStorage.getItem(`kuleyildiz:${name}:${history.state.game}`)),
    disks: data("[data-disk]"),
    rods: data("[data-rod]"),
    cells: data("[data-cell]"),
    count: +document.querySelector("[data-stat='moves'], [data-stat='placed']").textContent,
    solving: document.querySelector("[data-action='solve']")?.textContent === "Duraklat",
    dialog: !!document.querySelector("dialog"),
    board: box(document.querySelector(".scene, .stars-board")),
    buttons: ["undo", "redo", "hint", "solve", "speed", "sound"]
      .flatMap(action => all(`[data-action=${action}]`)).map(box),
  });
}"""
SETTLED = """!document.querySelector("[aria-busy]") &&
  document.getAnimations().every(animation => animation.playState !== "running")"""


class Monkey:
    keys: tuple[str, ...]

    def __init__(self, player, seed):
        self.player = player
        self.page, self.fingers, self.mouse = player.page, player.pointer, Mouse(player.page)
        self.random = Random(seed)
        self.tally = Counter()
        self.look()

    def run(self):
        weights = {
            self.tap: 30,
            self.drag: 10,
            self.mouse_drag: 5,
            self.cancelled_touch: 4,
            self.second_finger: 4,
            self.key: 35,
            self.key_during_drag: 4,
            self.button: 6,
            self.resize: 1,
            self.resize_during_drag: 1,
        }
        actions = self.random.choices(list(weights), list(weights.values()), k=ACTIONS)
        for number, action in enumerate(actions, 1):
            action()
            self.look()
            self.check()
            if self.seen["saved"]["moves"]:
                self.tally["in a game"] += 1
            if self.seen["solving"]:
                self.tally["during the solver"] += 1
            if self.seen["dialog"] or number % ACTIONS_BETWEEN_RESTS == 0:
                self.rest()

    def look(self):
        self.seen = json.loads(self.page.evaluate(LOOK, self.player.save_name))

    def rest(self):
        """Stop the solver, let everything land, and leave a won game for a new one."""
        self.player.set_hidden(True)
        self.player.set_hidden(False)
        while self.page.locator("[data-won]").count():
            self.player.keys("Escape")
            expect(self.page.locator("dialog")).to_have_count(0)
            self.player.keys("y")
            self.page.wait_for_function(SETTLED)
        self.page.wait_for_function(SETTLED)
        self.look()
        self.check()
        self.check_at_rest()

    def point(self, margin=0.0):
        board = self.seen["board"]
        across, down = (self.random.uniform(-margin, 1 + margin) for _ in range(2))
        return board["x"] + across * board["width"], board["y"] + down * board["height"]

    def begin_drag(self, pointer):
        pointer.down(self.point())
        last = self.point(margin=0.1)
        pointer.move(last)
        return last

    def tap(self):
        self.player.tap_at(self.point())

    def drag(self):
        self.begin_drag(self.fingers)
        self.fingers.up()

    def mouse_drag(self):
        self.begin_drag(self.mouse)
        self.mouse.up()

    def cancelled_touch(self):
        self.begin_drag(self.fingers)
        self.fingers.cancel()

    def second_finger(self):
        self.fingers.down(self.begin_drag(self.fingers), self.point())
        self.fingers.up()

    def key(self):
        self.player.keys("y" if self.random.random() < 0.01 else self.random.choice(self.keys))

    def key_during_drag(self):
        self.begin_drag(self.fingers)
        self.key()
        self.fingers.up()

    def button(self):
        box = self.random.choice(self.seen["buttons"])
        self.player.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def resize(self):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def resize_during_drag(self):
        self.begin_drag(self.fingers)
        self.resize()
        self.fingers.up()


class HanoiMonkey(Monkey):
    keys = (*"123123123hcccp+++-zm", "Space", "Escape", "Backspace", "Control+Shift+Z")

    def check(self):
        saved, disks = self.seen["saved"], self.seen["disks"]
        position, moves = saved["start"], saved["moves"].split()
        for move in moves:
            position = after_move(position, *move)
        assert ("".join(disk["on"] for disk in disks), self.seen["count"]) == (position, len(moves))
        assert not any("carried" in disk for disk in disks)

        targets = [None] * len(self.seen["rods"])
        if lifted := [disk for disk in disks if "lifted" in disk]:
            [disk] = lifted
            assert position.index(disk["on"]) + 1 == int(disk["disk"])
            for source, target in ROUTES[saved["variant"]]:
                if source == int(disk["on"]):
                    legal = after_move(position, source, target)
                    targets[target - 1] = "legal" if legal else "illegal"
        assert [rod.get("target") for rod in self.seen["rods"]] == targets

    def check_at_rest(self):
        """Each disk is really drawn on its pole, and lies on the base or on the next disk."""
        disks, poles, [base] = (
            self.page.eval_on_selector_all(part, BOXES) for part in (".disk", ".pole", ".base")
        )
        tops = [base["top"]] * len(poles)
        for state, disk in reversed(list(zip(self.seen["disks"], disks, strict=True))):
            rod = int(state["on"]) - 1
            middle = poles[rod]["x"] + poles[rod]["width"] / 2
            drawn = disk["x"] + disk["width"] / 2, disk["bottom"]
            assert drawn == pytest.approx((middle, tops[rod]), abs=1)
            tops[rod] = disk["top"]


class StarsMonkey(Monkey):
    keys = (
        *"hhhhsxzzm",
        *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"),
        *("Space", "Enter", "Delete", "Escape", "Backspace", "Control+Shift+Z"),
    )

    def check(self):
        saved, cells = self.seen["saved"], self.seen["cells"]
        rows = saved["board"].split("-")
        assert "".join(cell["region"] for cell in cells) == "".join(rows)
        marks = ["e"] * len(cells)
        for edit in saved["moves"].split():
            for index in edit[1:].split(","):
                marks[int(index)] = edit[0]
        assert [cell["mark"][0] for cell in cells] == marks

        stars = [divmod(index, len(rows)) for index, mark in enumerate(marks) if mark == "s"]
        red = [divmod(index, len(rows)) for index, cell in enumerate(cells) if "conflict" in cell]
        assert red == [star for star in stars if any(clash(rows, star, other) for other in stars)]
        assert self.seen["count"] == len(stars)

    def check_at_rest(self):
        assert self.player.cells_with(":has(.icon:visible)") == self.player.stars()


def test_hanoi_survives_random_input_and_can_still_be_won(open_page):
    hanoi = Hanoi(open_page("#/hanoi?disks=5", touch=True, hurried=False))
    monkey = HanoiMonkey(hanoi, seed=1)
    monkey.run()
    assert monkey.tally["in a game"] > ACTIONS / 2
    assert monkey.tally["during the solver"] > ACTIONS / 20
    hanoi.win()


def test_stars_survives_random_input_and_can_still_be_won(open_page):
    stars = Stars(open_page("#/yildizlar?size=7&level=medium", touch=True, hurried=False))
    monkey = StarsMonkey(stars, seed=2)
    monkey.run()
    assert monkey.tally["in a game"] > ACTIONS / 2
    stars.press("Temizle")
    stars.win()
