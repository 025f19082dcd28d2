"""A teacher makes a set, and loses none that she has handed out."""

import pytest

from engine.device import FIVE, FIVE_LINK, SIX, Device, Tab, refusal
from engine.set_tabs import MIXED, SCRAMBLED, THREE_DISKS
from engine.stars_boards import NO_SOLUTION, TWO_STAR_EASY
from engine.stars_checker import Checker
from kuleyildiz.core.address import read_address
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.sets.maker import open_maker
from kuleyildiz.presenters.sets.supplier import Supplier
from kuleyildiz.sets.links import BadLink, maker_address, read_set
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.sets.recent import MOST_RECENT, RECENT_SET
from kuleyildiz.sets.recipes import RECIPES, TowerOrder
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.web.sets import example

SMALL = Parameters(5, Level.EASY)
BOARD_PARAMETER = FIVE_LINK.partition("?")[2]


class Teacher:
    """The maker's screen in a tab. Each board takes a slice of time, as on a slow phone."""

    def __init__(self, device, link="#/yazdir"):
        def make(parameters):
            device.wait(50)
            yield
            return (yield from generate(parameters, device.random.getrandbits(32)))

        self.tab = Tab(device).arrive(link)
        supplier = Supplier(self.tab, make, device.random)
        self.maker = finish(open_maker(self.tab.context, supplier))

    def wait(self):
        while self.maker.busy:
            self.tab.run(1000)
        return self.maker.puzzles

    def reloaded(self):
        return Teacher(self.tab.device, self.tab.link_in_bar)

    @property
    def others(self):
        return [recent.puzzles for recent in self.maker.other_sets]


def making(puzzles, device=None):
    return Teacher(device or Device(), str(maker_address(puzzles)))


def test_a_first_visit_gets_a_first_lesson_and_a_later_one_the_latest_set():
    device = Device()
    first = Teacher(device).wait()
    assert (first.title, len(first.items), first.example) == ("İlk ders", 4, True)
    assert Teacher(device).wait() == first


def test_every_edit_is_in_the_address_so_a_reload_elsewhere_loses_nothing():
    teacher = making(MIXED)
    maker = teacher.maker
    edits = (
        lambda: maker.set_title("Yeni ad"),
        lambda: maker.set_option("contest", on=True),
        lambda: maker.set_option("example", on=True),
        lambda: maker.add(SMALL, 2),
        lambda: maker.add(TowerOrder(Variant.SCRAMBLED, 5), 1),
        lambda: maker.swap(0),
        lambda: maker.move_earlier(2),
        lambda: maker.remove(0),
        maker.swap_all,
    )
    seen = [MIXED]
    for edit in edits:
        edit()
        assert teacher.wait() not in seen
        seen.append(maker.puzzles)
        elsewhere = Teacher(Device(), teacher.tab.link_in_bar)
        assert elsewhere.wait() == maker.puzzles
        assert all(maker.solved[board] == p for board, p in elsewhere.maker.solved.items())
    for earlier in reversed(seen[:-1]):
        maker.undo()
        assert maker.puzzles == earlier
    assert not maker.can_undo


def test_a_typed_title_is_one_step_for_undo():
    maker = making(MIXED).maker
    for typed in ("", "A", "Ad"):
        maker.set_title(typed)
    maker.undo()
    assert maker.puzzles == MIXED


@pytest.mark.parametrize("name", RECIPES)
def test_a_ready_choice_orders_only_what_the_generator_offers(name):
    assert all(o.is_offered for o in RECIPES[name].orders if isinstance(o, Parameters))


def test_a_ready_choice_gives_its_levels_and_its_options():
    teacher = making(MIXED)
    teacher.maker.follow("contest")
    puzzles = teacher.wait()
    levels = [Checker(board.letter_rows()).level() for board in puzzles.items[:4]]
    assert (levels, puzzles.contest) == (["medium", "medium", "hard", "hard"], True)
    assert teacher.others == [MIXED]


def test_a_swap_keeps_size_and_level_and_follows_a_puzzle_that_is_moved_meanwhile():
    teacher = making(MIXED)
    teacher.maker.swap(2)
    teacher.maker.move_earlier(2)
    five, new, tower = teacher.wait().items
    assert (five, tower) == (FIVE.board, THREE_DISKS)
    assert new != SIX.board and (new.size, Checker(new.letter_rows()).level()) == (6, "easy")


