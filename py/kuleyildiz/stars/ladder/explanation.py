"""Tells a hint in pictures: where to look, and then one idea a picture."""

from collections.abc import Iterator

from kuleyildiz.stars.board import Cell, CellSet, Kind, Unit, cells_of, union
from kuleyildiz.stars.ladder.blocks import blocks_of
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow, Tally
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import (
    Chain,
    Clash,
    Enclosure,
    Hint,
    Mistake,
    Quota,
    Sharing,
    Step,
)
from kuleyildiz.stars.ladder.techniques import Technique


def hint_pictures(hint: Hint, tried: Cell | None = None) -> list[Picture]:
    """The first picture only says where to look, and keeps the answer back.

    A picture with several crosses tries a star on one of them: on `tried`, if that is one.
    """
    if isinstance(hint, Mistake):
        return _mistake(hint, tried)
    look = _look(hint)._replace(ruled_out=_ruled_out(hint.position))
    return [look, *reason_pictures(hint, tried)]


def reason_pictures(reason: Step | Clash, tried: Cell | None = None) -> list[Picture]:
    """The reasoning alone. Its last picture has the conclusion."""
    pictures = [_clash(reason)] if isinstance(reason, Clash) else _step(reason, tried)
    return [picture._replace(ruled_out=_ruled_out(reason.position)) for picture in pictures]


def _ruled_out(position: Position) -> CellSet:
    return position.board.grid.everything & ~(position.free | position.stars)


def _mistake(mistake: Mistake, tried: Cell | None) -> list[Picture]:
    look, verdict = (
        (Say.LOOK_AT_WRONG_STAR, Say.WRONG_STAR)
        if mistake.is_star
        else (Say.LOOK_AT_WRONG_DOT, Say.WRONG_DOT)
    )
    reasons = reason_pictures(mistake.reason, tried) if mistake.reason else []
    pictures = [Picture(look), *(reasons or [Picture(verdict, cell=mistake.cell)])]
    return [picture._replace(circled=1 << mistake.cell) for picture in pictures]


def _clash(clash: Clash) -> Picture:
    position, cell, unit = clash
    if unit:
        stars = position.board.stars_per_unit
        picture = Picture(Say.UNIT_IS_FULL, (unit,), number=stars, outlines=(unit.cells,))
        return picture._replace(cell=cell, crosses=1 << cell)
    star = next(cells_of(position.board.grid.neighbours[cell] & position.stars))
    return Picture(Say.TOUCHES, cell=cell, shadow=Shadow(star, True, (), 0), crosses=1 << cell)


def _look(step: Step) -> Picture:
    position, evidence = step.position, step.evidence
    if isinstance(evidence, Chain):
        cell = step.eliminate.bit_length() - 1
        return Picture(Say.LOOK_AT_CELL, cell=cell, outlines=(step.eliminate,))
    if step.technique is Technique.REVEALED:
        return Picture(Say.NO_REASON)
    if isinstance(evidence, Enclosure):
        return _about(Say.LOOK_WHERE, position, evidence.units)
    if step.technique is Technique.NO_ROOM:
        return _about(Say.LOOK_AT_RINGS, position, evidence.units)
    if position.board.stars_per_unit == 1:
        return _about(Say.LOOK_FOR_STAR, position, evidence.units)._replace(rings=0)
    has_stars = union(evidence.units) & position.stars
    return _about(Say.NEEDS_MORE if has_stars else Say.NEEDS, position, evidence.units)


def _about(say: Say, position: Position, units: tuple[Unit, ...]) -> Picture:
    """Some units, their free cells, and the stars that they lack."""
    return Picture(
        say,
        units,
        number=position.need(units),
        outlines=tuple(union(group) for group in _grouped(position, units)),
        rings=union(units) & position.free,
        tallies=_tallies(position, units),
    )


def _grouped(position: Position, units: tuple[Unit, ...]) -> list[tuple[Unit, ...]]:
    """Each unit by itself, but the ladder for several stars weighs neighbouring lines together."""
    if position.board.stars_per_unit == 1 or units[0].kind is Kind.REGION:
        return [(unit,) for unit in units]
    runs: list[tuple[Unit, ...]] = []
    for line in units:
        is_next = runs and runs[-1][-1].number + 1 == line.number
        runs.append((*runs.pop(), line) if is_next else (line,))
    return runs


