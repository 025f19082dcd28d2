"""A tap that was meant for one control never presses what has just taken its place."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.inspections import add_style
from browser.players import Hanoi, Stars
from browser.sets_tour import LONG_TITLE, TWO_CARDS
from browser.tour import SEASONED_PLAYER
from browser.visits import SMALL_BOARD, entry, hanoi_game, open_on_monday, ours
from kuleyildiz.sets.links import maker_address, pupil_address, wall_address
from kuleyildiz.sets.results.links import cards_address

pytestmark = pytest.mark.unpainted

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

EDITOR = f"#/tasarla?board={SMALL_BOARD}"
MAKING, PUPIL = str(maker_address(LONG_TITLE)), str(pupil_address(LONG_TITLE))
WALL = str(wall_address(LONG_TITLE, duel=True))
RESULTS = str(cards_address(TWO_CARDS))

# An address, the saved game that it shows, and the buttons that lead on from there.
# A button with "?" is only waited for.
PLACES = [
    ("#/", "", ""),
    ("#/", "", "settings"),
    ("#/ilerleme", "", ""),
    ("#/ilerleme", "", "reset"),
    ("#/oyuncular", "", ""),
    *(("#/hanoi", "open", way) for way in ("", "setup", "setup share", "help")),
    *(("#/hanoi", "won", way) for way in ("", "hint", "hint review")),
    *(("#/yildizlar", "open", way) for way in ("", "setup", "help", "more", "more try")),
    *(
        ("#/yildizlar", "open", f"more {way}")
        for way in ("check", "calendar", "import", "reasoning")
    ),
    *(("#/yildizlar", "won", way) for way in ("hint", "hint review")),
    *((EDITOR, "", f"play? {way}") for way in ("", "setup", "more", "help")),
    *((MAKING, "", way) for way in ("", "other", "add-boards", "add-towers", "add-own")),
    *((WALL, "", way) for way in ("", "countdown", "afresh")),
    *((PUPIL, "", way) for way in ("", "more", "card", "card next-pupil")),
    *((RESULTS, "", way) for way in ("", "pupil-1", "erase")),
    *((f"#/yolculuk{query}", "", "") for query in ("", "?stage=row", "?stage=pile-by-disks")),
]

SWEEP = Path(__file__).with_name("double_tap_sweep.js").read_text()
NO_SYSTEM_DIALOGS = "window.print = HTMLInputElement.prototype.click = () => {};"


def second_taps_that_acted(page, places, pause):
    """How many controls gave way to something else at the first tap, and where the second acted."""
    found = [
        page.evaluate(
            SWEEP,
            {"address": to, "game": game, "way": way.split(), "stored": STORED, "pause": pause},
        )
        for to, game, way in places
    ]
    return sum(f["replaced"] for f in found), [name for f in found for name in f["acted"]]


def open_for_sweep(open_page, size):
    options = {"size": size, "touch": True, "reduced_motion": "reduce"}
    return open_on_monday(open_page, init_script=NO_SYSTEM_DIALOGS, **options)


# The path's many stages are all alike, so the two sweeps share them.
@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "pause", "stages_left_out"), [((360, 640), 100, "odd"), ((390, 720), 300, "even")]
)
def test_a_double_tap_on_any_control_does_one_thing(open_page, size, pause, stages_left_out):
    page = open_for_sweep(open_page, size)
    add_style(page, f"li:nth-child({stages_left_out}) [data-stage] {{ visibility: hidden }}")
    replaced, acted = second_taps_that_acted(page, PLACES, pause)
    assert acted == []
    assert replaced > 3 * len(PLACES)
    _, acted = second_taps_that_acted(page, [("#/hanoi", "won", "hint")], pause=5000)
    assert acted, "after a long pause the second tap does act, and the sweep sees it"


def test_steady_taps_past_a_win_leave_the_solved_game_and_its_result(open_page):
    page = open_for_sweep(open_page, (360, 640))
    page.clock.pause_at("2027-01-04T12:10:00Z")
    stars, hanoi = Stars(page), Hanoi(page)

    def tap_on(point, pause, times):
        page.evaluate(f"pauseBetweenTaps = {pause}")
        for _ in range(times):
            page.touchscreen.tap(*point)
            page.clock.run_for(pause)
            page.evaluate("document.getAnimations().forEach(animation => animation.cancel())")

    for pause in (300, 1500):
        stars.visit(f"#/yildizlar?board={SMALL_BOARD}")
        page.evaluate("pauseBetweenTaps = 5000")
        stars.tap(*stars.solution()[1:])
        tap_on(stars.centre(stars.button("İpucu")), pause, 12)
        expect(page.locator("dialog")).to_have_count(1)
        assert (stars.result.count(), len(stars.stars())) == (1, 5)
        stars.visit("#/")

    stars.visit("#/hanoi?disks=3")
    hanoi.keys(*ONE_MOVE_LEFT.replace(" ", ""), 1)
    column = hanoi.box(hanoi.rod(3))
    foot = column["right"] - 30, column["bottom"] - 5
    page.evaluate("pauseBetweenTaps = 5000")
    page.touchscreen.tap(*foot)
    tap_on(foot, 1200, 5)
    assert hanoi.box(hanoi.result)["top"] < foot[1]
    assert (page.locator("dialog").count(), hanoi.position()) == (1, "333")
