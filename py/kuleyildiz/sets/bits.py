"""Whole numbers packed into a string of zeros and ones."""

_GROUP = 3


def write_bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"


def write_open(number: int) -> str:
    """A number with no upper limit: three bits at a time, lowest first, then 1 if more follow."""
    rest, lowest = divmod(number, 2**_GROUP)
    return write_bits(lowest, _GROUP) + ("1" + write_open(rest) if rest else "0")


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

    def take_open(self) -> int:
        number, shift = self.take(_GROUP), _GROUP
        while self.take(1):
            number |= self.take(_GROUP) << shift
            shift += _GROUP
        return number