def _tallies(position: Position, units: tuple[Unit, ...]) -> tuple[Tally, ...]:
    if position.board.stars_per_unit == 1:
        return ()
    return tuple(Tally(union(group), position.need(group)) for group in _grouped(position, units))


def _step(step: Step, tried: Cell | None) -> list[Picture]:
    position, evidence = step.position, step.evidence
    match evidence:
        case Chain():
            return list(_chain(step, evidence, tried))
        case Sharing():
            return list(_sharing(step, evidence, tried))
        case Enclosure() if step.technique is Technique.COUNT:
            inside = _enclosure(Say.ENCLOSED_STARS, position, evidence)
            return [inside, inside._replace(say=Say.COVERS_FULL, crosses=step.eliminate)]
        case Enclosure():
            return [_enclosure(Say.ENCLOSED, position, evidence)._replace(crosses=step.eliminate)]
        case Quota() if step.technique is Technique.REVEALED:
            return [Picture(Say.REVEALED, cell=step.place.bit_length() - 1, stars=step.place)]
        case Quota():
            return _quota(step, _about(Say.NEEDS, position, evidence.units), tried)


def _enclosure(say: Say, position: Position, enclosure: Enclosure) -> Picture:
    picture = _about(say, position, enclosure.units)
    tallies = (tally._replace(is_cover=True) for tally in _tallies(position, enclosure.covers))
    return picture._replace(covers=enclosure.covers, tallies=(*tallies, *picture.tallies))


def _quota(step: Step, area: Picture, tried: Cell | None) -> list[Picture]:
    """Why the rings of `area` must have a star on one cell, or can have none on another."""
    position, cells = step.position, area.rings
    grid = position.board.grid
    if step.place:
        star = step.place.bit_length() - 1
        area = area._replace(cell=star, stars=step.place, rings=cells ^ step.place)
        if cells.bit_count() == area.number:
            return [area._replace(say=Say.LAST_CELLS)]
        return [area._replace(say=Say.STAR_BESIDE_BLOCKS, blocks=blocks_of(grid, area.rings))]
    if tried is None or not step.eliminate >> tried & 1:
        tried = min(cells_of(step.eliminate), key=lambda cell: _effort(position, cell, cells))
    shadow = _shadow(position, tried, cells)
    area = area._replace(cell=tried, trial=tried, shadow=shadow)
    left = cells & ~shadow.taken & ~(1 << tried)
    # With one star every star fills its units. With more, that it does so has to be said.
    filled = shadow.by_filling[:1] if position.board.stars_per_unit > 1 else ()
    takes = area._replace(say=Say.FILLS, units=filled) if filled else area._replace(say=Say.TAKES)
    if not left:
        verdict = area._replace(say=Say.TAKES_ALL, crosses=step.eliminate)
        return [takes, verdict] if filled else [verdict]
    blocks = blocks_of(grid, left)
    say = Say.TOO_FEW_RINGS if len(blocks) == left.bit_count() else Say.TOO_FEW_BLOCKS
    return [takes, area._replace(say=say, blocks=blocks, crosses=step.eliminate)]


def _effort(position: Position, star: Cell, cells: CellSet) -> int:
    """The fewer ways in which a star takes cells, the easier it is to see."""
    shadow = _shadow(position, star, cells)
    return shadow.by_touch + len(shadow.by_filling)


def _shadow(position: Position, star: Cell, cells: CellSet) -> Shadow:
    """How a star takes what it does of `cells`, in as few ways as show it all."""
    board = position.board
    taken = cells & position.filling.reach[star] & ~(1 << star)
    ways: dict[Unit | None, CellSet] = {None: board.grid.neighbours[star]}
    ways |= {unit: unit.cells for unit in board.units_of(star) if position.need([unit]) == 1}
    used, unexplained = [], taken
    while unexplained:
        used.append(max(ways, key=lambda way: (ways[way] & unexplained).bit_count()))
        unexplained &= ~ways[used[-1]]
    return Shadow(star, None in used, tuple(filter(None, used)), taken)


