"""How a set is cut into pages. A page has three rows, and a row has two places."""

from kuleyildiz.hanoi.rules import RULES
from kuleyildiz.hanoi.solver import distance
from kuleyildiz.sets.packing import identity
from kuleyildiz.sets.puzzle_set import Item, PuzzleSet, Tower, Whole
from kuleyildiz.stars.board import Board

ROW = 2
PAGE = 3 * ROW
LARGEST_SMALL_BOARD = 12
MOST_MOVES_IN_A_ROW = 33


def places(item: Item) -> int:
    """How much of a page it takes."""
    if isinstance(item, Tower):
        return ROW if distance(RULES[item.variant], item.start) <= MOST_MOVES_IN_A_ROW else PAGE
    return PAGE if isinstance(item, Board) and item.size > LARGEST_SMALL_BOARD else 1


def pages(puzzles: PuzzleSet) -> list[PuzzleSet]:
    """Each page has a code of its own. A large first puzzle makes room for the example."""
    cut: list[PuzzleSet] = []
    used = PAGE
    for number, item in puzzles.numbered.items():
        needed = places(item)
        used += needed + (used % ROW if needed >= ROW else 0)
        if used > PAGE:
            example = puzzles.example and not cut
            cut.append(puzzles._replace(items=(), example=example, first_number=number))
            used = needed + (ROW if example else 0)
        cut[-1] = cut[-1]._replace(items=(*cut[-1].items, item))
    if len(cut) == 1 or puzzles.version == 1:
        return cut
    whole = Whole(identity(puzzles), len(puzzles.items))
    return [page._replace(serial=0, page_of=whole) for page in cut]
