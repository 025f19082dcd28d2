"""The ready lessons' puzzles. They never change, since the plans' answers are about them."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.course.outline import CHAPTER_OF
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.hanoi.start import read_rods
from kuleyildiz.sets.puzzle_set import CourseStage, Item, PuzzleSet, Tower
from kuleyildiz.stars.board import Board

MINUTES = {"warm_up": 10, "work": 18, "talk": 7, "closing": 5}
LEVELS = "ABC"


class ReadyLesson(NamedTuple):
    """Its sets have no titles yet. Its texts are in the catalog's `lessons.json`."""

    ages: tuple[int, int]
    icon: str
    warm_up: PuzzleSet
    sheets: tuple[PuzzleSet, PuzzleSet, PuzzleSet]
    """The easiest first."""
    is_duel: bool = False
    """The warm-up is played by two teams."""


def lesson_address(name: str, class_name: str = "") -> Address:
    address = Address("dersler", {"lesson": name})
    return address.with_query(group=class_name) if class_name else address


def _boards(*grids: str, stars: int = 1) -> tuple[Item, ...]:
    return tuple(Board("".join(grid.split()), stars) for grid in grids)


def _towers(*disk_counts: int, variant: Variant = Variant.CLASSIC) -> tuple[Item, ...]:
    return tuple(Tower(variant, (0,) * disks) for disks in disk_counts)


def _scrambled(rods: str) -> tuple[Item, ...]:
    return (Tower(Variant.SCRAMBLED, read_rods(rods)),)


def _plain(items: tuple[Item, ...], *, example: bool = False) -> PuzzleSet:
    return PuzzleSet(items=items, example=example)


def _hidden(items: tuple[Item, ...]) -> PuzzleSet:
    return PuzzleSet(items=items, hides_minimum=True)


def _league(items: tuple[Item, ...]) -> PuzzleSet:
    return PuzzleSet(items=items, contest=True, results=True)


_DISCOVERY = tuple(map(CourseStage, CHAPTER_OF["own-rule"].stages))

