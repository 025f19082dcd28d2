"""What each sentence of a Yıldızlar hint claims about the picture that it is shown with.

`check_picture` and `check_pictures` raise an `AssertionError` at anything false. A claim quotes its
sentence, the English whole and the Turkish by a telling phrase, with a line or a `|` between the
singular and the plural. So a sentence cannot be reworded without its claim being read again.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.hint_scene import Knowledge, Scene, around, check_signs, joined, room
from kuleyildiz.stars.ladder.picture import Say

DEAD_ENDS = (Say.NO_CELL_LEFT, Say.TOO_LITTLE_LEFT, Say.OVERFLOW)
SUMMARIES = (Say.STAR_LEADS_TO_NO_ROOM, Say.DOT_LEADS_TO_NO_ROOM)


class Claim(NamedTuple):
    check: Callable
    turkish: str


CLAIMS = {}


def claim(say, turkish):
    def register(check):
        CLAIMS[say] = Claim(check, turkish)
        return check

    return register


def check_picture(board, marks, picture):
    """The sentence and every sign are true over the player's `(stars, dots)`."""
    scene = Scene(board, marks, picture)
    try:
        check_signs(scene)
        CLAIMS[picture.say].check(scene)
    except AssertionError as error:
        error.add_note(f"{board}, {marks}, {picture}")
        raise
    return scene


def check_pictures(board, marks, pictures):
    """Each picture is true, and a chain relies only on what its earlier pictures have shown."""
    stars, crosses, first, last = [], frozenset(), None, None
    for picture in pictures:
        scene, say = check_picture(board, marks, picture), picture.say
        if say in (Say.SUPPOSE, Say.SUPPOSE_LONE_STAR, Say.SUPPOSE_NO_STAR):
            stars, crosses, first = scene.chain, scene.chain_crosses, scene
        elif say in (Say.SO_NO_STAR, Say.SO_STAR):
            assert first and last in DEAD_ENDS, "a verdict with no dead end"
            assert scene.cell == first.cell, "a verdict on another cell"
            assert bool(first.chain) == (say is Say.SO_NO_STAR), "what was supposed is upheld"
        elif first or (scene.is_supposed and say not in SUMMARIES):
            if say is Say.THEN_TAKES:
                assert not scene.taken & crosses, "a cell is ruled out twice"
                crosses |= scene.taken
            stars = [*stars, *scene.found]
            assert (scene.chain, scene.chain_crosses) == (stars, crosses), "a link is missing"
            crosses |= scene.crosses
        last = say


def assert_nothing_is_concluded(scene):
    assert not (scene.found or scene.crosses)


def assert_about_units(scene):
    """The units are framed, their free cells have rings, and they lack the number that is said."""
    assert scene.area == scene.units and scene.number == scene.need(scene.units) > 0
    assert scene.rings | scene.found == scene.units & scene.free


def assert_about_area(scene):
    """The same of units, or of a part of a region where none is named."""
    if scene.units:
        assert_about_units(scene)
    else:
        assert scene.area and scene.rings | scene.found == scene.area & scene.free
        assert scene.tallies == [(scene.area, scene.number)]


def assert_enclosed(scene):
    assert_about_units(scene)
    assert scene.rings and scene.rings <= scene.covers


def assert_covers_are_used_up(scene):
    assert_enclosed(scene)
    assert scene.need(scene.covers) == scene.number
    assert scene.crosses and scene.crosses <= scene.covers & scene.free - scene.units


def assert_tried(scene):
    """A star is tried on a free cell, and just the rings that it rules out are crossed."""
    assert scene.cell == scene.trial == scene.caster and scene.cell in scene.free
    assert scene.rings == scene.area & scene.free
    assert scene.taken == scene.rings & scene.taken_by(scene.cell)


def rings_left(scene):
    return scene.rings - scene.taken - {scene.trial}


def assert_crosses_leave_no_room(scene, need):
    """Every cross does, and for the one that is tried the boxes show it."""
    assert_tried(scene)
    assert scene.cell in scene.crosses and scene.crosses <= scene.free
    assert all(scene.room_beside(cross, scene.rings) < need for cross in scene.crosses)
    assert scene.boxed == rings_left(scene) and scene.room == room(scene.boxed)