def test_a_scrambled_tower_swaps_for_another_start():
    teacher = making(PuzzleSet("", (SCRAMBLED,)))
    teacher.maker.swap(0)
    (tower,) = teacher.wait().items
    assert tower != SCRAMBLED and (tower.variant, len(tower.start)) == (Variant.SCRAMBLED, 4)


def test_additions_queue_up_and_stop_at_thirty_six():
    teacher = making(PuzzleSet("", (THREE_DISKS,) * 32))
    teacher.maker.add(SMALL, 3)
    teacher.maker.add(SMALL, 3)
    assert len(set(teacher.wait().items[32:])) == 4
    finish(teacher.maker.bring(FIVE_LINK, None))
    assert len(teacher.wait().items) == 36
    assert list(teacher.tab.notices) == ["Bir takıma en çok 36 bulmaca sığar."]


def test_printing_early_waits_for_the_whole_set_and_undo_calls_it_off():
    teacher, printed = making(MIXED), []
    maker = teacher.maker
    for called_off in (True, False):
        maker.add(SMALL, 3)
        maker.hand_out(lambda: printed.append(len(maker.puzzles.items)))
        assert maker.status().text == "Bulmacalar hazırlanıyor: 0 / 3"
        if called_off:
            maker.undo()
        teacher.wait()
    assert printed == [6]


def test_a_set_that_was_handed_out_stays_among_the_recent_ones_and_drafts_do_not():
    teacher = Teacher(Device())
    teacher.wait()
    teacher.maker.set_title("Salı")
    teacher.maker.hand_out(lambda: None)
    printed = teacher.maker.puzzles
    for _ in range(3):
        teacher.maker.swap(0)
        teacher.wait()
    assert teacher.reloaded().others == [printed]
    teacher.maker.reopen(printed)
    assert teacher.wait() == printed


def test_recent_sets_are_bounded_and_travel_in_a_backup():
    device = Device()
    for week in range(MOST_RECENT + 3):
        making(MIXED._replace(title=str(week)), device)
    assert len(device.saves().items(RECENT_SET)) == MOST_RECENT
    other = Device()
    other.load_backup(device.backup())
    assert [puzzles.title for puzzles in Teacher(other).others] == [
        str(week) for week in range(MOST_RECENT + 1, 2, -1)
    ]


def test_a_board_in_the_address_starts_a_set_or_joins_the_set_there_once():
    assert Teacher(Device(), f"#/yazdir?{BOARD_PARAMETER}").wait().items == (FIVE.board,)
    rows = "-".join(TWO_STAR_EASY.letter_rows())
    teacher = Teacher(Device(), f"{maker_address(MIXED)}&board={rows}&stars=2")
    assert teacher.reloaded().wait() == MIXED._replace(items=(*MIXED.items, TWO_STAR_EASY))


def test_a_board_that_cannot_be_solved_is_refused_and_changes_nothing():
    maker = making(MIXED).maker
    assert refusal(finish, maker.bring("\n".join(NO_SOLUTION.letter_rows()), None))
    assert maker.puzzles == MIXED
    forged = refusal(making, PuzzleSet("", (FIVE.board, NO_SOLUTION)))
    assert (forged.cause, forged.facts) == (BadLink.UNSOLVABLE, {"number": 2})


def test_the_link_of_a_page_opens_that_page_in_the_teachers_language():
    maker = making(PuzzleSet("Ad", (FIVE.board,) * 8)).maker
    query = read_address(maker.link(pages(maker.puzzles)[1]).partition("#")[2]).query
    assert (list(read_set(query["set"]).numbered), query["lang"]) == ([7, 8], "tr")


def test_the_worked_example_says_what_is_true_of_its_board():
    board, (first, second, *_) = example.BOARD, example.STARS
    assert board.is_solved_by(cell_set(example.STARS))
    assert board.units_of(first)[0].cells == 1 << first
    assert [*cells_of(board.units_of(second)[0].cells & ~board.ruled_out(1 << first))] == [second]
