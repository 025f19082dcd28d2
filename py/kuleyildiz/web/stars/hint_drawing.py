"""Draws a picture of a hint over the board, one unit to a cell, in shapes rather than colours."""

from kuleyildiz.stars.board import Board, Cell, CellSet, Kind, cell_set, cells_of, union
from kuleyildiz.stars.ladder.blocks import Block
from kuleyildiz.stars.ladder.picture import Picture, Shadow
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.stars import signs
from kuleyildiz.web.stars.hint_labels import LABEL_HEIGHT, LABEL_WIDTH, Label, label_scale, labels
from kuleyildiz.web.stars.paths import at_centres, centre, outline
from kuleyildiz.web.ui.icons import PATHS

SQUARE = "m-.5 -.5h1v1h-1z"
DOT = "h0"
RING = "m-.2 0a.2 .2 0 1 0 .4 0a.2 .2 0 1 0 -.4 0"
WIDE_RING = "m-.46 0a.46 .46 0 1 0 .92 0a.46 .46 0 1 0 -.92 0"
CROSS = "m-.17 -.17l.34 .34m0 -.34l-.34 .34"
CORNER_CROSS = "m-.38 -.38l.2 .2m0 -.2l-.2 .2"
"""For a cell whose ring still counts while a star is tried elsewhere."""
STRIKE = "m-.27 .27l.54 -.54"


def hint_drawing(board: Board, stars: CellSet, dots: CellSet, picture: Picture) -> Markup:
    """What goes over a board that shows these marks."""
    shadow = picture.shadow
    tried = 0 if picture.trial is None else 1 << picture.trial
    chain = cell_set(picture.chain_stars)
    struck = shadow.taken & picture.rings if shadow else 0
    crosses = picture.crosses & ~tried
    in_use = picture.rings | picture.stars | picture.crosses | picture.circled | tried | chain
    boxes = _boxes(board, picture.blocks, in_use)
    lit = in_use | union(picture.covers) | _shaded(board, shadow) & stars
    for cells in picture.outlines:
        lit |= cells
    layers = (
        # The reasoning takes for granted what a star rules out, so those cells must look taken.
        _stamp(board, "ruled-out", DOT, picture.ruled_out & ~dots & ~stars),
        _stamp(board, "veil", SQUARE, board.grid.everything & ~lit) if lit else None,
        _covers(board, picture),
        _shadow(board, shadow) if shadow else None,
        signs.frames(board.size, picture.outlines),
        (_box(board, box) for box in boxes),
        _stamp(board, "chain-dot", DOT, picture.chain_dots),
        _stamp(board, "ring", RING, picture.rings & ~tried & ~struck),
        _stamp(board, "ring.struck", RING, struck),
        _stamp(board, "strike", STRIKE, struck),
        _stamp(board, "cross", CROSS, crosses & ~stars & ~picture.rings),
        _stamp(board, "cross.small", CORNER_CROSS, crosses & picture.rings),
        _stamp(board, "ring.answer", WIDE_RING, picture.stars),
        (_star(board, cell, "ghost") for cell in cells_of(picture.stars)),
        (_star(board, cell, "trial", "?") for cell in cells_of(tried & ~stars)),
        (_star(board, cell, "link", order) for order, cell in enumerate(picture.chain_stars, 1)),
        (_capacity(board, *pair) for pair in zip(picture.blocks, boxes, strict=True)),
        _stamp(board, "mistake", WIDE_RING, picture.circled),
        (_label(board, label) for label in labels(board, picture, in_use | stars, sum(boxes))),
    )
    return tag("g", layers, data_picture=picture.say.value)


def _stamp(board: Board, style: str, shape: str, cells: CellSet) -> Content:
    return tag(f"path.{style}", d=at_centres(board.size, cells, shape)) if cells else None


