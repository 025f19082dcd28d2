"""What a stage is made of. A task is plain data, and `exercises` has the rules for playing it.

`line` is the key of the sentence that sets a task. In a guided task a hand points the way.
"""

from enum import Enum
from typing import NamedTuple, TypeAlias

from kuleyildiz.hanoi.rules import Position
from kuleyildiz.stars.board import Board, CellSet, cell_set
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.notes import StarBox


class Start(NamedTuple):
    """A board of Yıldızlar, the marks that it begins with, and a solution that agrees with them."""

    board: Board
    marks: Marks
    solution: CellSet


def drawn(grid: str, stars_per_unit: int = 1) -> Start:
    """A cell is the letter of its region. `*` adds a star, `.` a dot, and `+` a star to find."""
    cells = grid.split()

    def marked(characters: str) -> CellSet:
        return cell_set(cell for cell, text in enumerate(cells) if text[-1] in characters)

    board = Board((text[0] for text in cells), stars_per_unit)
    return Start(board, Marks(marked("*"), marked(".")), marked("*+"))


class Rule(Enum):
    """The rules of Yıldızlar, in the order in which they are taught."""

    ROW = "row"
    COLUMN = "column"
    REGION = "region"
    TOUCH = "touch"


class Place(NamedTuple):
    """Put in the missing stars. Only this rule and those before it hold."""

    start: Start
    line: str
    rule: Rule
    guided: bool = False


class Dot(NamedTuple):
    """Dot the cells that the board's one star rules out by these rules."""

    start: Start
    line: str
    rules: tuple[Rule, ...]
    guided: bool = False
    slides: bool = False
    """The hand shows a drag, and not taps."""


class Find(NamedTuple):
    """Mark so many cells that a technique decides. A guided one explains a step first."""

    start: Start
    line: str
    technique: Technique
    guided: bool = False
    cells: int = 1


class Solve(NamedTuple):
    """Finish a board. `technique` is the hardest that it needs."""

    start: Start
    line: str
    technique: Technique
    guided: bool = False
    stars_only: bool = False


class Enbox(NamedTuple):
    """Draw the `wanted` boxes. A wrong box that the board begins with is mended or removed."""

    start: Start
    line: str
    boxes: tuple[StarBox, ...] = ()
    tool: Tool = Tool.MARK
    """The one that is on at first."""
    guided: bool = False
    closing: str = ""
    """The key of the sentence that follows the last move."""
    wanted: tuple[StarBox, ...] = ()


class Settle(NamedTuple):
    """Place stars until every box has its own. The fields are those of `Enbox`."""

    start: Start
    line: str
    boxes: tuple[StarBox, ...]
    tool: Tool = Tool.MARK
    guided: bool = False
    closing: str = ""


class RuleOut(NamedTuple):
    """Dot the cells that the one box rules out. The fields are those of `Enbox`."""

    start: Start
    line: str
    boxes: tuple[StarBox, ...]
    tool: Tool = Tool.MARK
    guided: bool = False
    closing: str = ""


class Carry(NamedTuple):
    """Bring the disks to a position, by any way."""

    start: Position
    goal: Position
    line: str
    guided: bool = False
    as_pile: bool = False
    """All but the largest disk move as one."""


class Plan(NamedTuple):
    """Make the next move of the shortest way."""

    start: Position
    line: str
    guided: bool = False


class Beat(NamedTuple):
    """Move a whole tower by the rhythm of its smallest disk."""

    start: Position
    guided: bool = False


class Seek(NamedTuple):
    """Find the shortest way for a tower of so many disks."""

    disks: int


class Question(Enum):
    """What Keşfet asks."""

    ROW = "row"
    """How many moves the pupil's own shortest way has."""
    GUESS = "guess"
    PARTS = "parts"
    """How many come before the largest disk's move, and how many after."""
    NEXT = "next"
    """The next row, worked out and not played."""
    TURNS = "turns"
    """How often one disk moved."""
    STEP = "step"
    """The rule that leads from a row to the next."""
    TWOS = "twos"
    FORMULA = "formula"
    USE = "use"
    YEARS = "years"


class Ask(NamedTuple):
    """Answer in numbers. For `TURNS`, `disks` is the number of the disk in question."""

    question: Question
    disks: int

    @property
    def name(self) -> str:
        return f"{self.question.value}-{self.disks}"


TALLEST_SOUGHT = 4
"""The tower whose moves Keşfet takes apart and counts."""

StarsTask: TypeAlias = Place | Dot | Find | Solve
BoxTask: TypeAlias = Enbox | Settle | RuleOut
HanoiTask: TypeAlias = Carry | Plan | Beat | Seek | Ask
Task: TypeAlias = StarsTask | BoxTask | HanoiTask
Stages: TypeAlias = dict[str, tuple[Task, ...]]
