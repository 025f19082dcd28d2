"""A table is ranked by its stated rule, and says the same in a spreadsheet and on paper."""

import csv
import io
from random import Random

import pytest

from kuleyildiz.presenters.results.awards import certificates, podium
from kuleyildiz.presenters.results.spreadsheet import file_name, spreadsheet
from kuleyildiz.presenters.results.standings import Standings
from kuleyildiz.sets.outcome import Help, ItemResult
from kuleyildiz.sets.results.ranking import hardest, ranking
from kuleyildiz.sets.results.report import Report
from kuleyildiz.text.catalog import Words

OUTCOMES = {
    "+": ItemResult(True, True, Help.NONE, 65),
    "t": ItemResult(True, True, Help.NONE, 3700, moves=9),
    "h": ItemResult(True, True, Help.HINT, 5),
    "s": ItemResult(True, True, Help.SOLVER, 1),
    "x": ItemResult(True, False, Help.HINT, 600),
    "-": ItemResult(),
}


def card(signs, name="Ada"):
    return Report(0, name, 0, tuple(OUTCOMES[sign] for sign in signs))


def standings(**cards):
    return Standings("4/B: cuma", 3, ranking(card(signs, name) for name, signs in cards.items()))


def cells(text, separator=";"):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=separator))


def test_a_place_is_one_more_than_the_number_of_those_who_did_better():
    def merit(signs):
        seconds = 65 * signs.count("+") + 3700 * signs.count("t") + 5 * signs.count("h")
        return sum(map(signs.count, "+th")), -signs.count("h"), -seconds

    random = Random(1)
    for _ in range(50):
        cards = ["".join(random.choices(list(OUTCOMES), k=3)) for _ in range(12)]
        ranked = ranking(card(signs, signs) for signs in cards)
        places = [1 + sum(merit(other) > merit(p.report.name) for other in cards) for p in ranked]
        assert [pupil.place for pupil in ranked] == places == sorted(places)


@pytest.mark.parametrize(
    ("cards", "found"),
    [
        ("+x-- +x-- ++x- ++++", (2, 2)),
        ("++-- ++-- +x--", (3, 2)),
        ("+-++ +s++ +++x", (2, 2)),
        ("x+++ +++x", (1, 1)),
        ("++h+ ++++", None),
    ],
)
def test_the_hardest_puzzle_is_where_most_stopped_and_not_one_that_few_reached(cards, found):
    assert hardest(map(card, cards.split())) == found


def test_the_spreadsheet_is_written_as_excel_reads_it_in_each_language():
    table = standings(Çiğdem="+tx", Işıl="h--")
    text = spreadsheet(Words("tr"), table)
    head, first, second = cells(text)
    assert text.startswith("\ufeffSıra;Öğrenci;") and text.count("\r\n") == 3
    assert first[:6] == ["1", "Çiğdem", "2", "66,7", "0", "1:02:45"]
    assert dict(zip(head[6:], first[6:], strict=True)) == {
        "1. bulmaca": "Çözüldü",
        "2. bulmaca": "Çözüldü",
        "3. bulmaca": "Yarım kaldı",
        "1. bulmaca: Süre": "0:01:05",
        "1. bulmaca: Yardım": "Yardımsız",
        "2. bulmaca: Süre": "1:01:40",
        "2. bulmaca: Yardım": "Yardımsız",
        "3. bulmaca: Süre": "0:10:00",
        "3. bulmaca: Yardım": "İpucuyla",
        "2. bulmaca: Hamle": "9",
    }
    assert second[4] == "1" and second[-3:] == ["Başlanmadı", "", ""]
    assert cells(spreadsheet(Words("en"), table), ",")[1][:4] == ["1", "Çiğdem", "2", "66.7"]
    assert file_name(table) == "4-B-cuma.csv"


def test_a_name_stays_text():
    values = (
        "=1+1",
        "+90",
        "-3",
        "@SUM(A1)",
        "\uff1dA1",
        "007",
        "17",
        "3/4",
        "1E5",
        '"=1',
        "Nisan 12",
    )
    plain = ("Ali", "Ali 2", "Nisan", 'Can "Kral"; 4-B', "O'Neil")
    for name in (*values, "DOĞRU", "TL 5", *plain):
        [_, row] = cells(spreadsheet(Words(), standings(**{name: "+++"})))
        assert row[1:3] == [name if name in plain else f"'{name}", "3"]
    split_otherwise = cells(spreadsheet(Words(), standings(**{"a,=1+1,": "+++"})), ",")
    assert not [cell for cell in split_otherwise[1] if cell.startswith("=")]


def test_a_shared_place_is_shared_on_the_podium_and_everyone_has_a_certificate():
    table = standings(Ada="+++", Can="+++", **{"17": "++x"}, Ece="+--", Nil="x--")
    assert [step.names for step in podium(Words(), table)] == [
        ["Ada", "Can"],
        [],
        ["17 numaralı öğrenci"],
    ]
    assert [(one.heading[0], one.deed) for one in certificates(Words(), table)[1:]] == [
        ("B", "3 bulmacanın hepsini çözdü. Birinci oldu!"),
        ("B", "2 bulmaca çözdü. Üçüncü oldu!"),
        ("B", "1 bulmaca çözdü."),
        ("K", "Etkinliğe katıldı, bulmacalara kafa yordu."),
    ]
    assert not any(step.names for step in podium(Words(), standings(Nil="x--")))
