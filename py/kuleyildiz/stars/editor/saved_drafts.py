"""The draft as it is saved, with the steps that led to it, so that undo survives a reload."""

from typing import NamedTuple

from kuleyildiz.saves.fields import Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.stars.board import LETTERS, SIZES
from kuleyildiz.stars.editor.draft import BLANK, Draft
from kuleyildiz.stars.play.links import STAR_COUNTS
from kuleyildiz.stars.play.marks import Marks

KEPT_STEPS = 50


class SavedDrafts(NamedTuple):
    """The present draft comes last."""

    changed_at: int
    steps: tuple[Draft, ...]


def _write_step(draft: Draft) -> str:
    """`AAB.ABB.CCDDCCDD,1,0,0`: the cells, the stars a unit, and the marks in hexadecimal."""
    return f"{draft.cells},{draft.stars_per_unit},{draft.marks.stars:x},{draft.marks.dots:x}"


def _read_draft(text: str) -> Draft:
    cells, count, stars, dots = text.split(",")
    draft = Draft(cells, int(count), Marks(int(stars, 16), int(dots, 16)))
    require(draft.size in SIZES and draft.size**2 == len(cells) and set(cells) <= {*LETTERS, BLANK})
    require(draft.stars_per_unit in STAR_COUNTS and not draft.marks.stars & draft.marks.dots)
    require(not any(marked >> len(cells) for marked in draft.marks))
    return draft


def _read(fields: Fields) -> SavedDrafts:
    steps = fields.get("steps", str).split()[-KEPT_STEPS:]
    require(steps and not fields.item)
    return SavedDrafts(fields.number("changed_at"), tuple(parsed(_read_draft, s) for s in steps))


def _write(saved: SavedDrafts) -> Data:
    steps = " ".join(map(_write_step, saved.steps[-KEPT_STEPS:]))
    return {"changed_at": saved.changed_at, "steps": steps}


def _merge(here: SavedDrafts, arriving: SavedDrafts) -> SavedDrafts:
    """The later draft is the present one, and the other is one undo away."""
    earlier, later = sorted((here, arriving), key=lambda s: (s.changed_at, len(s.steps), s.steps))
    *before, present = later.steps
    if earlier.steps[-1] in later.steps:
        return later
    return later._replace(steps=(*before, earlier.steps[-1], present))


DRAFTS: Format[SavedDrafts] = Format("draft", _read, _write, _merge)
