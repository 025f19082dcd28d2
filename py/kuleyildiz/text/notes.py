"""The player's boxes and tints in words, mostly for a screen reader."""

from collections.abc import Iterable

from kuleyildiz.stars.board import Board
from kuleyildiz.stars.play.box_status import BoxState, box_statuses
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.play.notes import Tint
from kuleyildiz.text.catalog import Words


def describe_notes_at(
    words: Words, boxes: Iterable[tuple[int, BoxState]], tint: Tint | None
) -> str:
    """What follows a cell's name. `boxes` has the stars and the state of each that it is in."""
    parts = [words(f"notes.in_box.{state.value}", count=stars) for stars, state in boxes]
    if tint:
        parts.append(words(f"notes.tint.{tint.value}"))
    return "".join(f", {part}" for part in parts)


def describe_broken_box(words: Words, board: Board, position: GamePosition) -> str:
    """Empty if no box is red."""
    for box, _, state in box_statuses(board, position.marks, position.notes.boxes):
        if state is BoxState.BROKEN:
            is_overfull = (box.cells & position.stars).bit_count() > box.stars
            return words("notes.too_many" if is_overfull else "notes.no_room")
    return ""


def describe_note_changes(
    words: Words, board: Board, before: GamePosition, after: GamePosition
) -> list[str]:
    """A sentence for each box that has come, settled or broken, and for what has gone."""
    states = {box: state for box, _, state in box_statuses(board, before.marks, before.notes.boxes)}
    said = []
    for box, cells, state in box_statuses(board, after.marks, after.notes.boxes):
        if box not in states:
            said.append(words("notes.boxed", cells=cells.bit_count(), count=box.stars))
        if state is not states.get(box, BoxState.OPEN):
            said.append(words(f"notes.became.{state.value}"))
    if (gone := len(before.notes.boxes) - len(after.notes.boxes)) > 0:
        said.append(words("notes.unboxed", count=gone))
    if tinted := after.notes.tinted_otherwise(before.notes):
        tint = after.notes.tint_at(tinted.bit_length() - 1)
        name = words(f"notes.tint.{tint.value}" if tint else "notes.untinted")
        said.append(words("notes.tinted", count=tinted.bit_count(), tint=name))
    return said
