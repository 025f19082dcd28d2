"""An account of the work done on some devices, kept apart from the product's own.

It knows which state of a game was played on from which, and nothing of lineages, limits or clocks.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from engine.device import Store
from kuleyildiz.course.notebook import FINDINGS
from kuleyildiz.course.progress import finished_stages
from kuleyildiz.player import GAMES
from kuleyildiz.saves.fields import Fields, parse_json
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.streak import DAY_FORMATS, Streak
from kuleyildiz.saves.wins import load_wins
from kuleyildiz.sets.recent import RECENT_SET
from kuleyildiz.sets.results.entries import ROW
from kuleyildiz.sky.earned import load_sky
from kuleyildiz.stars.editor.saved_drafts import load_drafts


class Played(NamedTuple):
    """One state of one game."""

    format: str
    family: str
    moves: tuple
    line: tuple
    """With the moves that were undone."""
    won: bool


def played(entry, game):
    history = game.history
    return Played(entry.name, game.family, tuple(history.moves), tuple(history.line), game.won)


@lru_cache(maxsize=4096)
def _stored_game(entry, name, text):
    return played(entry, entry.decode(Fields(parse_json(text), name)))


class Stock(NamedTuple):
    """What a page that loads now would find."""

    games: frozenset
    lit: frozenset
    milestones: frozenset
    fine_towers: int
    wins: int
    solved_days: frozenset
    """Each with the name of its entry, which says the kind and whether it was on time."""
    stages: frozenset
    findings: frozenset
    """The names of what was written in Keşfet."""
    drawings: frozenset
    handed_out: frozenset
    """The codes of sets."""
    cards: dict
    """In the tables of results, by table and pupil."""

    @property
    def players_own(self):
        """Without what is the device's."""
        return self._replace(handed_out=frozenset(), cards={})


def stock_of(device, player):
    def never(trouble):
        raise AssertionError(f"the store holds something unreadable: {trouble}")

    saves = Saves(Store(device.store.entries), never).of(player)
    games = (
        _stored_game(format.entry, name, saves.text(format.entry, name))
        for format in GAMES
        for name in saves.items(format.entry)
    )
    saved, sky = load_drafts(saves), load_sky(saves)
    return Stock(
        frozenset(game for game in games if game.line),
        frozenset(sky.lit),
        sky.milestones,
        sky.fine_towers,
        sum(load_wins(saves, puzzle).total for puzzle in ("hanoi", "stars")),
        frozenset(
            (format.name, day)
            for format in DAY_FORMATS
            for day in (saves.load(format) or Streak()).days
        ),
        finished_stages(saves),
        frozenset(found.answers if (found := saves.load(FINDINGS)) else ()),
        frozenset(draft.cells for draft in (saved.drawings if saved else ()) if draft.is_work),
        frozenset(entry.code for entry in saves.load_all(RECENT_SET).values() if entry.handed_out),
        {item: row.report for item, row in saves.load_all(ROW).items()},
    )


class Moves:
    """What was played on from what, on any device."""

    def __init__(self):
        self._onward, self._before, self._times_made = defaultdict(set), {}, Counter()
        self.makers = defaultdict(set)
        """The children who have brought each state about."""
        self.let_go = set()
        """States that the player gave leave to drop."""

    def note(self, before, after, child):
        if before != after:
            self.makers[after].add(child)
        if before != after and before.family == after.family:
            self._onward[before].add(after)
            self._before[after] = before
            self._times_made[after] += 1

    def lives_on(self, state, stored):
        """Some stored game has all its moves, or it was played on to one that has, or to a win."""
        seen, waiting = {state}, [state]
        while waiting:
            now = waiting.pop()
            is_counted = now.won and not now.format.startswith("set-")
            if now in stored or is_counted or now in self.let_go:
                return True
            longer = {other for other in (*stored, *self._before) if _goes_on(now, other)}
            waiting += (onward := (longer | self._onward[now]) - seen)
            seen |= onward
        return False

    def note_stroke(self, before, after, child):
        self.makers[after].add(child)
        self._onward[before].add(after)

    def drawing_lives_on(self, cells, stored):
        """It is stored as it was, or as the player has painted it since."""
        reached = [cells]
        for state in reached:
            reached += self._onward[state].difference(reached)
        return not stored.isdisjoint(reached)

    def earlier_states(self, state):
        """Those that surely led to this one. One that was made twice may be another copy's."""
        while self._times_made[state] == 1 and self._times_made[state := self._before[state]] == 1:
            yield state


def _goes_on(state, other):
    return other.family == state.family and other.line[: len(state.line)] == state.line


class Ledger:
    """What one device owes one of its players. One `child` may play on several devices."""

    def __init__(self, device, player, child, moves):
        self._device, self._player, self._moves = device, player, moves
        self.child = child
        self.stock = stock_of(device, player)._replace(games=frozenset(), drawings=frozenset())
        self.outplayed = set()
        """The states of games that this device knows to have been won since."""

    def check(self, *arrived):
        """Nothing has gone that was here at the last check, or has arrived from these stocks."""
        now = stock_of(self._device, self._player)
        for owed in (self.stock, *arrived):
            lost = [g for g in owed.games - now.games if not self._moves.lives_on(g, now.games)]
            assert not lost, "a move has gone"
            assert now.wins >= owed.wins, "a win has gone"
            assert now.solved_days >= owed.solved_days, "a solved day has gone"
            assert now.stages >= owed.stages, "a finished stage has gone"
            assert now.findings >= owed.findings, "a row of Keşfet's table has gone"
            assert now.lit >= owed.lit, "a constellation has gone dark"
            assert now.milestones >= owed.milestones, "a milestone has gone"
            assert now.fine_towers >= owed.fine_towers, "a fine piece of the tower has gone"
            for cells in owed.drawings - now.drawings:
                assert self._moves.drawing_lives_on(cells, now.drawings), "a drawing has gone"
            assert now.handed_out >= owed.handed_out, "a set that was handed out has gone"
            for item, card in owed.cards.items():
                assert item in now.cards, "a card has gone"
                assert now.cards[item].revision >= card.revision, "an earlier card has won"
        for work in (now.games - self.stock.games) | (now.drawings - self.stock.drawings):
            makers = self._moves.makers[work]
            assert not makers or self.child in makers, "a child has another's work"
        for game in now.games - self.stock.games:
            if game.won:
                self.outplayed.update(self._moves.earlier_states(game))
        assert not self.outplayed & (now.games - self.stock.games), "a won game has come back"
        self.stock = now

    def note_next_pupil(self, families):
        """These games may go, and an older backup may then bring back any state of them."""
        kept = frozenset(game for game in self.stock.games if game.family not in families)
        self.stock = self.stock._replace(games=kept)
        self.outplayed = {game for game in self.outplayed if game.family not in families}

    def note_erased_cards(self):
        self.stock = self.stock._replace(cards={})

    def note_reset(self):
        self.stock = self.stock._replace(
            wins=0,
            solved_days=frozenset(),
            stages=frozenset(),
            findings=frozenset(),
            lit=frozenset(),
            milestones=frozenset(),
            fine_towers=0,
        )
        self.outplayed = set()
