"""Drawing a board: strokes, verdicts, suggestions, what is saved, and the ways in and out."""

import json
from random import Random

import pytest

from engine.device import FIVE, FIVE_LINK, Device, Tab, refusal
from engine.screenshots import as_screenshot, draw_board, grown_regions, neighbours
from engine.stars_boards import EASY, FOUR_SOLUTIONS, NO_SOLUTION, TWO_STAR_GRADED
from kuleyildiz.core.gestures import Box, Gestures
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.editor import open_editor
from kuleyildiz.saves.fields import Unreadable
from kuleyildiz.stars.board import Board, cell_set
from kuleyildiz.stars.editor.addresses import editor_address
from kuleyildiz.stars.editor.draft import Draft, lettered
from kuleyildiz.stars.editor.from_screenshot import draft_in_screenshot
from kuleyildiz.stars.editor.suggestion import suggest
from kuleyildiz.stars.play.marks import Marks


class Editor:
    """A tab on the editor, and a finger on its board, whose cells are 50 pixels wide."""

    def __init__(self, device=None, link="#/tasarla"):
        self.tab = Tab(device or Device()).arrive(str(link))
        self.presenter = finish(open_editor(self.tab.context))
        self.painting = self.presenter.painting

    @property
    def rows(self):
        draft = self.presenter.draft
        return [draft.cells[n : n + draft.size] for n in range(0, len(draft.cells), draft.size)]

    @property
    def message(self):
        self.tab.run(5000)
        return self.presenter.panel().message.text

    def touch(self, letter, *cells):
        """Returns the lifting of the finger."""
        self.presenter.choose(letter)
        first, *path = [(50 * column + 25, 50 * row + 25) for row, column in cells]
        side = 50 * self.presenter.draft.size
        gestures = Gestures(self.painting)
        gestures.down(1, first, Box(0, 0, side, side))
        for place in path:
            gestures.move(1, place)
        return lambda: gestures.up(1, (first, *path)[-1])

    def paint(self, letter, *cells):
        self.touch(letter, *cells)()

    def reloaded(self):
        return Editor(self.tab.device, self.tab.link_in_bar)

    def play(self):
        visited = []
        self.tab.run(5000)
        self.presenter.play(visited.append)
        return str(*visited)


def editing(board, device=None):
    return Editor(device, editor_address(board))


def solutions(cells, size, columns=()):
    """With one star, by plain backtracking."""
    if (row := len(columns)) == size:
        return [cell_set(r * size + c for r, c in enumerate(columns))]
    taken = {cells[r * size + c] for r, c in enumerate(columns)}
    return [
        solution
        for column in range(size)
        if column not in columns and cells[row * size + column] not in taken
        if not columns or abs(column - columns[-1]) > 1
        for solution in solutions(cells, size, (*columns, column))
    ]


def is_connected(cells, size, letter):
    left = {cell for cell, painted in enumerate(cells) if painted == letter}
    reached = [left.pop()]
    for cell in reached:
        reached += left.intersection(neighbours(cell, size))
        left.difference_update(reached)
    return not left


def test_each_stroke_is_one_step_and_the_message_says_what_is_left_to_do():
    editor = Editor()
    editor.presenter.set_up(4, 1)
    assert "4 bölge çiz" in editor.message
    editor.paint("A", (0, 0), (0, 3), (1, 3))
    editor.paint("B", (1, 0), (1, 2))
    assert (editor.rows[:2], "2 bölge daha" in editor.message) == (["AAAA", "BBBA"], True)
    editor.paint("C", (2, 0), (2, 3))
    editor.paint("D", (3, 0))
    assert "3 kare kaldı" in editor.message
    editor.paint("C", (3, 0), (3, 3))
    assert "1 bölge eksik" in editor.message
    assert (editor.play(), editor.presenter.share_address) == ("", None)
    editor.painting.undo()
    assert editor.rows[3] == "D..."
    editor.painting.redo()
    assert editor.rows[3] == "CCCC"


def test_a_stroke_shows_as_it_goes_and_a_cancelled_one_changes_nothing():
    editor = editing(EASY)
    editor.touch("F", (0, 0), (0, 2))
    assert editor.painting.preview.cells[:4] == "FFFA"
    editor.painting.cancel()
    assert editor.painting.preview == editor.presenter.draft
    assert editor.rows == EASY.letter_rows()


def test_the_verdict_names_none_one_with_its_level_or_several():
    assert "Çözümü yok" in editing(NO_SOLUTION).message
    assert "Tek çözümü var! Seviye: Kolay" in editing(EASY).message
    editor = editing(FOUR_SOLUTIONS)
    assert "Birden çok" in editor.message
    _, first, second = editor.presenter.playable
    every = solutions(FOUR_SOLUTIONS.region_of, 6)
    assert first
    assert (first, second) in [(one & ~other, other & ~one) for one in every for other in every]


