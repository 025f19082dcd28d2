"""A question of Keşfet, answered in numbers. No reply and no hint holds the answer."""

from typing import NamedTuple

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.notebook import Notebook, Numbers, fewest_moves
from kuleyildiz.course.tasks import TALLEST_SOUGHT, Ask, Question

GUESSES = (Question.GUESS, Question.YEARS)
RULES = (Question.STEP, Question.FORMULA)


class Remark(NamedTuple):
    """The numbers that a line speaks of."""

    disks: int
    given: int = 0
    """What the pupil wrote, or what her rule gives for these disks."""
    is_hint: bool = False


def right_answer(task: Ask) -> Numbers:
    """Empty where any guess will do."""
    question, disks = task
    match question:
        case Question.ROW | Question.NEXT | Question.USE:
            return (fewest_moves(disks),)
        case Question.PARTS:
            return (fewest_moves(disks - 1),) * 2
        case Question.TURNS:
            return (1 << TALLEST_SOUGHT - disks,)
        case Question.TWOS:
            return (disks,)
        case Question.STEP | Question.FORMULA:
            return 2, 1
    return ()


class Asking:
    """A wrong answer is met with a way to check it."""

    def __init__(self, task: Ask, notebook: Notebook) -> None:
        self.task = task
        self.notebook = notebook
        self.blanks = len(right_answer(task)) or 1
        self.done = False

    def prompt(self) -> Work[Guide[Numbers, Remark]]:
        return at_once(Guide([self._question()]))

    def hint(self) -> Work[Guide[Numbers, Remark]]:
        return at_once(Guide([self._nudge(), self._question()]))

    def play(self, move: Numbers) -> Work[Verdict[Remark]]:
        question, disks = self.task
        if question not in GUESSES and move != right_answer(self.task):
            reply = self._failing_row(move) if question in RULES else self._nudge()
            return at_once(Verdict(Outcome.WRONG, [reply]))
        self.done = True
        self.notebook.note_answer(self.task.name, move)
        line, given = f"discovery.found.{question.value}", move[0]
        if question is Question.ROW and (guess := self._guess()):
            line = "discovery.found.as_guessed" if guess == move else "discovery.found.not_guessed"
            given = guess[0]
        return at_once(Verdict(Outcome.RIGHT, [Slide(line, Remark(disks, given))]))

    def _guess(self) -> Numbers:
        return self.notebook.answer(Ask(Question.GUESS, self.task.disks).name)

    def _question(self) -> Slide[Remark]:
        return Slide(f"discovery.ask.{self.task.question.value}", Remark(self.task.disks))

    def _nudge(self) -> Slide[Remark]:
        line = f"discovery.nudge.{self.task.question.value}"
        return Slide(line, Remark(self.task.disks, is_hint=True))

    def _failing_row(self, rule: Numbers) -> Slide[Remark]:
        """The first row of her own table that her rule gets wrong."""
        first, second = rule
        rows = range(1, self.task.disks + 1)
        if self.task.question is Question.STEP:
            gives = {disks: first * fewest_moves(disks - 1) + second for disks in rows[1:]}
        else:
            gives = {disks: first**disks - second for disks in rows}
        disks = next(disks for disks in gives if gives[disks] != fewest_moves(disks))
        return Slide("discovery.say.rule_fails", Remark(disks, gives[disks]))
