"""The course's leg of the tour."""

from playwright.sync_api import expect

from browser.players import Hanoi, Stars, follow_link
from browser.visits import entry, ours

LEARNER = ours(
    {
        "course": entry(finished="row column region touch first-board one-disk pile four-disks"),
        "technique:confined": entry(hints=1200, missed=34, found=560, run=1),
        "technique:last_cell": entry(hints=0, missed=0, found=3, run=3),
    }
)


def course_stops(page, press):
    hanoi = Hanoi(page)
    page.evaluate("entries => { Object.assign(localStorage, entries) }", LEARNER)
    follow_link(page, "#/yolculuk")
    yield "the path"
    follow_link(page, "#/yolculuk?stage=row")
    Stars(page).tap((0, 0))
    yield "a stage, a wrong tap"
    follow_link(page, "#/yolculuk?stage=box-taps")
    press(page, "box")
    yield "a stage with boxes"
    follow_link(page, "#/yolculuk?practice=shares")
    press(page, "hint")
    expect(page.locator(".drawing .frame")).to_be_visible()
    yield "a drill, a hint"
    follow_link(page, "#/yolculuk?stage=rhythm-odd")
    yield "a stage of Hanoi's rhythm"
    follow_link(page, "#/yolculuk?stage=pile-by-disks")
    for keys in ("131232", "13", "212313"):
        hanoi.keys(*keys, "n")
    expect(page.locator("[data-celebration]")).to_be_visible()
    yield "a chapter's celebration"
    press(page, "close")
    yield "a finished stage"
    follow_link(page, "#/yolculuk?stage=fewest-moves")
    hanoi.keys(*"1223")
    yield "Keşfet, a long way"
    hanoi.keys(*"n13n")
    expect(page.locator(".number-pad")).to_be_visible()
    yield "Keşfet, the table"
