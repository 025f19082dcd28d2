"""A set survives its address and its pages, and a link that has not survived says why."""

from random import Random

import pytest

from engine.device import FIVE, SIX, refusal
from engine.set_tabs import MIXED, SCRAMBLED, THREE_DISKS
from engine.stars_boards import TWO_STAR_EASY, random_board
from kuleyildiz.core.address import read_address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.start import new_start
from kuleyildiz.presenters.sets.wall import wall_parts
from kuleyildiz.sets import links
from kuleyildiz.sets.links import BadLink, pupil_address, read_set, write_set
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import PuzzleSet, Tower, clean_title
from kuleyildiz.stars.board import Board

RELEASED = "102EGSE2M3GTGN5HCVC5MM4O8KHSBU4PCEISIGC7V2ODVDSJEH4MNUDQF4EOVED7TRFC3098A530B60OC0ALQT"
EIGHT_DISKS = Tower(Variant.CLASSIC, (0,) * 8)


def random_item(random):
    if random.random() < 0.3:
        variant = random.choice(list(Variant))
        return Tower(variant, new_start(variant, random.choice(RULES[variant].disk_counts), random))
    size = random.choice((4, 5, 8, 9, 12, 16, 17, 25))
    scattered = random.sample(list(range(size)) * size, size * size)
    return Board(sorted(scattered) if random.random() < 0.5 else scattered, random.randint(1, 6))


def random_set(random, most=8):
    title = clean_title("".join(random.choices("aZ ğİ&#%<⭐𝄞", k=random.randrange(50))))
    items = tuple(random_item(random) for _ in range(random.randint(0, most)))
    return PuzzleSet(title, items, random.random() < 0.5, random.random() < 0.5)


@pytest.mark.parametrize("seed", range(20))
def test_any_set_comes_back_from_its_address(seed):
    puzzles = random_set(Random(seed))
    assert read_set(read_address(str(pupil_address(puzzles))).query["set"]) == puzzles


def test_the_largest_set_fits_its_code():
    scattered = Board((cell * 7 + cell // 25 * 3) % 25 for cell in range(625))
    puzzles = PuzzleSet("𝄞" * 40, (scattered,) * 36)
    assert read_set(write_set(puzzles)) == puzzles


def test_a_printed_link_opens_the_same_set_for_good():
    towers = [Tower(v, (0, 0, 0)) for v in (Variant.FOUR, Variant.CYCLIC, Variant.ADJACENT)]
    items = (FIVE.board, TWO_STAR_EASY, THREE_DISKS, SCRAMBLED, *towers)
    assert read_set(RELEASED) == PuzzleSet("Çarşamba", items, contest=True, first_number=7)


def test_a_link_survives_lower_case_and_the_end_of_a_sentence():
    assert read_set(write_set(MIXED).lower() + ").") == MIXED


def test_a_link_cut_anywhere_is_called_cut_off():
    code = write_set(MIXED)
    assert {refusal(read_set, code[:end]).cause for end in range(len(code))} == {BadLink.CUT_OFF}


def test_a_changed_letter_never_opens_another_set():
    code = write_set(MIXED)
    for place in range(4, len(code)):
        for wrong in set("0VZ%ı") - {code[place], code[place].replace("I", "ı")}:
            changed = code[:place] + wrong + code[place + 1 :]
            assert refusal(read_set, changed).cause is BadLink.DAMAGED


def test_a_later_version_is_told_from_damage(monkeypatch):
    assert refusal(read_set, "2" + write_set(MIXED)[1:]).cause is BadLink.DAMAGED
    with monkeypatch.context() as later:
        later.setattr(links, "_VERSION", "2")
        code = write_set(MIXED)
    assert refusal(read_set, code).cause is BadLink.NEWER


def test_any_bits_under_a_right_checksum_give_a_sound_set_or_a_refusal(monkeypatch):
    random, bits, refused = Random(1), links.pack(MIXED), 0
    for _ in range(600):
        place = random.randrange(len(bits))
        changed = bits[:place] + f"{random.getrandbits(4):b}" + bits[place + 3 :]
        monkeypatch.setattr(links, "pack", lambda _, changed=changed: changed)
        try:
            puzzles = read_set(write_set(MIXED))
        except RefusalError as error:
            assert error.cause is BadLink.DAMAGED
            refused += 1
        else:
            assert set(puzzles.numbered) <= set(range(1, 37))
            assert puzzles.title.isprintable()
    assert 0 < refused < 600


def test_a_title_is_one_short_visible_line():
    assert clean_title("  4-B\n\tsınıfı\u202e\0\ud800 ") == "4-B sınıfı"
    assert clean_title("x" * 1000) == "x" * 40


@pytest.mark.parametrize(
    ("items", "example", "counts"),
    [
        ("bbbbbbb", False, [6, 1]),
        ("bbbbbbb", True, [4, 3]),
        ("btbt", False, [3, 1]),
        ("tttt", True, [2, 2]),
        ("bBbTb", False, [1, 1, 1, 1, 1]),
        ("Tb", True, [1, 1]),
    ],
)
def test_pages_hold_what_fits_and_keep_the_numbers(items, example, counts):
    large = Board(cell // 13 for cell in range(169))
    kinds = {"b": SIX.board, "B": large, "t": THREE_DISKS, "T": EIGHT_DISKS}
    puzzles = PuzzleSet("Ad", tuple(map(kinds.get, items)), contest=True, example=example)
    cut = pages(puzzles)
    assert [len(page.items) for page in cut] == counts
    assert [pair for page in cut for pair in page.numbered.items()] == [*puzzles.numbered.items()]
    assert [page.example for page in cut] == [example] + [False] * (len(cut) - 1)
    assert {(page.title, page.contest) for page in cut} == {("Ad", True)}


def test_the_wall_shows_one_code_unless_it_would_be_too_dense():
    def link(puzzles):
        return f"https://example.org/{pupil_address(puzzles)}"

    long = PuzzleSet("", tuple(random_board(10, Random(seed)) for seed in range(18)))
    assert wall_parts(MIXED, link) == [MIXED]
    assert [len(part.items) for part in wall_parts(long, link)] == [6, 6, 6]
