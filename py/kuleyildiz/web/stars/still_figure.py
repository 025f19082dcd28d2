"""A figure by itself, with no board around it."""

from functools import cache

from kuleyildiz.stars.colours import Shade
from kuleyildiz.stars.figures import Figure
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.paths import outline

_LEAST_SIDE = 7
"""In cells, so that small figures do not look coarser than large ones."""


@cache
def still_figure(figure: Figure) -> Markup:
    height, width = len(figure.rows), len(figure.rows[0])
    side = max(height, width, _LEAST_SIDE)
    regions = (
        tag("path", d=outline(figure.size, cells), data_colour=colour, data_shade=Shade.BOLD.value)
        for colour, cells in figure.in_the_corner.items()
    )
    view = f"{(width - side) / 2} {(height - side) / 2} {side} {side}"
    return tag("svg.figure-drawing", regions, viewBox=view, aria_hidden="true")
