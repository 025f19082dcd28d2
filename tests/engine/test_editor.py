"""Drawing a board: strokes, verdicts, suggestions, what is saved, and the ways in and out."""

import json
from random import Random

import pytest
from PIL import Image

from engine.device import FIVE, FIVE_LINK, Device, Tab, refusal
from engine.screenshots import as_screenshot, draw_board, grown_regions, neighbours
from engine.stars_boards import EASY, FOUR_SOLUTIONS, NO_SOLUTION, TWO_STAR_GRADED
from kuleyildiz.core.gestures import Bounds, Gestures
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.drawing_list import DrawingList
from kuleyildiz.presenters.editor import open_editor
from kuleyildiz.saves.fields import Unreadable
from kuleyildiz.stars.board import Board, cell_set, cells_of
from kuleyildiz.stars.editor import drawings
from kuleyildiz.stars.editor.addresses import editor_address
from kuleyildiz.stars.editor.draft import Draft, lettered
from kuleyildiz.stars.editor.from_screenshot import draft_in_screenshot
from kuleyildiz.stars.editor.suggestion import suggest
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.play.marks import Marks

NO_MARKS = Marks()


class Editor:
    """A tab on the editor, and a finger on its board, whose cells are 50 pixels wide."""

    def __init__(self, device=None, link="#/tasarla"):
        self.tab = Tab(device or Device()).arrive(str(link))
        self.presenter = finish(open_editor(self.tab.context))
        self.painting, self.drawings = self.presenter.painting, self.presenter.drawings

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
        gestures.down(1, first, Bounds(0, 0, side, side))
        for place in path:
            gestures.move(1, place)
        return lambda: gestures.up(1, (first, *path)[-1])

    def paint(self, letter, *cells):
        self.touch(letter, *cells)()

    def kept(self):
        """The cells of the open drawing, and of those in the list."""
        listed = DrawingList(self.tab.context.words, self.drawings).drafts.values()
        return [draft.cells for draft in (self.presenter.draft, *listed)]

    def reloaded(self):
        return Editor(self.tab.device, self.tab.link_in_bar)

    def play(self):
        visited = []
        self.tab.run(5000)
        self.presenter.play(visited.append)
        return str(*visited)


def editing(board, device=None):
    return Editor(device, editor_address(board))


def read(board, marks=NO_MARKS):
    """The draft that a screenshot of this board gives."""
    return Draft(
        lettered(board.region_of), 1, False, True, marks, "data:,", ("#ffeedd",) * board.size
    )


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
    editor.drawings.undo()
    assert editor.rows[3] == "D..."
    editor.drawings.redo()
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
    editor.drawings.undo()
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
    assert editor.tab.run(5000) and editor.presenter.draft.board == board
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
    editor.drawings.undo()
    assert editor.rows == drawn


def drawn(board, device=None, cell=(0, 0)):
    editor = editing(board, device)
    editor.paint("E", cell)
    return editor


def test_two_tabs_draw_on_one_drawing_whatever_the_clock_once_said():
    device = Device()
    device.wait(days=30_000)
    one = drawn(EASY, device)
    device.wait(days=-30_000)
    other = Editor(device)
    other.paint("E", (0, 1))
    one.paint("E", (0, 2))
    other.drawings.catch_up()
    assert one.rows[0][:3] == "EEE"
    assert one.kept() == other.kept() == one.reloaded().kept() == [one.presenter.draft.cells]


def test_two_tabs_with_a_drawing_each_keep_their_own_and_list_the_other():
    one = drawn(EASY)
    other = drawn(FIVE.board, one.tab.device)
    for column in (1, 2):
        for editor in (one, other):
            editor.paint("E", (0, column))
    assert [(len(editor.rows), editor.rows[0][:3]) for editor in (one, other)] == [
        (6, "EEE"),
        (5, "EEE"),
    ]
    assert len(one.kept()) == 2
    assert one.kept()[::-1] == other.kept() == one.reloaded().kept()


@pytest.mark.parametrize(
    "replace",
    [
        lambda editor: editing(FIVE.board, editor.tab.device),
        lambda editor: editor.presenter.take(read(FIVE.board)),
        lambda editor: editor.presenter.set_up(5, 1),
        lambda editor: editor.presenter.clear(),
    ],
)
def test_a_drawing_that_gives_way_to_another_outlasts_the_undo_steps(replace):
    editor = drawn(EASY)
    [first] = editor.kept()
    replace(editor)
    editor = editor.reloaded()
    for letter in "AB" * 30:
        editor.paint(letter, (4, 4))
    editor = editor.reloaded()
    second, _ = editor.kept()
    DrawingList(editor.tab.context.words, editor.drawings).resume("0")
    assert editor.reloaded().kept() == [first, second]
    editor.drawings.undo()
    assert editor.kept() == [second, first]


