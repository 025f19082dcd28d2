"""Every sentence of a hint, a walkthrough and a printed solution is true where it is shown."""

import inspect
import json
from collections import defaultdict
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import permutations
from random import Random

import pytest

from engine import step_claims
from engine.hint_claims import CLAIMS, check_picture, check_pictures
from engine.hint_games import play_by_hints, read_hint, read_solution, read_step
from engine.stars_boards import (
    FOUR_SOLUTIONS,
    GRADED,
    THREE_STARS,
    TWO_STAR_GRADED,
    TWO_STAR_SEVERAL,
    picture,
)
from engine.stars_plays import all_steps_met
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.deductions.chain import refutation
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.picture import Say
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.short_hints import short_pictures, steps_together
from kuleyildiz.stars.ladder.solver import all_steps, walkthrough
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Marks

SHORT_CHAINS = picture(
    "ABBBBBBCC ADDDBBCCC AAADEBECE ADDDEEECE FFEEEEEEE FFFEEEEGG FFHHHHGGG FFFFHIIIG FFFIIIIIG", 2
)
BOARDS = (
    *GRADED.values(),
    FOUR_SOLUTIONS,
    *TWO_STAR_GRADED.values(),
    TWO_STAR_SEVERAL,
    SHORT_CHAINS,
    THREE_STARS,
)
ALSO_TRUE = {
    (Say.LOOK_AT_RINGS, Say.LOOK_WHERE),
    (Say.LOOK_AT_RINGS, Say.NEEDS),
    (Say.LOOK_WHERE, Say.NEEDS),
    (Say.ENCLOSED, Say.COVERS_FULL),
    (Say.FILLS, Say.TAKES),
    (Say.REVEALED, Say.SO_STAR),
    (Say.LOOK_FOR_STAR, Say.LOOK_HERE),
    (Say.ENCLOSED, Say.FILLS_COVERS),
    (Say.COVERS_FULL, Say.FILLS_COVERS),
    (Say.FILLS_COVERS, Say.COVERS_FULL),
    (Say.ALL_GET_STARS, Say.FIT_ONLY_SO),
    (Say.STAR_AT_EACH_END, Say.STAR_IN_EACH_BOX),
    (Say.STAR_AT_EACH_END, Say.ROOM_IS_KEPT),
    (Say.STAR_IN_EACH_BOX, Say.ROOM_IS_KEPT),
    (Say.SHARE_IS_NONE, Say.PART_IS_EMPTY),
}
"""The pairs of sentences whose second says no more, and so is true wherever the first is."""


@cache
def puzzle_of(board):
    return finish(analyse(board))


def marks_of(step):
    position = step.position
    return Marks(position.stars, position.board.grid.everything & ~(position.stars | position.free))


@cache
def rare_steps():
    """Steps that are seldom the easiest, but that a lesson or a mistake can bring up."""
    steps = []
    for board in TWO_STAR_GRADED.values():
        solution = puzzle_of(board).solution
        for step in finish(walkthrough(puzzle_of(board))):
            for technique in (Technique.COUNT, Technique.SHARES):
                steps += finish(all_steps(step.position, technique))[::3]
        for cell in cells_of(board.grid.everything & ~solution):
            for dots in (0, board.grid.neighbours[cell] & ~solution):
                steps.append(finish(refutation(Position.of(board, 0, dots), cell)))
    return [step for step in steps if step]


