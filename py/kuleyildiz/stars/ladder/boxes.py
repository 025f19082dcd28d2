"""Reads the player's boxes: what follows from a right one, and what shows that one is wrong."""

from collections.abc import Iterable, Iterator, Sequence

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.ladder.blocks import Block, blocks_of
from kuleyildiz.stars.ladder.deductions.fit import steps_from
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.room import room
from kuleyildiz.stars.ladder.solver import steps_up_to
from kuleyildiz.stars.ladder.step_pictures import units_picture
from kuleyildiz.stars.ladder.steps import Box, Quota, Step, WrongBox, collect, first
from kuleyildiz.stars.ladder.techniques import Technique

_EXACT_BLOCKS = (
    Say.STAR_BESIDE_BLOCKS,
    Say.GIVES_AT_MOST,
    Say.GIVES_AT_LEAST,
    Say.STAR_AT_EACH_END,
    Say.STAR_IN_EACH_BOX,
    Say.FIT_ONLY_SO,
    Say.ROOM_IS_KEPT,
)
"""The blocks of these pictures are full in the solution. Others only show a lack of room."""


def open_boxes(position: Position, boxes: Iterable[Box]) -> list[Block]:
    """The free cells of each box that lacks a star, and how many it lacks."""
    lacking = ((cells, stars - (cells & position.stars).bit_count()) for cells, stars in boxes)
    return [Block(cells & position.free, stars) for cells, stars in lacking if stars > 0]


def box_steps(position: Position, boxes: Iterable[Box]) -> Work[list[Step]]:
    """Fit, on each right box. A box that only repeats a unit is left to the ladder."""
    units = {cells for _, cells, _ in position.open_units}
    quotas = [Quota((), *box) for box in open_boxes(position, boxes) if box.cells not in units]
    technique = Technique.FIT if position.board.stars_per_unit > 1 else Technique.NO_ROOM
    return collect(steps_from(technique, position, quotas))


def is_boxed_already(picture: Picture, known: list[Block]) -> bool:
    """Whether the player's boxes show all that this picture would."""
    is_limit = picture.say in (Say.GIVES_AT_MOST, Say.GIVES_AT_LEAST)
    return is_limit and all(block in known for block in picture.blocks)


def boxes_to_leave(pictures: Iterable[Picture], after: Position, boxes: Iterable[Box]) -> list[Box]:
    """The pictures' boxes that hold exactly their number, and that still say something new."""
    known = {cells for _, cells, _ in after.open_units}
    known |= {box.cells for box in open_boxes(after, boxes)}
    left: list[Box] = []
    for box in open_boxes(after, _exact_boxes(pictures)):
        if box.cells not in known and box.cells.bit_count() > box.holds:
            known.add(box.cells)
            left.append(box)
    return left


def _exact_boxes(pictures: Iterable[Picture]) -> Iterator[Box]:
    for picture in pictures:
        if picture.chain_stars or picture.chain_dots:
            continue  # It rests on a supposition that turns out false.
        if picture.say in _EXACT_BLOCKS:
            yield from picture.blocks
        elif picture.say in (Say.PART_HOLDS, Say.SHARE_IS_EXACT):
            yield picture.rings | picture.stars, picture.number


def explained_box(position: Position, wrong: Sequence[Box]) -> Work[WrongBox]:
    """A box that is plainly wrong, or else the first, with the easiest step that shows it."""
    for box in wrong:
        if _plain_fault(position, box):
            return WrongBox(position, box)
    box = wrong[0]
    steps = steps_up_to(position, Technique.SHARES.rung)
    reason = yield from first(step if step and _breaks(step, box) else None for step in steps)
    return WrongBox(position, box, reason)


def _breaks(step: Step, box: Box) -> bool:
    """Whether the step leaves the box with too many stars, or too little room."""
    (cells, stars), after = box, step.result
    lacking = stars - (cells & after.stars).bit_count()
    return lacking < 0 or room(after.board.grid, cells & after.free, lacking) < lacking


def wrong_box_pictures(wrong: WrongBox, tried: Cell | None = None) -> list[Picture]:
    position, box, step = wrong
    cells, stars = box
    if step:
        verdict = Picture(Say.SO_BOX_IS_WRONG, number=stars, stars=step.place)
        reasons = [*reason_pictures(step, tried), verdict._replace(crosses=step.eliminate)]
    else:
        reasons = [_plain_fault(position, box) or Picture(Say.WRONG_BOX, number=stars)]
    shown = cells & (position.free | position.stars) or cells
    return [
        picture._replace(wrong_box=shown, ruled_out=position.ruled_out)
        for picture in (Picture(Say.LOOK_AT_WRONG_BOX), *reasons)
    ]


def _plain_fault(position: Position, box: Box) -> Picture | None:
    """The stars in it, its room, or one unit that must give it more or has too few to give."""
    cells, stars = box
    grid, free = position.board.grid, cells & position.free
    placed = (cells & position.stars).bit_count()
    if placed > stars:
        return Picture(Say.BOX_HAS_MORE, number=placed)
    if placed + room(grid, free, stars - placed) < stars:
        return Picture(Say.BOX_LACKS_ROOM, number=stars, rings=free, blocks=blocks_of(grid, free))
    for unit, unit_cells, need in position.open_units:
        if unit_cells & free:
            picture = units_picture(Say.BOX_GETS_MORE, position, (unit,))
            if (least := placed + need - room(grid, unit_cells & ~free, need)) > stars:
                return picture._replace(number=least)
            if (most := placed + need + room(grid, free & ~unit_cells, stars)) < stars:
                return picture._replace(say=Say.BOX_GETS_FEWER, number=most)
    return None
