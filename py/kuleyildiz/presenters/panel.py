"""What a presenter hands to its view: plain values, already in the player's language."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.address import Address

Action: TypeAlias = Callable[[], object]


class Message(NamedTuple):
    """A line of text. Its tone is `plain`, `hint`, `warning` or `success`."""

    text: str
    tone: str = "plain"


class Control(NamedTuple):
    """How a button looks now. `value` follows the label in bold, as in "Disk 4"."""

    label: str
    icon: str
    enabled: bool = True
    value: str = ""


class Link(NamedTuple):
    """A way to another screen."""

    label: str
    address: Address


class Panel(NamedTuple):
    """All that a game's screen shows beside the board."""

    subtitle: str
    message: Message
    controls: dict[str, Control]
    """By the name of their action. A button of the screen that is not among them is hidden."""
    stats: dict[str, str]
    lesson: Link | None = None
    """Beside the message: the lesson behind a hint, or on a first visit the first stage."""
    rule: str = ""
    """For paper, where there is no message."""


class Choice(NamedTuple):
    """A button of a result."""

    label: str
    action: Action


class SharedResult(NamedTuple):
    """A win as it is sent to a friend: the lines of its picture, and the text that goes with it."""

    title: str
    puzzle: str
    time: str
    """Empty if the clock is hidden, or the solver has played."""
    facts: str
    site: str
    """Where to play, for a picture that is passed on without its text."""
    text: str


class Result(NamedTuple):
    """What is said of a win, and what is offered next. The first choice is the main one."""

    title: str
    verdict: str
    stats: dict[str, str]
    new_record: bool
    choices: dict[str, Choice]
    shared: SharedResult | str
    """The card of a set is a text alone."""
    is_race: bool = False
    """The verdict says how it went against a friend's time."""


class ListedGame(NamedTuple):
    """A line of the list of unfinished games."""

    name: str
    title: str
    detail: str
