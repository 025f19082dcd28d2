"""Boxes and tints: how they are drawn, how they follow the marks, and the strip of tools."""

from itertools import combinations, pairwise
from random import Random

import pytest

from engine.device import FIVE, FIVE_LINK, Device, refusal, state
from engine.stars_boards import HARD, MEDIUM, TWO_STAR_EASY
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.play.box_status import BoxState, box_statuses
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.moves import BadMove, GamePosition, Return, together
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.notes import Notes, StarBox, Tint, Tinting, Unbox


@pytest.fixture
def tab():
    return Device().open(FIVE_LINK)


def touch(tab, *cells):
    """Down on the first cell and through the others. Returns the lifting."""
    return tab.touch((250, 250), *((25 + 50 * (c % 5), 25 + 50 * (c // 5)) for c in cells))


def draw(tab, *strokes):
    for cells in strokes:
        touch(tab, *cells)()
    return tab.run(50)


def sweep(tab, *cells):
    """Shift with the arrows."""
    for start, end in pairwise(cells):
        tab.perform(lambda start=start, end=end: tab.playing.input.sweep(start, end))
    return tab


def boxes(tab):
    return {tuple(cells_of(box.cells)): box.stars for box in tab.game.position.notes.boxes}


def tints(tab):
    notes = tab.game.position.notes
    return {cell: notes.tint_at(cell) for cell in range(25) if notes.tint_at(cell)}


def link(board):
    return f"#/yildizlar?board={'-'.join(board.letter_rows())}"


def test_a_drag_boxes_one_star_and_taps_make_it_two_and_remove_it(tab):
    lift = touch(tab.press("box"), 0, 2, 7)
    assert tab.playing.input.preview_notes.boxes == (StarBox(cell_set([0, 1, 2, 7])),)
    assert tab.game.position.is_blank and tab.playing.input.preview == Marks()
    lift()
    assert boxes(tab) == {(0, 1, 2, 7): 1}
    assert boxes(draw(tab, [1])) == {(0, 1, 2, 7): 2}
    assert boxes(draw(tab, [0, 2, 7], [20])) == {(0, 1, 2, 7): 2}, "neither changes anything"
    assert boxes(draw(tab, [7])) == {}
    assert len(tab.game.history.moves) == 3 and tab.game.marks == Marks()


def test_a_box_under_smaller_ones_is_reached_by_its_number(tab):
    draw(tab.press("box"), [0, 3], [0, 1], [2, 3])
    wide = StarBox(0b1111)
    cell = tab.game.position.notes.number_cells(0)[wide]
    assert boxes(draw(tab, [cell], [cell])) == {(0, 1): 1, (2, 3): 1}


def test_a_tap_on_a_cell_that_a_box_has_lost_leaves_the_box_alone(tab):
    draw(tab.press("box"), [0, 3], [15, 17]).mark(Mark.DOT, 0)
    tab.context.change_setting("auto_dots", True)
    tab.mark(Mark.STAR, 20)
    assert boxes(draw(tab, [0], [16])) == {(0, 1, 2, 3): 1, (15, 16, 17): 1}


def test_the_tints_take_turns_and_a_drag_from_a_tint_erases_only_that(tab):
    draw(tab.press("tint"), [0, 2])
    draw(tab.press("tint"), [2], [3, 4])
    draw(tab.press("tint"), [5])
    stripes, checks, waves = Tint
    assert tints(tab) == {0: stripes, 1: stripes, 2: checks, 3: checks, 4: checks, 5: waves}
    assert draw(tab.press("tint"), [24]).game.marks == Marks(1 << 24)
    assert tints(draw(tab.press("tint"), [0, 3])) == {2: checks, 3: checks, 4: checks, 5: waves}


def test_shift_with_the_arrows_does_what_a_drag_does(tab):
    tab.mark(Mark.STAR, 1)
    assert sweep(tab, 0, 1, 2, 3, 3, 2).game.marks == Marks(0b10, 0b1101)
    tab.playing.input.end_sweep()
    assert sweep(tab, 2, 3, 4).game.marks == Marks(0b10, 0b1), "from a dot it erases"

    sweep(tab.press("box"), 10, 11)
    sweep(tab, 10, 11, 12, 11, 16)
    assert boxes(tab) == {(10, 11): 1, (10, 11, 12, 16): 1}, "it grew past the older box"
    sweep(tab.press("undo"), 16, 17)
    assert boxes(tab) == {(10, 11): 1, (10, 11, 12): 1, (16, 17): 1}
    assert set(tints(sweep(tab.press("tint"), 20, 21, 22))) == {20, 21, 22}
    assert state(tab.reloaded().game) == state(tab.game)


@pytest.mark.parametrize("board", [FIVE.board, TWO_STAR_EASY], ids=["one star", "two stars"])
def test_a_box_is_red_only_if_no_stars_can_be_added_to_give_it_its_number(board):
    random, size, seen = Random(1), board.size, set()
    for _ in range(400):
        corner = random.randrange(size - 2) * size + random.randrange(size - 2)
        near = [corner + row * size + column for row in range(3) for column in range(3)]
        box = StarBox(cell_set(random.sample(near, random.randint(2, 5))), random.randint(1, 2))
        stars = cell_set(random.sample(near, random.randint(0, 2)))
        dots = cell_set(random.sample(near, random.randint(0, 4))) & ~stars
        if board.conflicts(stars):
            continue
        lacking = box.stars - (box.cells & stars).bit_count()
        free = list(cells_of(box.cells & ~stars & ~dots))
        can_hold = lacking >= 0 and any(
            not board.conflicts(stars | cell_set(more)) for more in combinations(free, lacking)
        )
        [(_, shown, found)] = box_statuses(board, Marks(stars, dots), (box,))
        seen.add(found)
        assert shown == (box.cells & ~dots or box.cells)
        assert (found is BoxState.SETTLED) == (lacking == 0)
        # Two stars may also fail for reasons that take thought, and those are left to the player.
        if can_hold or lacking < 2:
            assert (found is BoxState.BROKEN) != can_hold
    assert seen == set(BoxState)


@pytest.mark.parametrize("cells", [(0, 1, 5, 6), (0, 2, 4)], ids=["touching", "in one row"])
def test_a_box_has_no_room_for_two_stars_that_would_break_a_rule(cells):
    [status] = box_statuses(FIVE.board, Marks(), (StarBox(cell_set(cells), 2),))
    assert status.state is BoxState.BROKEN


def test_the_line_and_a_screen_reader_follow_a_box(tab):
    draw(tab.press("box"), [0, 1])
    assert tab.spoken[-1] == "2 karelik kutu: 1 yıldız."
    assert "kutu çiz" in tab.panel.message.text
    draw(tab.press("box"), [0])
    assert tab.spoken[-1].endswith("yıldız\nBir kutu tamamlandı.")
    draw(tab, [0], [1], [1])
    assert tab.spoken[-1].endswith("Bir kutunun sayısı tutmuyor.")
    assert tab.panel.message == ("Kırmızı kutuya, üstündeki sayı kadar yıldız sığmıyor.", "warning")
    assert tab.press("clear").run(50).spoken[-1].endswith("1 kutu silindi.")


def test_notes_decide_no_win_and_are_not_help():
    tab = Device().open("#/yildizlar?size=5")
    draw(tab.press("box"), [0, 1], [0]).press("tint")
    assert draw(tab, [10, 14]).win().changed_record and not tab.game.hinted
    assert tab.presenter.strip.tool is Tool.MARK


def test_every_move_of_notes_survives_a_reload(tab):
    box, waves = StarBox(0b111, 2), Tinting(Tint.WAVES, 0b110)
    earlier = GamePosition(Marks(8, 1), Notes().after(box).after(waves))
    for move in (
        *(box, waves, Tinting(None, 0b10), Unbox(box.cells)),
        together(Edit(Mark.DOT, 0b11), Edit(Mark.STAR, 0), StarBox(0b1100), StarBox(0b11000)),
        Return(earlier),
    ):
        tab.perform(lambda move=move: tab.playing.play(move))
    again = tab.press("undo").reloaded()
    assert again.game.history.line == tab.game.history.line and len(tab.game.history.line) == 6
    assert again.press("redo").game.position == earlier


@pytest.mark.parametrize(
    "word", ["b1:25", "b1:", "b-1:2", "b99:2", "t4:2", "x1:2", ":2", "d1+", "=//d1"]
)
def test_a_damaged_note_costs_only_the_moves_from_there_on(tab, word):
    draw(tab.press("box"), [0, 1], [5, 6])
    entries = tab.device.store.entries
    [key] = (key for key, text in entries.items() if "b1:5,6" in text)
    entries[key] = entries[key].replace("b1:5,6", word)
    assert boxes(tab.killed_and_reopened()) == {(0, 1): 1}


def test_a_note_off_the_board_is_refused(tab):
    assert refusal(tab.playing.play, StarBox(3 << 24)).cause is BadMove.OFF_BOARD


class TestTheStrip:
    @pytest.mark.parametrize("board", [HARD, TWO_STAR_EASY])
    def test_a_phone_has_it_from_zor_and_two_stars_up_and_the_menu_then_has_no_twins(self, board):
        presenter = Device().open(link(board)).presenter
        assert presenter.strip.is_on_phone and list(presenter.tools()) == ["reasoning"]

    def test_a_beginner_asks_for_it_and_the_choice_is_kept(self):
        tab = Device().open(link(MEDIUM))
        assert not tab.presenter.strip.is_on_phone
        assert {"try", "check", "redo", "clear", "show-strip"} < set(tab.presenter.tools())
        tab = tab.press("show-strip").reloaded()
        assert list(tab.presenter.tools()) == ["hide-strip", "reasoning"]
        assert not tab.press("box", "hide-strip").presenter.strip.is_on_phone

    def test_a_tool_that_a_key_turns_on_is_in_sight_until_escape(self, tab):
        assert tab.press("box").presenter.strip.is_on_phone
        assert not tab.perform(tab.presenter.keys["escape"]).presenter.strip.is_on_phone

    def test_notes_alone_can_be_cleared(self, tab):
        assert not tab.presenter.strip.controls()["clear"].enabled
        assert draw(tab.press("tint"), [0]).presenter.strip.controls()["clear"].enabled
        assert tab.press("clear").game.position.is_blank