def test_a_board_that_was_only_looked_at_is_not_listed_and_a_listed_one_can_be_deleted():
    device = drawn(EASY).tab.device
    editing(FIVE.board, device)
    editor = editing(NO_SOLUTION, device)
    listed = DrawingList(editor.tab.context.words, editor.drawings)
    assert [line.title for line in listed.games] == ["6×6"]
    listed.toggle_deleted("0")
    listed.close()
    assert len(editor.reloaded().kept()) == 1


def test_past_the_limit_the_drawing_with_the_least_work_goes_with_a_notice(monkeypatch):
    monkeypatch.setattr(drawings, "MOST_ASIDE", 2)
    editor = Editor()
    for strokes in (3, 1, 2):
        assert not editor.tab.notices
        for column in range(strokes):
            editor.paint("A", (0, column))
        editor.presenter.clear()
    assert [cells.count("A") for cells in editor.kept()] == [0, 2, 3]
    assert "1 çizim silindi" in next(iter(editor.tab.notices))


def test_backups_swapped_with_a_wrong_clock_leave_every_drawing_on_both_devices_once():
    here, there = drawn(EASY).tab.device, Device()
    there.wait(days=30_000)
    drawn(NO_SOLUTION, there)
    drawn(FIVE.board, there)
    ours, theirs = Editor(here).kept(), Editor(there).kept()
    for _ in range(2):
        here.load_backup(there.backup())
        there.load_backup(here.backup())
    assert (Editor(here).kept(), Editor(there).kept()) == (ours + theirs, theirs + ours)


def test_a_backup_brings_what_was_drawn_since_and_an_older_one_takes_nothing_back():
    editor, there = drawn(EASY), Device()
    older = editor.tab.device.backup()
    editor.paint("E", (0, 1))
    for backup in (older, editor.tab.device.backup(), older):
        there.load_backup(backup)
    assert Editor(there).kept() == editor.kept()


def test_the_drawings_among_the_steps_of_version_1_are_listed():
    cells = ["A" + "." * 15, "AB" + "." * 14, "." * 25, "C" + "." * 24]
    steps = " ".join(f"{step},1,0,0" for step in cells)
    stored = json.dumps({"version": 1, "changed_at": 4_000_000_000_000, "steps": steps})
    editor = Editor(Device({"kuleyildiz:draft": stored}))
    assert (editor.kept(), editor.tab.troubles) == ([cells[3], cells[1]], [])


@pytest.mark.parametrize(
    "steps", ["", "AAB,1,0,0", f"{'a' * 16},1,0,0", f"{'A' * 16},7,0,0", f"{'A' * 16},1,-1,0", 5]
)
def test_a_damaged_draft_is_set_aside(steps):
    stored = json.dumps({"version": 1, "changed_at": 1, "steps": steps})
    editor = Editor(Device({"kuleyildiz:draft": stored}))
    assert (editor.rows, editor.tab.troubles) == (["......"] * 6, [Unreadable.DAMAGED])


def test_the_editor_says_that_it_took_one_of_several_boards():
    image, _, _ = draw_board(FIVE.board.region_of, 5, "colours", Random(2), is_dark=False)
    page, editor = Image.new("RGB", (760, 400), "white"), Editor()
    board = image.resize((300, 300))
    blank = Image.new("RGB", board.size, "white")
    for drawn, corner, told in ((board, (20, 40), 0), (board, (420, 40), 1), (blank, (20, 40), 0)):
        page.paste(drawn, corner)
        editor.presenter.take(finish(draft_in_screenshot(as_screenshot(page), lambda box: "")))
        assert sum("birden çok bulmaca" in notice for notice in editor.tab.notices) == told
        assert "Tek çözümü var" in editor.message


def test_a_screenshot_brings_its_marks_to_the_game_once():
    image, stars, dots = draw_board(FIVE.board.region_of, 5, "colours", Random(2), is_dark=False)
    assert stars and dots
    editor = Editor()
    editor.presenter.take(finish(draft_in_screenshot(as_screenshot(image), lambda box: "data:,")))
    assert ("Resimden farklı" in editor.message, editor.play()) == (True, FIVE_LINK)
    game = editor.tab.device.open(FIVE_LINK)
    assert game.game.marks == Marks(stars, dots)
    played = game.step().game.position
    assert editor.tab.device.open(Editor(editor.tab.device).play()).game.position == played


