"""A reload, or a tab that the phone has killed, goes on with the same game."""

import pytest

from engine.device import FIVE_LINK, Device, state
from kuleyildiz.stars.play.marks import Mark, Marks

BOARD_PX = (250, 250)


@pytest.mark.parametrize("query", ["", "?disks=5&variant=four", "?disks=4&variant=scrambled"])
def test_a_reload_resumes_hanoi_without_the_lifted_disk(query):
    tab = Device().open(f"#/hanoi{query}").step().step()
    game = tab.game
    tab.choose(game.position[0])
    tab = tab.reloaded()
    assert (state(tab.game), tab.playing.input.held) == (state(game), None)
    assert tab.press("undo", "undo").game.position == game.start


@pytest.mark.parametrize(
    "link",
    [
        "#/yildizlar",
        "#/yildizlar?size=7&level=medium&lang=tr&embed=1",
        "#/yildizlar?daily=2027-01-04",
        FIVE_LINK,
    ],
)
def test_a_reload_resumes_stars(link):
    tab = Device().open(link)
    tab.mark(Mark.STAR, 0)
    tab.mark(Mark.DOT, 10, 11)
    game, tab = tab.game, tab.reloaded()
    assert (tab.game.board, state(tab.game)) == (game.board, state(game))
    assert tab.press("undo").game.marks == Marks(stars=1)


def test_the_daily_board_and_free_play_each_keep_their_marks_clock_and_hint():
    tab = Device().open("#/yildizlar?size=5").step().hint().run(300_000)
    free = tab.game
    daily = tab.open("#/yildizlar?daily=today").step().run(1000).game

    tab = tab.reloaded()
    assert (tab.game.board, state(tab.game)) == (daily.board, state(daily))
    assert (tab.panel.stats["time"], tab.game.hinted) == ("0:01", False)
    tab.open("#/yildizlar")
    assert (tab.game.board, state(tab.game)) == (free.board, state(free))
    assert (tab.panel.stats["time"], tab.game.hinted) == ("5:00", True)


@pytest.mark.parametrize("link", ["#/hanoi?disks=4", FIVE_LINK])
def test_a_killed_tab_loses_only_the_gesture_in_progress(link):
    tab = Device().open(link).step().run(120_000)
    position = tab.game.position
    tab.touch(BOARD_PX, (25, 225), (225, 225))
    if tab.plays_hanoi:
        assert tab.playing.input.carried_to
    else:
        assert tab.playing.input.preview.dots.bit_count() == 5

    tab = Device(tab.device.store.entries).open(link.partition("?")[0])
    assert (tab.game.position, tab.panel.stats["time"]) == (position, "2:00")