def assert_too_little_is_left(scene):
    need = scene.number + (scene.trial in scene.rings)
    assert_crosses_leave_no_room(scene, need)
    assert scene.tallies == [(scene.area, need)] and 0 < scene.room < scene.number


def assert_shares_add_up(scene, *, most):
    """Each region's label on its part of the lines is its limit, and they make the lines' need."""
    shares = scene.shares(scene.units, most=most)
    assert scene.covers == scene.units
    assert sum(shares.values()) == scene.need(scene.units) == scene.number > 0
    labelled = {
        cells & scene.free: count for cells, count in scene.tallies if cells in scene.outlines
    }
    assert labelled == {
        scene.units & scene.free & scene.rules.units["region", number]: share
        for number, share in shares.items()
        if share
    }


def exact_share(scene, part):
    """The stars of a region's free cells inside or outside some lines, if the shares settle it."""
    assert part and scene.covers and len(scene.picture.units) == 1
    cells, need = scene.units & scene.free, scene.need(scene.units)
    side = cells & scene.covers if part <= scene.covers else cells - scene.covers
    assert part == side
    for most in (True, False):
        shares = scene.shares(scene.covers, most=most)
        if sum(shares.values()) == scene.need(scene.covers):
            share = shares.get(scene.picture.units[0].number, 0)
            return share if part <= scene.covers else need - share
    return None


def free_before(scene):
    """The free cells as they were before the chain's newest star."""
    return Knowledge(scene.rules, scene.stars - {scene.cell}, scene.empty - scene.taken).free


def assert_newest_star_takes_cells(scene):
    assert scene.chain[-1:] == [scene.cell] == [scene.caster] and scene.cell in free_before(scene)
    assert scene.taken and scene.taken <= scene.chain_crosses
    assert scene.taken == free_before(scene) & scene.taken_by(scene.cell)


def assert_dead_end(scene):
    assert_about_units(scene)
    is_overflow = scene.covers and scene.rings <= scene.covers
    assert (scene.need(scene.covers) if is_overflow else room(scene.rings)) < scene.number
    assert scene.number > 1 or not scene.rings


def assert_no_last_cell(scene):
    """That no technique helps is for the ladder's own checkers. The plainest is tried here."""
    units = scene.rules.units.values()
    assert not any(0 < scene.need(unit) == len(unit & scene.free) for unit in units)


@claim(Say.LOOK_FOR_STAR, "tek yer kalmış")
def look_for_star(scene):
    """Look {units:at}: one cell is left for its star."""
    assert_nothing_is_concluded(scene)
    assert scene.need(scene.units) == 1 and len(scene.picture.units) == 1 == scene.k
    assert scene.area == scene.units and len(scene.units & scene.free) == 1


@claim(Say.LOOK_AT_RINGS, "karelerden birine")
def look_at_rings(scene):
    """The star {units:of} goes on one of the ringed cells."""
    assert_nothing_is_concluded(scene)
    assert_about_units(scene)
    assert scene.number == scene.k == 1 and len(scene.rings) > 1


@claim(Say.LOOK_WHERE, "yıldızı nerelere|yıldızları nerelere")
def look_where(scene):
    """Where can the star {units:of} go?
    Where can the stars {units:of} go?
    """
    assert_nothing_is_concluded(scene)
    assert_about_units(scene)
    assert scene.k == 1 and scene.rings and not scene.units & scene.stars


@claim(Say.LOOK_AT_CELL, "ne olur")
def look_at_cell(scene):
    """What happens if you put a star {cell:to}?"""
    assert_nothing_is_concluded(scene)
    assert scene.cell in scene.free and scene.area == {scene.cell}


@claim(Say.NEEDS, "yıldız gerek")
def needs(scene):
    """You need {count} star {units:in}.
    You need {count} stars {units:in}.
    """
    assert_nothing_is_concluded(scene)
    assert_about_units(scene)
    assert not scene.units & scene.stars


