"""`kuleyildiz`: reads the arguments and hands over to a command."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path

from kuleyildiz.cli.export import export
from kuleyildiz.cli.figures import print_figures
from kuleyildiz.cli.generate import print_boards
from kuleyildiz.cli.inputs import STANDARD_INPUT
from kuleyildiz.cli.serve import serve
from kuleyildiz.cli.site_address import site_address
from kuleyildiz.cli.solve import solve
from kuleyildiz.core.work import Work
from kuleyildiz.stars.figures import all_figures
from kuleyildiz.stars.formats.written import MOST_STARS
from kuleyildiz.stars.generate.generator import generate, generate_with_figure
from kuleyildiz.stars.parameters import (
    LEVELS,
    OFFERED_STARS,
    Level,
    Parameters,
    offered_levels,
    offered_sizes,
)
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import DEFAULT_LANGUAGE, Words

# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    parser = _parser()
    try:
        status = _run(parser, parser.parse_args(argv))
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _run(parser: ArgumentParser, options: Namespace) -> int:
    match options.command:
        case "generate":
            if options.count < 1:
                parser.error("--count must be 1 or more")
            make = (_plain_boards if options.figure is None else _picture_boards)(parser, options)
            print_boards(make, options.count, options.seed)
            return 0
        case "figures":
            print_figures(Words(options.lang), as_json=options.json)
            return 0
        case "solve":
            return solve(
                options.files, Words(options.lang), stars=options.stars, as_json=options.json
            )
        case "export":
            return export(options.directory, options.site_url)
        case _:
            return serve(options.host, options.port, open_browser=not options.no_browser)


def _plain_boards(parser: ArgumentParser, options: Namespace) -> Callable[[int], Work[Puzzle]]:
    level, stars = Level(options.level or "medium"), options.stars
    size = (8 if stars == 1 else 10) if options.size is None else options.size
    if level not in offered_levels(stars):
        parser.error(f"--level {level.value} is not offered with --stars {stars}")
    if size not in offered_sizes(level, stars):
        parser.error(f"--size {size} is not offered: {_sizes(level, stars)}")
    return partial(generate, Parameters(size, level, stars))


def _picture_boards(parser: ArgumentParser, options: Namespace) -> Callable[[int], Work[Puzzle]]:
    figure = all_figures().get(options.figure.strip().lower())
    if figure is None:
        parser.error(f"--figure {options.figure} is unknown: `kuleyildiz figures` lists them")
    if options.size not in (None, figure.size) or options.stars != 1:
        parser.error(f"--figure {figure.id} has --size {figure.size} and --stars 1")
    level = Level(options.level or figure.levels[0])
    if level not in figure.levels:
        offered = ", ".join(level.value for level in figure.levels)
        parser.error(f"--level {level.value} is not offered: {figure.id} has {offered}")
    return partial(generate_with_figure, figure, level)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="kuleyildiz",
        description="Towers of Hanoi and Star Battle. "
        "Without a command, serves the games and opens them in a browser.",
    )
    parser.add_argument("--host", default="127.0.0.1", help="where to listen (default: 127.0.0.1)")
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free from 8000")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    _add_language(parser, default=DEFAULT_LANGUAGE)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")

    exporting = command("export", "write the site for a static host")
    exporting.add_argument("directory", type=Path, metavar="DIR", help="a new or empty folder")
    exporting.add_argument(
        "--site-url",
        type=site_address,
        metavar="URL",
        help="where the site will be published, for link previews and the sitemap",
    )
    _describe_generate(command("generate", "print new boards, one a line"))
    _describe_figures(command("figures", "list the figures of picture boards"))
    _describe_solve(command("solve", "explain boards step by step"))
    return parser


def _describe_generate(parser: ArgumentParser) -> None:
    levels = [level.value for level in LEVELS]
    parser.epilog = " ".join(
        f"Sizes with --stars {stars}: "
        f"{', '.join(_sizes(level, stars) for level in offered_levels(stars))}."
        for stars in OFFERED_STARS
    )
    parser.add_argument("--size", type=int, metavar="N", help="default: 8, or 10 with two stars")
    parser.add_argument(
        "--stars", type=int, choices=OFFERED_STARS, default=1, help="in each unit (default: 1)"
    )
    parser.add_argument("--level", choices=levels, help="default: medium, or a figure's easiest")
    parser.add_argument("--figure", metavar="ID", help="picture boards, in the figure's size")
    parser.add_argument("--count", type=int, default=1, metavar="K", help="default: 1")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same boards")


def _describe_figures(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each")
    _add_language(parser, default=SUPPRESS)


def _describe_solve(parser: ArgumentParser) -> None:
    parser.epilog = "Exits with 1 if a file or a line is refused."
    parser.add_argument(
        "files",
        nargs="*",
        default=[STANDARD_INPUT],
        metavar="FILE",
        help="a grid, a share link, a puzz.link address or an SBN string (default: standard input)",
    )
    parser.add_argument(
        "--stars",
        type=int,
        choices=range(1, MOST_STARS + 1),
        metavar="K",
        help="in each unit (default: as the board states, or the fewest that give one solution)",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each board")
    _add_language(parser, default=SUPPRESS)


def _add_language(parser: ArgumentParser, default: str) -> None:
    folders = files("kuleyildiz.text").iterdir()
    parser.add_argument(
        "--lang",
        choices=sorted(folder.name for folder in folders if (folder / "reasons.json").is_file()),
        default=default,
        help=f"the language of explanations and names (default: {DEFAULT_LANGUAGE})",
    )


def _sizes(level: Level, stars: int) -> str:
    sizes = offered_sizes(level, stars)
    return f"{level.value} is {sizes[0]} to {sizes[-1]}"
