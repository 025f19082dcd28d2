"""Hints, the walkthrough after a win, and the ladder in help."""

import re

import pytest
from playwright.sync_api import expect

from browser.players import Stars, address_of
from engine.stars_boards import EXPERT, GRADED, MEDIUM
from engine.stars_checker import Checker

READ_FIGURE = """figure => {
  const cells = [...figure.querySelectorAll(".row")].map(row => [...row.children]);
  const marked = mark => cells.flatMap((row, r) =>
    row.flatMap((cell, c) => cell.dataset.mark === mark ? [[r, c]] : []));
  const places = (selector, name, pattern) => [...figure.querySelectorAll(selector)].flatMap(e =>
    [...e.getAttribute(name).matchAll(pattern)].map(([, c, r]) => [+r, +c]));
  return {
    rows: cells.map(row => row.map(cell => cell.dataset.region).join("")),
    stars: marked("star"),
    dots: marked("dot"),
    rings: places(".cause, .mistake", "d", /M(\\d+)\\.5 (\\d+)/g),
    crosses: places(".cross", "d", /M(\\d+)\\.5 (\\d+)/g),
    ghosts: places(".ghost", "transform", /translate\\((\\d+)\\S* (\\d+)/g),
  };
}"""


class Picture:
    """The marks on a board, and what the tutor has drawn over them."""

    def __init__(self, holder):
        seen = holder.locator(".figure").evaluate(READ_FIGURE)
        self.checker = Checker(seen.pop("rows"))
        self.stars, self.dots, self.rings, self.crosses, self.ghosts = (
            set(map(tuple, cells)) for cells in seen.values()
        )
        ruled_out = set().union(*map(self.checker.attacked, self.stars))
        self.free = self.checker.cells - self.dots - ruled_out

    def rung(self):
        """The lowest rung that makes progress, having checked that it gives what is drawn."""
        if self.ghosts and not self.crosses:
            assert any(unit & self.free == self.ghosts for unit in self.checker.units)
            return 1
        rung, eliminated = self.checker.lowest_rung(self.free)
        assert self.crosses
        assert self.crosses <= eliminated
        return rung


def press_hint(stars):
    stars.keys("h")
    expect(stars.message).not_to_contain_text("Düşünüyorum")


def test_a_hint_says_where_then_why_then_takes_the_step_and_mistakes_come_first(open_page):
    stars = Stars(open_page(address_of(EXPERT), touch=True))
    stage, solution = stars.page.locator(".stage"), stars.solution()
    wrong = next((5, column) for column in range(6) if (5, column) not in solution)
    stars.tap(wrong, solution[0], solution[0])
    for cell, mark in ((wrong, "Yıldızlarından"), (solution[0], "Noktalarından")):
        stars.press("İpucu")
        expect(stars.message).to_contain_text(f"{mark} biri yanlış")
        assert Picture(stage).rings == {cell}
        stars.press("İpucu")
        expect(stars.message).to_contain_text(f"{cell[0] + 1}. satır, {cell[1] + 1}. sütun")
        stars.press("İpucu")
        expect(stars.cell(cell)).to_have_attribute("data-mark", "empty")

    stars.press("İpucu")
    expect(stars.message).to_contain_text("bak:")
    expect(stage.locator(".frame")).to_be_visible()
    assert Picture(stage).crosses == set()
    stars.press("İpucu")
    why = Picture(stage)
    assert (bool(why.rings), bool(why.crosses), why.dots) == (True, True, set())
    expect(stars.message).not_to_contain_text("bak:")
    stars.press("İpucu")
    assert (stars.dots(), Picture(stage).crosses) == (why.crosses, set())
    stars.press("Geri")
    assert stars.dots() == set()

    for dismiss in (lambda: stars.keys("Escape"), lambda: stars.tap(solution[0])):
        stars.press("İpucu")
        expect(stars.message).to_contain_text("bak:")
        dismiss()
        expect(stage.locator(".drawing > *")).to_have_count(0)


@pytest.mark.parametrize(
    ("address", "top_rung"),
    [
        ("#/yildizlar?size=5&level=easy", 1),
        ("#/yildizlar?size=6&level=medium", 2),
        ("#/yildizlar?size=7&level=hard", 3),
        ("#/yildizlar?size=8&level=expert", 4),
        (address_of(GRADED["chain"]), 5),
    ],
    ids=["easy", "medium", "hard", "expert", "chain"],
)
def test_hints_alone_finish_a_board_by_the_rungs_of_its_level(open_page, address, top_rung):
    stars = Stars(open_page(address))
    stage, solution, rungs = stars.page.locator(".stage"), set(stars.solution()), []
    while stars.stars() != solution:
        press_hint(stars)
        stars.keys("h")
        picture = Picture(stage)
        rungs.append(picture.rung())
        assert not picture.crosses & solution
        stars.keys("h")
        assert stars.dots() == picture.dots | picture.crosses
    assert max(rungs) == top_rung, stars.board()
    expect(stars.result).to_contain_text("İpuçlarıyla")
    expect(stars.stat("record")).to_have_text("–")


def test_a_board_beyond_the_ladder_gets_a_star_and_is_told_that_it_has_no_reason(open_page):
    stars = Stars(open_page(address_of(GRADED["beyond"])))
    for _ in range(64):
        press_hint(stars)
        stars.keys("h")
        if "neden gösteremiyorum" in stars.message.inner_text():
            break
        stars.keys("h")
    [revealed] = Picture(stars.page.locator(".stage")).ghosts
    stars.keys("h")
    assert revealed in stars.stars() & set(stars.solution())


def test_after_a_win_the_whole_reasoning_can_be_stepped_through(open_page):
    stars = Stars(open_page(address_of(MEDIUM)))
    stars.win()
    stars.press("Çözümü incele")
    slider, rungs = stars.dialog.get_by_role("slider"), []
    marked = set()
    for _ in range(int(slider.get_attribute("max"))):
        picture = Picture(stars.dialog)
        assert picture.stars | picture.dots == marked
        assert "yıldız" in stars.dialog.locator(".caption").inner_text()
        rungs.append(picture.rung())
        marked |= picture.crosses | picture.ghosts
        stars.button("Sonraki").press("Enter")
    assert max(rungs) == 2
    assert Picture(stars.dialog).stars == set(stars.solution())
    expect(stars.dialog).to_contain_text("bulmaca çözüldü")
    slider.press("Home")
    assert Picture(stars.dialog).stars == set()
    stars.close_dialog()
    expect(stars.result).to_be_visible()


def test_help_has_the_rules_the_tips_and_a_true_picture_of_each_rung(open_page):
    stars = Stars(open_page(address_of(MEDIUM)))
    stars.press("Yardım")
    expect(stars.dialog.get_by_text("köşeden değmek")).to_be_visible()
    stars.dialog.get_by_text("Püf noktaları").click()
    expect(stars.dialog.get_by_text("küçük bölgelere")).to_be_visible()
    stars.dialog.get_by_text("Akıl yürütme basamakları").click()

    shown = []
    for example in stars.dialog.locator(".rung").all():
        expect(example.locator(".figure")).to_be_visible()
        title, picture = example.locator("h3").inner_text(), Picture(example)
        level = re.match(r"\w+", title)[0]
        shown.append((level, picture.rung(), "crosses" if picture.crosses else "star"))
    assert shown == [
        ("Kolay", 1, "star"),
        ("Kolay", 1, "crosses"),
        ("Orta", 2, "crosses"),
        ("Zor", 3, "crosses"),
        ("Uzman", 4, "crosses"),
        ("Zincir", 5, "crosses"),
    ]
