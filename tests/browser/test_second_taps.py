"""A tap that was meant for one control never presses what has just taken its place."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, Stars
from browser.tour import SEASONED_PLAYER
from browser.visits import SMALL_BOARD, entry, hanoi_game, open_on_monday, ours

ONE_MOVE_LEFT = "13 12 32 13 21 23"
STORED = ours(
    SEASONED_PLAYER
    | {
        "hanoi:won": hanoi_game(moves=f"{ONE_MOVE_LEFT} 13"),
        "hanoi:open": hanoi_game(variant="scrambled", start="321", moves="31"),
        "stars:won": entry(
            **hanoi_game(moves="s3 s5 s12 s19 s21")
            | {"board": "AAAAA-BAAAA-BBCAA-CCCDD-EECCC", "solution": "3,5,12,19,21"}
            | {"level": "easy", "fresh": True}
        ),
    }
)
STORED["kuleyildiz:stars:open"] = STORED["kuleyildiz:stars:won"].replace(" s12 s19 s21", " s22")
STORED["kuleyildiz:stars:other"] = STORED["kuleyildiz:stars:open"]

# An address, the saved game that it shows, and the buttons that lead on from there.
PLACES = [
    ("#/", "", ""),
    ("#/", "", "settings"),
    ("#/ilerleme", "", ""),
    ("#/ilerleme", "", "reset"),
    *(("#/hanoi", "open", way) for way in ("", "setup", "setup share", "help")),
    *(("#/hanoi", "won", way) for way in ("", "hint", "hint review")),
    *(("#/yildizlar", "open", way) for way in ("", "setup", "help", "more", "more try")),
    *(("#/yildizlar", "open", f"more {way}") for way in ("check", "calendar", "import")),
    *(("#/yildizlar", "won", way) for way in ("hint", "hint reasoning")),
]

IN_PAGE = """
const topmost = () => [...document.querySelectorAll("main:not([hidden]), dialog[open]")].at(-1);
const controls = () =>
  [...topmost().querySelectorAll("button, a[href^='#'], summary, label:has(input)")].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !control.ariaDisabled);
window.print = () => {};
window.sweep = {
  everything: () => JSON.stringify([
    location.hash, { ...localStorage }, document.body.innerHTML,
    [...document.querySelectorAll("input, select")].map(({ checked, value }) => [checked, value]),
  ]),
  layout: () => location.hash + controls().map((control) => control.outerHTML),
  count: () => controls().length,
  open(address, game, stored) {
    history.replaceState(game, "", "#/");
    dispatchEvent(new Event("hashchange"));
    localStorage.clear();
    Object.assign(localStorage, stored);
    dispatchEvent(new StorageEvent("storage"));
    history.replaceState(game, "", address);
    dispatchEvent(new Event("hashchange"));
  },
  press(actions) {
    for (const action of actions) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
      topmost().querySelector(`[data-action=${action}]`).click();
    }
    // What appears unasked takes no taps for a moment. The guard must hold without that.
    for (const animation of document.getAnimations()) animation.finish();
  },
  aim(index) {
    const control = (this.aimed = controls()[index]);
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    [this.place, this.picture] = [[x + width / 2, y + height / 2], control.dataset.picture];
    window.pauseBetweenTaps = 5000;
    return [this.place, control.ariaLabel ?? control.innerText];
  },
  isReplaced() {
    this.press([]);
    const same = this.aimed.contains(document.elementFromPoint(...this.place));
    return !same || this.aimed.dataset.picture !== this.picture;
  },
};
"""


def second_taps_that_acted(page, places, pause):
    """Double-taps every control. Returns how many were replaced, and which second taps acted."""
    replaced, acted = 0, []

    def reach(address, game, way):
        page.evaluate("all => sweep.open(...all)", [address, game, STORED])
        while not page.locator("html[data-ready]").count():
            page.clock.run_for(50)
        page.evaluate("actions => sweep.press(actions)", way.split())
        return page.evaluate("sweep.layout()")

    for place in places:
        layout = reach(*place)
        for index in range(page.evaluate("sweep.count()")):
            if page.evaluate("sweep.layout()") != layout:
                layout = reach(*place)
            point, name = page.evaluate("index => sweep.aim(index)", index)
            page.touchscreen.tap(*point)
            page.clock.run_for(100)
            if page.evaluate("sweep.isReplaced()"):
                replaced += 1
                before = page.evaluate(f"pauseBetweenTaps = {pause}, sweep.everything()")
                page.touchscreen.tap(*point)
                if page.evaluate("sweep.everything()") != before:
                    acted.append(f"{place}: {name}")
    return replaced, acted


def open_for_sweep(open_page, size):
    page = open_on_monday(
        open_page, init_script=IN_PAGE, size=size, touch=True, reduced_motion="reduce"
    )
    page.clock.pause_at("2027-01-04T12:10:00Z")
    page.on("filechooser", lambda chooser: None)
    return page


@pytest.mark.parametrize(("size", "pause"), [((360, 640), 100), ((390, 720), 300)])
def test_a_double_tap_on_any_control_does_one_thing(open_page, size, pause):
    page = open_for_sweep(open_page, size)
    replaced, acted = second_taps_that_acted(page, PLACES, pause)
    assert acted == []
    assert replaced > 3 * len(PLACES)
    _, acted = second_taps_that_acted(page, [("#/hanoi", "won", "hint")], pause=5000)
    assert acted, "after a long pause the second tap does act, and the sweep sees it"


def test_steady_taps_past_a_win_leave_the_solved_game_and_its_result(open_page):
    page = open_for_sweep(open_page, (360, 640))
    stars, hanoi = Stars(page), Hanoi(page)

    def tap_on(point, pause, times):
        page.evaluate(f"pauseBetweenTaps = {pause}")
        for _ in range(times):
            page.touchscreen.tap(*point)
            page.clock.run_for(pause)
            page.evaluate("sweep.press([])")

    for pause in (300, 1500):
        stars.visit("#/")
        stars.visit(f"#/yildizlar?board={SMALL_BOARD}")
        page.evaluate("pauseBetweenTaps = 5000")
        stars.tap(*stars.solution()[1:])
        tap_on(stars.centre(stars.button("İpucu")), pause, 12)
        expect(page.locator("dialog")).to_have_count(1)
        assert (stars.result.count(), len(stars.stars())) == (1, 5)

    stars.visit("#/hanoi?disks=3")
    hanoi.keys(*ONE_MOVE_LEFT.replace(" ", ""), 1)
    column = hanoi.box(hanoi.rod(3))
    foot = column["right"] - 30, column["bottom"] - 5
    page.evaluate("pauseBetweenTaps = 5000")
    page.touchscreen.tap(*foot)
    tap_on(foot, 1200, 5)
    assert hanoi.box(hanoi.result)["top"] < foot[1]
    assert (page.locator("dialog").count(), hanoi.position()) == (1, "333")
