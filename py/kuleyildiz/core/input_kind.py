"""What the player plays with."""

from enum import Enum


class InputKind(Enum):
    """A pen counts as a finger."""

    FINGER = "finger"
    MOUSE = "mouse"
    KEYBOARD = "keyboard"
