"""An exercise of Hanoi on the screen: its input, its words and its hand."""

from functools import partial

from kuleyildiz.core.gestures import Bounds, Point
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.course.exercises.exercise import Slide
from kuleyildiz.course.exercises.towers import TowerExercise, TowerPicture
from kuleyildiz.hanoi.ghosts import Ghost
from kuleyildiz.hanoi.play.disk_input import DiskInput
from kuleyildiz.hanoi.rules import CLASSIC, Move, Rod
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.tutor import ExerciseTutor
from kuleyildiz.presenters.panel import Action
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.hanoi import describe_rod, errand_facts, rod_name


def slide_line(words: Words, slide: Slide[TowerPicture]) -> str:
    assert slide.line
    if not (slide.picture and (chain := slide.picture.chain)):
        return words(slide.line)
    return words(slide.line, waiting=chain[0].disk + 1, **errand_facts(words, CLASSIC, chain[-1]))


class TowerPresenter:
    """It is also the scene's `Surface`."""

    def __init__(self, context: Context, exercise: TowerExercise, *, as_pile: bool = False) -> None:
        self._context = context
        self.exercise = exercise
        self.as_pile = as_pile
        self.tutor = ExerciseTutor(context, exercise, self._tune)
        self.input = DiskInput(CLASSIC, lambda: exercise.position, self.tutor.attempt)
        self._touched: Rod = 0

    @property
    def pointing(self) -> Rod | None:
        """The rod to tap next. A wrong disk in the air has to go back first."""
        answer, held = self.tutor.answer, self.input.held
        if answer is None or held is None:
            return answer.source if answer else None
        return answer.target if held == answer.source else held

    @property
    def ghosts(self) -> list[Ghost]:
        picture = self.tutor.slide.picture
        return picture.ghosts(self.exercise.position) if picture else []

    def line(self) -> str:
        return slide_line(self._context.words, self.tutor.slide)

    def description(self) -> str:
        """The lifted disk or the rods, and the hand, for one who cannot see them."""
        words, position, held = self._context.words, self.exercise.position, self.input.held
        rods = [describe_rod(words, CLASSIC, position, rod) for rod in range(CLASSIC.rods)]
        if held is None:
            state = f"{'; '.join(rods)}."
        else:
            state = words("hanoi.lifted", disk=position.index(held) + 1)
        if (rod := self.pointing) is None:
            return state
        return f"{state} {words('course.pointing', at=rod_name(words, CLASSIC, rod))}"

    def choose(self, rod: Rod) -> None:
        self._touch(rod, partial(self.input.choose, rod))

    def press(self, point: Point, box: Bounds) -> None:
        if point.on_board:
            self._touch(int(point.x * CLASSIC.rods), partial(self.input.press, point, box))

    def drag(self, point: Point) -> None:
        self._act(partial(self.input.drag, point))

    def release(self, point: Point) -> None:
        self._act(partial(self.input.release, point))

    def cancel(self) -> None:
        self._act(self.input.cancel)

    @property
    def _takes_moves(self) -> bool:
        return not self.tutor.done

    def _touch(self, rod: Rod, action: Action) -> None:
        self._touched = rod
        if self.tutor.is_narrating:
            self.tutor.turn(1)
        elif self._takes_moves:
            self._act(action)

    def _act(self, action: Action) -> None:
        try:
            action()
        except RefusalError:
            # The input refuses only to lift from an empty rod, and that too gets its picture.
            self.input.cancel()
            self.tutor.attempt(Move(self._touched, self._touched))
        self.tutor.changed.emit()

    def _tune(self, move: Move) -> sounds.Tune:
        return sounds.knock(self.exercise.position.index(move.target))
