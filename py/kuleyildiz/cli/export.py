"""`kuleyildiz export DIR`: writes the site for a static host."""

import sys
from pathlib import Path

from kuleyildiz.cli.serve import built_site
from kuleyildiz.cli.site_address import with_address


def export(directory: Path, address: str | None = None) -> int:
    """Add the site's files to the directory, unless that would change a file already there."""
    try:
        site = built_site()
        paths = filter(_is_published, sorted(site.rglob("*")))
        files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
        if address:
            files = with_address(files, address)
        for file, content in files.items():
            _refuse_to_change(directory / file, content)
        for file, content in files.items():
            if not (directory / file).exists():
                (directory / file).parent.mkdir(parents=True, exist_ok=True)
                (directory / file).write_bytes(content)
    except OSError as error:
        print(f"kuleyildiz: cannot export: {error}", file=sys.stderr)
        return 1
    print(f"The site is in {directory}")
    return 0


def _is_published(path: Path) -> bool:
    return path.is_file() and path.suffix != ".pyc"  # pip compiles the page's main.py too


def _refuse_to_change(target: Path, content: bytes) -> None:
    if target.exists() and target.read_bytes() != content:
        raise FileExistsError(f"{target} would be overwritten; choose a new or empty folder")
