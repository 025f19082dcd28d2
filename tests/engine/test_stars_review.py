"""The review of a won game of Yıldızlar. Each of its sentences has a claim, here."""

import json
from contextlib import suppress
from importlib.resources import files
from itertools import pairwise
from random import Random

import pytest

from engine.hint_claims import check_pictures
from engine.hint_games import Written, random_box
from engine.hint_scene import Knowledge, as_cells, rules_of
from engine.many_stars_checker import ManyStarChecker
from engine.stars_boards import FOUR_SOLUTIONS, GRADED, MEDIUM, TWO_STAR_GRADED
from engine.stars_checker import Checker
from engine.test_short_hints_and_boxes import presses_to_win, write
from engine.test_stars_tutor import playing
from kuleyildiz.presenters.stars.review import PACE_MS, Review
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.stars.play.notes import StarBox

TEXTS = json.loads(files("kuleyildiz.text").joinpath("tr", "review.json").read_bytes())
HARD = GRADED["hard"]


def review_of(tab, open_walkthrough=None):
    review = Review(tab.context, tab.game, open_walkthrough)
    review.start()
    tab.run()
    return review


def captions(review):
    shown = []
    for index in range(review.replay.last + 1):
        review.replay.jump(index)
        shown.append(review.caption().text)
    review.replay.jump(0)
    return shown


def sentence_of(caption):
    """Its key, by the words before the first blank. A move's sentence starts with one."""
    starts = {key: text.partition("{")[0] for key, text in TEXTS.items()}
    return next((key for key, start in starts.items() if start and caption.startswith(start)), None)


def finish_by_hints(tab):
    presses_to_win(tab)
    return tab


def is_right(board, position):
    stars, dots = (as_cells(cells, board.size) for cells in position.marks)
    boxes = [(as_cells(cells, board.size), count) for cells, count in position.notes.boxes]
    return any(
        stars <= solution
        and not dots & solution
        and all(len(cells & solution) == count for cells, count in boxes)
        for solution in rules_of(board).solutions
    )


def settled_by_the_easiest_rung(board, position):
    rules = rules_of(board)
    known = Knowledge(rules, *(as_cells(cells, board.size) for cells in position.marks))
    stars, free = set(known.stars), set(known.free)
    if rules.k > 1:
        _, placed, gone = ManyStarChecker(rules.rows, rules.k).lowest_rung(stars, free)
    else:
        _, gone = Checker(rules.rows).lowest_rung(stars | free)
        placed = {min(unit & free) for unit in rules.units.values() if len(unit & free) == 1}
    return placed | gone | known.attacked


def check_claims(tab, review, waits, own_moves):
    """`waits` has the seconds before each move, and hints made all after the first `own_moves`.

    Returns the sentences that were met.
    """
    total, waits = sum(waits), waits[:own_moves]
    board, met, moves, step = tab.game.board, [], [], []
    for frame, caption in zip(review.frames, captions(review), strict=True):
        key, position = sentence_of(caption), frame.position
        met.append(key)
        if frame.hint:
            frame.hint.page = frame.page
            step.append(frame.hint.picture)
            assert position == moves[-2] and (key == "step") == (frame.page == 0)
            if frame.hint.is_at_end:
                check_pictures(board, Written(*position.marks, position.notes.boxes), step)
                step = []
            continue
        moves.append(position)
        number = len(moves) - 1
        if key == "start_timed":
            assert tab.context.words.duration(1000 * total) in caption
            assert [bar for bar in review.replay.bars if bar] == [wait for wait in waits if wait]
        elif key == "start":
            assert not waits and not review.replay.bars
        elif key is None and number > own_moves:
            assert caption == f"{number}. hamle · ipucuyla"
        elif key is None:
            wait = waits[number - 1]
            assert caption == f"{number}. hamle" + f" · 0:{wait:02} düşündün" * bool(wait)
        elif key == "pause":
            assert waits[number - 1] == max(waits) and f"0:{max(waits)}" in caption
        elif key.startswith("doubt"):
            assert number <= own_moves
            check_doubt(board, key, frame.picture, moves)
        else:
            assert board.is_solved_by(position.stars)
            assert (key == "flawless") == (not any(k and "doubt" in k for k in met))
            assert key == "end" or all(is_right(board, one) for one in moves)
    return set(met)


