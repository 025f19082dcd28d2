"""A pupil's way through a set. The address names the set; the history entry, the place in it."""

from typing import TYPE_CHECKING

from kuleyildiz.core.address import Address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.presenters.context import Context
from kuleyildiz.saves.players import tidy_nickname
from kuleyildiz.sets.links import PARAMETER, BadLink, pupil_address, read_set
from kuleyildiz.sets.progress import SetProgress
from kuleyildiz.sets.puzzle_set import PuzzleSet

if TYPE_CHECKING:
    from kuleyildiz.sets.results.table import Table

CARD = "card"
CARRIED = "games"
"""The parameter in which an embed hands its games to its own tab."""


class Pupil:
    """Opens the set of the address, or raises RefusalError."""

    def __init__(self, context: Context) -> None:
        self.context = context
        query = context.address.query
        self.puzzles = read_set(query.get(PARAMETER, "")) if query else PuzzleSet()
        if not self.puzzles.items:
            raise RefusalError(BadLink.EMPTY)
        self.numbers = list(self.puzzles.numbered)
        self.progress = SetProgress(self.puzzles, context.saves, context.time)
        if CARRIED in query:
            self._take_in(query[CARRIED])
        if self.puzzles.results:
            self._table().learn_puzzles()
        self.number = self._first_place()
        """Of the puzzle on the screen. None is the card."""
        self._note(self.number)

    @property
    def title(self) -> str:
        return self.puzzles.title or self.context.words("sets.untitled")

    @property
    def place(self) -> str:
        return f"{self.number} / {self.progress.length or self.numbers[-1]}"

    @property
    def own_tab_address(self) -> Address:
        """An embed's own tab cannot read the embed's storage, so the games travel in this."""
        return pupil_address(self.puzzles).with_query(**{CARRIED: self.progress.export()})

    @property
    def needs_name(self) -> bool:
        return self.puzzles.results and self.progress.pupil is None

    @property
    def likely_name(self) -> str:
        """The pupil's own, or else the player's, unless that player has handed the device on."""
        context = self.context
        if named := self.progress.pupil:
            return named.name
        if not (context.has_several_players or context.player.nickname):
            return ""
        from kuleyildiz.text.players import player_label

        label = player_label(context.words, context.player)
        has_been = any(row.played_here and row.report.name == label for row in self._table().rows())
        return "" if has_been else label

    def give_name(self, text: str) -> bool:
        """False if the text holds none."""
        if not (name := tidy_nickname(text)):
            return False
        begins = self.needs_name
        self.progress.give_name(name)
        self.go_to(next(iter(self.unsolved()), None) if begins else None)
        return True

    def unsolved(self) -> list[int]:
        solved = {number for number, game in self.progress.attempts().items() if game.won}
        return [number for number in self.numbers if number not in solved]

    def go_to(self, number: int | None) -> None:
        self._note(number)
        self.context.shell.reopen()

    def show_card(self) -> None:
        self.go_to(None)

    def neighbour(self, step: int) -> int | None:
        number = (self.number or 0) + step
        return number if number in self.numbers else None

    def go_on(self) -> None:
        """To the next unsolved puzzle, round to those that were skipped, and then to the card."""
        others = [number for number in self.unsolved() if number != self.number]
        later = [number for number in others if number > (self.number or 0)]
        self.go_to(next(iter(later + others), None))

    def start_afresh(self) -> None:
        """For the next pupil on a shared tablet."""
        try:
            self.progress.erase(self._keep_card)
        except RefusalError:
            self.context.tell(self.context.words("sets.afresh_no_room"), urgent=True)
        else:
            self.go_to(self.numbers[0])

    def bring_card_back(self) -> None:
        try:
            self.progress.undo_erasing()
        except RefusalError as refusal:
            self.context.tell(self.context.words.refusal(refusal), urgent=True)
        self.show_card()

    def _keep_card(self) -> None:
        if self.puzzles.results:
            from kuleyildiz.sets.results.report import report_of

            if report := report_of(self.progress):
                self._table().add(report, played_here=True)

    def _table(self) -> "Table":
        from kuleyildiz.sets.results.table import Table

        return Table(self.context.saves, self.puzzles)

    def _take_in(self, carried: str) -> None:
        try:
            self.progress.take_in(carried)
        except RefusalError:
            self.context.tell(self.context.words("sets.games_lost"), urgent=True)

    def _first_place(self) -> int | None:
        """A reload stays where it was; a link opens the first unsolved puzzle."""
        noted = self.context.remembered_game
        if noted == CARD:
            return None
        places = [number for number in self.numbers if str(number) == noted] or self.unsolved()
        return places[0] if places else None

    def _note(self, number: int | None) -> None:
        address = pupil_address(self.puzzles)
        self.context.show_address(address, CARD if number is None else str(number))
