"""Whole numbers packed into a string of zeros and ones."""


def write_bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"


class BitReader:
    """Takes numbers from the front of such a string. Past its end it raises ValueError."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._place = 0

    def take(self, width: int) -> int:
        start, self._place = self._place, self._place + width
        if self._place > len(self._bits):
            raise ValueError("too few bits")
        return int(self._bits[start : self._place], 2)
