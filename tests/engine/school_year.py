"""A child's school year, really played. `python -m engine.school_year` prints a class's storage."""

import json
from functools import cache

from engine.device import Device, Tab
from engine.pupil import Pupil
from engine.set_tabs import THREE_DISKS
from kuleyildiz.core.work import at_once, finish
from kuleyildiz.course.outline import CHAPTER_OF
from kuleyildiz.roster import MOST_PLAYERS, Roster
from kuleyildiz.saves.compression import expanded
from kuleyildiz.saves.players import note_last_player
from kuleyildiz.saves.store import PREFIX
from kuleyildiz.sets.links import pupil_address
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.play.marks import Mark

WEEKS = 36


@cache
def _puzzle(parameters):
    return finish(generate(parameters, seed=0))


def _dot_by_hand(tab, strokes):
    if not tab.plays_hanoi:
        board, solution = tab.game.board, tab.game.puzzle.solution
        empty = list(cells_of(board.grid.everything & ~solution))
        for stroke in range(strokes):
            tab.mark(Mark.DOT, *empty[stroke::strokes])


def play_a_year(device):
    """Each of 180 days has a daily, a board and a tower. Each week has a set of six puzzles, a
    lesson, and a game that is left unfinished."""
    tab = Tab(device, lambda parameters: at_once(_puzzle(parameters)))
    boards = [_puzzle(Parameters(size, Level.EASY)).board for size in (5, 6, 7, 8)]
    for week, stage in zip(range(WEEKS), CHAPTER_OF, strict=False):
        for _ in range(5):
            for link in ("#/yildizlar?daily=today", "#/yildizlar?size=6", "#/hanoi?disks=3"):
                if tab.open(link).game.begun:
                    tab.new_game().run(100)
                tab.win(90_000)
            device.wait(days=1)
        tab.open("#/yildizlar?size=8").new_game().run(100)
        _dot_by_hand(tab, 12)
        tab.open(
            str(pupil_address(PuzzleSet(f"{week}. hafta", (*boards, THREE_DISKS, THREE_DISKS))))
        )
        for number in tab.pupil.numbers:
            tab.pupil.go_to(number)
            _dot_by_hand(tab, 10)
            tab.win(90_000)
        Pupil.at(tab.open(f"#/yolculuk?stage={stage}")).finish_stage()
        device.wait(days=2)
    tab.open("#/")


def class_device():
    """Forty players with the longest nicknames. One has played the year, and the rest have copies.

    The first player's copy is not compressed, as their games never are.
    """
    device = Device()
    roster = Roster(device.saves(), device)
    newcomers = (roster.newcomer()._replace(nickname="ş" * 20) for _ in range(MOST_PLAYERS - 1))
    pupil, *others = (roster.save(player).name for player in newcomers)
    note_last_player(device.saves(), pupil)
    play_a_year(device)
    entries, prefix = device.store.entries, f"{PREFIX}@{pupil}:"
    year = {key.removeprefix(prefix): entries[key] for key in device.store.keys(prefix)}
    entries |= {PREFIX + key: expanded(text) for key, text in year.items()}
    entries |= {f"{PREFIX}@{name}:{key}": text for name in others for key, text in year.items()}
    return device


if __name__ == "__main__":
    print(json.dumps(class_device().store.entries))
