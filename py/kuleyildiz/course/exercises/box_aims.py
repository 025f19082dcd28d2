"""What boxes are used for in the course: they are drawn, they settle, and they rule cells out."""

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.boxing import BARE_BOARD, Aim, BoardMove, BoxGuide, Judgement
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.exercises.marking import captioned, first_cell
from kuleyildiz.course.exercises.short_answers import short_answer
from kuleyildiz.course.tasks import BoxTask, Enbox, RuleOut, Settle
from kuleyildiz.stars.board import Cell, cell_set, cells_of
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import next_step, steps_up_to
from kuleyildiz.stars.ladder.steps import Step, collect
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.play.notes import StarBox, Unbox

TAUGHT = Technique.GROUP
"""The hardest technique, short of a chain, that comes before the boxes."""


def aim_of(task: BoxTask) -> Aim:
    match task:
        case Enbox():
            return Enboxing(task)
        case Settle():
            return Settling(task)
        case RuleOut():
            return RulingOut(task)


def _right(move: BoardMove) -> Judgement:
    return Judgement(Verdict(Outcome.RIGHT), move)


def _wrong(line: str, picture: Picture) -> Judgement:
    return Judgement(Verdict(Outcome.WRONG, [Slide(line, picture)]))


class Enboxing:
    """The wanted boxes are drawn, in any order, and every wrong one is mended or removed."""

    pen = None

    def __init__(self, task: Enbox) -> None:
        self._wanted = task.wanted
        self._board, _, self._solution = task.start

    def is_met(self, now: GamePosition) -> bool:
        return not (self._undrawn(now) or self._wrong_box(now))

    def picture(self, now: GamePosition) -> Picture:
        return Picture(Say.NEEDS, outlines=tuple(box.cells for box in self._undrawn(now)))

    def hint(self, now: GamePosition) -> Work[BoxGuide]:
        box = self._wrong_box(now)
        answer: BoardMove
        if box is None:
            answer = self._undrawn(now)[0]
            slide = Slide("course.say.box_slide", Picture(Say.NEEDS, outlines=(answer.cells,)))
        elif (answer := box._replace(stars=2)) in self._wanted:
            slide = Slide("course.say.box_tap", BARE_BOARD)
        elif box.stars == 1:
            slide = Slide("course.say.box_tap_red", BARE_BOARD)
        else:
            answer, slide = Unbox(box.cells), Slide("course.say.box_tap_again", BARE_BOARD)
        return at_once(Guide([slide], answer))

    def judge(self, now: GamePosition, move: BoardMove) -> Work[Judgement]:
        tapped = next((box for box in now.notes.boxes if box.cells == move.cells), None)
        if tapped is None:
            return at_once(self._judge_new(now, move))
        if tapped.is_right_for(self._solution):
            picture = Picture(Say.NEEDS, outlines=(tapped.cells,))
            return at_once(_wrong("course.say.box_is_right", picture))
        return at_once(_right(move))

    def _judge_new(self, now: GamePosition, move: BoardMove) -> Judgement:
        undrawn = self._undrawn(now)
        if move in undrawn:
            return _right(move)
        if any(move == StarBox(unit.cells) for unit in self._board.units):
            return Judgement(
                Verdict(Outcome.ASIDE, [Slide("course.say.box_other", BARE_BOARD)]), move
            )
        if wrong_box := self._wrong_box(now):
            return _wrong("course.say.box_no_new", Picture(Say.NEEDS, outlines=(wrong_box.cells,)))
        region = max((box.cells for box in undrawn), key=lambda c: (c & move.cells).bit_count())
        framed = Picture(Say.NEEDS, outlines=(region,))
        if move.cells.bit_count() == 1:
            return _wrong("course.say.box_no_tap", framed)
        if outside := move.cells & ~region:
            return _wrong("course.say.box_too_big", framed._replace(circled=outside))
        return _wrong("course.say.box_too_small", framed._replace(rings=region & ~move.cells))

    def _undrawn(self, now: GamePosition) -> list[StarBox]:
        drawn = {box.cells for box in now.notes.boxes}
        return [box for box in self._wanted if box.cells not in drawn]

    def _wrong_box(self, now: GamePosition) -> StarBox | None:
        return next((box for box in now.notes.boxes if not box.is_right_for(self._solution)), None)


