"""The result of a game of Yıldızlar."""

from functools import partial
from itertools import takewhile

from kuleyildiz.presenters.panel import Choice, Result, SharedResult
from kuleyildiz.presenters.sharing import shared_result, streak_stat, whole_verdict
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.wins import load_wins
from kuleyildiz.sky.earned import load_sky
from kuleyildiz.stars.figures import FigureParameters, figure_parameters, figures_at
from kuleyildiz.stars.parameters import LEVELS, Parameters
from kuleyildiz.stars.play.game import Origin, StarsGame
from kuleyildiz.stars.play.records import item_of, load_best_time
from kuleyildiz.text.figures import figure_name
from kuleyildiz.text.stars import describe_setup

RUN_TO_MOVE_UP = 3
"""After this many wins in a row at one size and level, the next level is the main choice."""


def stars_result(presenter: StarsPresenter) -> Result:
    game, context = presenter.flow.game, presenter.flow.context
    words, board = context.words, game.board
    stats = {words("stars.placed"): str(board.star_total)}
    choices = {"again": Choice(words("stars.result.new_board"), presenter.new_game)}
    verdict = words(_verdict(game))
    if game.daily:
        stats |= streak_stat(presenter.link)
    if solved := figure_parameters(board, game.setup.level):
        following = _next_figure(context.saves, solved)
        label = words("common.next_up", challenge=figure_name(words, following.figure))
        choices = {"next": Choice(label, partial(presenter.start, following)), **choices}
    elif not game.daily and (harder := _next_challenge(game)):
        step_up = f"{harder.size}×{harder.size}"
        if harder.size == board.size:
            step_up = words(f"reasons.level.{harder.level.value}")
        label = words("common.next_up", challenge=step_up)
        choices["next"] = Choice(label, partial(presenter.start, harder))
        if not game.hinted and (run := _run_of_wins(context.saves, game)) >= RUN_TO_MOVE_UP:
            choices = dict(reversed(choices.items()))
            verdict = words("stars.result.run", count=run)
    if context.settings.clock:
        stats[words("common.time")] = words.duration(game.elapsed_ms, tenths=True)
        parameters = game.puzzle.parameters
        if parameters and (best := load_best_time(context.saves, parameters)) is not None:
            stats[words("common.record")] = words.duration(best, tenths=True)
    title = words("stars.result.title")
    verdict = whole_verdict(presenter.link, verdict)
    is_race = bool(presenter.link.race_outcome)
    return Result(title, verdict, stats, game.set_record, choices, _shared(presenter), is_race)


def _shared(presenter: StarsPresenter) -> SharedResult:
    game, words = presenter.flow.game, presenter.flow.context.words
    facts = [words("sharing.hinted" if game.hinted else "sharing.unaided")]
    return shared_result(
        presenter.link, words("page.stars"), describe_setup(words, game.setup), "✅", facts
    )


def _next_challenge(game: StarsGame) -> Parameters | None:
    """The next level at this size, or else the next size."""
    if (solved := game.puzzle.parameters) is None:
        return None
    harder = [solved._replace(level=level) for level in LEVELS[LEVELS.index(solved.level) + 1 :]]
    harder.append(solved._replace(size=solved.size + 1))
    return next((parameters for parameters in harder if parameters.is_offered), None)


def _next_figure(saves: Saves, solved: FigureParameters) -> FigureParameters:
    """The sky's nearest dark one at the same level, as on home. Once all are lit, each in turn."""
    figures, sky = figures_at(solved.level), load_sky(saves)
    if dark := [figure for figure in figures if figure.id not in sky.lit]:
        places = sky.figures
        return solved._replace(figure=min(dark, key=lambda figure: places.index(figure.id)))
    return solved._replace(figure=figures[(figures.index(solved.figure) + 1) % len(figures)])


def _run_of_wins(saves: Saves, game: StarsGame) -> int:
    parameters = game.puzzle.parameters
    item = parameters and item_of(parameters)
    latest_first = reversed(load_wins(saves, "stars").recent)
    return len(list(takewhile(lambda win: win.item == item, latest_first)))


def _verdict(game: StarsGame) -> str:
    if game.hinted:
        return "stars.result.hinted"
    # A board from a link sets no record either, but it may well be new to the player.
    is_repeat = game.met_before and game.origin is not Origin.BROUGHT
    return "stars.result.met_before" if is_repeat else "stars.result.unaided"
