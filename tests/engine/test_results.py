"""Pupils' cards reach the teacher's table, once each, whatever happens to them on the way."""

from itertools import permutations
from random import Random
from urllib.parse import quote

import pytest

from engine.device import Device, Tab
from engine.set_tabs import CLASS, MIXED, THREE_DISKS, PupilTab, links_on, scan, sit_down, table_on
from engine.test_arriving_links import mangled
from kuleyildiz.core.work import finish
from kuleyildiz.player import reset_records
from kuleyildiz.presenters.results.standings import hardest_of, standings_of
from kuleyildiz.presenters.results.table_list import listed_tables
from kuleyildiz.presenters.sets.set_list import SetList
from kuleyildiz.roster import Roster
from kuleyildiz.sets.links import BadLink, maker_address, pupil_address, table_address, write_code
from kuleyildiz.sets.outcome import Help, ItemResult
from kuleyildiz.sets.packing import identity
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.recent import RecentSets
from kuleyildiz.sets.results.links import Batch, batches, cards_address, read_batch, write_batch
from kuleyildiz.sets.results.report import Report
from kuleyildiz.stars.board import Board
from kuleyildiz.text.catalog import Words

WORDS = Words()


def link_of(*reports, puzzles=CLASS):
    return str(cards_address(Batch(puzzles, reports)))


def report(number, name="", length=3):
    outcomes = (ItemResult(True, True, Help.NONE, 100 + number),) * length
    return Report(number, name or f"Öğrenci {number}", 200, outcomes)


def names(device, puzzles=CLASS):
    return [pupil.report.name for pupil in table_on(device, puzzles).pupils]


def told(tab):
    return tab.presenter.feedback.text


def walkthrough(tab):
    table = tab.presenter.table
    return hardest_of(WORDS, table, standings_of(WORDS, table))


# The pupil


def test_only_a_set_that_asks_for_results_asks_for_a_name():
    assert not scan(Device(), MIXED).pupil.needs_name
    assert identity(CLASS) != identity(CLASS._replace(results=False))
    tab = scan(Device(), CLASS)
    assert tab.pupil.needs_name and tab.presenter is None and tab.pupil.likely_name == ""
    assert not tab.pupil.give_name(" \u200b\n") and tab.pupil.needs_name
    tab.pupil.give_name("  Ada \u202e Su ")
    assert tab.reloaded().pupil.progress.pupil.name.split() == ["Ada", "Su"]
    assert tab.pupil.number == 1 and tab.presenter


def test_a_puzzles_result_shares_the_link_for_the_teachers_table():
    tab = sit_down(Device(), "Ada").win()
    text, link = tab.shown.result("").shared.rsplit("\n", 1)
    assert text == tab.card.text
    assert names(Device().open(link[link.index("#") :]).device) == ["Ada"]


def test_the_class_is_not_said_to_be_stuck_on_a_puzzle_that_nobody_has_begun():
    tab = sit_down(Device(), "Ada").win()
    assert walkthrough(Device().open(*links_on(tab))).heading.endswith("henüz kimse başlamadı")
    tab.pupil.go_on()
    assert walkthrough(Device().open(*links_on(tab.step()))).heading.endswith("takıldı")


def test_a_card_brings_its_set_and_each_puzzles_time_and_help_to_a_new_device():
    tab = sit_down(Device(), "Ada").hint().win(65_000)
    tab.pupil.go_on()
    tab.move("12", "23")
    tab.win(9000).pupil.go_on()
    tab.step().device.wait(4000)
    teacher = Device().open(*links_on(tab))
    [(_, card, _)] = table_on(teacher.device).pupils
    assert card.outcomes == (
        ItemResult(True, True, Help.HINT, 65),
        ItemResult(True, True, Help.NONE, 9, moves=8),
        ItemResult(True, False, Help.NONE, 4),
    )
    assert [line.time for line in tab.card.lines] == ["1:05", "0:09", "0:04"]
    assert told(teacher) == "Tabloya eklendi: Ada"
    assert teacher.link_in_bar == str(table_address(CLASS))
    wall = teacher.follow(walkthrough(teacher).walkthrough).presenter.wall
    assert (wall.item, wall.opens_walkthrough) == (CLASS.items[2], True)
    assert teacher.back().presenter.table.count == 1


