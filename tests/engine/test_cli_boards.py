"""`kuleyildiz generate` and `kuleyildiz solve`, as a shell uses them."""

import io
import json
import os
import subprocess
import sys
from datetime import date
from itertools import pairwise, permutations
from pathlib import Path

import pytest

from engine.stars_checker import Checker
from kuleyildiz.cli import main as cli
from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import figure_on
from kuleyildiz.stars.formats import MAX_BYTES
from kuleyildiz.stars.generate.daily import daily_puzzle

UNIQUE = "ABBB\nAABC\nDDCC\nDDDC"
SEVERAL = "AAAA\nBBBB\nCCCC\nDDDD"
IMPOSSIBLE = "ABCC\nCCCC\nCCCC\nDDDD"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def solutions(rows):
    return [
        [list(star) for star in enumerate(columns)]
        for columns in permutations(range(len(rows)))
        if all(abs(a - b) > 1 for a, b in pairwise(columns))
        and len({row[column] for row, column in zip(rows, columns, strict=True)}) == len(rows)
    ]


def test_a_seed_gives_the_same_boards_and_another_seed_gives_others(run):
    def boards(seed, count):
        return run("generate", "--size", 7, "--seed", seed, "--count", count)[1].splitlines()

    assert len(set(boards(1, 3))) == 3
    assert boards(1, 3)[:2] == boards(1, 2)
    assert not set(boards(1, 3)) & set(boards(2, 3))


def test_a_beginner_board_is_graded_easy(run):
    _, line, _ = run("generate", "--level", "beginner", "--seed", 5)
    assert Checker(line.strip().split("/")).yields_to_last_cells()
    assert json.loads(run("solve", "--json", stdin=line)[1])["level"] == "easy"


def test_figures_are_listed_and_generated_by_their_id(run):
    listed = [json.loads(line) for line in run("figures", "--json")[1].splitlines()]
    assert len(listed) == len(run("figures")[1].splitlines()) >= 60
    heart = next(figure for figure in listed if figure["id"] == "heart")
    assert heart["name"] == "Kalp"
    assert "Heart" in run("figures", "--lang", "en")[1]
    options = "generate", "--figure", "heart", "--level", heart["levels"][2], "--seed", 3
    line = run(*options)[1]
    assert run(*options)[1] == line
    record = json.loads(run("solve", "--json", stdin=line)[1])
    assert (len(record["board"]), record["level"]) == (heart["size"], heart["levels"][2])
    assert figure_on(Board("".join(record["board"]))).id == "heart"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--figure unicorn", "unicorn is unknown"),
        ("--figure heart --size 9", "has --size 7"),
        ("--figure heart --stars 2", "--stars 1"),
        ("--figure heart --level expert", "heart has beginner"),
        ("--level beginner --stars 2", "not offered with --stars 2"),
        ("--level beginner --size 9", "beginner is 5 to 8"),
    ],
)
def test_a_board_that_is_not_offered_is_refused_with_the_cause(run, options, cause):
    status, output, errors = run("generate", *options.split())
    assert (status, output) == (2, "")
    assert cause in errors


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_solve_explains_what_generate_prints(run, level):
    _, line, _ = run("generate", "--size", 6, "--level", level, "--seed", 5)
    status, output, _ = run("solve", "--json", stdin=line)
    record = json.loads(output)
    assert (status, record["solutions"], record["level"]) == (0, 1, level)
    assert record["board"] == line.strip().split("/")
    assert [record["stars"]] == solutions(record["board"])
    assert sorted(cell for step in record["steps"] for cell in step["place"]) == record["stars"]
    for step in record["steps"]:
        assert list(step) == ["rung", "place", "eliminate", "text"]
        assert not any(cell in record["stars"] for cell in step["eliminate"])


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["generate", "--size", 6, "--level", "expert"], "expert is 8 to 12"),
        (["generate", "--level", "chain"], "invalid choice"),
        (["generate", "--count", 0], "1 or more"),
        (["generate", "--stars", 3], "invalid choice"),
        (["solve", "--stars", 0], "invalid choice"),
        (["solve", "--lang", "xx"], "invalid choice"),
    ],
)
def test_what_is_not_offered_is_a_usage_error(run, arguments, complaint):
    status, output, errors = run(*arguments)
    assert (status, output) == (2, "")
    assert complaint in errors


