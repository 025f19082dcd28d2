"""A4 pages of boards to print, with their answers on pages of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import window

from kuleyildiz.core.work import Work
from kuleyildiz.stars.parameters import LEVELS, Level, offered_sizes
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.stars import describe_kind
from kuleyildiz.web import dom
from kuleyildiz.web.loop import Task
from kuleyildiz.web.page import Page
from kuleyildiz.web.stars.figure import figure
from kuleyildiz.web.stars.supply import deal
from kuleyildiz.web.ui.markup import Content, Markup, join, tag
from kuleyildiz.web.ui.widgets import button, select
from kuleyildiz.web.view import Screen

if TYPE_CHECKING:
    from js import Element

BOARDS_A_PAGE = 6
ANSWERS_A_PAGE = 12
COUNTS = range(1, 37)


class WorksheetScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        words = self.words
        self._task: Task[None] = Task()
        self.actions = {"again": self._make, "print": lambda: window.print()}
        levels = {level.value: words(f"reasons.level.{level.value}") for level in LEVELS}
        sizes = {str(size): f"{size}×{size}" for size in offered_sizes()}
        counts = {str(count): str(count) for count in COUNTS}
        form = (
            select("size", words("stars.size"), sizes, "6"),
            select("level", words("stars.level"), levels, Level.EASY.value),
            select("count", words("worksheets.count"), counts, str(BOARDS_A_PAGE)),
        )
        buttons = (
            button("again", words("worksheets.again"), "new"),
            button("print", words("worksheets.print"), "print", style="primary"),
        )
        self.show(
            "page worksheets",
            words("worksheets.title"),
            self.top_bar(words("worksheets.title")),
            tag(
                "section.panel",
                tag("p", words("worksheets.intro")),
                tag("div.fields", form),
                tag("div.buttons", buttons),
                tag("p.feedback", role="status"),
            ),
            tag("div.papers"),
        )
        self._make()

    def changed(self, field: Element) -> None:
        self._make()

    def leave(self) -> None:
        self._task.cancel()

    def _make(self) -> None:
        level = Level(self.value("level"))
        size = self.offer_only("size", offered_sizes(level))
        self.enable("print", False)
        work = self._fill_papers(size, level, int(self.value("count")))
        self._task.run(work, lambda _: self.enable("print", True))

    def _fill_papers(self, size: int, level: Level, count: int) -> Work[None]:
        words, papers = self.words, self.find(".papers")
        dom.fill(papers, join())
        puzzles: list[Puzzle] = []
        while len(puzzles) < count:
            self.feedback(words("worksheets.making", made=len(puzzles), count=count))
            puzzle = yield from deal(size, level)
            if puzzle not in puzzles:
                puzzles.append(puzzle)

        kind = describe_kind(words, size, level)
        for answers, a_page in ((False, BOARDS_A_PAGE), (True, ANSWERS_A_PAGE)):
            for index, puzzle in enumerate(puzzles):
                if index % a_page == 0:
                    boards = dom.find(
                        ".boards", dom.append(papers, self._paper(kind, answers=answers))
                    )
                picture = figure(puzzle.board, Marks(puzzle.solution if answers else 0))
                dom.append(boards, tag("div", tag("b", index + 1), picture))
                yield
        pages = len(list(papers.querySelectorAll(".paper")))
        self.feedback(words("worksheets.ready", count=pages))

    def _paper(self, kind: str, *, answers: bool) -> Markup:
        words = self.words
        title = words("worksheets.answers" if answers else "page.stars")
        for_pupils: Content = None
        if not answers:
            for_pupils = (
                tag("span.name", words("worksheets.name")),
                tag("p", words("worksheets.rules")),
            )
        head = tag("div.paper-head", tag("h2", title, " ", tag("small", kind)), for_pupils)
        return tag(
            "div.paper", tag("div.paper-face", head, tag("div.boards")), data_answers=answers
        )