@claim(Say.NEEDS_MORE, "daha gerek")
def needs_more(scene):
    """You need {count} more star {units:in}.
    You need {count} more stars {units:in}.
    """
    assert_nothing_is_concluded(scene)
    assert_about_units(scene)
    assert scene.units & scene.stars and not scene.covers


@claim(Say.LAST_CELLS, "tek yer kaldı|her birine")
def last_cells(scene):
    """Only one cell is left {units:in}: the star goes {cell:to}.
    Only {count} cells are left {units:in}: each gets a star.
    """
    assert_about_area(scene)
    assert scene.found == scene.area & scene.free and len(scene.found) == scene.number
    assert scene.cell in scene.found


@claim(Say.AMONG_LAST_CELLS, "Yıldızlardan biri")
def among_last_cells(scene):
    """Only {count} cells are left for {count} stars {units:in}. One goes {cell:to}."""
    assert_about_area(scene)
    assert scene.found == {scene.cell} and len(scene.area & scene.free) == scene.number > 1


@claim(Say.ENCLOSED, "yıldızı {covers:in} olmak|yıldızları {covers:in} olmak")
def enclosed(scene):
    """The star {units:of} must be {covers:in}. So the crossed cells get none.
    The stars {units:of} must be {covers:in}. So the crossed cells get none.
    """
    assert_covers_are_used_up(scene)
    assert scene.k == 1 and scene.number == len(scene.picture.units)


@claim(Say.ENCLOSED_STARS, "gereken yıldız {covers:in}|gereken {count} yıldız {covers:in}")
def enclosed_stars(scene):
    """The star needed {units:in} must be {covers:in}.
    The {count} stars needed {units:in} must be {covers:in}.
    """
    assert_nothing_is_concluded(scene)
    assert_enclosed(scene)
    assert scene.number <= scene.need(scene.covers)


@claim(Say.COVERS_FULL, "yalnızca {count} yıldız gerek")
def covers_full(scene):
    """Only {count} is needed {covers:in}. So the crossed cells get none.
    Only {count} are needed {covers:in}. So the crossed cells get none.
    """
    assert_covers_are_used_up(scene)


@claim(Say.TAKES, "olursa çarpılı")
def takes(scene):
    """With a star {cell:in}, the crossed cells get none."""
    assert_nothing_is_concluded(scene)
    assert_tried(scene)
    assert scene.taken


@claim(Say.FILLS, "dolar")
def fills(scene):
    """A star {cell:in} would fill {units:own}. Then the crossed cells get none."""
    assert_nothing_is_concluded(scene)
    assert_tried(scene)
    assert scene.units in scene.beams and scene.units & scene.taken


@claim(Say.TAKES_ALL, "yer kalmaz|sığmaz")
def takes_all(scene):
    """A star {cell:in} leaves no room {units:in}.
    A star {cell:in} leaves no room for {count} stars {units:in}.
    """
    assert_crosses_leave_no_room(scene, scene.number)
    assert_about_area(scene)
    assert not rings_left(scene)


@claim(Say.TOO_FEW_RINGS, "Geriye {room} kare")
def too_few_rings(scene):
    """That leaves cells for only {room}, but {count} more stars are needed."""
    assert_too_little_is_left(scene)
    assert len(rings_left(scene)) == scene.room


@claim(Say.TOO_FEW_BLOCKS, "Kalan karelere ancak")
def too_few_blocks(scene):
    """Only {room} can fit without touching, but {count} more stars are needed."""
    assert_too_little_is_left(scene)
    assert len(rings_left(scene)) > scene.room


@claim(Say.STAR_BESIDE_BLOCKS, "Kalan yıldız")
def star_beside_blocks(scene):
    """Only {room} of the {count} stars can fit on the ringed cells. The other goes {cell:to}."""
    assert_about_area(scene)
    assert scene.found == {scene.cell} and scene.boxed == scene.rings
    assert room(scene.rings) == scene.room == scene.number - 1 > 0


