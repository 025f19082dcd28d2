"""The course in a browser: every stage by touch, some by keyboard, practice and the ways in."""

import re

import pytest
from playwright.sync_api import expect

from browser.inspections import add_style
from browser.players import Hanoi, Stars
from engine.hanoi_checker import shortest_moves
from kuleyildiz.core.work import finish
from kuleyildiz.course.exercises.asking import right_answer
from kuleyildiz.course.exercises.dotting import Dotting
from kuleyildiz.course.exercises.finding import Finding, steps_of
from kuleyildiz.course.outline import CHAPTERS, Track, stages_of
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Ask, Beat, BoxTask, Carry, Dot, Find, Plan, Seek
from kuleyildiz.hanoi.start import write_rods
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.position import Position

pytestmark = pytest.mark.unpainted

PHONE = (360, 640)
MOST_SLIDES = 9
NUMBER_PAD = "1234567890<!"
CENTRES = """selector => [...document.querySelectorAll(selector)].map(element => {
  const {x, y, width, height} = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""
# Where the topmost hand's fingertip is, and what it does there.
HAND = """() => {
  const hand = [...document.querySelectorAll("#screen .hand[data-gesture], dialog .hand")].at(-1);
  if (!hand) return null;
  const {x, y} = hand.getBoundingClientRect();
  return [x, y, hand.dataset.gesture];
}"""

MOST_BOX_MOVES = 30
# The tasks that are done, the key of the button that a hand is on, and the hand on the board.
BOX_HANDS = """() => {
  const [button, board] = [".controls", ".stage"].map(
    part => document.querySelector(`${part} .hand[data-gesture]`));
  const place = ["cell-row", "cell-column", "down", "across"];
  return [
    document.querySelectorAll(".pips [data-earned]").length,
    button && (button.hasAttribute("data-at-tool") ? "b" : "n"),
    board && place.map(name => Number(board.style.getPropertyValue(`--${name}`))),
  ];
}"""


def answer(task):
    """The cells, the rods or the keys to tap, in order and from 0."""
    match task:
        case Carry(as_pile=True):
            moves = shortest_moves(write_rods(task.start[-2:]), goal=write_rods(task.goal[-2:]))
        case Carry():
            moves = shortest_moves(write_rods(task.start), goal=write_rods(task.goal))
        case Plan() | Beat():
            moves = shortest_moves(write_rods(task.start))[: 1 if isinstance(task, Plan) else None]
        case Seek(disks):
            moves = shortest_moves("1" * disks)
        case Ask():
            typed = "".join(f"{number}!" for number in right_answer(task) or [9])
            return [NUMBER_PAD.index(key) for key in typed]
        case Dot():
            return [cell for cell in _hinted_cells(Dotting(task)) for _ in range(2)]
        case Find(start=(board, marks, _)):
            steps = finish(steps_of(Position.of(board, *marks), task.technique))
            return list(_hinted_cells(Finding(task, steps)))
        case _:
            return list(cells_of(task.start.solution ^ task.start.marks.stars))
    return [rod - 1 for move in moves for rod in move]


def _hinted_cells(exercise):
    while not exercise.done:
        edit = finish(exercise.hint()).answer
        yield from cells_of(edit.cells)
        finish(exercise.play(edit))


def open_paused(open_page, address, **options):
    """Nothing goes on by itself, but work in slices does."""
    hold_long_timers = """{
      const wait = setTimeout;
      window.setTimeout = (call, ms, ...rest) => (ms > 500 ? 0 : wait(call, ms, ...rest));
    }"""
    return open_page(address, init_script=hold_long_timers, reduced_motion="reduce", **options)


def follow_hand_with_boxes(player, task, number, by_keys):
    """Hints alone lead the way. A box is drawn from the hand's cell to the end of its slide."""
    page = player.page
    for _ in range(MOST_BOX_MOVES):
        earned, at_button, hand = page.evaluate(BOX_HANDS)
        if earned == number:
            return
        if at_button:
            player.keys(at_button) if by_keys else player.tap_at(page.evaluate(HAND)[:2])
        elif not hand:
            player.keys("h")
        else:
            row, column, down, across = hand
            if by_keys:
                player.walk_to((row, column))
                steps = ["Shift+ArrowDown"] * down + ["Shift+ArrowRight"] * across
                player.keys(*steps or ["Space"])
            elif down or across:
                player.drag((row, column), (row + down, column + across))
            else:
                player.tap((row, column))
    pytest.fail(f"stuck in {task.line}")