@pytest.mark.parametrize("played_first", [False, True])
def test_the_stars_of_a_screenshot_are_worked_out_anew_when_a_cell_is_corrected(played_first):
    board, editor = TWO_STAR_GRADED["easy"], Editor()
    right = read(board)
    star = next(cells_of(finish(analyse(board)).solution))
    letter = right.cells[star]
    editor.presenter.take(right.painted(1 << star, "B" if letter == "A" else "A"))
    assert "Resimden farklı" in editor.message and editor.presenter.draft.stars_per_unit == 1
    if played_first:
        editor = editing(editor.tab.open(editor.play()).game.board, editor.tab.device)
    editor.paint(letter, divmod(star, board.size))
    assert "Tek çözümü var" in editor.message
    assert editor.presenter.panel().subtitle.endswith("2\u00a0yıldızlı")
    assert editor.tab.device.open(editor.play()).game.board == board


@pytest.mark.parametrize("board", [FOUR_SOLUTIONS, NO_SOLUTION])
def test_a_screenshot_and_its_marks_outlast_playing_and_a_reload_and_are_never_altered(board):
    editor, draft = Editor(), read(board, Marks(0b1, 0b110))
    editor.presenter.take(draft)
    editor.play()
    editor = editor.reloaded()
    assert "Resimden farklı" in editor.message and not editor.presenter.can_suggest
    assert editor.presenter.draft._replace(name="") == draft
    assert "data:" not in editor.tab.device.backup()


def test_a_saved_screenshot_is_never_an_address_on_the_web():
    editor = Editor()
    editor.presenter.take(read(EASY))
    entries, key = editor.tab.device.store.entries, "kuleyildiz:screenshot"
    entries[key] = entries[key].replace("data:,", "https://example.org/a.png")
    assert editor.reloaded().presenter.draft.screenshot == ""


def test_a_screenshots_marks_leave_the_game_on_that_board_alone_and_set_no_record():
    device = Device()
    own = device.open("#/yildizlar?size=5").step()
    editor, nearly = Editor(device), FIVE.solution & FIVE.solution - 1
    editor.presenter.take(read(FIVE.board, Marks(nearly)))
    tab = device.open(editor.play())
    assert tab.game.position.stars == nearly
    assert tab.win().panel.stats["record"] == "–"
    assert own.reloaded().game.position == own.game.position


def test_a_board_for_a_set_goes_back_to_that_set():
    editor = Editor(link="#/tasarla?set=abc")
    finish(editor.presenter.bring("ABBB/AABC/DDCC/DDDC", None))
    assert editor.reloaded().play() == "#/yazdir?set=abc&board=ABBB-AABC-DDCC-DDDC"


def test_an_editor_tab_of_the_release_before_keeps_its_key_and_loses_no_drawing():
    def stored(*cells):
        steps = " ".join(f"{painted:.<36},1,0,0" for painted in cells)
        return json.dumps({"version": 1, "changed_at": 5, "steps": steps})

    editor = Editor(device := Device({"kuleyildiz:draft": stored("", "AA")}))
    editor.paint("B", (0, 2))
    assert "kuleyildiz:draft" not in device.store.entries
    device.store.entries["kuleyildiz:draft"] = stored("", "AA", "AACC")
    editor.paint("B", (0, 3))
    assert [cells.rstrip(".") for cells in editor.reloaded().kept()] == ["AABB", "AACC"]


class TestOwnTab:
    def test_a_half_drawn_board_follows_to_other_storage_and_is_kept_there(self):
        embedded = Editor(link="#/tasarla?embed=1")
        embedded.presenter.set_up(9, 2)
        embedded.paint("C", (0, 0), (0, 1))
        own = Editor(link=embedded.presenter.own_tab_address).reloaded()
        assert (own.rows, own.presenter.draft.stars_per_unit) == (embedded.rows, 2)
        own.presenter.clear()
        assert embedded.presenter.draft.cells in own.kept()

    def test_with_the_same_storage_there_is_still_one_drawing(self):
        embedded = Editor(link="#/tasarla?embed=1")
        embedded.paint("C", (0, 0), (0, 1))
        own = Editor(embedded.tab.device, embedded.presenter.own_tab_address)
        assert own.kept() == embedded.kept()

    @pytest.mark.parametrize("cells", ["AABBA00B0000000", "AABBA00<00000000", "A" * 900])
    def test_a_damaged_drawing_is_refused(self, cells):
        assert refusal(Editor, None, f"#/tasarla?drawing={cells}").cause.name == "BAD_VALUE"

    def test_an_empty_drawing_was_cut_off(self):
        assert refusal(Editor, None, "#/tasarla?drawing=").cause.name == "CUT_OFF"
