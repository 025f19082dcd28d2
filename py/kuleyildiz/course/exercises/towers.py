"""The exercises of Hanoi."""

from typing import NamedTuple, Protocol, TypeAlias

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.exercise import Exercise, Guide, Outcome, Slide, Verdict
from kuleyildiz.course.tasks import Beat, Carry, Plan
from kuleyildiz.hanoi.ghosts import Ghost, errand_ghosts, goal_ghosts, move_ghost
from kuleyildiz.hanoi.rules import CLASSIC, Move, Position
from kuleyildiz.hanoi.solver import Advice, Errand, advise, make_way


class TowerPicture(NamedTuple):
    """What ghost disks show."""

    goal: Position | None = None
    chain: tuple[Errand, ...] = ()
    """The line speaks of the last errand, which makes way for the one before it."""
    is_next_move: bool = False
    """That last errand can be done now."""
    refused: Move | None = None

    def ghosts(self, position: Position) -> list[Ghost]:
        if self.refused:
            return [move_ghost(position, self.refused)] if self.refused.source in position else []
        if self.goal:
            return goal_ghosts(position, self.goal)
        return errand_ghosts(position, self.chain, now=self.is_next_move)


TowerGuide: TypeAlias = Guide[Move, TowerPicture]
TowerVerdict: TypeAlias = Verdict[TowerPicture]


class TowerExercise(Exercise[Move, TowerPicture], Protocol):
    """An exercise on three rods."""

    position: Position


def broken_rule(position: Position, move: Move) -> TowerVerdict | None:
    if CLASSIC.allows(position, move):
        return None
    line = "tower_lessons.say.too_big" if move.source in position else "tower_lessons.say.no_disk"
    return Verdict(Outcome.WRONG, [Slide(line, TowerPicture(refused=move))])


def _link_by_link(advice: Advice) -> list[Slide[TowerPicture]]:
    """A slide for each errand, drawn with the one that it makes way for."""
    *waiting, _ = chain = advice.chain
    lines = ["tower_lessons.say.errand_next"] * len(waiting) + ["tower_lessons.say.errand_now"]
    lines[0] = "tower_lessons.say.errand_first" if waiting else "tower_lessons.say.errand_clear"
    return [
        Slide(line, TowerPicture(chain=chain[:links][-2:], is_next_move=links == len(chain)))
        for links, line in enumerate(lines, 1)
    ]


def _goal_line(goal: Position) -> str:
    if goal[-1] != CLASSIC.goal:
        return "tower_lessons.say.goal_pile"
    if goal[0] != CLASSIC.goal:
        return "tower_lessons.say.goal_big"
    return "tower_lessons.say.goal_tower" if goal[1:] else "tower_lessons.say.one_disk_alone"


class Carrying:
    """Every legal move is right, and the hint leads on from wherever the disks are."""

    def __init__(self, task: Carry) -> None:
        self._task = task
        self.position = task.start

    @property
    def done(self) -> bool:
        return self.position == self._task.goal or CLASSIC.is_won(self.position)

    def prompt(self) -> Work[TowerGuide]:
        return at_once(Guide([self._slide()], self._advice().move if self._task.guided else None))

    def hint(self) -> Work[TowerGuide]:
        advice = self._advice()
        slides = [self._slide()] if self._task.as_pile else _link_by_link(advice)
        return at_once(Guide(slides, advice.move))

    def play(self, move: Move) -> Work[TowerVerdict]:
        if refusal := broken_rule(self._movable(self.position), move):
            return at_once(refusal)
        is_shortest = move == self._advice().move
        after = CLASSIC.apply(self._movable(self.position), move)
        self.position = after[:1] * (len(self.position) - len(after)) + after
        return at_once(Verdict(Outcome.RIGHT if is_shortest else Outcome.ASIDE))

    def _slide(self) -> Slide[TowerPicture]:
        """The task's own line describes its start. Later on, only what is still true is said."""
        start, goal, line = self._task.start, self._task.goal, self._task.line
        if self.position != start:
            if self._task.guided and not self._task.as_pile:
                return _link_by_link(self._advice())[-1]
            if self._task.guided or not start[-1] == self.position[-1] == goal[-1]:
                line = _goal_line(goal)
        return Slide(line, TowerPicture(goal=goal))

    def _movable(self, position: Position) -> Position:
        """A pile that moves as one is the small disk of a game with two."""
        return position[-2:] if self._task.as_pile else position

    def _advice(self) -> Advice:
        here, goal = self._movable(self.position), self._movable(self._task.goal)
        disk = max(disk for disk, rod in enumerate(here) if rod != goal[disk])
        return make_way(CLASSIC, here, Errand(disk, goal[disk]))


