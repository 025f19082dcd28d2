"""A set on paper: its pages, and then an answer page for each."""

from collections.abc import Callable

from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.sets.maker import Maker
from kuleyildiz.sets.pages import ROW, pages, places
from kuleyildiz.sets.puzzle_set import PuzzleSet, Tower
from kuleyildiz.sets.tower_solution import shortest_moves
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import figure_on
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.figures import figure_name
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.sets.example import worked_example
from kuleyildiz.web.stars.still_board import still_board

BOXES_A_LINE = {False: 7, True: 12}
"""Beside a tower, and under one that has a page to itself."""
LEAST_LINES = 4
MOST_LINES = {False: 6, True: 22}


class Worksheets:
    """Draws the maker's set. `code` gives the QR code of a page."""

    def __init__(self, words: Words, maker: Maker, code: Callable[[PuzzleSet], Content]) -> None:
        self._words = words
        self._maker = maker
        self._code = code

    def markup(self) -> Markup:
        cut = pages(self._maker.puzzles)
        if not cut:
            # Whenever the browser prints, the page says something.
            key = "worksheets.not_ready" if self._maker.busy else "sets.empty"
            return tag("div.worksheet", tag("p.worksheet-note", self._words(key)))
        codes = [self._code(page) for page in cut]
        return join(
            self._worksheet(page, code, f"{number} / {len(cut)}", answers=answers)
            for answers in (False, True)
            for number, (page, code) in enumerate(zip(cut, codes, strict=True), 1)
        )

    def _worksheet(self, page: PuzzleSet, code: Content, folio: str, *, answers: bool) -> Markup:
        words = self._words
        lines: Content = tag("p.answers-mark", words("worksheets.answers"))
        if not answers:
            lines = tag("p.name", words("worksheets.name")), self._rules(page)
        title = tag("h3", page.title or words("sets.untitled"))
        body = (
            worked_example(words, page.items[0]) if page.example and not answers else None,
            (
                self._tower(number, item, answers=answers)
                if isinstance(item, Tower)
                else self._board(number, item, answers=answers)
                for number, item in page.numbered.items()
            ),
        )
        foot = (
            tag("span", words("common.site"), " · ", folio),
            tag("span", words("worksheets.scan")),
        )
        content = (
            tag("div.worksheet-head", tag("div", title, lines), code),
            tag("div.worksheet-body", body),
            tag("p.worksheet-foot", foot),
        )
        return tag("div.worksheet", tag("div.worksheet-content", content), data_answers=answers)

    def _rules(self, page: PuzzleSet) -> Content:
        words, rules = self._words, []
        counts = {item.stars_per_unit for item in page.items if isinstance(item, Board)}
        if len(counts) == 1:
            rules.append(words("worksheets.rules", count=min(counts)))
        elif counts:
            rules.append(words("worksheets.mixed_rules"))
        if any(isinstance(item, Tower) for item in page.items):
            rules.append(words("worksheets.tower_rules"))
        return (tag("p", rule) for rule in rules)

    def _board(self, number: int, board: Board, *, answers: bool) -> Markup:
        words, (_, solution, level) = self._words, self._maker.solved[board]
        figure = figure_on(board)
        facts = (
            *([figure_name(words, figure)] if figure else []),
            f"{board.size}×{board.size}",
            words(f"reasons.level.{level.value}" if level else "stars.several_solutions"),
            words("stars.count", count=board.stars_per_unit),
        )
        label = tag("b", number), (tag("span", fact) for fact in facts)
        drawing = still_board(board, Marks(solution if answers else 0))
        return tag("div.worksheet-board", tag("p", label), drawing, data_large=places(board) > ROW)

    def _tower(self, number: int, tower: Tower, *, answers: bool) -> Markup:
        words, moves, large = self._words, shortest_moves(tower), places(tower) > ROW
        if answers:
            boxes = [f"{source + 1} → {target + 1}" for source, target in moves]
        else:
            # Room for twice the fewest moves, in whole lines.
            wanted = max(-(-2 * len(moves) // BOXES_A_LINE[large]), LEAST_LINES)
            lines = min(wanted, MOST_LINES[large])
            boxes = ["→"] * (lines * BOXES_A_LINE[large])
        rule = words(f"hanoi.rule.{tower.variant.value}")
        about = (
            tag("p", tag("b", number), " ", self._maker.describe(tower)),
            still_tower(*tower),
            tag("p", rule) if tower.variant is not Variant.CLASSIC else None,
            tag("p", words("worksheets.fewest", count=len(moves))),
        )
        grid = tag("div.move-boxes", (tag("span", box) for box in boxes))
        return tag("div.worksheet-tower", tag("div", about), grid, data_large=large)
