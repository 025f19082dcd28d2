"""Plays Yıldızlar by its hints, and checks the claims of all that is shown on the way."""

from engine.hint_claims import check_picture, check_pictures
from engine.hint_scene import Knowledge, Scene, as_cells, rules_of
from engine.step_claims import Reading, check_step
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.stars.hint_pages import HintPages
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.hints import next_hint
from kuleyildiz.stars.ladder.solver import walkthrough
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import why

ENGLISH = Words("en")


def read_hint(puzzle, marks):
    """Turns every page and taps every cross. Returns the pictures seen and the marks after it."""
    board = puzzle.board
    pages = HintPages(ENGLISH, board, finish(next_hint(puzzle, *marks)))
    told, tried = [], []
    for page in range(pages.count):
        pages.page = page
        told.append(pages.picture)
        tried += [pages.picture for cell in cells_of(told[-1].crosses) if pages.try_cross(cell)]
    check_pictures(board, marks, told)
    for picture in tried:
        check_picture(board, marks, picture)
    return told + tried, marks.after(pages.edit)


def scribble(puzzle, marks, random):
    """The marks with one to three wrong ones among them."""
    empty = list(cells_of(puzzle.board.grid.everything & ~marks.stars & ~puzzle.solution))
    unplaced = list(cells_of(puzzle.solution & ~marks.stars))
    star_count, dot_count = random.choice([(1, 0), (1, 0), (0, 1), (0, 1), (2, 0), (1, 2), (0, 2)])
    stars = cell_set(random.choices(empty, k=star_count))
    dots = cell_set(random.choices(unplaced, k=dot_count))
    return Marks(marks.stars | stars, marks.dots & ~stars | dots)


def play_by_hints(puzzle, random, slips):
    """Each `(marks, picture)` of a game. Before a share of its steps it also asks from mistakes."""
    marks = Marks()
    while not puzzle.board.is_solved_by(marks.stars):
        if random.random() < slips:
            wrong = scribble(puzzle, marks, random)
            if not puzzle.board.is_solved_by(wrong.stars):
                yield from ((wrong, picture) for picture in read_hint(puzzle, wrong)[0])
        pictures, after = read_hint(puzzle, marks)
        yield from ((marks, picture) for picture in pictures)
        marks = after


def read_step(step, marks):
    """A step as `solve` prints it: its reading, its text, and the sentences that it has."""
    board, text, chain = step.position.board, why(ENGLISH, step), {}
    stars, dots, place, eliminate = (
        as_cells(cells, board.size) for cells in (*marks, step.place, step.eliminate)
    )
    reading = Reading(Knowledge(rules_of(board), stars, dots), place, eliminate)
    if "step by step" in text:
        check_pictures(board, marks, pictures := reason_pictures(step))
        chain["end"] = Scene(board, marks, pictures[-2])
    return reading, text, check_step(reading, text, **chain)


def read_solution(puzzle):
    marks = Marks()
    for step in finish(walkthrough(puzzle)):
        yield read_step(step, marks)
        marks = Marks(marks.stars | step.place, marks.dots | step.eliminate)
