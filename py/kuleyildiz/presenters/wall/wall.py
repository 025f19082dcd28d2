"""A set on the wall: which puzzle is up, who plays it, the score and the countdown."""

from binascii import crc32
from collections.abc import Callable

from kuleyildiz.core.address import Address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.wall.countdown import Countdown
from kuleyildiz.saves.store import Saves
from kuleyildiz.sets.duel import POINTS, Points, Team
from kuleyildiz.sets.families import families_of
from kuleyildiz.sets.links import PARAMETER, BadLink, pupil_address, read_set, wall_address
from kuleyildiz.sets.progress import SetProgress
from kuleyildiz.sets.puzzle_set import CourseStage, Item, PuzzleSet, Tower
from kuleyildiz.sets.recent import RecentSets

BOARD_RULES = ("row", "column", "region", "apart")
TOWER_RULES = ("flag", "one_disk", "top_disk", "disks")
"""Each by the name of its icon."""


class Wall:
    """Opens the set of the address, or raises RefusalError."""

    def __init__(self, context: Context) -> None:
        self.context = context
        address = context.address
        code = address.query.get(PARAMETER)
        self.puzzles = read_set(code) if code else PuzzleSet()
        if not self.puzzles.items:
            raise RefusalError(BadLink.EMPTY)
        self.numbers = list(self.puzzles.numbered)
        self.number = int(address.among("puzzle", [*map(str, self.numbers)]) or self.numbers[0])
        self.is_duel = address.is_on("duel")
        self.opens_walkthrough = address.is_on("walkthrough")
        self._saves = self.saves_of(None)
        self._set_name = f"{crc32(families_of(self.puzzles).name.encode()):08x}"
        self.countdown = Countdown(context, self._saves, self._set_name)
        self.points: Points = self._saves.load(POINTS, self._set_name) or {}
        self.is_solved: Callable[[], bool] = lambda: False
        """Outside a duel, the one side answers this."""
        self.scored = Signal()
        self._reopening = Timer(context.time)
        context.show_address(self.address)

    @property
    def address(self) -> Address:
        return wall_address(self.puzzles, self.number, duel=self.is_duel)

    @property
    def item(self) -> Item:
        return self.puzzles.numbered[self.number]

    @property
    def title(self) -> str:
        return self.puzzles.title or self.context.words("sets.untitled")

    @property
    def teams(self) -> tuple[Team | None, ...]:
        """Who has a side of the wall. None is the whole class."""
        return tuple(Team) if self.is_duel else (None,)

    @property
    def withholds_help(self) -> bool:
        """Then there is no İpucu, and the walkthrough asks before it gives a puzzle away."""
        return self.is_duel or self.puzzles.contest

    @property
    def is_done(self) -> bool:
        """Whether nothing is at stake in this puzzle any more."""
        return self.number in self.points if self.is_duel else self.is_solved()

    def question_before_walkthrough(self) -> str:
        """What the teacher should know first, if anything."""
        if self.puzzles.hides_minimum and isinstance(self.item, Tower) and not self.is_duel:
            return self.context.words("worksheets.solution_tells_minimum")
        if not self.withholds_help or self.is_done:
            return ""
        key = "wall.solution_in_duel" if self.is_duel else "wall.solution_in_contest"
        return self.context.words(key)

    def rules(self) -> dict[str, str]:
        item, words = self.item, self.context.words
        if isinstance(item, CourseStage):
            return {}
        if isinstance(item, Tower):
            return {name: words(f"wall.rule.{name}") for name in TOWER_RULES}
        return {name: words(f"wall.rule.{name}", count=item.stars_per_unit) for name in BOARD_RULES}

    def saves_of(self, team: Team | None) -> Saves:
        """Each side is stored as a player whom no list has, so nothing reaches a real one."""
        return self.context.saves.of(f"wall-{team.value}" if team else "wall")

    def progress_of(self, team: Team | None) -> SetProgress:
        return SetProgress(self.puzzles, self.saves_of(team), self.context.time)

    def refresh(self) -> None:
        """Another tab may have scored."""
        before, self.points = self.points, self._saves.load(POINTS, self._set_name) or {}
        if self.points != before:
            self.scored.emit()
        self.countdown.refresh()

    def leave(self) -> None:
        self.countdown.leave()
        self._reopening.cancel()

    # Getting about

    def can_turn(self, step: int) -> bool:
        return self.number + step in self.numbers

    def turn(self, step: int) -> None:
        if self.can_turn(step):
            self._go(self.number + step, duel=self.is_duel)

    def switch_duel(self) -> None:
        self._go(self.number, duel=not self.is_duel)

    def reopen_soon(self) -> None:
        """Not at once: the other side may not have had its turn at a refresh."""
        self._reopening.set(0, self.context.shell.reopen)

    def start_afresh(self) -> None:
        """For the next class."""
        for team in (None, *Team):
            self.progress_of(team).delete()
        self._saves.remove(POINTS, self._set_name)
        self.countdown.clear()
        self._go(self.numbers[0], duel=self.is_duel)

    def _go(self, number: int, *, duel: bool) -> None:
        if self.countdown.state == "over":
            self.countdown.clear()
        self.context.go(wall_address(self.puzzles, number, duel=duel))

    # The score

    def score(self, team: Team) -> int:
        return list(self.points.values()).count(team)

    def give_point(self, team: Team | None) -> None:
        """Only the first call for a puzzle counts. None leaves it without a winner."""
        if self.is_duel:
            self.points = self._saves.merge(POINTS, self._set_name, {self.number: team})
            self.scored.emit()

    @property
    def is_decided(self) -> bool:
        """Whether every puzzle of the duel has been played out."""
        items = self.puzzles.numbered.items()
        played = {number for number, item in items if not isinstance(item, CourseStage)}
        return self.is_duel and self.points.keys() >= played

    @property
    def winner(self) -> Team | None:
        behind, ahead = sorted(Team, key=self.score)
        return ahead if self.is_decided and self.score(ahead) > self.score(behind) else None

    # The pupils' own screens

    def link(self, puzzles: PuzzleSet) -> str:
        context = self.context
        return context.shell.link(pupil_address(puzzles).with_query(lang=context.words.language))

    def hand_out(self) -> None:
        """Its code is on show, so the teacher's list keeps the set as it is now."""
        if self.puzzles.page_of is None and self.numbers[0] == 1:
            RecentSets(self.context.saves, self.context.time).hand_out(self.puzzles)
