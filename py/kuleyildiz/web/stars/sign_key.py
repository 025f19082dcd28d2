"""The help's key to the signs: each on a scrap of board, beside its meaning."""

from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.stars import signs

SIZE = 2
"""Of the board that the signs are drawn on. Only its first row shows."""
FIRST, BOTH = 0b01, 0b11


def sign_key(words: Words) -> Markup:
    one_cell: dict[str, Content] = {
        "star": signs.stars(SIZE, FIRST),
        "dot": signs.dots(SIZE, FIRST),
        "ring": signs.rings(SIZE, FIRST),
        "cross": signs.crosses(SIZE, FIRST),
        "supposed": signs.supposed_star(SIZE, 0, "ghost"),
        "wrong": signs.mistakes(SIZE, FIRST, starred=FIRST, dotted=0),
    }
    two_cells: dict[str, Content] = {
        "frame": signs.frames(SIZE, [BOTH]),
        "box": (signs.box(SIZE, BOTH), signs.rings(SIZE, BOTH), signs.box_count(SIZE, BOTH, 1)),
    }
    items = (
        tag("li", _scrap(width, sign), tag("p", words(f"help.sign.{name}")))
        for width, drawn in ((1, one_cell), (2, two_cells))
        for name, sign in drawn.items()
    )
    return tag("ul.sign-key", items)


def _scrap(width: int, sign: Content) -> Markup:
    cells = tag("rect.region", width=width, height=1, rx=0.1, data_colour="blue")
    box = f"0 0 {width} 1"
    return tag("svg.board-drawing", cells, tag("g.signs", sign), viewBox=box, aria_hidden="true")