def test_a_tower_that_the_solver_finished_is_not_solved_until_it_is_tried_again():
    towers = CLASS._replace(items=(THREE_DISKS,))
    tab, teacher = sit_down(Device(), "Ada", towers).press("solve").run(60_000), Device()
    assert tab.game.won
    try_again = tab.shown.result("").choices["again"].action
    teacher.open(*links_on(tab))
    assert table_on(teacher, towers).pupils[0].score.solved == 0
    try_again()
    teacher.open(*links_on(tab.win()))
    assert table_on(teacher, towers).pupils[0].score[:2] == (1, 1)


def test_the_later_card_wins_in_any_order_even_if_the_clock_runs_backward():
    tab, links = sit_down(Device(), "Ad"), []
    for deed in (Tab.step, Tab.hint, lambda tab: tab.press("undo"), Tab.win):
        tab.device.wait(days=-400)
        tab.pupil.go_to(1)
        links += links_on(deed(tab))
    tab.pupil.give_name("Ada")
    links += links_on(tab)
    for order in permutations(links, 2):
        teacher = Device()
        *_, last = (teacher.open(link) for link in order)
        latest = max(order, key=links.index)
        assert table_on(teacher) == table_on(Device().open(latest).device)
        assert told(last).startswith("Kartı yenilendi" if order[1] == latest else "Tabloda daha")
    assert names(teacher) == ["Ada"]


def test_scanning_twice_writes_nothing_and_namesakes_stay_two():
    tablet, teacher = Device(), Device()
    sit_down(tablet, "Ali").win().pupil.start_afresh()
    [link] = links_on(sit_down(tablet, "Ali").win())
    assert told(teacher.open(link)) == "Tabloya eklendi: Ali ve Ali"
    stored = dict(teacher.store.entries)
    assert told(teacher.open(link)) == "Zaten tabloda: Ali ve Ali"
    assert teacher.store.entries == stored and names(teacher) == ["Ali", "Ali"]


def test_a_pupil_who_comes_back_after_next_pupil_is_still_one():
    tab = sit_down(Device(), "Ada").win()
    tab.pupil.start_afresh()
    assert tab.pupil.needs_name
    tab.pupil.give_name("Can")
    tab.pupil.bring_card_back()
    tab.pupil.go_on()
    teacher = Device().open(*links_on(tab.win())).device
    assert [(p.report.name, p.score.solved) for p in table_on(teacher).pupils] == [("Ada", 2)]


def test_no_card_makes_way_unless_it_can_be_kept():
    for room in range(0, 900, 30):
        tab = sit_down(Device(), "Ada").win()
        tab.pupil.show_card()
        tab.device.store.quota = tab.device.store.size + room
        tab.pupil.start_afresh()
        again = scan(tab.device, CLASS)
        [card] = read_batch(links_on(again)[0].partition("=")[2]).reports
        assert card.name == "Ada" and card.outcomes[0].solved


def test_one_code_has_every_players_card_but_none_that_came_by_a_link():
    tablet = Device()
    tablet.open(link_of(report(1)))
    tab = sit_down(tablet, "Ada").win()
    roster = Roster(tablet.saves(), tablet)
    can = roster.save(roster.newcomer()._replace(nickname="Can"))
    tab.context.change_player(can.name, pupil_address(CLASS))
    assert tab.pupil.likely_name == "Can"
    tab.pupil.give_name("Can")
    assert names(Device().open(*links_on(tab)).device) == ["Ada", "Can"]
    tab.pupil.start_afresh()
    assert tab.pupil.likely_name == "" and names(tablet) == ["Öğrenci 1", "Can"]


def test_a_pupil_stays_one_from_an_embed_to_its_own_tab_and_through_a_backup():
    embed = PupilTab(Device()).open(f"{pupil_address(CLASS)}&embed=1")
    embed.pupil.give_name("Ada")
    teacher = Device().open(*links_on(embed.win())).device
    own = PupilTab(Device()).open(str(embed.pupil.own_tab_address)).win()
    teacher.open(*links_on(own))
    home = Device()
    home.load_backup(own.device.backup())
    teacher.open(*links_on(scan(home, CLASS).win()))
    assert [(p.report.name, p.score.solved) for p in table_on(teacher).pupils] == [("Ada", 3)]


