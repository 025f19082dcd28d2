"""A stage of the course as a set keeps it: a saved game, like the set's other puzzles."""

from typing import Self

from kuleyildiz.course.bookmarks import BOOKMARK, Bookmark
from kuleyildiz.course.outline import CHAPTER_OF
from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import Game
from kuleyildiz.saves.merging import merge_copies
from kuleyildiz.saves.saved_games import GameFormat
from kuleyildiz.sets.puzzle_set import CourseStage

NEXT_TASK, END = "next", "end"


def after(bookmark: Bookmark, move: str) -> Bookmark:
    if move == END:
        return Bookmark(1, bookmark.task + 1)
    if move == NEXT_TASK:
        return Bookmark(0, bookmark.task + 1)
    return bookmark._replace(moves=(*bookmark.moves, move))


class StageGame(Game[Bookmark, str]):
    """Its moves are a bookmark's, with a word after each task."""

    def __init__(self, stage: CourseStage) -> None:
        super().__init__(Bookmark(), after)
        self.stage = stage

    @property
    def won(self) -> bool:
        return self.position.round > 0

    def is_like(self, other: Self) -> bool:
        return self.stage == other.stage


def _read_setup(fields: Fields) -> CourseStage:
    name = fields.get("stage", str)
    require(name in CHAPTER_OF)
    return CourseStage(name)


def _read_move(word: str) -> str:
    if word not in (NEXT_TASK, END):
        # Whatever a bookmark refuses is refused here.
        BOOKMARK.read(Fields(BOOKMARK.encode(Bookmark(moves=(word,))), "set"))
    return word


def _read(fields: Fields) -> StageGame:
    game = StageGame(_read_setup(fields))
    game.restore_attempt(fields, _read_move)
    return game


def _write(game: StageGame) -> Data:
    return {"stage": game.stage.name, **game.attempt_data(str)}


STAGE_GAMES = GameFormat(Format("stage", _read, _write, merge_copies), _read_setup)
