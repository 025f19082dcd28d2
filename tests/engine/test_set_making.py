"""A teacher makes a set, and loses none that she has handed out."""

import pytest

from engine.device import FIVE, FIVE_LINK, SIX, Device, Tab, refusal
from engine.set_tabs import MIXED, SCRAMBLED, THREE_DISKS
from engine.stars_boards import NO_SOLUTION, TWO_STAR_EASY
from engine.stars_checker import Checker
from kuleyildiz.core.address import read_address
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.sets.board_game import open_board
from kuleyildiz.presenters.sets.maker import open_maker
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.presenters.sets.supplier import Supplier
from kuleyildiz.sets import recent
from kuleyildiz.sets.links import BadLink, maker_address, pupil_address, read_set, write_set
from kuleyildiz.sets.packing import identity
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.sets.recent import RECENT_SET
from kuleyildiz.sets.recipes import RECIPES, TowerOrder
from kuleyildiz.stars.board import Board, cell_set, cells_of
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.stars.editor.drawings import Drawings
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder import search
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.web.sets import example

ROWS = Board(cell // 6 for cell in range(36))
"""It has many solutions, so only a search finds one."""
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
        return [read_set(other.code) for other in self.maker.other_sets]

    def print(self):
        self.maker.hand_out(lambda: None)
        return self.wait()


def making(puzzles, device=None):
    return Teacher(device or Device(), str(maker_address(puzzles)))


def test_a_first_visit_gets_a_first_lesson_and_a_later_one_the_latest_set():
    device = Device()
    first = Teacher(device).wait()
    assert (first.title, len(first.items), first.example) == ("Yıldızlar", 4, True)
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


def test_a_slow_double_tap_on_a_bin_removes_one_puzzle():
    teacher = making(MIXED)
    for pause_ms, left in ((0, 2), (700, 2), (700, 1)):
        teacher.tab.run(pause_ms)
        teacher.maker.remove(0)
        assert len(teacher.maker.puzzles.items) == left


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
    teacher.print()
    teacher.maker.follow("boards")
    puzzles = teacher.wait()
    levels = [Checker(board.letter_rows()).level() for board in puzzles.items[:4]]
    assert (levels, puzzles.example) == (["easy"] * 4, True)
    assert teacher.others == [MIXED]


def test_a_swap_keeps_size_and_level_and_follows_a_puzzle_that_is_moved_meanwhile():
    teacher = making(MIXED)
    teacher.maker.swap(2)
    teacher.maker.move_earlier(2)
    five, new, tower = teacher.wait().items
    assert (five, tower) == (FIVE.board, THREE_DISKS)
    assert new != SIX.board and (new.size, Checker(new.letter_rows()).level()) == (6, "easy")


def test_the_first_lesson_is_solved_as_its_example_shows_and_keeps_its_level_anywhere():
    first = Teacher(Device())
    first.wait()
    teacher = Teacher(Device(), first.tab.link_in_bar)
    for _ in range(2):
        for board in teacher.wait().items:
            checker = Checker(board.letter_rows())
            assert checker.yields_to_last_cells()
            assert any(board.region_of.count(region) == 1 for region in board.region_of)
            assert teacher.maker.describe(board).endswith("Başlangıç")
        teacher.maker.swap_all()
    assert teacher.maker.usual_parameters.level is Level.BEGINNER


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
    assert list(teacher.tab.notices) == ["Bir etkinliğe en çok 36 bulmaca sığar."]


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
    teacher.maker.reopen(teacher.maker.other_sets[0])
    assert teacher.wait() == printed


def test_an_edit_of_a_handed_out_set_is_a_new_set_and_the_list_tells_the_two_apart():
    teacher = making(MIXED)
    teacher.print()
    assert teacher.maker.status().text.startswith("Dağıtıldı. Değiştirirsen yeni")
    teacher.maker.set_title("4-A")
    assert identity(teacher.maker.puzzles) != identity(MIXED)
    assert "Dağıtıldı" not in teacher.maker.status().text
    elsewhere = Device()
    elsewhere.load_backup(teacher.tab.device.backup())
    maker = making(PuzzleSet(), elsewhere).maker
    assert [maker.describe_recent(other) for other in maker.other_sets] == [
        ("4-A", "Taslak · 4 Ocak · 3 bulmaca"),
        ("4-B, cuma", "Dağıtıldı · 4 Ocak · 3 bulmaca"),
    ]


def test_a_draft_that_another_tab_has_handed_out_is_not_replaced():
    teacher = Teacher(Device())
    teacher.wait()
    printed = teacher.reloaded().print()
    teacher.maker.remove(0)
    assert teacher.others == [printed]


def test_a_ready_choice_made_twice_is_two_sets_even_with_equal_puzzles():
    teacher, made = making(MIXED), []
    for _ in range(2):
        teacher.maker.follow("towers")
        teacher.tab.run(1000)
        teacher.maker.remove(2)
        made.append(teacher.maker.puzzles)
    assert made[0].items == made[1].items and identity(made[0]) != identity(made[1])


def test_what_is_entered_while_a_ready_set_is_made_holds_for_it_and_for_no_other():
    teacher = making(MIXED)
    teacher.print()
    maker, handed = teacher.maker, []
    maker.follow("boards")
    assert maker.busy
    maker.set_option("contest", on=True)
    maker.set_title("Final")
    maker.hand_out(lambda: handed.append(maker.puzzles))
    puzzles = teacher.wait()
    assert (puzzles.title, puzzles.contest, len(puzzles.items)) == ("Final", True, 4)
    assert (handed, teacher.others) == ([puzzles], [MIXED])


def test_undo_or_a_reload_while_a_ready_set_is_made_returns_to_the_set_before():
    teacher = making(MIXED)
    teacher.maker.follow("boards")
    assert teacher.reloaded().wait() == MIXED
    teacher.maker.undo()
    assert teacher.wait() == MIXED


def test_undo_to_another_set_leaves_the_draft_in_the_list():
    teacher = making(MIXED)
    teacher.maker.remove(0)
    draft = teacher.maker.puzzles
    teacher.maker.start_empty()
    teacher.maker.undo()
    teacher.maker.follow("towers")
    towers = teacher.wait()
    teacher.maker.undo()
    assert (teacher.maker.puzzles, teacher.others) == (draft, [towers])


def test_trips_to_the_editor_leave_one_draft_beside_the_printed_set():
    teacher = making(MIXED)
    teacher.print()
    for seed in range(13):
        rows = "-".join(finish(generate(SMALL, seed)).board.letter_rows())
        teacher = Teacher(teacher.tab.device, f"{teacher.tab.link_in_bar}&board={rows}")
    assert (len(teacher.wait().items), teacher.others) == (16, [MIXED])


def test_past_the_limit_the_least_edited_draft_goes_with_a_notice_whatever_the_clock(monkeypatch):
    monkeypatch.setattr(recent, "MOST_DRAFTS", 3)
    device = Device()
    making(MIXED, device).print()
    for title, years in (("Aaa", -30), ("Bbb", 100), ("C", 100), ("Ddd", -170)):
        device.wait(days=365 * years)
        teacher = making(MIXED, device)
        for letters in range(len(title)):
            teacher.maker.set_title(title[: letters + 1])
    assert {puzzles.title for puzzles in teacher.others} == {MIXED.title, "Aaa", "Bbb"}
    assert list(teacher.tab.notices)[-1].endswith("taslak silindi: C")


def test_with_full_storage_an_edit_does_not_cost_the_stored_draft():
    device = Device()
    teacher = Teacher(device)
    stored = teacher.wait()
    device.store.quota = 0
    for title in ("A", "Ad"):
        teacher.maker.set_title(title)
    assert (teacher.others, Teacher(device).wait()) == ([stored], stored)


def test_a_set_of_version_1_keeps_its_code_and_is_never_replaced():
    old = MIXED._replace(serial=None)
    code = write_set(old)
    key = f"kuleyildiz:recent-set:{recent.entry_name(code)}"
    text = f'{{"version":1,"code":"{code}","day":"2026-12-01","opened_at":5}}'
    teacher = Teacher(Device({key: text}))
    assert code in teacher.maker.link(teacher.wait())
    teacher.maker.remove(0)
    assert (teacher.maker.puzzles.version, teacher.others) == (2, [old])
    assert teacher.tab.device.store.entries[key] == text


def test_opening_a_set_again_writes_nothing_and_solves_nothing(monkeypatch):
    device = Device()
    first = making(MIXED, device)
    first.print()
    linked = PuzzleSet("", (TWO_STAR_EASY,))
    solved = first.maker.solved | making(linked, device).maker.solved
    before = dict(device.store.entries)
    monkeypatch.setattr("kuleyildiz.presenters.sets.supplier.analyse", None)
    device.wait(days=3)
    assert Teacher(device).maker.solved | making(linked, device).maker.solved == solved
    assert device.store.entries == before
    assert len(device.saves().items(RECENT_SET)) == 1


def test_a_stored_answer_that_does_not_solve_its_board_is_worked_out_again():
    device = Device()
    making(MIXED, device)
    [(key, text)] = device.store.entries.items()
    device.store.entries[key] = text.replace(f"{FIVE.solution:x}", "1f")
    assert making(MIXED, device).maker.solved[FIVE.board].solution == FIVE.solution


def test_the_answers_of_earlier_drafts_do_not_pile_up():
    teacher = making(MIXED)
    for letters in range(40):
        teacher.maker.set_title("a" * letters)
    assert len(teacher.tab.device.store.entries) < 25


def test_the_editor_keeps_its_drawing_until_that_is_in_the_set_and_then_opens_blank():
    tab = Device().open(str(maker_address(PuzzleSet("", (SIX.board,)))))
    Drawings(tab.saves).begin(Draft("".join(FIVE.board.letter_rows()), 1, changes=5))
    tab.presenter.draw()
    assert tab.presenter.draft.board == FIVE.board
    tab.context.follow(tab.presenter.print_address)
    assert tab.presenter.puzzles.items == (SIX.board, FIVE.board)
    tab.presenter.draw()
    assert not tab.presenter.draft.used
    assert [draft.board for draft in tab.presenter.drawings.aside] == [FIVE.board]


def test_no_board_is_added_twice():
    teacher = Teacher(Device(), f"{maker_address(MIXED)}&{BOARD_PARAMETER}")
    assert teacher.wait() == MIXED
    assert list(teacher.tab.notices) == ["Bu bulmaca zaten etkinlikte: 1. bulmaca."]


def test_a_board_that_is_too_hard_to_search_is_not_called_unsolvable(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 0)
    puzzles = PuzzleSet("", (ROWS,))
    assert refusal(making, puzzles).cause is BadLink.TOO_HARD
    pupil = Pupil(Tab(Device()).arrive(str(pupil_address(puzzles))).context)
    assert refusal(finish, open_board(pupil, 1, ROWS)).cause is BadLink.TOO_HARD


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
    assert Checker(board.letter_rows()).yields_to_last_cells()
    assert board.units_of(first)[0].cells == 1 << first
    assert [*cells_of(board.units_of(second)[0].cells & ~board.ruled_out(1 << first))] == [second]
