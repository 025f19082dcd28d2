"""Keeps a tap that was meant for one control from pressing what has just taken its place."""

from collections.abc import Callable
from math import dist, inf

from kuleyildiz.core.gestures import Pixel

SAME_PLACE_PX = 40
DOUBLE_TAP_MS = 450
SLOWEST_RUN_MS = 1900
"""Taps that are further apart than this are each aimed anew."""
UNEVENNESS = 1.4
"""In a steady run, a pause may be this much longer than the one before it."""


class TapGuard:
    """Follows the taps that fall on one spot, and knows what the first of them was aimed at.

    It needs no word from screens or dialogs. `target_at` says what lies at a place now, as any
    value that compares equal for as long as the same control is there with the same meaning.
    """

    def __init__(self, target_at: Callable[[Pixel], object]) -> None:
        self._target_at = target_at
        self._aimed_at: object = None
        self._aimed_pixel: Pixel = (inf, inf)
        self._last_pixel: Pixel = (inf, inf)
        self._lifted_ms = -inf
        self._run_ends_after_ms: float = DOUBLE_TAP_MS

    def is_stray(self, target: object, pixel: Pixel, now_ms: float) -> bool:
        """Call this as a finger lands. A stray tap must do nothing."""
        pause = now_ms - self._lifted_ms
        near = dist(pixel, self._last_pixel) <= SAME_PLACE_PX
        repeats = near and target == self._aimed_at and pause <= SLOWEST_RUN_MS
        stray = (
            near
            and target != self._aimed_at
            and pause <= self._run_ends_after_ms
            # If the first control is still there, the finger has simply moved on to its neighbour.
            and self._target_at(self._aimed_pixel) != self._aimed_at
        )
        steady_pause = pause * UNEVENNESS if repeats or stray else 0
        self._run_ends_after_ms = min(max(DOUBLE_TAP_MS, steady_pause), SLOWEST_RUN_MS)
        self._last_pixel = pixel
        if not stray:
            self._aimed_at, self._aimed_pixel = target, pixel
        return stray

    def lift(self, now_ms: float) -> None:
        self._lifted_ms = now_ms

    def expect_more(self) -> None:
        """The last tap has won a game. A child may not have noticed, and tap on at any pace."""
        self._run_ends_after_ms = SLOWEST_RUN_MS
