"""Playing Hanoi: gestures, the clock, help, stars, records and addresses."""

import pytest

from engine.device import Device, refusal, state
from kuleyildiz.core.address import BadAddress
from kuleyildiz.hanoi.play.playing import Solver
from kuleyildiz.hanoi.play.records import Record, Score, load_score
from kuleyildiz.hanoi.rules import Illegal, Move, Variant

LEFT, MIDDLE, RIGHT, OUTSIDE = (50, 100), (150, 100), (250, 100), (150, 260)


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def tab(device):
    return device.open("#/hanoi")


def touch(tab, *path):
    return tab.touch((300, 200), *path)


def drag(tab, *path):
    touch(tab, *path)()
    if tab.flow.refusal:
        raise tab.flow.refusal


def tap(tab, *places):
    for place in places:
        drag(tab, place)


def score(device, variant=Variant.CLASSIC, disks=3):
    return load_score(device.saves(), variant, disks)


def win_in(tab, moves, ms=0):
    """Win a classic game, first wasting moves with the smallest disk."""
    extra = moves - tab.game.minimum
    right, wrong = "32" if tab.game.disks % 2 else "23"
    tab.move(*["12", "21"] * (extra // 2))
    if extra % 2:
        tab.move("1" + wrong, wrong + right)
    tab.win(ms)
    assert len(tab.game.history.moves) == moves


def test_the_whole_column_takes_a_tap_or_a_drop(tab):
    tap(tab, (1, 199))
    assert tab.playing.input.held == 0
    tap(tab, (299, 0))
    drag(tab, (99, 0), (101, 199))
    assert (tab.game.position, tab.playing.input.held) == ((2, 1, 0), None)


def test_tap_drag_and_keys_share_the_lifted_disk(tab):
    tab.choose(0)
    tap(tab, RIGHT, LEFT)
    drag(tab, LEFT, MIDDLE)
    tap(tab, RIGHT)
    tab.choose(1)
    assert tab.game.position == (1, 1, 0)


def test_a_shaky_tap_on_the_target_is_still_a_tap(tab):
    tap(tab, LEFT)
    drag(tab, RIGHT, (265, 120))
    assert tab.game.position == (2, 0, 0)


def test_dragging_another_disk_puts_the_lifted_one_back(tab):
    tab.move("13")
    tap(tab, LEFT)
    drag(tab, RIGHT, MIDDLE)
    assert tab.game.position == (1, 0, 0)


@pytest.mark.parametrize(
    "gestures",
    [[[LEFT, MIDDLE, LEFT]], [[LEFT, RIGHT, OUTSIDE]], [[LEFT], [LEFT]]],
    ids=["dropped on its rod", "dropped off the board", "tapped twice"],
)
def test_a_disk_that_goes_nowhere_returns_quietly(tab, gestures):
    for path in gestures:
        drag(tab, *path)
    assert (tab.playing.input.held, tab.game.begun, tab.playing.current.clock_runs) == (
        None,
        False,
        False,
    )


def test_a_cancelled_drag_changes_nothing(tab):
    release, disks = touch(tab, LEFT, RIGHT), tab.playing.input
    assert disks.carried_to
    tab.flow.cancel()
    release()
    assert (tab.playing.input.held, disks.carried_to, tab.game.begun) == (None, None, False)


def test_a_lifted_disk_is_not_saved(tab):
    tap(tab, LEFT)
    assert tab.reloaded().playing.input.held is None


@pytest.mark.parametrize(
    ("variant", "moves", "cause"),
    [
        ("classic", ["23"], Illegal.EMPTY_ROD),
        ("classic", ["13", "13"], Illegal.LARGER_ON_SMALLER),
        ("four", ["14", "14"], Illegal.LARGER_ON_SMALLER),
        ("cyclic", ["13"], Illegal.AGAINST_THE_CYCLE),
        ("cyclic", ["12", "21"], Illegal.AGAINST_THE_CYCLE),
        ("adjacent", ["13"], Illegal.NOT_A_NEIGHBOUR),
        ("adjacent", ["12", "23", "31"], Illegal.NOT_A_NEIGHBOUR),
    ],
)
def test_an_illegal_move_names_its_rule_counts_nothing_and_lifts_nothing(variant, moves, cause):
    tab = Device().open(f"#/hanoi?variant={variant}")
    tab.move(*moves[:-1])
    before = state(tab.game), tab.playing.current.clock_runs
    assert refusal(tab.move, moves[-1]).cause is cause
    assert (state(tab.game), tab.playing.current.clock_runs) == before
    assert tab.playing.input.held is None


def test_a_refusal_names_both_disks_and_there_is_no_fourth_rod(tab):
    tab.move("13")
    assert refusal(drag, tab, LEFT, RIGHT).facts == {"disk": 2, "below": 1}
    assert refusal(tab.playing.current.play, Move(0, 3)).cause is Illegal.NO_ROUTE


def test_a_tower_on_the_middle_rod_does_not_win(tab):
    tab.move("12", "13", "23", "12", "31", "32", "12")
    assert (tab.game.position, tab.game.won, tab.playing.current.clock_runs) == (
        (1, 1, 1),
        False,
        True,
    )


def test_the_clock_runs_from_the_first_move_to_the_last_while_the_game_is_seen(device, tab):
    tab.choose(0)
    device.wait(9000)
    tab.choose(2)
    device.wait(100)
    tab.hide()
    device.wait(9000)
    tab.show()
    device.wall -= 3_600_000
    tab.win(20)
    device.wait(9000)
    assert tab.playing.current.read_clock() == 120


def test_undo_lowers_the_count_but_returns_no_time(device, tab):
    tab.move("12")
    device.wait(100)
    tab.press("undo")
    device.wait(100)
    tab.win()
    assert score(device) == Score(3, Record(0, 200, 7))


def test_redo_repeats_what_was_undone_until_another_move_is_made(tab):
    tab.move("13", "12", "32")
    for _ in range(3):
        tab.press("undo")
    tab.move("13")
    tab.press("redo")
    assert tab.game.position == (2, 1, 0)
    tab.move("31")
    assert not tab.playing.can_redo


def test_a_won_game_takes_no_more_input(device, tab):
    before = state(tab.win().game)
    tab.press("undo", "redo", "hint", "solve").playing.solver_step()
    drag(tab, RIGHT, LEFT)
    assert (state(tab.game), tab.playing.input.held, tab.playing.solver) == (
        before,
        None,
        Solver.OFF,
    )


@pytest.mark.parametrize("gestures", [[[RIGHT]], [[LEFT], [RIGHT]], [[LEFT, RIGHT]]])
def test_the_hinted_disk_is_lifted_and_can_be_tapped_or_dragged_to_its_rod(tab, gestures):
    tab.press("hint")
    assert (tab.playing.input.held, tab.playing.advice.move) == (0, (0, 2))
    for path in gestures:
        drag(tab, *path)
    assert (tab.game.position, tab.playing.advice) == ((2, 0, 0), None)


def test_a_hint_outlasts_undo_and_a_reload_and_costs_a_star_and_the_record(device, tab):
    tab.move("13")
    tab.press("hint")
    tab.press("undo")
    game = tab.killed_and_reopened().win().game
    assert (game.stars, game.set_record, score(device)) == (2, False, Score(2, None))


def test_a_hint_does_not_raise_one_star_to_two(tab):
    tab.press("hint")
    tab.flow.cancel()
    win_in(tab, 11)
    assert tab.game.stars == 1


def test_the_solver_finishes_from_the_present_position_off_the_clock_for_nothing(device, tab):
    tab.move("12")
    tab.press("solve")
    tab.run(7 * 500)
    assert (len(tab.game.history.moves), tab.playing.current.read_clock()) == (8, 0)
    assert (tab.game.won, tab.game.stars, score(device)) == (True, 0, Score())


def test_one_move_of_the_solver_outlasts_undo_and_a_reload(device, tab):
    tab.press("solve")
    tab.playing.solver_step()
    tab.press("undo")
    assert (tab.killed_and_reopened().win().game.stars, score(device)) == (0, Score())


def test_a_solver_that_has_not_moved_costs_nothing(tab):
    tab.press("solve")
    tab.press("solve")
    assert (tab.win().game.stars, tab.changed_record) == (3, True)


@pytest.mark.parametrize(
    "interrupt", [lambda tab: tap(tab, LEFT), lambda tab: tab.press("undo"), lambda tab: tab.hint()]
)
def test_a_touch_undo_or_a_hint_pauses_the_solver_and_a_new_game_ends_it(tab, interrupt):
    tab.press("solve")
    tab.playing.solver_step()
    interrupt(tab)
    assert tab.playing.solver is Solver.PAUSED
    tab.press("solve")
    assert (tab.playing.solver, tab.playing.input.held) == (Solver.RUNNING, None)
    tab.new_game()
    assert (tab.playing.solver, tab.game.solver_used) == (Solver.OFF, False)


def test_a_paused_solver_steps_forward_and_back(tab):
    tab.press("solve")
    tab.press("solve")
    tab.press("redo")
    tab.press("redo")
    assert tab.game.position == (2, 1, 0)
    tab.press("undo")
    assert (tab.game.position, tab.game.solver_used) == ((2, 0, 0), True)


@pytest.mark.parametrize(("disks", "limit"), list(enumerate([10, 22, 46, 94, 190, 382], start=3)))
def test_stars_fall_after_the_minimum_and_after_half_as_many_again(disks, limit):
    for moves, stars in {2**disks - 1: 3, 2**disks: 2, limit: 2, limit + 1: 1}.items():
        tab = Device().open(f"#/hanoi?disks={disks}")
        win_in(tab, moves)
        assert tab.game.stars == stars


@pytest.mark.parametrize(
    ("wasted", "moves", "stars"), [(["32", "21", "13"], 9, 2), (["32", "23"] * 2, 10, 1)]
)
def test_exactly_half_as_many_moves_again_still_earn_two_stars(wasted, moves, stars):
    tab = Device().open("#/hanoi?start=311")
    tab.move(*wasted)
    game = tab.win().game
    assert (game.minimum, len(game.history.moves), game.stars) == (6, moves, stars)


def test_a_record_needs_fewer_moves_or_as_many_in_less_time(device, tab):
    games = [(9, 500), (9, 500), (10, 100), (9, 499), (7, 9000), (11, 1)]
    verdicts = []
    for moves, ms in games:
        win_in(tab, moves, ms)
        verdicts.append(tab.game.set_record)
        tab.new_game()
    assert verdicts == [False, False, False, True, True, False]
    assert score(device) == Score(3, Record(0, 9000, 7))
    assert score(device, disks=4) == score(device, Variant.FOUR) == Score()


def test_scrambled_starts_rank_by_moves_over_their_minimum_then_time(device):
    short, long = "#/hanoi?start=321", "#/hanoi?start=331"
    tab = device.open(short)
    tab.move("31", "13")
    assert (tab.win(100).game.minimum, tab.changed_record) == (5, True)
    assert (tab.open(long).win(900).game.minimum, tab.changed_record) == (7, True)
    assert not tab.open(short).win(900).changed_record
    assert tab.open(short).win(899).changed_record
    assert score(device, Variant.SCRAMBLED) == Score(3, Record(0, 899, 5))


def test_a_win_is_recorded_once(device, tab):
    tab.win(200).new_game().win(100)
    del device.store.entries["kuleyildiz:hanoi-score:classic-3"]
    assert (tab.reloaded().game.set_record, score(device)) == (True, Score())


@pytest.mark.parametrize("presses", [1, 6])
def test_undo_right_after_new_game_brings_back_the_game_its_time_and_its_help(device, tab, presses):
    tab.move("13")
    tab.hint()
    device.wait(700)
    game = tab.game
    for _ in range(presses):
        tab.new_game()
    device.wait(9000)
    tab = tab.reloaded()
    tab.press("undo")
    assert (state(tab.game), tab.game.elapsed_ms) == (state(game), 700)


def test_a_move_in_the_new_game_closes_the_way_back(tab):
    tab.step().new_game()
    tab.step().press("undo")
    assert not tab.flow.can_undo


def test_a_link_leaves_the_unfinished_game_in_the_list_through_a_reload(tab):
    waiting = tab.step().game.name
    present = tab.open("#/hanoi?disks=6").step().game.name
    assert tab.reloaded().unfinished() == [present, waiting]


def test_undo_does_not_lead_back_to_a_game_that_was_won_meanwhile(device, tab):
    tab.step().open("#/hanoi?disks=4")
    device.open("#/hanoi?disks=3").win()
    tab.press("undo")
    assert (tab.game.disks, tab.flow.can_undo) == (4, False)


@pytest.mark.parametrize(
    ("link", "variant", "disks"),
    [
        ("#/hanoi", "classic", 3),
        ("#/hanoi?disks=5&variant=four", "four", 5),
        ("#/Hanoi/?Variant=CYCLIC&disks=%204&from=chat", "cyclic", 4),
        ("#/hanoi&embed=1&disks=8", "classic", 8),
        ("#/hanoi?variant=scrambled&disks=6", "scrambled", 6),
    ],
)
def test_an_address_opens_its_game_whose_own_address_gives_the_same_start(link, variant, disks):
    tab = Device().open(link)
    elsewhere = Device()
    elsewhere.random.seed(2)
    shared = elsewhere.open(tab.link_in_bar).game
    assert (shared.variant.value, shared.disks, shared.start) == (variant, disks, tab.game.start)


@pytest.mark.parametrize(
    "query",
    [
        *("disks=2", "disks=9", "disks=five", "variant=cyclic&disks=6", "variant=five"),
        *("start=233", "start=111", "start=341", "start=32x", "disks=4&start=321"),
    ],
)
def test_a_bad_address_names_its_bad_part(device, query):
    refused = refusal(device.open, f"#/hanoi?{query}")
    assert (refused.cause, refused.facts) == (BadAddress.BAD_VALUE, {"part": query.split("&")[-1]})


def test_the_plain_address_resumes_the_last_game_or_deals_its_like_after_a_win(device):
    game = device.open("#/hanoi?disks=4&variant=four").step().game
    assert state(device.open("#/hanoi").game) == state(game)
    device.open("#/hanoi").win()
    following = device.open("#/hanoi").game
    assert (following.variant, following.disks, following.begun) == (Variant.FOUR, 4, False)
