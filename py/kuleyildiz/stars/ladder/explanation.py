"""Tells a hint in pictures: where to look, and then one idea a picture."""

from kuleyildiz.stars.board import Board, Cell, CellSet, cell_set, cells_of, union
from kuleyildiz.stars.ladder.chain_pictures import chain_pictures, chain_summary, supposed_cell
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow
from kuleyildiz.stars.ladder.step_pictures import step_pictures, units_picture
from kuleyildiz.stars.ladder.steps import Chain, Clash, Enclosure, Mistake, Quota, Step, WrongMarks
from kuleyildiz.stars.ladder.techniques import Technique

_RESTS_ON_SHARES = (Say.MOST_ADDS_UP, Say.LEAST_ADDS_UP, Say.PART_HOLDS, Say.PART_IS_EMPTY)
"""These rely on every region that reaches their lines, though they ring one at most."""


def hint_pictures(hint: Step | Mistake, tried: Cell | None = None) -> list[Picture]:
    """The first picture only says where to look, and keeps the answer back.

    A picture with several crosses tries a star on one of them: on `tried`, if that is one.
    """
    if isinstance(hint, Mistake):
        return _mistake(hint, tried)
    look = _look(hint)._replace(ruled_out=hint.position.ruled_out)
    return [look, *reason_pictures(hint, tried)]


def reason_pictures(reason: Step | Clash, tried: Cell | None = None) -> list[Picture]:
    """The reasoning alone. Its last picture has the conclusion."""
    if isinstance(reason, Clash):
        pictures = [_clash(reason)]
    elif isinstance(reason.evidence, Chain):
        pictures = list(chain_pictures(reason, reason.evidence, tried))
    else:
        pictures = step_pictures(reason, tried)
    return [picture._replace(ruled_out=reason.position.ruled_out) for picture in pictures]


def _look(step: Step) -> Picture:
    position, evidence = step.position, step.evidence
    if isinstance(evidence, Chain):
        return Picture(Say.LOOK_AT_CELL, cell=supposed_cell(step), outlines=(step.eliminate,))
    if step.technique is Technique.REVEALED:
        return Picture(Say.NO_REASON)
    if isinstance(evidence, Quota) and not evidence.units:
        return Picture(Say.LOOK_HERE, outlines=(evidence.area,), own_box=evidence.area)
    if position.board.stars_per_unit > 1:
        has_stars = union(evidence.units) & position.stars
        return units_picture(Say.NEEDS_MORE if has_stars else Say.NEEDS, position, evidence.units)
    if isinstance(evidence, Enclosure):
        return units_picture(Say.LOOK_WHERE, position, evidence.units)
    if step.technique is Technique.NO_ROOM:
        return units_picture(Say.LOOK_AT_RINGS, position, evidence.units)
    return units_picture(Say.LOOK_FOR_STAR, position, evidence.units)._replace(rings=0)


def _clash(clash: Clash) -> Picture:
    position, cell, unit = clash
    if unit:
        stars = position.board.stars_per_unit
        picture = Picture(Say.UNIT_IS_FULL, (unit,), number=stars, outlines=(unit.cells,))
        return picture._replace(cell=cell, crosses=1 << cell)
    star = next(cells_of(position.board.grid.neighbours[cell] & position.stars))
    return Picture(Say.TOUCHES, cell=cell, shadow=Shadow(star, True, (), 0), crosses=1 << cell)


def _mistake(mistake: Mistake, tried: Cell | None) -> list[Picture]:
    cell, is_star, reason, wrong = mistake
    mark = 1 << cell
    look = Picture(Say.LOOK_AT_WRONG_STAR if is_star else Say.LOOK_AT_WRONG_DOT, circled=mark)
    if not reason:
        return [
            look,
            Picture(Say.WRONG_STAR if is_star else Say.WRONG_DOT, cell=cell, circled=mark),
        ]
    if isinstance(reason, Step) and isinstance(chain := reason.evidence, Chain) and chain.is_long:
        pictures = [chain_summary(reason, chain)._replace(ruled_out=reason.position.ruled_out)]
    else:
        pictures = reason_pictures(reason, tried)
    board = reason.position.board
    return [
        look,
        *(one._replace(circled=mark | _in_the_way(board, one, wrong)) for one in pictures),
    ]


def _in_the_way(board: Board, picture: Picture, wrong: WrongMarks) -> CellSet:
    """The wrong marks that would contradict a picture unless they were shown to be wrong."""
    used = picture.rings | picture.stars | picture.crosses
    used |= cell_set(picture.chain_stars) | picture.chain_dots
    if picture.say in _RESTS_ON_SHARES:
        lines = union(picture.covers)
        used |= union(region for region in board.regions if region.cells & lines)
    counted = union(picture.units + picture.covers)
    for cell in cells_of(used):
        counted |= board.reach[cell]
    return wrong.stars & counted | wrong.dots & used
