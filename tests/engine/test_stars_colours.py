"""The real palette, as eyes with and without colour blindness see it."""

import re
from itertools import combinations
from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt
from pathlib import Path
from random import Random

import pytest

from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.colours import COLOURS, DISTANCES, choose_colours, region_colours
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.palette import BOLD, INKS, PALETTE, QUIET
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.colours import region_name
from kuleyildiz.text.stars import describe_cell

# Normal vision, then Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
EYES = [
    [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
    [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ],
]
TO_XYZ = [(0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)]


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def linear(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def contrast(light, dark):
    high, low = (times(TO_XYZ, linear(colour))[1] + 0.05 for colour in (light, dark))
    return high / low


def lab(colour, eye):
    seen = times(TO_XYZ, [min(1, max(0, c)) for c in times(eye, linear(colour))])
    x, y, z = ((part / sum(row)) ** (1 / 3) for part, row in zip(seen, TO_XYZ, strict=True))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def ciede2000(one, other):
    def vividness(chroma):
        return sqrt(chroma**7 / (chroma**7 + 25**7))

    stretch = 1.5 - vividness((hypot(*one[1:]) + hypot(*other[1:])) / 2) / 2
    (l1, c1, h1), (l2, c2, h2) = (
        (light, hypot(a * stretch, b), degrees(atan2(b, a * stretch)))
        for light, a, b in (one, other)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    off_grey, chroma, hue = ((l1 + l2) / 2 - 50) ** 2, (c1 + c2) / 2, (h1 + turn / 2) % 360
    waves = [(-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63)]
    weight = 1 + sum(size * cos(radians(n * hue + shift)) for size, n, shift in waves)
    dl = (l2 - l1) / (1 + 0.015 * off_grey / sqrt(20 + off_grey))
    dc = (c2 - c1) / (1 + 0.045 * chroma)
    dh = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * weight)
    rotation = -2 * vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(dl**2 + dc**2 + dh**2 + rotation * dc * dh)


def distance(one, other, eyes=EYES):
    themes = list(zip(PALETTE[one][:2], PALETTE[other][:2], strict=True))
    return min(ciede2000(lab(a, eye), lab(b, eye)) for a, b in themes for eye in eyes)


def closest_neighbours(board):
    colours, size = region_colours(board), board.size
    sides = [(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size]
    sides += [(cell, cell + size) for cell in range(size * size - size)]
    touching = {(board.region_of[a], board.region_of[b]) for a, b in sides}
    return min(distance(colours[a], colours[b]) for a, b in touching if a != b)


def test_the_colour_difference_matches_published_values():
    """Two of the pairs in Sharma, Wu and Dalal (2005)."""
    assert round(ciede2000((50, 2.6772, -79.7751), (50, 0, -82.7485)), 4) == 2.0425
    assert round(ciede2000((50, 2.5, 0), (73, 25, -18)), 4) == 27.1492


def test_the_table_of_distances_describes_the_palette():
    measured = tuple(tuple(int(distance(a, b)) for b in COLOURS) for a in COLOURS)
    assert measured == DISTANCES, "DISTANCES should be:\n" + ",\n".join(map(str, measured))


def test_marks_are_legible_on_every_colour_and_the_dark_theme_is_dimmer():
    assert contrast("ffffff", INKS["red-pencil"]) >= 4.5
    for light, dark, ink in (*PALETTE.values(), *BOLD.values(), *QUIET.values()):
        assert contrast(light, dark) > 1
        for colour in (light, dark):
            assert max(contrast(colour, ink), contrast(ink, colour)) >= 4.5
            # Red marks have a white rim, so either may carry the shape.
            assert max(contrast(colour, INKS["red-pencil"]), contrast("ffffff", colour)) >= 2.4


def test_no_two_colours_look_alike_to_normal_vision():
    assert min(distance(a, b, EYES[:1]) for a, b in combinations(COLOURS, 2)) >= 10


def test_no_two_regions_of_a_picture_board_look_alike_to_normal_vision():
    assert list(BOLD) == list(QUIET) == list(PALETTE)
    shaded = [(name, table[name]) for table in (BOLD, QUIET) for name in PALETTE]
    for (name, one), (other_name, other) in combinations(shaded, 2):
        for a, b in zip(one[:2], other[:2], strict=True):
            apart = ciede2000(lab(a, EYES[0]), lab(b, EYES[0]))
            assert name == other_name or apart >= 8, (name, a, other_name, b)


def test_the_home_screens_four_colours_suit_every_eye():
    home = (Path(__file__).parents[2] / "index.html").read_text(encoding="utf-8")
    colours = re.findall(r'data-colour="(\w+)"', home)
    assert min(distance(a, b) for a, b in combinations(colours, 2)) >= 10


@pytest.mark.parametrize("size", range(5, 13))
def test_touching_regions_of_generated_boards_are_clearly_apart(size):
    for seed in range(2):
        assert (
            closest_neighbours(finish(generate(Parameters(size, Level.MEDIUM), seed)).board) >= 10
        )


def test_twelve_regions_get_twelve_colours():
    rows = ["AAABBBCCCDDD"] * 4 + ["EEFFFGGGHHHH"] * 4 + ["IIIJJJKKKLLL"] * 4
    board = Board("".join(rows))
    assert len(set(region_colours(board))) == 12
    assert closest_neighbours(board) >= 10


def test_twenty_five_regions_stay_clearly_apart():
    board = Board((row // 5, column // 5) for row in range(25) for column in range(25))
    assert closest_neighbours(board) >= 10


@pytest.mark.parametrize("size", [4, 9, 16, 25])
def test_scattered_regions_use_as_many_colours_as_there_are(size):
    labels = list(range(size)) * size
    Random(size).shuffle(labels)
    assert len(set(region_colours(Board(labels)))) == min(size, len(PALETTE))


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("size", [5, 11, 12, 13])
def test_no_two_regions_share_a_name(language, size):
    labels = list(range(size)) * size
    Random(size).shuffle(labels)
    board, words = Board(labels), Words(language)
    names = [region_name(words, board, region) for region in range(size)]
    assert len(set(names)) == size
    assert all(name.islower() == (size <= 12) for name in names)
    assert names[board.region_of[7]] in describe_cell(words, board, 7, "empty")


def test_regions_keep_the_colours_fixed_for_them_and_no_other_takes_those():
    board = finish(generate(Parameters(8, Level.MEDIUM), 0)).board
    fixed = {0: "red", 1: "brown", 5: "navy"}
    colours = choose_colours(board, fixed)
    assert {region: colours[region] for region in fixed} == fixed
    assert len(set(colours)) == 8
