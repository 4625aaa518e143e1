"""The cache changes nothing but the time."""

import io
import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import kitpress
from kitpress import disk_cache, processes
from kitpress.artwork import bitmaps, pdf_page
from kitpress.artwork.pdf import file as pdf_file
from kitpress.artwork.svg import raster
from kitpress.artwork.svg.file import SvgFile
from kitpress.artwork.vector_cache import Vectors, cached_vectors
from kitpress.disk_cache import cache_folder, cached
from kitpress.engines.routes.placement import positions
from kitpress.export.pdf import images
from kitpress.kit import parallel
from kitpress.scene import Drawing, Group, Size

GAME = """
format: 1
title: Kept
components:
  cards:
    size: 30 x 40
    rows: [{art: red.jpg}, {art: blue.jpg}, {art: clear.png}, {art: moving.gif}, {art: blur.svg}, {art: art.pdf}]
    front:
      - {type: image, src: "{{ art }}", box: [5, 5, 20, 20]}
  sheet:
    size: 50 x 50
    front:
      - type: page
        src: art.pdf
        children: [{type: text, box: [5, 18, 40, 12], text: Bonjour}]
"""
MAP = """
format: 1
title: Roads
engine: routes
routes: paths.csv
tickets: tickets.csv
"""
BLUR = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><text y="20" filter="url(#f)">Mist</text></svg>"""


def picture(color, kind, mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, (600, 600), color).save(file, kind, **options)
    return file.getvalue()


def pdf(word):
    canvas = Canvas(file := io.BytesIO(), (141.73, 141.73), invariant=1)
    canvas.circle(70, 20, 10, fill=1)
    canvas.drawString(30, 70, word)
    canvas.save()
    return file.getvalue()


FILES = {
    "red.jpg": picture("red", "JPEG"),
    "blue.jpg": picture("blue", "JPEG"),
    "clear.png": picture("#00ff0080", "PNG", "RGBA"),
    "moving.gif": picture(
        "red", "GIF", save_all=True, append_images=[Image.new("RGB", (600, 600))]
    ),
    "blur.svg": BLUR.encode(),
    "art.pdf": pdf("Hello"),
}


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def built(game, out, **options):
    report = kitpress.build(game, out, **{"format": "pdf", **options})
    assert report.ok, report.findings
    return files_in(out), report.findings


def forbid(monkeypatch, *places):
    for owner, name in places:
        monkeypatch.setattr(owner, name, lambda *_, name=name, **__: pytest.fail(f"{name} ran"))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KITPRESS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """A game with every kind of cached picture, its build with no cache, and a full cache's files."""
    root = tmp_path_factory.mktemp("kept")
    (game := root / "kept").mkdir()
    for name, data in {"game.yaml": GAME.encode(), **FILES}.items():
        (game / name).write_bytes(data)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITPRESS_CACHE", str(root / "cache"))
        expected = built(game, root / "without", cache=False)
        assert not (root / "cache").exists()
        assert built(game, root / "with") == expected
    assert "partial-picture" in [finding.code for finding in expected[1]]
    return game, expected, files_in(root / "cache")


def fill(cache, entries):
    cache.mkdir()
    for name, data in entries.items():
        (cache / name).write_bytes(data)


def test_a_second_build_repeats_no_slow_work(first, cache, tmp_path, monkeypatch):
    game, expected, entries = first
    fill(cache, entries)
    slow = (bitmaps.Bitmap, "_converted"), (pdf_page, "run_isolated"), (raster, "run_isolated")
    forbid(monkeypatch, *slow, (pdf_file, "PdfReader"))
    assert built(game, tmp_path / "out") == expected


def test_a_drawing_is_read_once_and_keeps_its_warnings(game, cache, tmp_path, monkeypatch):
    yaml = (
        "format: 1\ntitle: A\ncomponents:\n  a: {size: 40 x 40, front: [{type: image, src: a.svg}]}"
    )
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="g">'
        '<stop stop-color="red"/><stop offset="1"/></linearGradient><blink/>'
        '<circle id="c" r="4" fill="url(#g)" stroke="teal"/><use href="#c" x="5" opacity=".5"/></svg>'
    )
    folder, formats = game(yaml, {"a.svg": svg}), {"format": "pdf,svg"}
    expected = built(folder, tmp_path / "without", cache=False, **formats)
    assert [finding.code for finding in expected[1]] == ["partial-picture"]
    assert built(folder, tmp_path / "first", **formats) == expected
    with monkeypatch.context() as patch:
        forbid(patch, (SvgFile, "__init__"))
        assert built(folder, tmp_path / "second", **formats) == expected
    (folder / "a.svg").write_text(svg.replace("teal", "gold"))
    assert built(folder, tmp_path / "third", **formats)[0] != expected[0]


