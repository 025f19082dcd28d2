"""The snippet in docs/hosting.md, on a page of another site."""

import re

import pytest
from playwright.sync_api import expect

from tools.boards import REGIONS
from tools.build.files import ROOT
from tools.host import Host

pytestmark = pytest.mark.unpainted

DOCUMENTED_SITE = "https://example.org/oyunlar/"
SAVED_MS = "() => JSON.parse(localStorage[`kuleyildiz:stars:${history.state.game}`]).elapsed_ms"


@pytest.fixture
def embed(open_page, site_url, tmp_path):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    snippet = re.search(r"<iframe.*?</iframe>", manual, re.DOTALL)[0]
    open_page.allow_origin(site_url)

    with Host(tmp_path) as school:

        def embed(game="hanoi", attributes=""):
            frame = snippet.replace(DOCUMENTED_SITE, site_url).replace("#/hanoi", f"#/{game}")
            frame = frame.replace("<iframe", f"<iframe {attributes}")
            head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
            (tmp_path / "index.html").write_text(f"{head}<input>{frame}", encoding="utf-8")
            # By name rather than by number, it is another site as well as another origin.
            url = school.url.replace("127.0.0.1", "localhost")
            page = open_page("", url=url, size=(800, 800), wait=False)
            game = page.frame_locator("iframe")
            game.locator("html[data-ready]").wait_for(timeout=60_000)
            return page, game

        yield embed


@pytest.mark.parametrize(
    "attributes", ["", 'sandbox="allow-scripts allow-same-origin allow-popups"']
)
def test_the_game_takes_keys_once_it_has_the_focus(embed, attributes):
    page, game = embed(attributes=attributes)
    page.click("input")
    page.keyboard.type("13")
    expect(game.locator("[data-stat='moves']")).to_have_text("0")

    game.locator("h1:visible").click()
    page.keyboard.type("13")
    expect(game.locator("[data-disk='1']")).to_have_attribute("data-on", "3")


def test_one_game_fills_the_frame_and_offers_its_own_tab(open_page, embed):
    page, game = embed("yildizlar")
    root = game.locator("html")
    assert root.evaluate("e => e.scrollHeight <= innerHeight && e.scrollWidth <= innerWidth")
    expect(game.locator("a:visible")).to_have_count(1)

    game.locator("[data-cell='0,0']").click()
    expect(game.locator("a:visible")).to_have_attribute("href", re.compile("moves%22%3A%22s0"))
    with page.context.expect_page() as opened:
        game.locator("a:visible").click()
    tab = opened.value
    open_page.wait_until_ready(tab)
    assert "embed" not in tab.url
    assert tab.evaluate(REGIONS) == root.evaluate(f"() => {REGIONS}")
    expect(tab.locator("[data-cell='0,0']")).to_have_attribute("data-mark", "star")


def test_an_embed_stays_one_has_a_way_back_and_keeps_time_only_in_sight(embed):
    page, game = embed("yildizlar")
    root, back = game.locator("html"), game.get_by_role("button", name="Geri dön")
    game.locator("[data-cell='0,0']").click()
    regions = root.evaluate(f"() => {REGIONS}")
    expect(back).to_have_count(0)
    for action, link in (("calendar", "dialog a[data-daily='board']"), ("edit", None)):
        game.locator("[data-action='more']").click()
        game.locator(f"[data-action='{action}']").click()
        if link:
            game.locator(link).first.click()
        else:
            expect(game.locator("a:visible")).to_have_attribute("href", re.compile("drawing=A"))
        expect(back).to_be_visible()
        expect(game.locator("#announcer")).to_be_empty()
        expect(root).to_have_attribute("data-embed", "")
        back.click()
        expect(back).to_have_count(0)
        assert root.evaluate(f"() => {REGIONS}") == regions
        expect(game.locator("[data-cell='0,0']")).to_have_attribute("data-mark", "star")

    def saved_ms():
        return root.evaluate(SAVED_MS)

    page.evaluate("document.body.style.height = '9000px'; scrollTo(0, 5000)")
    page.wait_for_timeout(300)
    stopped_at = saved_ms()
    page.wait_for_timeout(1200)
    assert saved_ms() == stopped_at
    page.evaluate("scrollTo(0, 0)")
    page.frames[1].wait_for_function(f"({SAVED_MS})() > {stopped_at}")
