"""`kuleyildiz solve`: explains boards, for a reader or as JSON."""

import json
import sys
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from kuleyildiz.cli.inputs import STANDARD_INPUT, entries
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of
from kuleyildiz.stars.formats import DailyLink, WrittenBoard, read_text
from kuleyildiz.stars.generate.daily import daily_puzzle
from kuleyildiz.stars.ladder.analysis import Unplayable, analyse, analyse_unstated
from kuleyildiz.stars.ladder.solver import walkthrough
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import why


class Answer(NamedTuple):
    """A board with its number of stars settled. Without a solution it has no puzzle."""

    board: Board
    puzzle: Puzzle | None


def solve(files: Sequence[str], words: Words, *, stars: int | None, as_json: bool) -> int:
    status = 0
    for file in files:
        # With several files, a script counts on one line of JSON for each.
        for answer in _answers(file, words, stars, allow_batch=len(files) == 1 or not as_json):
            if isinstance(answer, str):
                status = 1
            if as_json:
                record = {"error": answer} if isinstance(answer, str) else _record(*answer, words)
                print(json.dumps(record, ensure_ascii=False), flush=True)
            elif isinstance(answer, str):
                source = "kuleyildiz" if file == STANDARD_INPUT else file
                print(f"{source}: {answer}", file=sys.stderr)
            else:
                heading = [file] if len(files) > 1 else []
                print(*heading, *_explanation(*answer, words), "", sep="\n", flush=True)
    return status


def _answers(
    file: str, words: Words, stars: int | None, *, allow_batch: bool
) -> Iterator[Answer | str]:
    """For each board of the file, its answer or the message that refuses it."""
    try:
        for text, line in entries(file, allow_batch=allow_batch):
            try:
                yield _answer(text, stars)
            except RefusalError as refusal:
                reason = words.refusal(refusal)
                yield words("boards.bad_line", line=line, reason=reason) if line else reason
    except RefusalError as refusal:
        yield words.refusal(refusal)


def _answer(text: str, stars: int | None) -> Answer:
    written = read_text(text)
    if isinstance(written, DailyLink):
        written = WrittenBoard(finish(daily_puzzle(written.daily(date.today()))).board, True)
    board = written.board.with_stars(stars) if stars else written.board
    analysis = analyse if stars or written.states_stars else analyse_unstated
    try:
        puzzle = finish(analysis(board, patient=True))
    except RefusalError as refusal:
        if refusal.cause is Unplayable.NO_SOLUTION:
            return Answer(board, None)
        raise
    return Answer(puzzle.board, puzzle)


def _record(board: Board, puzzle: Puzzle | None, words: Words) -> dict[str, object]:
    def pairs(cells: CellSet) -> list[tuple[int, int]]:
        return [divmod(cell, board.size) for cell in cells_of(cells)]

    stated = {"board": board.letter_rows(), "stars_per_unit": board.stars_per_unit}
    if puzzle is None or puzzle.level is None:
        solutions = 2 if puzzle else 0
        return {**stated, "solutions": solutions, "stars": None, "level": None, "steps": None}
    return {
        **stated,
        "solutions": 1,
        "stars": pairs(puzzle.solution),
        "level": puzzle.level.value,
        "steps": [
            {
                "rung": step.rung,
                "place": pairs(step.place),
                "eliminate": pairs(step.eliminate),
                "text": why(words, step),
            }
            for step in finish(walkthrough(puzzle))
        ],
    }


def _explanation(board: Board, puzzle: Puzzle | None, words: Words) -> Iterator[str]:
    def named(cell: Cell) -> str:
        return f"({cell // board.size + 1},{cell % board.size + 1})"

    yield from _grid_lines(board, stars=0)
    yield ""
    yield words("boards.report_stars_per_unit", count=board.stars_per_unit)
    if puzzle is None:
        yield words(Unplayable.NO_SOLUTION.value)
        return
    if puzzle.level is None:
        yield words("boards.report_several")
    else:
        yield words("boards.report_unique", level=words(f"reasons.level.{puzzle.level.value}"))
        yield ""
        for number, step in enumerate(finish(walkthrough(puzzle)), 1):
            yield f"{number:3}) {why(words, step)}"
            for key, names in {
                "stars": [named(cell) for cell in cells_of(step.place)],
                "crosses": [named(cell) for cell in cells_of(step.eliminate)],
                "trail": [f"{turn}:{named(cell)}" for turn, cell in enumerate(step.trail, 1)],
            }.items():
                if names:
                    yield "     " + words(f"boards.report_{key}", cells=" ".join(names))
    yield ""
    yield from _grid_lines(board, puzzle.solution)


def _grid_lines(board: Board, stars: CellSet) -> Iterator[str]:
    yield "   " + "".join(f"{column + 1:3}" for column in range(board.size))
    for row, letters in enumerate(board.letter_rows()):
        cells = enumerate(letters, row * board.size)
        marks = ("★" if stars >> cell & 1 else letter for cell, letter in cells)
        yield f"{row + 1:3}  " + "  ".join(marks)
