"""The rules, and how to mark the board for as long as the player has not done it."""

from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.reminders import Reminder, Reminders
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.marks import Edit, Mark


class MarkingHelp:
    """What the game's line says while there is nothing else to say."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._reminders = Reminders(context)

    def note(self, edit: Edit) -> None:
        """Call this for the player's own marks only. One that a hint makes teaches nothing."""
        if edit.mark is Mark.STAR:
            self._reminders.learn(Reminder.STAR)
        elif edit.mark is Mark.DOT and edit.cells:
            self._reminders.learn(Reminder.DOT)
            if edit.cells.bit_count() > 1:
                self._reminders.learn(Reminder.DRAG)

    def message(self, game: StarsGame) -> Message:
        """A game's first line has all four rules."""
        words = self._context.words
        rules = words("stars.rule", count=game.board.stars_per_unit)
        if game.begun:
            can_drag = self._context.input_kind is not InputKind.KEYBOARD
            later = (Reminder.DOT, Reminder.DRAG) if can_drag else (Reminder.DOT,)
            return Message(self._first(Reminder.STAR, *later) or rules)
        if game.puzzle.level is None:
            return Message(f"{rules} {words('stars.several')}", "hint")
        return Message(f"{rules} {self._first(Reminder.STAR)}".strip())

    def _first(self, *reminders: Reminder) -> str:
        words = self._context.words
        star, dot = words("reminders.once"), words("reminders.twice")
        if self._context.settings.dot_first:
            star, dot = dot, star
        return self._reminders.first(*reminders, star=star, dot=dot)
