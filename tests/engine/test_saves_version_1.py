"""Every release opens what version 1 stored, whole. The sample never changes."""

import json
from datetime import date
from pathlib import Path

import pytest

from engine.device import FIVE, SIX, Device, Tab
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.saves.settings import Settings, load_settings
from kuleyildiz.saves.streak import load_streak
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.records import BEST_TIME

SAMPLE = json.loads((Path(__file__).parent / "saves" / "version-1.json").read_bytes())
SAMPLE_BACKUP = json.dumps(
    {
        "backup": "kuleyildiz",
        "version": 1,
        "entries": {
            key.removeprefix("kuleyildiz:"): json.loads(text)
            for key, text in SAMPLE.items()
            if ":damaged:" not in key
        },
    }
)


@pytest.fixture(params=["as stored", "through a backup", "from a backup of that version"])
def saves(request):
    tab = Tab(Device(SAMPLE))
    if request.param == "through a backup":
        backup, tab = tab.device.backup(), Tab(Device())
        tab.device.load_backup(backup)
    elif request.param == "from a backup of that version":
        tab = Tab(Device())
        tab.device.load_backup(SAMPLE_BACKUP)
    yield tab.saves
    assert tab.troubles == []


def attempt(game):
    flags = ("hinted", "solver_used", "timed", "met_before", "won", "set_record", "given_up")
    raised = " ".join(flag for flag in flags if getattr(game, flag, False))
    return (
        len(game.history.moves),
        game.elapsed_ms,
        raised,
        game.back,
        game.played_at - 1799 * 10**9,
    )


def test_the_settings_open(saves):
    assert load_settings(saves) == Settings(
        language="en",
        theme="dark",
        sound=False,
        clock=False,
        shortcuts=False,
        pace_ms=125,
        auto_dots=True,
        dot_first=True,
        letters=True,
    )


def test_the_records_and_the_streak_open(saves):
    assert saves.load_all(HANOI_SCORE) == {
        "classic-3": (3, (0, 8400, 7)),
        "scrambled-4": (2, (2, 30100, 14)),
        "four-8": (1, None),
    }
    assert saves.load_all(BEST_TIME) == {"6-easy": 95300, "12-expert": 3725000}
    days = [str(date.fromordinal(day)) for day in sorted(load_streak(saves).days)]
    assert days == [
        *("2026-12-20", "2026-12-21"),
        *("2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"),
    ]


def test_the_games_of_hanoi_open(saves):
    games = saves.load_all(HANOI_GAMES.entry).values()
    assert [(g.variant.value, g.start, g.position, g.history.undone[::-1]) for g in games] == [
        ("classic", (0, 0, 0), (2, 2, 2), []),
        ("scrambled", (2, 1, 0), (1, 1, 0), [(1, 0), (1, 2)]),
        ("cyclic", (0, 0, 0), (2, 0, 0), []),
        ("four", (0, 0, 0, 0), (3, 1, 0, 0), []),
        ("adjacent", (0, 0, 0, 0, 0), (0, 0, 0, 0, 0), []),
    ]
    assert [attempt(game) for game in games] == [
        (7, 8400, "timed won set_record", "", 1),
        (1, 2500, "hinted timed", "", 2),
        (2, 0, "solver_used", "", 3),
        (2, 61000, "timed given_up", "", 4),
        (0, 0, "", "a000000004", 5),
    ]


def test_the_games_of_stars_open(saves):
    daily, brought, free = games = saves.load_all(STARS_GAMES.entry).values()
    assert [game.origin.value for game in games] == ["daily", "brought", "generated"]
    assert [game.open_on_its_day for game in games] == [True, False, False]
    assert (daily.puzzle, daily.daily.day) == (SIX, date(2027, 1, 3))
    assert (brought.board.letter_rows(), brought.puzzle.level) == ([c * 4 for c in "ABCD"], None)
    assert (free.puzzle, free.daily, free.history.undone) == (FIVE, None, [Edit(Mark.STAR, 1 << 5)])
    assert [[list(cells_of(cells)) for cells in game.marks] for game in games] == [
        [[4, 6, 14, 23, 27, 31], []],
        [[2], []],
        [[3], [0, 2]],
    ]
    assert [attempt(game) for game in games] == [
        (6, 95300, "won set_record", "", 6),
        (1, 4000, "hinted met_before given_up", "", 7),
        (3, 12000, "", "", 8),
    ]
