"""The typeface, cut to the letters in use and put inside the style sheet.

It thus arrives with the page, and no text is ever drawn in another font first.
"""

import base64
import re
import string
from functools import cache

from tools.build.files import ROOT, STATIC, read_files, run_node

FONT_FILE = re.compile(r'url\("?([^")]+\.ttf)"?\)')
SOURCES = ("index.html", "py/**/*.py", "py/kuleyildiz/text/*/*.json", "static/styles/*.css")
TYPED_BY_PLAYERS = string.printable + "ÂÇĞİÎÖŞÛÜâçğıîöşûüÉé\N{NO-BREAK SPACE}‘’“”«»–—…·•°×÷₺"  # noqa: RUF001

# The Open Font License keeps a typeface's own name for unchanged copies. A font holds its names in
# UTF-16, and another of the same length leaves every offset in the file as it is.
RESERVED_NAME, OUR_NAME = (name.encode("utf-16-be") for name in ("Andika", "Yildiz"))


def embed_fonts(style: str) -> str:
    """The style sheet, with a data URL in place of each font file's path."""
    letters = _letters_in_use()
    return FONT_FILE.sub(lambda match: _embedded(match[1], letters), style)


@cache
def _embedded(path: str, letters: str) -> str:
    font = (STATIC / "styles" / path).read_bytes().replace(RESERVED_NAME, OUR_NAME)
    subset = run_node("run_subset.js", letters, stdin=font)
    return f"url(data:font/woff2;base64,{base64.b64encode(subset).decode()})"


def _letters_in_use() -> str:
    sources = b"".join(read_files(ROOT, *SOURCES).values()).decode()
    return "".join(sorted(set(sources + TYPED_BY_PLAYERS)))