def _sharing(step: Step, sharing: Sharing, tried: Cell | None) -> Iterator[Picture]:
    """The limit of each region that is short of room, their sum, and then Fit on one part."""
    position, band = step.position, union(sharing.units)
    grid, free = position.board.grid, position.free
    lines = _about(Say.NEEDS, position, sharing.units)._replace(covers=sharing.units)
    givers = [(region, share) for region, share in sharing.shares if share]
    for region, share in givers:
        picture = _enclosure(Say.GIVES_AT_MOST, position, Enclosure((region,), sharing.units))
        cells = region.cells & free
        if sharing.are_most and share < picture.number:
            yield picture._replace(number=share, blocks=blocks_of(grid, cells & band))
        elif not sharing.are_most and cells & ~band:
            blocks = blocks_of(grid, cells & ~band)
            yield picture._replace(say=Say.GIVES_AT_LEAST, number=share, blocks=blocks)

    def live(cells: CellSet) -> CellSet:
        """The pieces that have a free cell. The edge of a band may cut off others."""
        return grid.piece(cells & free, cells)

    parts = tuple(Tally(live(region.cells & band), share) for region, share in givers)
    yield lines._replace(
        say=Say.MOST_ADDS_UP if sharing.are_most else Say.LEAST_ADDS_UP,
        outlines=tuple(part.cells for part in parts),
        rings=0,
        tallies=(*(tally._replace(is_cover=True) for tally in lines.tallies), *parts),
    )
    (region,), area, count = sharing.part
    this = Tally(live(area), count)
    other = Tally(live(region.cells ^ area), position.need([region]) - count)
    part = Picture(Say.PART_HOLDS, (region,), sharing.units, count, rings=area & free)
    tallies = tuple(tally for tally in (this, other) if tally.stars)
    part = part._replace(outlines=(this.cells, other.cells), tallies=tallies)
    if not count:
        yield part._replace(say=Say.PART_IS_EMPTY, rings=0, crosses=step.eliminate)
        return
    yield part
    # From here on the part is all that matters, and the sentences must not call it a region.
    part = part._replace(units=(), covers=(), outlines=(this.cells,), tallies=(this,))
    yield from _quota(step, part, tried)


def _chain(step: Step, chain: Chain, tried: Cell | None) -> Iterator[Picture]:
    """Each picture shows what was supposed and found before it, and adds one thing."""
    start, supposed = step.position, step.eliminate.bit_length() - 1
    stars = [supposed]

    def so_far(picture: Picture, now: Position) -> Picture:
        return picture._replace(
            chain_stars=tuple(stars), chain_dots=start.free & ~now.free & ~now.stars
        )

    opening = Picture(Say.SUPPOSE, cell=supposed, shadow=_shadow(start, supposed, start.free))
    yield so_far(opening, start.after(step.eliminate))
    for link in chain.links:
        picture = _step(link, tried)[-1]
        if not link.place:
            say = Say.THEN_NO_STAR if isinstance(link.evidence, Quota) else Say.ENCLOSED
            yield so_far(picture._replace(say=say), link.position)
            continue
        star = link.place.bit_length() - 1
        stars.append(star)
        say = Say.THEN_LAST_CELL if picture.say is Say.LAST_CELLS else picture.say
        yield so_far(picture._replace(say=say, stars=0), link.position)
        shadow = _shadow(link.position, star, link.position.free)
        yield so_far(Picture(Say.THEN_TAKES, cell=star, shadow=shadow), link.result)
    end = _dead_end(chain)
    yield so_far(end, chain.end)
    yield Picture(Say.SO_NO_STAR, cell=supposed, crosses=step.eliminate)


def _dead_end(chain: Chain) -> Picture:
    if isinstance(chain.dead_end, Enclosure):
        return _enclosure(Say.OVERFLOW, chain.end, chain.dead_end)
    picture = _about(Say.NO_CELL_LEFT, chain.end, chain.units)
    blocks = blocks_of(chain.end.board.grid, picture.rings)
    return picture._replace(say=Say.TOO_LITTLE_LEFT, blocks=blocks) if blocks else picture
