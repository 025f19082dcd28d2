"""Evenly spaced lines along one axis of a screenshot."""

from bisect import bisect
from math import sqrt
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import SIZES
from kuleyildiz.stars.formats.screenshots.edges import EdgeLines

LEAST_PITCH = 14
_MOST_CROPPED = 0.45
"""So much of a cell may lie outside the screenshot. Its centre, where a mark is, stays inside."""
_MOST_PEAKS = 90
_MOST_SPACINGS = 30


class Spacing(NamedTuple):
    """Lines at `first`, `first + pitch` and so on, and how well the edges bear them out."""

    strength: float
    first: float
    pitch: float
    lines: int

    def positions(self, limit: int) -> list[float]:
        """With two more lines at each end, since a board's outer lines may be faint or cropped."""
        slack = self.pitch * _MOST_CROPPED
        every = (self.first + number * self.pitch for number in range(-2, self.lines + 2))
        return [position for position in every if -slack <= position <= limit + slack]

    def covers(self, other: "Spacing") -> bool:
        """Whether the other's lines are all among these."""
        start = (other.first - self.first) / self.pitch
        end = start + (other.lines - 1) * other.pitch / self.pitch
        first = round(start)
        is_aligned = abs(start - first) < 0.12 and abs(end - first - other.lines + 1) < 0.12
        return is_aligned and 0 <= first <= self.lines - other.lines


def find_spacings(edges: EdgeLines) -> Work[list[Spacing]]:
    """The likeliest grids, strongest first."""
    lengths = _smoothed(edges)
    length_at = _joined(_peaks(lengths), lengths)
    peaks = list(length_at)
    found = []
    for index, first in enumerate(peaks):
        for second in peaks[index + 1 :]:
            if second - first >= LEAST_PITCH:
                lines = _follow(peaks, first, second)
                if len(lines) >= SIZES[0] - 1:
                    found.append(_fitted(lines, length_at))
        yield
    best: list[Spacing] = []
    for spacing in sorted(found, reverse=True):
        if not any(kept.covers(spacing) for kept in best):
            best.append(spacing)
        if len(best) == _MOST_SPACINGS:
            break
        yield
    return best


def longest_lines(edges: EdgeLines, count: int) -> list[float]:
    """Where the lines with the most edge are, in order, between the screenshot's own two ends."""
    lengths = _smoothed(edges)
    longest = sorted(_peaks(lengths), key=lengths.__getitem__)[-count:]
    return [0, *sorted(place + 0.5 for place in longest), len(edges)]


def _smoothed(edges: EdgeLines) -> list[int]:
    """A line has an edge on either side. Blurred, they make one peak in its middle."""
    lengths = [line.bit_count() for line in edges]
    for _ in range(2):
        padded = [0, 0, *lengths, 0, 0]
        lengths = [sum(padded[place : place + 5]) for place in range(len(lengths))]
    return [length // 15 for length in lengths]


def _peaks(lengths: list[int]) -> list[int]:
    """The places that have more edge than their neighbours."""
    peaks = [
        place
        for place, length in enumerate(lengths)
        if length >= LEAST_PITCH / 2
        and length > max(lengths[max(place - 3, 0) : place], default=0)
        and length >= max(lengths[place : place + 4])
    ]
    return sorted(sorted(peaks, key=lengths.__getitem__)[-_MOST_PEAKS:])


def _joined(peaks: list[int], lengths: list[int]) -> dict[int, int]:
    """Each line's place and length. The two edges of a heavy line make a peak each."""
    lines: dict[int, int] = {}
    for peak in peaks:
        last, length = next(reversed(lines), -LEAST_PITCH), lengths[peak]
        if last in peaks and peak - last < LEAST_PITCH - 2 and 0.8 < length / lines[last] < 1.25:
            lines[(last + peak) // 2] = max(length, lines.pop(last))
        else:
            lines[peak] = length
    return lines


def _follow(peaks: list[int], first: int, second: int) -> dict[int, int]:
    """The peaks that go on at this distance, by their numbers. Now and then one may be missing."""
    lines, last, pitch = {0: first, 1: second}, 1, float(second - first)
    for number in range(2, SIZES[-1] + 3):
        if (nearest := _peak_near(peaks, first + number * pitch, pitch)) is not None:
            lines[number], last, pitch = nearest, number, (nearest - first) / number
        elif number - last > 1 or number - len(lines) > (number + 1) // 3:
            break
    # Among uneven lines the first two may mislead, so a start further in also looks back.
    while len(lines) > SIZES[0] and (
        (earlier := _peak_near(peaks, lines[0] - pitch, pitch)) is not None
    ):
        lines = {0: earlier} | {number + 1: place for number, place in lines.items()}
    return lines


def _peak_near(peaks: list[int], expected: float, pitch: float) -> int | None:
    index = bisect(peaks, expected)
    nearest = min(peaks[max(index - 1, 0) : index + 1], key=lambda peak: abs(peak - expected))
    return nearest if abs(nearest - expected) <= 2 + pitch / 14 else None


def _fitted(lines: dict[int, int], lengths: dict[int, int]) -> Spacing:
    """The least-squares line through the peaks."""
    middle, mean = sum(lines) / len(lines), sum(lines.values()) / len(lines)
    pitch = sum((number - middle) * place for number, place in lines.items()) / sum(
        (number - middle) ** 2 for number in lines
    )
    first = mean - middle * pitch
    # A board is square, so edge beyond the length of its side is something else's.
    side = pitch * max(lines)
    # Lines that fall in step by chance do so only roughly.
    slack = 1 + pitch / 40
    strength = sum(
        min(lengths[place], side) / (1 + ((place - first - number * pitch) / slack) ** 2)
        for number, place in lines.items()
    )
    # The root keeps a small board from being crowded out by the long lines of the page around it.
    strength *= len(lines) / (max(lines) + 1) / sqrt(pitch)
    return Spacing(strength, first + 0.5, pitch, max(lines) + 1)
