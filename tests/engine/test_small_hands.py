"""Hanoi with more fingers on the glass than it needs, and with drops that miss the board."""

import pytest

from engine.device import Device
from kuleyildiz.core.gestures import Bounds, Gestures

BOX = Bounds(0, 0, 300, 200)


class Hands:
    def __init__(self):
        self.tab = Device().open("#/hanoi")
        self.gestures = Gestures(self.tab.flow)
        self.input = self.tab.playing.input
        self.places = {}

    def do(self, script):
        """Finger a: `a1` lands on rod 1, `a>2` slides, `a~` rolls, `a!` is lost, `a` lifts."""
        for finger, *action in script.split():
            name = ord(finger)
            match action:
                case []:
                    self.gestures.up(name, self.places[name])
                case ["!"]:
                    self.gestures.lose(name)
                case ["~"]:
                    self.slide(finger, (self.places[name][0], 135))
                case [">", rod]:
                    self.slide(finger, (int(rod) * 100 - 50, 100))
                case [rod]:
                    self.places[name] = int(rod) * 100 - 50, 100
                    self.gestures.down(name, self.places[name], BOX)
            assert self.tab.flow.refusal is None
        return self

    def slide(self, finger, place):
        self.places[ord(finger)] = place
        self.gestures.move(ord(finger), place)
        return self

    @property
    def moves(self):
        return " ".join(f"{a + 1}{b + 1}" for a, b in self.tab.game.history.moves)


@pytest.mark.parametrize(
    "script",
    [
        "a1 b3 a b a1 b2 a b",
        "a1 b3 a a1 b b2 a b",
        *(f"t{rod} a1 a a3 a a1 a a2 a t" for rod in "123"),
        *(f"t{rod} t~ a1 a>3 a a1 b2 a b t" for rod in "123"),
        *(f"a1 a t{rod} a3 a t a1 a a2 a" for rod in "123"),
        "t2 a1 b3 a b a1 a>2 a t",
        "a1 a>3 t2 a t a1 a>2 t3 t a",
        "a1 t2 a>3 a t a1 a>2 a",
        "a1 a>3 t2 t! a t2 a1 t! a a2 a",
        "t2 a1 a t! a3 a a1 a a2 a",
    ],
)
def test_taps_may_overlap_and_a_resting_thumb_changes_nothing(script):
    hands = Hands().do(script)
    assert (hands.moves, hands.input.held, hands.gestures.active) == ("13 12", None, False)


def test_a_resting_thumb_leaves_a_hint_as_it_was():
    hands = Hands()
    hands.tab.hint()
    assert hands.do("t1 a3 a t").moves == "13"


def test_a_lost_drag_changes_nothing():
    hands = Hands().do("a1 a>3 a!")
    assert (hands.moves, hands.input.held) == ("", None)


@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("past", [0, 10, 40, 48, 49, 200])
@pytest.mark.parametrize("side", ["above", "below", "right"])
def test_a_rod_gets_the_disk_exactly_when_it_is_highlighted(side, past, hinted):
    hands = Hands()
    if hinted:
        hands.tab.hint()
    place = {"above": (250, -past), "below": (250, 200 + past), "right": (300 + past, 100)}[side]
    disks = hands.do("a1").slide("a", place).input
    is_near = past < 49
    assert (disks.targets.get(2, False), disks.hinted_rod == 2) == (is_near, is_near and hinted)
    assert hands.do("a").moves == ("13" if is_near else "")


@pytest.mark.parametrize("place", [(250, -20), (150, 100), (250, 400)])
def test_a_tap_that_slides_off_an_empty_target_still_puts_the_disk_there(place):
    assert Hands().do("a1 a a3").slide("a", place).do("a").moves == "13"
