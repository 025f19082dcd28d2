"""Draws the PNG icons from icon.svg, for the systems that take no SVG: `make icons`."""

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.build.files import STATIC

ICONS = STATIC / "icons"
PAPER = "#f6efe2"

# Name, side in pixels, the share of it that the drawing takes, and what lies behind the drawing.
# Android and iOS cut their own shape out of the last two.
PICTURES = [
    ("icon-192", 192, 1.0, "none"),
    ("icon-512", 512, 1.0, "none"),
    ("maskable-512", 512, 0.75, PAPER),
    ("apple-180", 180, 0.92, PAPER),
]


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium.launch_options()).new_page()
        for name, side, share, background in PICTURES:
            style = f"body {{margin: 0; background: {background}}} svg {{scale: {share}}}"
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f"<style>{style}</style>{drawing}")
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
