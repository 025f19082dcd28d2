"""What Python leaves in storage, so that the next visit shows the sky before Python has started.

static/start/sky.js draws it. It can always be made again, so it is in no backup.
"""

from typing import NamedTuple

from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.sky.earned import Sky, load_sky
from kuleyildiz.sky.layers import stamp_paths
from kuleyildiz.sky.places import milestones, small_stars
from kuleyildiz.sky.tower import OwnTower


class Preview(NamedTuple):
    """How one player's picture differs from the empty one in index.html."""

    lit: str
    """Ids, with spaces between."""
    layers: dict[str, str]
    """The path of each `data-layer`."""
    news: str = ""
    """The latest win that home has not yet shown arriving: `star`, `tower` or `figure-ID`."""


def preview_of(sky: Sky) -> Preview:
    tower = OwnTower(sky.towers, sky.fine_towers)
    stamps = [*small_stars(sky.boards), *tower.stamps(), *milestones(sky)]
    return Preview(" ".join(sky.lit), tower.shapes() | stamp_paths(stamps))


def _read(fields: Fields) -> Preview:
    layers = fields.get("layers", dict)
    require(all(isinstance(path, str) for path in layers.values()))
    return Preview(fields.get("lit", str), layers, fields.get("news", str))


def _write(preview: Preview) -> Data:
    return preview._asdict()


PREVIEW = Format("sky-preview", _read, _write, lambda here, _: here)


def unseen_news(saves: Saves) -> str:
    return stored.news if (stored := saves.load(PREVIEW)) else ""


def keep_preview(saves: Saves, news: str = "") -> Preview:
    """Call this after anything that may change the sky. A newcomer's needs no entry."""
    sky = load_sky(saves)
    preview = preview_of(sky)._replace(news=news)
    if sky == Sky():
        saves.remove(PREVIEW, "")
    elif preview != saves.load(PREVIEW):
        saves.save(PREVIEW, "", preview)
    return preview
