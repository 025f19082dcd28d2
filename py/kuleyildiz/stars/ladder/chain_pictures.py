"""The pictures of a chain. Each shows what was supposed and found before it, and adds one thing."""

from collections.abc import Iterator

from kuleyildiz.stars.board import Cell, cells_of
from kuleyildiz.stars.ladder.blocks import blocks_of
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.step_pictures import (
    enclosure_picture,
    shadow_of,
    step_pictures,
    units_picture,
)
from kuleyildiz.stars.ladder.steps import Chain, Enclosure, Step


def supposed_cell(step: Step) -> Cell:
    return (step.place | step.eliminate).bit_length() - 1


def chain_pictures(step: Step, chain: Chain, tried: Cell | None) -> Iterator[Picture]:
    cell = supposed_cell(step)
    yield _supposition(step)
    for link in chain.links:
        yield from _link(step, link, tried)
    yield _so_far(step, chain.end, _dead_end(chain))
    say = Say.SO_STAR if step.place else Say.SO_NO_STAR
    yield Picture(say, cell=cell, stars=step.place, crosses=step.eliminate)


def chain_summary(step: Step, chain: Chain) -> Picture:
    """A chain in one picture: the stars that it forces, and what they leave without room."""
    say = Say.DOT_LEADS_TO_NO_ROOM if step.place else Say.STAR_LEADS_TO_NO_ROOM
    return _so_far(step, chain.end, _dead_end(chain)._replace(say=say, cell=supposed_cell(step)))


def _so_far(step: Step, now: Position, picture: Picture) -> Picture:
    """The picture, with all that the chain has supposed and found on its way to `now`."""
    in_order = (*cells_of(step.eliminate), *step.trail)
    return picture._replace(
        chain_stars=tuple(star for star in in_order if (now.stars | picture.stars) >> star & 1),
        chain_dots=step.position.free & ~now.free & ~now.stars,
        stars=0,
    )


def _supposition(step: Step) -> Picture:
    """A chain supposes the opposite of what its step concludes."""
    start, cell = step.position, supposed_cell(step)
    if step.place:
        picture = Picture(Say.SUPPOSE_NO_STAR, cell=cell)
    elif (shadow := shadow_of(start, cell, start.free)).taken:
        picture = Picture(Say.SUPPOSE, cell=cell, shadow=shadow)
    else:
        picture = Picture(Say.SUPPOSE_LONE_STAR, cell=cell)
    return _so_far(step, start.after(stars=step.eliminate, dots=step.place), picture)


def _link(step: Step, link: Step, tried: Cell | None) -> Iterator[Picture]:
    before = link.position
    *premises, last = step_pictures(link, tried)
    if link.place:
        say = Say.THEN_LAST_CELL if last.say is Say.LAST_CELLS else last.say
        yield _so_far(step, before, last._replace(say=say))
        shadow = shadow_of(before, link.place.bit_length() - 1, before.free)
        if shadow.taken:
            takes = Picture(Say.THEN_TAKES, cell=shadow.star, shadow=shadow)
            yield _so_far(step, link.result, takes)
    elif isinstance(link.evidence, Enclosure):
        yield from (_so_far(step, before, picture) for picture in (*premises, last))
    else:
        need = before.need(link.evidence.units)
        yield _so_far(step, before, last._replace(say=Say.THEN_NO_STAR, number=need))


def _dead_end(chain: Chain) -> Picture:
    if isinstance(chain.dead_end, Enclosure):
        return enclosure_picture(Say.OVERFLOW, chain.end, chain.dead_end)
    picture = units_picture(Say.NO_CELL_LEFT, chain.end, chain.units)
    blocks = blocks_of(chain.end.board.grid, picture.rings)
    return picture._replace(say=Say.TOO_LITTLE_LEFT, blocks=blocks) if blocks else picture
