"""A game that begins where the player of a screenshot had got to."""

from kuleyildiz.core.clock import Time
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.saves.store import Saves
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.links import game_on
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.playing import StarsPlay
from kuleyildiz.stars.puzzle import Puzzle


def start_with_marks(puzzle: Puzzle, marks: Marks, saves: Saves, time: Time) -> None:
    """They are ordinary moves, so undo takes them back. A solved screenshot starts afresh."""
    if puzzle.board.is_solved_by(marks.stars):
        return
    saved = SavedGames(saves, STARS_GAMES, time)
    play = StarsPlay(game_on(puzzle, saved, None), saved, dot_first=lambda: False)
    play.clear()
    play.play(Edit(Mark.DOT, marks.dots))
    play.play(Edit(Mark.STAR, marks.stars))
