"""A set's table as a CSV file, the way Excel expects one in the teacher's language."""

import re

from kuleyildiz.presenters.results.standings import Standings, describe_help, describe_state
from kuleyildiz.sets.results.ranking import Ranked
from kuleyildiz.text.catalog import Words

BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel does not take the file for UTF-8."""
_TRUTH_VALUES = ("true", "false", "doğru", "yanlış", "yanliş")


def file_name(standings: Standings) -> str:
    return "-".join(re.findall(r"\w+", standings.title) or ["kule-ve-yildiz"]) + ".csv"


def spreadsheet(words: Words, standings: Standings) -> str:
    # Where the comma is the decimal sign, Excel splits at semicolons.
    separator = ";" if words("format.decimal") == "," else ","
    outcomes = (enumerate(pupil.report.outcomes, 1) for pupil in standings.pupils)
    towers = {number for card in outcomes for number, outcome in card if outcome.moves}
    rows = [
        _headings(words, standings.length, towers),
        *(_row(words, pupil, towers) for pupil in standings.pupils),
    ]
    return BYTE_ORDER_MARK + "".join(separator.join(row) + "\r\n" for row in rows)


def _headings(words: Words, length: int, towers: set[int]) -> list[str]:
    row = [
        *(words("results.place"), words("results.pupil"), words("sets.solved_so_far")),
        *(words("results.percent"), words("results.helped"), words("common.time")),
    ]
    for number in range(1, length + 1):
        puzzle = words("results.puzzle", number=number)
        details = [words("common.time"), words("sets.help")]
        if number in towers:
            details.append(words("results.moves"))
        row += puzzle, *(f"{puzzle}: {detail}" for detail in details)
    return row


def _row(words: Words, pupil: Ranked, towers: set[int]) -> list[str]:
    place, report, score = pupil
    percent = words.number(round(100 * score.solved / len(report.outcomes), 1))
    row = [str(place), _as_text(words, report.name), str(score.solved), percent]
    row += str(score.helped), _time(score.seconds)
    for number, outcome in enumerate(report.outcomes, 1):
        time = _time(outcome.seconds) if outcome.begun else ""
        row += describe_state(words, outcome), time, describe_help(words, outcome)
        if number in towers:
            row.append(str(outcome.moves or ""))
    return row


def _time(seconds: int) -> str:
    """Always with its hours, since Excel takes `1:05` for 65 minutes."""
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def _as_text(words: Words, name: str) -> str:
    """An apostrophe goes before what Excel might take for a formula, a number or a date."""
    first_word = re.split(r"[\W\d]", name)[0].lower()
    units = f"{words('format.months')} TL".lower().split()  # As in "Nisan 12" and "TL 5".
    is_value = re.search(r"\d", name) and any(unit.startswith(first_word) for unit in units)
    if not name[0].isalpha() or is_value or name.lower() in _TRUTH_VALUES:
        name = f"'{name}"
    # An Excel of another language splits at the other sign, and finds no quotes at that place.
    name = re.sub(r"([,;])(?=[\s\"]*[=+\-@])", r"\1'", name)
    return '"{}"'.format(name.replace('"', '""'))
