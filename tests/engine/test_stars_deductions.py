from functools import cache
from random import Random

import pytest

from engine import stars_checker as checker
from engine.stars_boards import FOUR_SOLUTIONS, GRADED
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.deductions import next_step
from kuleyildiz.stars.ladder.steps import Reason
from kuleyildiz.stars.parameters import LEVELS, Parameters


@cache
def plays():
    """Every (board, checker, free cells, stars, step) met on the way from random right marks."""
    random = Random(2)
    puzzles = [finish(analyse(board)) for board in (*GRADED.values(), FOUR_SOLUTIONS)]
    puzzles += [finish(generate(Parameters(8, level), seed)) for level in LEVELS for seed in (1, 2)]
    met = []
    for board, solution, _ in puzzles:
        plain = checker.Checker(board.letter_rows())
        for share in (0, 0.05, 0.1, 0.2, 0.5):
            marks = cell_set(cell for cell in range(board.size**2) if random.random() < share)
            stars, dots = marks & solution, marks & ~solution
            while stars != solution:
                step = finish(next_step(board, solution, stars, dots))
                free = board.grid.everything & ~(stars | dots | board.ruled_out(stars))
                met.append((board, plain, free, stars, step))
                stars, dots = stars | step.place, dots | step.eliminate
    return met


def plays_of(*reasons):
    chosen = [play for play in plays() if play[-1].reason in reasons]
    assert {play[-1].reason for play in chosen} == set(reasons)
    return chosen


def union(units):
    return sum(unit.cells for unit in units)


def test_no_reasoned_step_contradicts_any_solution():
    solutions = cache(checker.Checker.solutions)
    for board, plain, free, stars, step in plays_of(*set(Reason) - {Reason.REVEALED}):
        every = [checker.bits(solution, board.size) for solution in solutions(plain)]
        still_open = [solution for solution in every if not solution & ~(free | stars)]
        assert still_open
        assert not any(step.eliminate & solution for solution in still_open)
        assert not any(step.place & ~solution for solution in still_open)


def test_a_step_marks_only_free_cells_and_shows_the_free_cells_of_its_units():
    for _, _, free, _, step in plays():
        assert bool(step.place) != bool(step.eliminate)
        assert not (step.place | step.eliminate) & ~free
        assert step.causes == union(step.units) & free


def test_the_lowest_rung_is_used_and_a_last_cell_comes_first():
    for board, plain, free, stars, step in plays():
        if any((unit.cells & free).bit_count() == 1 for unit in board.units):
            assert (step.reason, step.rung, step.place) == (Reason.LAST_CELL, 1, step.causes)
        else:
            rung, gone = plain.lowest_rung(checker.cells(free | stars, board.size))
            assert step.rung == rung
            assert checker.cells(step.eliminate, board.size) <= gone


@pytest.mark.parametrize(("rung", "counts"), [(1, {1}), (3, {2}), (4, {3, 4})])
def test_a_confinement_is_true_and_as_small_as_can_be(rung, counts):
    chosen = [play for play in plays_of(Reason.CONFINED) if play[-1].rung == rung]
    assert chosen
    for board, plain, free, stars, step in chosen:
        assert len(step.units) == len(step.covers) in counts
        assert not step.causes & ~union(step.covers)
        assert step.eliminate == union(step.covers) & free & ~step.causes
        possible = checker.cells(free | stars, board.size)
        assert not any(plain.confinements(possible, n) for n in range(1, len(step.units)))


def test_rung_2_names_every_cell_that_would_empty_its_unit():
    for board, _, free, _, step in plays_of(Reason.WOULD_EMPTY):
        culprits = (cell for cell in cells_of(free) if not step.causes & ~board.attacks[cell])
        assert step.eliminate == cell_set(culprits)


def test_a_chain_lists_only_stars_that_are_forced_and_empties_its_unit():
    def with_dots(plain, possible, placed):
        """What rung 2 leaves without taking any new star for granted."""
        while all(options := [unit & possible for unit in plain.units]):
            several = [left for left in options if len(left) > 1]
            gone = {c for c in possible if any(left <= plain.attacked(c) for left in several)}
            if not gone or any(len(left) == 1 and not left & placed for left in options):
                break
            possible = possible - gone
        return possible

    for board, plain, free, stars, step in plays_of(Reason.CHAIN):
        possible, placed = checker.cells(free | stars, board.size), checker.cells(stars, board.size)
        for cell in (*cells_of(step.eliminate), *step.trail):
            star = divmod(cell, board.size)
            assert 1 << cell == step.eliminate or {star} in [u & possible for u in plain.units]
            placed.add(star)
            possible = with_dots(plain, possible - plain.attacked(star), placed)
        assert not checker.cells(step.causes, board.size) & possible
