"""A game that begins where the player of a screenshot had got to."""

from kuleyildiz.core.clock import Time
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.saves.store import Saves
from kuleyildiz.stars.play.game import Origin, StarsGame
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.playing import StarsPlay
from kuleyildiz.stars.puzzle import Puzzle


def start_with_marks(puzzle: Puzzle, marks: Marks, saves: Saves, time: Time) -> None:
    """Make the game that begins with these marks the latest on its board.

    It is a game of its own, which sets no record, and it is made only once. The marks are
    ordinary moves, so undo takes them back. A solved screenshot starts afresh.
    """
    if puzzle.board.is_solved_by(marks.stars):
        return
    saved, new = SavedGames(saves, STARS_GAMES, time), StarsGame(puzzle, Origin.BROUGHT)
    edits = [Edit(Mark.DOT, marks.dots), Edit(Mark.STAR, marks.stars)]
    opening = [edit for edit in edits if edit.cells]
    for summary in saved.summaries():
        game = summary.unfinished and summary.setup == new.setup and saved.load(summary.name)
        if game and game.history.line[: len(opening)] == opening:
            saved.save_as_played(game)
            return
    play = StarsPlay(saved.add(new), saved, dot_first=lambda: False)
    for edit in opening:
        play.play(edit)
