"""Small synthesised sounds, like wooden bars being struck."""

from typing import NamedTuple, TypeAlias


class Note(NamedTuple):
    """One tone that fades."""

    hertz: float
    seconds: float
    volume: float = 0.2
    delay: float = 0
    wave: str = "sine"


Tune: TypeAlias = tuple[Note, ...]

LIFT = (Note(660, 0.07, 0.08),)
TICK = (Note(520, 0.05, 0.1, wave="triangle"),)
STAR = (Note(784, 0.16, 0.16), Note(1175, 0.24, 0.1, 0.05))
HINT = (Note(880, 0.2, 0.1), Note(1319, 0.3, 0.07, 0.09))
WRONG = (Note(196, 0.12, 0.2, wave="triangle"), Note(165, 0.2, 0.2, 0.1, "triangle"))
WIN = tuple(
    Note(hertz, 0.55, 0.16, 0.2 + 0.11 * beat, "triangle")
    for beat, hertz in enumerate((523, 659, 784, 1047))
)

_PENTATONIC = (784, 659, 587, 523, 440, 392, 330, 294)


def knock(size: int) -> Tune:
    """A larger disk sounds lower, so a solution plays a melody."""
    return Note(_PENTATONIC[size], 0.2, 0.24), Note(_PENTATONIC[size] * 4, 0.04, 0.05)