LESSONS = {
    "first-stars": ReadyLesson(
        (6, 8),
        "star",
        _plain(_boards("AAABA CCAAA DDAAA DDAEE DDDDD")),
        (
            _plain(
                _boards(
                    "AABBB CABBB CCDBB CCEEB CCEEB",
                    "AAABB ACCBB ACCBB ADDBB DDDEB",
                    "AABBB CCDBB CCBBB CCEEB CCEEE",
                    "AABBC ABBBC ABBDD EDDDD DDDDD",
                ),
                example=True,
            ),
            _plain(
                _boards(
                    "AAABB AACCB DAACB AAACC EEACC",
                    "AABBBC ABBBCC ABBDDC AEBDDD EEEEDD EEDDDF",
                    "ABBBCC ABBDCC BBBCCC BEEEEC BFFEEE BEEEEE",
                    "AAABBB ACAABD CCCCDD CECCDD EEECDF EEEEDD",
                ),
                example=True,
            ),
            _plain(
                _boards(
                    "AAAAAA ABBCAA DCCCCA DCCCCA DEEEFA DDEEEE",
                    "AABBBB AABBBC DAABBE AAAEBE AAAEEE FFAEEE",
                    "AABBB ABBBB CDBBB CDDEB CDEEE",
                    "AAAAAB CAAABB CCCCCC CDCCCC DDDCEE DDFFFE",
                )
            ),
        ),
    ),
    "first-tower": ReadyLesson(
        (6, 9),
        "disks",
        _hidden(_towers(2, 3)),
        (
            _hidden(_towers(1, 2, 3)),
            _hidden(_towers(3) + _scrambled("121") + _scrambled("231")),
            _hidden(_towers(3, 4) + _scrambled("1321")),
        ),
    ),
    "ruling-out": ReadyLesson(
        (8, 11),
        "pencil",
        _plain(_boards("AAABC AAABC ABBBC DBBBE DDDEE")),
        (
            _plain(
                _boards(
                    "AABBC AABBB AADDB DDDDD EEDDD",
                    "AABBCC AAAACC AAADCC EEFCCC EEFCFF EEFFFF",
                    "AABBB AABBB CDDBB CDEEE CEEEE",
                    "ABCCC ABBCC DDCCC DDCCE DDEEE",
                )
            ),
            _plain(
                _boards(
                    "ABBCC ABCCC DBBEC DDBEE DBBEE",
                    "AABBBB CAABBB CADDBB CDDDBB EDDFFF EEDFFF",
                    "ABBBBC AABBCC BBBDDD BEFFFF EEEFFF FFFFFF",
                    "AAAABBC AAADBCC AAADBCC AEDDFCC AEEDFCC AEEDFGC EEEGGGG",
                )
            ),
            _plain(
                _boards(
                    "AAAAAB CACCBB CAACBB CCCCCD CEECDD CEFFFD",
                    "AAABBBC DAECCCC DEECFFF DDEEFFF EEEGGFF EEGGFFF EEGGGFF",
                    "AAABBB AABBBB AAACCC AAADDC AEDDFC EEDFFF",
                    "AAAAABB CAAAAAB CAAADAB CDDDDDB DDDEEDD FFGEEEE FFGGEEE",
                )
            ),
        ),
    ),
    "two-stars": ReadyLesson(
        (11, 14),
        "two",
        _plain(
            _boards(
                """AAAAABCCD AAAABBBCD EEFFBBBCD EEFFBBBDD EEFGBBDDD
                EEEGGHHDD EEIGHHDDD EIIGGHHDD EIHHHHHHH""",
                stars=2,
            )
        ),
        (
            _plain(
                _boards(
                    """AABBBCDDD ABBCCCDDD AAEEECDDD FFEEECDDD FFEECCDDG
                FEEECHDDG FFEEHHIIG FHHHHHIIG HHHHIIIII""",
                    """AABBBBBBB AAAACCBDD AEEECCDDD AAFECCDDD AFFEGGDDD
                FFFFGGHDD IFFGGHHDH IIFIIIHHH IIIIIHHHH""",
                    stars=2,
                )
            ),
            _plain(
                _boards(
                    """AAAAABBCC AAABBBBCC AAACCCCCC AADDDCCEC AFDFFCEEE
                FFFFFFEEE GFFFFEEHH GGGIIIHHH GGIIIIHHH""",
                    """AAAAAAAAAA ABBBBAAACA DDDCCACCCA DEDCCCCCFF EEDDGGHCFF
                EEGGGGHCFF EEEEEHHFFF IEEEEJFFJF IEEEEJFFJF IIIIJJJJJJ""",
                    """ABBBBBBBC AAABBBCCC DAAAAECCC DDAAAECCC DDFFEECEC
                DDGFHEEEE GDGFHHHIE GGGFFFHII GGGGGFIII""",
                    stars=2,
                )
            ),
            _plain(
                _boards(
                    """AAAABBCCCD EABBBCCDDD EBBBFCFDDD EBBBFFFFDD EBBBBFGFFF
                EEBGGGGFFF EBBGGGHHFI EEJGGGHHII EEJGGGHHHI EJJGGGGHHH""",
                    """ABBBBBCCD AABCCCCCD AABBBBCDD EAAABFCCD EEAGGFHDD
                EEGGFFHHD GGGIFFFHD IIIIFFFHD IIIIIFHHD""",
                    """AAAAABBBBB CAAAABBBBD CAAABBBDDD CCAAAEEEDD CAAAAFEEGG
                CCAFFFFEGG CHIIIJEEGG HHIIIJJGGG HHHIIIJGGG HHHIIIGGGG""",
                    stars=2,
                )
            ),
        ),
    ),
    "tournament": ReadyLesson(
        (9, 14),
        "trophy",
        _hidden(_boards("ABBBB AAABB CAAAB CCCDD CEEED") + _towers(3)),
        (
            _league(
                _boards(
                    "AAABB CAABB CADBB CADDB CDDEB",
                    "AAABC ADABC DDBBC DDBBE DDBEE",
                    "AAABBB CAAABB CAAAAB CDABBB DDDBEB DFFFEE",
                )
                + _towers(3)
            ),
            _league(
                _boards(
                    "AAAAAA ABAAAA ABCCCA ADECCC DDECFC EEEFFC",
                    "AAAAAA AAABBB AAACCB ADDECB ADDEFB DDEEFF",
                    "AAAAAAA BAAAAAA BCDDDAA BCCCDDD BCCEEED BBFFGEE BBGGGEE",
                )
                + _towers(4)
            ),
            _league(
                _boards(
                    "AAAABBB AAAAABC AAADAEC AAADFEC DDDDFEE DDDFFFE DGGGFFE",
                    "AAABBBBC AAAABDDC AAEEBDDD FAEGBDDD FFFGBDDD FFFGBDDD FFHHBBDD FFHHHDDD",
                    "AAABBCC ABBBCCC ADDDCEC AFDDCEE FFFDDGG FFFFFFG FFFFFGG",
                )
                + _scrambled("2131")
            ),
        ),
        is_duel=True,
    ),
    "formula": ReadyLesson(
        (10, 14),
        "book",
        _hidden(_towers(1, 2)),
        (
            _hidden(_DISCOVERY[:4]),
            _hidden(_DISCOVERY),
            _hidden(_DISCOVERY + _towers(3, variant=Variant.ADJACENT)),
        ),
    ),
}
