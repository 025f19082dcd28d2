"""What the player has done, for the progress screen. Whatever is not yet done is left out."""

from heapq import merge
from typing import NamedTuple

from kuleyildiz.hanoi.play import records as hanoi_records
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.presenters.context import Context
from kuleyildiz.saves.streak import load_streak, solved_count
from kuleyildiz.saves.wins import Win, load_wins
from kuleyildiz.sky.earned import Sky, load_sky
from kuleyildiz.stars.parameters import OFFERED
from kuleyildiz.stars.play import records as stars_records
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.text.stars import describe_board

PLOTS = 2
TIMES_A_PLOT = 12
FEWEST_TIMES = 5


class TimePlot(NamedTuple):
    """The latest times at one sort of puzzle, oldest first, and the player's usual time."""

    title: str
    times_ms: list[int]
    usual_ms: int
    verdict: str


class TowerScore(NamedTuple):
    """The stars at one number of disks, and the record's moves and time if there is one."""

    disks: int
    stars: int
    record: tuple[str, ...]


class ProgressPresenter:
    """One reading of the saves."""

    def __init__(self, context: Context) -> None:
        self._words, self._saves = context.words, context.saves
        self._today = context.time.today()
        self._streak = load_streak(self._saves)
        self._wins = {name: load_wins(self._saves, name) for name in ("stars", "hanoi")}
        self.best_times = self._best_times()
        self.towers = self._towers()

    @property
    def is_new(self) -> bool:
        return load_sky(self._saves) == Sky()

    def streak(self) -> dict[str, str]:
        """Each number shows only if it says more than the one before it."""
        words = self._words
        now, longest = self._streak.current(self._today), self._streak.longest()
        solved = solved_count(self._saves)
        tiles = (
            (now > 0, words("progress.streak_now"), words("progress.days", count=now)),
            (longest > now, words("progress.streak_best"), words("progress.days", count=longest)),
            (solved > longest, words("progress.solved"), words.number(solved)),
        )
        return {label: value for says_more, label, value in tiles if says_more}

    def plots(self) -> list[TimePlot]:
        """For the puzzles that were played most recently, and often enough to compare."""
        words = self._words
        titles = {stars_records.item_of(p): describe_board(words, *p) for p in OFFERED} | {
            hanoi_records.item_of(variant, disks): describe_tower(words, variant, disks)
            for variant in Variant
            for disks in RULES[variant].disk_counts
        }
        by_item: dict[str, list[Win]] = {}
        latest_first = (wins.recent[::-1] for wins in self._wins.values())
        for win in merge(*latest_first, reverse=True):
            by_item.setdefault(win.item, []).append(win)
        return [
            self._plot(titles[item], [win.elapsed_ms for win in wins[::-1]])
            for item, wins in by_item.items()
            if item in titles and len(wins) >= FEWEST_TIMES
        ][:PLOTS]

    def _plot(self, title: str, times: list[int]) -> TimePlot:
        words, usual = (
            self._words,
            sorted(times[:-1])[(len(times) - 1) // 2],
        )  # the median before it
        key = "progress.faster" if times[-1] < usual else "progress.last_time"
        verdict = words(key, last=words.duration(times[-1]), usual=words.duration(usual))
        return TimePlot(title, times[-TIMES_A_PLOT:], usual, verdict)

    def _best_times(self) -> dict[str, str]:
        times = self._saves.load_all(stars_records.BEST_TIME)
        return {
            describe_board(self._words, *parameters): self._words.duration(times[item], tenths=True)
            for parameters in sorted(OFFERED, key=lambda p: (p.stars_per_unit, p.size))
            if (item := stars_records.item_of(parameters)) in times
        }

    def _towers(self) -> dict[Variant, list[TowerScore]]:
        scores = self._saves.load_all(hanoi_records.HANOI_SCORE)
        towers: dict[Variant, list[TowerScore]] = {}
        for variant in Variant:
            for disks in RULES[variant].disk_counts:
                if score := scores.get(hanoi_records.item_of(variant, disks)):
                    record = self._tower_record(variant, score.record) if score.record else ()
                    towers.setdefault(variant, []).append(TowerScore(disks, score.stars, record))
        return towers

    def _tower_record(self, variant: Variant, record: hanoi_records.Record) -> tuple[str, str]:
        words = self._words
        moves = words("common.moves_made", count=record.moves)
        if variant is Variant.SCRAMBLED:
            extra = record.extra_moves
            moves = words("progress.extra_moves" if extra else "progress.no_extra", count=extra)
        return moves, words.duration(record.elapsed_ms, tenths=True)
