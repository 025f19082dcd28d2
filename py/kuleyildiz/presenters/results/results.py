"""The teacher's screen of results: one set's table, or else the list of all tables."""

from kuleyildiz.core.timers import Runner
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.results.erased_cards import ErasedCards, Erasing
from kuleyildiz.presenters.results.intake import Intake
from kuleyildiz.sets.links import PARAMETER, read_set, table_address
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.sets.results.links import CARDS, length_of
from kuleyildiz.sets.results.report import Report
from kuleyildiz.sets.results.table import Table


class Results:
    """Takes in the cards of the address. Each command ends by having the screen refreshed."""

    def __init__(self, context: Context) -> None:
        """Raises RefusalError if the address names a set that cannot be read."""
        self._context = context
        self._pasting = Runner(context.time)
        self.erased = ErasedCards(context)
        self.table: Table | None = None
        self.feedback = Message("")
        query = context.address.query
        # A link may be cut off even within the name of its parameter.
        if cards := [code for name, code in query.items() if CARDS.startswith(name)]:
            intake = Intake(context)
            intake.open_link(cards[0])
            self._take(intake)
        elif PARAMETER in query and length_of(puzzles := read_set(query[PARAMETER])):
            self.table = Table(context.saves, puzzles)

    def paste(self, text: str) -> None:
        intake = Intake(self._context)

        def done(_: None) -> None:
            self._take(intake)
            self._context.shell.refresh()

        self._pasting.run(intake.paste(text), done)

    def erase(self, only: Report | None = None) -> None:
        """The whole table, or one pupil's card."""
        if self.table:
            self._report(self.erased.erase(self.table.entries(only)))

    def bring_back(self, erasing: Erasing) -> None:
        self._report(self.erased.bring_back(erasing))

    def erase_for_good(self, erasing: Erasing) -> None:
        self._report(self.erased.erase_for_good(erasing))

    def _report(self, feedback: Message) -> None:
        self.feedback = feedback
        self._context.shell.refresh()

    def _take(self, intake: Intake) -> None:
        self.feedback = intake.message
        if intake.sets and not (self.table and self.table.name in intake.sets):
            self._show(next(reversed(intake.sets.values())))

    def _show(self, puzzles: PuzzleSet) -> None:
        """The names leave the address, unless it is the only place where a reload finds them."""
        context = self._context
        self.table = Table(context.saves, puzzles)
        if not (context.saves.has_unstored and CARDS in context.address.query):
            context.show_address(table_address(puzzles))
