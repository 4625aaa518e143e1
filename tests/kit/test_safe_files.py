"""No command loses, replaces or half writes a user's file."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from PIL import Image

import kitpress
from kitpress import processes
from kitpress.kit import parallel, pipeline
from kitpress.kit.output_folder import locked
from kitpress.press import read_flags

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, signals or fork")

DECK = """
components:
  cards: {size: poker, rows: cards.csv, front: card}
"""
RULES = "rules: [{title: Play, body: [Draw.]}]"
CARDS = {"cards.csv": "name\nOrc\nElf\n"}

MAP = Path(__file__).parents[1] / "release/format1/map"


def files(folder):
    return {
        p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in folder.rglob("*")
    }


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_a_users_own_file_is_never_replaced(game, out):
    (out / "game1/en").mkdir(parents=True)
    (out / "game1/en/rules.pdf").write_text("mine")
    before = files(out)
    with pytest.raises(kitpress.UsageError, match=r"rules\.pdf was not written by kitpress"):
        kitpress.build(game(DECK + RULES, CARDS), out, lang="pseudo,en")
    assert files(out) == before


def test_a_file_that_the_user_changed_is_neither_replaced_nor_removed(game, out):
    folder, svg = game(DECK, CARDS), out / "game1/en/svg/cards/Orc.svg"
    kitpress.build(folder, out)
    svg.write_text("retouched")
    with pytest.raises(kitpress.UsageError, match="has changed since"):
        kitpress.build(folder, out)
    (folder / "cards.csv").write_text("name\nImp")
    kitpress.build(folder, out)
    assert {path.name for path in svg.parent.iterdir()} == {"Imp.svg", "Orc.svg"}
    assert svg.read_text() == "retouched"


def test_a_kit_whose_manifest_has_no_hashes_is_replaced(game, out):
    kit = out / "game1/en"
    kit.mkdir(parents=True)
    (kit / "kit.pdf").write_text("old")
    (kit / ".kitpress.json").write_text(
        json.dumps({"files": ["kit.pdf"], "made_from": {"pdf": "a"}})
    )
    kitpress.build(game(DECK, CARDS), out)
    assert (kit / "kit.pdf").read_bytes().startswith(b"%PDF")


@posix
@pytest.mark.parametrize(
    "link", ["output", "output/game1", "output/game1/en", "output/game1/en/svg"]
)
def test_a_link_out_of_the_game_is_refused(game, tmp_path, link):
    folder, elsewhere = game(DECK, CARDS), tmp_path / "documents"
    elsewhere.mkdir()
    (folder / link).parent.mkdir(parents=True, exist_ok=True)
    (folder / link).symlink_to(elsewhere)
    with pytest.raises(kitpress.UsageError, match="is a link"):
        kitpress.build(folder, folder / "output")
    assert files(elsewhere) == {}


@posix
def test_the_users_own_link_and_a_path_up_from_the_game_are_followed(game, out, tmp_path):
    folder = game(DECK, CARDS)
    out.mkdir()
    (tmp_path / "link").symlink_to(out)
    assert kitpress.build(folder, tmp_path / "link", format="svg").files
    assert kitpress.build(folder, folder / "../out", format="svg").files


@pytest.mark.parametrize(
    "command", [["calibrate", "-o"], ["simulate", MAP, "--games", "1", "--report"]]
)
def test_a_named_output_replaces_only_its_own_kind(run, tmp_path, command):
    file = tmp_path / ("a.pdf" if "-o" in command else "a.html")
    assert [run(*command, file).exit_code for _ in range(2)] == [0, 0]
    file.write_text("mine")
    assert (run(*command, file).exit_code, file.read_text()) == (2, "mine")


def stays_after(change, folder, out, **options):
    """Returns whether a PDF is kept by a build of SVG that follows a change."""
    kitpress.build(folder, out, format="pdf", **options)
    change()
    assert kitpress.build(folder, out, format="svg").ok
    return (out / "game1/en/kit.pdf").exists()


def test_staleness_follows_the_whole_of_the_files_that_were_read(game, out):
    table = f"name,picture,notes\nOrc,orc.png,{'x' * 100_000}\n" + f"Elf,,{'x' * 100_000}\n" * 2
    folder = game(DECK, {"cards.csv": table + "Imp,,", "spare.csv": "a"})
    assert stays_after(lambda: (folder / "spare.csv").write_text("b"), folder, out)
    assert not stays_after(lambda: (folder / "cards.csv").write_text(table + "Yak,,"), folder, out)
    assert not stays_after(lambda: Image.new("RGB", (9, 9)).save(folder / "orc.png"), folder, out)
    (folder / "locales").mkdir()
    assert stays_after(lambda: (folder / "locales/de.po").touch(), folder, out)
    assert stays_after(
        lambda: (folder / "locales/de.po").write_text("#"), folder, out, lang="de,en"
    )
    assert not stays_after(lambda: (folder / "locales/en.po").touch(), folder, out)


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(parallel, "_WORTH_A_WORKER", {"fork": -1, "spawn": -1})
    monkeypatch.setattr(processes, "start_method", lambda: "fork")


@posix
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_picture_that_only_a_worker_read_counts(game, out, workers):
    folder = game(DECK, {"cards.csv": "name,picture\n" + "Orc,\n" * 20 + "Elf,elf.png"})
    picture = folder / "elf.png"
    assert not stays_after(lambda: Image.new("RGB", (9, 9)).save(picture), folder, out, jobs=2)


@posix
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_what_a_killed_worker_left_undone_is_drawn_again(game, out, run, workers, monkeypatch):
    parent, draw = os.getpid(), parallel.ParallelRenderer.draw

    def dying(self, name, rows, export):
        if os.getpid() != parent and rows.start < 95:
            os.kill(os.getpid(), signal.SIGKILL)
        time.sleep(0.002 * (os.getpid() == parent))
        return draw(self, name, rows, export)

    monkeypatch.setattr(parallel.ParallelRenderer, "draw", dying)
    rows = "".join(f"Orc {n}\n" for n in range(100))
    folder, kits = game(DECK, {"cards.csv": "name\n" + rows}), []
    for jobs in (1, 2):
        assert run("build", folder, "-o", out / str(jobs), "--jobs", jobs).exit_code == 0
        kits.append((out / str(jobs) / folder.name / "en/kit.pdf").read_bytes())
    assert kits[0] == kits[1]


STOP_AT_MOVE = """
import itertools, os, pathlib, sys
from kitpress.cli import main
number, signal = int(sys.argv.pop()), int(sys.argv.pop())
calls, move = itertools.count(1), pathlib.Path.replace
def replace(source, target):
    if "scratch" not in source.parts[-2] and next(calls) == number:
        os.kill(os.getpid(), signal)
    return move(source, target)
