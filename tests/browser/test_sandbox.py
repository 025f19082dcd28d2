"""The `sandbox` value that docs/hosting.md gives, on another page of the same site."""

import re

from tools.build.files import ROOT
from tools.host import Host

SAVE_A_FILE = """() => {
  const href = URL.createObjectURL(new Blob(["{}"]));
  Object.assign(document.createElement("a"), { href, download: "backup.json" }).click();
}"""
PRINTS = """() => {
  let asked = false;
  addEventListener("beforeprint", () => (asked = true));
  print();
  return asked;
}"""


def test_the_games_own_tab_shares_the_records_and_may_download_and_print(
    open_page, site_url, tmp_path
):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    sandbox = re.search(r'sandbox="[^"]+"', manual)[0]
    frame = f'<iframe {sandbox} src="{site_url}#/hanoi?embed=1" width="700" height="640"></iframe>'
    (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{frame}')
    open_page.allow_origin(site_url)

    with Host(tmp_path) as school:
        page = open_page("", url=school.url, size=(800, 800), wait=False)
        game = page.frame_locator("iframe").locator("html[data-ready]")
        game.evaluate("() => localStorage.setItem('note', 'from the frame')", timeout=60_000)
        with page.context.expect_page() as opened:
            game.locator("a:visible").click()
    tab = opened.value
    open_page.wait_until_ready(tab)

    assert tab.evaluate("localStorage.getItem('note')") == "from the frame"
    with tab.expect_download() as download:
        tab.evaluate(SAVE_A_FILE)
    assert download.value.suggested_filename == "backup.json"
    assert tab.evaluate(PRINTS)
