"""The card of a set: each puzzle's tick, time and help."""

from typing import Any, NamedTuple

from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.saves.summary import Summary
from kuleyildiz.sets.families import earlier_tries, item_of
from kuleyildiz.sets.progress import has_work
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
    elsewhere: bool = False
    """It is on another page of the set, and opens only by that page's code."""


class Card(NamedTuple):
    """What the pupil shows the teacher."""

    title: str
    heading: str
    advice: str
    """What to do next, once this page is finished."""
    score: str
    solved: str
    """Such as `4 / 6`."""
    lines: list[Line]
    finished: bool
    """The whole set, as far as that can be known, and not just one page of it."""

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
    words, progress, own = pupil.context.words, pupil.progress, pupil.puzzles.numbered
    attempts = {number: game for number, game in progress.attempts().items() if has_work(game)}
    elsewhere = {number: item_of(game) for number, game in attempts.items() if number not in own}
    items = own | {number: item for number, item in elsewhere.items() if item}
    lines = [_line(pupil, number, items[number], attempts.get(number)) for number in sorted(items)]
    solved, total = sum(line.solved for line in lines), progress.length or len(lines)
    facts = [words("sets.score", solved=solved, total=total)]
    if progress.length is None:
        numbers = "–".join(map(str, sorted({min(own), max(own)})))
        facts.insert(0, words("sets.numbers", numbers=numbers, count=len(own)))
    if any(line.time for line in lines):
        facts.append(words.duration(sum(game.elapsed_ms for game in attempts.values())))
    if pupil.puzzles.contest:
        facts.append(words("sets.contest"))
    finished = solved == progress.length
    if finished:
        heading, advice = words("sets.card_finished"), words("sets.card_finished_next")
    elif pupil.unsolved():
        heading, advice = words("sets.card_open"), ""
    elif progress.length:
        heading, advice = words("sets.page_finished"), words("sets.page_finished_next")
    else:
        heading, advice = words("sets.these_finished"), words("sets.these_finished_next")
    score = " · ".join(facts)
    return Card(pupil.title, heading, advice, score, f"{solved} / {total}", lines, finished)


def erasing_question(pupil: Pupil) -> str:
    """It names all that goes."""
    words = pupil.context.words
    others = words("sets.afresh_other_pages") if pupil.progress.has_other_pages else ""
    return " ".join(filter(None, (words("sets.afresh_erases"), others, words("sets.afresh_ask"))))


def describe_item(words: Words, item: Item) -> str:
    if isinstance(item, Tower):
        variant = words(f"hanoi.variant.{item.variant.value}")
        return words("sets.tower", count=len(item.start), variant=variant)
    return words("sets.board", size=item.size, count=item.stars_per_unit)


def _line(pupil: Pupil, number: int, item: Item, attempt: Summary[Any] | None) -> Line:
    context = pupil.context
    words, puzzle = context.words, describe_item(context.words, item)
    if attempt is None:
        return Line(number, puzzle, solved=False, state=words("sets.not_begun"))
    state = words("sets.solved" if attempt.won else "sets.unfinished")
    help_taken = "sets.with_hint" if attempt.hinted else ""
    if isinstance(item, Tower):
        if attempt.won:
            state = words("common.moves_made", count=attempt.moves)
        if earlier_tries(attempt):
            help_taken = "sets.after_solver"
        if (game := pupil.progress.load(attempt)) and game.solver_used:
            help_taken = "sets.with_solver"
    time = words.duration(attempt.elapsed_ms) if context.settings.clock else ""
    help = words(help_taken or "sets.unaided") if help_taken or attempt.won else ""
    elsewhere = number not in pupil.numbers
    return Line(number, puzzle, attempt.won, state, time, help, bool(help_taken), elsewhere)
