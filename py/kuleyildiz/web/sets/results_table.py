"""A set's results as an HTML table."""

from functools import lru_cache

from kuleyildiz.presenters.results.standings import Standings, describe_outcome
from kuleyildiz.sets.outcome import ItemResult
from kuleyildiz.sets.results.ranking import Ranked
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.ui.icons import icon


@lru_cache(maxsize=1)  # The screen is refreshed whenever a dialog opens or closes.
def results_table(words: Words, standings: Standings, hardest: int) -> Markup:
    """Each name is a button, whose action is `pupil-` and the pupil's id."""
    numbers = range(1, standings.length + 1)
    puzzles = (
        tag(
            "th",
            tag("span", number, aria_hidden="true"),
            tag("span.unseen", words("results.puzzle", number=number)),
            scope="col",
            data_hardest=number == hardest,
        )
        for number in numbers
    )
    solvers = (
        tag("td", count, data_hardest=number == hardest)
        for number, count in zip(numbers, standings.solvers, strict=True)
    )
    foot = tag("td"), tag("th", words("results.solvers"), scope="row"), tag("td", colspan=3)
    return tag(
        "table.results-table",
        tag("thead", tag("tr", _headings(words), puzzles)),
        tag("tbody", (_row(words, pupil) for pupil in standings.pupils)),
        tag("tfoot", tag("tr", foot, solvers)),
    )


def ranking_table(words: Words, standings: Standings) -> Markup:
    """Without the puzzles, so that it fits on paper."""
    rows = (tag("tr", _cells(words, pupil, pupil.report.name)) for pupil in standings.pupils)
    return tag("table", tag("thead", tag("tr", _headings(words))), tag("tbody", rows))


def legend(words: Words) -> Markup:
    meanings = {
        "check": words("sets.solved"),
        "close": words("results.unsolved"),
        "hint": words("results.with_help"),
    }
    return tag(
        "p.results-legend", (tag("span", icon(name), text) for name, text in meanings.items())
    )


def outcome_mark(outcome: ItemResult) -> Content:
    return icon("check" if outcome.solved else "close") if outcome.begun else "–"


def _headings(words: Words) -> Content:
    keys = "results.place", "results.pupil", "sets.solved_so_far", "sets.help", "common.time"
    return [tag("th", words(key), scope="col") for key in keys]


def _cells(words: Words, pupil: Ranked, name: Content) -> Content:
    solved, helped, seconds = pupil.score
    return (
        tag("td", tag("span.place", pupil.place, data_place=pupil.place if solved else None)),
        tag("th", name, scope="row"),
        tag("td", tag("b", solved), f" / {len(pupil.report.outcomes)}"),
        tag("td", helped or "–"),
        tag("td", words.duration(1000 * seconds) if solved else "–"),
    )


def _row(words: Words, pupil: Ranked) -> Markup:
    report = pupil.report
    name = tag(
        "button", tag("bdi", report.name), type="button", data_action=f"pupil-{report.pupil}"
    )
    return tag("tr", _cells(words, pupil, name), (_outcome(words, o) for o in report.outcomes))


def _outcome(words: Words, outcome: ItemResult) -> Markup:
    shown = (
        outcome_mark(outcome),
        words.duration(1000 * outcome.seconds) if outcome.begun else None,
        icon("hint") if outcome.helped else None,
    )
    label = describe_outcome(words, outcome)
    content = tag("span.outcome", shown, role="img", aria_label=label, data_solved=outcome.solved)
    return tag("td", content, title=label)
