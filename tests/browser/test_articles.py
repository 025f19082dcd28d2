"""The pages that a search engine finds: what they say of themselves, how they read and print."""

import re
from collections import Counter
from html.parser import HTMLParser
from itertools import combinations
from urllib.parse import urldefrag, urljoin
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from browser.inspections import axe_violations
from browser.test_worksheets import BOARDS, OVERFLOWING
from kuleyildiz.cli.site_address import with_address
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.guide import guide

ADDRESS = "https://example.org/okul/oyunlar/"
NAMES = ("stars", "hanoi", "printables", "guide")
PICTURES = ("icon.svg", "share.jpg")
TR, EN = Words("tr"), Words("en")


class Tags(HTMLParser):
    """A page as a crawler reads it."""

    def __init__(self, html):
        super().__init__()
        self.all, self.text = [], ""
        self.feed(html.decode())

    def handle_starttag(self, name, attributes):
        self.all.append({"tag": name, **dict(attributes)})

    def handle_data(self, text):
        self.text += text

    def values(self, name, /, **wanted):
        return [tag[name] for tag in self.all if wanted.items() <= tag.items() and name in tag]


def obeys_the_rules(rows, stars):
    units = Counter(unit for r, c in stars for unit in (("row", r), ("column", c), rows[r][c]))
    touch = any(max(abs(r - s), abs(c - d)) < 2 for (r, c), (s, d) in combinations(stars, 2))
    return len(units) == 3 * len(rows) and len(set(units.values())) == 1 and not touch


@pytest.fixture(scope="module")
def files(site):
    paths = [site / "index.html", *site.glob("*/*.html")]
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


def test_every_page_describes_itself_and_the_sitemap_lists_it(site, files):
    addressed = with_address(files, ADDRESS)
    sitemap = ElementTree.fromstring(addressed.pop("sitemap.xml"))
    pages = {ADDRESS + name: Tags(html) for name, html in addressed.items()}
    pages[ADDRESS] = pages.pop(f"{ADDRESS}index.html")
    assert len(pages) == 2 * (len(NAMES) + 1)
    assert sorted(entry[0].text for entry in sitemap) == sorted(pages)

    for url, page in pages.items():
        assert page.values("href", rel="canonical") == [url]
        assert page.values("content", property="og:url") == [url]
        assert page.values("href", rel="alternate", hreflang=page.all[0]["lang"]) == [url]
        translations = page.values("href", rel="alternate")
        assert len(set(translations)) == 2
        assert all(pages[to].values("href", rel="alternate") == translations for to in translations)
        (picture,) = page.values("content", property="og:image")
        assert Image.open(site / picture.removeprefix(ADDRESS)).size == (1200, 630)

    for wanted in ({"name": "description"}, {"property": "og:title"}):
        texts = {text for page in pages.values() for text in page.values("content", **wanted)}
        assert len(texts) == len(pages)
    title = re.search("<title.*?>(.*?)<", files["index.html"].decode())[1]
    assert all(name in title for name in ("Queens", "Star Battle", "zekâ oyunları"))


def test_without_an_address_every_link_stays_within_the_site(site, files):
    assert not (site / "sitemap.xml").exists()
    for name, html in files.items():
        page = Tags(html)
        pictures = page.values("content", property="og:image")
        for link in page.values("href") + page.values("src") + pictures:
            target = urldefrag(urljoin(ADDRESS + name, link)).url
            assert target.startswith(ADDRESS) and (site / target.removeprefix(ADDRESS)).exists()
    assert {TR(f"articles.{name}.path") for name in NAMES} <= set(
        Tags(files["index.html"]).values("href", tag="a")
    )


@pytest.mark.parametrize("words", [TR, EN], ids=["tr", "en"])
def test_the_articles_hold_the_games_own_texts(files, words):
    lines = {
        "stars": [words("help.stars.rule.touch"), words("help.stars.technique.squeeze")],
        "hanoi": words("help.hanoi.solving").splitlines(),
        "guide": [point for section in guide(words) for point in section.points],
    }
    for name, wanted in lines.items():
        text = Tags(files[words(f"articles.{name}.path")]).text
        assert [line for line in wanted if line not in text] == []


def test_they_read_on_a_phone_without_javascript_and_fetch_little(open_page, host):
    options = {"size": (360, 640), "java_script_enabled": False, "wait": False}
    page = open_page(EN("articles.home.path"), url=host.url, **options)
    for name in NAMES:
        page.locator("footer").get_by_role("link", name=EN(f"articles.{name}.name")).click()
        expect(page.locator("h1")).to_have_text(EN(f"articles.{name}.title"))
        page.wait_for_load_state()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("link", name="Türkçe").click()
    expect(page.locator("h1")).to_have_text(TR("articles.guide.title"))
    fetched = {sent.path for sent in host.sent if not sent.path.endswith(".html")}
    assert fetched <= {"articles.css", "articles.js", *(f"static/icons/{f}" for f in PICTURES)}


def test_the_game_and_an_article_lead_to_each_other(open_page):
    game = open_page("#/hanoi?lang=en", service_workers="allow")
    game.wait_for_function("navigator.serviceWorker.controller")
    game.click("[data-action='settings']")
    game.check("[name='theme'][value='dark']")
    with game.expect_popup() as opened:
        game.get_by_role("link", name=EN("articles.link")).click()
    page = opened.value
    expect(page.locator("h1")).to_have_text(EN("articles.hanoi.title"))
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")
    assert axe_violations(page) == []

    page.get_by_role("link", name=EN("articles.printables.name")).click()
    page.get_by_role("link", name=EN("articles.printables.solve")).first.click()
    open_page.wait_until_ready(page)
    expect(page.locator("[data-cell]")).to_have_count(25)
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_missing_page_sheds_what_a_sentence_added_or_leads_to_the_game(open_page, host):
    open_page.expect_error("404")
    page = open_page("tr/no/such.html", url=host.url, wait=False)
    for label, way in (("Oyunlara git", ""), ("Go to the games", "#/?lang=en")):
        expect(page.get_by_role("link", name=label)).to_have_attribute("href", host.url + way)
    article = host.url + TR("articles.hanoi.path")
    for ending in (").", "%20Merhaba", "%E2%80%9D"):
        page.goto(article + ending, wait_until="commit")
        page.wait_for_url(article)
    page.goto(f"{host.url}).", wait_until="commit")
    page.wait_for_url(host.url, wait_until="commit")


def test_the_puzzles_print_a_sheet_to_a_page_with_right_answers(open_page):
    page = open_page(TR("articles.printables.path"), wait=False, color_scheme="dark")
    page.wait_for_load_state()
    answers = page.locator("[data-answers]")
    expect(answers.first).to_be_hidden()
    page.check("[name='answers']")
    expect(answers.first).to_be_visible()
    assert page.locator(".worksheet-content, .worksheet-body").evaluate_all(OVERFLOWING) == []
    boards = answers.locator(".board-drawing").evaluate_all(BOARDS)
    assert len({tuple(board["rows"]) for board in boards}) == len(boards) > 20
    assert all(obeys_the_rules(**board) for board in boards)

    page.locator("[name='printed']").last.check()
    sheets = page.locator(".printable:has([name='printed']:checked) .worksheet").count()
    texts = [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf())]
    assert len(texts) == sheets
    assert sum(TR("worksheets.answers") in text for text in texts) == sheets / 2
    assert not any(TR("worksheets.scan") in text for text in texts)
    page.uncheck("[name='answers']")
    assert len(pypdfium2.PdfDocument(page.pdf())) == sheets / 2