def play_stage(player, stage, mark, go_on, *, by_keys=False):
    """`mark` presses some cells or rods, and `go_on` the main button."""
    page = player.page
    for number, task in enumerate(STAGES[stage], 1):
        page.locator("[data-message][data-tone='plain']").first.wait_for()
        if isinstance(task, Find | Plan | Beat) and task.guided:
            for _ in range(MOST_SLIDES):
                if not page.locator(".stage .hand[data-gesture]").count():
                    go_on()
        if isinstance(task, BoxTask):
            follow_hand_with_boxes(player, task, number, by_keys)
        else:
            mark(task, answer(task))
        expect(page.locator(".pips [data-earned]"), stage).to_have_count(number)
        go_on()


@pytest.mark.parametrize("track", Track)
def test_every_stage_is_played_to_its_end_by_touch_each_one_tap_from_the_last(open_page, track):
    page = open_paused(open_page, f"#/yolculuk?game={track.value}", size=PHONE, touch=True)
    player = Stars(page)
    expect(page.locator("[data-stage]")).to_have_count(len(STAGES))
    page.locator("[data-stage]").first.tap()

    def mark(_, places):
        centres = page.evaluate(CENTRES, "[data-cell], [data-rod], .number-pad button")
        for place in places:
            player.tap_at(centres[place])

    def go_on():
        player.tap_button(page.locator("[data-action='next']").last)

    for chapter in (chapter for chapter in CHAPTERS if chapter.track is track):
        for stage in chapter.stages:
            expect(page).to_have_url(re.compile(f"stage={stage}$"))
            page.locator("html[data-ready]").wait_for(state="attached")
            play_stage(player, stage, mark, go_on)
        expect(page.locator("[data-celebration] .thumbnail")).to_have_count(len(chapter.stages))
        go_on()

    expect(page).to_have_url(re.compile(f"#/{track.value}"))
    expect(page.locator(".lesson-link")).to_be_hidden()
    player.visit("#/yolculuk")
    expect(page.locator("[data-state='done']")).to_have_count(len(stages_of(track)))


def test_the_first_six_stages_of_each_game_need_no_text_only_the_hand(open_page):
    hurried = """{
      const wait = setTimeout;
      window.setTimeout = (call, ms, ...rest) => wait(call, ms > 1000 ? 20 : ms, ...rest);
    }"""
    page = open_page(size=PHONE, touch=True, init_script=hurried, reduced_motion="reduce")
    player = Stars(page)
    add_style(page, "body * { color: transparent !important }")
    for track in Track:
        first, *_, seventh = stages_of(track)[:7]
        player.visit(f"#/yolculuk?stage={first}")
        for _ in range(200):
            hand = page.wait_for_function(f"location.hash.endsWith('={seventh}') || ({HAND})()")
            if hand.json_value() is True:
                break
            x, y, gesture = hand.json_value()
            for _ in range(2 if gesture == "twice" else 1):
                player.tap_at((x, y))
            assert page.locator("[data-tone='warning']").count() == 0
    finished = page.evaluate("JSON.parse(localStorage['kuleyildiz:course']).finished").split()
    assert set(finished) == {stage for track in Track for stage in stages_of(track)[:6]}


def test_some_stages_are_played_by_keyboard_alone_and_the_focus_follows(open_page):
    page = open_paused(open_page, "#/?lang=en")
    stars = Stars(page)

    def mark(task, places):
        for place in places:
            if isinstance(task, Carry | Plan | Beat):
                stars.keys(place + 1)
            else:
                stars.walk_to(divmod(place, task.start.board.size))
                stars.keys("Enter")
        if not isinstance(task, Carry | Plan | Beat):
            expect(page.locator("[data-action='next']")).to_be_focused()

    def go_on():
        stars.keys("Enter" if page.locator("[data-action='next']:focus").count() else "n")

    sample = {"region": "touch", "dot": "sweep", "pair": "pair-board", "biggest-first": "next-move"}
    sample |= {"box": "box-shrinks", "box-taps": "two-stars"}
    for stage, following in sample.items():
        stars.visit("#/yolculuk")
        page.locator(f"[data-stage='{stage}']").press("Enter")
        page.wait_for_selector("html[data-ready] .lesson")
        play_stage(stars, stage, mark, go_on, by_keys=True)
        expect(page).to_have_url(re.compile(f"stage={following}$"))


