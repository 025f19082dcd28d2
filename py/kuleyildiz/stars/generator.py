"""New boards."""

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet, Grid, cells_of, grid
from kuleyildiz.stars.dice import Dice
from kuleyildiz.stars.sieve import Sieve
from kuleyildiz.stars.steps import OFFERED_SIZES, TOP_RUNG, Level, Puzzle


def generate(size: int, level: Level, seed: int) -> Work[Puzzle]:
    if size not in OFFERED_SIZES.get(level, ()):
        raise ValueError(f"{level.value} boards are not offered at {size}×{size}")
    dice, square, rung = Dice(seed), grid(size), TOP_RUNG[level]
    while True:
        stars = _scatter(square, dice)
        sieve = Sieve(square, _grow(square, stars, dice))
        if not (yield from _carve(sieve, stars, rung, dice)):
            continue
        sizes = [region.bit_count() for region in sieve.regions]
        if sizes.count(1) > (2 if rung == 1 else 0) or 2 * max(sizes) >= size * size:
            continue
        if rung == 1 or (yield from sieve.sift(square.everything, rung - 1)) != stars:
            return Puzzle(Board(sieve.region_of), stars, level)


def _scatter(square: Grid, dice: Dice) -> CellSet:
    while True:
        stars, free = 0, square.everything
        for row in square.rows:
            if not row.cells & free:
                break
            star = dice.cell(row.cells & free)
            stars |= 1 << star
            free &= ~square.attacks[star]
        else:
            return stars


def _grow(square: Grid, stars: CellSet, dice: Dice) -> list[int]:
    regions = [1 << star for star in cells_of(stars)]
    region_of = [0] * square.size**2
    for number, star in enumerate(cells_of(stars)):
        region_of[star] = number
    left = square.everything ^ stars
    turn = 0
    while left:
        number = turn if turn < square.size else dice.below(square.size)
        turn += 1
        if room := square.beside(regions[number]) & left:
            cell = dice.cell(room)
            regions[number] |= 1 << cell
            region_of[cell] = number
            left ^= 1 << cell
    return region_of


def _carve(sieve: Sieve, stars: CellSet, rung: int, dice: Dice) -> Work[bool]:
    square = sieve.grid
    free = yield from sieve.sift(square.everything, rung)
    for _ in range(4 * square.size**2):
        if free == stars:
            return True
        doubts = [cells for region in sieve.regions if (cells := region & free & ~stars)]
        cell = dice.cell(
            min(dice.choice(doubts), dice.choice(doubts), dice.choice(doubts), key=int.bit_count)
        )
        giver = sieve.region_of[cell]
        region = sieve.regions[giver]
        outside = square.beside(1 << cell) & ~region
        if not outside:
            continue
        taker = sieve.region_of[dice.cell(outside)]
        kept = square.piece(region & stars, region ^ 1 << cell)
        if kept.bit_count() < 2:
            continue
        sieve.hand_over(region ^ kept, giver, taker)
        after = yield from sieve.sift(square.everything, rung)
        if after.bit_count() <= free.bit_count():
            free = after
        else:
            sieve.hand_over(region ^ kept, taker, giver)
    return False
