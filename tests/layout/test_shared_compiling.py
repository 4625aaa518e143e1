"""Built-in layouts are compiled once for all the games of a process. No game may show another's."""

import subprocess
import sys

import pypdfium2
import pytest

from kitpress.expressions import Cell, Names, Scope
from kitpress.findings import Origin

GAME = """
format: 1
title: Shared
theme: {theme}
palette: {{paper: "{paper}", ink: "{ink}", accent: "{ink}"}}
components:
  cards:
    size: poker
    rows:
      - {{title: {title}, type: Land, cost: 2, text: "Take **two** coins.", icon: fox}}
    front: card
    back: card-back
"""


@pytest.mark.parametrize("theme", ["classic", "fantasy", "party", "scifi", "storybook"])
def test_a_game_prints_the_same_after_another_as_in_a_process_of_its_own(
    game, run, tmp_path, theme
):
    first = game(GAME.format(theme=theme, paper="#ffeedd", ink="#330000", title="Mill"))
    second = game(GAME.format(theme=theme, paper="#ddeeff", ink="#000055", title="Barn"))
    for folder in (first, second):
        assert run("build", folder, "-o", tmp_path / "shared", "--format", "pdf").exit_code == 0
    command = ["-m", "kitpress", "build", second, "-o", tmp_path / "alone", "--format", "pdf"]
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    shared, alone = (tmp_path / out / second.name / "en" / "kit.pdf" for out in ("shared", "alone"))
    assert shared.read_bytes() == alone.read_bytes()


MEDALLION = """
format: 1
theme: classic
components:
  cards:
    size: poker
    rows: [{title: Mill, text: Take two coins.}]
    front: [{type: use, layout: card, with: {medallion: "%s"}}]
"""


def test_a_blank_setting_is_not_taken_for_a_false_one(game, run, tmp_path):
    kits = []
    for value in ("", "{{ false }}"):
        folder = game(MEDALLION % value)
        assert run("build", folder, "-o", tmp_path, "--format", "pdf").exit_code == 0
        with pypdfium2.PdfDocument(tmp_path / folder.name / "en" / "kit.pdf") as pdf:
            kits.append(pdf[len(pdf) - 1].render(scale=0.5).to_pil().tobytes())
    assert kits[0] != kits[1]


def test_values_that_python_finds_equal_have_different_keys():
    values = (0, 0.0, False, Cell("", Origin("")), 1, 1.0, True)
    scopes = (Scope(Names({}), None, {"x": value}, None) for value in values)
    assert len({scope.plain_values(["x"]) for scope in scopes}) == len(values)