@claim(Say.GIVES_AT_MOST, "en çok")
def gives_at_most(scene):
    """At most {count} of the missing stars {units:of} can fit {covers:in}."""
    assert_nothing_is_concluded(scene)
    assert scene.covers and scene.rings == scene.units & scene.free
    assert scene.boxed == scene.rings & scene.covers
    assert 0 < room(scene.boxed) == scene.room == scene.number < scene.need(scene.units)


@claim(Say.GIVES_AT_LEAST, "en az")
def gives_at_least(scene):
    """At least {count} of the stars {units:of} must go {covers:in}: room is short outside."""
    assert_nothing_is_concluded(scene)
    assert scene.covers and scene.rings == scene.units & scene.free
    assert scene.boxed == scene.rings - scene.covers and room(scene.boxed) == scene.room > 0
    assert scene.need(scene.units) - scene.room == scene.number > 0


@claim(Say.MOST_ADDS_UP, "ancak o kadar")
def most_adds_up(scene):
    """You need {count} {units:in}, and that is the most that the regions can give."""
    assert_shares_add_up(scene, most=True)


@claim(Say.LEAST_ADDS_UP, "zaten o kadar")
def least_adds_up(scene):
    """You need {count} {units:in}, and the regions must give that many anyway."""
    assert_shares_add_up(scene, most=False)


@claim(Say.PART_HOLDS, "karelerine tam")
def part_holds(scene):
    """So the ringed cells {units:of} get exactly {count} star.
    So the ringed cells {units:of} get exactly {count} stars.
    """
    assert exact_share(scene, scene.rings) == scene.number > 0


@claim(Say.PART_IS_EMPTY, "çarpılı karelerine")
def part_is_empty(scene):
    """So no star is left for the crossed cells {units:of}."""
    assert exact_share(scene, scene.crosses) == 0


@claim(Say.SUPPOSE, "yıldız var. O zaman")
def suppose(scene):
    """Suppose there is a star {cell:in}. Then the crossed cells get none."""
    assert scene.chain == [scene.cell] and scene.chain_crosses == scene.taken
    assert_newest_star_takes_cells(scene)


@claim(Say.SUPPOSE_LONE_STAR, "yıldız var.")
def suppose_lone_star(scene):
    """Suppose there is a star {cell:in}."""
    assert scene.chain == [scene.cell] and not scene.chain_crosses
    assert scene.cell in free_before(scene) and not free_before(scene) & scene.taken_by(scene.cell)


@claim(Say.SUPPOSE_NO_STAR, "yıldız yok")
def suppose_no_star(scene):
    """Suppose there is no star {cell:in}."""
    assert not scene.chain and scene.chain_crosses == {scene.cell}


@claim(Say.THEN_LAST_CELL, "tek yer kalır")
def then_last_cell(scene):
    """Then only one cell is left {units:in}: a star goes {cell:to}."""
    assert_about_area(scene)
    assert scene.is_supposed and scene.number == 1
    assert scene.units & scene.free == scene.found == {scene.cell}


@claim(Say.THEN_TAKES, "başka karelere de")
def then_takes(scene):
    """{cell:star} rules out more cells."""
    assert scene.chain_crosses > scene.taken or len(scene.chain) > 1
    assert_newest_star_takes_cells(scene)


@claim(Say.THEN_NO_STAR, "kalmazdı|sığmazdı")
def then_no_star(scene):
    """Then no star can go {cell:to}: it would leave no room {units:in}.
    Then no star can go {cell:to}: {count} would not fit {units:in}.
    """
    assert_crosses_leave_no_room(scene, scene.number)
    assert_about_units(scene)
    assert scene.is_supposed and (scene.number > 1 or not rings_left(scene))


@claim(Say.NO_CELL_LEFT, "hiç yer kalmadı")
def no_cell_left(scene):
    """Now there is no room left {units:in}!"""
    assert_about_units(scene)
    assert scene.is_supposed and not scene.rings