def check_doubt(board, key, picture, moves):
    *earlier, before, now = [moves[0], *moves]
    assert all(is_right(board, one) for one in (*earlier, before)), "it is not the first"
    assert is_right(board, now) == ("guessed" in key)
    cells = picture.circled or picture.wrong_box or picture.outlines[0]
    if key.endswith("box"):
        assert [box.cells for box in now.notes.boxes if box not in before.notes.boxes] == [cells]
    else:
        kind = 0 if key.endswith("star") else 1
        assert cells & now.marks[kind] & ~before.marks[kind]
    if "guessed" in key:
        assert not as_cells(cells, board.size) & settled_by_the_easiest_rung(board, before)


def test_every_sentence_is_met_and_is_true_of_its_frame():
    random, met = Random(3), set()
    boards = [*[MEDIUM, HARD, GRADED["expert"], FOUR_SOLUTIONS] * 15, TWO_STAR_GRADED["hard"]]
    for board in boards:
        tab, waits = playing(board), []
        tab.context.change_setting("short_hints", True)
        solution, own_moves = tab.game.puzzle.solution, random.randrange(3)
        while not tab.game.won:
            waits.append(random.choice([0, 4, 5, 6, random.randrange(50)]))
            tab.device.wait(1000 * waits[-1])
            cell = random.randrange(board.size**2)
            if len(waits) > own_moves:
                while len(tab.game.history.moves) < len(waits):
                    tab.hint()
            elif random.random() < 0.2:
                write(tab, random_box(board, random))
            else:
                cell = random.choice([cell, random.choice(list(cells_of(solution)))])
                tab.mark(random.choice([Mark.STAR, Mark.DOT]), cell)
            if len(tab.game.history.moves) < len(waits):
                break
        history = tab.game.history.moves
        # A double tap has its own test.
        if tab.game.won and len((review := review_of(tab))._numbers) == len(history):
            met |= check_claims(tab, review, waits, own_moves)
    assert met >= {key for key in TEXTS if key.startswith("doubt")}
    assert met >= {"start_timed", None, "pause", "step", "end", "flawless"}


@pytest.mark.parametrize("short", [False, True])
def test_no_move_of_a_hint_is_called_a_guess(short):
    for board in (*GRADED.values(), *TWO_STAR_GRADED.values()):
        tab = playing(board)
        tab.context.change_setting("short_hints", short)
        assert not review_of(finish_by_hints(tab)).moments


def test_stars_in_the_order_of_the_reasoning_are_no_guesses_without_their_dots():
    for board in (HARD, TWO_STAR_GRADED["hard"]):
        positions = finish_by_hints(playing(board)).game.history.positions
        order = [
            cell for old, new in pairwise(positions) for cell in cells_of(new.stars ^ old.stars)
        ]
        for stars, is_guess in ((order, False), (order[::-1], True)):
            tab = playing(board)
            for star in stars:
                tab.mark(Mark.STAR, star)
            assert bool(review_of(tab).moments) == is_guess


def test_neither_a_double_tap_nor_a_trial_is_held_against_the_player():
    tab = playing(HARD)
    last_dot = finish_by_hints(playing(HARD)).game.history.positions[-1].dots.bit_length() - 1
    tab.mark(Mark.STAR, 0)
    tab.mark(Mark.EMPTY, 0)
    tab.press("try").mark(Mark.STAR, last_dot)
    tab.press("drop").mark(Mark.DOT, last_dot)
    assert not review_of(finish_by_hints(tab)).moments


def with_a_wrong_star():
    tab = playing(MEDIUM)
    wrong, other, *_ = cells_of(~tab.game.puzzle.solution & 63)
    tab.device.wait(4000)
    tab.mark(Mark.STAR, wrong)
    tab.mark(Mark.DOT, other)
    return tab


