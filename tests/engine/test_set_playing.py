"""A pupil goes through a set, on a tablet that others use too."""

import pytest

from engine.device import FIVE, FIVE_LINK, Device, refusal
from engine.set_tabs import CONTEST, MIXED, THREE_DISKS, PupilTab, scan
from kuleyildiz.sets.links import BadLink, pupil_address
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.progress import ONLY_SEEN
from kuleyildiz.sets.puzzle_set import PuzzleSet


def ticks(tab):
    return [line.solved for line in tab.card.lines]


def test_the_link_opens_the_first_unsolved_puzzle_and_at_last_the_card():
    device = Device()
    for place in ("1 / 3", "2 / 3", "3 / 3"):
        tab = scan(device, MIXED)
        assert tab.pupil.place == place
        tab.win()
    tab = scan(device, MIXED)
    assert tab.pupil.number is None and tab.card.finished


def test_a_skipped_puzzle_comes_round_again_with_its_moves():
    tab = scan(Device(), MIXED).step()
    marks = tab.game.position
    tab.press("skip").win().press("skip").win().press("skip")
    assert (tab.pupil.number, tab.game.position) == (1, marks)
    assert tab.press("skip").pupil.number is None
    assert ticks(tab) == [False, True, True]


def test_a_reload_stays_on_the_puzzle_or_the_card_and_the_address_stays_the_sets():
    tab = scan(Device(), MIXED).press("following").step().reloaded()
    assert (tab.pupil.number, len(tab.game.history.moves)) == (2, 1)
    assert tab.link_in_bar == str(pupil_address(MIXED))
    assert tab.press("card").reloaded().pupil.number is None


def test_an_embed_stays_one_from_puzzle_to_puzzle():
    tab = PupilTab(Device()).open(f"{pupil_address(MIXED)}&embed=1&lang=en").press("skip")
    assert tab.link_in_bar.endswith("&embed=1&lang=en")


def test_blocked_storage_still_serves_for_the_lesson():
    device = Device()
    device.store.blocked = True
    assert ticks(scan(device, MIXED).win().press("skip").win()) == [True, True, False]


def test_the_card_tells_each_tick_time_and_help():
    tab = scan(Device(), MIXED._replace(items=(*MIXED.items, THREE_DISKS, FIVE.board)))
    tab.win(65_000).press("skip", "hint").win(5_000).press("skip").step().press("skip", "solve")
    assert tab.run(10_000).card.text.splitlines() == [
        "4-B, cuma",
        "2 / 5 çözüldü · 1:10",
        "✅ 1. Yıldızlar 5×5 · Çözüldü · 1:05 · Yardımsız",
        "✅ 2. Hanoi, 3 disk, Klasik · 7 hamle · 0:05 · İpucuyla",
        "⬜ 3. Yıldızlar 6×6 · Yarım kaldı · 0:00",
        "⬜ 4. Hanoi, 3 disk, Klasik · 7 hamle · 0:00 · Çözüm izlendi",
        "⬜ 5. Yıldızlar 5×5 · Başlanmadı",
    ]
    tab.context.change_setting("clock", False)
    assert ":" not in tab.card.text


def test_no_action_leads_to_a_game_outside_the_set():
    tab = scan(Device(), MIXED)
    for _ in range(2):
        assert "new" not in tab.shown.actions
        assert not tab.shown.panel().controls["undo"].enabled
        assert tab.shown.panel().lesson is tab.press("hint").shown.panel().lesson is None
        tab.press("skip")


@pytest.mark.parametrize(("puzzles", "helps"), [(MIXED, True), (CONTEST, False)])
def test_in_a_contest_no_button_and_no_key_helps(puzzles, helps):
    tab = scan(Device(), puzzles)
    for _ in range(2):
        tab.step()
        assert ("hint" in tab.shown.panel().controls) == helps
        ways_on = ("skip", "card", "previous", "following")
        actions = [action for name, action in tab.shown.actions.items() if name not in ways_on]
        for action in (*tab.shown.keys.values(), *actions):
            tab.flow.perform(action)
            tab.run(2000)
        assert tab.card.lines[tab.pupil.number - 1].helped == helps
        tab.press("following")


def test_a_contests_puzzle_is_not_solved_by_solving_it_with_hints():
    device = Device()
    scan(device, MIXED).win()
    assert ticks(scan(device, CONTEST)) == [False] * 3


def test_a_page_and_its_whole_set_share_their_progress():
    device, puzzles = Device(), PuzzleSet("Ad", (THREE_DISKS,) * 4)
    tab = scan(device, pages(puzzles)[1])
    assert tab.pupil.place == "4 / 4"
    tab.win()
    assert ticks(scan(device, puzzles)) == [False, False, False, True]


def test_a_set_leaves_the_players_own_games_and_records_alone():
    device = Device()
    for link in (FIVE_LINK, "#/hanoi?disks=3"):
        device.open(link).step().presenter.leave()
    own = dict(device.store.entries)
    tab = scan(device, MIXED)
    assert not tab.game.begun
    tab.win(1000).press("skip").win(1000)
    entries, allowed = device.store.entries.items(), ("kuleyildiz:set-", "kuleyildiz:learnt")
    assert {key: text for key, text in entries if not key.startswith(allowed)} == own


def test_paging_through_sets_erases_no_homework():
    device = Device()
    scan(device, MIXED).win()
    for week in range(ONLY_SEEN.size + 2):
        scan(device, PuzzleSet(str(week), (THREE_DISKS,)))
    assert len(device.store.entries) <= ONLY_SEEN.size + 2
    assert scan(device, MIXED).pupil.place == "2 / 3"


def test_progress_travels_in_a_backup():
    device, other = Device(), Device()
    text = scan(device, MIXED).win(3000).press("skip").win(4000).card.text
    other.load_backup(device.backup())
    assert scan(other, MIXED).card.text == text


def test_the_next_pupil_starts_afresh_even_in_a_tab_that_was_left_open():
    device = Device()
    scan(device, CONTEST).win()
    left_open = scan(device, MIXED).step()
    device.wait(9000)
    left_open.hide()
    tab = scan(device, MIXED).press("hint").win().press("card")
    tab.pupil.start_afresh()
    left_open.show()
    for each in (tab, left_open):
        assert (each.pupil.number, each.game.begun, each.game.elapsed_ms) == (1, False, 0)
    assert not any(line.helped or line.solved for line in tab.card.lines)
    assert ticks(scan(device, CONTEST))[0]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#/takim", BadLink.EMPTY),
        (str(pupil_address(PuzzleSet())), BadLink.EMPTY),
        ("#/takim?se", BadLink.CUT_OFF),
        ("#/takim?set=", BadLink.CUT_OFF),
        ("#/takim?set=<b>", BadLink.DAMAGED),
    ],
)
def test_a_link_without_puzzles_names_its_cause(link, cause):
    assert refusal(PupilTab(Device()).open, link).cause is cause
