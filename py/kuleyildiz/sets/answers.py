"""The solutions and levels of a set's boards, stored so that they are worked out only once."""

from collections.abc import Mapping

from kuleyildiz.saves.fields import Data, Fields, parsed
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.sets.links import write_set
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.sets.recent import RECENT_SET, entry_name
from kuleyildiz.stars.board import Board, CellSet
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.puzzle import Puzzle

MOST_UNLISTED = 20
"""Answers of sets that are not in the teacher's list: links that were opened, or earlier drafts."""

_Solved = tuple[CellSet, Level | None]


def _read_answer(word: str) -> _Solved:
    """`281028:easy`: the stars in hexadecimal, and no level if there are other solutions."""
    stars, level = word.split(":")
    return abs(int(stars, 16)), Level(level) if level else None


def _read(fields: Fields) -> list[_Solved]:
    return [parsed(_read_answer, word) for word in fields.get("answers", str).split()]


def _write(answers: list[_Solved]) -> Data:
    words = (f"{stars:x}:{level.value if level else ''}" for stars, level in answers)
    return {"answers": " ".join(words)}


ANSWERS: Format[list[_Solved]] = Format(
    "set-answers", _read, _write, lambda here, _: here, of_device=True
)


def load_answers(saves: Saves, puzzles: PuzzleSet) -> list[Puzzle]:
    """Those that are stored, and do solve their boards."""
    stored = saves.load(ANSWERS, _name(puzzles)) or []
    return [
        Puzzle(board, stars, level)
        for board, (stars, level) in zip(_boards(puzzles), stored, strict=False)
        if stars <= board.grid.everything and board.is_solved_by(stars)
    ]


def save_answers(saves: Saves, puzzles: PuzzleSet, solved: Mapping[Board, Puzzle]) -> None:
    name = _name(puzzles)
    answers = [(solved[board].solution, solved[board].level) for board in _boards(puzzles)]
    if answers and answers != saves.load(ANSWERS, name):
        unlisted = set(saves.items(ANSWERS)) - set(saves.items(RECENT_SET))
        for other in sorted(unlisted)[MOST_UNLISTED:]:
            saves.remove(ANSWERS, other)
        saves.save(ANSWERS, name, answers)


def _name(puzzles: PuzzleSet) -> str:
    return entry_name(write_set(puzzles))


def _boards(puzzles: PuzzleSet) -> list[Board]:
    return [item for item in puzzles.items if isinstance(item, Board)]