def test_judging_waits_for_a_stroke_and_never_outlives_its_draft():
    editor = editing(Board((cell // 20 for cell in range(400)), 3))
    assert editor.presenter.verdict is None
    lift = editor.touch("A", (4, 4), (4, 8))
    assert "bakıyorum" in editor.message
    lift()
    editor.presenter.clear()
    assert ("bölge çiz" in editor.message, editor.presenter.verdict) == (True, None)


def test_a_suggestion_is_one_step_whose_cells_are_marked():
    editor = editing(FOUR_SOLUTIONS)
    before = editor.presenter.draft
    editor.tab.run(100)
    editor.presenter.suggest()
    assert "Tek çözümü var" in editor.message
    assert editor.presenter.suggested == editor.presenter.draft.changes_from(before)
    assert editor.presenter.suggested.bit_count() <= 2
    editor.painting.undo()
    assert (editor.presenter.draft, editor.presenter.suggested) == (before, 0)


def test_suggestions_leave_one_solution_and_connected_regions():
    random, changes = Random(2), []
    for size in [5, 6, 7] * 10:
        draft = Draft(lettered(grown_regions(size, random)))
        if len(solutions(draft.cells, size)) != 1:
            mended = finish(suggest(draft))
            changes.append(mended and mended.changes_from(draft).bit_count())
            if mended:
                assert len(solutions(mended.cells, size)) == 1
                assert all(is_connected(mended.cells, size, letter) for letter in draft.used)
    found = sorted(filter(None, changes))
    assert len(found) >= len(changes) - 2 >= 20
    assert found[len(found) // 2] <= 4


def test_a_text_with_a_region_too_many_can_be_mended():
    editor = Editor(link="#/tasarla?board=GAAAAA-BBCAAA-BBDDDA-BEEDDD-EEEDFF-EEDDDD")
    assert ("1 bölge fazla" in editor.message, len(editor.presenter.draft.palette)) == (True, 7)
    editor.paint("B", (0, 0))
    assert (editor.presenter.draft.board, "Tek çözümü" in editor.message) == (EASY, True)


def test_the_stars_are_stated_or_worked_out_and_can_change_without_losing_the_regions():
    board = TWO_STAR_GRADED["easy"]
    editor = Editor(link="#/tasarla?board=" + "-".join(board.letter_rows()))
    assert editor.presenter.draft.board == board
    assert editor.play().endswith("&stars=2")
    editor.presenter.set_up(board.size, 1)
    assert editor.presenter.draft.board == board.with_stars(1)


@pytest.mark.parametrize("query", ["board=AAB", "board=ABBB-AABC-DDCC-DDDC&stars=9"])
def test_a_bad_address_is_refused_and_the_draft_stays(query):
    device = editing(EASY).tab.device
    refusal(Editor, device, f"#/tasarla?{query}")
    assert Editor(device).rows == EASY.letter_rows()


def test_a_draft_survives_a_reload_and_another_board_is_one_undo_away_from_it():
    editor = editing(EASY)
    editor.paint("B", (0, 0))
    drawn = editor.rows
    assert editor.reloaded().rows == drawn != EASY.letter_rows()
    editor = editing(FIVE.board, editor.tab.device).reloaded()
    editor.painting.undo()
    assert editor.rows == drawn


def test_two_tabs_draw_on_one_draft():
    one = editing(EASY)
    other = Editor(one.tab.device)
    other.paint("B", (0, 0))
    one.painting.catch_up()
    assert one.rows == other.rows


def test_a_backup_brings_the_later_draft_and_keeps_the_other():
    here, there = editing(EASY).tab.device, Device()
    there.wait(1000)
    editing(FIVE.board, there)
    for _ in range(2):
        here.load_backup(there.backup())
    editor = Editor(here)
    assert editor.presenter.draft.board == FIVE.board
    editor.painting.undo()
    assert editor.presenter.draft.board == EASY


@pytest.mark.parametrize(
    "steps", ["", "AAB,1,0,0", f"{'a' * 16},1,0,0", f"{'A' * 16},7,0,0", f"{'A' * 16},1,-1,0", 5]
)
def test_a_damaged_draft_is_set_aside(steps):
    stored = json.dumps({"version": 1, "changed_at": 1, "steps": steps})
    editor = Editor(Device({"kuleyildiz:draft": stored}))
    assert (editor.rows, editor.tab.troubles) == (["......"] * 6, [Unreadable.DAMAGED])


def test_a_screenshot_brings_its_marks_to_the_game_once():
    image, stars, dots = draw_board(FIVE.board.region_of, 5, "colours", Random(2), is_dark=False)
    assert stars and dots
    editor = Editor()
    editor.presenter.take(finish(draft_in_screenshot(as_screenshot(image), lambda box: "data:,")))
    assert ("Resimden farklı" in editor.message, editor.play()) == (True, FIVE_LINK)
    game = editor.tab.device.open(FIVE_LINK)
    assert game.game.position == Marks(stars, dots)
    played = game.step().game.position
    assert editor.tab.device.open(Editor(editor.tab.device).play()).game.position == played


def test_a_board_for_a_set_goes_back_to_that_set():
    editor = Editor(link="#/tasarla?set=abc")
    finish(editor.presenter.bring("ABBB/AABC/DDCC/DDDC", None))
    assert editor.reloaded().play() == "#/yazdir?set=abc&board=ABBB-AABC-DDCC-DDDC"
