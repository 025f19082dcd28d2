"""What the exercises of Yıldızlar have in common."""

from collections.abc import Iterable
from typing import Protocol, TypeAlias

from kuleyildiz.course.exercises.exercise import Exercise, Guide, Slide, Verdict
from kuleyildiz.stars.board import Board, Cell, CellSet
from kuleyildiz.stars.ladder.picture import Picture
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.play.marks import Edit, Mark, Marks

StarsGuide: TypeAlias = Guide[Edit, Picture]
StarsVerdict: TypeAlias = Verdict[Picture]


class Marking(Exercise[Edit, Picture], Protocol):
    """An exercise on a board of Yıldızlar."""

    board: Board
    marks: Marks

    @property
    def pen(self) -> Mark | None:
        """The only mark that is asked for, which one tap makes. Else taps are as in the game."""

    @property
    def automatic_dots(self) -> CellSet: ...


def first_cell(cells: CellSet) -> Cell:
    return (cells & -cells).bit_length() - 1


def edit_of(step: Step) -> Edit:
    return Edit(Mark.STAR, step.place) if step.place else Edit(Mark.DOT, step.eliminate)


def captioned(pictures: Iterable[Picture]) -> list[Slide[Picture]]:
    return [Slide(None, picture) for picture in pictures]
