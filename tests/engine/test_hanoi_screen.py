"""What Hanoi's screen says and allows: hints, the solver, the result and the review."""

import re

import pytest

from engine.device import Device
from engine.hanoi_checker import shortest_moves
from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.hanoi.result import hanoi_result
from kuleyildiz.presenters.hanoi.review import Review

SCRAMBLED = "#/hanoi?variant=scrambled&disks=6"


def choose(tab, name):
    return tab.perform(hanoi_result(tab.presenter).choices[name].action)


def enabled(tab):
    return [action for action in ("undo", "redo") if tab.panel.controls[action].enabled]


def test_a_tower_on_the_middle_rod_is_pointed_out_and_its_moves_are_undone_and_redone():
    tab = Device().open("#/hanoi")
    assert enabled(tab) == []
    tab.move("12", "13", "23", "12", "31", "32", "12")
    assert "bayraklı çubuğa taşı" in tab.panel.message.text
    assert enabled(tab) == ["undo"]
    tab.press("undo", "undo", "redo")
    assert (tab.game.position, tab.panel.stats["moves"]) == ((0, 1, 1), "6")
    assert enabled(tab) == ["undo", "redo"]
    tab.move("13")
    assert enabled(tab) == ["undo"]


def test_each_size_shows_its_minimum_and_undo_passes_them_all_back_to_the_game():
    tab = Device().open("#/hanoi").hint().step().run(5000)
    for disks, minimum in {4: "15", 5: "31", 6: "63", 7: "127", 8: "255"}.items():
        tab.perform(lambda disks=disks: tab.presenter.start(Variant.CLASSIC, disks))
        assert (tab.panel.stats["minimum"], tab.panel.stats["time"]) == (minimum, "0:00")
    assert (tab.press("undo").panel.stats["time"], tab.win().game.stars) == ("0:05", 2)


def test_hints_give_their_reason_lead_the_shortest_way_and_cost_the_record():
    tab = Device().open("#/hanoi")
    reason = "3 numara sağ çubuğa.* 2 numara orta çubuğa.* 1 numarayı sağ çubuğa"
    assert re.search(reason, tab.hint().panel.message.text)
    assert "İpucu" in hanoi_result(tab.win().presenter).verdict
    assert (tab.game.stars, tab.panel.stats["record"]) == (2, "–")

    choose(tab, "again").move("12", "13", *["21", "12"] * 2)
    for move in shortest_moves("231"):
        source, target = tab.hint().playing.advice.move
        assert ((source + 1, target + 1), tab.playing.input.held) == (move, source)
        tab.choose(target)
        assert tab.playing.advice is None
    assert (tab.game.won, tab.game.stars) == (True, 1)


def test_the_solver_is_paused_stepped_and_resumed_along_the_shortest_way():
    tab = Device().open("#/hanoi?disks=4")

    def moves_within(ms):
        before = len(tab.game.history.moves)
        return len(tab.run(ms).game.history.moves) - before

    tab.move("13")
    tab.press("solve")
    assert (moves_within(2000), tab.panel.stats["time"]) == (4, "0:00")
    paused_at = tab.press("solve").game.position
    assert (moves_within(2000), tab.panel.controls["solve"].label) == (0, "Devam Et")
    assert tab.press("redo", "redo").game.position != paused_at
    assert tab.press("undo", "undo").game.position == paused_at
    for pause in (lambda: tab.touch((300, 200), (150, 100))(), lambda: tab.press("undo"), tab.hint):
        tab.press("solve")
        assert moves_within(500) == 1
        pause()
        assert moves_within(2000) == 0

    tab.step().press("solve").run(10_000)
    assert len(tab.game.history.moves) == 1 + len(shortest_moves("3111"))
    assert "yıldız ve rekor yok" in hanoi_result(tab.presenter).verdict
    assert (tab.game.stars, tab.panel.stats["record"]) == (0, "–")
    choose(tab, "again").press("solve", "new")
    assert (moves_within(2000), tab.panel.controls["solve"].label) == (0, "Çözüm")


def test_a_move_by_hand_ends_the_solver_so_that_redo_never_makes_its_move():
    tab = Device().open("#/hanoi").press("solve", "solve")
    tab.move("13", "12")
    tab.press("undo", "redo", "redo", "redo")
    assert (tab.panel.controls["solve"].label, tab.panel.controls["redo"].enabled) == (
        "Çözüm",
        False,
    )
    assert "durdu" not in tab.panel.message.text
    assert (len(tab.game.history.moves), tab.win().game.stars) == (2, 3)


def test_a_paused_solver_does_not_hide_that_the_tower_is_on_the_wrong_rod():
    tab = Device().open("#/hanoi")
    tab.move("12", "13", "23", "12", "31", "32", "12")
    assert "bayraklı çubuğa" in tab.press("solve", "solve").panel.message.text


