"""Dene, and where it meets undo, redo, Kontrol et and a reload."""

from functools import partial
from random import Random

import pytest

from engine.device import FIVE, Device
from kuleyildiz.presenters.stars.walkthrough import Walkthrough
from kuleyildiz.stars.board import cell_set
from kuleyildiz.stars.play.marks import Mark, Marks
from kuleyildiz.stars.play.notes import StarBox, Tint, Tinting, Unbox

RIGHT, ALSO_RIGHT, WRONG = 3, 5, 22
ROW = ["undo", "hint", "more"]


@pytest.fixture
def tab():
    return Device().open("#/yildizlar?size=5")


def tap(tab, *cells):
    for cell in cells:
        tab.perform(lambda cell=cell: tab.playing.input.cycle(cell))
    return tab


class TestTryingAnIdea:
    @pytest.fixture
    def tab(self, tab):
        tab.mark(Mark.STAR, RIGHT)
        tab.mark(Mark.DOT, 0)
        tab.press("try").mark(Mark.STAR, WRONG, 0)
        tab.mark(Mark.DOT, 1, RIGHT)
        return tab.reloaded()

    def test_its_marks_stand_apart_and_are_saved_with_the_game(self, tab):
        assert tab.presenter.trial_marks == cell_set([0, 1, RIGHT, WRONG])
        assert list(tab.panel.controls) == [*ROW, "keep", "drop"]

    def test_keeping_makes_them_plain_marks(self, tab):
        marks = tab.game.marks
        tab = tab.press("keep").reloaded()
        assert (tab.game.marks, tab.presenter.trial_marks, tab.game.hinted) == (marks, 0, False)
        assert list(tab.panel.controls) == [*ROW, "new", "setup"]

    def test_dropping_restores_what_they_covered(self, tab):
        assert tab.press("drop").reloaded().game.marks == Marks(1 << RIGHT, 1 << 0)

    @pytest.mark.parametrize("end", ["keep", "drop"])
    def test_undoing_its_end_brings_the_marks_back_as_tried_ones(self, tab, end):
        tried = tab.presenter.trial_marks
        assert tab.press(end).reloaded().press("undo").presenter.trial_marks == tried

    def test_undo_past_its_start_ends_it_and_redo_begins_it_again(self, tab):
        tried = tab.presenter.trial_marks
        assert "keep" in tab.press("undo", "undo").panel.controls
        tab = tab.press("undo", "undo").reloaded()
        assert "keep" not in tab.panel.controls
        assert tab.press(*["redo"] * 4).presenter.trial_marks == tried

    def test_a_win_ends_it(self, tab):
        tab.win()
        assert (tab.presenter.trial_marks, tab.game.hinted, tab.troubles) == (0, False, [])

    @pytest.mark.parametrize("end", ["keep", "drop"])
    def test_a_check_leaves_both_of_its_ends_in_reach(self, tab, end):
        assert set(tab.press("check").panel.controls) == {*ROW, "go-back", "keep", "drop"}
        assert list(tab.press(end).panel.controls) == [*ROW, "new", "setup"]


def test_going_back_to_before_a_trial_ends_it_so_that_no_drop_brings_the_mistake_back(tab):
    tap(tab, RIGHT, WRONG).press("try", "check", "go-back")
    assert "drop" not in tab.panel.controls
    assert tab.press("drop").reloaded().game.marks == Marks(1 << RIGHT)


def test_going_back_within_a_trial_stays_in_it(tab):
    tap(tap(tab, RIGHT).press("try"), ALSO_RIGHT, WRONG).press("check", "go-back")
    assert tab.reloaded().presenter.trial_marks == 1 << ALSO_RIGHT


@pytest.mark.parametrize(("dot_first", "cell"), [(False, ALSO_RIGHT), (True, WRONG)])
def test_going_back_from_a_wrong_mark_of_two_taps_empties_its_cell(tab, dot_first, cell):
    tab.context.change_setting("dot_first", dot_first)
    tab.mark(Mark.STAR, RIGHT)
    assert tap(tab, cell, cell).press("check", "go-back").game.marks == Marks(1 << RIGHT)


