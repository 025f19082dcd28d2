from functools import cache
from random import Random

import pytest

from engine import stars_checker as checker
from engine.many_stars_checker import ManyStarChecker, fits, touch
from engine.stars_plays import all_steps_met, steps_met
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import cell_set, cells_of, grid, union
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.blocks import Block, blocks_of
from kuleyildiz.stars.ladder.room import fit, room
from kuleyildiz.stars.ladder.solver import all_steps, easiest_step
from kuleyildiz.stars.ladder.techniques import Technique, ladder


@cache
def plain(board):
    rows, k = board.letter_rows(), board.stars_per_unit
    return checker.Checker(rows) if k == 1 else ManyStarChecker(rows, k)


@cache
def solutions(board):
    if board.stars_per_unit == 3:  # Too large for the checker, so the rules alone vouch for it.
        solution = finish(analyse(board)).solution
        stars = checker.cells(solution, board.size)
        assert all(len(unit & stars) == 3 for unit in plain(board).units)
        assert not any(touch(one, other) for one in stars for other in stars - {one})
        return [solution]
    return [checker.bits(solution, board.size) for solution in plain(board).solutions()]


def as_cells(position, *cell_sets):
    return [checker.cells(cells, position.board.size) for cells in cell_sets]


def assert_sound(step):
    board, stars, free = step.position.board, step.position.stars, step.position.free
    still_open = [solution for solution in solutions(board) if not solution & ~(free | stars)]
    assert still_open
    assert not any(step.eliminate & solution or step.place & ~solution for solution in still_open)
    assert bool(step.place) != bool(step.eliminate)
    assert not (step.place | step.eliminate) & ~free


def test_no_reasoned_step_contradicts_any_solution():
    for step in steps_met(*set(Technique) - {Technique.REVEALED}):
        assert_sound(step)


def test_no_technique_errs_where_an_easier_one_would_have_come_first():
    for step in Random(1).sample(all_steps_met(), 60):
        for technique in ladder(step.position.board.stars_per_unit):
            for other in finish(all_steps(step.position, technique)):
                assert other.technique is technique
                assert_sound(other)


def test_a_position_frees_just_the_cells_that_break_no_rule():
    for step in all_steps_met():
        before, after = step.position, step.result
        taken = step.place | step.eliminate | before.board.ruled_out(after.stars)
        assert after.free == before.free & ~taken


def test_a_last_cell_comes_first():
    for step in all_steps_met():
        position = step.position
        units = position.board.units
        has_one = any(
            0 < (u.cells & position.free).bit_count() == position.need([u]) for u in units
        )
        assert has_one == (step.technique is Technique.LAST_CELL)


def test_one_star_takes_the_lowest_rung_and_all_steps_give_all_that_it_can():
    for step in steps_met(*ladder(1)[1:], Technique.REVEALED, stars_per_unit=1):
        position = step.position
        rung, gone = plain(position.board).lowest_rung(
            *as_cells(position, position.free | position.stars)
        )
        assert step.rung == rung
        if step.technique is Technique.REVEALED:
            assert finish(easiest_step(position)) is None
            continue
        steps = finish(all_steps(position, step.technique))
        assert step.eliminate == steps[0].eliminate
        found = set().union(*as_cells(position, *(other.eliminate for other in steps)))
        # The checker stops at the smallest groups.
        assert found >= gone if step.technique is Technique.GROUP else found == gone


@pytest.mark.parametrize("technique", ladder(2)[1:])
def test_two_stars_take_the_lowest_rung_and_all_steps_give_all_that_it_can(technique):
    met = steps_met(technique, stars_per_unit=2)
    for step in Random(1).sample(met, min(len(met), 25)):
        position = step.position
        rung, placed, gone = plain(position.board).lowest_rung(
            *as_cells(position, position.stars, position.free)
        )
        assert step.rung == rung
        if technique is not Technique.CHAIN:
            steps = finish(all_steps(position, technique))
            assert set().union(*as_cells(position, *(other.place for other in steps))) == placed
            assert set().union(*as_cells(position, *(other.eliminate for other in steps))) == gone


@pytest.mark.parametrize(
    ("technique", "sizes"),
    [(Technique.CONFINED, {1}), (Technique.PAIR, {2}), (Technique.GROUP, {3, 4})],
)
def test_a_one_star_enclosure_is_as_small_as_can_be(technique, sizes):
    for step in steps_met(technique):
        position, (units, covers) = step.position, step.evidence
        assert len(units) == len(covers) in sizes
        (possible,) = as_cells(position, position.free | position.stars)
        assert not any(
            plain(position.board).confinements(possible, n) for n in range(1, len(units))
        )


def test_an_enclosure_is_true():
    for step in steps_met(Technique.CONFINED, Technique.PAIR, Technique.GROUP, Technique.COUNT):
        position, (units, covers) = step.position, step.evidence
        assert not union(units) & position.free & ~union(covers)
        assert position.need(units) == position.need(covers)
        assert step.eliminate == union(covers) & position.free & ~union(units)


def test_fit_room_and_blocks_agree_with_trying_every_way():
    random, size = Random(5), 6
    for _ in range(400):
        cells = cell_set(
            random.sample(range(size * random.randint(2, size)), random.randint(1, 11))
        )
        shape = checker.cells(cells, size)
        most = max(count for count in range(10) if fits(shape, count))
        assert room(grid(size), cells, 9) == most
        blocks = blocks_of(grid(size), cells)
        assert sum(block.cells for block in blocks) == cells
        assert sum(block.holds for block in blocks) == most
        assert not any(fits(checker.cells(block.cells, size), block.holds + 1) for block in blocks)
        for count in range(1, most + 1):
            stars, dots = fit(grid(size), cells, count)
            assert checker.cells(stars, size) == {c for c in shape if not fits(shape - {c}, count)}
            assert checker.cells(dots, size) == {
                star
                for star in checker.cells(grid(size).everything, size)
                if not fits([c for c in shape if not touch(c, star)], count - (star in shape))
            }
        assert fit(grid(size), cells, most + 1).dots == grid(size).everything


def test_an_odd_loop_of_cells_is_one_block_because_squares_would_give_it_too_much_room():
    loop = checker.bits({(0, 1), (0, 2), (1, 3), (2, 3), (3, 2), (2, 1), (1, 0)}, 5)
    assert blocks_of(grid(5), loop) == (Block(loop, holds=3),)


def test_each_link_of_a_chain_is_a_step_of_rung_1_or_2_where_it_stands():
    for step in steps_met(Technique.CHAIN):
        position = step.position.after(step.eliminate)
        for link in step.evidence.links:
            board = position.board
            assert link.rung <= 2
            assert (link.position.stars, link.position.free) == (position.stars, position.free)
            stars, free = as_cells(position, position.stars, position.free)
            cells = {divmod(cell, board.size) for cell in cells_of(union(link.evidence.units))}
            need = position.need(link.evidence.units)
            rules = ManyStarChecker(board.letter_rows(), board.stars_per_unit)
            placed, gone = rules.fitting(stars, free)(cells & free, need)
            if link.technique is Technique.COUNT:
                (covered,) = as_cells(position, union(link.evidence.covers))
                assert cells & free <= covered and need == position.need(link.evidence.covers)
                gone = covered - cells
            new_stars, new_dots = as_cells(position, link.place, link.eliminate)
            assert new_stars <= placed and new_dots <= gone
            position = link.result
        assert (position.stars, position.free) == (step.evidence.end.stars, step.evidence.end.free)
