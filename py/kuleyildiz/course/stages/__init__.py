"""The tasks of every stage. `tests/engine/test_course_stages.py` checks them against the engine."""

from kuleyildiz.course.stages import (
    boxes,
    discovery,
    dots,
    groups,
    rules,
    ruling_out,
    towers,
    two_stars,
    two_stars_hard,
)
from kuleyildiz.course.tasks import Stages

_ONE_STAR = rules, dots, ruling_out, groups, boxes
STAGES: Stages = {
    name: tasks
    for chapter in (*_ONE_STAR, two_stars, two_stars_hard, towers, discovery)
    for name, tasks in chapter.STAGES.items()
}
