"""SVG paths over a board's cells, one unit to a cell."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kuleyildiz.stars.board import Cell, CellSet, cells_of


def centre(size: int, cell: Cell) -> str:
    return f"{cell % size}.5 {cell // size}.5"


def at_centres(size: int, cells: CellSet, shape: str) -> str:
    """One shape, written in relative steps, from the middle of each cell."""
    return "".join(f"M{centre(size, cell)}{shape}" for cell in cells_of(cells))


def squares(size: int, cells: CellSet) -> str:
    return "".join(f"M{cell % size} {cell // size}h1v1h-1z" for cell in cells_of(cells))


def grid_lines(size: int) -> str:
    return "".join(f"M{n} 0v{size}M0 {n}h{size}" for n in range(1, size))


def borders(size: int, region_of: Sequence[object]) -> str:
    """The path between all neighbours that lie in different regions."""
    sides = []
    for cell, region in enumerate(region_of):
        row, column = divmod(cell, size)
        if column and region != region_of[cell - 1]:
            sides.append(f"M{column} {row}v1")
        if row and region != region_of[cell - size]:
            sides.append(f"M{column} {row}h1")
    return "".join(sides)


@lru_cache(maxsize=64)  # An overfull unit is framed again after every star.
def outline(size: int, cells: CellSet, inset: float = 0) -> str:
    """Closed paths around some cells, moved inward by `inset`."""
    return "".join(
        "M" + "L".join(f"{x + dx * inset:.2f} {y + dy * inset:.2f}" for x, y, dx, dy in loop) + "z"
        for loop in _loops(size, cells)
    )


@lru_cache(maxsize=128)  # A box grows back to an earlier shape whenever a dot is erased.
def rounded_outline(size: int, cells: CellSet, inset: float) -> str:
    """Like `outline`, but one row of cells has the round ends of a hint's box."""
    path = ""
    for loop in _loops(size, cells):
        corners = [complex(x + dx * inset, y + dy * inset) for x, y, dx, dy in loop]
        for index, corner in enumerate(corners):
            back, on = corners[index - 1] - corner, corners[index + 1 - len(corners)] - corner
            turns_inward = (on / back).imag < 0
            radius = 0.5 - inset if turns_inward else inset
            start, end = (corner + way / abs(way) * radius for way in (back, on))
            path += f"{'L' if index else 'M'}{start.real:.2f} {start.imag:.2f}"
            path += f"A{radius:.2f} {radius:.2f} 0 0 {turns_inward:d} {end.real:.2f} {end.imag:.2f}"
        path += "z"
    return path


def corner_loops(size: int, cells: CellSet) -> list[list[tuple[int, int]]]:
    """The corners of each closed path around some cells."""
    return [[(x, y) for x, y, _, _ in loop] for loop in _loops(size, cells)]


def _loops(size: int, cells: CellSet) -> Iterator[list[tuple[int, int, int, int]]]:
    """Walks each border with the cells on the right: its corners, and which way is inward there."""
    inside = {(cell % size, cell // size) for cell in cells_of(cells)}
    sides = {
        (x + start_x, y + start_y, dx, dy)
        for x, y in inside
        for start_x, start_y, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (x + dy, y - dx) not in inside
    }
    while sides:
        start = x, y, dx, dy = min(sides)
        corners = []
        while True:
            x, y = x + dx, y + dy
            # Turning right first keeps cells apart that meet only at a corner.
            turns = ((x, y, -dy, dx), (x, y, dx, dy), (x, y, dy, -dx))
            side = _, _, next_dx, next_dy = next(turn for turn in turns if turn in sides)
            sides.remove(side)
            if (next_dx, next_dy) != (dx, dy):
                corners.append((x, y, -dy - next_dy, dx + next_dx))
            dx, dy = next_dx, next_dy
            if side == start:
                break
        yield corners
