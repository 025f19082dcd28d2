"""What is said of the sky: its tally, a win's arrival, and the milestones."""

from typing import Any, NamedTuple

from kuleyildiz.course.outline import Track
from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.presenters.context import Context
from kuleyildiz.saves.game import Game
from kuleyildiz.sky.earned import CELEBRATED, FIRST_WEEK, Sky, celebrated, load_sky
from kuleyildiz.sky.layers import Spot
from kuleyildiz.sky.places import latest_star, places
from kuleyildiz.sky.preview import keep_preview
from kuleyildiz.sky.tower import OwnTower
from kuleyildiz.stars.figures import Family, all_figures
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.figures import family_name, figure_name

STAR, TOWER, FIGURE = "star", "tower", "figure-"
"""The kinds of news. A figure's id follows the last."""


class Arrival(NamedTuple):
    """What a win has just added to the picture."""

    news: str
    text: str
    is_milestone: bool


def tally(words: Words, sky: Sky) -> str:
    """It leaves out what the player has none of."""
    parts = (
        (words("sky.constellations", count=len(sky.lit), total=len(all_figures())), sky.lit),
        (words("sky.stars", count=sky.boards), sky.boards),
        (words("sky.towers", count=sky.towers), sky.towers),
    )
    return " · ".join(text for text, earned in parts if earned)


def celebrate(context: Context, sky: Sky) -> str:
    """The words for one milestone that has had none yet, or nothing. It is not named again."""
    words = context.words
    texts = {
        FIRST_WEEK: words("sky.week"),
        **{each.value: words("sky.family", family=family_name(words, each)) for each in Family},
        Track.STARS.value: words("sky.stars_course"),
        Track.HANOI.value: words("sky.hanoi_course"),
    }
    due = sky.milestones - celebrated(context.saves)
    for milestone, text in texts.items():
        if milestone in due:
            context.saves.merge(CELEBRATED, "", frozenset([milestone]))
            return text
    return ""


def send_to_sky(context: Context, game: Game[Any, Any], *, counted: bool) -> Arrival | None:
    """After a win. Those of a set are not `counted`, and add only a constellation."""
    words, sky = context.words, load_sky(context.saves)
    if isinstance(game, StarsGame) and (figure := game.setup.figure):
        news, text = FIGURE + figure.id, words("sky.figure_lit", figure=figure_name(words, figure))
    elif isinstance(game, StarsGame) and counted:
        news, text = STAR, words("sky.star_added")
    elif isinstance(game, HanoiGame) and counted and not game.solver_used:
        has_grown = len(OwnTower(sky.towers, 0).floors) > len(
            OwnTower(max(sky.towers - 1, 0), 0).floors
        )
        news, text = TOWER, words("sky.floor_added" if has_grown else "sky.ornament_added")
    else:
        return None
    keep_preview(context.saves, news)
    if context.embedded:
        return None  # It has no home, and so no sky to speak of.
    milestone = celebrate(context, sky)
    return Arrival(news, milestone or text, bool(milestone))


def place_of(news: str, sky: Sky) -> Spot | None:
    """None if it is not in this sky, as after a reset."""
    if news == STAR and sky.boards:
        return latest_star(sky.boards)
    if news == TOWER and sky.towers:
        return OwnTower(sky.towers, sky.fine_towers).latest
    figure = news.removeprefix(FIGURE)
    return (
        places()[sky.lit.index(figure)] if news.startswith(FIGURE) and figure in sky.lit else None
    )
