"""Looking for a tower's shortest way, with nothing to say how short it is."""

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.exercises.towers import (
    Planning,
    TowerGuide,
    TowerPicture,
    TowerVerdict,
    broken_rule,
)
from kuleyildiz.course.notebook import Notebook, TowerSearch, fewest_moves, position_after
from kuleyildiz.course.tasks import Plan, Seek
from kuleyildiz.hanoi.rules import CLASSIC, Move

FREE_TRIES = 2
"""After so many long ways, a move that lengthens the way is answered at once."""


class Seeking:
    """A long way is praised and tried again, each time with more help."""

    def __init__(self, task: Seek, notebook: Notebook) -> None:
        self._disks = task.disks
        self._notebook = notebook
        self.search = notebook.search(task.disks)
        self.position = position_after(task.disks, self.search.moves)
        self.moves = self.search.moves
        """Those on show. They outlast the search's own when the shortest way is found."""

    @property
    def done(self) -> bool:
        return CLASSIC.is_won(self.position) and not self.took_long_way

    @property
    def took_long_way(self) -> bool:
        return CLASSIC.is_won(self.position) and len(self.moves) > fewest_moves(self._disks)

    @property
    def is_outdated(self) -> bool:
        return self.search != self._notebook.search(self._disks)

    def prompt(self) -> Work[TowerGuide]:
        if self.took_long_way:
            return at_once(Guide([Slide("discovery.say.long_way")]))
        lines = ("discovery.say.seek", "discovery.say.seek_again", "discovery.say.seek_together")
        line = lines[min(self.search.long_tries, FREE_TRIES)]
        if self._disks == 1:
            line = "discovery.say.seek_one"
        goal = (CLASSIC.goal,) * self._disks
        return at_once(Guide([Slide(line, TowerPicture(goal=goal))]))

    def hint(self) -> Work[TowerGuide]:
        return self.prompt() if self.took_long_way else self._next_move().hint()

    def play(self, move: Move) -> Work[TowerVerdict]:
        if refusal := broken_rule(self.position, move):
            return refusal
        if self.search.long_tries >= FREE_TRIES:
            verdict = yield from self._next_move().play(move)
            if verdict.outcome is Outcome.WRONG:
                return verdict
        self.position, self.moves = CLASSIC.apply(self.position, move), (*self.moves, move)
        search = self.search._replace(moves=self.moves)
        if self.done:
            self._note(TowerSearch(search.round + 1, best=self.moves))
            return Verdict(Outcome.RIGHT, [Slide("discovery.say.shortest", TowerPicture())])
        if self.took_long_way:
            best = min(search.best or self.moves, self.moves, key=len)
            search = search._replace(long_tries=search.long_tries + 1, best=best)
        self._note(search)
        return Verdict(Outcome.RIGHT)

    def begin_again(self) -> None:
        self._note(self.search._replace(round=self.search.round + 1, moves=()))

    def _note(self, search: TowerSearch) -> None:
        self.search = search
        self._notebook.note_search(self._disks, search)

    def _next_move(self) -> Planning:
        return Planning(Plan(self.position, ""))
