"""Boards read the same however they were saved, and every fault is refused by its name."""

import json
from datetime import date
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.formats import MAX_BYTES, DailyLink, Unreadable, read_text
from kuleyildiz.text.catalog import Words

ROWS = [
    "AABBBC",
    "ADDBCC",
    "ADDBCC",
    "AEDDDC",
    "EEEFFC",
    "EEFFFF",
]
BOARD = Board("".join(ROWS))
GRID = "\n".join(ROWS)
OTHER = "AABB/ACCB/DCCB/DDDB"
SHARED = "https://example.org/oyun/#/yildizlar?board=" + "-".join(ROWS)
SQUARES = "🟥🟧🟨🟩🟦🟪"
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def read_board(text):
    return read_text(text).board


def table(labels="ABCDEF"):
    return [[labels[ascii_uppercase.index(letter)] for letter in row] for row in ROWS]


def grid_text(labels="ABCDEF", cell="", row="\n"):
    return row.join(cell.join(cells) for cells in table(labels))


def walls(rows):
    """Between left and right by row, then between upper and lower by row, then by column."""
    inner, every = range(len(rows) - 1), range(len(rows))
    return (
        [rows[r][c] != rows[r][c + 1] for r in every for c in inner],
        [rows[r][c] != rows[r + 1][c] for r in inner for c in every],
        [rows[r][c] != rows[r + 1][c] for c in every for r in inner],
    )


def packed(bits, width, alphabet):
    groups = [bits[start : start + width] for start in range(0, len(bits), width)]
    return "".join(alphabet[sum(b << width - 1 - i for i, b in enumerate(g))] for g in groups)


def puzzlink(rows, stars=1):
    across, down, _ = walls(rows)
    code = "".join(packed(run, 5, digits + ascii_lowercase) for run in (across, down))
    return f"https://puzz.link/p?starbattle/{len(rows)}/{len(rows)}/{stars}/{code}"


def duplicated(rows, stars=1):
    """The address after puzz.link's "Duplicate the board": its file, with marks and a history."""
    size = len(rows)
    regions = ["".join(f"{ascii_uppercase.index(letter)} " for letter in row) for row in rows]
    marks = ["# " + ". " * (size - 1)] * size
    lines = ["pzprv3", "starbattle", size, size, stars, size, *regions, *marks, 'history:{"n": 2}']
    return "https://puzz.link/p?type=editor&" + quote("/".join(map(str, lines)))


def sbn(rows, stars=1, flag="W"):
    alphabet = digits + ascii_uppercase + ascii_lowercase + "-_"
    across, _, down = walls(rows)
    bits = [False] * (-len(across + down) % 6) + across + down
    return f"{alphabet[len(rows)] * 2}{stars}{flag}{packed(bits, 6, alphabet)}"


def moves(count):
    """An SBN history, whose digits could be folded into a square."""
    return "".join(f"{move % 6}{move % 5}02" for move in range(count))


def stripes(size):
    return "\n".join(" ".join([str(row)] * size) for row in range(size))


