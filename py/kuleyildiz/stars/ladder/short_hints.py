"""A hint for one who knows its technique: where to look, and then all of it in one picture."""

from collections.abc import Iterable, Sequence
from itertools import chain

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet, Unit, union
from kuleyildiz.stars.ladder.blocks import Block, blocks_of
from kuleyildiz.stars.ladder.chain_pictures import chain_summary
from kuleyildiz.stars.ladder.deductions.fit import steps_from
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say, Tally
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import all_steps
from kuleyildiz.stars.ladder.step_pictures import enclosure_picture, part_picture
from kuleyildiz.stars.ladder.steps import Chain, Enclosure, Quota, Sharing, Step, collect, outcome
from kuleyildiz.stars.ladder.techniques import Technique

MOST_TOGETHER = 3
"""Units in one picture. More would not be taken in at a glance, nor named in one line."""


def steps_together(step: Step) -> Work[list[Step]]:
    """All that the step's evidence gives, or on the lowest rung the steps of a few units."""
    position, evidence = step.position, step.evidence
    if step.rung == 1 and evidence.units:
        found = yield from all_steps(position, step.technique)
        return _of_best_units(found)
    if isinstance(evidence, Chain | Enclosure) or step.technique is Technique.REVEALED:
        return [step]
    found = yield from collect(steps_from(step.technique, position, [evidence]))
    return _with_news([], found)


def _of_best_units(steps: list[Step]) -> list[Step]:
    """Those that settle the most cells first. Units that share a free cell would blur a picture."""
    by_evidence: dict[object, list[Step]] = {}
    for step in steps:
        by_evidence.setdefault(step.evidence, []).append(step)
    chosen: list[Step] = []
    for group in sorted(by_evidence.values(), key=lambda group: outcome(group).free.bit_count()):
        if len(_evidence_of(chosen)) < MOST_TOGETHER and all(
            _go_together(group[0], other) for other in chosen
        ):
            chosen = _with_news(chosen, group)
    return chosen


def _go_together(one: Step, other: Step) -> bool:
    if union(one.evidence.units) & union(other.evidence.units) & one.position.free:
        return False
    return _kinds(one) == _kinds(other)


def _kinds(step: Step) -> object:
    """One sentence can speak of regions in rows, say, but not also of columns in regions."""
    evidence = step.evidence
    return isinstance(evidence, Enclosure) and (evidence.units[0].kind, evidence.covers[0].kind)


def _with_news(chosen: list[Step], more: Iterable[Step]) -> list[Step]:
    """Adds each step that settles a cell which those before it leave free."""
    for step in more:
        if not chosen or (step.place | step.eliminate) & outcome(chosen).free:
            chosen = [*chosen, step]
    return chosen


def _evidence_of(steps: Iterable[Step]) -> list[Quota | Enclosure | Sharing | Chain]:
    return list(dict.fromkeys(step.evidence for step in steps))


def short_pictures(steps: Sequence[Step]) -> list[Picture]:
    """Of steps that `steps_together` has found."""
    step, after = steps[0], outcome(steps)
    position, evidence = step.position, step.evidence
    if step.technique is Technique.REVEALED:
        return hint_pictures(step)
    if isinstance(evidence, Chain):
        look = hint_pictures(step)[0]
        return [look, chain_summary(step, evidence)._replace(ruled_out=position.ruled_out)]
    stars = after.stars & ~position.stars
    crosses = position.after(stars).free & ~after.free
    match evidence:
        case Sharing():
            look, picture = (
                _look_at(evidence.units, [union(evidence.units)]),
                _share(step, evidence),
            )
        case Enclosure():
            picture = _enclosures(position, _evidence_of(steps))
            look = _look_at(picture.units, picture.outlines)
        case Quota():
            picture = _quotas(steps, stars)
            look = _look_at(picture.units, picture.outlines)._replace(own_box=picture.own_box)
    blocks = tuple(Block(block.cells & after.free) for block in picture.blocks)
    rings = picture.rings & after.free
    picture = picture._replace(stars=stars, crosses=crosses, rings=rings, blocks=blocks)
    return [one._replace(ruled_out=position.ruled_out) for one in (look, picture)]


def _look_at(units: tuple[Unit, ...], areas: Iterable[CellSet]) -> Picture:
    return Picture(Say.LOOK_HERE, units, outlines=tuple(areas))


def _share(step: Step, sharing: Sharing) -> Picture:
    part = part_picture(step.position, sharing)
    say = Say.SHARE_IS_EXACT if part.number else Say.SHARE_IS_NONE
    tallies = part.tallies[:1] if part.number else ()
    return part._replace(say=say, outlines=part.outlines[:1], tallies=tallies)


def _enclosures(position: Position, evidence: Iterable[object]) -> Picture:
    enclosures = [one for one in evidence if isinstance(one, Enclosure)]
    units, covers = (tuple(chain(*groups)) for groups in zip(*enclosures, strict=True))
    return enclosure_picture(Say.FILLS_COVERS, position, Enclosure(units, covers))


def _quotas(steps: Sequence[Step], stars: CellSet) -> Picture:
    position = steps[0].position
    quotas = [one for one in _evidence_of(steps) if isinstance(one, Quota)]
    picture = Picture(
        Say.FIT_ONLY_SO if stars else Say.ROOM_IS_KEPT,
        tuple(unit for quota in quotas for unit in quota.units),
        number=sum(quota.stars for quota in quotas),
        outlines=tuple(quota.area for quota in quotas),
        rings=sum(quota.area & position.free for quota in quotas),
    )
    if not picture.units:
        (box,) = quotas
        return picture._replace(own_box=box.area, tallies=(Tally(box.area, box.stars),))
    if steps[0].technique is Technique.LAST_CELL:
        return picture._replace(say=Say.ALL_GET_STARS)
    packed = [_full_blocks(quota, [s for s in steps if s.evidence == quota]) for quota in quotas]
    picture = picture._replace(blocks=tuple(chain(*packed)))
    if stars or not all(packed):
        return picture
    is_plain = (
        len(quotas) == 1 and picture.number == 2 and _is_two_by_three(position, picture.rings)
    )
    return picture._replace(say=Say.STAR_AT_EACH_END if is_plain else Say.STAR_IN_EACH_BOX)


def _full_blocks(quota: Quota, steps: list[Step]) -> tuple[Block, ...]:
    """The blocks of the cells that the steps leave, if there are just as many as stars to place."""
    after = outcome(steps)
    lacking = quota.stars - (after.stars ^ steps[0].position.stars).bit_count()
    cells, grid = quota.area & after.free, after.board.grid
    if quota.stars == 1 or cells.bit_count() > 4 * lacking:
        return ()
    blocks = blocks_of(grid, cells)
    return blocks if [block.holds for block in blocks] == [1] * lacking else ()


def _is_two_by_three(position: Position, cells: CellSet) -> bool:
    size, corner = position.board.size, cells & -cells
    lying, upright = 0b111 * (1 + (1 << size)), 0b11 * (1 + (1 << size) + (1 << 2 * size))
    return cells in (corner * lying, corner * upright) and position.board.grid.is_connected(cells)
