"""`make dev` and `make play`: what they serve, and what they leave behind in the browser."""

import os
import re
import shutil
import subprocess
import sys
import threading
from functools import partial

import pytest
from playwright.sync_api import expect

from kuleyildiz.cli.serve import SITE_PATH
from kuleyildiz.cli.server import Site, SiteServer, read_file
from tools.build import runtime
from tools.build.files import NODE_MODULES, ROOT
from tools.host import Host

IS_KEPT_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
SCOPES = "navigator.serviceWorker.getRegistrations().then((all) => all.map(({ scope }) => scope))"


@pytest.fixture
def checkout(tmp_path):
    """A copy of the source, to edit."""
    for name in ("py", "static", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    return tmp_path


@pytest.fixture
def dev_url(checkout):
    command = [sys.executable, "-m", "tools.dev", "--no-browser", "--port", "0"]
    options = {"cwd": checkout, "env": {**os.environ, "PYTHONPATH": "py"}, "encoding": "utf-8"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
        server.terminate()


def test_the_source_wins_a_game_on_the_untouched_runtime_and_shows_an_edit(
    open_page, checkout, dev_url
):
    page = open_page("#/hanoi?disks=3", url=dev_url, service_workers="allow")
    for name in ("python_stdlib.zip", "pyodide-lock.json"):
        served = page.request.get(f"{dev_url}pyodide/{name}").body()
        assert served == (runtime.PYODIDE / name).read_bytes()
    page.keyboard.type("13123213212313")
    expect(page.locator("dialog[data-result][data-stars='3']")).to_be_visible()
    page.goto(f"{dev_url}#/yazdir")
    expect(page.locator(".worksheet .qr").first).to_be_visible(timeout=60_000)

    (checkout / "py/kuleyildiz/new.py").write_text("raise ValueError('from a new file')")
    (checkout / "py/main.py").write_text("import kuleyildiz.new")
    open_page.expect_error("from a new file")
    page.reload()
    expect(page.locator("#failure")).to_contain_text("ValueError: from a new file", timeout=60_000)


def test_the_offline_copy_never_answers_for_the_next_program_on_its_port(open_page, site):
    with SiteServer(Site(SITE_PATH, partial(read_file, site)), "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        port = server.server_port
        root = f"http://127.0.0.1:{port}/"
        page = open_page("#/hanoi", url=root, service_workers="allow")
        page.wait_for_function(IS_KEPT_OFFLINE)
        assert page.evaluate(SCOPES) == [root.rstrip("/") + SITE_PATH]
        mangled = page.request.get(f"{root}%23/hanoi?disks=5", max_redirects=0)
        assert mangled.headers["location"] == f"{SITE_PATH}#/hanoi?disks=5"
        server.shutdown()

    page.goto(f"{root.rstrip('/')}{SITE_PATH}%23/hanoi?disks=5", wait_until="commit")
    page.wait_for_url(f"**{SITE_PATH}#/hanoi?disks=5", wait_until="commit")

    with Host(site, path="/", port=port) as next_program:
        next_program.tamper = lambda path, reply: reply._replace(body=b"<p>Another", status=200)
        page.goto(root + "?fresh")
        expect(page.locator("body")).to_have_text("Another")
