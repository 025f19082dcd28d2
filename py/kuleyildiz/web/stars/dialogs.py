"""Choosing the next board: by size and level, the day's own, or one that the player brings."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.stars.generate.daily import daily_parameters
from kuleyildiz.stars.parameters import LEVELS, Level, offered_sizes
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.links import DAILY_TODAY, game_in, share_address
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.text.stars import describe_game, describe_kind
from kuleyildiz.web.dialogs import SetupDialog, ShareDialog
from kuleyildiz.web.loop import Task
from kuleyildiz.web.ui.markup import tag
from kuleyildiz.web.ui.widgets import button, choices, menu_item
from kuleyildiz.web.view import Dialog

if TYPE_CHECKING:
    from js import Element

    from kuleyildiz.web.stars.screen import StarsScreen


class StarsSetup(SetupDialog):
    def __init__(self, screen: StarsScreen, size: int, level: Level) -> None:
        super().__init__(screen.page)
        self._screen = screen
        words = self.words
        self.actions = {"start": self._start}
        sizes = {str(n): f"{n}×{n}" for n in offered_sizes()}
        levels = {
            offered.value: (
                tag("b", words(f"reasons.level.{offered.value}")),
                " ",
                tag("small", words(f"stars.level.{offered.value}")),
            )
            for offered in LEVELS
        }
        self.show(
            words("common.choose_game"),
            choices("size", words("stars.size"), sizes, str(size), style="chips.fours"),
            choices("level", words("stars.level"), levels, level.value, style="cards"),
            self.waiting_games(screen.table, partial(describe_game, words), screen.perform),
            foot=button("start", words("common.start"), style="primary"),
        )
        self.offer_only("size", offered_sizes(level))

    def changed(self, field: Element) -> None:
        self.offer_only("size", offered_sizes(Level(self.value("level"))))

    def _start(self) -> None:
        start = partial(self._screen.start, int(self.value("size")), Level(self.value("level")))
        self.close()
        self._screen.perform(start)


class StarsMenu(Dialog):
    def __init__(self, screen: StarsScreen) -> None:
        super().__init__(screen.page)
        page, words, today = self.page, self.words, self.page.time.today()
        link = page.link(share_address(screen.table.game))
        self.actions = {
            "daily": partial(page.go, DAILY_TODAY),
            "import": self.closing(partial(ImportDialog, screen)),
            "share": self.closing(partial(ShareDialog, page, words("common.link"), link)),
        }
        daily = describe_kind(words, *daily_parameters(today)[:2])
        if streak := load_streak(page.saves).current(today):
            daily += " · " + words("stars.streak_of", count=streak)
        items = (
            menu_item("daily", "calendar", words("page.daily"), daily),
            menu_item("import", "paste", words("stars.import.title"), words("stars.import.detail")),
            menu_item("share", "link", words("common.copy_link"), words("stars.link_detail")),
        )
        self.show(words("stars.more"), tag("div.menu", items))


class ImportDialog(Dialog):
    def __init__(self, screen: StarsScreen) -> None:
        super().__init__(screen.page)
        self._screen = screen
        self._task: Task[StarsGame] = Task()
        words = self.words
        self.actions = {"open": self._open}
        field = tag(
            "textarea",
            id="board-text",
            name="board",
            rows=7,
            placeholder="AABBB\nACCBB\nACDDB\nECCDD\nEEEED",
            autocapitalize="off",
            spellcheck="false",
        )
        self.show(
            words("stars.import.title"),
            tag("label", words("stars.import.how"), for_="board-text"),
            field,
            tag("p.feedback", role="alert"),
            foot=button("open", words("stars.import.open"), style="primary"),
        )

    def leave(self) -> None:
        self._task.cancel()

    def _open(self) -> None:
        self.feedback(self.words("stars.import.solving"))
        self._task.run(self._read(self.value("board")), self._play, self._refuse)

    def _read(self, text: str) -> Work[StarsGame]:
        return (yield from game_in(text, self._screen.table.shelf))

    def _play(self, game: StarsGame) -> None:
        self.close()
        table = self._screen.table
        if game.name != table.game.name:
            self._screen.perform(partial(table.start, game, give_up=False))

    def _refuse(self, refusal: RefusalError) -> None:
        self.feedback(self.words.refusal(refusal), "warning")