def test_wrong_taps_are_answered_on_the_board_and_a_drag_dots_a_row(open_page):
    stars = Stars(open_page("#/yolculuk?stage=row", size=PHONE, touch=True))
    page, before = stars.page, stars.stars()
    stars.tap((0, 3))
    expect(page.locator("[data-picture='unit_is_full'] .cross")).to_be_visible()
    assert stars.stars() == before
    stars.visit("#/yolculuk?stage=sweep")
    stars.tap((2, 1))
    expect(stars.message).to_have_text("Bir daha dokun: nokta olur.")
    expect(page.locator("[data-cell='2,1']")).to_have_attribute("data-mark", "star")
    expect(page.locator("[data-conflict]")).to_have_count(0)
    stars.drag((2, 1), (2, 4))
    expect(stars.message).to_have_text("Aferin!")

    stars.visit("#/yolculuk?stage=small-on-big")
    Hanoi(page).tap(3, 1)
    expect(page.locator("[data-ghost='refused']")).to_have_attribute("data-on", "1")
    Hanoi(page).drag(1, 3)
    expect(stars.message).to_have_text("Aferin!")


def test_a_lesson_outlives_a_reload_follows_a_second_tab_and_ends_with_its_drills(open_page):
    address, start = "#/yolculuk?stage=confined-board", STAGES["confined-board"][0].start
    first, second, *rest = (divmod(cell, start.board.size) for cell in cells_of(start.solution))
    stars = Stars(open_page(address, size=PHONE, reduced_motion="reduce"))
    placed = stars.page.locator("[data-cell][data-mark='star']")
    stars.tap(first)
    open_page.reload(stars.page)
    expect(placed).to_have_count(1)
    Stars(open_page(address, context=stars.page.context)).tap(second)
    stars.page.bring_to_front()
    expect(placed).to_have_count(2)
    stars.press("Baştan başla")
    stars.dialog.get_by_role("button", name="Baştan başla").click()
    expect(placed).to_have_count(0)
    for cell in (first, second, *rest):
        stars.tap(cell)
    stars.press("Yeniden")
    expect(placed).to_have_count(0)
    for cell in (first, second, *rest):
        stars.tap(cell)
    stars.press("Alıştırma")
    expect(stars.page).to_have_url(re.compile("practice=confined"))


def test_a_first_visit_offers_the_course_and_a_hint_leads_to_its_lesson_and_to_practice(open_page):
    hanoi = Hanoi(open_page("#/hanoi", size=PHONE, touch=True, reduced_motion="reduce"))
    page, link = hanoi.page, hanoi.page.locator(".lesson-link")
    expect(link).to_have_attribute("href", "#/yolculuk?stage=one-disk")
    hanoi.press("İpucu")
    ghosts = page.eval_on_selector_all(
        "[data-ghost]", "all => all.map(e => e.textContent + e.dataset.on)"
    )
    assert ghosts == ["33", "22", "13"]
    backgrounds = "all => all.map(rod => getComputedStyle(rod, '::before').backgroundColor)"
    left, middle, right = page.eval_on_selector_all("[data-rod]", backgrounds)
    assert left == middle != right
    link.tap()
    expect(page.get_by_role("heading", name="En büyüğe bak")).to_be_visible()

    stars = Stars(page)
    stars.visit("#/yildizlar?board=ABCCC-ABBCC-AADDD-AEDDD-EEDDD")
    offer, board = stars.box(link), stars.box(page.locator(".stars-board"))
    assert offer["bottom"] <= board["top"] and offer["left"] >= stars.box(stars.message)["right"]
    stars.press("İpucu")
    link.tap()
    expect(page.get_by_role("heading", name="Yer kalmaz")).to_be_visible()
    page.go_back()
    expect(page.locator("[data-stat='time']")).to_be_visible()

    stars.visit("#/yolculuk")
    page.get_by_role("link", name="Alıştırma Yer kalmaz").tap()
    expect(page.locator(".lesson .subtitle")).to_have_text("Yer kalmaz")
    drill = stars.board()
    stars.press("İpucu", "İpucu")
    stars.tap_at(page.evaluate(HAND)[:2])
    expect(stars.message).to_contain_text("Doğru!")
    stars.press("Sonraki")
    expect(stars.message).not_to_contain_text("Doğru!")
    assert stars.board() != drill
    stars.visit("#/ilerleme")
    expect(page.locator("[data-weakest]")).to_contain_text("2 ipucu")


def test_help_pictures_the_rules_and_both_ladders_and_leads_to_their_lessons(open_page):
    stars = Stars(open_page("#/yildizlar"))
    stars.press("Yardım")
    expect(stars.dialog.locator(".illustrated .board-drawing:visible")).to_have_count(4)
    stars.dialog.get_by_text("Püf noktaları").click()
    expect(stars.dialog.get_by_text("küçük bölgelere")).to_be_visible()
    for topic in ("Yöntemler", "İki yıldız"):
        stars.dialog.get_by_text(topic, exact=True).click()
    expect(stars.dialog.locator(".technique .board-drawing:visible .frame")).to_have_count(11)
    stars.dialog.get_by_role("link", name="Ders: Sıkıştır").click()
    expect(stars.page.locator("h1:visible")).to_have_text("Sıkıştır")
