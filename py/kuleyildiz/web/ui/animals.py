"""The players' animals: flat faces on a disc of the player's colour, on a 48 × 48 grid.

Most are symmetric, so `_both` draws a left part and its mirror image.
"""

from collections.abc import Callable
from functools import cache

from kuleyildiz.web.markup import Content, Markup, tag

INK, WHITE, CREAM, PINK = "#2b2533", "#fffffa", "#fbe3bd", "#f79aa8"
ORANGE, GOLD, RED, GREEN = "#f9a84d", "#ffd23f", "#ee6a45", "#5fb85a"
TAN, BROWN, GREY, SLATE = "#dba564", "#96602f", "#b4b2c0", "#454158"


def _oval(fill: str, x: float, y: float, wide: float, tall: float = 0, turn: int = 0) -> Markup:
    turned = f"rotate({turn} {x} {y})" if turn else None
    return tag("ellipse", cx=x, cy=y, rx=wide, ry=tall or wide, fill=fill, transform=turned)


def _shape(fill: str, outline: str) -> Markup:
    return tag("path", d=outline, fill=fill)


def _line(course: str) -> Markup:
    return _shape("none", course)


def _patch(*parts: Content) -> Markup:
    """Colour with no line around it."""
    return tag("g", parts, stroke="none")


def _both(*parts: Content) -> Content:
    return parts, tag("g", parts, transform="matrix(-1 0 0 1 48 0)")


def _eye(x: float, y: float, size: float = 1.9) -> Markup:
    return _patch(_oval(INK, x, y, size), _oval(WHITE, x + 0.5, y - 0.6, 0.6))


def _eyes(x: float, y: float, size: float = 1.9) -> Content:
    return _eye(x, y, size), _eye(48 - x, y, size)


def _cheeks(x: float, y: float) -> Content:
    return _both(_patch(_oval(PINK, x, y, 2.2, 1.5)))


def _snout(y: float, nose: str = INK) -> Content:
    smile = _line(f"M24 {y}v2.4q-1.6 2.2-3.4.6M24 {y + 2.4}q1.6 2.2 3.4.6")
    return smile, _oval(nose, 24, y, 1.7, 1.1)