def test_the_solver_has_four_speeds():
    tab = Device().open("#/hanoi?disks=5")
    for speed, moves_a_second in {"1x": 2, "2x": 4, "4x": 8, "0,5x": 1}.items():
        panel = tab.press("new", "solve").run(1000).panel
        assert (panel.controls["speed"].value, panel.stats["moves"]) == (speed, str(moves_a_second))
        tab.press("speed")
    assert tab.panel.controls["speed"].value == "1x"


def test_playing_again_keeps_a_scrambled_start_and_a_new_game_deals_another():
    tab = Device().open(SCRAMBLED).win()
    start = tab.game.start
    assert (choose(tab, "again").game.start, tab.game.begun) == (start, False)
    assert tab.new_game().game.start != start


@pytest.mark.parametrize(("wasted", "record"), [((), "En az"), (("31", "13"), "2 fazla")])
def test_a_scrambled_record_says_in_words_how_far_over_the_minimum_it_was(wasted, record):
    tab = Device().open("#/hanoi?start=321")
    tab.move(*wasted)
    assert tab.win(1200).panel.stats["record"] == f"{record} · 0:01,2"


def test_the_bottom_bar_shows_the_best_result_of_this_tower_alone():
    tab = Device().open("#/hanoi")
    tab.move("12", "21")
    assert tab.win(1000).panel.stats["record"] == "9 · 0:01,0"
    assert not hanoi_result(tab.presenter).new_record, "a first result beats nothing"
    assert choose(tab, "again").win(9500).panel.stats["record"] == "7 · 0:09,5"
    assert hanoi_result(tab.presenter).new_record
    assert not hanoi_result(choose(tab, "again").win(9500).presenter).new_record
    assert choose(tab, "next").panel.stats == {
        "moves": "0",
        "minimum": "15",
        "time": "0:00",
        "record": "–",
    }
    assert tab.open("#/hanoi?disks=3&variant=four").panel.stats["record"] == "–"


def test_a_record_and_its_result_survive_a_reload():
    tab = Device().open("#/hanoi")
    tab.move("12", "21")
    tab.win().new_game().move("12", "23")
    tab = tab.win(9400).reloaded()
    assert (tab.panel.stats["record"], tab.panel.controls["hint"].label) == ("8 · 0:09,4", "Sonuç")
    assert (tab.game.stars, hanoi_result(tab.presenter).new_record) == (2, True)


def test_a_result_is_shared_with_its_stars_and_a_link_to_the_same_start():
    tab = Device().open("#/hanoi?start=321").win(12_000)
    assert hanoi_result(tab.presenter).shared.text.splitlines() == [
        "Hanoi Kuleleri · Karışık başlangıç · 3 disk",
        "🏅🏅🏅 0:12 · 5 hamle",
        "https://example.org/#/hanoi?disks=3&variant=scrambled&start=321&time=12",
    ]


@pytest.mark.parametrize("pace_ms", [125, 1000])
def test_the_review_plays_at_its_own_pace_and_halts_at_each_wrong_move(pace_ms):
    tab = Device().open("#/hanoi?disks=4")
    tab.context.change_setting("pace_ms", pace_ms)
    tab.move("12", "13", "23", "12", "31", "32", "12", "13", "21")
    review = Review(tab.context, tab.win().game)
    review.replay.toggle()
    tab.run(1700)
    assert review.replay.index == 3
    tab.run(60_000)
    assert (review.replay.index, review.better_move, review.caption().tone) == (
        8,
        (1, 2),
        "warning",
    )


def test_asking_where_the_way_got_longer_always_moves_the_review():
    tab = Device().open("#/hanoi")
    tab.move("12", "23", "12", "32", "13", "23")
    review, halts = Review(tab.context, tab.win().game), []
    assert (review.caption().tone, review.detour_button().label) == ("warning", "Başka nerede?")
    for _ in range(2):
        review.next_detour()
        halts.append(review.replay.index)
    review.replay.jump(3)
    assert review.detour_button().label == "Yol nerede uzadı?"
    review.next_detour()
    assert [*halts, review.replay.index] == [5, 0, 0]


@pytest.mark.parametrize(
    ("kind", "how"),
    [(InputKind.FINGER, "dokun"), (InputKind.MOUSE, "tıkla"), (InputKind.KEYBOARD, "1, 2, 3 tuş")],
)
def test_how_to_move_is_told_for_the_input_in_use_until_the_player_has_moved_a_disk(kind, how):
    def is_reminded(tab):
        tab.context.input_kind = kind
        return how in tab.panel.message.text

    tab = Device().open("#/hanoi")
    assert is_reminded(tab)
    assert is_reminded(tab.press("solve").run(1200).new_game()), "watching teaches nothing"
    tab.move("13")
    assert not is_reminded(tab)
    assert not is_reminded(tab.run(100).new_game().reloaded())
