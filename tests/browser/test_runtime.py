"""The game on the Python that the site ships: compiled, trimmed, and three versions newer."""

from datetime import date

import pytest

from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.generate.daily import daily_puzzle
from tools.bench.rig import run_python
from tools.boards import REGIONS
from tools.build.python import game_sources


@pytest.mark.parametrize("day", ["2024-01-01", "2024-01-07"], ids=["easy", "expert"])
def test_a_seed_gives_the_same_board_as_on_cpython(open_page, day):
    page = open_page(f"#/yildizlar?daily={day}")
    assert Board(page.evaluate(REGIONS)) == finish(daily_puzzle(date.fromisoformat(day))).board


def test_a_traceback_can_be_printed(open_page):
    program = """
import json, traceback
try:
    json.laods
except AttributeError:
    report = traceback.format_exc()
report
"""
    assert "Did you mean: 'loads'?" in run_python(open_page(), program)


def test_opening_a_game_imports_nothing_that_start_up_puts_off(open_page):
    slow = {"zipfile", "tempfile", "dataclasses", "selectors", "pyscript", "html"}
    loaded = run_python(open_page("#/yildizlar"), "import sys; ' '.join(sys.modules)")
    assert slow & set(loaded.split()) == set()


def test_pyscripts_package_is_there_for_whoever_imports_it(open_page):
    program = "from pyscript import document; document.documentElement.lang"
    assert run_python(open_page(), program) == "tr"


def test_every_module_imports_on_the_trimmed_library_and_the_command_line_is_left_out(open_page):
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
    assert run_python(open_page(), program) == "None"
