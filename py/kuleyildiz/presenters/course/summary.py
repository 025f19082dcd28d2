"""The course in brief, for the path and for the screens that lead to it."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.course.mastery import Skill, lesson_of, load_skills, practice_address, weakest
from kuleyildiz.course.outline import Track, path_address, stage_address, stages_of
from kuleyildiz.course.progress import finished_stages, stage_to_play
from kuleyildiz.presenters.context import Context


class TrackSummary(NamedTuple):
    """How far the player is on one track, and the stage to go on with."""

    track: Track
    title: str
    address: Address
    """With every stage finished, the path."""
    done: int
    total: int

    @property
    def begun(self) -> bool:
        return self.done > 0


class SkillLine(NamedTuple):
    """One technique, how the player fares with it, and the ways to get better."""

    name: str
    skill: Skill
    verdict: str
    counts: str
    is_weakest: bool
    lesson: Address
    practice: Address


def track_summary(context: Context, track: Track) -> TrackSummary:
    finished, stages = finished_stages(context.saves), stages_of(track)
    done = len(finished.intersection(stages))
    if stage := stage_to_play(track, finished):
        title, address = context.words(f"course.stage.{stage}"), stage_address(stage)
    else:
        title, address = context.words("course.all_done"), path_address(track)
    return TrackSummary(track, title, address, done, len(stages))


def skill_lines(context: Context) -> list[SkillLine]:
    words, skills = context.words, load_skills(context.saves)
    return [
        SkillLine(
            words(f"reasons.technique.{technique.value}"),
            skill,
            words(_verdict(skill)),
            words("course.skill.counts", **skill._asdict()),
            technique is weakest(skills),
            stage_address(lesson_of(technique)),
            practice_address(technique),
        )
        for technique, skill in skills.items()
    ]


def _verdict(skill: Skill) -> str:
    if skill.is_mastered:
        return "course.skill.mastered"
    return "course.skill.learning" if any(skill) else "course.skill.new"