pathlib.Path.replace = replace
main()
"""


@posix
@pytest.mark.parametrize(("name", "move"), [("SIGKILL", 3), ("SIGKILL", 7), ("SIGTERM", 7)])
def test_the_next_run_restores_a_kit_that_a_kill_left_half_moved(game, out, name, move):
    folder = game(DECK, CARDS)
    kitpress.build(folder, out)
    before = files(out)
    (folder / "cards.csv").write_text("name\nOrc\nImp")
    stop = [str(getattr(signal, name).value), str(move)]
    subprocess.run(
        [sys.executable, "-c", STOP_AT_MOVE, "build", folder, "-o", out, *stop], check=False
    )
    assert (files(out) == before) == (name == "SIGTERM")
    (folder / "cards.csv").write_text("name,count\nOrc,many")
    assert not kitpress.build(folder, out).ok
    assert files(out) == before


def test_a_second_build_waits_its_turn(game, out):
    waiting = threading.Event()
    job = (game(DECK, CARDS), out, read_flags({"jobs": 1}), None, waiting.set)
    second = threading.Thread(target=pipeline.build, args=job)
    with locked(out):
        second.start()
        assert waiting.wait(60)
        assert not (out / "game1").exists()
    second.join()
    assert (out / "game1/en/kit.pdf").exists()


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(28, "No space"), 2), (KeyboardInterrupt(), 130)]
)
@pytest.mark.parametrize("command", ["new", "import", "translate"])
def test_a_command_writes_all_of_its_files_or_none(
    game, run, tmp_path, monkeypatch, command, failure, status
):
    folder, move, moved = game(DECK, CARDS | {"locales/de.po": "# Mine"}), Path.replace, []
    arguments = {
        "new": [tmp_path / "a/b"],
        "import": [folder / "cards.csv", "-o", tmp_path / "a/b"],
        "translate": [folder, "de", "--export", tmp_path / "de.csv"],
    }

    def failing(source, target):
        moved.extend([target] if Path(target).is_relative_to(tmp_path) else [])
        if len(moved) == 2:
            raise failure
        return move(source, target)

    before = files(tmp_path)
    monkeypatch.setattr(Path, "replace", failing)
    result = run(command, *arguments[command])
    assert (result.exit_code, files(tmp_path)) == (status, before)
    assert "kitpress: " in result.stderr


@posix
def test_a_full_disk_leaves_the_last_kit(game, out):
    folder = game(DECK, CARDS)
    kitpress.build(folder, out)
    before = files(out)
    limit = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (900, 900))\n"
    limit += "import kitpress.cli as c; c.main()"
    command = [sys.executable, "-B", "-c", limit, "build", folder, "-o", out]
    result = subprocess.run(command, check=False, capture_output=True, text=True)
    assert (result.returncode, files(out)) == (2, before)
    assert "Free some space" in result.stderr


@pytest.mark.parametrize(
    "flags", [[], ["--only", "b\x1b[2J"], ["--\x1b[2J"], ["\x1b[2J", "\x9b2J"]]
)
def test_no_control_character_reaches_the_terminal(game, run, out, flags):
    folder = game(DECK + '  "a\\e]0;x\\a": {size: 9, optional: true, front: [{type: rect}]}', CARDS)
    output = run("build", folder, "-o", out, "--format", "svg", *flags).output
    assert output
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("src", "hint"),
    [
        ("card/Orc.png", "paths start from the folder of game.yaml"),
        ("picturs/a7.png", 'did you mean "pictures/a7.png"?'),
        ("pictures/a-777.png", 'did you mean "pictures/a777.png"?'),
        ("picture", "paths start from the folder of game.yaml"),
    ],
)
def test_a_hint_for_a_path_takes_neither_files_for_folders_nor_the_reverse(game, src, hint):
    yaml = DECK.replace("front: card", f"front: [{{type: image, src: {src}}}]")
    folder = game(yaml, CARDS | {f"pictures/a{n}.png": b"" for n in range(800)})
    assert {finding.hint for finding in kitpress.check(folder).findings} == {hint}