@cache
def shown():
    """The `(board, marks, picture)` of each sentence. All have passed their claims."""
    random, seen = Random(1), defaultdict(list)

    def note(board, marks, pictures):
        for one in pictures:
            seen[one.say].append((board, marks, one))

    for board in BOARDS:
        for marks, one in play_by_hints(puzzle_of(board), random, slips=1):
            note(board, marks, [one])
    for board in BOARDS[:-2]:
        for short in (False, True):
            game = play_by_hints(puzzle_of(board), random, slips=0, short=short, boxing=0.7)
            for marks, one in game:
                note(board, marks, [one])
    for board in (GRADED["beyond"], SHORT_CHAINS):
        puzzle = puzzle_of(board)
        for cell in cells_of(board.grid.everything):
            marks = Marks(dots=1 << cell) if puzzle.solution >> cell & 1 else Marks(1 << cell)
            note(board, marks, read_hint(puzzle, marks)[0])
    for step in all_steps_met() + rare_steps():
        board, marks = step.position.board, marks_of(step)
        check_pictures(board, marks, pictures := hint_pictures(step))
        note(board, marks, pictures)
    shorts = [finish(steps_together(step)) for step in rare_steps()[::2]]
    for step in all_steps_met():
        if step.technique is Technique.FIT:  # Told alone, as when no other goes with it.
            shorts += [[one] for one in finish(all_steps(step.position, Technique.FIT))[:3]]
    for steps in shorts:
        board, marks = steps[0].position.board, marks_of(steps[0])
        for one in short_pictures(steps):
            check_picture(board, marks, one)
            note(board, marks, [one])
    return seen


def texts(language):
    return json.loads(files("kuleyildiz.text").joinpath(language, "reasons.json").read_bytes())


def is_true(board, marks, one):
    with suppress(AssertionError):
        return check_picture(board, marks, one)
    return False


@pytest.mark.parametrize("say", Say)
def test_a_sentence_has_a_claim_that_quotes_it(say):
    check, phrases = CLAIMS[say]
    assert inspect.getdoc(check).splitlines() == texts("en")[f"say.{say.value}"].split("|")
    forms = texts("tr")[f"say.{say.value}"].split("|")
    assert all(phrase in form for phrase, form in zip(phrases.split("|"), forms, strict=True))


def test_every_form_of_every_sentence_is_met_and_is_true_of_its_picture():
    for say in Say:
        has_singular = any("|" in texts(language)[f"say.{say.value}"] for language in ("tr", "en"))
        forms = {one.number == 1 for _, _, one in shown()[say]}
        # Only a lesson says of one star that it is needed, without a "more".
        assert len(forms) >= 1 + (has_singular and say is not Say.NEEDS), say


def test_a_claim_fails_when_its_sentence_is_swapped_for_any_other():
    passed = {
        (say, other)
        for say, other in permutations(Say, 2)
        if all(is_true(board, marks, one._replace(say=other)) for board, marks, one in shown()[say])
    }
    assert passed == ALSO_TRUE


@pytest.mark.parametrize("sign", ["rings", "crosses", "stars", "circled"])
def test_a_claim_fails_when_a_sign_strays_onto_a_right_star(sign):
    tried = 0
    for examples in shown().values():
        for board, marks, one in examples[::20]:
            if puzzle_of(board).level and (right := marks.stars & puzzle_of(board).solution):
                strayed = one._replace(**{sign: getattr(one, sign) | right & -right})
                assert not is_true(board, marks, strayed)
                tried += 1
    assert tried > 100


def test_a_chain_fails_when_any_of_its_pictures_but_the_verdict_is_left_out():
    puzzle, marks = puzzle_of(SHORT_CHAINS), Marks(1 << 5 * 9 + 4)
    _, *pictures = read_hint(puzzle, marks)[0]
    assert Say.AMONG_LAST_CELLS in [one.say for one in pictures]
    for gap in range(len(pictures) - 1):
        with pytest.raises(AssertionError):
            check_pictures(SHORT_CHAINS, marks, pictures[:gap] + pictures[gap + 1 :])


@cache
def printed():
    return [
        step
        for board in BOARDS
        if puzzle_of(board).level
        for step in read_solution(puzzle_of(board))
    ]


def test_every_sentence_of_a_printed_solution_is_met_and_is_true():
    steps = printed() + [read_step(step, marks_of(step)) for step in rare_steps()]
    assert set().union(*(sentences for _, _, sentences in steps)) == set(step_claims.CLAIMS)


def test_a_printed_step_fails_with_the_text_of_its_neighbour():
    for (reading, text, _), (_, other, _) in zip(printed(), printed()[1:], strict=False):
        # The crosses of Confined are also those of No room, so that swap can be true.
        is_implied = "can only be" in text and "no free cell" in other
        if other != text and "step by step" not in other and not is_implied:
            with pytest.raises((AssertionError, KeyError)):
                step_claims.check_step(reading, other)