@pytest.mark.parametrize("star", [1, 2])
def test_the_walkthrough_keeps_a_star_that_the_check_calls_right(star):
    tab = tap(Device().open("#/yildizlar?board=AAAA-BBBB-CCCC-DDDD"), star)
    assert tab.press("check").panel.message.tone == "success"
    walkthrough = Walkthrough(tab.context, tab.presenter.puzzle_to_explain(), tab.game.marks)
    walkthrough.replay.jump(0)
    tab.run(1000)
    assert walkthrough.marks == Marks(1 << star)
    walkthrough.replay.jump(walkthrough.replay.last)
    assert walkthrough.marks.stars >> star & 1
    assert tab.game.board.is_solved_by(walkthrough.marks.stars)


def is_right(cells):
    stars = {cell for cell in range(25) if FIVE.solution >> cell & 1}
    marks = {cell: mark for cell, mark in cells.items() if mark in ("star", "dot")}
    return all((mark == "star") == (cell in stars) for cell, mark in marks.items())


def shown(tab):
    """The marks and notes, and those to which Sil leads if it is offered."""

    def cells(position):
        marks, notes = position.marks, position.notes
        return (
            {cell: marks.at(cell).value for cell in range(25) if marks.at(cell).value != "empty"}
            | {("tint", cell): notes.tint_at(cell) for cell in range(25) if notes.tint_at(cell)}
            | dict.fromkeys(notes.boxes, "box")
        )

    before = tab.game.position.before_trial
    assert ("drop" in tab.panel.controls) == ("keep" in tab.panel.controls) == (before is not None)
    return cells(tab.game.position), before and cells(before)


@pytest.mark.parametrize("seed", range(12))
def test_taps_notes_trials_checks_undo_redo_and_reloads_agree_with_a_plain_model(tab, seed):
    """The model is a list of what was shown, and a place in it."""
    random, line, place = Random(seed), [({}, None)], 0
    by_hand = ["tap"] * 4 + ["box", "tint"]
    actions = [*by_hand, "try", "keep", "drop", "clear", "check", "undo", "undo", "redo", ""]
    for action in random.choices(actions, k=120):
        cells, before = after = line[place]
        match action:
            case "tap":
                cell = random.choice([RIGHT, ALSO_RIGHT, WRONG, 0, 12])
                mark = {None: "star", "star": "dot", "dot": None}[cells.get(cell)]
                after = {c: m for c, m in (cells | {cell: mark}).items() if m}, before
                tap(tab, cell)
            case "box":
                box = StarBox(0b11111 << 5 * random.randrange(3))
                move, mark = (Unbox(box.cells), None) if box in cells else (box, "box")
                after = {c: m for c, m in (cells | {box: mark}).items() if m}, before
                tab.perform(partial(tab.playing.play, move))
            case "tint":
                cell, tint = random.choice([RIGHT, 0]), random.choice([None, *Tint])
                after = {c: m for c, m in (cells | {("tint", cell): tint}).items() if m}, before
                tab.perform(partial(tab.playing.play, Tinting(tint, 1 << cell)))
            case "try":
                after = cells, cells if before is None else before
            case "keep":
                after = cells, None
            case "drop":
                after = cells if before is None else before, None
            case "clear":
                after = {}, before
            case "undo" | "redo":
                place = min(max(place + (1 if action == "redo" else -1), 0), len(line) - 1)
                after = line[place]
            case "check":
                assert ("go-back" not in tab.press("check").panel.controls) == is_right(cells)
                if not is_right(cells):
                    after = shown(tab.press("go-back"))
                    assert after[0] in [earlier for earlier, _ in line[:place]]
                    assert is_right(after[0]) and is_right(after[1] or {})
                    assert after[1] in (None, before)
            case _:
                tab = tab.reloaded()
        if action not in (*by_hand, "check", ""):
            tab.press(action)
        if after != line[place]:
            place += 1
            # A move that redo would have made leaves the rest to redo, and any other ends it.
            line = line[:place] + [after] + (line[place + 1 :] if tab.playing.can_redo else [])
        assert shown(tab) == after
    assert tab.troubles == []
