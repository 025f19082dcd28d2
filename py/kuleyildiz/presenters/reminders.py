"""Lines that tell how to work a board. Each shows until the player has done what it says."""

from enum import Enum

from kuleyildiz.presenters.context import Context
from kuleyildiz.saves.learnt import LEARNT


class Reminder(Enum):
    """Each has a text in `reminders.json` for every kind of input that can do it."""

    STAR = "star"
    DOT = "dot"
    DRAG = "drag"
    MOVE_DISK = "move_disk"


class Reminders:
    """What is learnt with one kind of input counts for all."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._learnt = context.saves.load(LEARNT) or frozenset()

    def first(self, *reminders: Reminder, **facts: object) -> str:
        """The first of these that is not yet learnt, worded for the input in use, or else ""."""
        context = self._context
        for reminder in reminders:
            if reminder.value not in self._learnt:
                name, kind = reminder.value, context.input_kind.value
                return context.words(f"reminders.{name}.{kind}", **facts)
        return ""

    def learn(self, reminder: Reminder) -> None:
        if reminder.value not in self._learnt:
            self._learnt = self._context.saves.merge(LEARNT, "", frozenset({reminder.value}))
