"""A reminder shows until it is learnt, and speaks of the input in use."""

import pytest

from engine.device import FIVE_LINK, Device
from engine.stars_boards import TWO_STAR_GRADED
from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.stars.play.game import write_board_rows

RULES = "Her satıra, sütuna ve bölgeye bir yıldız koy. Yıldızlar köşeden bile değmesin."


def stroke(tab, *columns):
    """Along the first row of a 5×5 board. Returns the game's line."""
    tab.touch((250, 250), *((25 + 50 * column, 25) for column in columns))()
    return tab.panel.message.text


def test_each_goes_once_the_player_has_done_it_and_stays_away_on_another_device():
    tab = Device().open(FIVE_LINK)
    assert tab.panel.message.text == f"{RULES} Yıldız için bir kez dokun."
    assert stroke(tab, 0).endswith("nokta koy: iki kez dokun.")
    assert "parmağını kaydır" in stroke(tab, 0)
    assert stroke(tab, 1, 2) == RULES
    there = Device()
    there.load_backup(tab.device.backup())
    assert there.open("#/yildizlar?size=6").panel.message.text == RULES


def test_the_marks_of_a_hint_teach_nothing():
    tab = Device().open(FIVE_LINK)
    while not (tab.game.marks.stars and tab.presenter.tutor.pages is None):
        tab.hint()
    assert tab.panel.message.text == "Yıldız için bir kez dokun."


@pytest.mark.parametrize(
    ("kind", "ends"),
    [
        (InputKind.MOUSE, ["bir kez tıkla.", "sağ tıkla.", "sürükle."]),
        (InputKind.KEYBOARD, ["S’ye bas.", "X’e bas.", "değmesin."]),
    ],
)
def test_they_speak_of_the_input_in_use(kind, ends):
    tab = Device().open(FIVE_LINK)
    tab.context.input_kind = kind
    lines = [tab.panel.message.text, stroke(tab, 0), stroke(tab, 0)]
    assert [line[-len(end) :] for line, end in zip(lines, ends, strict=True)] == ends


def test_they_follow_the_order_of_taps():
    tab = Device().open(FIVE_LINK)
    tab.context.change_setting("dot_first", True)
    assert stroke(tab, 0) == "Yıldız için iki kez dokun."


@pytest.mark.parametrize(
    "query",
    [
        "",
        "daily=today",
        "board=AAAA-BBBB-CCCC-DDDD",
        "board=" + write_board_rows(TWO_STAR_GRADED["easy"]),
    ],
)
def test_the_first_line_of_any_game_has_all_four_rules(query):
    line = Device().open(f"#/yildizlar?{query}").panel.message.text
    assert all(rule in line for rule in ("satıra", "sütuna", "bölgeye", "değmesin"))
