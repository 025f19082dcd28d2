"""Random fingers, keys and buttons never part the game on the screen from the saved one."""

import json
from collections import Counter
from random import Random

import pytest

from engine.device import Device, Tab
from engine.stars_checker import clash
from kuleyildiz.core.gestures import Bounds, Gestures
from kuleyildiz.hanoi.play.playing import Solver
from kuleyildiz.stars.board import cells_of

ACTIONS = 2000
SIDE = 360


class Monkey:
    def __init__(self, link, seed):
        self.tab = Tab(Device()).open(link)
        self.gestures = Gestures(self.tab.flow)
        self.random = Random(seed)
        self.tally = Counter()

    def run(self):
        weights = {
            self.tap: 30,
            self.drag: 15,
            self.cancelled_touch: 4,
            self.second_finger: 4,
            self.command: 41,
            self.command_during_drag: 5,
            self.hide_and_show: 1,
        }
        for action in self.random.choices(list(weights), list(weights.values()), k=ACTIONS):
            action()
            self.tab.run(self.random.choice([0, 0, 20, 300]))
            saved = self.saved()
            self.check(saved)
            self.tally["in a game"] += bool(saved["moves"])
            if self.tab.game.won:
                self.tab.new_game()
        assert self.tab.troubles == []

    def saved(self):
        key = f"kuleyildiz:{self.save_name}:{self.tab.game.name}"
        return json.loads(self.tab.device.store.get(key))

    def place(self, margin=0.0):
        return tuple(SIDE * self.random.uniform(-margin, 1 + margin) for _ in range(2))

    def down(self, finger):
        self.gestures.down(finger, place := self.place(), Bounds(0, 0, SIDE, SIDE))
        return place

    def begin_drag(self):
        self.down(1)
        self.gestures.move(1, last := self.place(margin=0.1))
        return last

    def tap(self):
        self.gestures.up(1, self.down(1))

    def drag(self):
        self.gestures.up(1, self.begin_drag())

    def cancelled_touch(self):
        self.begin_drag()
        self.gestures.cancel()

    def second_finger(self):
        first, second = self.begin_drag(), self.down(2)
        self.gestures.up(2, second)
        self.gestures.up(1, first)

    def command(self):
        presenter = self.tab.presenter
        name = "new" if self.random.random() < 0.01 else self.random.choice(self.commands)
        self.tab.flow.perform((presenter.actions | presenter.keys)[name])

    def command_during_drag(self):
        last = self.begin_drag()
        self.command()
        self.gestures.up(1, last)

    def hide_and_show(self):
        self.tab.hide()
        self.tab.show()


class HanoiMonkey(Monkey):
    save_name = "hanoi"
    commands = (*"cccp+++- ", "escape", "hint", "undo", "undo", "redo", "speed")

    def check(self, saved):
        rods = [int(rod) - 1 for rod in saved["start"]]
        for source, target in saved["moves"].split():
            disk = rods.index(int(source) - 1)
            assert int(target) - 1 not in rods[: disk + 1]
            rods[disk] = int(target) - 1
        assert self.tab.game.position == tuple(rods)
        self.tally["during the solver"] += self.tab.playing.solver is Solver.RUNNING


class StarsMonkey(Monkey):
    save_name = "stars"
    commands = (*["hint"] * 4, *["undo"] * 3, "redo", "escape", "check")

    def check(self, saved):
        marks = {}
        for edit in saved["moves"].split():
            marks |= dict.fromkeys(map(int, edit[1:].split(",")), edit[0])
        stars, dots = (sorted(cell for cell in marks if marks[cell] == mark) for mark in "sd")
        game, rows = self.tab.game, saved["board"].split("-")
        assert [list(cells_of(cells)) for cells in game.marks] == [stars, dots]

        places = [divmod(cell, len(rows)) for cell in stars]
        red = [divmod(cell, len(rows)) for cell in cells_of(game.board.conflicts(game.marks.stars))]
        assert red == [star for star in places if any(clash(rows, star, other) for other in places)]


@pytest.mark.parametrize("seed", [1, 2])
def test_hanoi_survives_random_input_and_can_still_be_won(seed):
    monkey = HanoiMonkey("#/hanoi?disks=5", seed)
    monkey.run()
    assert monkey.tally["in a game"] > ACTIONS / 2
    assert monkey.tally["during the solver"] > ACTIONS / 20
    assert monkey.tab.win().game.won


@pytest.mark.parametrize("seed", [1, 2])
def test_stars_survives_random_input_and_can_still_be_won(seed):
    monkey = StarsMonkey("#/yildizlar?size=6&level=easy", seed)
    monkey.run()
    assert monkey.tally["in a game"] > ACTIONS / 2
    assert monkey.tab.win().game.won
