"""What the podium and the certificates say."""

from typing import NamedTuple

from kuleyildiz.presenters.results.standings import Standings
from kuleyildiz.sets.results.ranking import Ranked
from kuleyildiz.text.catalog import Words

PODIUM_PLACES = (1, 2, 3)


class PodiumStep(NamedTuple):
    """One step of the podium. It is empty if the place before it is shared."""

    place: int
    names: list[str]
    score: str


class Certificate(NamedTuple):
    """Every pupil gets one. Only those of the podium name a place."""

    heading: str
    name: str
    deed: str
    place: int | None


def podium(words: Words, standings: Standings) -> list[PodiumStep]:
    steps = []
    for place in PODIUM_PLACES:
        pupils = [pupil for pupil in standings.pupils if _podium_place(pupil) == place]
        score = _describe_score(words, pupils[0]) if pupils else ""
        steps.append(PodiumStep(place, [_name(words, pupil) for pupil in pupils], score))
    return steps


def certificates(words: Words, standings: Standings) -> list[Certificate]:
    return [_certificate(words, pupil) for pupil in standings.pupils]


def _certificate(words: Words, pupil: Ranked) -> Certificate:
    place, solved, total = _podium_place(pupil), pupil.score.solved, len(pupil.report.outcomes)
    if not solved:
        deed = words("results.took_part")
    elif solved == total:
        deed = words("results.solved_all", count=total)
    else:
        deed = words("results.solved_some", count=solved)
    if place:
        deed = f"{deed} {words(f'results.came.{place}')}"
    heading = words("results.certificate" if solved else "results.certificate_of_part")
    return Certificate(heading, _name(words, pupil), deed, place)


def _podium_place(pupil: Ranked) -> int | None:
    return pupil.place if pupil.place in PODIUM_PLACES and pupil.score.solved else None


def _name(words: Words, pupil: Ranked) -> str:
    name = pupil.report.name
    return words("results.numbered_pupil", number=name) if name.isdecimal() else name


def _describe_score(words: Words, pupil: Ranked) -> str:
    solved, helped, seconds = pupil.score
    score = f"{words('sets.puzzles', count=solved)} · {words.duration(1000 * seconds)}"
    return f"{score}\n{words('results.helped_in', count=helped)}" if helped else score
