"""The vocabulary of the build: where things are, and files held in memory."""

import hashlib
import subprocess
from pathlib import Path
from typing import NamedTuple, TypeAlias

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "py" / "kuleyildiz"
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"

Files: TypeAlias = dict[str, bytes]
"""Contents by relative path."""


class BuildError(Exception):
    """The build cannot go on, for the reason given."""


class Folder(NamedTuple):
    """Files published under a name that changes with their contents, so no cache can mix builds."""

    stem: str
    files: Files

    @property
    def name(self) -> str:
        return f"{self.stem}-{fingerprint(self.files)}"

    def published(self) -> Files:
        name = self.name
        return {f"{name}/{path}": content for path, content in self.files.items()}


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(f"{path}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:10]


def read_files(folder: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def replace_once(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise BuildError(f"expected {old!r} once, and found it {text.count(old)} times")
    return text.replace(old, new)


def run_node(script: str, *arguments: str, stdin: bytes) -> bytes:
    """Run one of the build's scripts and return what it writes."""
    command = ["node", str(Path(__file__).with_name(script)), *arguments]
    run = subprocess.run(command, input=stdin, capture_output=True, cwd=ROOT)
    if run.returncode:
        raise BuildError(run.stderr.decode())
    return run.stdout
