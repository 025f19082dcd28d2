"""The game on the Python that the site ships: compiled, trimmed, and three versions newer."""

from contextlib import closing
from datetime import date

import pytest
from opener import PageOpener

from browser.players import follow_link
from engine.set_tabs import THREE_DISKS
from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.daily import daily_tower
from kuleyildiz.presenters.router import Screen
from kuleyildiz.sets.links import write_set
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.generate.daily import daily_puzzle
from tools.bench.rig import run_python
from tools.boards import REGIONS
from tools.build.python import game_sources

pytestmark = pytest.mark.unpainted

MODULES = {
    Screen.HOME: "pages.home",
    Screen.HANOI: "hanoi.screen",
    Screen.STARS: "stars.screen",
    Screen.EDITOR: "editor.screen",
    Screen.PATH: "course.path",
    Screen.LESSON: "course.lesson",
    Screen.PROGRESS: "pages.progress",
    Screen.PLAYERS: "pages.players",
    Screen.MAKER: "sets.maker_screen",
    Screen.READY_LESSONS: "sets.lessons_screen",
    Screen.GUIDE: "sets.guide",
    Screen.SET: "sets.pupil",
    Screen.RESULTS: "sets.results_screen",
    Screen.WALL: "wall.screen",
}
ONE_TOWER = PuzzleSet(items=(THREE_DISKS,))
# A set's tower is played on Hanoi's screen, and the path loads lessons once it has been drawn.
ALSO_LOADS = {Screen.SET: Screen.HANOI, Screen.WALL: Screen.HANOI, Screen.PATH: Screen.LESSON}


@pytest.fixture(scope="module")
def page(browser, site_url):
    """One page for the tests that only ask its interpreter something."""
    with closing(PageOpener(browser, site_url)) as opener:
        yield opener()
        assert opener.unexpected_problems() == []


def test_a_seed_gives_the_same_board_as_on_cpython(page):
    monday, friday, sunday = (date(2027, 1, day) for day in (4, 8, 10))
    for daily in (
        Daily(DailyKind.BOARD, monday),
        Daily(DailyKind.BOARD, sunday),
        Daily(DailyKind.FIGURE, monday),
        Daily(DailyKind.TWO, friday),
    ):
        follow_link(page, str(daily.address))
        assert (
            Board(page.evaluate(REGIONS)).region_of == finish(daily_puzzle(daily)).board.region_of
        )
    follow_link(page, "#/hanoi?daily=2027-01-10")
    rods = [page.get_attribute(f"[data-disk='{disk}']", "data-on") for disk in range(1, 6)]
    assert tuple(int(rod) - 1 for rod in rods) == daily_tower(sunday)[1]


def test_a_traceback_can_be_printed(page):
    program = """
import json, traceback
try:
    json.laods
except AttributeError:
    report = traceback.format_exc()
report
"""
    assert "Did you mean: 'loads'?" in run_python(page, program)


def test_start_up_loads_none_of_what_it_puts_off_and_each_works_when_needed(open_page):
    page = open_page("#/yildizlar")
    loaded = "import sys; ' '.join(n for n, m in sys.modules.items() if getattr(m, '__spec__', 0))"
    slow = {"zipfile", "tempfile", "dataclasses", "selectors", "html", "logging", "dis", "signal"}
    assert slow & set(run_python(page, loaded).split()) == set()

    program = """
import asyncio.log, dis, html.entities, sitecustomize
stated_flags = dis.COMPILER_FLAG_NAMES
assert stated_flags == sitecustomize.real_module("dis").COMPILER_FLAG_NAMES
html.escape("<") + html.entities.html5["gt;"] + asyncio.log.logger.name
"""
    assert run_python(page, program) == "&lt;>asyncio"


@pytest.mark.parametrize("screen", Screen, ids=lambda screen: screen.name)
def test_a_screen_loads_no_code_of_another(open_page, screen):
    query = f"?set={write_set(ONE_TOWER)}" if screen in (Screen.SET, Screen.WALL) else ""
    page = open_page(f"#/{screen.value}{'=row' if screen is Screen.LESSON else query}")
    loaded = run_python(page, "import sys; ' '.join(sys.modules)").split()
    found = {other for other, name in MODULES.items() if f"kuleyildiz.web.{name}" in loaded}
    assert found - {ALSO_LOADS.get(screen)} == {screen}
    if other_game := {Screen.HANOI: "stars", Screen.STARS: "hanoi"}.get(screen):
        assert f"kuleyildiz.{other_game}" not in loaded


def test_main_py_is_run_by_pyscripts_own_runner(page):
    """Only that runner tells `pyscript` which element is running."""
    target = run_python(page, "import pyscript; pyscript.current_target()")
    assert target == page.evaluate("document.querySelector('script[type=py]').target.id")


def test_every_module_imports_on_the_trimmed_library_and_the_command_line_is_left_out(page):
    paths = [path for path in game_sources() if path.endswith(".py")]
    modules = [
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths
    ]
    program = f"""
import importlib.util
for name in {modules}:
    importlib.import_module(name)
repr(importlib.util.find_spec("kuleyildiz.cli"))
"""
    assert run_python(page, program) == "None"
