"""The game on the Python that the site ships: compiled, trimmed, and three versions newer."""

from datetime import date

import pytest

from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.daily import daily_puzzle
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
