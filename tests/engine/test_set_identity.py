"""Which progress is a set's own: across its pages, for the next pupil, and in another tab."""

import pytest

from engine.device import FIVE, SIX, Device
from engine.set_tabs import CONTEST, MIXED, SCRAMBLED, THREE_DISKS, PupilTab, scan
from kuleyildiz.presenters.sets.card import erasing_question
from kuleyildiz.presenters.sets.set_game import SetGame
from kuleyildiz.sets.links import pupil_address
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.stars.play.marks import Mark

TWO_PAGES = PuzzleSet("Salı", (*[FIVE.board] * 4, THREE_DISKS, SCRAMBLED), example=True)
"""Its first page has only boards, and its second only towers."""
VERSION_1 = TWO_PAGES._replace(serial=None)
BOTH_VERSIONS = pytest.mark.parametrize("puzzles", [TWO_PAGES, VERSION_1], ids=["2", "1"])


def solve(device, puzzles):
    tab = scan(device, puzzles)
    while tab.pupil.number:
        tab.win().press("skip")
    return tab


def solved(device, puzzles):
    return [line.number for line in scan(device, puzzles).card.lines if line.solved]


@BOTH_VERSIONS
@pytest.mark.parametrize("last", [0, 1])
def test_the_next_pupil_inherits_no_page(puzzles, last):
    device, cut = Device(), pages(puzzles)
    solve(device, cut[1 - last])
    pupil = solve(device, cut[last]).pupil
    assert solved(device, puzzles) == [1, 2, 3, 4, 5, 6]
    # A card of version 1 cannot show the other page, so the question has to name it.
    assert ("öteki sayfalarda" in erasing_question(pupil)) == (puzzles is VERSION_1)
    pupil.start_afresh()
    assert [solved(device, part) for part in (puzzles, *cut)] == [[], [], []]


@BOTH_VERSIONS
def test_the_next_pupil_leaves_other_sets_alone(puzzles):
    device = Device()
    others = (
        puzzles._replace(title="Cuma"),
        puzzles._replace(contest=True),
        puzzles._replace(items=(SIX.board,)),
    )
    for other in others:
        solve(device, other)
    solve(device, pages(puzzles)[0]).pupil.start_afresh()
    assert [len(solved(device, other)) for other in others] == [6, 6, 1]


def test_a_pages_card_counts_the_whole_set():
    device, (first, second) = Device(), pages(TWO_PAGES)
    assert scan(device, first).pupil.place == "1 / 6"
    card = solve(device, first).card
    assert not card.finished and card.heading.startswith("Bu sayfayı bitirdin!")
    assert card.score.startswith("4 / 6 çözüldü")
    card = solve(device, second).card
    assert card.finished and card.score.startswith("6 / 6 çözüldü")
    assert [line.elsewhere for line in card.lines] == [True] * 4 + [False] * 2


def test_a_card_of_version_1_claims_the_whole_set_only_if_its_code_shows_that():
    device = Device()
    card = solve(device, pages(VERSION_1)[0]).card
    assert not card.finished and card.heading.startswith("Bu bulmacaları bitirdin!")
    assert card.score.startswith("1–4. bulmacalar · 4 / 4 çözüldü")
    assert solve(device, VERSION_1).card.finished


def test_two_sets_with_one_title_share_nothing():
    device = Device()
    solve(device, MIXED)
    assert solved(device, MIXED._replace(serial=1)) == []
    assert solved(device, MIXED._replace(items=(*MIXED.items[:2], SCRAMBLED))) == []


@BOTH_VERSIONS
def test_an_erased_card_can_be_brought_back_until_the_next_pupil_has_begun(puzzles):
    device = Device()
    tab = solve(device, puzzles)
    text = tab.card.text
    tab.pupil.start_afresh()
    assert not scan(device, MIXED).pupil.progress.can_undo_erasing
    tab.run(5000).press("card").pupil.bring_card_back()
    assert tab.card.text == text
    tab.pupil.start_afresh()
    assert tab.pupil.progress.can_undo_erasing
    assert not tab.step().pupil.progress.can_undo_erasing


def test_a_card_stays_if_its_undo_cannot_be_stored_but_blocked_storage_serves_the_next_pupil():
    full, blocked = Device(), Device()
    tab = solve(full, MIXED)
    full.store.quota = full.store.size
    tab.pupil.start_afresh()
    assert tab.card.finished and list(tab.notices)[-1].startswith("Kart silinmedi.")
    blocked.store.blocked = True
    tab = solve(blocked, MIXED)
    tab.pupil.start_afresh()
    assert tab.pupil.unsolved() == [1, 2, 3]


def test_a_tower_that_was_watched_can_be_tried_again_and_the_card_says_so():
    tab = scan(Device(), PuzzleSet("", (THREE_DISKS,)))
    for _ in range(2):
        tab.press("solve").run(10_000)
        assert tab.card.lines[0].help == "Çözüm izlendi"
        tab.shown.result("").choices["again"].action()
        tab = tab.reloaded()
        assert not tab.game.begun
    tab.win()
    assert (tab.card.finished, tab.card.lines[0].help) == (True, "Çözüm’den sonra")
    assert list(tab.shown.result("").choices) == ["next"]
    tab.pupil.start_afresh()
    assert tab.pupil.unsolved() == [1]


def test_a_won_copy_beats_a_later_unfinished_one():
    device, other = Device(), Device()
    scan(device, MIXED).win()
    other.wait(days=9)
    tab = scan(other, MIXED)
    for cell in range(8):
        tab.mark(Mark.DOT, cell)
    device.load_backup(other.backup())
    assert solved(device, MIXED) == [1]


def test_a_contest_withholds_an_action_or_a_key_that_it_has_never_heard_of():
    tab = scan(Device(), CONTEST).press("following")
    tab.presenter.actions["whisper"] = tab.presenter.keys["w"] = print
    shown = SetGame(tab.pupil, tab.presenter)
    assert "whisper" not in shown.actions and "w" not in shown.keys
    assert {"1", "3", "numpad end", "escape"} <= shown.keys.keys()


def test_a_contest_begins_with_all_four_rules():
    message = scan(Device(), CONTEST).shown.panel().message.text
    assert all(word in message for word in ("satır", "sütun", "bölge", "değ"))


@pytest.mark.parametrize("shares_storage", [False, True])
def test_an_embeds_own_tab_goes_on_with_the_card(shares_storage):
    embed = PupilTab(Device()).open(f"{pupil_address(MIXED)}&embed=1")
    embed.win(3000).press("skip", "hint").step().press("card")
    device = embed.device if shares_storage else Device()
    for _ in range(2):
        tab = PupilTab(device).open(str(embed.pupil.own_tab_address))
        assert (tab.card.text, tab.pupil.number) == (embed.card.text, 2)
        assert tab.link_in_bar == str(pupil_address(MIXED))
    assert len(device.store.entries) == 2


def test_games_that_arrive_cut_off_are_told_of_and_the_set_still_opens():
    link = str(solve(Device(), MIXED).pupil.own_tab_address)
    tab = PupilTab(Device()).open(link[:-20])
    assert tab.pupil.number == 1 and "taşınamadı" in next(iter(tab.notices))
