import json

import pytest

# With this many tiles no stalemate is possible, so that checks play no trial games.
YARD = """\
format: 1
title: Yard
engine: loop
players: {min: 2, max: 6}
board:
  grid: |
    . . . . .
    . . . . .
    . S x B .
  start: {side: west, sleepers: 4}
  buffer: {side: east, sleepers: 3}
tiles:
  - {shape: curve, count: 30, sleepers: 3}
  - {shape: straight, count: 15, sleepers: 4}
"""
GRID = "    . . . . .\n    . . . . .\n    . S x B .\n"


@pytest.fixture
def yard(game):
    """Writes a small game with no artwork, after replacing parts of its game.yaml."""

    def write(changes=None, more="", grid=None):
        text = YARD.replace(GRID, "".join(f"    {row}\n" for row in grid)) if grid else YARD
        for old, new in (changes or {}).items():
            assert old in text
            text = text.replace(old, new)
        return game(text + more)

    return write


@pytest.fixture
def check(run):
    """The findings of a game as (code, line), with the whole JSON report."""

    def checked(folder):
        report = json.loads(run("check", folder, "--json").stdout)
        return [(found["code"], found["line"]) for found in report["findings"]], report

    return checked
