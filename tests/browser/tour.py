"""A walk past every screen, dialog and notice, for the checks that must hold on all of them."""

from functools import partial

from playwright.sync_api import expect

from browser.course_tour import course_stops
from browser.editor_tour import editor_stops
from browser.players import Hanoi, Stars, follow_link
from browser.sets_tour import set_stops
from browser.visits import (
    SMALL_BOARD,
    backup,
    break_dom,
    entry,
    hanoi_game,
    hanoi_score,
    load_backup,
    open_on_monday,
    ours,
)

LARGE_BOARD = "-".join(letter * 18 for letter in "ABCDEFGHIJKLMNOPQR")
SEASONED_PLAYER = {
    "hanoi:a1": hanoi_game(variant="adjacent", start="1111", moves="12"),
    "hanoi-score:classic-8": hanoi_score(1255, 3_723_400, stars=1, minimum=255),
    "hanoi-score:four-8": hanoi_score(133, 754_300, stars=1, minimum=33),
    "hanoi-score:scrambled-3": hanoi_score(9, 8_000, stars=2, minimum=6),
    "stars-time:12-easy": entry(elapsed_ms=754_300),
    "stars-time:12-medium": entry(elapsed_ms=3_723_400),
    "stars-time:12-hard": entry(elapsed_ms=3_723_400),
    "streak": entry(runs="2023-01-01+1200 2027-01-02+2"),
    "late-days": entry(runs="2027-01-01+1"),
    "solves:stars": entry(counts="a:1500", recent="1,12-hard,3723400 2,12-hard,2900000"),
}


def start_tour(open_page, language="tr"):
    """The page, and a generator that names each stop once the page shows it."""
    open_page.expect_error("planted fault")
    stored = ours({**SEASONED_PLAYER, "settings": entry(language=language)})
    page = open_on_monday(open_page, storage=stored, reduced_motion="reduce")
    legs = (
        _around_the_games,
        _hanoi,
        _stars,
        partial(editor_stops, press=press),
        partial(set_stops, press=press),
        partial(course_stops, press=press),
        _players,
        _notices,
    )
    return page, (stop for leg in legs for stop in leg(page))


def press(page, *actions):
    """Buttons by what they do, which is the same in every language."""
    for action in actions:
        scope = page.locator("dialog[open], main:not([hidden])").last
        scope.locator(f"[data-action='{action}']").click()


def _unfold_help(page):
    press(page, "help")
    page.eval_on_selector_all("details", "all => all.forEach(topic => topic.open = true)")


def _around_the_games(page):
    yield "home"
    press(page, "share-sky")
    expect(page.locator("dialog img")).to_be_visible()
    yield "the sky to share"
    press(page, "close")
    press(page, "settings")
    yield "settings"
    press(page, "offline")
    expect(page.locator(".offline-copy")).to_have_attribute("data-tone", "warning")
    yield "offline use"
    follow_link(page, "#/ilerleme")
    load_backup(page, "a-backup-with-a-name-that-has-no-end-in-sight.json", backup({"x": 1}))
    expect(page.locator(".feedback")).not_to_be_empty()
    yield "progress"
    press(page, "reset")
    yield "reset question"
    press(page, "erase")
    yield "progress of a newcomer"
    press(page, "undo-reset")


def _hanoi(page):
    hanoi = Hanoi(page)
    follow_link(page, "#/hanoi?disks=8")
    yield "Hanoi, eight disks"
    follow_link(page, "#/hanoi?daily=today&time=3723")
    yield "Hanoi, the tower of the day against a friend's time"
    follow_link(page, "#/hanoi?disks=8&variant=four")
    press(page, "hint")
    yield "Hanoi, a hint on four rods"
    follow_link(page, "#/hanoi?disks=5&variant=cyclic&embed=1")
    hanoi.keys(1, 3)
    yield "Hanoi, embedded, a refused move"
    follow_link(page, "#/hanoi?disks=5&variant=scrambled")
    hanoi.keys("c", "p")
    yield "Hanoi, the solver paused"
    press(page, "setup")
    press(page, "delete-0")
    yield "Hanoi's choice of game"
    press(page, "share")
    expect(hanoi.dialog.locator(".feedback")).not_to_be_empty()
    yield "a link to share"

    follow_link(page, "#/hanoi?disks=3&variant=classic")
    _unfold_help(page)
    yield "Hanoi's help"
    press(page, "close")
    hanoi.keys(1, 2)
    hanoi.win(by="keys")
    yield "Hanoi's result"
    press(page, "review")
    yield "Hanoi's review"
    press(page, "close", "close")
    yield "Hanoi, won"


