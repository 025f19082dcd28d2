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
from kuleyildiz.presenters.wall.codes import wall_parts
from kuleyildiz.sets.bits import BitReader, write_open
from kuleyildiz.sets.links import BadLink, pupil_address, read_set, write_code, write_set
from kuleyildiz.sets.packing import identity, pack, pack_item
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import PuzzleSet, Tower, clean_title
from kuleyildiz.stars.board import Board

RELEASED = "102EGSE2M3GTGN5HCVC5MM4O8KHSBU4PCEISIGC7V2ODVDSJEH4MNUDQF4EOVED7TRFC3098A530B60OC0ALQT"
VERSION_2 = ("2015CLF6U1GAKR1DJ2B20KHSBU4PCEISH8A110000PFGG", "200Q5VCFGBEGC610L9M2R64M4GG000AHBT")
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
    serial = random.choice((None, random.getrandbits(20)))
    return PuzzleSet(title, items, random.random() < 0.5, random.random() < 0.5, serial=serial)


@pytest.mark.parametrize("seed", range(20))
def test_any_set_comes_back_from_its_address(seed):
    puzzles = random_set(Random(seed))
    for part in (puzzles, *pages(puzzles)):
        assert read_set(read_address(str(pupil_address(part))).query["set"]) == part


def test_the_largest_set_fits_its_code():
    scattered = Board((cell * 7 + cell // 25 * 3) % 25 for cell in range(625))
    puzzles = PuzzleSet("𝄞" * 40, (scattered,) * 36)
    assert read_set(write_set(puzzles)) == puzzles


def test_a_printed_link_opens_the_same_set_for_good():
    towers = [Tower(v, (0, 0, 0)) for v in (Variant.FOUR, Variant.CYCLIC, Variant.ADJACENT)]
    items = (FIVE.board, TWO_STAR_EASY, THREE_DISKS, SCRAMBLED, *towers)
    released = PuzzleSet("Çarşamba", items, contest=True, first_number=7, serial=None)
    assert (read_set(RELEASED), write_set(released)) == (released, RELEASED)


def test_codes_of_version_2_and_their_identity_never_change():
    whole = PuzzleSet("Salı", (FIVE.board, SCRAMBLED, EIGHT_DISKS), True, True, serial=0xABCDE)
    assert [read_set(code) for code in VERSION_2] == [whole, pages(whole)[1]]
    assert identity(read_set(VERSION_2[0])) == identity(read_set(VERSION_2[1]))


def test_any_edit_that_a_pupil_would_see_makes_another_set():
    edits = (
        {"title": "4-A"},
        {"contest": True},
        {"items": MIXED.items[::-1]},
        {"items": MIXED.items[:2]},
        {"serial": 1},
    )
    assert len({identity(MIXED._replace(**edit)) for edit in ({}, *edits)}) == 6
    assert identity(MIXED._replace(example=True)) == identity(MIXED)


def test_an_identity_costs_a_code_few_digits():
    puzzles = PuzzleSet("", (SIX.board,) * 12)
    page, old_page = (pages(puzzles._replace(serial=serial))[0] for serial in (1, None))
    assert len(write_set(page)) - len(write_set(old_page)) <= 12


@pytest.mark.parametrize("number", [0, 7, 8, 63, 64, 2**40])
def test_an_open_number_has_no_limit(number):
    reader = BitReader(write_open(number) + "101")
    assert (reader.take_open(), reader.take(3)) == (number, 5)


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


def test_a_later_version_option_or_kind_of_puzzle_is_told_from_damage():
    assert refusal(read_set, "3" + write_set(MIXED)[1:]).cause is BadLink.DAMAGED
    bits = pack(PuzzleSet("", (THREE_DISKS,)))
    head = bits.removesuffix(pack_item(THREE_DISKS, 2))
    later = (
        write_code(3, bits),
        write_code(2, write_open(1 << 20) + bits.removeprefix(write_open(0))),
        write_code(2, head + write_open(40)),
        write_set(PuzzleSet("", (Tower(Variant.CLASSIC, (0,) * 15),))),
    )
    assert {refusal(read_set, code).cause for code in later} == {BadLink.NEWER}


def test_any_bits_under_a_right_checksum_give_a_sound_set_or_a_refusal():
    random, bits, refused = Random(1), pack(MIXED), 0
    for _ in range(600):
        place = random.randrange(len(bits))
        changed = bits[:place] + f"{random.getrandbits(4):b}" + bits[place + 3 :]
        try:
            puzzles = read_set(write_code(2, changed))
        except RefusalError as error:
            assert error.cause in (BadLink.DAMAGED, BadLink.NEWER)
            refused += 1
        else:
            assert set(puzzles.numbered) <= set(range(1, 37))
            assert puzzles.title.isprintable()
    assert 0 < refused < 600


def test_a_title_is_one_short_visible_line():
    assert clean_title("  4-B\n\tsınıfı\u202e\0\ud800 ") == "4-B sınıfı"
    assert clean_title("x" * 1000) == "x" * 40


@pytest.mark.parametrize(
    "emoji",
    [
        "👩\u200d🏫",
        "👨🏽\u200d👩\u200d👧",
        "❤\ufe0f\u200d🔥",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "🇹🇷",
    ],
)
def test_a_title_keeps_a_joined_emoji_whole_or_not_at_all(emoji):
    assert read_set(write_set(PuzzleSet(f"4-B {emoji}"))).title == f"4-B {emoji}"
    assert clean_title("x" * 39 + emoji) == "x" * 39
    assert clean_title(f"a\u200db{emoji}\u200d\U000e0067") == f"ab{emoji}"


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
