"""A set on the wall, for a class and for two teams."""

import pytest

from engine.device import FIVE, Device, Tab
from engine.open_wall import good_move, win
from engine.set_tabs import CONTEST, MIXED, SCRAMBLED, scan
from kuleyildiz.core.gestures import Bounds, Point
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.wall.countdown import BELL
from kuleyildiz.presenters.wall.mirror import MirroredSurface
from kuleyildiz.sets.duel import Team, turned
from kuleyildiz.sets.links import wall_address
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.sets.recent import RecentSets
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.text.hanoi import describe_rod


class WallTab(Tab):
    @property
    def wall(self):
        return self.presenter.wall

    @property
    def sides(self):
        return self.presenter.sides

    @property
    def score(self):
        return tuple(map(self.wall.score, Team))

    @property
    def messages(self):
        return [side.panel().message.text for side in self.sides]

    @property
    def moves(self):
        return [len(side.flow.game.history.moves) for side in self.sides]

    def press(self, action, side=0):
        self.sides[side].flow.perform(self.sides[side].actions[action])
        return self.run(100)


def put_up(device, puzzles=MIXED, number=None, *, duel=False):
    return WallTab(device).open(str(wall_address(puzzles, number, duel=duel)))


@pytest.mark.parametrize("duel", [False, True])
def test_nothing_that_is_played_on_the_wall_reaches_a_player_or_a_card(duel):
    device = Device()
    Tab(device).open("#/")
    before = dict(device.store.entries)
    tab = put_up(device, duel=duel)
    for _ in MIXED.items:
        if not duel:
            tab.press("hint").press("hint")
        for side in tab.sides:
            win(side)
        tab.run(2000).wall.turn(1)
    entries = device.store.entries
    assert {key: text for key, text in entries.items() if ":@wall" not in key} == before
    assert len(entries) > len(before) + 2
    assert scan(device, MIXED).pupil.unsolved() == [1, 2, 3]


def test_a_short_hint_on_the_wall_can_be_asked_why():
    tab = put_up(
        Device(), number=next(n for n, item in enumerate(MIXED.items, 1) if hasattr(item, "grid"))
    )
    tab.context.change_setting("short_hints", True)
    assert "why" in tab.press("hint").press("hint").sides[0].panel().controls
    assert "why" not in tab.press("why").sides[0].panel().controls


def test_a_pupils_own_work_is_not_on_the_wall():
    device = Device()
    scan(device, MIXED).win()
    assert put_up(device).moves == [0]


def test_turning_stops_at_both_ends_and_a_page_keeps_its_printed_numbers():
    long = PuzzleSet("", (FIVE.board,) * 7 + (SCRAMBLED,))
    tab = put_up(Device(), pages(long)[1])
    seen = []
    for step in (-1, 1, 1, -1):
        tab.wall.turn(step)
        seen.append(tab.wall.number)
    assert seen == [7, 8, 8, 7]
    assert tab.open(f"{wall_address(long)}&puzzle=99").wall.number == 1


def test_all_four_rules_are_in_sight_and_the_message_does_not_repeat_them():
    tab = put_up(Device())
    assert list(tab.wall.rules().values())[2] == "Her bölgeye bir yıldız"
    for _ in range(2):
        assert len(set(tab.wall.rules().values())) == 4
        assert "dokun" in tab.messages[0] and tab.messages[0].count(".") == 1
        tab.wall.turn(1)


@pytest.mark.parametrize("number", [1, 2])
def test_a_solved_puzzle_can_be_begun_again_for_the_next_child(number):
    tab = put_up(Device(), number=number)
    win(tab.sides[0])
    assert set(tab.sides[0].panel().controls) >= {"again"} and tab.wall.is_done
    assert tab.press("again").moves == [0]
    assert tab.reloaded().moves == [0]


def test_a_contest_has_no_hint_and_its_solution_asks_first_until_it_is_solved():
    assert not put_up(Device()).wall.question_before_walkthrough()
    tab = put_up(Device(), CONTEST)
    [side] = tab.sides
    assert not {"hint", "check"} & {*side.actions, *side.panel().controls}
    assert "yarışma" in tab.wall.question_before_walkthrough()
    win(side)
    assert not tab.wall.question_before_walkthrough()
    tab.wall.turn(1)
    assert not {"hint", "solve", "c"} & {*tab.sides[0].actions, *tab.sides[0].keys}


@pytest.mark.parametrize("stars", [1, 2])
def test_the_second_teams_board_is_the_same_puzzle_with_its_stars_elsewhere(stars):
    size = 6 if stars == 1 else 9
    for seed in range(12 if stars == 1 else 2):
        puzzle = finish(generate(Parameters(size, Level.EASY, stars), seed))
        other = turned(puzzle)
        assert other.board.is_solved_by(other.solution)
        assert 2 * (puzzle.solution & other.solution).bit_count() < puzzle.board.star_total
        shapes = [sorted(r.cells.bit_count() for r in p.board.regions) for p in (puzzle, other)]
        assert shapes[0] == shapes[1]


