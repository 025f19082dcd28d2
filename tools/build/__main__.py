import argparse
import sys
from pathlib import Path

from tools.build.files import ROOT, BuildError
from tools.build.site import build

parser = argparse.ArgumentParser(prog="python -m tools.build", description="Build the site.")
parser.add_argument("out_dir", nargs="?", type=Path, default=ROOT / "dist")
out_dir = parser.parse_args().out_dir
try:
    build(out_dir)
except BuildError as error:
    sys.exit(f"The site was not built: {error}")
print(f"The site is in {out_dir}")
