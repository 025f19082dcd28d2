"""Tells a built site its public address, which search engines and link previews need in full.

The build runs this file too, so it imports nothing of the game.
"""

import re
from argparse import ArgumentTypeError
from html import escape
from urllib.parse import quote, urlsplit

# A tag that must name a file in full has that file's path within the site in `data-path`.
_LINK = re.compile(r'(href|content)="[^"]*" data-path="([^"]*)"')
_CANONICAL = re.compile(r'<link rel="canonical" href="([^"]*)"[^>]*>')
_PREVIEW_ADDRESS = re.compile(r'<meta property="og:url"[^>]*>')


def site_address(text: str) -> str:
    """The address of the site's folder, from the way that people write it."""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in parts.netloc:
        raise ArgumentTypeError(f"{text!r} is not an address like https://example.org/games/")
    folder = quote(parts.path, safe="/%~").removesuffix("/index.html").rstrip("/")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{folder}/"


def with_address(files: dict[str, bytes], address: str) -> dict[str, bytes]:
    """The site's files, with full addresses in the head of each page, and with a sitemap."""
    pages = {
        name: _addressed(content.decode(), address)
        for name, content in sorted(files.items())
        if name.endswith(".html")
    }
    entries = "".join(
        f"<url><loc>{own}</loc></url>\n"
        for page in pages.values()
        for own in _CANONICAL.findall(page)
    )
    sitemap = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )
    texts = {**pages, "sitemap.xml": sitemap}
    return files | {name: text.encode() for name, text in texts.items()}


def _addressed(page: str, address: str) -> str:
    page = _LINK.sub(lambda m: f'{m[1]}="{escape(address)}{m[2]}" data-path="{m[2]}"', page)
    page = _PREVIEW_ADDRESS.sub("", page)  # of an earlier address
    return _CANONICAL.sub(r'\g<0><meta property="og:url" content="\1">', page)
