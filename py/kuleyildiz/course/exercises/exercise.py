"""What every exercise offers. `M` is its kind of move, and `P` its kind of picture."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, Protocol, TypeVar

from kuleyildiz.core.work import Work

M = TypeVar("M")
P = TypeVar("P")


class Slide(NamedTuple, Generic[P]):
    """One short line, and what is drawn with it."""

    line: str | None
    """The key of a text. Without one, the picture has a sentence of its own."""
    picture: P | None = None


class Guide(NamedTuple, Generic[M, P]):
    """Some slides. At the last one a hand points at the answer, if there is one."""

    slides: Sequence[Slide[P]]
    answer: M | None = None


class Outcome(Enum):
    """What a move comes to. The first two are kept on the board."""

    RIGHT = auto()
    ASIDE = auto()
    """The move is sound, but it is not what the task asks for."""
    HALF_DONE = auto()
    """The first of the two taps that make a dot."""
    WRONG = auto()


class Verdict(NamedTuple, Generic[P]):
    """An outcome, and the slides that give its reason."""

    outcome: Outcome
    slides: Sequence[Slide[P]] = ()


class Exercise(Protocol[M, P]):
    """One task being played. No wrong move is kept, so it can always be finished."""

    @property
    def done(self) -> bool: ...

    def prompt(self) -> Work[Guide[M, P]]:
        """What is shown while it is the player's turn."""

    def hint(self) -> Work[Guide[M, P]]:
        """A right move, and why."""

    def play(self, move: M) -> Work[Verdict[P]]: ...