SAVED = {
    "puzz.link's duplicate": duplicated(ROWS),
    "puzz.link's duplicate, with spaces": "Bak: " + duplicated(ROWS).replace("%20", " "),
    "stars before the cells": "1*" + grid_text("123456", ",", ","),
    "lines": GRID,
    "slashes": "/".join(ROWS),
    "dashes": "-".join(ROWS),
    "spaced slashes": " / ".join(ROWS),
    "rows between spaces": " ".join(ROWS),
    "rows between commas": ", ".join(ROWS),
    "labels in any order": grid_text("zqxk3m"),
    "mixed case": GRID[:17].lower() + GRID[17:],
    "case that matters": grid_text("AaBbCc"),
    "English i": grid_text("IBCDEF").replace("I", "i", 2),
    "Turkish i": grid_text("İBCDEF").replace("İ", "i", 2),
    "Turkish ı": grid_text("IBCDEF").replace("I", "ı", 2),
    "both Turkish i's": grid_text("IİÇCŞS").replace("I", "ı", 1).replace("İ", "i", 1),
    "decomposed letters": grid_text(["C", "C\u0327", "S", "S\u0327", "I", "I\u0307"]),
    "Windows": "\ufeff" + grid_text(row="\r\n") + "\r\n",
    "old Mac": grid_text(row="\r"),
    "blank lines": "\n\n" + grid_text(row="  \n\n  "),
    "title": "Günün bulmacası 2027-01-04\n" + GRID,
    "title as wide as a row": "Puzzle\n" + GRID,
    "title and footer": f"# Tahta 12\n6x6\n{GRID}\nKolay gelsin!",
    "title on the same line": "Bulmaca: " + "/".join(ROWS),
    "title over one line": "Öğretmenin bu hafta verdiği bulmaca\n" + "".join(ROWS),
    "title with a link": "Kaynak: https://example.org/a/b-c\n" + GRID,
    "size over numbers": "6 6\n" + grid_text("123456", " "),
    "numbered rows": "\n".join(f"{n}. {row}" for n, row in enumerate(ROWS, 1)),
    "comment": "# Kaynak: Defter\n# Decade\n" + GRID,
    "code fence": f"```text\n{GRID}\n```",
    "a stray space": GRID.replace("EEEF", "EEE F"),
    "spaces": grid_text(cell=" "),
    "no-break spaces": grid_text(cell="\xa0"),
    "tabs": grid_text("123456", "\t"),
    "long numbers": grid_text(["1", "11", "10", "0", "111", "12"], ", "),
    "decimals": grid_text([f"{n}.0" for n in range(6)], ","),
    "words": grid_text(["mavi", "sarı", "mor", "pembe", "gri", "yeşil"], ";"),
    "quoted cells": '"' + grid_text(cell='","', row='"\n"') + '"',
    "empty cells": "sep=;\nTahta;;;;;;;\n;;;;;;;\n;" + grid_text(cell=";", row=";;\n;"),
    "column headings": "A,B,C,D,E,F\n" + grid_text("123456", ","),
    "row headings": "\n".join(f"{n}\t" + "\t".join(row) for n, row in enumerate(ROWS, 1)),
    "both headings": "no,1,2,3,4,5,6\n"
    + "\n".join(f"{n},{','.join(row)}" for n, row in enumerate(table("123456"), 1)),
    "drawn table": "| " + grid_text(cell=" | ", row=" |\n|---|---|\n| ") + " |",
    "emoji": grid_text(SQUARES),
    "variation selectors": grid_text("⬛⬜🟥🟧🟨🟩").replace("⬜", "⬜\ufe0f", 2),
    "keycaps": grid_text([f"{n}\ufe0f\u20e3" for n in range(6)]),
    "joined emoji": grid_text(["👍", "👍🏽", "🇹🇷", "🇩🇪", "❤\ufe0f\u200d🔥", "❤"]),
    "flat letters": "".join(ROWS),
    "flat numbers": grid_text("123456", ",", ","),
    "flat emoji": grid_text(SQUARES, row=""),
    "semicolon rows": grid_text("123456", " ", "; "),
    "JSON rows": json.dumps(ROWS),
    "JSON cells": json.dumps(table(range(6))),
    "indented JSON": json.dumps({"size": 6, "regions": table(range(6))}, indent=2),
    "JSON with stars": json.dumps({"board": ROWS, "stars": [[n, 5 - n] for n in range(6)]}),
    "tuples": str(tuple(map(tuple, table()))),
    "share link": SHARED,
    "share link with more": SHARED.replace("?", "?lang=en&") + "&embed=1",
    "share link in a message": f"Şunu dene ({SHARED}).",
    "encoded share link": SHARED.replace("-", "%2D"),
    "share link in a redirect": "https://example.org/out?to=" + quote(SHARED, safe=""),
    "another host": puzzlink(ROWS).replace("https://puzz.link/p", "pzv.jp/p.html"),
    "editor address": puzzlink(ROWS).replace("starbattle", "starbattle_edit") + "/",
    "bare address": puzzlink(ROWS).partition("starbattle/")[2],
    "address over its grid": f"{puzzlink(ROWS)}\n{GRID}",
    "SBN with marks": sbn(ROWS, flag="e") + "0G3a00-1x~h:1A2b",
    **{f"SBN with {n} moves": sbn(ROWS, flag="e") + f"0G3a~h:{moves(n)}:{n}" for n in (4, 9, 16)},
    "in a sentence": f"Bunu dene {'/'.join(ROWS)} ama acele etme",
    "flat in a sentence": f"Bunu dene {''.join(ROWS)} ama acele etme",
    "size prefix": "6x1." + "".join(ROWS),
    "under its source": "# from https://example.org/starbattle/old/3.html\n" + GRID,
    "spreadsheet headings": "\tA\tB\tC\tD\tE\tF\n"
    + "\n".join(f"{n}\t" + "\t".join(row) for n, row in enumerate(ROWS, 1)),
    "named rows": "\n".join(f"row{n}: {row}" for n, row in enumerate(ROWS)),
    "pzprv3": "pzprv3/starbattle/6/6/1/6/" + grid_text("012345", " ", " /") + " /. . . . . . " * 6,
    "source code": "import { orange, violet } from './paint';\nconst level = {\n  size: 6,\n"
    + "".join(f"  {json.dumps(row)},\n" for row in table())
    + "  A: orange,\n  B: violet,\n};",
    "title in another encoding": "G\ufffdn\ufffdn sorusu\n" + GRID,
    "title that counts puzzles": "Yıldızlar 3\nNo 2 Star Battle\n" + GRID,
    "title that counts all stars": "6 stars\n" + GRID,
    "value that counts all stars": json.dumps({"stars": 6, "rows": ROWS}),
    "SBN under a title": "Bulmaca 3\n" + sbn(ROWS),
}