def test_the_pages_of_a_set_give_one_row_and_teach_the_table_their_puzzles():
    long = CLASS._replace(items=(THREE_DISKS,) * 4)
    first, second = pages(long)
    tablet = sit_down(Device(), "Ada", first).win().device
    teacher = Device().open(*links_on(scan(tablet, second).win()))
    [pupil] = table_on(teacher.device, long).pupils
    assert [outcome.solved for outcome in pupil.report.outcomes] == [True, False, False, True]
    assert walkthrough(teacher).advice and not walkthrough(teacher).walkthrough
    scan(teacher.device, first)
    assert walkthrough(teacher).walkthrough.query["puzzle"] == "2"


# The code


def test_a_class_fits_one_code_with_its_puzzles_and_a_school_is_cut_into_several():
    five = CLASS._replace(items=(*CLASS.items, *CLASS.items[:2]))
    reports = [report(number, "Ayşegül", 5) for number in range(100)]
    assert batches(five, reports[:30]) == [Batch(five, tuple(reports[:30]))]
    teacher, cut = Device(), batches(five, reports)
    for batch in cut:
        assert len(write_batch(batch)) < 1520
        teacher.open(str(cards_address(batch)))
    assert len(cut) == 3 and len(names(teacher, five)) == 100


def test_puzzles_that_do_not_fit_are_found_in_the_list_of_sets_or_asked_for():
    random = Random(1)
    boards = (Board([*range(12), *random.choices(range(12), k=132)]) for _ in range(12))
    large = CLASS._replace(items=(THREE_DISKS, *boards))
    [batch] = batches(large, [Report(1, "Ada", 1, (ItemResult(),) * 13)])
    assert not batch.puzzles.items
    for learn in (
        lambda tab: tab.presenter.paste(f"Bugünkü bulmacalar: {tab.link(pupil_address(large))}."),
        lambda tab: RecentSets(tab.saves, tab).hand_out(large),
    ):
        tab = Device().open(str(cards_address(batch)))
        assert table_on(tab.device, large).title == CLASS.title
        assert "karekoda sığmadı" in walkthrough(tab).advice
        learn(tab)
        assert walkthrough(tab.run(100)).walkthrough


def test_a_mangled_link_adds_the_same_card_whether_it_is_opened_or_pasted():
    puzzles = CLASS._replace(title="", items=(THREE_DISKS,))
    link = link_of(report(1, "Ada", 1), puzzles=puzzles)
    tab = Device().open(link)
    for form in (*mangled(link), link.lower(), f"{link}?utm_source=a"):
        assert told(tab.open(form)) == "Zaten tabloda: Ada", form
        tab.presenter.paste(f"https://example.org/{form}")
        assert told(tab) == "Zaten tabloda: Ada", form


def test_a_damaged_link_names_its_cause_and_adds_nothing():
    link, tab = link_of(report(1)), Device().open("#/")
    stored = dict(tab.device.store.entries)
    causes = {link[:end]: BadLink.CUT_OFF for end in range(len("#/sonuc?c"), len(link))}
    causes[link[:-9] + link[-9:][::-1]] = BadLink.DAMAGED
    causes[str(pupil_address(CLASS)).replace("takim?set", "sonuc?cards")] = BadLink.DAMAGED
    causes[f"#/sonuc?cards={write_code(3, '0')}"] = BadLink.NEWER
    for form, cause in causes.items():
        assert told(tab.open(form)).startswith(WORDS(cause.value)), form
    assert tab.device.store.entries == stored


def test_any_bits_under_a_right_checksum_give_a_table_that_can_be_read_or_a_refusal():
    code, random, opened = write_batch(Batch(CLASS, (report(1), report(2)))), Random(1), 0
    bits = "".join(f"{int(digit, 32):05b}" for digit in code[4:-4])
    for _ in range(300):
        place = random.randrange(len(bits))
        changed = bits[:place] + f"{random.getrandbits(4):b}" + bits[place + 3 :]
        tab = Device().open(f"#/sonuc?cards={write_code(2, changed)}")
        if table := tab.presenter.table:
            opened += bool(table_on(tab.device, table.puzzles).pupils)
        assert not tab.troubles
    assert 0 < opened < 300


