"""The ways from a game into the course. They load no stage, so a game starts no slower."""

from typing import Any

from kuleyildiz.course.outline import HANOI_HINT_LESSON, Track, stage_address, stages_of
from kuleyildiz.course.progress import finished_stages
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Link
from kuleyildiz.saves.saved_games import SavedGames


def first_stage_offer(context: Context, track: Track, saved: SavedGames[Any, Any]) -> Link | None:
    """For a player who has neither played this game nor begun its course."""
    stages = stages_of(track)
    if context.embedded or finished_stages(context.saves).intersection(stages):
        return None
    if any(game.begun for game in saved.unsorted_summaries()):
        return None
    return Link(context.words("course.offer"), stage_address(stages[0]))


def hanoi_lesson(context: Context) -> Link:
    return Link(context.words("course.hanoi_lesson"), stage_address(HANOI_HINT_LESSON))
