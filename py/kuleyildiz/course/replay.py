"""The moves of a task as a bookmark holds them, and playing them again."""

from collections.abc import Iterable

from kuleyildiz.core.work import Work
from kuleyildiz.course.bookmarks import BOX, CARRY
from kuleyildiz.course.exercises.boxing import Boxing
from kuleyildiz.course.exercises.marking import Marking
from kuleyildiz.course.exercises.towers import TowerExercise
from kuleyildiz.hanoi.rules import Move
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.notes import Notes, StarBox, Unbox

MARKS = {"*": Mark.STAR, ".": Mark.DOT}


def write_marks(before: Marks, after: Marks) -> list[str]:
    stars = [f"*{cell}" for cell in cells_of(after.stars & ~before.stars)]
    return stars + [f".{cell}" for cell in cells_of(after.dots & ~before.dots)]


def write_boxes(before: Notes, after: Notes) -> list[str]:
    kept = {box.cells for box in after.boxes}
    boxes = [box for box in after.boxes if box not in before.boxes]
    boxes += [StarBox(box.cells, 0) for box in before.boxes if box.cells not in kept]
    return [f"{stars}{BOX}{','.join(map(str, cells_of(cells)))}" for cells, stars in boxes]


def write_carry(move: Move) -> str:
    return f"{move.source}{CARRY}{move.target}"


def replay_marks(exercise: Marking | Boxing, moves: Iterable[str]) -> Work[None]:
    """The exercise judges each mark as it does a tap, so no wrong one comes in from storage."""
    for move in moves:
        if (mark := MARKS.get(move[0])) and exercise.pen in (None, mark) and not exercise.done:
            stars, dots = exercise.marks
            if cell := 1 << int(move[1:]) & exercise.board.grid.everything & ~(stars | dots):
                yield from exercise.play(Edit(mark, cell))
        yield


def replay_boxes(exercise: Boxing, moves: Iterable[str]) -> Work[None]:
    for move in moves:
        stars, is_box, places = move.partition(BOX)
        if is_box and exercise.pen is None and not exercise.done:
            cells = cell_set(map(int, places.split(",")))
            if cells <= exercise.board.grid.everything:
                yield from exercise.play(StarBox(cells, int(stars)) if int(stars) else Unbox(cells))
        yield


def replay_carries(exercise: TowerExercise, moves: Iterable[str]) -> Work[None]:
    for move in moves:
        if CARRY in move and not exercise.done:
            yield from exercise.play(Move(*map(int, move.split(CARRY))))
        yield