def test_the_second_teams_tower_is_mirrored_for_fingers_and_in_words():
    moon = put_up(Device(), number=2, duel=True).sides[1]
    surface, game = MirroredSurface(moon.flow), moon.flow.game
    for x in (0.9, 0.1):
        surface.press(Point(x, 0.5), Bounds(0, 0, 900, 600))
        surface.release(Point(x, 0.5))
    assert game.position == (2, 0, 0)
    goal = describe_rod(moon.flow.context.words, game.rules, game.position, 2)
    assert goal.startswith("3. Sol çubuk, hedef")
    words, rods = moon.flow.context.words, ("left", "middle", "right")
    assert [words(f"hanoi.rod.{rod}.label") for rod in rods] == ["Sağ", "Orta", "Sol"]
    assert words("hanoi.rod.right.at") == "sol çubukta"


def test_the_first_team_to_finish_has_the_point_and_the_other_plays_on():
    tab = put_up(Device(), duel=True)
    sun, moon = tab.sides
    assert "hint" not in sun.actions
    good_move(sun)
    win(moon)
    assert tab.score == (0, 1) and "siz de bitirin" in tab.messages[0]
    win(sun)
    assert tab.score == (0, 1)
    assert tab.messages == ["Siz de çözdünüz!", "Önce siz bitirdiniz. Puan sizin!"]


@pytest.mark.parametrize(
    ("winners", "score", "last_words"),
    [((0, 1, 0), (2, 1), "Düelloyu kazandınız!"), ((0, None, 1), (1, 1), "Düello berabere bitti!")],
)
def test_the_score_is_kept_over_the_set_and_a_shown_solution_gives_no_point(
    winners, score, last_words
):
    tab = put_up(Device(), duel=True)
    for winner in winners:
        assert not tab.wall.is_decided and tab.wall.question_before_walkthrough()
        if winner is None:
            tab.wall.give_point(None)
        win(tab.sides[winner or 0])
        tab.wall.turn(1)
    assert (tab.score, tab.messages[0]) == (score, last_words)


def test_a_reload_keeps_the_puzzle_both_positions_the_score_and_the_countdown():
    device = Device()
    tab = put_up(device, duel=True)
    tab.wall.countdown.start(5)
    win(tab.sides[1])
    tab.wall.turn(1)
    for side in (0, 0, 1):
        good_move(tab.sides[side])
    tab.run(60_000)
    device.wait(5000)
    tab = tab.killed_and_reopened()
    assert (tab.wall.number, tab.moves, tab.score) == (2, [2, 1], (0, 1))
    assert tab.wall.countdown.text == "3:55"


def test_a_new_class_inherits_nothing_not_even_from_another_tab():
    device = Device()
    win(put_up(device).sides[0])
    tab, other = put_up(device, duel=True), put_up(device, number=3, duel=True)
    tab.wall.countdown.start(5)
    win(tab.sides[0])
    good_move(tab.sides[1])
    good_move(other.sides[1])
    device.wait(500)
    tab.wall.start_afresh()
    good_move(tab.sides[0])
    other.refresh()
    assert other.run(2000).moves == [0, 0]
    tab = tab.run(2000).reloaded()
    assert (tab.moves, tab.score, tab.wall.countdown.state) == ([1, 0], (0, 0), "off")
    assert put_up(device).moves == [0]


def test_the_countdown_pauses_rings_once_and_makes_way_at_the_next_puzzle():
    tab = put_up(Device())
    countdown = tab.wall.countdown
    countdown.start(1)
    tab.run(20_000)
    countdown.pause_or_go_on()
    tab.run(100_000)
    assert (countdown.state, countdown.text) == ("paused", "0:40")
    countdown.pause_or_go_on()
    tab.run(35_000)
    assert (countdown.state, countdown.text, BELL in tab.tunes) == ("ending", "0:05", False)
    tab.run(20_000)
    assert (countdown.text, tab.tunes.count(BELL)) == ("Süre doldu!", 1)
    tab.wall.turn(1)
    assert tab.wall.countdown.state == "off"


def test_a_clock_that_is_set_back_adds_no_time_to_the_countdown():
    device = Device()
    countdown = put_up(device).wall.countdown
    countdown.start(2)
    device.wait(days=-3)
    assert countdown.text == "2:00"


def test_showing_the_code_keeps_the_set_in_the_teachers_list():
    device = Device()
    tab = put_up(device)
    recent = RecentSets(tab.saves, device)
    assert recent.find(MIXED) is None
    tab.wall.hand_out()
    assert recent.find(MIXED).handed_out