@claim(Say.TOO_LITTLE_LEFT, "tane sığıyor")
def too_little_left(scene):
    """Now {count} stars are needed {units:in}, but only {room} can fit!"""
    assert_about_units(scene)
    assert scene.is_supposed and scene.boxed == scene.rings
    assert 0 < room(scene.rings) == scene.room < scene.number


@claim(Say.OVERFLOW, "fazla geliyor")
def overflow(scene):
    """Now the {count} stars needed {units:in} are more than can go {covers:in}!"""
    assert_enclosed(scene)
    assert scene.is_supposed and scene.number > max(scene.need(scene.covers), 1)


@claim(Say.SO_NO_STAR, "yıldız gelemez")
def so_no_star(scene):
    """So no star can go {cell:to}."""
    assert scene.crosses == {scene.cell} and not (scene.is_supposed or scene.area or scene.caster)


@claim(Say.SO_STAR, "gelmeli")
def so_star(scene):
    """So a star must go {cell:to}."""
    assert scene.found == {scene.cell} and not (scene.is_supposed or scene.area)


@claim(Say.TOUCHES, "değemez")
def touches(scene):
    """Stars never touch: no star can go {cell:to}."""
    assert scene.caster in scene.stars and scene.picture.shadow.by_touch
    assert scene.crosses and scene.crosses <= around(scene.caster) - {scene.caster}


@claim(Say.UNIT_IS_FULL, "zaten bir|zaten {count}")
def unit_is_full(scene):
    """There is a star {units:in} already.
    There are {count} stars {units:in} already.
    """
    assert len(scene.picture.units) == 1 and scene.area == scene.units
    assert len(scene.units & scene.stars) == scene.number == scene.k
    assert scene.crosses and scene.crosses <= scene.units


@claim(Say.LOOK_AT_WRONG_STAR, "yıldız yanlış")
def look_at_wrong_star(scene):
    """The marked star is in the wrong place."""
    assert len(scene.wrong) == 1 and scene.wrong <= scene.marked_stars and not scene.cell


@claim(Say.LOOK_AT_WRONG_DOT, "nokta yanlış")
def look_at_wrong_dot(scene):
    """The marked dot is in the wrong place."""
    assert len(scene.wrong) == 1 and scene.wrong <= scene.marked_dots and not scene.cell


@claim(Say.STAR_LEADS_TO_NO_ROOM, "olursa sonunda {units:in} yer kalmaz|olursa sonunda")
def star_leads_to_no_room(scene):
    """With a star {cell:in}, you end up with no room {units:in}.
    With a star {cell:in}, you end up short of room {units:in}.
    """
    assert scene.chain[:1] == [scene.cell]
    # A short hint only supposes the star, and so does a lesson, which keeps no wrong one.
    assert (scene.cell in scene.wrong) == (scene.cell in scene.marked_stars)
    assert_dead_end(scene)


@claim(Say.DOT_LEADS_TO_NO_ROOM, "olmazsa sonunda {units:in} yer kalmaz|olmazsa sonunda")
def dot_leads_to_no_room(scene):
    """Without a star {cell:in}, you end up with no room {units:in}.
    Without a star {cell:in}, you end up short of room {units:in}.
    """
    assert scene.cell in scene.chain_crosses & scene.wrong & scene.marked_dots
    assert_dead_end(scene)


@claim(Say.WRONG_STAR, "çözülmez")
def wrong_star(scene):
    """{cell:star} has to go. I have no short way to show why."""
    assert not (scene.crosses or scene.is_supposed)
    assert scene.cell in scene.marked_stars and scene.is_wrong(scene.cell)


@claim(Say.WRONG_DOT, "Noktayı sil")
def wrong_dot(scene):
    """Rub out the dot: a star goes {cell:to}. I have no short way to show why."""
    assert not (scene.found or scene.is_supposed)
    assert scene.cell in scene.marked_dots and scene.is_wrong(scene.cell)


@claim(Say.NO_REASON, "bulamadım")
def no_reason(scene):
    """I found no step that I can explain. I can show you one star."""
    assert not (scene.cell or scene.area or scene.wrong)
    assert_no_last_cell(scene)


