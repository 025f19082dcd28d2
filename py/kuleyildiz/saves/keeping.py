"""Which games are kept: all that hold work, and the latest few that hold none."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from kuleyildiz.saves.summary import S, Summary

MOST_WITH_WORK = 1000
MOST_MOVES_OF_A_FALSE_START = 2


class Pool(NamedTuple):
    """Games of one sort that hold no work. Only so many of the latest are kept."""

    name: str
    size: int


BLANK = Pool("blank", 10)
"""Back and reload return to a board that has no mark yet."""
WON = Pool("won", 5)
"""The win is recorded elsewhere, but another tab may still show the game."""
FALSE_STARTS = Pool("false starts", 0)
"""Left for a new game at once. One stays only while the new game's undo leads back to it."""
SOLVED_DAILIES = Pool("daily, solved", 14)
"""The calendar opens them as they were solved."""
SEEN_DAILIES = Pool("daily, only seen", 7)
"""Apart from other blank games, so that looking through the calendar pushes none of those out."""


def usual_pool(game: Summary[Any]) -> Pool | None:
    """None for a game that holds work."""
    if game.daily:
        return None if game.unfinished else SOLVED_DAILIES if game.won else SEEN_DAILIES
    if game.won:
        return WON
    if not game.begun:
        return FALSE_STARTS if game.given_up else BLANK
    is_false_start = game.started_over and game.work <= MOST_MOVES_OF_A_FALSE_START
    return FALSE_STARTS if is_false_start else None


def needless(
    latest_first: Sequence[Summary[S]], pool_of: Callable[[Summary[S]], Pool | None]
) -> list[Summary[S]]:
    """The games that can go without a word."""
    counts: Counter[Pool] = Counter()
    surplus = []
    for game in latest_first:
        if pool := pool_of(game):
            counts[pool] += 1
            if counts[pool] > pool.size:
                surplus.append(game)
    gone = {game.name for game in surplus}
    ways_back = {game.back for game in latest_first if game.name not in gone}
    return [game for game in surplus if game.name not in ways_back]


def over_the_limit(with_work: Sequence[Summary[S]], spare: Collection[str]) -> list[Summary[S]]:
    """Those with the least work in them. When they were played makes no difference."""
    if (excess := len(with_work) - MOST_WITH_WORK) <= 0:
        return []
    candidates = (game for game in with_work if game.name not in spare)
    return sorted(candidates, key=lambda game: (game.won, game.work, game.name))[:excess]
