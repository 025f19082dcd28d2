"""`kuleyildiz export DIR`: writes the site for a static host."""

import shutil
import sys
from pathlib import Path

from kuleyildiz.cli.serve import built_site


def export(directory: Path) -> int:
    """Add the site's files to the directory, unless that would change a file already there."""
    try:
        site = built_site()
        files = [path.relative_to(site) for path in sorted(site.rglob("*")) if _is_published(path)]
        for file in files:
            _refuse_to_change(directory / file, (site / file).read_bytes())
        for file in files:
            if not (directory / file).exists():
                (directory / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(site / file, directory / file)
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
