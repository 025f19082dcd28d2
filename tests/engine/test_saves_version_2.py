"""Every release opens what version 2 stored, whole. The sample never changes."""

import json
from datetime import date
from pathlib import Path

import pytest

from engine.device import Device, Tab
from engine.set_tabs import MIXED, scan
from kuleyildiz.core.daily import DailyKind
from kuleyildiz.course.mastery import SKILL, Skill
from kuleyildiz.course.progress import finished_stages
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.saves.streak import load_late_days, load_streak
from kuleyildiz.saves.wins import load_wins
from kuleyildiz.sets.links import read_set
from kuleyildiz.sets.recent import RECENT_SET
from kuleyildiz.stars.editor.saved_drafts import DRAFTS
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.play.records import BEST_TIME

SAMPLE = json.loads((Path(__file__).parent / "saves" / "version-2.json").read_bytes())


@pytest.fixture(params=["as stored", "through a backup"])
def tab(request):
    tab = Tab(Device(SAMPLE))
    if request.param == "through a backup":
        backup, tab = tab.device.backup(), Tab(Device())
        tab.device.load_backup(backup)
    yield tab
    assert tab.troubles == []


def test_the_games_open(tab):
    won, begun = tab.saves.load_all(HANOI_GAMES.entry).values()
    assert (won.won, won.elapsed_ms, won.set_record) == (True, 8400, True)
    assert (begun.position, begun.history.undone) == ((1, 0, 0, 0), [(0, 2)])

    trying, won = sorted(tab.saves.load_all(STARS_GAMES.entry).values(), key=lambda g: g.won)
    assert (won.won, won.elapsed_ms) == (True, 95300)
    assert trying.position == GamePosition(
        Marks(0b1000, 0b11), before_trial=GamePosition(Marks(0, 0b11))
    )


def test_the_records_counts_and_days_open(tab):
    saves = tab.saves
    assert saves.load_all(HANOI_SCORE) == {"classic-3": (3, (0, 8400, 7))}
    assert saves.load_all(BEST_TIME) == {"6-easy": 95300}
    solves = load_wins(saves, "stars")
    assert (solves.total, solves.recent) == (1, [(1800000103720, "6-easy", 95300)])
    assert load_streak(saves).has(date(2027, 1, 3))
    assert load_late_days(saves, DailyKind.BOARD).has(date(2027, 1, 1))


def test_the_course_and_the_draft_open(tab):
    assert finished_stages(tab.saves) == {"row", "column"}
    assert tab.saves.load_all(SKILL) == {"confined": Skill(hints=1, found=1, run=1)}
    assert [draft.cells.rstrip(".") for draft in tab.saves.load(DRAFTS).steps] == ["", "AA"]


def test_a_set_and_a_pupils_way_through_it_open(tab):
    [recent] = tab.saves.load_all(RECENT_SET).values()
    puzzles = read_set(recent.code)
    assert (puzzles, recent.day) == (MIXED._replace(serial=None), date(2027, 1, 4))
    pupil = scan(tab.device, puzzles)
    assert (pupil.pupil.place, pupil.game.position) == ("2 / 3", (2, 0, 0))
