"""The tasks of Keşfet on the screen: the pupil's table, her moves, and the numbers she types."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from kuleyildiz.course.exercises.asking import RULES, Asking, Remark
from kuleyildiz.course.exercises.seeking import Seeking
from kuleyildiz.course.notebook import fewest_moves
from kuleyildiz.course.tasks import TALLEST_SOUGHT, Question
from kuleyildiz.hanoi.legend import LEGEND_BILLION_YEARS, LEGEND_MOVES
from kuleyildiz.hanoi.rules import CLASSIC, Disk, Move
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.tower import TowerPresenter
from kuleyildiz.presenters.course.tutor import ExerciseTutor

TABLE_ROWS = 5
MOST_DIGITS = {Question.YEARS: 12, **dict.fromkeys(RULES, 2)}
USUAL_DIGITS = 4
BLANK = "_"


class SeekingPresenter(TowerPresenter):
    """A tower that has reached the flag by a long way waits there until it is begun again."""

    exercise: Seeking

    def __init__(self, context: Context, exercise: Seeking) -> None:
        super().__init__(context, exercise)

    def line(self) -> str:
        if self.exercise.took_long_way:
            return self._context.words("discovery.say.long_way", count=len(self.exercise.moves))
        return super().line()

    def moved_disks(self) -> list[Disk]:
        return moved_disks(len(self.exercise.position), self.exercise.moves)

    @property
    def _takes_moves(self) -> bool:
        return not CLASSIC.is_won(self.exercise.position)


def moved_disks(disks: int, moves: Sequence[Move]) -> list[Disk]:
    positions = accumulate(moves, CLASSIC.apply, initial=(0,) * disks)
    return [position.index(move.source) for position, move in zip(positions, moves, strict=False)]


class Workings(NamedTuple):
    """What a question shows. `BLANK` stands for each number that is to be typed."""

    table: list[list[str]]
    """Each row begins with its heading."""
    moves: list[Disk]
    lit: Disk | None
    """The disk whose moves stand out."""
    sum: str


class AskingPresenter:
    """Takes digits for one blank after another."""

    def __init__(self, context: Context, exercise: Asking) -> None:
        self._words = context.words
        self.exercise = exercise
        self.tutor = ExerciseTutor(context, exercise, lambda _: sounds.LIFT)
        self.typed = [""] * exercise.blanks
        self.blank = 0
        """The one that the next digit goes into."""
        self.tutor.missed.connect(self._clear)

    def type(self, digit: int) -> None:
        most = MOST_DIGITS.get(self.exercise.task.question, USUAL_DIGITS)
        if len(text := self.typed[self.blank]) < most:
            self._write(str(int(f"{text}{digit}")))

    def erase(self) -> None:
        if not self.typed[self.blank]:
            self.choose(max(self.blank - 1, 0))
        self._write(self.typed[self.blank][:-1])

    def choose(self, blank: int) -> None:
        self.blank = blank
        self.tutor.changed.emit()

    def confirm(self) -> None:
        """On to a blank that is still empty, or else the answer is given."""
        if "" in self.typed:
            self.choose(self.typed.index(""))
        elif not self.tutor.done:
            self.tutor.attempt(tuple(map(int, self.typed)))

    def line(self) -> str:
        slide, number = self.tutor.slide, self._words.number
        assert slide.line
        disks, given, _ = slide.picture or Remark(1)
        return self._words(
            slide.line,
            count=disks,
            fewer=disks - 1,
            given=number(given),
            moves=number(fewest_moves(disks)),
            part=number(fewest_moves(disks - 1)),
            power=number(2**disks),
            billions=LEGEND_BILLION_YEARS,
        )

    def description(self) -> str:
        return ", ".join(filter(None, self.typed))

    def workings(self) -> Workings:
        (question, disks), notebook = self.exercise.task, self.exercise.notebook
        way: list[Disk] = []
        if question in (Question.ROW, Question.PARTS, Question.NEXT, Question.TURNS):
            played = disks if question is Question.ROW else TALLEST_SOUGHT
            way = moved_disks(played, notebook.search(played).best)
        remark = self.tutor.slide.picture
        is_lit = question is Question.TURNS and (self.tutor.done or (remark and remark.is_hint))
        lit = disks - 1 if is_lit else None
        table = self._turns_table() if question is Question.TURNS else self._moves_table()
        return Workings(table, way, lit, self._sum())

    def _moves_table(self) -> list[list[str]]:
        (question, disks), words = self.exercise.task, self._words
        if question is Question.YEARS:
            return []
        is_open = question in (Question.ROW, Question.GUESS, Question.NEXT)
        known, columns = disks - is_open, range(1, TABLE_ROWS + 1)
        moves = [str(fewest_moves(n)) if n <= known else "" for n in columns]
        if is_open:
            moves[disks - 1] = BLANK
        table = [[words("hanoi.disk"), *map(str, columns)], [words("hanoi.moves"), *moves]]
        if question in (Question.TWOS, Question.FORMULA):
            table.append([words("discovery.one_more"), *(str(2**n) for n in columns)])
        return table

    def _turns_table(self) -> list[list[str]]:
        disks, words = self.exercise.task.disks, self._words
        columns = range(TALLEST_SOUGHT, 0, -1)
        counted = [str(2**place) for place, disk in enumerate(columns) if disk > disks]
        turns = [*counted, BLANK, *[""] * (disks - 1)]
        return [
            [words("discovery.disk_number"), *map(str, columns)],
            [words("discovery.turns"), *turns],
        ]

    def _sum(self) -> str:
        (question, disks), words = self.exercise.task, self._words
        if question is Question.YEARS and self.tutor.done:
            return words("discovery.sum.legend", moves=words.number(LEGEND_MOVES))
        if question is Question.TURNS and disks == 1 and self.tutor.done:
            return words("discovery.sum.all_turns")
        if question in (Question.ROW, Question.NEXT, Question.TURNS, Question.GUESS):
            return ""
        return words(f"discovery.sum.{question.value}", count=disks)

    def _write(self, text: str) -> None:
        if not self.tutor.done:
            self.typed[self.blank] = text
            self.tutor.changed.emit()

    def _clear(self) -> None:
        self.typed, self.blank = [""] * len(self.typed), 0
