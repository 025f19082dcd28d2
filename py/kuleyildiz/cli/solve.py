"""`kuleyildiz solve`: explains boards, for a reader or as JSON."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from pathlib import Path

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of
from kuleyildiz.stars.formats import MAX_BYTES, Unreadable, read_board
from kuleyildiz.stars.ladder.analysis import Unplayable, analyse, walkthrough
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import why

STANDARD_INPUT = "-"


class Unopened(Enum):
    MISSING = "boards.file_missing"
    FOLDER = "boards.file_is_folder"
    FAILED = "boards.file_failed"


def solve(files: Sequence[str], words: Words, *, as_json: bool) -> int:
    status = 0
    for file in files:
        try:
            text = _read(file)
            if as_json:
                print(json.dumps(_record(read_board(text), words), ensure_ascii=False))
                continue
            for board in _boards(text):
                heading = [file] if len(files) > 1 else []
                print(*heading, *_explanation(board, words), "", sep="\n", flush=True)
        except RefusalError as refusal:
            status = 1
            if as_json:
                print(json.dumps({"error": words.refusal(refusal)}, ensure_ascii=False))
            else:
                source = "kuleyildiz" if file == STANDARD_INPUT else file
                print(f"{source}: {words.refusal(refusal)}", file=sys.stderr)
    return status


def _read(file: str) -> str:
    """One byte past the limit is enough for `read_board` to refuse the text."""
    try:
        if file == STANDARD_INPUT:
            content = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(file).open("rb") as source:
                content = source.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RefusalError(Unopened.MISSING) from None
    except IsADirectoryError:
        raise RefusalError(Unopened.FOLDER) from None
    except OSError as error:
        raise RefusalError(Unopened.FAILED, reason=str(error.strerror)) from None
    return content.decode(errors="replace")


def _boards(text: str) -> list[Board]:
    """The text's board or, as `generate` prints them, one board a line."""
    try:
        return [read_board(text)]
    except RefusalError as refusal:
        if refusal.cause is Unreadable.SEVERAL_BOARDS:
            with suppress(RefusalError):
                return [read_board(line) for line in text.splitlines() if line.strip()]
        raise


def _puzzle(board: Board) -> Puzzle | None:
    """Having no solution is an answer here, not a refusal."""
    try:
        return finish(analyse(board))
    except RefusalError as refusal:
        if refusal.cause is Unplayable.NO_SOLUTION:
            return None
        raise


def _record(board: Board, words: Words) -> dict[str, object]:
    def pairs(cells: CellSet) -> list[tuple[int, int]]:
        return [divmod(cell, board.size) for cell in cells_of(cells)]

    puzzle, rows = _puzzle(board), board.letter_rows()
    if puzzle is None or puzzle.level is None:
        solutions = 2 if puzzle else 0
        return {"board": rows, "solutions": solutions, "stars": None, "level": None, "steps": None}
    return {
        "board": rows,
        "solutions": 1,
        "stars": pairs(puzzle.solution),
        "level": puzzle.level.value,
        "steps": [
            {
                "rung": step.rung,
                "place": pairs(step.place),
                "eliminate": pairs(step.eliminate),
                "text": why(words, board.size, step),
            }
            for step in finish(walkthrough(puzzle))
        ],
    }


def _explanation(board: Board, words: Words) -> Iterator[str]:
    def named(cell: Cell) -> str:
        return f"({cell // board.size + 1},{cell % board.size + 1})"

    puzzle = _puzzle(board)
    yield from _picture(board, stars=0)
    yield ""
    if puzzle is None:
        yield words(Unplayable.NO_SOLUTION.value)
        return
    if puzzle.level is None:
        yield words("boards.report_several")
    else:
        yield words("boards.report_unique", level=words(f"reasons.level.{puzzle.level.value}"))
        yield ""
        for number, step in enumerate(finish(walkthrough(puzzle)), 1):
            yield f"{number:3}) {why(words, board.size, step)}"
            for key, names in {
                "stars": [named(cell) for cell in cells_of(step.place)],
                "crosses": [named(cell) for cell in cells_of(step.eliminate)],
                "trail": [f"{turn}:{named(cell)}" for turn, cell in enumerate(step.trail, 1)],
            }.items():
                if names:
                    yield "     " + words(f"boards.report_{key}", cells=" ".join(names))
    yield ""
    yield from _picture(board, puzzle.solution)


def _picture(board: Board, stars: CellSet) -> Iterator[str]:
    yield "   " + "".join(f"{column + 1:3}" for column in range(board.size))
    for row, letters in enumerate(board.letter_rows()):
        cells = enumerate(letters, row * board.size)
        marks = ("★" if stars >> cell & 1 else letter for cell, letter in cells)
        yield f"{row + 1:3}  " + "  ".join(marks)