def _star(board: Board, cell: Cell, style: str, mark: int | str | None = None) -> Markup:
    row, column = divmod(cell, board.size)
    text = tag("text", mark, x=12, y=13, font_size=10) if mark else None
    width = 1.08 if mark else 0.8
    margin = (1 - width) / 2
    place = f"translate({column + margin:.2f} {row + margin - 0.02:.2f}) scale({width / 24:.3})"
    return tag(f"g.{style}", tag("path", d=PATHS["star"]), text, transform=place)


def _shaded(board: Board, shadow: Shadow | None) -> CellSet:
    if not shadow:
        return 0
    return union(shadow.by_filling) | board.grid.surroundings[shadow.star] * shadow.by_touch


def _shadow(board: Board, shadow: Shadow) -> Markup:
    """A beam along a row or a column, a patch over a region, and a square around the star."""
    shapes = []
    for unit in shadow.by_filling:
        if unit.kind is Kind.REGION:
            shapes.append(tag("path.patch", d=outline(board.size, unit.cells, 0.2)))
        else:
            first, *_, last = cells_of(unit.cells)
            shapes.append(
                tag("path.beam", d=f"M{centre(board.size, first)}L{centre(board.size, last)}")
            )
    if shadow.by_touch:
        square = board.grid.surroundings[shadow.star]
        shapes.append(tag("path.patch", d=outline(board.size, square, 0.2)))
    return tag("g.shadow", shapes)


def _covers(board: Board, picture: Picture) -> Content:
    """Lines make one band. Regions keep their own shapes."""
    covers = picture.covers
    if not covers:
        return None
    areas = [unit.cells for unit in covers] if covers[0].kind is Kind.REGION else [union(covers)]
    path = "".join(outline(board.size, area, 0) for area in areas)
    return tag("path.cover-halo", d=path), tag("path.cover", d=path)


def _boxes(board: Board, blocks: tuple[Block, ...], marked: CellSet) -> list[CellSet]:
    """The cells that each block is drawn over: a whole rectangle, if that hides nothing else."""
    boxes = []
    for block in blocks:
        rectangle = _bounding_box(board, block.cells)
        is_clear = block.holds == 1 and not rectangle & marked & ~block.cells
        boxes.append(rectangle if is_clear else block.cells)
        marked |= boxes[-1]
    return boxes


def _box(board: Board, cells: CellSet) -> Markup:
    """A broad round stroke between all the cells that touch makes a rounded shape around them."""
    path = "".join(
        f"M{centre(board.size, one)}L{centre(board.size, other)}"
        for one in cells_of(cells)
        for other in cells_of(board.grid.surroundings[one] & cells)
        if one <= other
    )
    return tag("g.box", tag("path.edge", d=path), tag("path.fill", d=path))


def _capacity(board: Board, block: Block, box: CellSet) -> Markup:
    """How many stars a box holds, between its rings. A box of one cell has it in the ring."""
    cells = list(cells_of(_bounding_box(board, box)))
    (top, left), (bottom, right) = divmod(cells[0], board.size), divmod(cells[-1], board.size)
    x, y = (left + right + 1) / 2, (top + bottom + 1) / 2
    disc, number = tag("circle", r=10), tag("text", block.holds, font_size=16)
    return tag("g.capacity", disc, number, transform=f"translate({x} {y}) scale(0.023)")


def _bounding_box(board: Board, cells: CellSet) -> CellSet:
    rows = union(row for row in board.grid.rows if row.cells & cells)
    return rows & union(column for column in board.grid.columns if column.cells & cells)


def _label(board: Board, label: Label) -> Markup:
    # Drawn large and scaled, because browsers round very small font sizes.
    width, height = LABEL_WIDTH, LABEL_HEIGHT
    plate = tag("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=height / 2)
    number = tag("text", label.stars, x=-6, font_size=15 if label.stars < 10 else 11)
    star = tag("path", d=PATHS["star"], transform="translate(-0.5 -7) scale(0.56)")
    place = f"translate({label.x:.2f} {label.y:.2f}) scale({label_scale(board):.4f})"
    return tag("g.tally", plate, number, star, transform=place, data_cover=label.is_cover)