@claim(Say.REVEALED, "gösteremiyorum, ama")
def revealed(scene):
    """I can give no reason, but a star goes {cell:to}."""
    assert scene.found == {scene.cell} and not scene.area
    assert_no_last_cell(scene)


# Short hints


def after_conclusion(scene):
    return Knowledge(scene.rules, scene.stars | scene.found, scene.empty | scene.crosses)


def framed_needs(scene):
    """The free cells of each frame, and the stars that they lack. The frames are what is named."""
    assert scene.area == (scene.units or scene.own_box) != frozenset() and not scene.covers
    assert scene.rings == scene.area & after_conclusion(scene).free
    if scene.own_box:
        needs = scene.tallies
    else:
        needs = [(frame & scene.free, scene.need(frame)) for frame in scene.outlines]
    assert sum(need for _, need in needs) == scene.number
    return needs


def assert_follows_by_fit(scene, needs):
    """Each star is needed for some frame's stars to fit, and each cross would keep them from it."""
    assert scene.found or scene.crosses
    assert scene.crosses <= scene.free
    for star in scene.found:
        assert any(room(cells - {star}) < need for cells, need in needs)
    for cross in scene.crosses:
        assert any(scene.room_beside(cross, cells) < need for cells, need in needs)


def boxed_frames(scene, needs):
    """The number of frames with boxes. Those cover a frame's rings, one box for each star."""
    full = 0
    for cells, need in needs:
        if boxes := [box for box, holds in scene.blocks if box <= cells and holds == 1]:
            assert joined(boxes) == cells & scene.rings
            assert len(boxes) == need - len(cells & scene.found)
            full += 1
    assert scene.boxed <= scene.rings
    return full


def is_two_by_three(cells):
    rows, columns = (range(min(numbers), max(numbers) + 1) for numbers in zip(*cells, strict=True))
    return len(cells) == 6 and {len(rows), len(columns)} == {2, 3}


@claim(Say.LOOK_HERE, "bak.")
def look_here(scene):
    """Look {units:at}."""
    assert_nothing_is_concluded(scene)
    assert scene.area == (scene.units or scene.own_box) != frozenset()
    assert all(frame & scene.free for frame in scene.outlines)
    assert not (scene.rings or scene.is_supposed or scene.wrong)


@claim(Say.ALL_GET_STARS, "tek kareye|her kareye")
def all_get_stars(scene):
    """The one cell left {units:in} gets a star.
    Each cell left {units:in} gets a star.
    """
    assert all(len(cells) == need for cells, need in framed_needs(scene))
    assert scene.found == scene.area & scene.free and not scene.crosses


@claim(Say.FILLS_COVERS, "yıldızı {covers:whole} doldurur|yıldızları {covers:whole} doldurur")
def fills_covers(scene):
    """The star {units:of} fills {covers:whole}.
    The stars {units:of} fill {covers:whole}.
    """
    assert_covers_are_used_up(scene)


@claim(Say.STAR_AT_EACH_END, "iki ucuna birer")
def star_at_each_end(scene):
    """The 2×3 space {units:in} has a star at each end."""
    star_in_each_box(scene)
    assert scene.number == 2 and is_two_by_three(scene.area & scene.free)
    assert all(len(box) == 2 for box, _ in scene.blocks)


@claim(Say.STAR_IN_EACH_BOX, "her kutuya bir")
def star_in_each_box(scene):
    """Each box {units:in} has one star."""
    needs = framed_needs(scene)
    assert_follows_by_fit(scene, needs)
    assert boxed_frames(scene, needs) == len(needs) and not scene.found


@claim(Say.FIT_ONLY_SO, "ancak böyle|ancak böyle")
def fit_only_so(scene):
    """The star {units:of} only fits as shown.
    The stars {units:of} only fit as shown.
    """
    needs = framed_needs(scene)
    assert_follows_by_fit(scene, needs)
    boxed_frames(scene, needs)
    assert scene.found


