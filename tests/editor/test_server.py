import gc
import io
import json
import socket
import time
import weakref
from http.client import HTTPConnection
from urllib.parse import urlsplit

from PIL import Image

from kitpress.editor.web import state


def get(address, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request(
        "POST" if body else "GET",
        path,
        body,
        headers={k.replace("_", "-"): v for k, v in headers.items()},
    )
    response = connection.getresponse()
    try:
        return response.status, response.read()
    finally:
        connection.close()


def test_it_serves_only_what_it_renders_and_only_to_its_own_page(address):
    assert urlsplit(address).hostname == "127.0.0.1"
    assert get(address, "/")[0] == get(address, "/view", Host="localhost:1")[0] == 200
    for width, size in ((139, (139, 190)), (999999, (3000, 4096)), (0, (1, 1))):
        picture = get(address, f"/face/0/0/front?width={width}")[1]
        assert Image.open(io.BytesIO(picture)).size == size
    assert get(address, "/face/0/0/front?width=wide")[0] == 400
    for path in ("/", "/view"):
        assert get(address, path, Host="example.com")[0] == 403
        assert get(address, path, Host="localhost.example.com")[0] == 403
    assert get(address, "/kit.pdf", Sec_Fetch_Site="cross-site")[0] == 403
    for path in ("/secret.txt", "/game.yaml", "/../secret.txt", "/face/9/0/front", "/rules/9"):
        assert get(address, path + "?width=99")[0] == 404
    status, text = get(address, "/view?lang=../secret")
    assert (status, b"private" in text) == (400, False)


def test_a_port_that_is_taken(folder, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", folder, "--no-open", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "--port" in result.stderr


def rename(title):
    arguments = {"component": "", "key": "title", "value": title}
    return json.dumps({"arguments": arguments, "intent": {"seen": 0}})


def test_the_preview_keeps_its_routes_and_cannot_write(address, folder):
    view = json.loads(get(address, "/view?lang=de")[1])
    assert view.keys() >= {
        "version",
        "shownVersion",
        "stale",
        "findingCount",
        "findings",
        "visions",
    }
    (cards,) = view["outline"]["components"]
    assert (view["languages"], view["outline"]["title"]) == (["en", "de"], "Ungeheuer")
    assert (len(cards["pieces"]), cards["commonBack"], cards["pieces"][-1]["id"]) == (
        1000,
        True,
        "Yéti",
    )
    assert json.loads(get(address, "/version")[1]) == view["version"]
    assert json.loads(get(address, "/rules")[1]) == [[210, 297]]
    for path in ("/preview.js", "/preview.css", "/rules/0?width=50"):
        assert get(address, path)[0] == 200
    before, origin = (folder / "game.yaml").read_bytes(), address.rstrip("/")
    assert get(address, "/call/status", '{"arguments": {}}', Origin=origin)[0] == 200
    assert get(address, "/call/set_setting", rename("Mine"), Origin=origin)[0] == 400
    read = json.dumps({"arguments": {"file": "secret.txt"}})
    assert get(address, "/call/file_text", read, Origin=origin)[0] == 400
    assert (folder / "game.yaml").read_bytes() == before


def test_a_picture_that_was_drawn_ahead_is_never_stale(serve, game):
    yaml = "format: 1\ntitle: One\ncomponents:\n  a:\n    size: 60 x 40\n    front: [{type: text, box: [5, 5, 50, 20], text: '{{ game.title }}'}]"  # fmt: skip
    address = serve("edit", folder := game(yaml))
    origin, key = address.split("/#key=")

    def picture(width=200):
        return get(address, f"/piece?width={width}&key={key}")[1]

    seen = {"One": picture()}
    for title in ("Two", "Three", "One", "Two"):
        call = rename(title).replace('"seen": 0', '"seen": 0, "author": "a"')
        assert get(address, "/call/set_setting", call, Origin=origin, X_Kitpress_Key=key)[0] == 200
        assert seen.setdefault(title, picture()) == picture() != picture(201)
    assert len(set(seen.values())) == 3
    (folder / "game.yaml").write_text(yaml + "\n")
    get(address, f"/version?key={key}")
    assert picture() == seen["One"]


def test_the_editor_answers_only_its_own_page_with_the_secret(serve, folder):
    (folder / "a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><script>alert(1)</script></svg>'
    )
    address = serve("edit", folder)
    origin, key = address.split("/#key=")
    before, own = (folder / "game.yaml").read_bytes(), {"Origin": origin, "X_Kitpress_Key": key}
    for headers in (
        {"Origin": origin},
        {"X_Kitpress_Key": key},
        {**own, "X_Kitpress_Key": key[:-1] + "é"},
        {**own, "Origin": "null"},
        {**own, "Origin": "http://127.0.0.1:1"},
        {**own, "Host": "example.com", "Origin": "http://example.com"},
        {**own, "Sec_Fetch_Site": "same-site"},
    ):
        assert get(address, "/call/set_setting", rename("Theirs"), **headers)[0] == 403
    for path in ("/version", "/view", "/kit.pdf", "/piece?width=9", "/report/statistics"):
        assert get(address, path)[0] == 403
    for path in ("/page/../../../pyproject.toml", "/fonts/../game.yaml", f"/a.svg?key={key}"):
        assert get(address, path)[0] == 404
    assert get(address, f"/picture?name=a.svg&width=9&key={key}")[1].startswith(b"\x89PNG")
    huge = {"X_Kitpress_Call": "{}", "Content_Length": str(101 * 1024 * 1024)}
    assert get(address, "/call/add_upload", b"x", **own, **huge)[0] == 413
    assert get(address, "/call/set_setting", "[", **own)[0] == 400
    assert (folder / "game.yaml").read_bytes() == before
    assert get(address, "/call/set_setting", rename("Mine"), **own)[0] == 200
    assert (folder / "game.yaml").read_bytes() == before.replace(b"Monsters", b"Mine")


def test_a_bundled_game_is_edited_as_a_copy_and_each_run_has_its_own_secret(serve):
    addresses = serve("edit", "stay-at-home"), serve("edit")
    (origin, key), (_, other) = (address.split("/#key=") for address in addresses)
    status = get(origin, "/call/status", '{"arguments": {}}', Origin=origin, X_Kitpress_Key=key)[1]
    assert [json.loads(status)["result"][name] for name in ("folder", "offer")] == [
        "",
        "stay-at-home",
    ]
    assert key != other


def test_garbage_is_collected_in_a_pause_and_not_during_work(monkeypatch, request):
    class Cycle:
        pass

    gc.disable()
    request.addfinalizer(gc.enable)
    cycle = Cycle()
    cycle.itself, alive = cycle, weakref.ref(cycle)
    del cycle
    monkeypatch.setattr(state, "_YOUNG_OBJECTS", -1)
    monkeypatch.setattr(state, "_last_work", time.monotonic() + 60)
    state.collect_garbage_if_idle()
    assert alive() is not None
    monkeypatch.setattr(state, "_last_work", time.monotonic() - 1)
    state.collect_garbage_if_idle()
    assert alive() is None
