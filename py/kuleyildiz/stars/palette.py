"""The colours of a board, stated once.

The build writes them as a style sheet (tools/build/palette.py), and the screenshot reader knows
our own boards by them. The build runs this file alone, so it imports nothing of the game.
"""

from typing import NamedTuple


class Colour(NamedTuple):
    """A region's colour in each theme, and the ink that shows on it."""

    light: str
    dark: str
    ink: str = "2b2533"


class Wash(NamedTuple):
    """A translucent colour."""

    colour: str
    opacity: float


PALETTE = {
    "yellow": Colour("fff57d", "eee575"),
    "blue": Colour("a7d2ff", "9cc4ee"),
    "green": Colour("b0d790", "a9ce8a"),
    "purple": Colour("b695ed", "ad8de1"),
    "orange": Colour("f9a84d", "f1a24a"),
    "pink": Colour("ffd3f2", "e7c0dc"),
    "white": Colour("fffffa", "f0f0eb"),
    "turquoise": Colour("4dc3b8", "4bbeb3"),
    "grey": Colour("c1c0c0", "b7b6b6"),
    "brown": Colour("bb9068", "b78d66"),
    "red": Colour("ec746d", "e6716a"),
    "navy": Colour("4f63b4", "4b5eab", ink="ffffff"),
}
"""By names that a child knows. Small boards take the first ones, so the loud ones come last."""

BOLD = {
    "yellow": Colour("ffd92e", "f2cd2a"),
    "blue": Colour("5aaef5", "56a6ea"),
    "green": Colour("62bd50", "5eb54d"),
    "purple": Colour("a97ceb", "a478e4"),
    "orange": Colour("f99428", "f08f28"),
    "pink": Colour("f992c4", "ee8cbb"),
    "white": Colour("ffffff", "f7f7f4"),
    "turquoise": Colour("2bbdb0", "2ab5a9"),
    "grey": Colour("9c9fa6", "9699a0"),
    "brown": Colour("bd8550", "b9834f"),
    "red": Colour("f5645a", "f3655c"),
    "navy": Colour("4458ae", "4254a6", ink="ffffff"),
}
"""The same names, for a figure's regions."""

QUIET = {
    "yellow": Colour("fff8b8", "e9e3a8"),
    "blue": Colour("c9e3ff", "b7d0ea"),
    "green": Colour("cfebbb", "bdd7ab"),
    "purple": Colour("d8c6f7", "c5b5e2"),
    "orange": Colour("fdd3a0", "e8c192"),
    "pink": Colour("ffdcf3", "e8c8dd"),
    "white": Colour("fffffa", "eaeae5"),
    "turquoise": Colour("a5e3de", "97d0cb"),
    "grey": Colour("d9d9d9", "c5c5c5"),
    "brown": Colour("d6bca2", "c4ac94"),
    "red": Colour("f7b0aa", "e2a19b"),
    "navy": Colour("a3aedf", "959fcc"),
}
"""And for the regions around it."""

INKS = {"pencil": "2b2533", "red-pencil": "b3121f", "tutor": "3b2aa6", "gold": "ffc531"}

VEIL_LIGHT, VEIL_DARK = Wash("fffcf5", 0.66), Wash("c9c4d2", 0.66)
"""Over all that a hint is not about."""
WRONG = Wash(INKS["red-pencil"], 0.2)
"""Over a wrong mark, and over a unit with too many stars."""
SHADOW = Wash(INKS["tutor"], 0.16)
"""Over what a star takes away."""
BOX = Wash("fff8e1", 0.32)
"""Inside one of the player's boxes."""
