"""Rewrites a line for the ear, where a voice would stumble over what is clear to the eye."""

import re

from kuleyildiz.text.catalog import Words

SIZE = re.compile(r"(\d+)×(\d+)")
SHARE = re.compile(r"(\d+)\s/\s(\d+)")
ORDINAL = re.compile(r"(?<![\d.])(\d+)\.(?=,|\s(\w))")
PAUSE = re.compile(r"\s[·→]\s")


def spoken(words: Words, line: str) -> str:
    """`6×6` becomes `6 by 6`, and the Turkish `3. satır` becomes `üçüncü satır`."""
    ordinals = dict(enumerate(words("speech.ordinals").split(", "), 1))

    def ordinal(match: re.Match[str]) -> str:
        ends_sentence = match[2] and not match[2].islower()
        return match[0] if ends_sentence else ordinals.get(int(match[1]), match[0])

    line = ORDINAL.sub(ordinal, line)
    line = SIZE.sub(lambda match: words("speech.size", rows=match[1], columns=match[2]), line)
    line = SHARE.sub(lambda match: words("speech.share", part=match[1], whole=match[2]), line)
    return PAUSE.sub(", ", line)
