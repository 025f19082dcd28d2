"""Games at half their size, so that a class's school year fits the browser's 5 MiB."""

import zlib
from binascii import a2b_base64, b2a_base64

MARK = "z1:"
_RAW_DEFLATE = -zlib.MAX_WBITS
# A game is too short to repeat itself, so it is compressed against this. Stored games cannot be
# read without it: another dictionary needs another mark.
_DICTIONARY = (
    b'{"version":3,"variant":"classic","start":"111","timed":true,"solver_used":false,'
    b'"moves":"13 12 32 13 21 23 13 12 32 31 21 32 13 12 32","undone":"","won":false,'
    b'"level":"medium","origin":"generated","origin":"daily","day":"20","met_before":false,'
    b'{"version":3,"board":"AAABB-CCCDD-EEEFF-GGGHH","stars_per_unit":1,"solution":"",'
    b'"level":"easy","origin":"brought","met_before":true,"open_on_its_day":false,"moves":"d",'
    b'"undone":"","won":true,"elapsed_ms":,"hinted":false,"set_record":false,"given_up":false,'
    b'"started_over":false,"back":"","played_at":1,"family":"","lineage":"'
)


def compressed(text: str) -> str:
    deflater = zlib.compressobj(wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    data = deflater.compress(text.encode()) + deflater.flush()
    return MARK + b2a_base64(data, newline=False).decode()


def expanded(stored: str) -> str:
    """What cannot be expanded stays as it is, and is then found to be damaged like any entry."""
    if not stored.startswith(MARK):
        return stored
    inflater = zlib.decompressobj(_RAW_DEFLATE, _DICTIONARY)
    try:
        text = inflater.decompress(a2b_base64(stored.removeprefix(MARK))).decode()
    except (zlib.error, ValueError):
        return stored
    return text if inflater.eof else stored
