"""The fields in which stars, size and level are chosen."""

from kuleyildiz.stars.parameters import LEVELS, OFFERED_STARS, Level, Parameters, offered_sizes
from kuleyildiz.stars.play.links import STAR_COUNTS
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, join
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import card, choices, select


def _sizes() -> dict[str, str]:
    return {str(size): f"{size}×{size}" for size in offered_sizes()}


def _star_counts(words: Words) -> dict[str, str]:
    return {str(count): words("stars.count", count=count) for count in OFFERED_STARS}


def parameter_choices(words: Words, chosen: Parameters) -> Markup:
    """As buttons, with a line on each level."""
    levels = {
        name: card(words(f"reasons.level.{name}"), words(f"stars.level.{name}"))
        for name in (level.value for level in LEVELS)
    }
    return join(
        choices("stars", words("stars.in_each"), _star_counts(words), str(chosen.stars_per_unit)),
        choices("size", words("stars.size"), _sizes(), str(chosen.size), style="chips.fours"),
        choices("level", words("stars.level"), levels, chosen.level.value, style="cards"),
    )


def chosen_parameters(view: View) -> Parameters:
    """Also greys out the level and the sizes that the other choices leave no board for."""
    stars = int(view.value("stars"))
    view.offer_option("level", Level.BEGINNER.value, offered=stars == 1, instead=Level.EASY.value)
    level = Level(view.value("level"))
    return Parameters(view.offer_only("size", offered_sizes(level, stars)), level, stars)


def star_count_list(words: Words, chosen: int | None = None) -> Markup:
    """For a pasted board, which may have any number of stars. None leaves it to the board."""
    counts = {"": words("stars.import.any_count")}
    counts |= {str(count): words("stars.count", count=count) for count in STAR_COUNTS}
    return select("stars", words("stars.in_each"), counts, str(chosen or ""))


def chosen_star_count(view: View) -> int | None:
    return int(view.value("stars") or 0) or None
