"""A set on paper: its pages, and then an answer page for each."""

from collections.abc import Callable, Mapping

from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.sets.pages import ROW, pages, places
from kuleyildiz.sets.puzzle_set import CourseStage, Item, PuzzleSet, Tower
from kuleyildiz.sets.tower_solution import shortest_moves
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import figure_on
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.figures import figure_name
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.sets.example import worked_example
from kuleyildiz.web.sets.stage_sheets import is_on_paper, stage_sheet
from kuleyildiz.web.stars.still_board import still_board

BOXES_A_LINE = {False: 7, True: 12}
"""Beside a tower, and under one that has a page to itself."""
LEAST_LINES = 4
MOST_LINES = {False: 6, True: 22}


class Worksheets:
    """Draws sets whose boards are solved. `code` gives the QR code of a page."""

    def __init__(
        self, words: Words, solved: Mapping[Board, Puzzle], code: Callable[[PuzzleSet], Content]
    ) -> None:
        self._words = words
        self._solved = solved
        self._code = code

    def markup(self, *sets: PuzzleSet) -> Markup:
        """The answers come after the pages of all the sets."""
        sheets = [
            (page, self._code(page), f"{number} / {len(cut)}")
            for cut in map(pages, sets)
            for number, page in enumerate(cut, 1)
        ]
        return join(
            self._worksheet(*sheet, answers=answers)
            for answers in (False, True)
            for sheet in sheets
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
                self._item(page, number, item, answers=answers)
                for number, item in page.numbered.items()
            ),
        )
        foot = (
            tag("span", words("common.site"), " · ", folio),
            tag("span", words("worksheets.scan")) if code else None,
        )
        content = (
            tag("div.worksheet-head", tag("div", title, lines), code),
            tag("div.worksheet-body", body),
            tag("p.worksheet-foot", foot),
        )
        return tag("div.worksheet", tag("div.worksheet-content", content), data_answers=answers)

    def _item(self, page: PuzzleSet, number: int, item: Item, *, answers: bool) -> Markup:
        if isinstance(item, CourseStage):
            return stage_sheet(self._words, number, item, answers=answers)
        if isinstance(item, Tower):
            hidden = page.hides_minimum and not answers
            return self._tower(number, item, answers=answers, hides_minimum=hidden)
        return self._board(number, item, answers=answers)

    def _rules(self, page: PuzzleSet) -> Content:
        words, rules = self._words, []
        counts = {item.stars_per_unit for item in page.items if isinstance(item, Board)}
        if len(counts) == 1:
            rules.append(words("worksheets.rules", count=min(counts)))
        elif counts:
            rules.append(words("worksheets.mixed_rules"))
        if any(isinstance(item, Tower) for item in page.items):
            rules.append(words("worksheets.tower_rules"))
        elif any(isinstance(item, CourseStage) and is_on_paper(item) for item in page.items):
            rules.append(words("discovery.sheet.rules"))
        return (tag("p", rule) for rule in rules)

    def _board(self, number: int, board: Board, *, answers: bool) -> Markup:
        words, (_, solution, level) = self._words, self._solved[board]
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

    def _tower(self, number: int, tower: Tower, *, answers: bool, hides_minimum: bool) -> Markup:
        words, moves, large = self._words, shortest_moves(tower), places(tower) > ROW
        rods = words(f"worksheets.rods_{RULES[tower.variant].rods}").split()
        fewest = words("worksheets.fewest", count=len(moves))
        if answers:
            boxes = [f"{rods[source]}\n→ {rods[target]}" for source, target in moves]
        elif hides_minimum:
            boxes = ["→"] * (MOST_LINES[large] * BOXES_A_LINE[large])
            fewest = words("worksheets.my_moves")
        else:
            # Room for twice the fewest moves, in whole lines.
            wanted = max(-(-2 * len(moves) // BOXES_A_LINE[large]), LEAST_LINES)
            lines = min(wanted, MOST_LINES[large])
            boxes = ["→"] * (lines * BOXES_A_LINE[large])
        rule = words(f"hanoi.rule.{tower.variant.value}")
        about = (
            tag("p", tag("b", number), " ", describe_tower(words, tower.variant, len(tower.start))),
            still_tower(*tower, rods),
            tag("p", rule) if tower.variant is not Variant.CLASSIC else None,
            tag("p", fewest),
        )
        grid = tag("div.move-boxes", (tag("span", box) for box in boxes))
        return tag("div.worksheet-tower", tag("div", about), grid, data_large=large)
