"""Boards are found in screenshots of any style, and other screenshots are refused by name."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from engine.screenshots import (
    as_screenshot,
    draw_board,
    draw_clutter,
    glowing_board,
    grown_regions,
    heavy_board,
    screenshot,
)
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.stars.formats.screenshots import read_screenshot
from kuleyildiz.stars.formats.screenshots.screenshot import (
    BadScreenshot,
    check_file_size,
    reading_size,
)


def read(image):
    return finish(read_screenshot(as_screenshot(image)))


def cause_of(action, *arguments):
    with pytest.raises(RefusalError) as caught:
        action(*arguments)
    return caught.value.cause


def test_at_least_49_of_50_screenshots_read_right_with_their_marks():
    misread, marks_missed = [], []
    for seed in range(1000, 1050):
        drawn = screenshot(seed)
        try:
            board = read(drawn.image)
            assert not board.is_one_of_several, seed
        except RefusalError:
            board = None
        if board is None or board.region_of != drawn.region_of:
            misread.append(seed)
        elif (board.stars, board.dots) != (drawn.stars, drawn.dots):
            marks_missed.append(seed)
    assert len(misread) <= 1, misread
    assert len(marks_missed) <= 3, marks_missed


def test_colour_joins_a_region_that_is_in_pieces():
    regions = [int(region) for region in "00110" "02213" "02213" "44413" "04433"]  # fmt: skip
    image, _, _ = draw_board(regions, 5, "colours and walls", Random(3), is_dark=False)
    assert list(read(image).region_of) == regions


def test_a_board_with_a_region_too_many_is_read_as_it_is():
    regions = [int(region) for region in "0011" "0211" "3224" "3344"]  # fmt: skip
    image, _, _ = draw_board(regions, 4, "walls", Random(4), is_dark=False)
    board = read(image)
    assert (list(board.region_of), board.is_whole) == (regions, False)


def test_the_largest_of_several_boards_is_read():
    random, page = Random(5), Image.new("RGB", (1100, 700), "white")
    for corner, side in (((20, 20), 300), ((420, 40), 620)):
        regions = grown_regions(7, random)
        board, _, _ = draw_board(regions, 7, "walls", random, is_dark=False)
        page.paste(board.resize((side, side)), corner)
    board = read(page)
    assert (board.region_of, board.is_one_of_several) == (regions, True)


@pytest.mark.parametrize("gap", [20, 47, 70])
def test_a_page_of_equal_boards_gives_one_of_them(gap):
    random, page, drawn = Random(gap), Image.new("RGB", (700, 900), "white"), []
    for place in range(6):
        drawn.append(grown_regions(6, random))
        board, _, _ = draw_board(drawn[-1], 6, "walls", random, is_dark=False)
        corner = (60 + place % 2 * (220 + gap), 30 + place // 2 * (220 + gap))
        page.paste(board.resize((220, 220)), corner)
    board = read(page)
    assert board.region_of in drawn
    assert board.is_one_of_several


@pytest.mark.parametrize("size", range(5, 13))
def test_heavy_uneven_lines_lose_no_row(size):
    random = Random(size)
    regions = grown_regions(size, random)
    assert read(heavy_board(regions, size, random)).region_of == regions


@pytest.mark.parametrize("seed", range(3))
def test_a_glowing_star_makes_no_region_of_its_own(seed):
    random, stars = Random(seed), [1, 12, 23, 34, 45, 56]
    regions = grown_regions(8, random)
    board = read(glowing_board(regions, 8, stars, random))
    assert (board.region_of, board.stars) == (regions, sum(1 << cell for cell in stars))


def cropped(style, cells):
    """A 9×9 board without so many cells at its left, top, right and bottom."""
    random = Random(7)
    regions = grown_regions(9, random)
    image = draw_board(regions, 9, style, random, is_dark=False)[0].resize((450, 450))
    left, top, right, bottom = (50 * part for part in cells)
    return regions, image.crop((left, top, 450 - right, 450 - bottom))


@pytest.mark.parametrize("style", ["colours and walls", "tiles", "walls"])
def test_a_board_whose_outer_cells_are_cropped_is_read_whole(style):
    regions, image = cropped(style, (0.3, 0.4, 0.25, 0.35))
    assert read(image).region_of == regions


@pytest.mark.parametrize("style", ["colours and walls", "tiles", "walls"])
@pytest.mark.parametrize("cells", [(0, 0, 0, 1), (0, 2.5, 0, 0), (0.6, 0.6, 0, 0), (0, 0, 3, 1.2)])
def test_a_board_that_is_cut_off_is_refused_as_that(style, cells):
    assert cause_of(read, cropped(style, cells)[1]) is BadScreenshot.CUT_OFF


def test_a_screenshot_without_a_board_is_refused_by_name():
    blank, random = Image.new("RGB", (400, 700), "white"), Random(6)
    page, squared = blank.copy(), blank.copy()
    draw_clutter(ImageDraw.Draw(page), (10, 10, 390, 690), random, "black")
    for line in range(20, 381, 40):
        ImageDraw.Draw(squared).line((line, 20, line, 380), "black")
        ImageDraw.Draw(squared).line((20, line, 380, line), "black")
    noise = Image.frombytes("RGB", (300, 300), random.randbytes(3 * 300 * 300))
    for image in (blank, page, Image.new("RGB", (1, 1)), Image.new("RGB", (2, 900))):
        assert cause_of(read, image) is BadScreenshot.NO_GRID
    assert cause_of(read, squared) is BadScreenshot.NO_REGIONS
    assert cause_of(read, noise) in (BadScreenshot.NO_GRID, BadScreenshot.NO_REGIONS)


def test_the_limits_lie_well_above_a_4k_screenshot():
    assert reading_size(7680, 4320) == reading_size(3840, 2160) == (1520, 855)
    assert reading_size(300, 200) == (300, 200)
    assert cause_of(reading_size, 10_000, 6000) is BadScreenshot.TOO_MANY_PIXELS
    assert cause_of(check_file_size, 41_000_000) is BadScreenshot.FILE_TOO_LARGE