class Planning:
    """On three rods the shortest way to a tower never forks, so one move alone is right."""

    def __init__(self, task: Plan) -> None:
        self._task = task
        self._advice = advise(CLASSIC, task.start)
        self.position = task.start

    @property
    def done(self) -> bool:
        return self.position != self._task.start

    def prompt(self) -> Work[TowerGuide]:
        opening: Slide[TowerPicture] = Slide(self._task.line)
        if not self._task.guided:
            return at_once(Guide([opening]))
        return at_once(Guide([opening, *_link_by_link(self._advice)], self._advice.move))

    def hint(self) -> Work[TowerGuide]:
        return at_once(Guide(_link_by_link(self._advice), self._advice.move))

    def play(self, move: Move) -> Work[TowerVerdict]:
        if refusal := broken_rule(self.position, move):
            return at_once(refusal)
        if move != self._advice.move:
            *waiting, reason = _link_by_link(self._advice)
            line = "tower_lessons.say.longer_way" if waiting else "tower_lessons.say.longer_clear"
            return at_once(Verdict(Outcome.WRONG, [Slide(line, reason.picture)]))
        self.position = CLASSIC.apply(self.position, move)
        return at_once(Verdict(Outcome.RIGHT))


class Beating:
    """The smallest disk goes one rod on, always the same way round. Then the only other move."""

    def __init__(self, task: Beat) -> None:
        self._task = task
        self.position = task.start
        self.goes_right = len(task.start) % 2 == 0
        self.is_smallest_next = True

    @property
    def done(self) -> bool:
        return CLASSIC.is_won(self.position)

    def prompt(self) -> Work[TowerGuide]:
        line = "tower_lessons.say.beat_even" if self.goes_right else "tower_lessons.say.beat_odd"
        if not self._task.guided:
            return Guide([Slide(line)])
        slides, answer = yield from self.hint()
        if self.position == self._task.start:
            slides = [Slide("tower_lessons.say.beat"), Slide(line), *slides]
        return Guide(slides, answer)

    def hint(self) -> Work[TowerGuide]:
        return at_once(Guide([self._reason()], advise(CLASSIC, self.position).move))

    def play(self, move: Move) -> Work[TowerVerdict]:
        if refusal := broken_rule(self.position, move):
            return at_once(refusal)
        if move != advise(CLASSIC, self.position).move:
            return at_once(Verdict(Outcome.WRONG, [self._reason()]))
        self.position = CLASSIC.apply(self.position, move)
        self.is_smallest_next = not self.is_smallest_next
        return at_once(Verdict(Outcome.RIGHT))

    def _reason(self) -> Slide[TowerPicture]:
        advice = advise(CLASSIC, self.position)
        if not self.is_smallest_next:
            line = "tower_lessons.say.beat_other"
        elif abs(advice.move.target - advice.move.source) > 1:
            line = "tower_lessons.say.beat_round"
        else:
            line = (
                "tower_lessons.say.beat_right" if self.goes_right else "tower_lessons.say.beat_left"
            )
        return Slide(line, TowerPicture(chain=advice.chain[-1:], is_next_move=True))