@claim(Say.ROOM_IS_KEPT, "yer kalması için")
def room_is_kept(scene):
    """Crossed cells stay empty to leave room {units:in}."""
    needs = framed_needs(scene)
    assert_follows_by_fit(scene, needs)
    boxed_frames(scene, needs)
    assert not scene.found


def share_of_frame(scene):
    """The stars that the shares give the framed part of a region, which is all on one side."""
    part = scene.area & scene.free
    assert scene.rings == part & after_conclusion(scene).free
    return part, exact_share(scene, part)


@claim(Say.SHARE_IS_EXACT, "Çerçeveli parçaya tam")
def share_is_exact(scene):
    """Count the stars {covers:in}: the framed part gets exactly {count}."""
    part, share = share_of_frame(scene)
    assert share == scene.number > 0
    assert_follows_by_fit(scene, [(part, share)])


@claim(Say.SHARE_IS_NONE, "say: çarpılı")
def share_is_none(scene):
    """Count the stars {covers:in}: the crossed cells get none."""
    assert share_of_frame(scene) == (scene.crosses, 0)


# Wrong boxes


def the_wrong_box(scene):
    """The free cells of the marked box, the stars on it, and its number.

    Some solution keeps all the marks and so many boxes that this one cannot be added.
    """
    solutions = [
        stars
        for stars in scene.rules.solutions
        if scene.marked_stars <= stars and not scene.marked_dots & stars
    ]
    kept = [{box for box in scene.boxes if len(box[0] & stars) == box[1]} for stars in solutions]
    wrong = [
        (cells & scene.free, len(cells & scene.stars), count)
        for cells, count in scene.boxes
        if scene.wrong_box == (cells & (scene.free | scene.stars) or cells)
        if any(not any(some | {(cells, count)} <= others for others in kept) for some in kept)
    ]
    assert wrong
    return wrong[0]


@claim(Say.LOOK_AT_WRONG_BOX, "kutu yanlış")
def look_at_wrong_box(scene):
    """The marked box is wrong."""
    the_wrong_box(scene)
    assert_nothing_is_concluded(scene)
    assert not scene.number


@claim(Say.BOX_HAS_MORE, "şimdiden")
def box_has_more(scene):
    """The marked box has {count} stars already."""
    _, placed, count = the_wrong_box(scene)
    assert scene.number == placed > count and not scene.units


@claim(Say.BOX_LACKS_ROOM, "yer kalmadı|sığmaz")
def box_lacks_room(scene):
    """The marked box has no room left for a star.
    The marked box has no room for {count} stars.
    """
    free, placed, count = the_wrong_box(scene)
    assert scene.rings == scene.boxed == free and placed + room(free) < count == scene.number


@claim(Say.BOX_GETS_MORE, "en az")
def box_gets_more(scene):
    """Look {units:at}: the marked box must have at least {count} stars."""
    free, placed, count = the_wrong_box(scene)
    assert scene.area == scene.units and scene.rings == scene.units & scene.free != frozenset()
    assert placed + scene.need(scene.units) - room(scene.rings - free) == scene.number > count


@claim(Say.BOX_GETS_FEWER, "en çok")
def box_gets_fewer(scene):
    """Look {units:at}: the marked box can have {count} at most."""
    free, placed, count = the_wrong_box(scene)
    assert scene.area == scene.units and scene.rings == scene.units & scene.free != frozenset()
    assert placed + scene.need(scene.units) + room(free - scene.units) == scene.number < count


@claim(Say.SO_BOX_IS_WRONG, "{count} olamaz")
def so_box_is_wrong(scene):
    """So the number of stars in the marked box cannot be {count}."""
    free, placed, count = the_wrong_box(scene)
    placed += len(free & scene.found)
    assert (scene.found or scene.crosses) and count == scene.number and not scene.area
    assert placed > count or placed + room(free & after_conclusion(scene).free) < count


@claim(Say.WRONG_BOX, "{count} değil")
def wrong_box(scene):
    """The number of stars in the marked box is not {count}. I have no short way to show why."""
    assert_nothing_is_concluded(scene)
    assert the_wrong_box(scene)[2] == scene.number and not (scene.rings or scene.area)
