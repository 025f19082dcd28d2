"""Whether a player with a full list of long games waits longer than a newcomer."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median

from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.play.game import HANOI_GAMES, HanoiGame
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.hanoi.solver import best_move
from kuleyildiz.saves.store import PREFIX
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.play.game import Origin, StarsGame
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.marks import Edit, Mark
from tools.bench.phone import new_phone
from tools.bench.play import LARGEST_BOARD, slowest_new_game
from tools.bench.rig import Rig, Row
from tools.bench.start import STAY_SECONDS

GAMES = 100
ROUNDS = 5
TOWER_MOVES = 200
BOARD_MOVES = 120
SCREENS = {"Hanoi": "#/hanoi?disks=3", "the daily": "#/yildizlar?daily=today"}
SET_STORAGE = "(entries) => { localStorage.clear(); Object.assign(localStorage, entries); }"


def long_games() -> dict[str, str]:
    """As many unfinished games of each puzzle as are kept, as localStorage holds them."""
    tower = HanoiGame(Variant.CLASSIC, (0,) * 8)
    for _ in range(TOWER_MOVES):
        tower.history.play(best_move(tower.rules, tower.position))
    board = StarsGame(finish(generate(Parameters(12, Level.EXPERT), seed=0)), Origin.GENERATED)
    for cell in range(BOARD_MOVES):
        board.history.play(Edit(Mark.DOT, 1 << cell))
    entries = {}
    for number in range(GAMES):
        name = tower.family = board.family = f"game{number}"
        tower.played_at = board.played_at = number
        entries[PREFIX + HANOI_GAMES.entry.key(name)] = HANOI_GAMES.entry.text(tower)
        entries[PREFIX + STARS_GAMES.entry.key(name)] = STARS_GAMES.entry.text(board)
    return entries


@contextmanager
def repeat_visits(rig: Rig) -> Iterator[Callable[[str, dict[str, str]], float]]:
    """Gives a function that times the start of an address over the given storage."""
    with new_phone(rig) as phone:
        with phone.new_tab() as first_visit:
            first_visit.load_slowly(rig.host.url)
            time.sleep(STAY_SECONDS)
        # Not the same tab: one that is slowed down keeps a core busy even while it is idle.
        with phone.new_tab() as keeper:
            keeper.send("Page.navigate", url=rig.host.url + "licenses.txt")

            def start_ms(address: str, stored: dict[str, str]) -> float:
                keeper.evaluate("localStorage.clear()")
                keeper.store(stored)
                with phone.new_tab() as tab:
                    return tab.load_slowly(rig.host.url + address).ready_ms

            yield start_ms


def cost_of_play(rig: Rig) -> Iterator[Row]:
    games = long_games()
    with repeat_visits(rig) as start_ms:
        for name, address in SCREENS.items():
            pairs = [(start_ms(address, {}), start_ms(address, games)) for _ in range(ROUNDS)]
            empty, full = (median(times) for times in zip(*pairs, strict=True))
            yield Row(
                f"Repeat visit to {name} with 100 unfinished games of each puzzle, slow phone",
                f"{full / empty:.2f}× ({full / 1000:.2f} s; with none {empty / 1000:.2f} s)",
                "1.10×",
                full / empty <= 1.1,
            )

    with rig.game("#/") as page:
        page.evaluate(SET_STORAGE, games)
        page.goto(rig.host.url + LARGEST_BOARD)
        slowest = slowest_new_game(page)
    measure = "Yeni Oyun at 12×12 with those games, slowest of 5"
    yield Row(measure, f"{slowest:.0f} ms", "100 ms", slowest < 100)
