"""The tasks of every stage. `tests/engine/test_course_stages.py` checks them against the engine."""

from kuleyildiz.course.stages import (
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

STAGES: Stages = {
    name: tasks
    for chapter in (rules, dots, ruling_out, groups, two_stars, two_stars_hard, towers, discovery)
    for name, tasks in chapter.STAGES.items()
}
