import argparse
import sys
from pathlib import Path

from tools.build.articles import site_address
from tools.build.files import ROOT, BuildError
from tools.build.shortcuts import ALL_SHORTCUTS, Shortcut
from tools.build.site import build

parser = argparse.ArgumentParser(prog="python -m tools.build", description="Build the site.")
parser.add_argument("out_dir", nargs="?", type=Path, default=ROOT / "dist")
parser.add_argument(
    "--without", nargs="+", default=[], choices=list(map(str, Shortcut)), help="start-up shortcuts"
)
parser.add_argument(
    "--site-url", type=site_address, metavar="URL", help="where the site will be published"
)
options = parser.parse_args()
try:
    build(options.out_dir, ALL_SHORTCUTS.difference(options.without), options.site_url)
except BuildError as error:
    sys.exit(f"The site was not built: {error}")
print(f"The site is in {options.out_dir}")