REFUSED = [
    (" \r\n\ufeff", Unreadable.EMPTY, {}),
    (GRID + " " * MAX_BYTES, Unreadable.TOO_LONG, {"kilobytes": 64}),
    ("🟥" * (MAX_BYTES // 4 + 1), Unreadable.TOO_LONG, {}),
    (GRID.encode("utf-16").decode(errors="replace"), Unreadable.NOT_TEXT, {}),
    (grid_text("ABCÇDŞ").encode("cp1254").decode(errors="replace"), Unreadable.NOT_TEXT, {}),
    ("Hanoi Kuleleri Oyunu Kuralları", Unreadable.NO_BOARD, {}),
    ("self.go(self.row, 1)\nwait(self.timer)\nreturn self", Unreadable.NO_BOARD, {}),
    ("merhaba", Unreadable.NO_BOARD, {}),
    ("Bugün hava çok güzel.\nYarın da güzel olacak.\nGörüşürüz!", Unreadable.NO_BOARD, {}),
    (f"{GRID}\n\n{OTHER}", Unreadable.SEVERAL_BOARDS, {"count": 2}),
    (f"{OTHER}\n{OTHER}\n{OTHER}", Unreadable.SEVERAL_BOARDS, {"count": 3}),
    (f"{''.join(ROWS)}\n{''.join(ROWS[::-1])}", Unreadable.SEVERAL_BOARDS, {"count": 2}),
    (f"{SHARED}\n{puzzlink(OTHER.split('/'))}", Unreadable.SEVERAL_BOARDS, {"count": 2}),
    (GRID[1:], Unreadable.RAGGED_ROW, {"row": 1, "count": 5, "width": 6}),
    ("Tahta\n" + GRID.replace("AEDDDC", "AEDDDCC"), Unreadable.RAGGED_ROW, {"row": 4, "count": 7}),
    (GRID[:-5], Unreadable.RAGGED_ROW, {"row": 6, "count": 1}),
    (GRID.replace("C\nEEE", "\nCEEE"), Unreadable.RAGGED_ROW, {"row": 4}),
    (" ".join(ROWS).replace("C EEE", " CEEE"), Unreadable.RAGGED_ROW, {"row": 4}),
    (grid_text(cell=",").replace("A,E", "A,"), Unreadable.RAGGED_ROW, {"row": 4}),
    ("\n".join(ROWS[:5]), Unreadable.NOT_SQUARE, {"rows": 5, "columns": 6}),
    ("1 2 3 4 5 6\n" + grid_text("123456", " "), Unreadable.NOT_SQUARE, {"rows": 7}),
    (f"{GRID}\nGGGGGG", Unreadable.NOT_SQUARE, {"rows": 7, "columns": 6}),
    (puzzlink(ROWS).replace("/6/6/", "/7/6/"), Unreadable.NOT_SQUARE, {"rows": 6, "columns": 7}),
    ("".join(ROWS)[1:], Unreadable.CELL_COUNT, {"count": 35}),
    ("AAB/ACB/CCB", Unreadable.SIZE, {"size": 3, "least": 4, "most": 25}),
    ("ABC/ABC/ABC", Unreadable.SIZE, {"size": 3}),
    (stripes(26), Unreadable.SIZE, {"size": 26}),
    ("https://puzz.link/p?starbattle/900/900/1/0", Unreadable.SIZE, {"size": 900}),
    (grid_text("ABCDEE"), Unreadable.REGION_COUNT, {"size": 6, "count": 5}),
    ("XY" + GRID[2:], Unreadable.REGION_COUNT, {"count": 8}),
    (sbn(grid_text("ABCDEE").split()), Unreadable.REGION_COUNT, {"count": 5}),
    (puzzlink(ROWS) + "0", Unreadable.DAMAGED, {}),
    (puzzlink(ROWS)[:-1] + "z", Unreadable.DAMAGED, {}),
    (sbn(ROWS) + "0", Unreadable.DAMAGED, {}),
    (SHARED[:-3], Unreadable.CUT_OFF, {}),
    (duplicated(ROWS)[:54], Unreadable.CUT_OFF, {}),
    (duplicated(ROWS)[:150], Unreadable.CUT_OFF, {}),
    (duplicated(ROWS).replace("/0%20", "/", 1), Unreadable.DAMAGED, {}),
    (duplicated(ROWS).replace("starbattle", "lits"), Unreadable.OTHER_PUZZLE, {"name": "lits"}),
    ("https://example.org/#/yildizlar?daily=2027-02-30", Unreadable.DAMAGED, {}),
    (puzzlink(ROWS, stars=0), Unreadable.STAR_COUNT, {"stars": 0}),
    (sbn(ROWS, stars=7), Unreadable.STAR_COUNT, {"stars": 7, "most": 6}),
    (SHARED + "&stars=99", Unreadable.STAR_COUNT, {"stars": 99}),
    (puzzlink(ROWS).replace("battle/", "battle/v:/"), Unreadable.VARIANT, {}),
    ("https://example.org/penpa-edit/#m=solve&p=7VRNb5tAEL3zK6o9z4H9/AAc", Unreadable.PENPA, {}),
    ("6 6 1\n@" + grid_text("123456", " ")[1:-1] + "@", Unreadable.HOLES, {}),
    ("#" + GRID[1:], Unreadable.HOLES, {}),
    ("\ufffdPNG\r\n\x1a\n" + "\0" * MAX_BYTES, Unreadable.PICTURE, {}),
    (b"\xff\xd8\xff\xe0\0\x10JFIF\0".decode(errors="replace"), Unreadable.PICTURE, {}),
    (json.dumps({n: [[n, c] for c in range(6)] for n in range(6)}), Unreadable.NO_BOARD, {}),
    (
        "\n".join(f'<td id="at-{n}" style="color: rgb(9, {n % 5}, 9)"></td>' for n in range(25)),
        Unreadable.NO_BOARD,
        {},
    ),
    ("https://puzz.link/p?nurikabe/5/5/g2k3r", Unreadable.OTHER_PUZZLE, {"name": "nurikabe"}),
    ("https://example.org/#/yildizlar?size=8", Unreadable.OTHER_LINK, {}),
]


def refusal_of(text):
    with pytest.raises(RefusalError) as caught:
        read_board(text)
    return caught.value


@pytest.mark.parametrize("name", SAVED)
def test_a_board_reads_the_same_however_it_was_saved(name):
    assert read_board(SAVED[name]) == BOARD


@pytest.mark.parametrize(("text", "cause", "facts"), REFUSED, ids=[r[1].name for r in REFUSED])
def test_a_fault_is_refused_by_name(text, cause, facts):
    refusal = refusal_of(text)
    assert refusal.cause is cause
    assert facts.items() <= refusal.facts.items()
    for language in ("tr", "en"):
        message = Words(language).refusal(refusal)
        assert all(str(fact) in message for fact in facts.values())


WIDE = [letter * 8 for letter in "ABCDEFGH"]
WIDE_GRID = "\n".join(WIDE)


@pytest.mark.parametrize(
    "text",
    [
        puzzlink(WIDE, stars=2),
        sbn(WIDE, stars=2),
        f"{puzzlink(WIDE, stars=2)}\n{WIDE_GRID}",
        f"#/yildizlar?board={'-'.join(WIDE)}&stars=2",
        f"#/yildizlar?stars=2&amp;board={'-'.join(WIDE)}",
        "8 8 2\n" + stripes(8),
        "8;2;;;\r\n" + stripes(8),
        "8\n2\n" + WIDE_GRID,
        "8x2." + "".join(WIDE),
        "2*" + ",".join("".join(WIDE)),
        "2★" + "/".join(WIDE),
        duplicated(WIDE, stars=2),
        "pzprv3\nstarbattle\n8\n8\n2\n8\n" + stripes(8),
        "letting starcount be 2\nletting blocks be\n" + stripes(8),
        json.dumps({"regions": WIDE, "stars_per_unit": 2}),
        "Bulmaca 5 (2 yıldızlı)\n" + WIDE_GRID,
        "8×8 2★\n" + WIDE_GRID,
        WIDE_GRID + "\nStars: 2",
    ],
)
def test_a_stated_number_of_stars_is_kept(text):
    assert read_text(text) == (Board("".join(WIDE), 2), True)


@pytest.mark.parametrize(
    ("text", "states"),
    [(GRID, False), ("6x6\n" + GRID, False), (SHARED, False), ("6 6 1\n" + GRID, True)],
)
def test_one_star_may_be_stated_or_not(text, states):
    assert read_text(text) == (BOARD, states)


@pytest.mark.parametrize(("value", "day"), [("2027-03-09", date(2027, 3, 9)), ("today", None)])
def test_a_daily_link_names_its_day(value, day):
    assert read_text(f"Bak: https://example.org/#/yildizlar?daily={value}.") == DailyLink(day)


def test_a_row_that_begins_like_an_sbn_string_is_a_row():
    rows = ["551e22", "551e22", "551e22", "333444", "333444", "333444"]
    assert read_board("\n".join(rows)) == Board("".join(rows))


def test_every_cause_has_a_fixture():
    assert {cause for _, cause, _ in REFUSED} == set(Unreadable)


@pytest.mark.parametrize(
    ("address", "kept"), [(SHARED, "board="), (puzzlink(ROWS), "starbattle"), (sbn(ROWS), "661W")]
)
def test_an_address_cut_anywhere_is_called_cut_off(address, kept):
    for end in range(address.index(kept) + len(kept), len(address)):
        assert refusal_of(address[:end]).cause is Unreadable.CUT_OFF, address[:end]


def test_a_row_of_a_large_faulty_grid_does_not_pass_for_a_small_board():
    rows = ["AABBAABBCCDDCCDD", *(letter * 16 for letter in "EFGHIJKLMNOPPPP")]
    assert read_board("\n".join(rows)).size == 16
    assert refusal_of("\n".join(rows)[:-1]).cause is Unreadable.RAGGED_ROW
    assert refusal_of("\n".join(rows[:2])).cause is Unreadable.NOT_SQUARE


def test_two_rows_run_together_do_not_pass_for_a_small_board():
    rows = ["AAAABBBBCCCCDDDD", "EEEEFFFF", "EEEEFFFF", *["GGGGHHHH"] * 4]
    assert refusal_of("\n".join(rows)).cause in (Unreadable.RAGGED_ROW, Unreadable.NOT_SQUARE)


@st.composite
def pictures(draw):
    """Connected regions, grown from one cell in each row."""
    size, random = draw(st.integers(4, 25)), draw(st.randoms(use_true_random=True))
    owner = {(row, random.randrange(size)): ascii_uppercase[row] for row in range(size)}
    edge = list(owner)
    while edge:
        row, column = cell = edge.pop(random.randrange(len(edge)))
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if near not in owner and min(near) >= 0 and max(near) < size:
                owner[near] = owner[cell]
                edge.append(near)
    return ["".join(owner[row, column] for column in range(size)) for row in range(size)]


@quick
@given(pictures())
def test_every_format_carries_any_board(rows):
    numbers = [[ord(letter) - 64 for letter in row] for row in rows]
    texts = [
        "Bulmaca 7\n" + "\n".join(rows),
        "".join(rows),
        " ".join(rows),
        "#/yildizlar?board=" + "-".join(rows),
        json.dumps(numbers),
        "\n".join(";".join(map(str, row)) for row in numbers),
        ",".join(str(number) for row in numbers for number in row),
        puzzlink(rows),
        *([sbn(rows)] if len(rows) > 4 else []),
    ]
    for text in texts:
        assert read_board(text) == Board("".join(rows)), text


@quick
@given(pictures(), st.data())
def test_a_lost_or_doubled_cell_is_traced_to_its_row(rows, data):
    number = data.draw(st.integers(0, len(rows) - 1))
    rows[number] = data.draw(st.sampled_from([rows[number][1:], rows[number] + rows[number][-1]]))
    refusal = refusal_of("\n".join(rows))
    assert (refusal.cause, refusal.facts["row"]) == (Unreadable.RAGGED_ROW, number + 1)


SCRAPS = [*ROWS, *'AB1ı🟥\n\n /-,;:[]"%²\ud800', "?starbattle/", "6/6/1/", "661W", "?board="]


@settings(quick, max_examples=400)
@given(st.text() | st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join))
def test_any_text_gives_a_board_or_a_named_refusal(text):
    try:
        assert 4 <= read_board(text).size <= 25
    except RefusalError as refusal:
        assert refusal.cause in Unreadable
        assert "{" not in Words().refusal(refusal)
