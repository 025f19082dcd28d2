"""Boards that a player brings: every format, every refusal, the largest sizes and share links."""

import re
from string import ascii_uppercase

import pytest
from playwright.sync_api import expect

from browser.players import Stars, address_of
from engine.stars_boards import EASY, NO_SOLUTION

pytestmark = pytest.mark.unpainted

ROWS = ["AABBBC", "ADDBCC", "ADDBCC", "AEDDDC", "EEEFFC", "EEFFFF"]
GRID = "\n".join(ROWS)
PUZZ_LINK = "https://puzz.link/p?starbattle/6/6/1/9mmp58d02qs9"

FORMATS = {
    "letters": f"Pazartesi bulmacası\n\n{GRID.lower()}\n",
    "numbers": "\n".join("\t".join(str(ord(letter) - 64) for letter in row) for row in ROWS),
    "emoji": GRID.translate(str.maketrans("ABCDEF", "🟥🟧🟨🟩🟦🟪")),
    "puzz.link": PUZZ_LINK,
    "SBN": "661WJQsIe5IPh1",
    "share link": "https://example.org/oyun/#/yildizlar?board=" + "-".join(ROWS),
}
REFUSALS = {
    "": "Metin boş",
    "/".join(NO_SOLUTION.letter_rows()): "çözümü yok",
    GRID.replace("F", "E"): "6 bölge olmalı. Bu bulmacada 5",
    GRID.replace("AEDDDC", "AEDDD"): "4. satırda 5 kare",
    PUZZ_LINK[:-3]: "yarıda kesilmiş",
    PUZZ_LINK.replace("6/6/1", "6/6/9"): "9 yıldız istiyor",
    "ABC/ABC/ABC": "en az 4×4",
    GRID + " " * 66_000: "64 KB",
}


def island_board(size):
    """A solution, and a board on which each of its stars but the last is a region of one cell."""
    columns = [*range(1, size, 2), *range(0, size, 2)]
    islands = zip(columns[:-1], ascii_uppercase[1:], strict=False)
    rows = [("A" * column + letter).ljust(size, "A") for column, letter in islands]
    return list(enumerate(columns)), [*rows, "A" * size]


def paste(stars, text):
    if not stars.dialog.count():
        stars.press("Diğer", re.compile("^Bulmaca ekle"))
    stars.dialog.get_by_role("textbox").fill(text)
    stars.press("Bulmacayı aç")


def test_every_format_opens_the_same_board_and_the_game_in_progress_waits(open_page):
    stars = Stars(open_page(address_of(EASY)))
    stars.tap((0, 0))
    for name, text in FORMATS.items():
        paste(stars, text)
        expect(stars.dialog, name).to_have_count(0)
        assert (stars.board(), stars.stars()) == (ROWS, set()), name
        stars.press("Geri")
        assert (stars.board(), stars.stars()) == (EASY.letter_rows(), {(0, 0)}), name


def test_a_refusal_names_its_cause_and_the_game_in_progress_stays(open_page):
    stars = Stars(open_page(address_of(EASY), size=(640, 360)))
    stars.tap((0, 0))
    for text, cause in REFUSALS.items():
        paste(stars, text)
        expect(stars.dialog.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
        expect(stars.dialog.get_by_role("alert")).to_contain_text(cause)
    field = stars.dialog.get_by_role("textbox")
    field.clear()
    field.press_sequentially("zyhsx ")
    expect(field).to_have_value("zyhsx ")
    stars.close_dialog()
    assert (stars.board(), stars.stars()) == (EASY.letter_rows(), {(0, 0)})

    stars.visit(address_of(NO_SOLUTION))
    expect(stars.page.get_by_role("alert")).to_contain_text("çözümü yok")
    assert (stars.board(), stars.stars()) == (EASY.letter_rows(), {(0, 0)})


def test_a_share_link_carries_the_board_and_none_of_the_marks(open_page):
    permissions = ["clipboard-read", "clipboard-write"]
    stars = Stars(open_page("#/yildizlar?size=7", permissions=permissions))
    stars.tap((0, 0))
    stars.press("Diğer", re.compile("^Bağlantıyı kopyala"))
    expect(stars.dialog).to_contain_text("Kopyalandı")
    link = stars.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("#/yildizlar?board=" + "-".join(stars.board()))


def test_a_25_by_25_board_is_pasted_hinted_and_won(open_page):
    solution, rows = island_board(25)
    stars = Stars(open_page(address_of(EASY), size=(1440, 900)))
    paste(stars, "\n".join(rows))
    expect(stars.page.locator("[data-cell]")).to_have_count(625)
    assert stars.board() == rows
    stars.press("İpucu")
    expect(stars.message).to_contain_text("bak:")
    stars.press("İpucu", "İpucu")
    assert len(stars.stars()) == 1
    stars.tap(*set(solution) - stars.stars())
    expect(stars.result).to_be_visible()
