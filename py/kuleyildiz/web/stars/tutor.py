"""İpucu on the page: works a hint out, then words it and draws it.

The reasoning and its wording are imported at the first press, to keep them out of start-up.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kuleyildiz.stars.ladder.steps import Mistake, Step
from kuleyildiz.stars.play.table import edit_for
from kuleyildiz.text.stars import describe_cells
from kuleyildiz.web import dom, sound
from kuleyildiz.web.game_frame import Message
from kuleyildiz.web.loop import Task
from kuleyildiz.web.ui.markup import Markup

if TYPE_CHECKING:
    from kuleyildiz.web.stars.board_view import BoardView
    from kuleyildiz.web.stars.screen import StarsScreen


class Tutor:
    def __init__(self, screen: StarsScreen) -> None:
        self._screen = screen
        self._table = screen.table
        self._thinking: Task[Step | Mistake] = Task()
        self._drawn: tuple[Step | Mistake | None, bool] = (None, False)

    def press(self) -> None:
        from kuleyildiz.stars.ladder.hints import next_hint

        table, game, marks = self._table, self._table.game, self._table.game.position

        def show(hint: Step | Mistake) -> None:
            # On a large board the player may have moved on meanwhile.
            if table.game is game and game.position == marks:
                table.show_hint(hint)
                self._screen.page.play(sound.HINT)
            self._screen.draw()

        if table.hint:
            table.advance_hint()
        elif not game.won and not self._thinking.pending:
            self._thinking.run(next_hint(game.puzzle, *marks), show)

    def stop(self) -> None:
        self._thinking.cancel()

    def message(self) -> Message | None:
        words, hint, size = self._screen.words, self._table.hint, self._table.game.board.size
        if hint is None:
            return Message(words("stars.thinking")) if self._thinking.pending else None
        from kuleyildiz.stars.ladder.explanation import hint_pictures
        from kuleyildiz.text.explain import caption

        look, *_, why = (caption(words, size, picture) for picture in hint_pictures(hint))

        if self._table.explained:
            return Message(why, "hint")
        return Message(f"{look} {words('stars.press_again')}", "hint")

    def draw(self, view: BoardView) -> None:
        screen, game = self._screen, self._table.game
        hint, explained = self._table.hint, self._table.explained
        if (hint, explained) == self._drawn:
            return
        self._drawn = hint, explained
        dom.set_attribute(screen.control("hint"), "data-presses", 1 + explained if hint else None)
        if hint is None:
            view.draw_over(Markup())
            return
        from kuleyildiz.stars.ladder.explanation import hint_pictures
        from kuleyildiz.web.stars.hint_drawing import hint_drawing

        picture = hint_pictures(hint)[-1 if explained else 0]
        view.draw_over(hint_drawing(game.board, *game.position, picture))
        affected = edit_for(hint).cells
        if screen.magnified:
            view.reveal(picture.focus)
        if explained:
            cells = describe_cells(screen.words, game.board.size, affected)
            screen.page.notices.announce(screen.words("stars.affected", cells=cells))