_FACES: dict[str, Callable[[], Content]] = {
    "cat": lambda: (
        _both(_shape(ORANGE, "M11 23L11.5 9L22 15z"), _patch(_shape(PINK, "M13 18l.3-6 5 3z"))),
        _oval(ORANGE, 24, 26.5, 14.5, 12),
        _line("M24 15v4M20 15.5l.6 2.8M28 15.5l-.6 2.8"),
        _both(_line("M14.5 28.5l-8-1M14.5 31l-7.5 2")),
        _eyes(18, 25),
        _snout(29, PINK),
    ),
    "rabbit": lambda: (
        _both(_oval(WHITE, 18, 14, 4, 10, -8), _patch(_oval(PINK, 18, 13.5, 1.7, 6.5, -8))),
        _oval(WHITE, 24, 31, 12.5, 10.5),
        _eyes(19, 29),
        _cheeks(16, 33.5),
        _snout(32.5, PINK),
    ),
    "fox": lambda: (
        _both(_shape(RED, "M10.5 23L11 7.5L22 15z"), _patch(_shape(INK, "M11.6 14l.2-5 4 3z"))),
        _shape(RED, "M24 14c8 0 13 4 17 13L24 41L7 27c4-9 9-13 17-13z"),
        _both(_shape(WHITE, "M7 27c8-1.5 15 2 17 14z")),
        _eyes(18, 24.5),
        _oval(INK, 24, 38.5, 2.3, 1.8),
    ),
    "panda": lambda: (
        _both(_oval(SLATE, 13, 14.5, 5)),
        _oval(WHITE, 24, 26, 15, 13),
        _both(_patch(_oval(SLATE, 17.3, 25, 4, 5.2, 25), _oval(WHITE, 18, 24.5, 2))),
        _eyes(18.2, 24.5, 1.3),
        _snout(30.5),
    ),
    "owl": lambda: (
        _shape(BROWN, "M10 9l8 4q6-2 12 0l8-4v18c0 9-6 14-14 14s-14-5-14-14z"),
        _patch(_oval(CREAM, 24, 35, 8, 5.2)),
        _both(_oval(WHITE, 17.7, 22.5, 6.3)),
        _eyes(18, 22.5, 3),
        _shape(GOLD, "M21.3 27.5L24 25l2.7 2.5L24 32.5z"),
    ),
    "frog": lambda: (
        _both(_oval(GREEN, 15.5, 17, 6)),
        _oval(GREEN, 24, 28.5, 16.5, 11),
        _both(_patch(_oval(GREEN, 15.5, 17.5, 5.2), _oval(WHITE, 15.5, 17, 3.9))),
        _eyes(16, 17, 2.1),
        _cheeks(12, 27),
        _line("M15 29.5q9 8 18 0M22.5 25v.1M25.5 25v.1"),
    ),
    "lion": lambda: (
        (
            tag("g", _oval("#c5682b", 24, 10.5, 5.5), transform=f"rotate({turn} 24 24)")
            for turn in range(0, 360, 36)
        ),
        _both(_oval(GOLD, 15.5, 15.5, 3.2)),
        _oval(GOLD, 24, 25, 11.8),
        _patch(_oval(WHITE, 24, 30.3, 5.5, 4.3)),
        _eyes(19, 23),
        _snout(28),
    ),
    "penguin": lambda: (
        _oval(SLATE, 24, 24.5, 15, 16),
        _patch(_both(_oval(WHITE, 18.7, 24, 6.3, 8)), _oval(WHITE, 24, 31.5, 11, 7.8)),
        _eyes(18.7, 24),
        _cheeks(16, 29.5),
        _shape(ORANGE, "M20 28.5q4-3 8 0L24 33z"),
    ),
    "dog": lambda: (
        _oval(WHITE, 24, 25, 12.5, 13.5),
        _patch(_oval(TAN, 29.3, 22, 4.6, 5.2)),
        _both(_oval(BROWN, 11, 22, 4.6, 10, 18)),
        _shape(PINK, "M21.7 33v3.5a2.3 2.3 0 0 0 4.6 0V33L24 31.5z"),
        _eyes(19, 22.5),
        _snout(29.5),
        _oval(INK, 24, 28.7, 2.6, 1.8),
    ),
    "elephant": lambda: (
        _both(_oval(GREY, 12, 22, 7.5, 10, -10), _patch(_oval(PINK, 11.5, 22, 4.2, 6.5, -10))),
        _shape(
            GREY,
            "M20.5 31C10 28 12 11 24 11s14 17 3.5 20v3q0 3.5 4.5 2l1 5q-12.5 3-12.5-7z",
        ),
        _line("M22.5 28h3M22.5 31h3"),
        _eyes(19.3, 21.5),
    ),
    "bear": lambda: (
        _both(_oval(BROWN, 13, 14.5, 5), _patch(_oval(TAN, 13, 14.5, 2.5))),
        _oval("#ad7440", 24, 26, 14.5, 13),
        _patch(_oval(CREAM, 24, 31, 6.5, 5.3)),
        _eyes(17.5, 23.5),
        _snout(29),
    ),
    "chick": lambda: (
        _shape(GOLD, "M21 14q-5-6 1-4.5q2-6 4 0q6-1.5 1 4.5z"),
        _oval(GOLD, 24, 26.5, 14.5, 14),
        _eyes(18, 24),
        _cheeks(14.5, 29),
        _shape(RED, "M19.5 29L24 26l4.5 3L24 33zM19.5 29h9"),
    ),
    "sheep": lambda: (
        (
            tag("g", _oval(WHITE, 24, 12, 5.3), transform=f"rotate({turn} 24 24)")
            for turn in range(0, 360, 40)
        ),
        _patch(_oval(WHITE, 24, 24, 14)),
        _both(_oval("#e0b79c", 12.5, 24, 5, 2.5, -25)),
        _oval("#e0b79c", 24, 27, 8.7, 10.5),
        _shape(WHITE, "M16 15q-2 6 4.5 5q3.5 3 7 0q6.5 1 4.5-5"),
        _eyes(20.3, 26, 1.7),
        _snout(31),
    ),
    "monkey": lambda: (
        _both(_oval(BROWN, 9.5, 25, 5), _patch(_oval(CREAM, 9.5, 25, 2.7))),
        _oval(BROWN, 24, 24.5, 13.5, 14),
        _patch(_both(_oval(CREAM, 19.7, 22.5, 5.3, 6)), _oval(CREAM, 24, 30.5, 9.5, 6.7)),
        _eyes(19.7, 23),
        _line("M19 31q5 5 10 0M23 27.5v.1M25 27.5v.1M24 10.5q0-3 3-3.5"),
    ),
    "fish": lambda: (
        _shape(RED, "M32 24l10-8q-2 8 0 16zM17 15q6-9 12 2zM20 33q5 7 8-2z"),
        _oval(ORANGE, 21, 24, 14.5, 10.5),
        _shape(WHITE, "M21 13.5q5 10.5 0 21l4.5-.5q5-10 0-20z"),
        _eye(14.5, 22, 2.2),
        _line("M8 27q3 2 5.5.5"),
    ),
    "cow": lambda: (
        _both(_shape(GOLD, "M16 15q-5-2-3.5-8q2 4 7 5z"), _oval(SLATE, 10.5, 19, 5, 2.8, -15)),
        _oval(WHITE, 24, 24, 11.5, 13),
        _patch(_shape(BROWN, "M25 11.6q9 1 10 12q-9 5-10-3z")),
        _eyes(19, 22),
        _oval(PINK, 24, 33.5, 11, 6.8),
        _both(_oval(INK, 20, 33, 0.6, 1.1)),
    ),
    "mouse": lambda: (
        _both(_oval(GREY, 13, 16, 7.5), _patch(_oval(PINK, 13, 16, 4.7))),
        _shape(GREY, "M24 17c8 0 12 5 11.5 11S28 40 24 40s-11-6-11.5-12S16 17 24 17z"),
        _both(_line("M18 34l-8 .5M19 36.5l-6.5 3")),
        _eyes(19.5, 28),
        _oval(PINK, 24, 36.5, 2.3, 2),
    ),
    "bee": lambda: (
        _oval(WHITE, 29, 13.5, 4.5, 7, 30),
        _oval(WHITE, 22.5, 12.5, 4.5, 7, -10),
        _shape(INK, "M38 26l5 2-5 2zM13 20l-3-6"),
        _oval(GOLD, 23.5, 28, 15.5, 11),
        _shape(INK, "M21 17.3q4 10.7 0 21.4h3.5q4-10.7 0-21.4z"),
        _shape(INK, "M30 18.2q3.5 9.8 0 19.6l3-1.4q3-8.4 0-16.8z"),
        _oval(INK, 10, 14, 1),
        _eye(15, 26),
        _line("M11 31q3 3 6 .5"),
    ),
    "turtle": lambda: (
        _oval("#a8dc7a", 19, 34, 3.2, 4),
        _oval("#a8dc7a", 34, 34, 3.2, 4),
        _shape("#2f9468", "M13 32c0-24 29-24 29 0z"),
        _line("M24 20h7l2.5 6h-12zM24 20l-2-4.5M31 20l2-4.5M33.5 26l4 6M21.5 26l-3 6"),
        _oval("#a8dc7a", 11.5, 24, 6.5),
        _eye(10.5, 22.7, 1.7),
        _line("M7.5 26.5q2.5 2 5 .3"),
    ),
    "octopus": lambda: (
        _both(
            _shape("#a07be8", "M15 26q-2 6-7 4q-2 7 6 6q5-1 6-7z"),
            _shape("#a07be8", "M18.5 28q1 8-3.5 9.5q2 5 6.5 2q3-3 2.5-11z"),
        ),
        _oval("#a07be8", 24, 20, 12.5, 12),
        _eyes(19, 21),
        _cheeks(15.8, 25),
        _line("M21.5 25.5q2.5 2.5 5 0"),
    ),
}


@cache
def animal(name: str, colour: str = "") -> Markup:
    """With no colour it has no disc."""
    disc = tag("circle", cx=24, cy=24, r=24, data_colour=colour) if colour else None
    face = tag(
        "g",
        _FACES[name](),
        stroke=INK,
        stroke_width=1.3,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return tag("svg.animal", disc, face, viewBox="0 0 48 48", aria_hidden="true")
