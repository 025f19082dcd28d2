"""A result as a picture for a friend. It shows the puzzle as it begins, and so spoils nothing."""

from kuleyildiz.presenters.panel import SharedResult
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, tag

SIDE = 1080
_SPARKS = (
    *((70, 90, 12), (1000, 70, 9), (150, 300, 16), (70, 470, 8), (190, 600, 11), (100, 760, 14)),
    *((930, 290, 10), (1010, 430, 17), (890, 560, 8), (980, 720, 12), (210, 880, 8), (890, 870, 9)),
)
"""Where each is, and how large."""


def result_drawing(words: Words, shared: SharedResult, puzzle: Markup) -> Markup:
    """`puzzle` is a still board or tower."""

    def line(style: str, text: str, y: int) -> Markup:
        return tag(f"text.{style}", text, x=SIDE // 2, y=y)

    sparks = "".join(
        f"M{x} {y - r}q0 {r} {r} {r}q-{r} 0-{r} {r}q0-{r}-{r}-{r}q{r} 0 {r}-{r}z"
        for x, y, r in _SPARKS
    )
    return tag(
        "svg.result-drawing",
        tag("rect.night", width=SIDE, height=SIDE),
        tag("path.sparks", d=sparks),
        tag("rect.shelf", y=990, width=SIDE, height=90),
        line("name", shared.title, 115),
        line("detail", shared.puzzle, 180),
        tag("rect.mount", x=265, y=220, width=550, height=550, rx=32),
        tag("svg.puzzle", puzzle, x=295, y=250, width=490, height=490),
        line("time", shared.time, 885),
        line("detail", shared.facts, 950 if shared.time else 895),
        line("site", words("common.site"), 1032),
        line("address", shared.site, 1067),
        width=SIDE,
        height=SIDE,
    )
