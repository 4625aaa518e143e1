"""Times `kitpress import` on a generated deck of 500 cards: `python benchmarks/importing.py`."""

from __future__ import annotations

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

CARDS, RUNS = 500, 3
KINDS = ("Creature", "Spell", "Item", "Event", "Place")
FIRST = [
    "Ancient",
    "Wild",
    "Golden",
    "Silent",
    "Lost",
    "Royal",
    "Tiny",
    "Burning",
    "Frozen",
    "Hidden",
]
LAST = [
    "Fox",
    "Dragon",
    "Castle",
    "Blade",
    "Oath",
    "Forest",
    "Wizard",
    "Riddle",
    "Harbour",
    "Crown",
]
SENTENCES = (
    "Gain {} gold.",
    "Draw {} cards, then discard one.",
    "Each other player loses {} wood.",
    "When this enters play, deal {} damage to a creature of your choice.",
)


def write_deck(path: Path) -> None:
    random = Random(1)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["ID", "Name", "Type", "Cost", "Attack", "Health", "Text", "Flavor", "Qty"])
        for number in range(1, CARDS + 1):
            name = f"{random.choice(FIRST)} {random.choice(LAST)} {number}"
            figures = [random.randint(1, 9) for _ in range(3)]
            sentences = random.sample(SENTENCES, random.randint(1, 3))
            text = " ".join(each.format(random.randint(1, 5)) for each in sentences)
            table.writerow(
                [number, name, random.choice(KINDS), *figures, text, f"{name} waits.", 1]
            )


def main() -> None:
    wall, busy = [], []
    with tempfile.TemporaryDirectory() as scratch:
        write_deck(deck := Path(scratch, "cards.csv"))
        for run in range(RUNS):
            command = [sys.executable, "-m", "kitpress", "import", deck, "-o", f"{scratch}/{run}"]
            started, before = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run(command, check=True, capture_output=True)
            wall.append(time.perf_counter() - started)
            busy.append(sum(os.times()[2:4]) - before)
    print(f"{CARDS} cards, median of {RUNS}: {median(wall):.1f} s, {median(busy):.1f} s of CPU")


if __name__ == "__main__":
    main()
