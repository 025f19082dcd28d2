"""Any address, save or backup gives a named refusal, or something that can be played and saved."""

import json
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.device import Device, Tab, state
from engine.test_saves_version_1 import SAMPLE
from kuleyildiz.backups import export_backup
from kuleyildiz.core.address import Address, read_address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.saves.backup import BadBackup
from kuleyildiz.saves.fields import Unreadable, parse_json
from kuleyildiz.saves.streak import load_streak
from kuleyildiz.stars.play.records import BEST_TIME
from kuleyildiz.text import hanoi, stars
from kuleyildiz.text.catalog import Words

quick = settings(max_examples=150, derandomize=True, deadline=None)

BACKUP = Device(SAMPLE).backup()
# Entries as they are written now, and under other names the games of version 1.
ENTRIES = {f"kuleyildiz:{key}": entry for key, entry in json.loads(BACKUP)["entries"].items()}
ENTRIES |= {f"{key}old": json.loads(text) for key, text in SAMPLE.items() if '"moves":"' in text}
EDGES = [None, True, -1, 0, 2**53, 2**53 + 1, 1.5, "", "\ud800", "9999-12-31", [], {}]

any_text = st.text(st.characters(exclude_categories=()), max_size=30)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    end = start + draw(st.sampled_from([0, 1, 2, len(text)]))
    return text[:start] + draw(st.text('0123459 ,+-ABsde"[{\\', max_size=3)) + text[end:]


@st.composite
def mutated_entry(draw):
    """An entry of the sample with fields dropped, edited, or taken from another entry."""
    key = draw(st.sampled_from(list(ENTRIES)))
    entry = dict(ENTRIES[key])
    for name in draw(st.lists(st.sampled_from(list(entry)[::-1]), min_size=1, max_size=2)):
        borrowed = st.sampled_from([other[name] for other in ENTRIES.values() if name in other])
        edited = spliced(str(entry.pop(name, "")))
        if draw(st.integers(0, 5)) < 5:
            entry[name] = draw(borrowed | edited | any_json)
    return key, entry


def can_be_told(refusal):
    return all(Words(language).refusal(refusal) for language in ("tr", "en"))


def play_on(tab):
    words, game = Words(), tab.game
    tab.device.wait(10)
    tab.press("redo")
    tab.hint()
    assert words.duration(tab.playing.current.read_clock())
    if not tab.plays_hanoi:
        assert stars.describe_setup(words, game.setup)
    elif not game.won:
        assert hanoi.explain(words, game.rules, tab.playing.advice)
    if not game.won:
        tab.step()
    tab.press("undo")
    reloaded = tab.reloaded()
    assert state(reloaded.game) == state(tab.game)
    assert Unreadable.DAMAGED not in reloaded.troubles


def use(device, key):
    """Show the records, play the entry if it is a game, and carry everything to a new device."""
    saves, words = device.saves(), Words()
    device.backup()
    scores = saves.load_all(HANOI_SCORE).values()
    times = [*saves.load_all(BEST_TIME).values(), *(s.record[1] for s in scores if s.record)]
    assert all(words.duration(ms, tenths=True) for ms in times)
    streak = load_streak(saves)
    assert streak.current(device.day) <= streak.longest()
    _, kind, *name = key.split(":")
    if link := {"hanoi": "#/hanoi", "stars": "#/yildizlar"}.get(kind):
        play_on(Tab(device).open(link, *name))
    tab, other = Tab(device), Device()
    other.load_backup(backup := finish(export_backup(tab.saves)))
    assert json.loads(other.backup())["entries"] == json.loads(backup)["entries"]
    assert Unreadable.DAMAGED not in tab.troubles


def load_stored(key, text):
    device = Device({key: text})
    tab = Tab(device)
    finish(export_backup(tab.saves))
    assert (
        text in device.store.entries.values()
        or json.loads(device.store.entries[key])["version"] == 2
    )
    assert all(isinstance(notice, Unreadable) for notice in tab.troubles)
    use(device, key)


def load_backup(text, key):
    device = Device()
    try:
        device.load_backup(text)
    except RefusalError as refusal:
        assert isinstance(refusal.cause, BadBackup) and can_be_told(refusal)
        assert device.store.entries == {}
    else:
        use(device, key)


def open_address(link):
    device = Device()
    try:
        tab = device.open(link)
    except RefusalError as refusal:
        assert can_be_told(refusal)
        assert device.store.entries == {}
    else:
        if hasattr(tab.presenter, "flow"):
            play_on(tab)


@quick
@given(st.sampled_from(["", "#/hanoi?", "#/hanoi?start=", "#/yildizlar?board="]), any_text)
def test_any_text_as_an_address(start, text):
    open_address(start + text)


PARAMETERS = {
    "hanoi": {"disks": "3", "variant": "scrambled", "start": "321"},
    "yildizlar": {
        "size": "6",
        "level": "hard",
        "stars": "1",
        "daily": "2027-01-04",
        "board": "AABB-" * 4,
    },
}


@quick
@given(st.sampled_from(list(PARAMETERS)), st.data())
def test_an_address_with_edited_parameters(screen, data):
    values = {name: st.just(text) | spliced(text) for name, text in PARAMETERS[screen].items()}
    query = data.draw(st.fixed_dictionaries({}, optional=values))
    open_address(f"#/{screen}?{urlencode(query)}")


@quick
@given(st.dictionaries(st.sampled_from(["board", "lang"]), st.text().filter(str.isprintable)))
def test_an_address_reads_back_as_it_was_written(query):
    """Only punctuation at the very end of a value is taken for a sentence's."""
    address = Address("hanoi", {name: f"{{{text}}}" for name, text in query.items()})
    assert read_address(str(address)) == address


@quick
@given(st.sampled_from(list(ENTRIES)), st.data())
def test_any_text_as_a_save(key, data):
    load_stored(
        key, data.draw(spliced(json.dumps(ENTRIES[key])) | any_text | any_json.map(json.dumps))
    )


@quick
@given(spliced(BACKUP) | any_text | any_json.map(json.dumps))
def test_any_text_as_a_backup(text):
    load_backup(text, "kuleyildiz:hanoi:a000000002")


def load_entry(key, entry):
    load_stored(key, json.dumps(entry))
    entries = {key.removeprefix("kuleyildiz:"): entry}
    load_backup(json.dumps({"backup": "kuleyildiz", "version": 1, "entries": entries}), key)


@settings(quick, max_examples=400)
@given(mutated_entry())
def test_an_edited_entry_in_the_store_and_in_a_backup(mutated):
    load_entry(*mutated)


@pytest.mark.parametrize(
    "name",
    [
        "hanoi:a000000002",
        "hanoi:a000000002old",
        "stars:b000000003",
        "stars:b000000003old",
        "hanoi-score:classic-3",
        "settings",
        "streak",
    ],
)
def test_every_field_at_every_edge(name):
    key = f"kuleyildiz:{name}"
    for field in ENTRIES[key]:
        for value in EDGES:
            load_entry(key, ENTRIES[key] | {field: value})


@pytest.mark.parametrize("before", ["", '"]]]]",', '"\\"",', '"\\\\",'])
def test_deep_nesting_never_reaches_the_json_parser(before, monkeypatch):
    reached = []
    monkeypatch.setattr(json, "loads", reached.append)
    shallow = json.dumps(["[" * 99, *[[]] * 99])
    for text in (f"[{before}{'[' * 40}", shallow):
        with suppress(RefusalError):
            parse_json(text)
    assert reached == [shallow]
