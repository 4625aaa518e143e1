import json
import os
import subprocess
import sys
from pathlib import Path

import pypdfium2


def kitpress(*args):
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent / "race")}
    command = [sys.executable, "-m", "kitpress", *map(str, args)]
    return subprocess.run(command, env=environment, capture_output=True, check=True).stdout


def test_an_engine_found_by_entry_point_checks_prints_and_plays(game, tmp_path):
    folder = game("title: Dash\nengine: race\nparams: {spaces: 5}")
    checked = json.loads(kitpress("check", folder, "--json"))
    assert [(f["code"], f["line"]) for f in checked["findings"]] == [("short-race", 3)]
    assert checked["facts"] == {"pieces": {"track": 1}, "spaces": 5}

    kitpress("build", folder, "-o", tmp_path)
    with pypdfium2.PdfDocument(tmp_path / "game1/en/rules.pdf") as rules:
        assert "Be first to reach space 5." in rules[0].get_textpage().get_text_range()
    (track,) = (tmp_path / "game1/en/svg/track").iterdir()
    assert track.read_text(encoding="utf-8").count('fill="#ff0000"') == 5

    played = json.loads(kitpress("simulate", folder, "--games", 200, "--json"))
    assert played["wins"][0] > played["wins"][1] > 0
    assert played["pips"] >= 200 * 5
