"""State machines that play both games at random, and keep their own account of what happened."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine.device import FIVE_LINK, OTHER_LINK, Device, Tab, state
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.hanoi.play.playing import Solver
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.stars.play.marks import Mark, Marks
from kuleyildiz.stars.play.records import BEST_TIME

QUICK = settings(max_examples=60, stateful_step_count=40, derandomize=True, deadline=None)


class Play(RuleBasedStateMachine):
    """What holds for both games. A subclass adds its moves, links and idea of legal."""

    def __init__(self):
        super().__init__()
        self.device = Device()
        self.tab = Tab(self.device)
        self.visible = True
        self.clocks = Counter()
        self.helped = set()
        self.unfinished = {}
        self.known_records = {}

    def switch(self, tab):
        self.tab, self.visible = tab, True

    @initialize(data=st.data())
    def begin(self, data):
        self.follow_link(data)

    @rule(data=st.data())
    def follow_link(self, data):
        self.switch(self.tab.open(data.draw(st.sampled_from(self.LINKS))))

    @rule(ms=st.integers(1, 5000), wall_ms=st.sampled_from([0, 0, -3_600_000]))
    def wait(self, ms, wall_ms):
        before = self.tab.playing.current.read_clock()
        self.device.wait(ms)
        self.device.wall += wall_ms
        runs = self.visible and not self.tab.game.won and self.is_timed()
        self.tab.playing.current.save_clock()
        assert self.tab.game.elapsed_ms == before + ms * runs

    @precondition(lambda self: not self.tab.game.won)
    @rule(moves=st.sampled_from([1, 2, 99]))
    def play_well(self, moves):
        for _ in range(moves):
            if not self.tab.game.won:
                self.tab.step()

    @rule()
    def undo(self):
        game, positions = self.tab.game, [*self.tab.game.history.positions]
        self.tab.press("undo")
        if len(positions) > 1:
            assert game.history.positions == (positions if game.won else positions[:-1])

    @rule()
    def redo(self):
        game = self.tab.game
        planned = bool(game.history.undone)
        before = len(game.history.moves)
        self.tab.press("redo")
        if planned:
            assert len(game.history.moves) == before + 1
        elif len(game.history.moves) > before:
            self.helped.add(game.name)

    @rule()
    def hint(self):
        if not self.tab.game.won:
            self.helped.add(self.tab.game.name)
        self.tab.hint()

    @rule(regret=st.booleans())
    def new_game(self, regret):
        game = self.tab.game
        self.unfinished.pop(game.name, None)
        self.tab.new_game()
        if regret and game.begun and not game.won:
            self.tab.press("undo")
            assert state(self.tab.game) == state(game)

    @rule()
    def hide_or_show(self):
        self.visible = not self.visible
        (self.tab.show if self.visible else self.tab.hide)()

    @rule(killed=st.booleans())
    def a_reload_changes_nothing(self, killed):
        before = state(self.tab.game), self.tab.flow.can_undo
        self.switch(self.tab.killed_and_reopened() if killed else self.tab.reloaded())
        assert (state(self.tab.game), self.tab.flow.can_undo) == before

    @invariant()
    def nothing_is_ever_found_damaged(self):
        assert self.tab.troubles == []

    @invariant()
    def time_never_runs_backward(self):
        name, now = self.tab.game.name, self.tab.playing.current.read_clock()
        assert now >= self.clocks[name]
        self.clocks[name] = now

    @invariant()
    def only_an_unaided_win_changes_a_record(self):
        game, records = self.tab.game, self.records()
        if records != self.known_records:
            assert game.won and game.name not in self.helped
            assert game.set_record == (records.keys() == self.known_records.keys())
            assert all(records[kind] <= old for kind, old in self.known_records.items())
        assert not (game.set_record and game.name in self.helped)
        self.known_records = records

    @invariant()
    def an_unfinished_game_stays_until_it_is_given_up(self):
        game = self.tab.game
        self.unfinished.pop(game.name, None)
        if game.begun and not game.won:
            self.unfinished[game.name] = state(game)
        stored = self.device.saves().load_all(self.tab.flow.saved.entry)
        assert {name: state(stored[name]) for name in self.unfinished} == self.unfinished


class HanoiPlay(Play):
    LINKS = (
        *("#/hanoi", "#/hanoi?disks=3", "#/hanoi?disks=4&variant=four", "#/hanoi?start=321"),
        *(f"#/hanoi?variant={name}" for name in ("scrambled", "cyclic", "adjacent")),
    )

    def is_timed(self):
        return self.tab.game.timed and self.tab.playing.solver is not Solver.RUNNING

    def records(self):
        scores = self.device.saves().load_all(HANOI_SCORE)
        return {kind: score.record[:2] for kind, score in scores.items() if score.record}

    @rule(rods=st.lists(st.integers(0, 3), min_size=1, max_size=4))
    def tap(self, rods):
        for rod in rods:
            with suppress(RefusalError):
                self.tab.choose(rod % self.tab.game.rules.rods)

    @rule(steps=st.sampled_from([0, 1, 99]))
    def press_solve(self, steps):
        self.tab.press("solve")
        for _ in range(steps):
            if self.tab.playing.solver is Solver.RUNNING:
                self.helped.add(self.tab.game.name)
                self.tab.playing.solver_step()

    @invariant()
    def each_move_took_one_top_disk_onto_no_smaller_one(self):
        game, held = self.tab.game, self.tab.playing.input.held
        for before, after in pairwise(game.history.positions):
            (disk,) = [disk for disk in range(game.disks) if before[disk] != after[disk]]
            assert not {before[disk], after[disk]} & set(before[:disk])
        assert held is None or held in game.position


class StarsPlay(Play):
    LINKS = (
        *("#/yildizlar", "#/yildizlar?size=5", "#/yildizlar?size=6&level=hard"),
        *("#/yildizlar?daily=today", "#/yildizlar?daily=2026-12-28", FIVE_LINK, OTHER_LINK),
    )

    def is_timed(self):
        return True

    def records(self):
        return self.device.saves().load_all(BEST_TIME)

    @rule(mark=st.sampled_from(Mark), cells=st.sets(st.integers(0, 36), max_size=3))
    def mark(self, mark, cells):
        with suppress(RefusalError):
            self.tab.mark(mark, *cells)

    @rule()
    def clear(self):
        self.tab.press("clear")
        assert self.tab.game.won or self.tab.game.marks == Marks()

    @invariant()
    def marks_lie_on_the_board_and_only_the_solution_wins(self):
        game = self.tab.game
        stars, dots = game.marks
        assert not stars & dots
        assert (stars | dots).bit_length() <= game.board.size**2
        assert game.won == (stars == game.puzzle.solution)


TestHanoi, TestStars = HanoiPlay.TestCase, StarsPlay.TestCase
TestHanoi.settings = TestStars.settings = QUICK
