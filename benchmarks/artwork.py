"""Builds games that are heavy with artwork: photographs, one large drawing, and a grid of hexes.

python benchmarks/artwork.py [--photos N] [PART...]
"""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
import pypdfium2
from decks import write_photos

PARTS = ("photos", "drawing", "hexes")
CARDS, PATHS, ACROSS, DOWN = 54, 10_000, 50, 40

DRAWING = """\
format: 1
title: Drawing
components:
  cards:
    size: 63 x 88
    rows: cards.csv
    front:
      - {type: rect, fill: "{{ color }}"}
      - {type: image, src: drawing.svg, box: [4, 16, 55, 68]}
      - {type: text, box: [5, 5, 53, 9], text: "{{ title }}", size: 14, align: center}
"""
HEXES = f"""\
format: 1
title: Hexes
components:
  board:
    size: 800 x 560
    front:
      - {{type: grid, box: [10, 10, 780, 540], shape: hex, across: {ACROSS}, down: {DOWN},
         names: numbers, coordinates: cells}}
"""


class Cost(NamedTuple):
    """What a build took, all of its processes together."""

    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:7.2f} s{self.cpu:7.2f} s of CPU{self.megabytes:6.0f} MB"


def build(game: Path, *options: str) -> Cost:
    """Builds a game into `out` beside it, with a cache folder of its own."""
    command = [sys.executable, "-m", "kitpress", "build", game, "-o", game.parent / "out", *options]
    environment = {**os.environ, "KITPRESS_CACHE": str(game.parent / "cache")}
    started, before, peak = time.perf_counter(), os.times(), 0
    process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.03)
    if process.returncode:
        raise SystemExit(f"{game.name} did not build")
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return Cost(time.perf_counter() - started, cpu, peak / 1e6)


def kit_folder(game: Path) -> Path:
    return game.parent / "out" / game.name / "en"


def printed_words(path: Path) -> list[str]:
    with pypdfium2.PdfDocument(path) as pdf:
        return [word for page in pdf for word in page.get_textpage().get_text_range().split()]


def photos(game: Path, count: int) -> None:
    write_photos(game, count)
    first = build(game, "--format", "pdf")
    table = game / "cards.csv"
    rebuilds = []
    for number in (1, 2, 3):
        changed = table.read_bytes().replace(b"Card %d," % number, b"Changed%d," % number)
        table.write_bytes(changed)
        rebuilds.append(build(game, "--format", "pdf"))
        if f"Changed{number}" not in printed_words(kit_folder(game) / "kit.pdf"):
            raise SystemExit("the rebuild did not print the changed cell")
    again = sorted(rebuilds)[1]
    print(f"{f'{count} photos, first build':32}{first}")
    shares = f"{again.seconds / first.seconds:.2f}x the time, {again.cpu / first.cpu:.2f}x the CPU"
    print(f"{'one cell changed':32}{again}   {shares}")


def write_drawing(game: Path) -> None:
    """Cards of six colours that share a drawing of curved, filled and outlined paths."""
    chance = random.Random(1)

    def path() -> str:
        x, y = chance.uniform(0, 550), chance.uniform(0, 680)
        curves = " ".join(f"{chance.uniform(-20, 20):.1f}" for _ in range(18))
        return f'<path d="M{x:.1f} {y:.1f}c{curves}z" fill="#{chance.randbytes(3).hex()}"/>'

    paths = "\n".join(path() for _ in range(PATHS))
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 550 680" stroke="#222">'
    colors = ("#fde", "#def", "#efd", "#fed", "#edf", "#dfe")
    rows = "".join(f"Card {number},{colors[number % 6]}\n" for number in range(CARDS))
    game.mkdir(parents=True)
    (game / "game.yaml").write_text(DRAWING, encoding="utf-8")
    (game / "drawing.svg").write_text(f"{start}{paths}</svg>", encoding="utf-8")
    (game / "cards.csv").write_text(f"title,color\n{rows}", encoding="utf-8")


def drawing(game: Path) -> None:
    write_drawing(game)
    cost = build(game, "--format", "png")
    if len({path.read_bytes() for path in kit_folder(game).rglob("*.png")}) != CARDS:
        raise SystemExit(f"there are not {CARDS} different pictures")
    print(f"{f'{CARDS} cards, {PATHS:,} paths, PNG':32}{cost}")


def hexes(game: Path) -> None:
    game.mkdir(parents=True)
    (game / "game.yaml").write_text(HEXES, encoding="utf-8")
    cost = build(game)
    labels = {f"{x + 1:02}{y + 1:02}" for x in range(ACROSS) for y in range(DOWN)}
    if labels.difference(printed_words(kit_folder(game) / "board-full.pdf")):
        raise SystemExit("some hexes have no label")
    print(f"{f'{len(labels):,} hexes, PDF and SVG':32}{cost}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--photos", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if "photos" in arguments.parts:
            photos(Path(scratch, "photos"), arguments.photos)
        if "drawing" in arguments.parts:
            drawing(Path(scratch, "drawing"))
        if "hexes" in arguments.parts:
            hexes(Path(scratch, "hexes"))


if __name__ == "__main__":
    main()
