"""The codes on a pupil's card. They carry every card that was played on this device."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.saves.players import player_names
from kuleyildiz.sets.links import table_address
from kuleyildiz.sets.progress import SetProgress
from kuleyildiz.sets.results.links import batches, cards_address
from kuleyildiz.sets.results.report import Report, later, report_of
from kuleyildiz.sets.results.table import Table


class CardCode(NamedTuple):
    """One link, and whose cards it has."""

    link: str
    caption: str


def card_codes(pupil: Pupil) -> list[CardCode]:
    """Just one, unless it would be too dense to scan."""
    context, reports = pupil.context, _reports(pupil)
    # The language of the teacher's own link, and not one that the pupil has chosen since.
    language = {"lang": asked} if (asked := context.settings.link_language) else {}
    codes = []
    for batch in batches(pupil.puzzles, reports) if reports else ():
        names = context.words.series([report.name for report in batch.reports])
        link = context.shell.link(cards_address(batch).with_query(**language))
        caption = context.words("results.in_code", count=len(batch.reports), names=names)
        codes.append(CardCode(link, caption))
    return codes


def kept_cards_address(pupil: Pupil) -> Address | None:
    """Of this device's own table, where the cards of earlier pupils can be seen and erased."""
    has_cards = Table(pupil.context.saves, pupil.puzzles).count > 0
    return table_address(pupil.puzzles) if has_cards else None


def _reports(pupil: Pupil) -> list[Report]:
    """The pupil's own first, then the other players', then those kept for earlier pupils."""
    context, puzzles = pupil.context, pupil.puzzles
    others = (name for name in player_names(context.saves) if name != context.player.name)
    found = [
        report_of(pupil.progress),
        *(report_of(SetProgress(puzzles, context.saves.of(name), context.time)) for name in others),
        *(row.report for row in Table(context.saves, puzzles).rows() if row.played_here),
    ]
    by_pupil: dict[int, Report] = {}
    for report in filter(None, found):
        by_pupil[report.pupil] = later(by_pupil.get(report.pupil, report), report)
    return list(by_pupil.values())
