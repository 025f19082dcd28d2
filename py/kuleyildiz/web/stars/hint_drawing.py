"""Draws a picture of a hint over the board: which of the `signs` goes on which cells."""

from kuleyildiz.stars.board import Board, CellSet, Kind, Unit, cell_set, cells_of, union
from kuleyildiz.stars.ladder.blocks import Block
from kuleyildiz.stars.ladder.picture import Picture, Shadow
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars import signs
from kuleyildiz.web.stars.hint_labels import LABEL_HEIGHT, LABEL_WIDTH, Label, label_scale, labels
from kuleyildiz.web.stars.paths import centre, outline, squares
from kuleyildiz.web.ui.icons import PATHS


def hint_drawing(board: Board, stars: CellSet, dots: CellSet, picture: Picture) -> Markup:
    """What goes over a board that shows these marks."""
    size, shadow = board.size, picture.shadow
    tried = 0 if picture.trial is None else 1 << picture.trial
    chain = cell_set(picture.chain_stars)
    struck = shadow.taken & picture.rings if shadow else 0
    crosses = picture.crosses & ~tried
    in_use = picture.rings | picture.stars | picture.crosses | picture.circled | tried | chain
    boxes = _boxes(board, picture.blocks, in_use)
    lit = in_use | picture.wrong_box | union(picture.covers) | _shaded(board, shadow) & stars
    for cells in picture.outlines:
        lit |= cells
    chain_crosses = picture.chain_dots & ~crosses
    layers = (
        # The reasoning takes for granted what a star rules out, so those cells must look taken.
        signs.dots(size, picture.ruled_out & ~dots & ~stars & ~crosses, faint=True),
        tag("path.veil", d=squares(size, board.grid.everything & ~lit)) if lit else None,
        signs.outer_frames(size, _cover_areas(picture.covers)),
        _shadow(board, shadow) if shadow else None,
        signs.frames(size, picture.outlines),
        signs.wrong_box(size, picture.wrong_box),
        (signs.box(size, box) for box in boxes),
        signs.rings(size, picture.rings & ~tried & ~struck),
        signs.rings(size, struck, lost=True),
        signs.supposed_crosses(size, chain_crosses | struck),
        signs.crosses(size, crosses & ~stars & ~picture.rings),
        signs.corner_crosses(size, crosses & picture.rings),
        (signs.supposed_star(size, cell, "ghost") for cell in cells_of(picture.stars)),
        (signs.supposed_star(size, cell, "trial", "?") for cell in cells_of(tried & ~stars)),
        (
            signs.supposed_star(size, cell, "link", n)
            for n, cell in enumerate(picture.chain_stars, 1)
        ),
        (
            signs.box_count(size, box, block.holds)
            for block, box in zip(picture.blocks, boxes, strict=True)
        ),
        signs.mistakes(size, picture.circled, stars, dots),
        (_label(board, label) for label in labels(board, picture, in_use | stars, sum(boxes))),
    )
    return tag("g", layers, data_picture=picture.say.value)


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


def _cover_areas(covers: tuple[Unit, ...]) -> list[CellSet]:
    """Lines make one band. Regions keep their own shapes."""
    if covers and covers[0].kind is not Kind.REGION:
        return [union(covers)]
    return [unit.cells for unit in covers]


def _boxes(board: Board, blocks: tuple[Block, ...], marked: CellSet) -> list[CellSet]:
    """The cells that each block is drawn over: a whole rectangle, if that hides nothing else."""
    boxes = []
    for block in blocks:
        rectangle = _bounding_box(board, block.cells)
        is_clear = block.holds == 1 and not rectangle & marked & ~block.cells
        boxes.append(rectangle if is_clear else block.cells)
        marked |= boxes[-1]
    return boxes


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
