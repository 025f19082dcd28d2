"""What a hint's pictures show is true, is enough to see the conclusion, and can be read."""

import re
from itertools import combinations
from xml.etree import ElementTree

from engine import stars_checker as checker
from engine.many_stars_checker import fits, touch
from engine.stars_boards import MEDIUM
from engine.stars_plays import all_steps_met, steps_met
from kuleyildiz.stars.board import cell_set, cells_of, union
from kuleyildiz.stars.ladder.explanation import hint_pictures, reason_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.stars.hint_labels import LABEL_HEIGHT, LABEL_WIDTH

TRIALS = (Technique.NO_ROOM, Technique.FIT, Technique.SQUEEZE, Technique.SHARES)


def room_shown(picture, size):
    """The stars that the blocks hold, after checking that each holds no more than it says."""
    assert not any(fits(checker.cells(b.cells, size), b.holds + 1) for b in picture.blocks)
    return sum(block.holds for block in picture.blocks)


def boxed(picture):
    return sum(block.cells for block in picture.blocks)


def assert_shadow_is_true(board, shadow, stars):
    """`stars` are the others that the picture shows."""
    star = divmod(shadow.star, board.size)
    for unit in shadow.by_filling:
        assert unit.cells >> shadow.star & 1
        assert (unit.cells & stars & ~(1 << shadow.star)).bit_count() == board.stars_per_unit - 1
    for cell in checker.cells(shadow.taken & ~union(shadow.by_filling), board.size):
        assert shadow.by_touch and touch(cell, star)


def test_the_first_picture_keeps_the_answer_back_and_the_last_gives_it():
    for step in all_steps_met():
        first, *_, last = hint_pictures(step)
        assert not (first.stars or first.crosses or first.blocks or first.covers)
        assert (last.stars, last.crosses) == (step.place, step.eliminate)


def test_a_star_tried_on_any_cross_visibly_leaves_too_little_room():
    for step in steps_met(*TRIALS):
        board = step.position.board
        for cross in cells_of(step.eliminate):
            picture = reason_pictures(step, tried=cross)[-1]
            if picture.say is Say.PART_IS_EMPTY:
                continue
            assert picture.trial == picture.shadow.star == cross
            assert_shadow_is_true(board, picture.shadow, step.position.stars)
            assert picture.rings == sum(picture.outlines) & step.position.free
            assert boxed(picture) == picture.rings & ~picture.shadow.taken & ~(1 << cross)
            (need,) = [tally.stars for tally in picture.tallies] or [1]
            assert room_shown(picture, board.size) + (picture.rings >> cross & 1) < need


def test_a_forced_star_has_blocks_that_hold_one_star_too_few():
    for step in steps_met(*TRIALS):
        picture = reason_pictures(step)[-1]
        if step.place and picture.say is not Say.LAST_CELLS:
            assert boxed(picture) | step.place == sum(picture.outlines) & step.position.free
            assert room_shown(picture, step.position.board.size) == picture.number - 1


def test_shares_show_each_limit_and_add_up():
    for step in steps_met(Technique.SHARES):
        position, band = step.position, union(step.evidence.units)
        limits = {}
        for picture in reason_pictures(step):
            if picture.say in (Say.GIVES_AT_MOST, Say.GIVES_AT_LEAST):
                shown, is_most = room_shown(picture, position.board.size), step.evidence.are_most
                assert boxed(picture) == picture.rings & (band if is_most else ~band)
                assert picture.number == (
                    shown if is_most else position.need(picture.units) - shown
                )
                limits[picture.units[0]] = picture.number
            elif picture.say in (Say.MOST_ADDS_UP, Say.LEAST_ADDS_UP):
                parts = [tally for tally in picture.tallies if not tally.is_cover]
                assert sum(part.stars for part in parts) == position.need(step.evidence.units)
                for part in parts:
                    region = position.board.units_of(next(cells_of(part.cells)))[0]
                    assert part.stars == limits.get(region, position.need([region]))


def test_a_chain_leaves_no_cell_unexplained():
    for step in steps_met(Technique.CHAIN):
        position, explained = step.position, 0
        board = position.board
        *links, end, _ = reason_pictures(step)
        for picture in links:
            if picture.shadow and picture.trial is None:
                stars = position.stars | cell_set(picture.chain_stars)
                assert_shadow_is_true(board, picture.shadow, stars)
                explained |= picture.shadow.taken
            assert picture.chain_dots == explained
            explained |= picture.crosses
        assert end.chain_dots == explained
        assert end.chain_stars == (*cells_of(step.eliminate), *step.trail)
        supposed = cell_set(end.chain_stars)
        assert end.rings == union(end.units) & position.free & ~explained & ~supposed
        assert end.number == position.need(end.units) - (union(end.units) & supposed).bit_count()
        if end.say is Say.OVERFLOW:
            assert not end.rings & ~union(end.covers)
            assert end.number > step.evidence.end.need(end.covers)
        else:
            assert boxed(end) == end.rings
            assert room_shown(end, board.size) < end.number


def test_labels_never_cover_each_other():
    most = 0
    for step in steps_met(Technique.COUNT, Technique.SHARES, Technique.SQUEEZE, Technique.CHAIN):
        for picture in hint_pictures(step):
            markup = hint_drawing(step.position.board, step.position.stars, 0, picture)
            labels = ElementTree.fromstring(markup).findall("g[@class='tally']")
            assert [int(label.find("text").text) for label in labels] == [
                t.stars for t in picture.tallies
            ]
            places = [
                [float(n) for n in re.findall(r"-?[\d.]+", g.get("transform"))] for g in labels
            ]
            for (x, y, scale), (other_x, other_y, _) in combinations(places, 2):
                assert (
                    abs(x - other_x) > LABEL_WIDTH * scale
                    or abs(y - other_y) > LABEL_HEIGHT * scale
                )
            most = max(most, len(labels))
    assert most > 3


def test_neighbouring_regions_keep_their_own_outlines():
    def corners(*regions):
        picture = Picture(Say.LOOK_WHERE, outlines=tuple(region.cells for region in regions))
        frame = ElementTree.fromstring(hint_drawing(MEDIUM, 0, 0, picture)).find(
            "*[@class='frame']"
        )
        return set(re.findall(r"[\d.]+ [\d.]+", frame.get("d")))

    one, other = MEDIUM.regions[:2]
    assert corners(one, other) == corners(one) | corners(other)
    assert not corners(one) & corners(other)
    assert len(corners(other)) == 6
