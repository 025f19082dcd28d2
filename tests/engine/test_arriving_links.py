"""A link opens the same, whatever a mail or chat program has done to it."""

from urllib.parse import quote

import pytest

from engine.device import FIVE_LINK, Device, Tab, refusal, state
from engine.set_tabs import MIXED
from kuleyildiz.core.address import BadAddress, fragment_in_query, read_address
from kuleyildiz.presenters.carried_game import carrying
from kuleyildiz.presenters.sets.lesson_plan import LESSONS
from kuleyildiz.sets.links import (
    BadLink,
    editor_address,
    maker_address,
    pupil_address,
    table_address,
    wall_address,
)
from kuleyildiz.stars.formats.written import Unreadable

SET = str(pupil_address(MIXED))
LINKS = ["#/ilerleme", "#/hanoi?disks=4&embed=1", "#/yildizlar?daily=2027-01-04", FIVE_LINK, SET]
WALL = str(wall_address(MIXED))
WALL_ENDINGS = ["puzzle=2", "duel=1"]
EVERY_KIND = [
    *(SET, WALL, str(maker_address(MIXED)), str(editor_address(MIXED)), str(table_address(MIXED))),
    *(FIVE_LINK.replace("yildizlar", screen) for screen in ("tasarla", "yazdir")),
    "#/tasarla?drawing=AABBA00B00000000",
    "#/hanoi?variant=scrambled&start=3121",
    "#/hanoi?daily=today",
    "#/yildizlar?daily=today&kind=figure",
    "#/yolculuk?stage=pair",
    "#/yolculuk?game=hanoi",
    "#/yolculuk?practice=no_room",
    f"#/dersler?lesson={next(iter(LESSONS))}",
]
ENDINGS = ["=", "/", ").", "!", "%22", "%E2%80%A6", "%E2%80%8F", "%0A", "#_=_", ".%C2%A0"]


def mangled(link):
    encoded = "#" + quote(link[1:], safe="")
    yield from (encoded, "#" + quote(encoded[1:], safe=""), quote(link, safe="/?=&"))
    yield from (link.replace("=", "%3D"), link.replace("&", "&amp;"))
    for form in (link, encoded):
        yield from (form + ending for ending in ENDINGS)
    for place in range(1, len(link)):
        yield from (link[:place] + gap + link[place:] for gap in ("%20", " ", "%E2%80%8B"))


@pytest.mark.parametrize("link", LINKS)
def test_a_mangled_link_is_read_as_the_clean_one(link):
    clean = read_address(link)
    assert str(clean) == link
    for form in mangled(link):
        assert read_address(form) == read_address(str(read_address(form))) == clean, form
        for tracking in ("?utm_source=a&fbclid=b", "&utm_source=a&fbclid=b)."):
            assert read_address(form + tracking).without("utm_source", "fbclid") == clean, form


def test_the_address_bar_shows_the_tidy_link():
    tab = Tab(Device()).enter("#%2Fyolculuk%3Fstage%3Dpair).")
    assert (tab.bar.read()[0], tab.notices) == ("#/yolculuk?stage=pair", {})


def test_a_game_inside_a_link_comes_through_whole():
    tab = Device().open(FIVE_LINK).step().press("try").step()
    link = str(carrying(tab.presenter.share_address, tab.game, tab.flow.saved))
    for form in (link, f"{link}).", "#" + quote(link[1:], safe="")):
        assert state(Device().open(form).game) == state(tab.game)


@pytest.mark.parametrize(
    ("link", "cause"), [(SET, BadLink.CUT_OFF), (FIVE_LINK, Unreadable.CUT_OFF)]
)
def test_a_link_that_is_cut_off_still_says_so(link, cause):
    for ending in ("", "...", "%E2%80%A6", "?utm_source=a"):
        assert refusal(Device().open, link[:-3] + ending).cause is cause


@pytest.mark.parametrize(
    "link",
    [
        "#/yildizlar?daily=2026-11-30",
        "#/hanoi?daily=today",
        "#/yildizlar?daily=2026-12-31&kind=figure",
        "#/yildizlar?size=6&level=medium",
        "#/yildizlar?figure=tulip",
        "#/hanoi?variant=scrambled",
    ],
)
def test_a_last_value_that_is_cut_off_anywhere_says_so(link):
    for end in range(link.rindex("="), len(link)):
        assert refusal(Device().open, link[:end]).cause is BadAddress.CUT_OFF, link[:end]


@pytest.mark.parametrize("query", ["daily=2026-13", "daily=2026-12-3&kind=two", "level=hardest"])
def test_a_wrong_value_is_not_called_cut_off(query):
    assert refusal(Device().open, f"#/yildizlar?{query}").cause is BadAddress.BAD_VALUE


@pytest.mark.parametrize(
    "link",
    [
        FIVE_LINK,
        f"{FIVE_LINK}&time=9",
        "#/yildizlar?daily=2027-01-04",
        "#/hanoi?disks=4&variant=four",
        "#/ilerleme",
    ],
)
def test_words_after_a_link_are_no_part_of_it(link):
    wrapped = f"{link[:-3]}%20{link[-3:]}"
    for words in ("%20Merhaba", ".%20bunu%20%C3%A7%C3%B6z", "%0ABAK", " e-posta geldi mi?"):
        for form in (link + words, wrapped + words):
            tab = Tab(Device()).enter(form)
            assert (tab.link_in_bar, tab.notices) == (link, {}), form


@pytest.mark.parametrize("link", [*EVERY_KIND, *(f"{WALL}&{last}" for last in WALL_ENDINGS)])
def test_every_kind_of_link_opens_the_same_with_a_word_after_it(link):
    clean = Tab(Device()).enter(link)
    assert clean.notices == {}
    for words in ("%20Merhaba", "%20bunu%20%C3%A7%C3%B6z"):
        tab = Tab(Device()).enter(link + words)
        for shown in (tab, Tab(Device()).enter(tab.link_in_bar)):
            assert (shown.link_in_bar.split("%20")[0], shown.notices) == (clean.link_in_bar, {})


def test_a_switch_and_a_stage_outlast_a_word_after_them():
    assert Device().open("#/hanoi?embed=1%20Merhaba").context.embedded
    assert Tab(Device()).enter("#/yolculuk?stage=pair%20Merhaba").notices == {}


def test_a_links_language_outlasts_a_word_after_it():
    assert Device().open("#/hanoi?lang=en%20Hello").context.words.language == "en"


@pytest.mark.parametrize("link", LINKS)
def test_a_fragment_is_found_in_a_trackers_query(link):
    for form in (link.replace("#", "%23"), quote(link, safe=""), quote(quote(link, safe=""))):
        assert str(read_address(fragment_in_query(f"?fbclid=1{form}"))) == link
    assert fragment_in_query("?utm_campaign=%23okul") == ""


def test_what_is_said_of_a_bad_link_goes_with_its_screen():
    tab = Tab(Device()).enter("#/hanoi?disks=0").enter(f"{FIVE_LINK}&time=x")
    [notice] = tab.notices
    assert "time=x" in notice
    assert not tab.enter(FIVE_LINK).notices
    assert tab.enter("#/yok").notices
    assert not tab.follow("#/hanoi").notices
