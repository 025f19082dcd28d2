"""Takes the README's picture from the built site: `make screenshots`."""

import json
from base64 import b64encode
from pathlib import Path
from typing import Literal, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from kuleyildiz.saves.store import PREFIX
from kuleyildiz.saves.wins import WINS, Wins
from kuleyildiz.sky.earned import Sky
from kuleyildiz.stars.play.lit_figures import LIT_FIGURES
from tools import chromium
from tools.host import Host

PICTURE = Path("docs/images/screens.png")
ANIMATIONS_END_MS = 4000
EARNED = {
    PREFIX + LIT_FIGURES.name: LIT_FIGURES.text(tuple(Sky().figures[:22])),
    **{
        PREFIX + WINS.key(puzzle): WINS.text(Wins({"example": 30}, []))
        for puzzle in ("hanoi", "stars")
    },
}
"""About a month of play."""


class Scene(NamedTuple):
    address: str
    keys: str = ""
    theme: Literal["light", "dark"] = "light"


SCENES = [
    Scene("#/"),
    Scene("#/yildizlar?figure=tulip"),
    Scene("#/hanoi?disks=5", "13 12 32 13 21 23 13 h"),
    Scene("#/yildizlar?size=9&level=easy&stars=2", "hh"),
    Scene("#/yolculuk", theme="dark"),
]


def photograph(browser: Browser, site: str, scene: Scene) -> bytes:
    page = browser.new_page(
        viewport={"width": 390, "height": 720},
        device_scale_factor=2,
        color_scheme=scene.theme,
    )
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(EARNED)})")
    page.goto(site + scene.address)
    page.wait_for_selector("html[data-ready]")
    page.keyboard.type(scene.keys, delay=80)
    page.wait_for_timeout(ANIMATIONS_END_MS)
    return page.screenshot()


def main() -> None:
    with sync_playwright() as playwright, Host(Path("dist")) as host:
        browser = playwright.chromium.launch(**chromium.launch_options())
        shots = [photograph(browser, host.url, scene) for scene in SCENES]
        style = "body {margin: 0; display: flex; gap: 16px} img {width: 390px; border-radius: 24px}"
        images = "".join(
            f'<img src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots
        )
        sheet = browser.new_page(viewport={"width": 406 * len(shots) - 16, "height": 720})
        sheet.set_content(f"<style>{style}</style>{images}")
        sheet.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    main()
