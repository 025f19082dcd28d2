"""The drawings as they are saved: the open one with its undo steps, and those put aside."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from kuleyildiz.saves.fields import MAX_NUMBER, Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.stars.editor.draft import BLANK, Draft, blank_draft, is_grid
from kuleyildiz.stars.play.links import STAR_COUNTS
from kuleyildiz.stars.play.marks import Marks

KEPT_STEPS = 50
_ITEMS = _PRESENT_ITEM, _FIRST_ITEM = "2", ""
"""A tab of the release that wrote version 1 cannot save over version 2, so it keeps its own key."""


class SavedDrafts(NamedTuple):
    """None of these drafts holds its screenshot, which is saved apart."""

    steps: tuple[Draft, ...]
    """The open draft comes last, after those that undo returns to."""
    aside: tuple[Draft, ...] = ()
    """The other drawings, each as it was left. The latest comes first."""

    @property
    def drawings(self) -> tuple[Draft, ...]:
        return self.steps[-1], *self.aside


def aside_from(steps: Sequence[Draft], drafts: Iterable[Draft]) -> tuple[Draft, ...]:
    """Those of the drafts that hold work which these steps do not lead on from."""
    covered = _drawn_on(steps) | {steps[-1]}
    return tuple(draft for draft in dict.fromkeys(drafts) if draft.is_work and draft not in covered)


def _drawn_on(steps: Sequence[Draft]) -> set[Draft]:
    """The steps that a later state of the same drawing follows."""
    return {step for step, following in pairwise(steps) if step.name == following.name}


def _write_draft(draft: Draft) -> str:
    """`AAB.ABB.CCDDCCDD,1,0,0,9f3a1c,12,s`. The marks are in hexadecimal."""
    marks = (f"{cells:x}" for cells in draft.marks)
    flags = "s" * draft.states_stars + "r" * draft.is_read
    parts = (draft.cells, draft.stars_per_unit, *marks, draft.name, draft.changes, flags)
    return ",".join(map(str, parts))


def _read_draft(text: str) -> Draft:
    cells, count, stars, dots, name, changes, flags = text.split(",")
    marks = Marks(int(stars, 16), int(dots, 16))
    draft = Draft(
        cells, int(count), "s" in flags, "r" in flags, marks, name=name, changes=int(changes)
    )
    require(is_grid(cells))
    require(draft.stars_per_unit in STAR_COUNTS and 0 <= draft.changes <= MAX_NUMBER)
    require(not marks.stars & marks.dots and not any(marked >> len(cells) for marked in marks))
    return draft


def _read_drafts(fields: Fields, name: str) -> tuple[Draft, ...]:
    """One damaged draft costs none of the others."""
    drafts = []
    for word in fields.get(name, str).split():
        with fields.salvage():
            drafts.append(parsed(_read_draft, word))
    return tuple(drafts)


def _read(fields: Fields) -> SavedDrafts:
    steps, aside = _read_drafts(fields, "steps"), _read_drafts(fields, "aside")
    require((steps or aside) and fields.item in _ITEMS)
    return SavedDrafts(steps[-KEPT_STEPS:] or (blank_draft(),), aside)


def _write(saved: SavedDrafts) -> Data:
    return {
        "steps": " ".join(map(_write_draft, saved.steps[-KEPT_STEPS:])),
        "aside": " ".join(map(_write_draft, saved.aside)),
    }


def _merge(here: SavedDrafts, arriving: SavedDrafts) -> SavedDrafts:
    """Every drawing is kept. The open one stays open, unless the other side has got further."""
    if not here.steps[-1].is_work or here.steps[-1] in _drawn_on(arriving.steps):
        here, arriving = arriving, here
    outdated = _drawn_on(arriving.steps)
    others = (draft for draft in (*here.aside, *arriving.drawings) if draft not in outdated)
    return SavedDrafts(here.steps, aside_from(here.steps, others))


def _to_version_2(fields: Fields) -> Data:
    """Version 1 had only the steps. One that no stroke could have made begins another drawing."""
    steps: list[Draft] = []
    for number, word in enumerate(fields.get("steps", str).split()[-KEPT_STEPS:]):
        draft = parsed(_read_draft, f"{word},{number},0,s")
        if steps and _is_one_stroke(steps[-1], draft):
            draft = draft._replace(name=steps[-1].name)
        painted = len(draft.cells) - draft.cells.count(BLANK)
        steps.append(draft._replace(changes=painted, is_read=any(draft.marks)))
    require(steps)
    return _write(SavedDrafts(tuple(steps), aside_from(steps, reversed(steps))))


def _is_one_stroke(before: Draft, after: Draft) -> bool:
    letters = {new for old, new in zip(before.cells, after.cells, strict=False) if old != new}
    return before.size == after.size and len(letters) <= 1 and BLANK not in letters


DRAFTS: Format[SavedDrafts] = Format("draft", _read, _write, _merge, (_to_version_2,))


def load_drafts(saves: Saves) -> SavedDrafts | None:
    found = [drafts for item in _ITEMS if (drafts := saves.load(DRAFTS, item))]
    return reduce(_merge, found) if found else None


def save_drafts(saves: Saves, drafts: SavedDrafts) -> None:
    """They include all that `load_drafts` has found."""
    if saves.save(DRAFTS, _PRESENT_ITEM, drafts):
        saves.remove(DRAFTS, _FIRST_ITEM)


def stored_texts(saves: Saves) -> list[str | None]:
    return [saves.text(DRAFTS, item) for item in _ITEMS]


class SavedScreenshot(NamedTuple):
    """The screenshot of one drawing. Only the latest is kept, since it is large."""

    drawing: str
    address: str = ""
    tints: tuple[str, ...] = ()


def _read_screenshot(fields: Fields) -> SavedScreenshot:
    address, tints = fields.get("address", str), tuple(fields.get("tints", str).split())
    # Any other address would make the page fetch something.
    require(address.startswith("data:") and all(re.fullmatch("#[0-9a-f]{6}", t) for t in tints))
    return SavedScreenshot(fields.get("drawing", str), address, tints)


def _write_screenshot(saved: SavedScreenshot) -> Data:
    return {"drawing": saved.drawing, "address": saved.address, "tints": " ".join(saved.tints)}


SCREENSHOT = Format("screenshot", _read_screenshot, _write_screenshot, lambda here, _: here)
"""It is in no backup, so that a screenshot never leaves the device."""
