"""Building, exporting and serving leave a user's files and ports alone."""

import socket
import threading
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from kuleyildiz.cli import export, serve, server
from kuleyildiz.cli.main import main
from kuleyildiz.cli.site_address import with_address
from tools.build.files import BuildError
from tools.build.site import build


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "built"
    (folder / "game").mkdir(parents=True)
    (folder / "game" / "main.py").write_text("code")
    (folder / "index.html").write_text("page")
    monkeypatch.setattr(serve, "_PLACES", [folder])
    return folder


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_export_adds_the_site_beside_other_files_and_can_be_repeated(site, tmp_path):
    target = tmp_path / "public"
    target.mkdir()
    (target / "CNAME").write_text("mine")
    assert export.export(target) == export.export(target) == 0
    assert contents(target) == {"CNAME": "mine", **contents(site)}


def test_export_writes_nothing_if_it_would_change_a_file(site, tmp_path, capsys):
    target = tmp_path / "public"
    target.mkdir()
    (target / "index.html").write_text("mine")
    assert export.export(target) == 1
    assert contents(target) == {"index.html": "mine"}
    assert "index.html would be overwritten" in capsys.readouterr().err


def test_the_build_refuses_a_folder_that_is_not_its_own(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="something other than a build"):
        build(tmp_path)
    assert contents(tmp_path) == {"index.html": "mine"}


def test_a_chosen_port_that_is_busy_is_named(site, busy_port, capsys):
    assert serve.serve("127.0.0.1", busy_port, open_browser=False) == 1
    assert f"port {busy_port} is in use" in capsys.readouterr().err


def test_a_default_port_that_is_busy_is_passed_over(site, busy_port, monkeypatch, capsys):
    monkeypatch.setattr(server, "DEFAULT_PORTS", [busy_port, 0])
    monkeypatch.setattr(server.SiteServer, "serve_forever", lambda _: None)
    assert serve.serve("127.0.0.1", None, open_browser=False) == 0
    printed = capsys.readouterr().out
    assert "http://127.0.0.1:" in printed
    assert f":{busy_port}/" not in printed


def test_an_unbuilt_checkout_says_how_to_build(site, capsys):
    (site / "index.html").unlink()
    assert serve.serve("127.0.0.1", 0, open_browser=False) == 1
    assert "make site" in capsys.readouterr().err


@pytest.fixture
def get(site):
    """Asks a running server of the site for a path."""
    served = server.Site(serve.SITE_PATH, partial(server.read_file, site))
    with server.SiteServer(served, "127.0.0.1", 0) as running:
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()

        def get(path, **headers):
            with closing(HTTPConnection(*running.server_address)) as connection:
                connection.request("GET", path, headers=headers)
                reply = connection.getresponse()
                return reply.status, reply.headers, reply.read()

        yield get
        running.shutdown()


@pytest.mark.parametrize(
    ("path", "target"), [("/", ""), ("/kuleyildiz", ""), ("/index.html?a=1", "index.html")]
)
def test_an_address_outside_the_sites_path_leads_into_it(get, path, target):
    status, headers, _ = get(path)
    assert (status, headers["Location"]) == (302, f"/kuleyildiz/{target}")


def test_only_the_sites_files_are_served(get, site):
    (site.parent / "private.txt").write_text("mine")
    assert get("/kuleyildiz/")[2] == b"page"
    for name in ("../private.txt", str(site.parent / "private.txt"), "game", "absent.js"):
        assert get(f"/kuleyildiz/{name}")[0] == 404
    (site / "404.html").write_text("way on")
    assert get("/kuleyildiz/absent.html")[::2] == (404, b"way on")


def test_a_file_is_sent_again_only_once_it_has_changed(get, site):
    known = {"If-None-Match": get("/kuleyildiz/")[1]["ETag"]}
    assert get("/kuleyildiz/", **known)[0] == 304
    (site / "index.html").write_text("edit")
    assert get("/kuleyildiz/", **known)[2] == b"edit"


@pytest.mark.parametrize(("platform", "reuses"), [("linux", True), ("win32", False)])
def test_on_windows_the_server_does_not_ask_to_share_its_port(platform, reuses, monkeypatch):
    monkeypatch.setattr(server, "sys", SimpleNamespace(platform=platform))
    with server.SiteServer(server.Site("/", bytes), "127.0.0.1", 0) as listening:
        assert bool(listening.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reuses


@pytest.mark.parametrize(
    "typed", ["https://example.org/öğren", " https://example.org/%C3%B6%C4%9Fren/index.html?a=1#/"]
)
def test_export_takes_the_sites_address_as_people_write_it(site, tmp_path, typed):
    (site / "index.html").write_text('<link rel="canonical" href="./" data-path="">')
    assert main(["export", str(tmp_path / "public"), "--site-url", typed]) == 0
    exported, address = contents(tmp_path / "public"), "https://example.org/%C3%B6%C4%9Fren/"
    assert f'href="{address}"' in exported["index.html"]
    assert f"<loc>{address}</loc>" in exported["sitemap.xml"]


def test_a_new_address_replaces_the_one_that_the_site_was_built_with():
    files = {"index.html": b'<link rel="canonical" href="./" data-path="">'}
    moved = with_address(with_address(files, "https://old.example/"), "https://new.example/")
    assert moved == with_address(files, "https://new.example/")


def test_an_address_without_its_scheme_is_refused(site, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["export", str(tmp_path / "public"), "--site-url", "example.org/oyunlar"])
    assert "is not an address like https://" in capsys.readouterr().err
    assert not (tmp_path / "public").exists()