def test_json_has_one_line_for_each_file_whatever_is_wrong_with_it(run, tmp_path):
    contents = {
        "unique": UNIQUE.encode("utf-8-sig"),
        "binary": bytes(range(256)),
        "long": b"A" * (MAX_BYTES + 1),
        "two": f"{UNIQUE}\n\n{SEVERAL}".encode(),
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    files = [tmp_path / name for name in [*contents, "missing", "."]]
    status, output, errors = run("solve", "--json", "--lang", "en", *files)
    solved, *refused = map(json.loads, output.splitlines())
    assert (status, errors) == (1, "")
    assert [solved["stars"]] == solutions(UNIQUE.split())
    causes = ["plain text", "64 KB", "2 boards", "no such file", "folder"]
    for record, cause in zip(refused, causes, strict=True):
        assert list(record) == ["error"]
        assert cause in record["error"]


@pytest.mark.parametrize(("text", "count"), [(IMPOSSIBLE, 0), (SEVERAL, 2)])
def test_json_counts_solutions_without_refusing(run, text, count):
    status, output, _ = run("solve", "--json", stdin=text)
    stated = {"board": text.split(), "stars_per_unit": 1}
    nulls = dict.fromkeys(["stars", "level", "steps"])
    assert (status, json.loads(output)) == (0, {**stated, "solutions": count, **nulls})


def test_a_reader_gets_each_step_with_its_cells_counted_from_one(run):
    status, output, _ = run("solve", stdin=UNIQUE)
    assert status == 0
    for row, column in solutions(UNIQUE.split())[0]:
        assert f"Yıldız: ({row + 1},{column + 1})" in output
    assert "One solution" in run("solve", "--lang", "en", stdin=UNIQUE)[1]
    assert "birden çok çözümü" in run("solve", stdin=SEVERAL)[1]


def test_a_reader_gets_each_of_several_boards_even_after_one_without_a_solution(run):
    lines = [text.replace("\n", "/") for text in (UNIQUE, IMPOSSIBLE, UNIQUE)]
    status, output, errors = run("solve", stdin="\n".join(lines))
    assert (status, output.count("Tek çözümü var"), output.count("çözümü yok")) == (0, 2, 1)
    assert not errors


def test_solve_reads_back_two_star_boards_with_two_stars(run):
    _, batch, _ = run("generate", "--stars", 2, "--size", 9, "--count", 2, "--seed", 3)
    records = [json.loads(line) for line in run("solve", "--json", stdin=batch)[1].splitlines()]
    assert ["/".join(record["board"]) for record in records] == batch.split()
    for record in records:
        assert (record["stars_per_unit"], record["level"], len(record["stars"])) == (
            2,
            "medium",
            18,
        )
    assert "medium is 9 to 12" in run("generate", "--stars", 2, "--size", 8)[2]


def test_a_batch_names_each_bad_line_and_goes_on(run):
    good = UNIQUE.replace("\n", "/")
    batch = f"# week 3\n{good}\n\n{good[:-1]}\nhello\n{good}\n"
    status, output, errors = run("solve", "--lang", "en", stdin=batch)
    assert (status, output.count("One solution")) == (1, 2)
    assert "Line 4: Row 4 has 3 cells" in errors
    assert "Line 5: I found no board" in errors
    records = map(json.loads, run("solve", "--json", stdin=batch)[1].splitlines())
    assert ["error" in record for record in records] == [False, True, True, False]


def test_a_batch_may_be_longer_than_any_one_text(run):
    batch = (SEVERAL.replace("\n", "/") + " " * 500 + "\n") * 200
    status, output, _ = run("solve", "--json", stdin=batch)
    assert (len(batch) > MAX_BYTES, status, len(output.splitlines())) == (True, 0, 200)


def test_the_rows_of_a_large_faulty_grid_are_no_batch(run):
    rows = ["AABBAABBCCDDCCDD", *(letter * 16 for letter in "EFGHIJKLMNOPPPP")]
    status, output, errors = run("solve", "--lang", "en", stdin="\n".join(rows)[:-1])
    assert (status, output) == (1, "")
    assert "Row 16 has 15 cells" in errors


def test_a_daily_link_solves_the_board_of_its_day(run):
    _, output, _ = run("solve", "--json", stdin="#/yildizlar?daily=2027-03-09")
    assert (
        json.loads(output)["board"]
        == finish(daily_puzzle(Daily(DailyKind.BOARD, date(2027, 3, 9)))).board.letter_rows()
    )


@pytest.mark.parametrize(
    ("heading", "option", "answer"),
    [("", [], (1, 1)), ("4 4 2\n", [], (2, 0)), ("4 4 2\n", ["--stars", 1], (1, 1))],
)
def test_the_option_outranks_a_stated_number_of_stars(run, heading, option, answer):
    record = json.loads(run("solve", "--json", *option, stdin=heading + UNIQUE)[1])
    assert (record["stars_per_unit"], record["solutions"]) == answer


def test_a_refusal_goes_to_standard_error(run):
    status, output, errors = run("solve", stdin=UNIQUE[:-1])
    assert (status, output) == (1, "")
    assert "4. satırda 3 kare" in errors


def test_without_a_command_it_serves_on_loopback(run, monkeypatch):
    calls = []
    monkeypatch.setattr(
        cli, "serve", lambda *place, open_browser: calls.append((*place, open_browser))
    )
    run()
    run("--host", "localhost", "--port", 8123, "--no-browser")
    assert calls == [("127.0.0.1", None, True), ("localhost", 8123, False)]


def test_a_closed_pipe_ends_it_quietly():
    command = [sys.executable, "-m", "kuleyildiz", "generate", "--size", "5", "--count", "100000"]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "py")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        assert process.stdout.readline().count(b"/") == 4
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