def _stars(page):
    stars = Stars(page)
    follow_link(page, "#/yildizlar?size=12&level=easy&stars=2")
    yield "Yıldızlar, 12×12 with two stars"
    press(page, "setup", "figures")
    yield "Yıldızlar, choosing a figure"
    press(page, "figure-snowman")
    expect(page.locator("[data-cell][data-shade='bold']").first).to_be_visible()
    yield "Yıldızlar, a picture board"
    follow_link(page, f"#/yildizlar?board={LARGE_BOARD}")
    press(page, "zoom")
    yield "Yıldızlar, 18×18 magnified"
    follow_link(page, f"#/yildizlar?board={SMALL_BOARD}")
    press(page, "settings")
    for name in ("letters", "auto_dots", "numbers", "short_hints"):
        page.locator(f"[name='{name}']").check()
    press(page, "close")
    stars.tap((0, 0), (1, 1))
    yield "Yıldızlar, a conflict"
    stars.keys("d")
    stars.tap((4, 4), (4, 4))
    yield "Yıldızlar, trying an idea"
    stars.keys("k")
    yield "Yıldızlar, a check that found a mistake"
    stars.keys("b", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowLeft", "n", "Space")
    expect(page.locator("[data-box]")).to_have_count(1)
    yield "Yıldızlar, notes and the strip of tools"
    stars.keys("Escape", "t")
    press(page, "keep", "hint")
    expect(page.locator("[data-presses='1']")).to_be_visible()
    press(page, "hint")
    yield "Yıldızlar, a short hint"
    press(page, "why")
    yield "Yıldızlar, a hint explained"

    follow_link(page, "#/yildizlar?daily=today")
    press(page, "setup")
    yield "Yıldızlar's choice of game"
    press(page, "close", "more")
    yield "Yıldızlar's menu"
    press(page, "calendar")
    yield "the calendar"
    press(page, "close", "more")
    press(page, "import")
    page.get_by_role("textbox").fill("AABB\nAAB\nCCDD\nCCDD")
    press(page, "open")
    expect(stars.dialog.locator("[data-tone='warning']")).to_be_visible()
    yield "a refused board"
    press(page, "close")
    _unfold_help(page)
    yield "Yıldızlar's help"
    press(page, "close")
    stars.win()
    yield "the daily result"
    press(page, "share")
    expect(page.locator(".shared-picture img")).to_be_visible()
    yield "a result to share"
    press(page, "close", "review")
    expect(page.locator("[data-action='offer']")).to_be_visible()
    yield "Yıldızlar's review"
    page.get_by_role("slider").press("End")
    press(page, "offer")
    expect(page.get_by_role("slider")).to_be_visible()
    yield "the reasoning"
    follow_link(page, "#/yildizlar?size=5&level=easy")
    stars.win()
    yield "Yıldızlar's result"


def _players(page):
    """Two players stay, so the top bar of the last leg shows who plays."""
    follow_link(page, "#/oyuncular")
    press(page, "add")
    page.locator("[name='nickname']").fill("W" * 20)
    yield "a new player"
    press(page, "save", "add", "save", "edit")
    page.locator("[data-player]").last.click()
    press(page, "remove")
    yield "the question before a removal"
    press(page, "erase")
    yield "the players"
    follow_link(page, "#/ilerleme")
    load_backup(page, "old.json", backup({"streak": entry(runs="2020-01-01+3")}))
    expect(page.locator("dialog .menu-item")).to_have_count(3)
    yield "whose backup"
    follow_link(page, "#/hanoi?disks=5&variant=adjacent")
    yield "Hanoi, with who plays"


def _notices(page):
    page.clock.fast_forward("24:00:00")
    follow_link(page, "#/yildizlar?daily=today")
    Stars(page).tap((0, 0))
    page.clock.fast_forward("24:00:00")
    expect(page.locator(".notice")).to_have_count(1)
    yield "the offer of a new day's board"

    troubled = ours({"hanoi:cut": "{", "hanoi:newer": entry(version=9)})
    page.evaluate("entries => { Object.assign(localStorage, entries) }", troubled)
    follow_link(page, "#/hanoi?disks=99")
    expect(page.locator(".notice")).to_have_count(3)
    yield "notices of damage, newer data and a bad address"
    page.clock.fast_forward("01:00")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    Hanoi(page).keys("y")
    break_dom(page, "setAttribute")
    Hanoi(page).keys(1)
    expect(page.locator(".notice")).to_have_count(2)
    yield "notices of full storage and a fault"
