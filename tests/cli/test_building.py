import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

import kitpress
from kitpress.cli import kitpress as group
from kitpress.cli.output import ProgressLine

DECK = """
components:
  cards:
    size: poker
    rows: cards.csv
    front: [{type: text, box: [5, 5, 50, 9], text: "{{ name }}", color: "{{ color }}", size: "{{ pt }}"}]
"""


def deck(game, row="Orc,red,9"):
    return game(DECK, {"cards.csv": f"name,color,pt\n{row}"})


def command(*args, **environment):
    line = [sys.executable, *map(str, args)]
    return subprocess.run(line, capture_output=True, env={**os.environ, **environment}, check=False)


def test_a_finding_shows_its_line_and_a_hint(game, run):
    result = run("check", deck(game, "Orc,gren,9"))
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:4] == [
        "error[bad-value] cards.csv:2:5",
        "  2 | Orc,gren,9",
        '    |     ^^^^ "gren" is not a colour',
        '  hint: did you mean "green"?',
    ]


def test_json_and_strict(game, run):
    folder = deck(game, "Orc,red,4")
    result = run("check", folder, "--json")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["facts"]) == (0, {"pieces": {"cards": 1}})
    assert [(f["code"], f["severity"], f["line"]) for f in data["findings"]] == [
        ("small-text", "warning", 2)
    ]
    assert run("check", folder, "--strict").exit_code == 1


def test_with_no_game_this_folders_is_built(game, run, monkeypatch):
    monkeypatch.chdir(folder := deck(game))
    assert run("build").exit_code == 0
    assert (folder / "output/game1/en/kit.pdf").is_file()


@pytest.mark.parametrize(
    "args", [("--lang", "xx"), ("--paper", "a44"), ("--with", "nope"), ("--nope",), ("no-game",)]
)
def test_a_wrong_command_exits_with_2(game, run, tmp_path, args):
    result = run("build", deck(game), "-o", tmp_path / "out", *args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert not (tmp_path / "out").exists()


def test_output_that_cannot_be_written(game, run):
    folder = deck(game)
    result = run("build", folder, "-o", folder / "cards.csv")
    assert result.exit_code == 2
    assert "cannot write" in result.stderr


def test_a_console_that_is_not_utf8(game):
    folder = deck(game, "猫\x1b[2J,朱,9")
    result = command("-m", "kitpress", "check", folder, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (1, b"")
    assert b"bad-value" in result.stdout
    assert b"\x1b" not in result.stdout


@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_no_color(game, monkeypatch, no_color, colored):
    monkeypatch.setenv("NO_COLOR", no_color)
    result = CliRunner().invoke(group, ["check", str(deck(game, "Orc,gren,9"))], color=True)
    assert ("\x1b[" in result.stdout) == colored


def test_version(run):
    assert run("--version").stdout == f"kitpress {kitpress.__version__}\n"


def test_shell_completion():
    words = {"COMP_WORDS": "kitpress build stay", "COMP_CWORD": "2"}
    result = command("-m", "kitpress", _KITPRESS_COMPLETE="bash_complete", **words)
    assert result.stdout.split() == [b"plain,stay-at-home"]


def test_help_loads_no_heavy_library():
    imported = command("-X", "importtime", "-m", "kitpress", "--help").stderr.decode()
    assert "kitpress.cli" in imported
    assert not any(f" {name}\n" in imported for name in ("yaml", "jinja2", "PIL", "uharfbuzz"))


def test_progress_shows_only_once_a_job_is_long(capsys):
    steps = {0: ("board", 1, 1), 9: ("cards", 1, 4), 11: ("cards", 2, 4), 20: ("cards", 4, 4)}
    steps |= {30: ("cards", 1, 4), 40: ("aid", 1, 2)}
    now = 0
    with ProgressLine(lambda: now) as progress:
        for now in steps:
            progress(*steps[now])
    assert capsys.readouterr().err == "cards [############............] 2 of 4\n"


def test_an_interruption_is_not_taken_for_an_error_in_the_content(game, run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(ProgressLine, "__call__", interrupt)
    assert run("check", deck(game)).exit_code == 130


def test_a_build_with_no_kit_names_what_it_wrote(game, run, tmp_path):
    lines = run("build", deck(game), "--only", "cards", "-o", tmp_path / "out").stdout.splitlines()
    kit = tmp_path / "out/game1/en"
    assert lines[1:] == [f"  {kit / 'cards.pdf'}", f"  {kit / 'svg'}"]


def test_the_quick_exit_leaves_no_temporary_file_and_keeps_the_status(game, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    for row, status in (("Orc,red,9", 0), ("Orc,gren,9", 1)):
        line = "-m", "kitpress", "build", deck(game, row), "-o", tmp_path / "out"
        result = command(*line, TMPDIR=str(scratch), PYTHONUNBUFFERED="")
        assert (result.returncode, b"gren" in result.stdout) == (status, bool(status))
    assert not list(scratch.iterdir())


def test_a_file_that_an_engine_leaves_open_is_written_in_full(run, tmp_path):
    folder, log = tmp_path / "game", tmp_path / "log.txt"
    assert run("new", folder, "--from", "engine").exit_code == 0
    engine = folder / "engine.py"
    engine.write_text(f"{engine.read_text()}\nLOG = open({str(log)!r}, 'w')\nLOG.write('loaded')\n")
    result = command("-m", "kitpress", "simulate", folder, "--engine", engine, "--games", "2")
    assert (result.returncode, log.read_text()) == (0, "loaded")
