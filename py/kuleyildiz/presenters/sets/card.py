"""The card of a set: each puzzle's tick, time and help."""

from typing import Any, NamedTuple

from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.saves.summary import Summary
from kuleyildiz.sets.puzzle_set import Item, Tower
from kuleyildiz.text.catalog import Words


class Line(NamedTuple):
    """One puzzle. `time` and `help` are empty until there is something to tell."""

    number: int
    puzzle: str
    solved: bool
    state: str
    time: str = ""
    help: str = ""
    helped: bool = False


class Card(NamedTuple):
    """What the pupil shows the teacher."""

    title: str
    score: str
    lines: list[Line]

    @property
    def finished(self) -> bool:
        return all(line.solved for line in self.lines)

    @property
    def text(self) -> str:
        """To paste into a message."""
        lines = (
            f"{'✅' if line.solved else '⬜'} {line.number}. "
            + " · ".join(filter(None, (line.puzzle, line.state, line.time, line.help)))
            for line in self.lines
        )
        return "\n".join((self.title, self.score, *lines))


def card_of(pupil: Pupil) -> Card:
    words, attempts = pupil.context.words, pupil.progress.attempts()
    lines = [_line(pupil, number, attempts.get(number)) for number in pupil.numbers]
    facts = [words("sets.score", solved=sum(line.solved for line in lines), total=len(lines))]
    if any(line.time for line in lines):
        facts.append(words.duration(sum(game.elapsed_ms for game in attempts.values())))
    if pupil.puzzles.contest:
        facts.append(words("sets.contest"))
    return Card(pupil.title, " · ".join(facts), lines)


def describe_item(words: Words, item: Item) -> str:
    if isinstance(item, Tower):
        variant = words(f"hanoi.variant.{item.variant.value}")
        return words("sets.tower", count=len(item.start), variant=variant)
    return words("sets.board", size=item.size, count=item.stars_per_unit)


def _line(pupil: Pupil, number: int, attempt: Summary[Any] | None) -> Line:
    context, item = pupil.context, pupil.puzzles.numbered[number]
    words, puzzle = context.words, describe_item(context.words, item)
    if attempt is None or not (attempt.begun or attempt.hinted):
        return Line(number, puzzle, solved=False, state=words("sets.not_begun"))
    state = words("sets.solved" if attempt.won else "sets.unfinished")
    help_taken = "sets.with_hint" if attempt.hinted else ""
    if isinstance(item, Tower):
        if attempt.won:
            state = words("common.moves_made", count=attempt.moves)
        if (game := pupil.progress.saved(number).load(attempt.name)) and game.solver_used:
            help_taken = "sets.with_solver"
    time = words.duration(attempt.elapsed_ms) if context.settings.clock else ""
    help = words(help_taken or "sets.unaided") if help_taken or attempt.won else ""
    return Line(number, puzzle, attempt.won, state, time, help, bool(help_taken))
