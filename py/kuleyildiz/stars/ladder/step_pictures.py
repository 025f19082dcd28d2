"""The pictures of one deduction of rungs 1 to 4, with one idea in each."""

from collections.abc import Iterator

from kuleyildiz.stars.board import Cell, CellSet, Kind, Unit, cells_of, union
from kuleyildiz.stars.ladder.blocks import blocks_of
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow, Tally
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Enclosure, Quota, Sharing, Step
from kuleyildiz.stars.ladder.techniques import Technique


def step_pictures(step: Step, tried: Cell | None) -> list[Picture]:
    """A picture with several crosses tries a star on one of them: on `tried`, if that is one."""
    position, evidence = step.position, step.evidence
    match evidence:
        case Sharing():
            return list(_sharing(step, evidence, tried))
        case Enclosure() if step.technique is Technique.COUNT:
            inside = enclosure_picture(Say.ENCLOSED_STARS, position, evidence)
            return [inside, inside._replace(say=Say.COVERS_FULL, crosses=step.eliminate)]
        case Enclosure():
            return [
                enclosure_picture(Say.ENCLOSED, position, evidence)._replace(crosses=step.eliminate)
            ]
        case _ if step.technique is Technique.REVEALED:
            return [Picture(Say.REVEALED, cell=step.place.bit_length() - 1, stars=step.place)]
        case Quota(units=(), area=cells, stars=stars):
            box = Picture(Say.NEEDS, number=stars, outlines=(cells,), rings=cells, own_box=cells)
            return _quota(step, box._replace(tallies=(Tally(cells, stars),)), tried)
        case _:
            return _quota(step, units_picture(Say.NEEDS, position, evidence.units), tried)


def units_picture(say: Say, position: Position, units: tuple[Unit, ...]) -> Picture:
    """Some units, their free cells, and the stars that they lack."""
    return Picture(
        say,
        units,
        number=position.need(units),
        outlines=tuple(union(group) for group in _grouped(position, units)),
        rings=union(units) & position.free,
        tallies=_tallies(position, units),
    )


def enclosure_picture(say: Say, position: Position, enclosure: Enclosure) -> Picture:
    picture = units_picture(say, position, enclosure.units)
    tallies = (tally._replace(is_cover=True) for tally in _tallies(position, enclosure.covers))
    return picture._replace(covers=enclosure.covers, tallies=(*tallies, *picture.tallies))


def shadow_of(position: Position, star: Cell, cells: CellSet) -> Shadow:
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


def _quota(step: Step, area: Picture, tried: Cell | None) -> list[Picture]:
    """Why the rings of `area` must have a star on one cell, or can have none on another."""
    return [_forced_star(step, area)] if step.place else _tried_star(step, area, tried)


def _forced_star(step: Step, area: Picture) -> Picture:
    others = area.rings ^ step.place
    picture = area._replace(cell=step.place.bit_length() - 1, stars=step.place, rings=others)
    if area.rings.bit_count() == area.number:
        return picture._replace(say=Say.AMONG_LAST_CELLS if others else Say.LAST_CELLS)
    blocks = blocks_of(step.position.board.grid, others)
    return picture._replace(say=Say.STAR_BESIDE_BLOCKS, blocks=blocks)


def _tried_star(step: Step, area: Picture, tried: Cell | None) -> list[Picture]:
    position, cells = step.position, area.rings
    if tried is None or not step.eliminate >> tried & 1:
        tried = min(cells_of(step.eliminate), key=lambda cell: _effort(position, cell, cells))
    shadow = shadow_of(position, tried, cells)
    area = area._replace(cell=tried, trial=tried, shadow=shadow)
    left = cells & ~shadow.taken & ~(1 << tried)
    # With one star every star fills its units. With more, that it does so has to be said.
    filled = shadow.by_filling[:1] if position.board.stars_per_unit > 1 else ()
    takes = area._replace(say=Say.FILLS, units=filled) if filled else area._replace(say=Say.TAKES)
    if not left:
        verdict = area._replace(say=Say.TAKES_ALL, crosses=step.eliminate)
        return [takes, verdict] if filled else [verdict]
    blocks = blocks_of(position.board.grid, left)
    say = Say.TOO_FEW_RINGS if len(blocks) == left.bit_count() else Say.TOO_FEW_BLOCKS
    # A star that is tried among the rings is one of those that they need.
    still_needed = area.number - (cells >> tried & 1)
    verdict = area._replace(say=say, number=still_needed, blocks=blocks, crosses=step.eliminate)
    return [takes, verdict]


def _effort(position: Position, star: Cell, cells: CellSet) -> int:
    """The fewer ways in which a star takes cells, the easier it is to see."""
    shadow = shadow_of(position, star, cells)
    return shadow.by_touch + len(shadow.by_filling)


def _sharing(step: Step, sharing: Sharing, tried: Cell | None) -> Iterator[Picture]:
    """The limit of each region that is short of room, their sum, and then Fit on one part."""
    position, band = step.position, union(sharing.units)
    grid, free = position.board.grid, position.free
    lines = units_picture(Say.NEEDS, position, sharing.units)._replace(covers=sharing.units)
    givers = [(region, share) for region, share in sharing.shares if share]
    for region, share in givers:
        picture = enclosure_picture(
            Say.GIVES_AT_MOST, position, Enclosure((region,), sharing.units)
        )
        cells = region.cells & free
        if sharing.are_most and share < picture.number:
            yield picture._replace(number=share, blocks=blocks_of(grid, cells & band))
        elif not sharing.are_most and cells & ~band:
            blocks = blocks_of(grid, cells & ~band)
            yield picture._replace(say=Say.GIVES_AT_LEAST, number=share, blocks=blocks)
    parts = tuple(Tally(_live(position, region.cells & band), share) for region, share in givers)
    yield lines._replace(
        say=Say.MOST_ADDS_UP if sharing.are_most else Say.LEAST_ADDS_UP,
        outlines=tuple(part.cells for part in parts),
        rings=0,
        tallies=(*(tally._replace(is_cover=True) for tally in lines.tallies), *parts),
    )
    part = part_picture(position, sharing)
    if not part.number:
        yield part._replace(say=Say.PART_IS_EMPTY, rings=0, crosses=step.eliminate)
        return
    yield part
    # From here on the part is all that matters, and the sentences must not call it a region.
    part = part._replace(units=(), covers=(), outlines=part.outlines[:1], tallies=part.tallies[:1])
    yield from _quota(step, part, tried)


def part_picture(position: Position, sharing: Sharing) -> Picture:
    """A region's two parts with their shares. The one that the step is about comes first."""
    (region,), area, count = sharing.part
    this = Tally(_live(position, area), count)
    other = Tally(_live(position, region.cells ^ area), position.need([region]) - count)
    part = Picture(Say.PART_HOLDS, (region,), sharing.units, count, rings=area & position.free)
    tallies = tuple(tally for tally in (this, other) if tally.stars)
    return part._replace(outlines=(this.cells, other.cells), tallies=tallies)


def _live(position: Position, cells: CellSet) -> CellSet:
    """The pieces that have a free cell. The edge of a band may cut off others."""
    return position.board.grid.piece(cells & position.free, cells)
