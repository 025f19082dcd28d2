"""The wheel and an install from git, each used from outside the checkout and without Node."""

import re
import shutil
import subprocess
import sys
import venv
from contextlib import closing
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest
from opener import ACTION_TIMEOUT_MS, PageOpener
from playwright.sync_api import expect

from browser.players import Hanoi, Stars
from tools.build.files import ROOT
from tools.host import Host

ADDRESS = "https://example.org/okul/oyunlar/"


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


def win_both_games_under_a_sub_path(browser, folder):
    with Host(folder, compress=False) as host, closing(PageOpener(browser, host.url)) as open_page:
        hanoi = Hanoi(open_page("#/hanoi?disks=3", service_workers="allow"))
        hanoi.win()
        expect(hanoi.result).to_be_visible(timeout=ACTION_TIMEOUT_MS)
        stars = Stars(hanoi.page)
        stars.visit("#/yildizlar?size=5&level=easy")
        stars.win()
        expect(stars.result).to_be_visible(timeout=ACTION_TIMEOUT_MS)
        # A worker takes over only when it has stored every file.
        stars.page.wait_for_function("navigator.serviceWorker.controller")
        open_page.expect_error("404")
        lost = open_page("tr/yok.html", wait=False)
        expect(lost.get_by_role("link", name="Oyunlara git")).to_have_attribute("href", ADDRESS)
        assert open_page.unexpected_problems() == []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_and_exports_the_site(source, repository, browser, tmp_path):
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

    if source == "wheel":
        run("kuleyildiz", "export", "public", "--site-url", ADDRESS, **outside)
        assert f"<loc>{ADDRESS}</loc>" in (tmp_path / "public" / "sitemap.xml").read_text("utf-8")
        win_both_games_under_a_sub_path(browser, tmp_path / "public")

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
