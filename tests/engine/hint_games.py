"""Plays Yıldızlar by its hints, and checks the claims of all that is shown on the way."""

from typing import NamedTuple

from engine.hint_claims import check_picture, check_pictures
from engine.hint_scene import Knowledge, Scene, as_cells, rules_of
from engine.step_claims import Reading, check_step
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.stars.hint_pages import hint_for
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.solver import walkthrough
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.moves import GamePosition, apply_move
from kuleyildiz.stars.play.notes import Notes, StarBox
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import why

ENGLISH = Words("en")


class Written(NamedTuple):
    """The player's marks and boxes."""

    stars: int = 0
    dots: int = 0
    boxes: tuple = ()

    @property
    def position(self):
        return GamePosition(Marks(self.stars, self.dots), Notes(self.boxes))

    def after(self, board, move):
        after = apply_move(board, self.position, move)
        return Written(*after.marks, after.notes.boxes)


def hint_pages(puzzle, written, *, short=False):
    return finish(hint_for(ENGLISH, puzzle, written.position, lambda technique: short))


def read_hint(puzzle, marks, *, short=False):
    """Turns every page, asks why and taps every cross.

    Returns the pictures seen, and what is written after the hint.
    """
    board, written = puzzle.board, Written(*marks)
    pages = hint_pages(puzzle, written, short=short)
    told, singly = [], []
    if pages.is_short:
        for page in range(pages.count):
            pages.page = page
            singly.append(pages.picture)
        pages.unfold()
    for page in range(pages.page, pages.count):
        pages.page = page
        told.append(pages.picture)
        singly += [pages.picture for cell in cells_of(told[-1].crosses) if pages.try_cross(cell)]
    check_pictures(board, written, told)
    for picture in singly:
        check_picture(board, written, picture)
    return told + singly, written.after(board, pages.move)


def random_box(board, random):
    """A few cells side by side, with one star or two."""
    cells = 1 << random.randrange(board.size**2)
    for _ in range(random.choice([1, 1, 2, 3, 4, 6, 9])):
        cells |= 1 << random.choice(list(cells_of(board.grid.beside(cells))))
    return StarBox(cells, random.choice([1, 1, 2]))


def scribble(puzzle, marks, random):
    """The marks with one to three wrong ones among them."""
    empty = list(cells_of(puzzle.board.grid.everything & ~marks.stars & ~puzzle.solution))
    unplaced = list(cells_of(puzzle.solution & ~marks.stars))
    star_count, dot_count = random.choice([(1, 0), (1, 0), (0, 1), (0, 1), (2, 0), (1, 2), (0, 2)])
    stars = cell_set(random.choices(empty, k=star_count))
    dots = cell_set(random.choices(unplaced, k=dot_count))
    return Marks(marks.stars | stars, marks.dots & ~stars | dots)


def play_by_hints(puzzle, random, slips, *, short=False, boxing=0):
    """Each `(written, picture)` of a game.

    Before a share of its steps it also asks from mistakes, and before a share it draws a box.
    """
    board, written = puzzle.board, Written()
    while not board.is_solved_by(written.stars):
        if random.random() < slips:
            wrong = scribble(puzzle, written, random)
            if not board.is_solved_by(wrong.stars):
                yield from ((wrong, picture) for picture in read_hint(puzzle, wrong)[0])
        if boxing and random.random() < boxing:
            written = written.after(board, random_box(board, random))
        pictures, after = read_hint(puzzle, written, short=short)
        yield from ((written, picture) for picture in pictures)
        written = after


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
