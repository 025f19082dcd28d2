"""The board of a task, of either game, with its pictures and its hand."""

from functools import partial

from kuleyildiz.course.exercises.towers import Beating
from kuleyildiz.hanoi.rules import CLASSIC, Variant
from kuleyildiz.presenters.course.boxing import BoxingPresenter
from kuleyildiz.presenters.course.marking import MarkingPresenter
from kuleyildiz.presenters.course.tower import TowerPresenter
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.course.hand import Hand
from kuleyildiz.web.hanoi.ghosts import Ghosts
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.stars.board_view import BoardView
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.view import View


class MarkingView:
    """A board of Yıldızlar in the view's stage."""

    def __init__(
        self, view: View, words: Words, presenter: MarkingPresenter | BoxingPresenter
    ) -> None:
        self._presenter = presenter
        self.board = BoardView(view.find(".stage"), words, presenter.exercise.board)
        self.board.take_input(view, presenter, presenter.input, lambda: False)
        self._hand = Hand(self.board.root)
        self._drawn: object = None

    def draw(self) -> None:
        presenter, exercise = self._presenter, self._presenter.exercise
        board, picture = exercise.board, presenter.tutor.slide.picture
        self.board.show(presenter.marks, exercise.automatic_dots, unjudged=presenter.unjudged)
        self.board.show_details()
        if (picture, exercise.marks) != self._drawn:
            self._drawn = picture, exercise.marks
            stars, dots = exercise.marks
            dotted = dots | exercise.automatic_dots
            self.board.draw_over(
                hint_drawing(board, stars, dotted, picture) if picture else Markup()
            )
            if picture:
                self.board.bring_into_view(picture.focus)
            if exercise.done and exercise.pen is not Mark.DOT and board.is_solved_by(stars):
                self.board.show_status(stars)
        if pointing := presenter.pointing:
            row, column = divmod(pointing.first, board.size)
            down, across = divmod(pointing.last - pointing.first, board.size)
            place = {"cell_row": row, "cell_column": column, "down": down, "across": across}
            self._hand.point(pointing.gesture, size=board.size, **place)
        else:
            self._hand.point(None)


class TowerView:
    """The toy in the view's stage."""

    def __init__(self, view: View, words: Words, presenter: TowerPresenter) -> None:
        self._presenter = presenter
        exercise = presenter.exercise
        stage = view.find(".stage")
        self._scene = Scene(stage, words, Variant.CLASSIC, exercise.position, playable=True)
        self._ghosts = Ghosts(self._scene)
        self._hand = Hand(self._scene.root)
        view.board = self._scene.take_input(presenter, presenter.choose)
        for rod in range(CLASSIC.rods):
            view.keys[str(rod + 1)] = partial(presenter.choose, rod)
        view.keys["escape"] = presenter.cancel
        dom.set_attribute(self._scene.root, "data-pile", presenter.as_pile)
        if isinstance(exercise, Beating):
            dom.set_attribute(self._scene.root, "data-rhythm", True)
            dom.append(self._scene.root, _beats(words, goes_right=exercise.goes_right))

    def draw(self) -> None:
        presenter, scene = self._presenter, self._scene
        exercise, disks = presenter.exercise, presenter.input
        position = exercise.position
        holds_pile = presenter.as_pile and disks.held == position[0]
        dom.set_attribute(scene.root, "data-pile-held", holds_pile)
        if holds_pile:
            scene.mark_rods(disks.targets, None)
        else:
            scene.show_input(position, disks)
        if isinstance(exercise, Beating):
            scene.root.setAttribute("data-beat", "1" if exercise.is_smallest_next else "2")
        self._ghosts.show(position, presenter.ghosts)
        scene.name_rods()
        if (rod := presenter.pointing) is None:
            self._hand.point(None)
        else:
            on_rod = position.count(rod)
            self._hand.point("tap", rod=rod, level=on_rod - (disks.held is None))


def _beats(words: Words, *, goes_right: bool) -> Markup:
    """The two beats of the rhythm. The scene's `data-beat` lights one."""
    way = icon("right" if goes_right else "left")
    smallest = tag("b", 1)
    first = tag("span", (smallest, way) if goes_right else (way, smallest))
    return tag("div.beats", first, tag("span", words("course.other_disk")), aria_hidden="true")
