"""Measures the CPU time that 20 checks, and proofreading, add to a deck of 10,000 rows."""

from __future__ import annotations

import csv
import random
import tempfile
import time
from pathlib import Path

from kitpress.content import Folder
from kitpress.findings import Findings
from kitpress.kit.pipeline import prepare
from kitpress.kit.project import Project
from kitpress.press import PrintOptions

ROWS, RUNS = 10_000, 3
GAME = """\
title: Benchmark
params: {most: 400}
tables:
  clans: [{id: Owl, most: 99}, {id: Fox, most: 99}, {id: Frog, most: 99}]
components:
  cards: {size: poker, rows: cards.csv, front: card}
"""
CHECKS = """\
checks:
  - {each: cards, expect: "attack <= cost + 100"}
  - {each: cards, expect: "attack + defence + cost <= params.most"}
  - {each: cards, expect: "0 <= cost <= 20 and defence > 0"}
  - {each: cards, expect: "name|length <= 30"}
  - {each: cards, expect: "text|wordcount < 40"}
  - {each: cards, expect: "text.endswith('.')"}
  - {each: cards, expect: "type in ['Unit', 'Spell', 'Land']"}
  - {each: cards, expect: "attack <= tables.clans[clan].most"}
  - {each: cards, expect: "copies <= 4"}
  - {each: cards, where: "type == 'Unit'", expect: "attack * 2 + defence >= 1"}
  - {each: cards, by: clan, expect: "copies >= 12"}
  - {each: cards, by: [clan, type, cost], expect: "rows < 1000"}
  - {each: cards, unique: name}
  - {each: cards, unique: [text, cost]}
  - {each: cards, column: upgrade, in: cards}
  - {each: cards, column: clan, in: clans}
  - {deck: cards, draw: 7, where: "type == 'Land'", at_least: 1, expect: "chance >= 0.9"}
  - {deck: cards, draw: 40, where: "cost <= 5", at_least: 2, expect: "chance >= 0.9"}
  - {expect: "facts.pieces.cards >= 100 * game.players.max"}
  - {expect: "tables.cards|length == 10000"}
"""


def write_cards(path: Path) -> None:
    """Writes a deck in which no two rows share a name or a text."""
    pick = random.Random(1)
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("name,clan,type,cost,attack,defence,count,upgrade,text\n")
        csv.writer(file).writerows(
            (
                f"Card {number}",
                pick.choice(["Owl", "Fox", "Frog"]),
                pick.choice(["Unit", "Spell", "Land"]),
                *(pick.randint(1, most) for most in (20, 99, 99, 4)),
                f"Card {pick.randrange(ROWS)}",
                f"Draw {number} cards, and then give one to the player on your left.",
            )
            for number in range(ROWS)
        )


def seconds(folder: Path, game: str) -> float:
    """Returns the least CPU time of all the checking that comes before drawing."""
    (folder / "game.yaml").write_text(game, encoding="utf-8")
    times = []
    for _ in range(RUNS):
        project = Project.open(Folder(folder), Findings())
        assert project is not None
        started = time.process_time()
        prepare(project, PrintOptions())
        times.append(time.process_time() - started)
        assert not list(project.findings), list(project.findings)
    return min(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        write_cards(Path(scratch, "cards.csv"))
        plain, checked = (seconds(Path(scratch), game) for game in (GAME, GAME + CHECKS))
    print(f"{ROWS:,} rows, with proofreading and no checks: {plain:.2f} s of CPU")
    print(f"20 checks add {checked - plain:.2f} s")
