"""The screen on which Yıldızlar is played. Its dialogs are imported on need."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kuleyildiz.core.address import Address
from kuleyildiz.core.gestures import Point
from kuleyildiz.core.shelf import Shelf
from kuleyildiz.core.work import Work
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.game import STARS_GAME, StarsGame
from kuleyildiz.stars.play.links import DAILY_TODAY, address_of, game_at, share_address, usual_kind
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.stars.play.pencil import Pencil
from kuleyildiz.stars.play.records import load_best_time
from kuleyildiz.stars.play.stroke import cell_at
from kuleyildiz.stars.play.table import StarsTable
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.stars import describe_conflict, describe_game
from kuleyildiz.web import dom, sound
from kuleyildiz.web.game_frame import Message, stat
from kuleyildiz.web.game_screen import GameScreen
from kuleyildiz.web.loop import Task
from kuleyildiz.web.page import Page
from kuleyildiz.web.stars.board_view import BoardView
from kuleyildiz.web.stars.midnight import Midnight
from kuleyildiz.web.stars.supply import Supply, deal
from kuleyildiz.web.stars.tutor import Tutor
from kuleyildiz.web.ui.markup import tag
from kuleyildiz.web.ui.widgets import button, icon_button

if TYPE_CHECKING:
    from js import Element

ARROWS = {"arrowup": (-1, 0), "arrowdown": (1, 0), "arrowleft": (0, -1), "arrowright": (0, 1)}
MARK_KEYS = {"s": Mark.STAR, "x": Mark.DOT, ".": Mark.DOT, "delete": Mark.EMPTY}
ZOOM_FROM_SIZE = 13


def open_stars(page: Page, address: Address) -> Work[StarsScreen]:
    shelf = Shelf(page.saves, STARS_GAME, page.time)
    game = shelf.get(page.game_of_tab) or (yield from game_at(address, shelf, deal))
    return StarsScreen(page, StarsTable(shelf, game))


class StarsScreen(GameScreen[StarsTable]):
    def __init__(self, page: Page, table: StarsTable) -> None:
        super().__init__(page, table)
        words = self.words
        self.surface = self._pencil = Pencil(table, lambda: page.settings.dot_first)
        self._supply = Supply()
        self._dealing: Task[Puzzle] = Task()
        self._tutor = Tutor(self)
        self._midnight = Midnight(page, table.game)
        self.actions |= {
            "clear": table.clear,
            "setup": self._open_setup,
            "more": self._open_menu,
            "zoom": lambda: self._magnify(not self.magnified),
        }
        self.keys |= {
            **{key: partial(self._step, *way) for key, way in ARROWS.items()},
            **{key: partial(self._mark_by_key, mark) for key, mark in MARK_KEYS.items()},
            **dict.fromkeys((" ", "enter"), partial(self._mark_by_key, None)),
            "escape": table.hide_hint,
        }
        count = tag("span.placed"), tag("small", " / ", tag("span.wanted"))
        self.show_frame(
            "stars",
            words("page.stars"),
            for_play=button("clear", words("stars.clear"), "clear"),
            for_game=(button("setup", ""), button("more", words("stars.more"), "more")),
            count=stat(words("stars.placed"), count),
            tools=icon_button("zoom", words("stars.zoom"), "zoom_in"),
        )

    @property
    def busy(self) -> bool:
        return self._dealing.pending

    def start(self, size: int, level: Level) -> None:
        self._dealing.run(self._supply.take(size, level), self._dealt)

    def new_game(self) -> None:
        self.start(*self._kind_to_come())

    def undo(self) -> None:
        if self.busy:
            self._dealing.cancel()
        else:
            super().undo()

    def hint(self) -> None:
        if not self.busy:
            self._tutor.press()

    def activate(self, target: Element) -> None:
        if (cell := self._view.cell_of(target)) is not None:
            self._pencil.cycle(cell)

    def right_click(self, point: Point) -> None:
        if (cell := cell_at(self.table.game.board.size, point)) is not None:
            self._pencil.toggle(cell, Mark.DOT)

    def address(self) -> Address:
        game = self.table.game
        return DAILY_TODAY if self._midnight.watches(game) else address_of(game)

    def address_elsewhere(self) -> Address:
        return share_address(self.table.game)

    def leave(self) -> None:
        super().leave()
        self._midnight.stop()
        self._supply.stop()
        self._dealing.cancel()
        self._tutor.stop()

    def tick(self) -> None:
        super().tick()
        self._midnight.check(self.table.game, occupied=self.occupied)

    def set_up_board(self) -> None:
        game, stage, words = self.table.game, self.find(".stage"), self.words
        board = game.board
        # The player may have chosen this game while another was still being made.
        self._dealing.cancel()
        self._view = BoardView(stage, words, board)
        self.board = self._view.root
        self._in_pieces = not all(board.grid.is_connected(region.cells) for region in board.regions)
        self._heard = game.position
        self._magnify(False)
        self.control("zoom").hidden = board.size < ZOOM_FROM_SIZE
        self.set_text(".subtitle", describe_game(words, game))
        self.set_text(".wanted", board.size)
        size = tag("b", board.size, "×", board.size)
        self.relabel("setup", "grid", (words("stars.size"), " ", size))
        self._supply.prepare(*self._kind_to_come())

    def draw_board(self) -> None:
        marks, board = self._pencil.marks, self.table.game.board
        self._view.show(marks, board.ruled_out(marks.stars) if self.page.settings.auto_dots else 0)

    def draw_panel(self) -> None:
        game, marks = self.table.game, self.table.game.position
        self.set_text(".placed", marks.stars.bit_count())
        self.set_attribute(".stage", "data-letters", self.page.settings.letters or self._in_pieces)
        self.set_attribute(".stage", "aria-busy", "true" if self.busy else None)
        self.enable("clear", any(marks) and not game.won)
        self._tutor.draw(self._view)

    def message(self) -> Message:
        game, words = self.table.game, self.words
        if self.busy:
            return Message(words("stars.dealing"))
        if game.won:
            return Message(words("stars.won"), "success")
        if hint := self._tutor.message():
            return hint
        if game.board.conflicts(game.position.stars):
            return Message(describe_conflict(words, game.board, game.position.stars), "warning")
        if game.begun:
            return Message(words("stars.reminder"))
        if game.puzzle.level is None:
            return Message(words("stars.several"), "hint")
        dot_first = self.page.settings.dot_first
        return Message(words("stars.welcome_dot_first" if dot_first else "stars.welcome"))

    def record(self) -> str | None:
        size, level = self.table.game.board.size, self.table.game.offered_level
        best = load_best_time(self.page.saves, size, level) if level else None
        return None if best is None else self.words.duration(best, tenths=True)

    def open_help(self) -> None:
        from kuleyildiz.web.stars.help import StarsHelp

        StarsHelp(self.page)

    def open_result(self) -> None:
        from kuleyildiz.web.stars.result import StarsResult

        StarsResult(self)

    def _open_setup(self) -> None:
        from kuleyildiz.web.stars.dialogs import StarsSetup

        StarsSetup(self, *self._kind_to_come())

    def _open_menu(self) -> None:
        from kuleyildiz.web.stars.dialogs import StarsMenu

        StarsMenu(self)

    def _kind_to_come(self) -> tuple[int, Level]:
        return self.table.game.free_kind or usual_kind(self.table.shelf)

    def _dealt(self, puzzle: Puzzle) -> None:
        self.table.start(StarsGame(puzzle, fresh=True))
        self.draw()

    def _step(self, down: int, right: int) -> None:
        self._view.step(down, right)

    def _mark_by_key(self, mark: Mark | None) -> None:
        cell = self._view.focused
        if cell is None:
            self._view.step(0, 0)
        elif mark is None:
            self._pencil.cycle(cell)
        else:
            self._pencil.toggle(cell, mark)

    def _magnify(self, on: bool) -> None:
        dom.set_attribute(self.root, "data-zoomed", on)
        self.show_toggle("zoom", "zoom_out" if on else "zoom_in", on=on)

    def echo(self) -> None:
        board, marks = self.table.game.board, self.table.game.position
        before, self._heard = self._heard, marks
        changed = (marks.stars ^ before.stars) | (marks.dots ^ before.dots)
        if not changed:
            return
        new_stars, red = marks.stars & ~before.stars, board.conflicts(marks.stars)
        self.page.play(sound.WRONG if new_stars & red else sound.STAR if new_stars else sound.TICK)
        if changed.bit_count() == 1:
            cell = changed.bit_length() - 1
            news = self._view.describe(cell, "conflict" if changed & red else marks.at(cell).value)
        else:
            news = self.words("stars.cells_changed", count=changed.bit_count())
        self.page.notices.announce(news)
