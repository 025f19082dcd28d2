"""Where a screenshot has straight edges.

A loop over a million pixels would take seconds. So each row is one big integer, and one
subtraction compares all its bytes at once (SWAR: SIMD within a register).
"""

from typing import NamedTuple, TypeAlias

from kuleyildiz.core.work import Work
from kuleyildiz.stars.formats.screenshots.screenshot import Screenshot

EdgeLines: TypeAlias = list[int]
"""For each row of pixels, or each column, one bit for each pixel on an edge that runs along it."""

_LEAST_CONTRAST = 10
_LEAST_LENGTH = 10
"""Letters and JPEG blocks make shorter edges than this, and the sides of cells longer ones."""

_HALVED = bytes(value // 2 for value in range(256))
_HORIZONTAL, _VERTICAL = 0x80, 0x40


class Edges(NamedTuple):
    """The vertical edges in each column, and the horizontal edges in each row."""

    vertical: EdgeLines
    horizontal: EdgeLines

    def outside(self, xs: list[float], ys: list[float]) -> "Edges":
        """Without those in the square that these lines rule, and on its rim."""
        rim = (xs[1] - xs[0]) / 5

        def cleared(edges: EdgeLines, lines: list[float], crossings: list[float]) -> EdgeLines:
            kept = ~span(crossings[0] - rim, crossings[-1] + rim)
            first, last = lines[0] - rim, lines[-1] + rim
            return [bits & kept if first <= at <= last else bits for at, bits in enumerate(edges)]

        return Edges(cleared(self.vertical, xs, ys), cleared(self.horizontal, ys, xs))


def find_edges(screenshot: Screenshot) -> Work[Edges]:
    width, height, _ = screenshot
    flags = yield from _edge_flags(screenshot)
    columns = [slice(x, None, width) for x in range(width)]
    rows = [slice(y * width, (y + 1) * width) for y in range(height)]
    return Edges(
        (yield from _long_edges(flags, _VERTICAL, columns)),
        (yield from _long_edges(flags, _HORIZONTAL, rows)),
    )


def _edge_flags(screenshot: Screenshot) -> Work[bytes]:
    """A byte for each pixel: whether the pixels above and below, or left and right, differ."""
    width, height, rgba = screenshot
    stride = 4 * width
    # Halved values leave the top bit of each byte free, to catch that byte's borrow.
    top_bits = int.from_bytes(b"\x80\x80\x80\0" * width)
    bias = int.from_bytes(bytes([0x80 - _LEAST_CONTRAST // 2]) * stride)

    def row(y: int) -> int:
        y = min(y, height - 1)
        return int.from_bytes(rgba[y * stride : (y + 1) * stride].translate(_HALVED))

    def differing(one: int, other: int) -> int:
        gap = one - other
        return (bias + gap | bias - gap) & top_bits

    flags = []
    above = here = row(0)
    for y in range(height):
        below = row(y + 1)
        found = differing(above, below) | differing(here, here >> 64) << 32 >> 1
        found |= found << 8 | found << 16
        flags.append(found.to_bytes(stride + 8)[8::4])
        above, here = here, below
        if y % 16 == 0:
            yield
    return b"".join(flags)


def _long_edges(flags: bytes, direction: int, lines: list[slice]) -> Work[EdgeLines]:
    as_digit = bytes(ord("1" if value & direction else "0") for value in range(256))
    found = []
    for number, line in enumerate(lines):
        found.append(_long_runs(int(flags[line].translate(as_digit)[::-1], 2)))
        if number % 64 == 0:
            yield
    return found


def _long_runs(bits: int) -> int:
    """Morphological opening: shorten every run, and lengthen again those that are left."""
    bits = run_starts(bits, _LEAST_LENGTH)
    for _ in range(_LEAST_LENGTH - 1):
        bits |= bits << 1
    return bits


def run_starts(bits: int, length: int) -> int:
    """The bits from which so many in a row are set."""
    checked = 1
    while checked < length:
        step = min(checked, length - checked)
        bits &= bits >> step
        checked += step
    return bits


def near(edges: EdgeLines, line: float, reach: float) -> range:
    """The rows or columns of pixels within reach of a line."""
    return range(max(0, round(line - reach)), min(len(edges), round(line + reach)))


def span(start: float, end: float) -> int:
    """The bits of a stretch of pixels."""
    return (1 << max(0, round(end))) - (1 << max(0, round(start)))