class Settling:
    """Every star of the solution is right, until each box has its own."""

    pen = Mark.STAR

    def __init__(self, task: Settle) -> None:
        self._board, _, self._solution = task.start

    def is_met(self, now: GamePosition) -> bool:
        return all(box.cells & now.stars for box in now.notes.boxes)

    def picture(self, now: GamePosition) -> Picture:
        return BARE_BOARD

    def hint(self, now: GamePosition) -> Work[BoxGuide]:
        free = self._position(now).free
        for box in now.notes.boxes:
            if (left := box.cells & free).bit_count() == 1:
                return Guide([Slide("course.say.box_shrunk", BARE_BOARD)], Edit(Mark.STAR, left))
        step = yield from self._next_step(now)
        opening = [Slide("course.say.box_watch", BARE_BOARD)]
        slides = captioned(hint_pictures(step)) if now.stars else opening
        return Guide(slides, Edit(Mark.STAR, step.place))

    def judge(self, now: GamePosition, move: BoardMove) -> Work[Judgement]:
        if move.cells & self._solution:
            return _right(move)
        slides = yield from short_answer(
            self._position(now),
            now.marks,
            TAUGHT,
            first_cell(move.cells),
            lambda: self._next_step(now),
        )
        return Judgement(Verdict(Outcome.WRONG, slides))

    def _position(self, now: GamePosition) -> Position:
        return Position.of(self._board, *now.marks)

    def _next_step(self, now: GamePosition) -> Work[Step]:
        return next_step(self._position(now), self._solution)


class RulingOut:
    """The cells that the box's star takes, wherever in the box it is, get dots in any order.

    A dot that a technique proves is kept as well.
    """

    pen = Mark.DOT

    def __init__(self, task: RuleOut) -> None:
        self._board = board = task.start.board
        (box,) = task.boxes
        self._box = box.cells
        self._wanted = board.grid.everything & ~box.cells
        for cell in cells_of(box.cells):
            self._wanted &= board.ruled_out(1 << cell)

    def is_met(self, now: GamePosition) -> bool:
        return not self._wanted & ~now.dots

    def picture(self, now: GamePosition) -> Picture:
        return BARE_BOARD

    def hint(self, now: GamePosition) -> Work[BoxGuide]:
        left, places = self._wanted & ~now.dots, self._box & ~now.dots
        slides = [
            Slide(
                "course.say.box_try_too" if number else "course.say.box_try",
                self._trying(cell)._replace(crosses=left, rings=places),
            )
            for number, cell in enumerate(cells_of(places))
        ]
        closing = Slide("course.say.put_dots", Picture(Say.TAKES, crosses=left, rings=places))
        return at_once(Guide([*slides, closing], Edit(Mark.DOT, left & -left)))

    def judge(self, now: GamePosition, move: BoardMove) -> Work[Judgement]:
        """Of a drag, the right cells are kept and the first wrong one is answered."""
        # A box that dots have shrunk takes more cells than it did at first.
        proved = cell_set(cell for cell in cells_of(move.cells) if self._sparing(now, cell) is None)
        if move.cells & ~proved:
            position = Position.of(self._board, *now.marks)
            for step in (yield from collect(steps_up_to(position, TAUGHT.rung))):
                proved |= step.eliminate
        kept = Edit(Mark.DOT, move.cells & proved)
        if wrong := move.cells & ~proved:
            return Judgement(Verdict(Outcome.WRONG, [self._why_not(now, first_cell(wrong))]), kept)
        if move.cells & self._wanted:
            return _right(kept)
        return Judgement(Verdict(Outcome.ASIDE, [Slide("course.say.other_way")]), kept)

    def _sparing(self, now: GamePosition, cell: Cell) -> Cell | None:
        """A place for the box's star from which it does not take the cell."""
        places = cells_of(self._box & ~now.dots)
        spares = (p for p in places if p == cell or not self._board.ruled_out(1 << p) >> cell & 1)
        return next(spares, None)

    def _why_not(self, now: GamePosition, cell: Cell) -> Slide[Picture]:
        place = self._sparing(now, cell)
        assert place is not None
        if place == cell:
            return Slide("course.say.box_own_cell", Picture(Say.TAKES, rings=self._box & ~now.dots))
        return Slide("course.say.box_spares", self._trying(place)._replace(rings=1 << cell))

    def _trying(self, cell: Cell) -> Picture:
        shadow = Shadow(cell, True, tuple(self._board.units_of(cell)), 0)
        return Picture(Say.TAKES, cell=cell, trial=cell, shadow=shadow)
