"""Keşfet, in which the pupil finds Hanoi's formula. Each step builds on her own earlier ones."""

from kuleyildiz.course.notebook import Notebook
from kuleyildiz.course.tasks import Ask, Question, Seek, Stages, Task

STAGES: Stages = {
    "fewest-moves": (
        *(Seek(1), Ask(Question.ROW, 1)),
        *(Seek(2), Ask(Question.ROW, 2)),
        *(Seek(3), Ask(Question.ROW, 3)),
    ),
    "next-row": (Ask(Question.GUESS, 4), Seek(4), Ask(Question.ROW, 4)),
    "three-parts": (Ask(Question.PARTS, 4), Ask(Question.NEXT, 5)),
    "each-disk": tuple(Ask(Question.TURNS, disks) for disks in (4, 3, 2, 1)),
    "own-rule": (Ask(Question.STEP, 5), Ask(Question.TWOS, 5), Ask(Question.FORMULA, 5)),
    "legend": (Ask(Question.USE, 6), Ask(Question.USE, 10), Ask(Question.YEARS, 64)),
}

_STEPS = [task for tasks in STAGES.values() for task in tasks]
_SHOWN_LATER = (Question.ROW, Question.NEXT, Question.FORMULA)


def still_to_find(task: Task, notebook: Notebook) -> Task | None:
    """No stage is locked, so a step first asks for whatever its own screen would give away."""
    for earlier in _STEPS[: _STEPS.index(task)] if isinstance(task, Seek | Ask) else ():
        match earlier:
            case Seek(disks) if not notebook.has_shortest_way(disks):
                return earlier
            case Ask(question) if question in _SHOWN_LATER and not notebook.answer(earlier.name):
                return earlier
    return None
