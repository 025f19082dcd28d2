"""One visit is enough to play without the server, and a new build waits to be accepted."""

import shutil
from collections import Counter
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from kuleyildiz.text.catalog import Words
from tools.build import python
from tools.build.site import build
from tools.host import Reply

pytestmark = pytest.mark.unpainted

SECOND_BUILD = "document.documentElement.dataset.build === 'second'"
CACHED = """async () => {
  const urls = {};
  for (const name of await caches.keys())
    urls[name] = (await (await caches.open(name)).keys()).map((request) => request.url);
  return urls;
}"""
TRY_TO_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => (installing.onstatechange = resolve));
  return installing.state;
}"""
LOSE = """async (urls) => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const url of urls) await cache.delete(url);
}"""
OFFER_TO_INSTALL = """() => {
  const prompt = () => (window.prompts = (window.prompts ?? 0) + 1);
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
}"""
IMAGE_WIDTH = """async (src) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image.width;
}"""


@pytest.fixture(scope="module")
def second_site(tmp_path_factory, site):
    """A later release, whose Python marks the page."""
    folder = tmp_path_factory.mktemp("second")
    mark = 'import js\njs.document.documentElement.dataset.build = "second"\n'
    (folder / "main.py").write_text(mark + python.MAIN.read_text(encoding="utf-8"), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(python, "MAIN", folder / "main.py")
        # Only main.py differs, so the game need not be compiled again.
        (game,) = site.glob("game-*/game.zip")
        patch.setattr(python, "compiled_game", lambda *_: game.read_bytes())
        build(folder / "site")
    return folder / "site"


@pytest.fixture
def visit(open_page, host):
    def visit(address):
        page = open_page(address, url=host.url, service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        return page

    return visit


def update_button(page):
    return page.locator("#notices").get_by_role("button", name=Words()("common.update"))


def look_for_update(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_one_visit_to_the_home_screen_is_enough(open_page, visit, host):
    open_page.expect_error("fetching the script")  # the browser's own look for an update
    host.compress = True  # or the WebAssembly is too large for the cache of a test's profile
    page = visit("#/")
    assert [
        path for path, times in Counter(s.path for s in host.sent if s.size).items() if times > 1
    ] == []
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    hanoi = open_page("index.html?from=school#/hanoi", url=host.url, context=page.context)
    hanoi.click("[data-action='help']")
    expect(hanoi.get_by_role("dialog")).to_contain_text("Lucas")

    stars = open_page(Words("en")("articles.guide.path"), url=host.url, context=page.context)
    expect(stars.get_by_text("With no internet")).to_be_visible()
    stars.evaluate("location.hash = '#/yildizlar?size=7&level=hard'")
    expect(stars.locator("[data-cell]")).to_have_count(49)


def test_a_new_build_is_offered_and_never_mixed_in(open_page, visit, host, second_site):
    page = visit("#/hanoi")
    page.evaluate("caches.open('neighbour-precache-v2').then((c) => c.put('/a', new Response()))")
    page.keyboard.type("13")
    expect(update_button(page)).to_have_count(0)

    host.folder = second_site
    host.sent.clear()
    look_for_update(page)
    expect(update_button(page)).to_be_visible()
    assert not any("pyodide" in sent.path for sent in host.sent)

    other_tab = open_page("#/", url=host.url, context=page.context)
    assert not other_tab.evaluate(SECOND_BUILD)
    expect(update_button(other_tab)).to_be_visible()

    with page.expect_navigation():
        update_button(page).click()
    open_page.wait_until_ready(page)
    assert page.evaluate(SECOND_BUILD)
    expect(page.locator("[data-disk='1']")).to_have_attribute("data-on", "3")

    # The other tab plays on in the old build, even a screen that it had not opened yet.
    other_tab.click("a[href='#/yildizlar']")
    expect(other_tab.locator("[data-cell='0,0']")).to_be_visible()
    assert not other_tab.evaluate(SECOND_BUILD)
    with other_tab.expect_navigation():
        update_button(other_tab).click()
    open_page.wait_until_ready(other_tab)
    assert other_tab.evaluate(SECOND_BUILD)

    cached = page.evaluate(CACHED)
    assert len(cached.pop("neighbour-precache-v2")) == 1
    ((name, urls),) = cached.items()
    assert name.startswith("kuleyildiz")
    assert sum(url.endswith("game.zip") for url in urls) == 1


def test_a_half_published_build_is_refused(open_page, visit, host, site, second_site, tmp_path):
    page = visit("#/")
    host.folder = shutil.copytree(second_site, tmp_path / "half")
    shutil.copy(site / "index.html", host.folder)
    assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    expect(update_button(page)).to_have_count(0)


def test_an_update_that_met_spoilt_files_is_offered_once_they_are_repaired(
    visit, host, second_site
):
    page = visit("#/")
    host.folder = second_site
    for name, spoilt in (("main.py", Reply(b"", status=404)), ("game.zip", Reply(b"PK"))):
        host.tamper = lambda path, reply, n=name, s=spoilt: s if path.endswith(n) else reply
        host.sent.clear()
        assert page.evaluate(TRY_TO_UPDATE) == "redundant"
        assert host.sent[-1].path.endswith(name)

    host.tamper = lambda path, reply: reply
    look_for_update(page)
    expect(update_button(page)).to_be_visible()


def test_the_site_can_be_installed(visit, host):
    page = visit("#/")
    session = page.context.new_cdp_session(page)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.url
    for icon in page.request.get(found["url"]).json()["icons"]:
        width = page.evaluate(
            IMAGE_WIDTH,
            urljoin(found["url"], icon["src"]),
        )
        assert icon["sizes"] in ("any", f"{width}x{width}")


def open_offline_use(page):
    page.click("main:not([hidden]) [data-action='settings']")
    page.click("dialog [data-action='offline']")
    return page.locator(".offline-copy")


def test_the_check_finds_lost_files_and_fetches_them_again(open_page, host):
    page = open_page("#/", url=host.url, service_workers="allow")
    verdict = open_offline_use(page)
    expect(verdict).to_have_text(Words()("offline.copy.whole"))
    (whole,) = page.evaluate(CACHED).values()

    lost = [url for url in whole if "game.zip" in url or "lean-qr" in url]
    page.evaluate(LOSE, lost)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.tamper = lambda path, reply: Reply(b"", status=404) if "game.zip" in path else reply
    open_page.expect_error("integrity|404")
    page.locator("dialog").last.locator("[data-action='close']").click()
    page.click("[data-action='offline']")
    expect(verdict).to_contain_text("dosya eksik")

    host.tamper = lambda path, reply: reply
    page.click("[data-action='again']")
    expect(verdict).to_have_text(Words()("offline.copy.whole"))
    assert [sorted(urls) for urls in page.evaluate(CACHED).values()] == [sorted(whole)]


def test_an_offer_to_install_that_came_before_python_is_one_tap(open_page):
    early = f"addEventListener('DOMContentLoaded', {OFFER_TO_INSTALL})"
    page = open_page("#/yazdir", init_script=early)
    page.click("[data-action='offline']")
    # This test's browser refuses service workers.
    expect(page.locator(".offline-copy")).to_have_text(Words()("offline.copy.none"))
    install = page.locator("[data-action='install']")
    install.click()
    assert page.evaluate("prompts") == 1
    expect(install).to_be_hidden()

    page.evaluate(OFFER_TO_INSTALL)  # after a refusal, the browser offers again
    expect(install).to_be_visible()
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(page.locator(".install-way")).to_have_text(Words()("offline.way.installed"))


def test_an_ipad_is_told_how_and_plain_http_why_not(open_page):
    page = open_page("#/", touch=True, init_script="navigator.standalone = false")
    verdict = open_offline_use(page)
    expect(page.locator(".install-way")).to_contain_text("Ana Ekrana Ekle")
    page.evaluate("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.click("[data-action='again']")
    expect(verdict).to_have_text(Words()("offline.copy.no_https"))
    expect(page.locator(".installing")).to_be_hidden()