def test_a_pasted_chat_gives_every_sound_card_and_names_the_others():
    a, b, c, d, e = (f"https://example.org/{link_of(report(n))}" for n in range(1, 6))
    wrapped = "\r\n> ".join(c[start : start + 30] for start in range(0, len(c), 30))
    other = CLASS._replace(title="4-A")
    chat = f"""[4.01.2027 14:02:11] Ali'nin annesi: ✅ 1. Yıldızlar 5×5 · %100 {a}.
    \u200e[14:03] +90 555: ({b})bu da bizimki 😊 {a}
    > {wrapped}
    14:05 - Can: {d[:-20]}
    cebecabecabecabecabecabe https://example.org/safe?url={quote(e, safe="")}&data=05
    https://example.org/{link_of(report(6), puzzles=other)}"""
    tab = Device().open(str(table_address(CLASS)))
    tab.presenter.paste(chat)
    assert names(tab.run(100).device) == [f"Öğrenci {n}" for n in (1, 2, 3, 5)]
    assert "5. bağlantı okunamadı. Bağlantı yarıda kesilmiş." in told(tab)
    assert "2 ayrı etkinlikten" in told(tab) and tab.presenter.table.puzzles == CLASS
    assert [(table.link.label, table.detail) for table in listed_tables(tab.context)] == [
        ("4-A", "1 öğrenci · 3 bulmaca"),
        (CLASS.title, "4 öğrenci · 3 bulmaca"),
    ]
    for text, answer in (("Günaydın!", "bağlantısı yok"), (a * 10_000, "çok uzun")):
        tab.presenter.paste(text)
        assert answer in told(tab)


# The teacher's device


def test_thirty_tabs_that_have_not_seen_each_others_writes_lose_no_row():
    """A browser may show each tab a stale copy of the storage, and merge their writes by key."""
    merged = {}
    for number in range(30):
        merged |= Device().open(link_of(report(number))).device.store.entries
    assert len(names(Device(merged))) == 30


def test_with_full_storage_the_teacher_is_told_and_a_reload_finds_the_cards_again():
    device = Device()
    device.store.quota = 0
    tab = device.open(link_of(report(1)))
    assert "kaydedilemedi" in told(tab) and tab.presenter.feedback.tone == "warning"
    device.store.quota = 5_000_000
    tab.reloaded()
    assert names(device) == ["Öğrenci 1"]


def test_a_table_is_in_the_backup_and_outlasts_a_reset_and_the_deleting_of_its_set():
    tab = Device().open(link_of(report(1), report(2))).open(str(maker_address(CLASS)))
    tab.presenter.keep()
    sets = SetList(tab.presenter, handed_out=True)
    sets.toggle_deleted(sets.games[0].name)
    assert tab.presenter.listed_sets
    sets.close()
    assert not tab.presenter.listed_sets
    finish(reset_records(tab.saves, tab))
    other = Device().open(link_of(report(2)._replace(revision=201, name="Can"))).device
    other.load_backup(tab.device.backup())
    assert names(other) == ["Öğrenci 1", "Can"]


def test_erased_cards_come_back_or_go_without_a_trace():
    tab = Device().open(link_of(report(1), report(2), report(3)))
    results = tab.presenter
    results.erase(report(2))
    results.erase()
    assert not names(tab.device) and not listed_tables(tab.context)
    assert "nci" not in tab.device.backup() and not tab.reloaded().presenter.table.count
    one, rest = results.erased.listed(None)
    assert (one.label, rest.label) == ("Öğrenci 2", f"{CLASS.title} · 2 öğrenci")
    results.bring_back(rest)
    assert names(tab.device) == ["Öğrenci 1", "Öğrenci 3"]
    results.erase()
    for erasing in results.erased.listed(results.table):
        results.erase_for_good(erasing)
    assert not [key for key in tab.device.store.entries if "result" in key]


@pytest.mark.parametrize("damaged", ["result:", "result-set:"])
def test_a_damaged_entry_costs_no_other_row(damaged):
    device = Device().open(link_of(report(1), report(2))).device
    device.store.entries[min(device.store.keys(f"kuleyildiz:{damaged}"))] = "{"
    [table] = listed_tables(device.open("#/sonuc").context)
    assert device.open(str(table.link.address)).presenter.table.rows()[-1].report == report(2)