def test_the_button_leads_to_the_moment_its_step_the_drill_and_back_to_the_game():
    tab, opened = finish_by_hints(with_a_wrong_star()), []
    review, name = review_of(tab, lambda: opened.append(True)), tab.game.name
    review.replay.jump(review.replay.last)
    review.offer.action()
    assert opened
    review.replay.toggle()
    tab.run(5 * PACE_MS)
    assert (review.replay.index, review.replay.playing) == (1, False)
    review.replay.jump(0)
    for label in ("Önemli anlar", "Adımı göster", "Alıştırma yap"):
        assert review.offer.label == label
        technique = review.frame.hint and review.frame.hint.technique
        review.offer.action()
    assert tab.link_in_bar == f"#/yolculuk?practice={technique.value}"
    tab.context.go_back()
    assert (tab.game.name, tab.game.won) == (name, True)


def test_a_wrong_box_is_there_though_a_hint_removed_it_at_once():
    tab = playing(MEDIUM)
    write(tab, StarBox(1 << next(cells_of(~tab.game.puzzle.solution & 63)), 1))
    assert captions(review_of(finish_by_hints(tab)))[1] == TEXTS["doubt.wrong_box"]


@pytest.mark.parametrize("is_redone", [True, False])
def test_an_undone_move_of_a_hint_stays_the_hints_only_if_it_is_redone(is_redone):
    tab = playing(MEDIUM)
    while len(tab.game.history.moves) < 2:
        tab.hint()
    tab = tab.press("undo", "undo").reloaded()
    if is_redone:
        tab.press("redo", "redo")
    for star in cells_of(tab.game.puzzle.solution):
        tab.mark(Mark.STAR, star)
    by_hint = [text for text in captions(review_of(tab.reloaded())) if "ipucuyla" in text]
    assert by_hint == ["1. hamle · ipucuyla", "2. hamle · ipucuyla"] * is_redone


def test_the_counter_counts_moves_as_the_captions_do():
    tab = finish_by_hints(with_a_wrong_star())
    review, total = review_of(tab), len(tab.game.history.moves)
    assert review.replay.last > total + 1
    for number in range(2, total + 1):
        shown = captions(review)
        review.replay.jump(next(n for n, text in enumerate(shown) if text.startswith(f"{number}.")))
        assert review.replay.counter == f"{number} / {total}"


def test_the_other_moment_is_one_tap_away_during_a_step():
    tab = playing(MEDIUM)
    tab.device.wait(20_000)
    tab.mark(Mark.STAR, next(cells_of(tab.game.puzzle.solution)))
    tab.mark(Mark.DOT, tab.game.puzzle.solution.bit_length() - 1)
    tab.device.wait(30_000)
    tab.mark(Mark.DOT, next(cells_of(~tab.game.puzzle.solution & 63)))
    review = review_of(finish_by_hints(tab))
    first, second = review.moments
    review.replay.jump(first)
    assert not review.offers_other_moment
    review.offer.action()
    assert review.offers_other_moment and review.offer.label == "Alıştırma yap"
    review.go_to_next_moment()
    assert review.replay.index == second


def test_times_outlast_a_reload_and_an_undone_move_gives_its_time_to_the_next():
    tab = with_a_wrong_star()
    tab.device.wait(7000)
    tab.press("undo", "undo")
    tab = tab.reloaded()
    tab.device.wait(2000)
    tab.press("redo")
    assert review_of(finish_by_hints(tab).reloaded()).replay.bars[:2] == [0, 13]


@pytest.mark.parametrize("cause", ["old save", "damaged times", "hidden clock"])
def test_without_times_the_rest_is_still_there(cause):
    tab = with_a_wrong_star()
    tab.context.change_setting("clock", cause != "hidden clock")
    for key, text in tab.device.store.entries.items():
        with suppress(KeyError):
            data = json.loads(text)
            del data["seconds"]
            if cause != "hidden clock":
                damage = {"seconds": "4 -1 x"} if cause == "damaged times" else {}
                tab.device.store.entries[key] = json.dumps(data | damage)
    review = review_of(finish_by_hints(tab.killed_and_reopened()))
    assert captions(review)[:2] == [TEXTS["start"], TEXTS["doubt.wrong_star"]]
    assert "2. hamle" in captions(review) and not review.replay.bars


def test_a_long_review_is_worked_out_in_slices_and_stops_when_it_is_closed():
    tab = finish_by_hints(playing(TWO_STAR_GRADED["chain"]))
    review = Review(tab.context, tab.game, None)
    review.start()
    assert (review.caption().text, review.offer) == ("Düşünüyorum…", None)
    review.stop()
    tab.run(1000)
    assert not review.frames
