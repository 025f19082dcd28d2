"""The card of a set: each puzzle's tick, time and help."""

from typing import NamedTuple

from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.sets.families import item_of
from kuleyildiz.sets.outcome import ItemResult, outcomes_of
from kuleyildiz.sets.puzzle_set import CourseStage, Item, Tower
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
    begun: bool = False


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
    outcomes = outcomes_of(progress)
    begun = ((number, game) for number, game in progress.attempts().items() if number in outcomes)
    elsewhere = {number: item_of(game) for number, game in begun if number not in own}
    items = own | {number: item for number, item in elsewhere.items() if item}
    lines = [_line(pupil, n, items[n], outcomes.get(n, ItemResult())) for n in sorted(items)]
    solved, total = sum(line.solved for line in lines), progress.length or len(lines)
    facts = [words("sets.score", solved=solved, total=total)]
    if progress.length is None:
        numbers = "–".join(map(str, sorted({min(own), max(own)})))
        facts.insert(0, words("sets.numbers", numbers=numbers, count=len(own)))
    if any(line.time for line in lines):
        facts.append(words.duration(1000 * sum(outcome.seconds for outcome in outcomes.values())))
    if pupil.puzzles.contest:
        facts.append(words("sets.contest"))
    if named := progress.pupil:
        facts.insert(0, named.name)
    finished = sum(outcome.won for outcome in outcomes.values()) == progress.length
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


def card_message(pupil: Pupil) -> str:
    """What every Paylaş of a set sends: the card, with the links for the teacher's table."""
    links = []
    if pupil.puzzles.results:
        from kuleyildiz.presenters.sets.card_codes import card_codes

        links = [code.link for code in card_codes(pupil)]
    return "\n".join((card_of(pupil).text, *links))


def erasing_question(pupil: Pupil) -> str:
    """It names all that goes."""
    words = pupil.context.words
    if pupil.puzzles.results:
        return words("results.card_is_kept")
    others = words("sets.afresh_other_pages") if pupil.progress.has_other_pages else ""
    return " ".join(filter(None, (words("sets.afresh_erases"), others, words("sets.afresh_ask"))))


def describe_item(words: Words, item: Item) -> str:
    if isinstance(item, CourseStage):
        return f"{words('course.title')}: {words(f'course.stage.{item.name}')}"
    if isinstance(item, Tower):
        variant = words(f"hanoi.variant.{item.variant.value}")
        return words("sets.tower", count=len(item.start), variant=variant)
    return words("sets.board", size=item.size, count=item.stars_per_unit)


def _line(pupil: Pupil, number: int, item: Item, outcome: ItemResult) -> Line:
    context = pupil.context
    words, puzzle = context.words, describe_item(context.words, item)
    if not outcome.begun:
        return Line(number, puzzle, solved=False, state=words("sets.not_begun"))
    state = words("sets.solved" if outcome.won else "sets.unfinished")
    if outcome.moves:
        state = words("common.moves_made", count=outcome.moves)
    is_timed = context.settings.clock and not isinstance(item, CourseStage)
    time = words.duration(1000 * outcome.seconds) if is_timed else ""
    help = words(outcome.help.value) if outcome.helped or outcome.won else ""
    elsewhere = number not in pupil.numbers
    return Line(
        number, puzzle, outcome.solved, state, time, help, outcome.helped, elsewhere, begun=True
    )
