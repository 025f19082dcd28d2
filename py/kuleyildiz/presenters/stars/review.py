"""A won game move by move: where the time went, the first doubtful mark, and the step there."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.course.mastery import TECHNIQUES, practice_address
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Action, Choice
from kuleyildiz.presenters.stars.board_replay import BoardReplay, ReplayPage
from kuleyildiz.presenters.stars.hint_pages import hint_for
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.meant_moves import meant_moves
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.play.review import Doubt, DoubtfulMove, first_doubtful_move
from kuleyildiz.text.stars import describe_cells

PACE_MS = 500
LONG_PAUSE_S = 10


class _Moment(NamedTuple):
    """A move at which the review stops, and the position in which it looks for a step."""

    text: str
    picture: Picture | None
    before: GamePosition


class Review(BoardReplay):
    """Playing by itself, it stops at each moment and at each picture of its step."""

    def __init__(self, context: Context, game: StarsGame, open_walkthrough: Action) -> None:
        super().__init__(context, GamePosition(), PACE_MS)
        self._context = context
        self._game = game
        self._open_walkthrough = open_walkthrough
        self._numbers = meant_moves(game.history.moves, game.move_seconds, game.hint_moves)
        self._pauses = self._seconds_before_each_move()
        # The bars get their room at once, so that the board stays put when they come.
        self.replay.bars = [0] if self._pauses else []
        self.moments: list[int] = []
        """The frames that show a moment's move. Those of its step follow each."""

    def start(self) -> None:
        self.replay.jump(0)
        self._runner.run(self._work_out(), lambda _: self.replay.jump(0))

    @property
    def offer(self) -> Choice | None:
        """The button that fits the frame. Where nothing is left to review, it leads on."""
        words, replay = self._words, self.replay
        if not replay.is_whole:
            return None
        if hint := self.frame.hint:
            drill = practice_address(hint.technique)
            return Choice(words("review.practise"), partial(self._context.follow, drill))
        if replay.is_at_end or not self.moments:
            return Choice(words("stars.reasoning.open"), self._open_walkthrough)
        if replay.index in self.moments and self.frames[replay.index + 1].hint:
            return Choice(words("review.show_step"), partial(replay.jump, replay.index + 1))
        return Choice(words("review.next_moment"), self.go_to_next_moment)

    @property
    def offers_other_moment(self) -> bool:
        """During a step the offer is its drill, so a second button leads to the other moment."""
        return self.frame.hint is not None and len(self.moments) > 1

    def go_to_next_moment(self) -> None:
        later = (index for index in self.moments if index > self.replay.index)
        self.replay.jump(next(later, self.moments[0]))

    def _seconds_before_each_move(self) -> dict[int, int]:
        """Of the player's own moves. Nothing for an old save, or where the clock is hidden."""
        seconds = self._game.move_seconds
        if seconds is None or not self._context.settings.clock:
            return {}
        spans, hint_moves = pairwise([0, *self._numbers]), self._game.hint_moves
        return {end: sum(seconds[start:end]) for start, end in spans if end not in hint_moves}

    def _work_out(self) -> Work[None]:
        words, game, positions = self._words, self._game, self._game.history.positions
        doubtful = yield from first_doubtful_move(game)
        moments = self._longest_pause()
        if doubtful:
            moments[doubtful.number] = self._doubt(doubtful)
        opening = "review.start_timed" if self._pauses else "review.start"
        frames = [
            ReplayPage(positions[0], text=words(opening, time=words.duration(game.elapsed_ms)))
        ]
        seconds, counts, at_moments = [0], [0], []
        for count, number in enumerate(self._numbers, 1):
            frame = self._move_frame(count, number)
            if moment := moments.get(number):
                at_moments.append(len(frames))
                frames.append(frame._replace(text=moment.text, picture=moment.picture))
                frames += yield from self._step_frames(moment.before)
            else:
                frames.append(frame)
            seconds.append(self._pauses.get(number, 0))
            seconds += [0] * (len(frames) - len(seconds))
            counts += [count] * (len(frames) - len(counts))
            yield
        ending = words("review.end" if doubtful else "review.flawless")
        self.frames, self.moments = [*frames, ReplayPage(game.position, text=ending)], at_moments
        self.replay.stops = [n for n, one in enumerate(frames) if one.hint or n in at_moments]
        self.replay.bars = seconds if self._pauses else []
        self.replay.counts = [*counts, counts[-1]]
        self.replay.grow(len(frames), is_whole=True)

    def _move_frame(self, count: int, number: int) -> ReplayPage:
        words, position = self._words, self._game.history.positions[number]
        is_hint = number in self._game.hint_moves
        text = words("review.move_by_hint" if is_hint else "review.move", number=count)
        if self._pauses.get(number):
            time = words.duration(1000 * self._pauses[number])
            text = words("review.move_timed", number=count, time=time)
        changed = position.marks.differences(self._before(count).marks)
        if not changed:
            return ReplayPage(position, text=text)
        cells = describe_cells(words, self._game.board.size, changed)
        return ReplayPage(position, text=text, description=words("review.changed", cells=cells))

    def _before(self, count: int) -> GamePosition:
        """The position that the move with this place among the meant ones starts from."""
        return self._game.history.positions[self._numbers[count - 2] if count > 1 else 0]

    def _longest_pause(self) -> dict[int, _Moment]:
        number = max(self._pauses, key=self._pauses.__getitem__, default=0)
        if not number or self._pauses[number] < LONG_PAUSE_S:
            return {}
        before = self._before(self._numbers.index(number) + 1)
        changed = self._game.history.positions[number].marks.differences(before.marks)
        text = self._words("review.pause", time=self._words.duration(1000 * self._pauses[number]))
        return {number: _Moment(text, _framed(changed) if changed else None, before)}

    def _doubt(self, move: DoubtfulMove) -> _Moment:
        picture = {
            Doubt.WRONG_STAR: Picture(Say.LOOK_AT_WRONG_STAR, circled=move.cells),
            Doubt.WRONG_DOT: Picture(Say.LOOK_AT_WRONG_DOT, circled=move.cells),
            Doubt.WRONG_BOX: Picture(Say.LOOK_AT_WRONG_BOX, wrong_box=move.cells),
        }.get(move.doubt, _framed(move.cells))
        return _Moment(self._words(f"review.doubt.{move.doubt.value}"), picture, move.before)

    def _step_frames(self, position: GamePosition) -> Work[list[ReplayPage]]:
        """What İpucu would have shown, if that is a step which a drill teaches."""
        hint = yield from hint_for(self._words, self._game.puzzle, position, lambda _: False)
        if hint.technique not in TECHNIQUES:
            return []
        look = ReplayPage(position, hint, text=self._words("review.step"))
        return [look, *(ReplayPage(position, hint, page) for page in range(1, hint.count))]


def _framed(cells: CellSet) -> Picture:
    return Picture(Say.LOOK_HERE, outlines=(cells,))
