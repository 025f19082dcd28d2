"""The stages that the player has finished."""

import re

from kuleyildiz.course.outline import ADDED_IN_3_0, Track, stages_of
from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves


def _read(fields: Fields) -> frozenset[str]:
    """Names that this version does not know are kept: a later one may have added stages."""
    names = fields.get("finished", str)
    require(not fields.item and re.fullmatch("[a-z0-9 -]{0,5000}", names))
    return frozenset(names.split())


def _write(finished: frozenset[str]) -> Data:
    return {"finished": " ".join(sorted(finished))}


COURSE: Format[frozenset[str]] = Format("course", _read, _write, frozenset.union)


def finished_stages(saves: Saves) -> frozenset[str]:
    return saves.load(COURSE) or frozenset()


def finish_stage(saves: Saves, stage: str) -> None:
    saves.merge(COURSE, "", frozenset([stage]))


def has_finished(saves: Saves, track: Track) -> bool:
    """Also if it was finished in a release that had fewer stages, and kept no bookmarks."""
    from kuleyildiz.course.bookmarks import BOOKMARK

    stages = set(stages_of(track))
    left = stages - finished_stages(saves)
    if not left or left - ADDED_IN_3_0:
        return not left
    return not (stages - ADDED_IN_3_0).issubset(saves.items(BOOKMARK))


def stage_to_play(track: Track, finished: frozenset[str]) -> str | None:
    """The one after the furthest finished, for a player may skip ahead; then those skipped."""
    stages = stages_of(track)
    reached = max((place for place, stage in enumerate(stages, 1) if stage in finished), default=0)
    return next((stage for stage in stages[reached:] + stages if stage not in finished), None)
