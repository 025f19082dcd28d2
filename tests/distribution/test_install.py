"""The wheel and an install from git, each used from outside the checkout and without Node."""

import re
import shutil
import subprocess
import sys
import venv
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest

from tools.build.files import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed to a repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_and_exports_the_site(source, repository, tmp_path):
    pip = [sys.executable, "-m", "pip"]
    if source == "wheel":
        # The install from git shows that a build in isolation works.
        run(*pip, "wheel", "--no-build-isolation", "--wheel-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    venv.create(tmp_path / "env", symlinks=True)
    programs = tmp_path / "env" / "bin"
    run(*pip, "--python", programs / "python", "install", package)
    outside = {"cwd": tmp_path, "env": {"PATH": str(programs)}}

    run("kuleyildiz", "export", "site", **outside)
    (wasm,) = (tmp_path / "site").glob("*/*.wasm")
    assert (tmp_path / "site" / ".nojekyll").exists()
    assert not any((tmp_path / "site").rglob("__pycache__"))
    assert "Mozilla Public License" in (tmp_path / "site" / "licenses.txt").read_text("utf-8")

    (metadata,) = (tmp_path / "env").glob("lib/*/site-packages/kuleyildiz-*/METADATA")
    assert re.search(r"^License-Expression: MIT AND .*MPL-2\.0", metadata.read_text("utf-8"), re.M)

    command = ["kuleyildiz", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **outside) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/kuleyildiz/", server.stdout.readline())[0]
            assert urlopen(url).read() == (tmp_path / "site" / "index.html").read_bytes()
            assert urlopen(urljoin(url, "/")).url == url
            with urlopen(f"{url}{wasm.parent.name}/{wasm.name}") as reply:
                assert reply.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()