@pytest.mark.parametrize("entry", [b"", b"cos\ngetcwd\n(tR.", pickle.dumps(Size(1, 1))])
def test_an_entry_that_is_not_a_drawing_is_drawn_anew(cache, entry):
    cached(("svg vectors", "a.svg", b"<svg/>", None), lambda: entry)
    vectors = Vectors(Drawing(Group(()), Size(1, 1)), [])
    assert cached_vectors("a.svg", b"<svg/>", None, lambda: vectors) is vectors


def test_a_damaged_cache_is_mended(first, cache, tmp_path):
    game, expected, entries = first
    other = next(reversed(entries.values()))
    faults = (
        lambda d: d[:-1],
        lambda d: b"",
        lambda d: d[:-1] + bytes([d[-1] ^ 1]),
        lambda d: other,
    )
    fill(cache, {name: faults[i % 4](data) for i, (name, data) in enumerate(entries.items())})
    assert built(game, tmp_path / "out") == expected
    assert files_in(cache) == entries


def test_a_read_only_cache_is_read(first, cache, tmp_path, monkeypatch):
    game, expected, entries = first
    fill(cache, kept := dict(list(entries.items())[::2]))
    real_open = Path.open

    # Permissions would not stop a test that runs as root.
    def refuse(*_):
        raise PermissionError

    def open_to_read(path, mode="r", *args, **options):
        return (
            refuse()
            if path.parent == cache and "r" not in mode
            else real_open(path, mode, *args, **options)
        )

    monkeypatch.setattr(Path, "open", open_to_read)
    monkeypatch.setattr(disk_cache.os, "utime", refuse)
    assert built(game, tmp_path / "out") == expected
    assert files_in(cache) == kept


def use_workers(monkeypatch, method):
    monkeypatch.setattr(parallel, "_WORTH_A_WORKER", {"fork": 0, "spawn": 0})
    if method == "spawn":
        monkeypatch.setattr(processes, "start_method", lambda: method)


def test_workers_fill_the_cache_and_read_it(first, cache, tmp_path, monkeypatch):
    game, expected, entries = first
    use_workers(monkeypatch, "usual")
    assert built(game, tmp_path / "cold", jobs=2) == expected
    assert files_in(cache) == entries
    assert built(game, tmp_path / "warm", jobs=3) == expected


def test_a_spawned_worker_does_without_the_cache_too(first, cache, tmp_path, monkeypatch):
    game, expected, _ = first
    use_workers(monkeypatch, "spawn")
    assert built(game, tmp_path / "out", jobs=2, cache=False) == expected
    assert not cache.exists()


def test_svg_and_png_files_are_the_same_from_the_cache(first, cache, tmp_path):
    game, _, entries = first
    fill(cache, entries)
    options = {"format": "svg,png", "only": "cards"}
    expected = built(game, tmp_path / "without", cache=False, **options)
    assert {Path(name).suffix for name in expected[0]} >= {".svg", ".png"}
    assert built(game, tmp_path / "with", **options) == expected


def test_two_builds_share_a_cache(first, cache, tmp_path):
    game, expected, entries = first
    command = [sys.executable, "-m", "kitpress", "build", game, "--format", "pdf", "-o"]
    builds = [subprocess.Popen([*command, tmp_path / name]) for name in "ab"]
    assert [build.wait() for build in builds] == [0, 0]
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b") == expected[0]
    assert files_in(cache) == entries


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("red.jpg", lambda _: picture("yellow", "JPEG")),
        ("blur.svg", lambda old: old.replace(b"Mist", b"Haze")),
        ("art.pdf", lambda _: pdf("Howdy")),
        (
            "game.yaml",
            lambda old: old.replace(b"20, 20]", b"20, 20], tint: teal").replace(b"5, 18", b"5, 5"),
        ),
    ],
)
def test_a_change_is_not_hidden(first, game, cache, tmp_path, name, change):
    fill(cache, first[2])
    files = {"game.yaml": GAME.encode(), **FILES}
    folder = game(GAME, files | {name: change(files[name])})
    only = {"only": f"cards:cards-{list(FILES).index(name) + 1},sheet"} if name in FILES else {}
    assert built(folder, tmp_path / "with", **only) == built(
        folder, tmp_path / "without", cache=False, **only
    )
    assert len(files_in(cache)) > len(first[2])


