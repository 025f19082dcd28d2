"""Draws the icons and the image for link previews from the game's own picture: `make icons`."""

from playwright.sync_api import sync_playwright

from kuleyildiz.sky.earned import Sky
from kuleyildiz.sky.preview import preview_of
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.sky.picture import POSTER_SIZE, poster
from kuleyildiz.web.sky.scenery import Scenery
from tools import chromium
from tools.build.bundle import bundle
from tools.build.files import STATIC
from tools.build.fonts import embed_fonts

ICONS = STATIC / "icons"
ICON_SKY = Sky(towers=1)
SHARED_SKY = Sky(tuple(Sky().figures[:40]), boards=150, towers=150, fine_towers=150, weeks=6)

# Name, side in pixels, the side of the view in the drawing's units, and whether it has corners
# of its own. Android and iOS cut their own shape out of the last two.
PICTURES = [
    ("icon-192", 192, 440, True),
    ("icon-512", 512, 440, True),
    ("maskable-512", 512, 600, False),
    ("apple-180", 180, 460, False),
]


def icon(view: int, *, rounded: bool) -> Markup:
    scenery = Scenery("icon", preview_of(ICON_SKY).layers)
    x, y = -view // 2, -170 - view // 2
    corners = tag("rect", x=x, y=y, width=view, height=view, rx=view * 0.22 if rounded else 0)
    return tag(
        "svg",
        scenery.definitions(),
        tag("clipPath", corners, id="corners"),
        tag("g", scenery.icon(), clip_path="url(#corners)"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{x} {y} {view} {view}",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def main() -> None:
    (ICONS / "icon.svg").write_text(icon(440, rounded=True) + "\n", encoding="utf-8")
    words = Words()
    drawings = {
        f"{name}.png": (icon(view, rounded=rounded), (side, side))
        for name, side, view, rounded in PICTURES
    }
    # As a PNG it would be too large for some chat programs to show.
    drawings["share.jpg"] = poster(words, SHARED_SKY, words("page.tagline")), POSTER_SIZE
    style = embed_fonts(bundle(STATIC / "styles" / "fonts.css")) + "body {margin: 0}"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium.launch_options()).new_page()
        for name, (drawing, (width, height)) in drawings.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f"<style>{style}</style>{drawing}")
            page.screenshot(path=ICONS / name, omit_background=name.endswith(".png"))


if __name__ == "__main__":
    main()
