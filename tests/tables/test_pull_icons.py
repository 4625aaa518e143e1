"""Iconify's icons, from a server of the test's own on loopback."""

import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pypdfium2
import pytest
import resvg_py
from PIL import Image

INFO = {
    "name": "Test Icons",
    "author": {"name": "A. Drawer", "url": "https://example.org/icons"},
    "license": {"title": "CC BY 3.0", "url": "https://example.org/licence"},
}
SET = {
    "width": 20,
    "height": 20,
    "icons": {"left": {"body": '<path fill="currentColor" d="M0 0h10v20H0z"/>'}},
    "aliases": {"right": {"parent": "left", "hFlip": True}, "top": {"parent": "left", "rotate": 1}},
}
ANSWERS = {
    "/collections": json.dumps({"test": INFO, "broken": INFO}),
    "/test.json": json.dumps(SET),
    "/broken.json": "<html>Sign in</html>",
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = ANSWERS.get(self.path.partition("?")[0])
        self.send_response(200 if answer else 404)
        self.end_headers()
        self.wfile.write((answer or "").encode())

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked = []
        monkeypatch.setenv("KITPRESS_ICONIFY", f"http://127.0.0.1:{running.server_port}")
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def using(game):
    return lambda icon, more="": game(f"""
        icons: {{mark: "{icon}"}}
        {more}
        components:
          deck:
            size: 60 x 60
            front: [{{type: text, text: "Take :mark:", markup: true, size: 30, color: "#ff0000"}}]
        """)


def text_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(" ".join(p.get_textpage().get_text_range() for p in pdf).split())


@pytest.mark.parametrize(
    ("rules", "file"), [("", "kit.pdf"), ("rules: [{title: Play, body: [Go.]}]", "rules.pdf")]
)
def test_pull_saves_an_icon_and_the_kit_credits_it(using, server, run, tmp_path, rules, file):
    folder = using("test:left", rules)
    before = run("check", folder)
    assert (before.exit_code, before.output.count("kitpress pull"), server.asked) == (1, 1, [])
    assert "Fetched icons/test/left.svg from http://127.0.0.1" in run("pull", folder).output
    server.asked.clear()
    assert "already saved" in run("pull", folder).output
    built = run("build", folder, "-o", tmp_path / "out")
    assert (built.exit_code, server.asked) == (0, []), built.output
    text = text_of(next((tmp_path / "out").rglob(file)))
    assert "Test Icons (left) · A. Drawer https://example.org/" in text
    assert "CC BY 3.0 https://example.org/" in text
    assert "A. Drawer" in next((tmp_path / "out").rglob("credits.txt")).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "inked"), [("left", [1, 0, 1, 0]), ("right", [0, 1, 0, 1]), ("top", [1, 1, 0, 0])]
)
def test_an_alias_flips_or_turns_its_parent(using, run, name, inked):
    folder = using(f"test:{name}")
    run("pull", folder)
    png = resvg_py.svg_to_bytes(svg_string=(folder / f"icons/test/{name}.svg").read_text())
    alpha = Image.open(io.BytesIO(bytes(png))).convert("RGBA").getchannel("A")
    assert [alpha.getpixel((x, y)) // 255 for y in (5, 15) for x in (5, 15)] == inked


@pytest.mark.parametrize(
    ("icon", "words"),
    [
        ("test:nothing", "has no icon named"),
        ("other:left", "has no set named"),
        ("broken:left", "did not answer as"),
    ],
)
def test_a_failure_is_an_error_at_the_icon_and_writes_nothing(using, run, icon, words):
    folder = using(icon)
    result = run("pull", folder)
    assert (result.exit_code, words in result.output, "game.yaml:" in result.output) == (
        1,
        True,
        True,
    )
    assert not (folder / "icons").exists()