def test_pictures_are_converted_once_for_each_ink(game, cache, tmp_path, monkeypatch):
    front = "[{type: image, src: red.jpg}, {type: image, src: clear.png}]"
    folder = game(
        f"format: 1\ntitle: A\ncomponents: {{a: {{size: 50 x 50, front: {front}}}}}", FILES
    )
    expected = {
        ink: built(folder, tmp_path / ink, ink=ink, cache=False) for ink in ("full", "grey")
    }
    for turn in ("cold", "warm"):
        assert {ink: built(folder, tmp_path / turn, ink=ink) for ink in expected} == expected
        forbid(monkeypatch, (images, "_saved"))


def test_a_map_is_laid_out_once(game, cache, tmp_path, monkeypatch):
    paths = "from,to,length,color\nAsh,Bay,2,red\nBay,Cove,3,blue\nCove,Ash,2,green\n"
    folder = game(
        MAP, {"paths.csv": paths, "tickets.csv": "from,to,points\n" + "Ash,Cove,2\n" * 30}
    )

    def board(name, **options):
        positions._cached_plan.cache_clear()
        return built(folder, tmp_path / name, only="board", format="svg", **options)

    expected = board("without", cache=False)
    assert board("cold") == expected
    forbid(monkeypatch, (positions, "lay_out"))
    assert board("warm") == expected


@pytest.mark.parametrize("command", ["build", "check"])
def test_no_cache_leaves_the_folder_alone(game, run, cache, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    folder = game(
        "format: 1\ntitle: A\ncomponents: {a: {size: 30 x 30, front: [{type: image, src: red.jpg}]}}",
        FILES,
    )
    assert run(command, folder, "--no-cache").exit_code == 0
    assert not cache.exists()
    assert run(command, folder).exit_code == 0
    assert files_in(cache)


def test_a_file_in_place_of_the_folder_is_kept(cache):
    cache.write_bytes(b"mine")
    assert cached(["a"], lambda: b"result") == b"result"
    assert cache.read_bytes() == b"mine"


def test_inputs_and_releases_are_told_apart(cache, monkeypatch):
    inputs = [[b"ab", b"c"], [b"a", b"bc"], [b"1"], [1], ["1"]]
    assert [cached(each, lambda each=each: repr(each).encode()) for each in inputs] == [
        repr(each).encode() for each in inputs
    ]
    assert cached([1], lambda: b"new") == b"[1]"
    monkeypatch.setattr(disk_cache, "_release", lambda: b"next")
    assert cached([1], lambda: b"new") == b"new"


def test_work_on_a_file_that_changed_meanwhile_is_not_kept(cache):
    assert cached(["a"], lambda: b"mixed", is_current=lambda: False) == b"mixed"
    assert cached(["a"], lambda: b"right") == b"right"


def test_the_size_is_bounded_and_only_unused_entries_go(cache, monkeypatch):
    monkeypatch.setattr(disk_cache, "MAX_BYTES", 2_000_000)
    fill(cache, {"notes.txt": b"mine"})
    cached(["often"], lambda: b"kept")
    for number in range(60):
        for path in cache.iterdir():
            os.utime(path, (path.stat().st_mtime - 10,) * 2)
        assert cached(["often"], lambda: b"lost") == b"kept"
        cached([number], lambda: bytes(90_000))
        assert sum(path.stat().st_size for path in cache.iterdir()) <= 2_000_000
    assert [cached([number], lambda: b"")[:1] for number in (59, 45, 0)] == [b"\0", b"\0", b""]
    assert (cache / "notes.txt").read_bytes() == b"mine"
    cached(["large"], lambda: bytes(200_000))
    assert cached(["large"], lambda: b"again") == b"again"


def test_the_tests_have_a_cache_of_their_own():
    assert cache_folder().parent == Path(tempfile.gettempdir())
    assert cache_folder().name.startswith("kitpress-cache-")


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own cache folder")
def test_the_usual_folder_is_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("KITPRESS_CACHE")
    assert cache_folder() == tmp_path / "kitpress"
