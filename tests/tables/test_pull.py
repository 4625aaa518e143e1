"""`kitpress pull`, against a server of the test's own on loopback, or with its requests mocked."""

import io
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
import pytest

from kitpress.findings import Problem
from kitpress.pull import download, tables
from kitpress.pull.google_sheets import export_address

OLD, NEW = b"name\nOld\n", b"name\nOrc\nElf\n"
SHEETS = "https://docs.google.com/spreadsheets"


def workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Cards"
    book.active.append(["name"])
    book.active.append(["Orc"])
    book.save(saved)
    return saved.getvalue()


ANSWERS = {
    "/cards": (200, {}, NEW),
    "/caf%C3%A9%20cards": (200, {}, NEW),
    "/moved": (302, {"Location": "/cards"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/page": (200, {}, b"\n<!DOCTYPE html><html>Sign in</html>"),
    "/forbidden": (403, {}, b"no"),
    "/empty": (200, {}, b""),
    "/cut": (200, {"Content-Length": "500"}, NEW),
    "/huge": (200, {"Content-Length": "999999999"}, NEW),
    "/book": (200, {}, workbook()),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path == "/silent":
            self.server.done.wait(10)
            return
        status, headers, body = ANSWERS.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked, running.done = [], threading.Event()
        running.url = f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.done.set()
        running.shutdown()


@pytest.fixture
def remote(game):
    def write(url, file="cards.csv", files=None):
        yaml = f"""
            tables:
              cards: {{file: "{file}", url: "{url}"}}
            components:
              deck: {{size: poker, rows: {{table: cards}}, front: card}}
            """
        return game(yaml, files)

    return write


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("path", ["/cards", "/moved", "/café cards"])
def test_a_missing_file_is_fetched_by_pull_alone(remote, server, run, path):
    folder = remote(server.url + path, "data/cards.csv")
    assert "kitpress pull" in run("check", folder).output
    assert server.asked == []
    before, result = contents(folder), run("pull", folder)
    assert (result.exit_code, result.output) == (
        0,
        f"Fetched data/cards.csv from {server.url}{path}\n",
    )
    assert contents(folder) == {**before, folder / "data/cards.csv": NEW}
    assert run("check", folder).exit_code == 0
    assert "(unchanged)" in run("pull", folder).output


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/loop", "redirects more than 5 times"),
        ("/page", "a web page, not a table"),
        ("/forbidden", "anyone with the link"),
        ("/nothing", "status 404"),
        ("/empty", "is empty"),
        ("/cut", "before the file was complete"),
        ("/huge", "larger than 32 MB"),
        ("/book", "ends in .xlsx"),
        ("/silent", "did not send the file within"),
    ],
)
def test_any_failure_keeps_the_old_file(remote, server, run, monkeypatch, path, words):
    if path == "/silent":
        monkeypatch.setattr(download, "MAX_SECONDS", 0.1)
    folder = remote(server.url + path, files={"cards.csv": OLD})
    before, result = contents(folder), run("pull", folder)
    assert result.exit_code == 1
    assert words in result.output
    assert "game.yaml:2:" in result.output
    assert contents(folder) == before


def test_a_body_of_no_stated_length_is_bounded_too(server):
    assert download.download(server.url + "/cards", len(NEW)).data == NEW
    with pytest.raises(Problem, match="larger than"):
        download.download(server.url + "/cards", len(NEW) - 1)


def test_a_workbook_is_fetched_once_and_must_have_each_sheet(game, server, run):
    def pulled(sheet):
        url = f"url: '{server.url}/book'"
        folder = game(
            f"tables: {{a: {{file: b.xlsx#Cards, {url}}}, b: {{file: b.xlsx#{sheet}, {url}}}}}"
        )
        return run("pull", folder).exit_code, (folder / "b.xlsx").exists()

    assert pulled("Cards") == (0, True)
    assert server.asked == ["/book"]
    assert pulled("Clans") == (1, False)


def test_one_failure_does_not_stop_the_other_tables(game, server, run):
    folder = game(f"""
        engine: routes
        tables: {{a: {{file: a.csv, url: "{server.url}/page"}}, b: {{url: "{server.url}/cards"}}}}
        places: {{file: places.csv, url: "{server.url}/cards"}}
        """)
    result = run("pull", folder)
    assert "needs a `file`" in result.output
    assert (result.exit_code, [path.name for path in folder.glob("*.csv")]) == (1, ["places.csv"])


@pytest.mark.parametrize(
    "file", ["../cards.csv", "link/cards.csv", "game.yaml", "engine.py", ".git/a.csv"]
)
def test_only_a_tables_file_within_the_game_is_written(remote, server, run, tmp_path, file):
    folder = remote(server.url + "/cards", file)
    (tmp_path / "other").mkdir()
    (folder / "link").symlink_to(tmp_path / "other")
    before = contents(tmp_path)
    assert run("pull", folder).exit_code == 1
    assert (server.asked, contents(tmp_path)) == ([], before)


@pytest.mark.parametrize("redirected", [False, True])
@pytest.mark.parametrize(
    "url",
    [
        "http://tables.invalid/a",
        "http://127.0.0.1.invalid/a",
        "file:///a.csv",
        "https://u:p@tables.invalid/",
    ],
)
def test_other_addresses_are_refused_before_any_request(monkeypatch, url, redirected):
    assert refused(monkeypatch, url, redirected) == ["https://start.invalid/"] * redirected


def test_the_web_cannot_redirect_to_this_computer(monkeypatch, server):
    assert refused(monkeypatch, server.url + "/cards", True) == ["https://start.invalid/"]


def refused(monkeypatch, url, redirected):
    """The requests that were made before the address was refused. None of them is sent."""
    asked = []

    def redirect(address, deadline):
        asked.append(address)
        response = io.BytesIO()
        response.status, response.headers = 302, {"Location": url}
        return response

    monkeypatch.setattr(download, "_open", redirect)
    with pytest.raises(Problem) as raised:
        download.download("https://start.invalid/" if redirected else url)
    assert raised.value.code == "bad-value"
    return asked


@pytest.mark.parametrize(
    ("written", "suffix", "export"),
    [
        ("/d/I-d_1/edit#gid=7", ".csv", "/d/I-d_1/export?format=csv&gid=7"),
        ("/u/1/d/ID/edit?gid=7#gid=8", ".tsv", "/d/ID/export?format=tsv&gid=8"),
        ("/d/ID/edit?usp=sharing", ".csv", "/d/ID/export?format=csv"),
        ("/d/ID/edit#gid=7", ".xlsx", "/d/ID/export?format=xlsx"),
        ("/d/e/ID/pubhtml", ".xlsx", "/d/e/ID/pub?output=xlsx"),
        ("/d/e/ID/pubhtml?gid=3", ".csv", "/d/e/ID/pub?output=csv&gid=3&single=true"),
        ("/d/ID/export?format=csv&gid=2", ".csv", "/d/ID/export?format=csv&gid=2"),
    ],
)
def test_a_google_sheet_is_fetched_as_its_export(written, suffix, export):
    assert export_address(SHEETS + written, suffix) == SHEETS + export


@pytest.mark.parametrize(("status", "data"), [(401, b""), (403, b""), (404, b""), (200, b"<html>")])
def test_a_private_sheet_is_told_how_to_share(remote, run, monkeypatch, status, data):
    monkeypatch.setattr(tables, "download", lambda url: download.Download(url, status, data))
    result = run("pull", remote(f"{SHEETS}/d/ID/edit#gid=0"))
    assert result.exit_code == 1
    assert "Anyone with the link" in result.output
