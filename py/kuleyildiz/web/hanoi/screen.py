"""The screen on which Hanoi is played. Its dialogs are imported on need."""

from random import Random

from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.hanoi.game import HanoiPresenter, open_hanoi
from kuleyildiz.presenters.panel import Action
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.game.frame import GameFrame, Layout, stat
from kuleyildiz.web.hanoi.ghosts import Ghosts
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def show_hanoi(page: Page) -> View:
    presenter = open_hanoi(page.context, Random())
    frame = GameFrame(page, presenter, hanoi_layout(page.words, presenter))
    HanoiView(page, presenter, frame.view).connect(frame)
    return frame.view


def hanoi_layout(words: Words, presenter: HanoiPresenter) -> Layout:
    tally = stat(words("hanoi.moves_and_minimum"), "moves", "minimum")
    if presenter.hides_minimum:
        tally = stat(words("hanoi.moves"), "moves")
    return Layout(
        "hanoi",
        words("page.hanoi"),
        buttons=("undo", "hint", "new", "setup"),
        quiet_buttons=("redo", "solve", "speed"),
        tally=tally,
    )


class HanoiView:
    """The toy in the frame's stage, and the ways to Hanoi's dialogs."""

    _scene: Scene
    _ghosts: Ghosts

    def __init__(self, page: Page, presenter: HanoiPresenter, view: View) -> None:
        self._page = page
        self._presenter = presenter
        self._flow = presenter.flow
        self._view = view

    def connect(self, frame: GameFrame, open_result: Action | None = None) -> None:
        frame.connect(self._set_up, open_result or self._open_result)
        self._view.actions |= {"setup": self._open_setup, "help": self._open_help}
        self._flow.changed.connect(self._draw)
        self._flow.dragged.connect(self._draw)
        self._flow.painted.connect(lambda: self._scene.name_rods())

    def _set_up(self) -> None:
        game, words, stage = self._flow.game, self._flow.context.words, self._view.find(".stage")
        self._scene = Scene(stage, words, game.variant, game.position, playable=True)
        self._ghosts = Ghosts(self._scene)
        self._view.board = self._scene.take_input(self._flow, self._presenter.choose)
        if game.variant is not Variant.CLASSIC:
            dom.append(stage, tag("p.special-rule", words(f"hanoi.rule.{game.variant.value}")))

    def _draw(self) -> None:
        self._scene.set_pace(self._presenter.pace_ms)
        self._scene.show_input(self._flow.game.position, self._flow.play.input)
        self._ghosts.show_advice(self._flow.game.position, self._flow.play.advice)
        self._view.set_attribute(".stage", "data-won", self._flow.game.won)

    def _open_help(self) -> None:
        from kuleyildiz.web.hanoi.help import open_help

        open_help(self._page, hides_minimum=self._presenter.hides_minimum)

    def _open_result(self) -> None:
        from kuleyildiz.web.hanoi.dialogs import open_hanoi_result

        open_hanoi_result(self._page, self._presenter)

    def _open_setup(self) -> None:
        from kuleyildiz.web.hanoi.dialogs import open_setup

        open_setup(self._page, self._presenter)
