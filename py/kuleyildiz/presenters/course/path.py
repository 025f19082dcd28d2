"""The whole course at a glance."""

from typing import NamedTuple

from kuleyildiz.course.outline import CHAPTERS, Track
from kuleyildiz.course.progress import finished_stages, stage_to_play
from kuleyildiz.presenters.context import Context


class Stop(NamedTuple):
    """A stage on the path. Its state is `done`, `next` or `open`: none is ever locked."""

    stage: str
    title: str
    state: str


class Stretch(NamedTuple):
    """A chapter on the path."""

    title: str
    stops: list[Stop]

    @property
    def done(self) -> int:
        return sum(stop.state == "done" for stop in self.stops)


def tracks_in_order(context: Context) -> list[Track]:
    """The one that the address names comes first. Raises RefusalError."""
    first = context.address.value("game", Track)
    return sorted(Track, key=lambda track: track is not first)


def stretches(context: Context, track: Track) -> list[Stretch]:
    words, finished = context.words, finished_stages(context.saves)
    upcoming = stage_to_play(track, finished)

    def stop(stage: str) -> Stop:
        state = "done" if stage in finished else "next" if stage == upcoming else "open"
        return Stop(stage, words(f"course.stage.{stage}"), state)

    return [
        Stretch(words(f"course.chapter.{chapter.name}"), list(map(stop, chapter.stages)))
        for chapter in CHAPTERS
        if chapter.track is track
    ]
