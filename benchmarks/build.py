"""Builds one deck with kitpress and with each peer that is installed, and compares the costs.

python benchmarks/build.py [--runs N] [--peers typst,...] [PART...]

The main figures take about two minutes: --peers typst 1000 10000 themed games
"""

from __future__ import annotations

import argparse
import csv
import os
import platform
import sys
import sysconfig
import tempfile
import unicodedata
from collections import Counter
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import pypdfium2
from decks import write_cards, write_themed
from measure import PATIENCE, Command, Cost, measure

from kitpress import bundled

PEERS = ("typst", "reportlab", "weasyprint", "protograf")
PARTS = ("1000", "10000", "100000", "themed", "games")
THEMED_CARDS = 300
KITPRESS = Path(sysconfig.get_path("scripts")) / "kitpress"


def build_command(game: Path | str, out: Path, *options: str) -> Command:
    return [KITPRESS, "build", game, "-o", out, "--no-cache", *options]


def compare(scratch: Path, count: int, peers: list[str], runs: int) -> dict[str, Cost]:
    deck = scratch / f"cards{count}"
    write_cards(deck, count)
    pdfs = {"kitpress": scratch / "out" / deck.name / "en" / "kit.pdf"}
    commands = {"kitpress": build_command(deck, scratch / "out", "--format", "pdf")}
    for peer in peers:
        pdfs[peer] = scratch / f"{peer}{count}.pdf"
        script = Path(__file__).parent / "peers" / f"with_{peer}.py"
        commands[peer] = [sys.executable, script, deck, pdfs[peer]]
    costs = measure(commands, runs)
    for name in commands:
        if name in costs:
            check_same_cards(name, pdfs[name], deck)
            report(f"{count:,} cards, {name} {version(name)}", costs[name], costs["kitpress"])
        else:
            print(f"{count:,} cards, {name}: over {PATIENCE} s")
    return costs


def check_same_cards(tool: str, path: Path, deck: Path) -> None:
    """Every sheet must hold every word of its nine cards."""
    with (deck / "cards.csv").open(encoding="utf-8", newline="") as file:
        cards = [f"{card['title']} {card['text']} {card['value']}" for card in csv.DictReader(file)]
    with pypdfium2.PdfDocument(path) as pdf:
        if len(pdf) != -(-len(cards) // 9):
            raise SystemExit(f"{tool} printed {len(pdf)} sheets for {len(cards)} cards")
        for index, page in enumerate(pdf):
            printed = unicodedata.normalize("NFKC", page.get_textpage().get_text_range())
            wanted = " ".join(cards[9 * index : 9 * index + 9])
            if absent := Counter(wanted.split()) - Counter(printed.split()):
                raise SystemExit(f"{tool} left {list(absent)} off sheet {index + 1}")


def report(label: str, cost: Cost, ours: Cost | None = None) -> None:
    line = f"{label:44}{cost.seconds:8.2f} s{cost.mib:7.0f} MiB{cost.cores:5.1f} cores"
    if ours and ours is not cost:
        line += f"   kitpress: {ratios(ours, cost)}"
    print(line, flush=True)


def ratios(cost: Cost, against: Cost) -> str:
    return (
        f"{cost.seconds / against.seconds:.2f}x the time, {cost.mib / against.mib:.2f}x the memory"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--peers", default=",".join(PEERS))
    arguments = parser.parse_args()
    parts, runs = arguments.parts, arguments.runs
    peers = [peer for peer in arguments.peers.split(",") if peer and find_spec(peer)]
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"Medians of {runs} runs. Peers: {', '.join(peers) or 'none installed'}")
    with tempfile.TemporaryDirectory() as name:
        scratch, ours = Path(name), {}
        for count in (int(part) for part in parts if part.isdecimal()):
            ours[count] = compare(scratch, count, peers if count <= 10_000 else [], runs)[
                "kitpress"
            ]
            if count // 10 in ours:
                print(
                    f"{count:,} against {count // 10:,}: {ratios(ours[count], ours[count // 10])}"
                )
        commands: dict[str, Command] = {}
        if "themed" in parts:
            write_themed(deck := scratch / "themed", THEMED_CARDS)
            label = f"{THEMED_CARDS} cards in a theme"
            commands[label] = build_command(deck, scratch / "decks", "--format", "pdf")
        if "games" in parts:
            os.environ["KITPRESS_CACHE"] = str(scratch / "cache")
            for game in bundled.games():
                commands[game] = [KITPRESS, "build", game, "-o", scratch / "games"]
                commands[f"{game}, no cache"] = build_command(game, scratch / "games")
            commands["kitpress --help"] = [KITPRESS, "--help"]
        for label, cost in measure(commands, runs).items():
            report(label, cost)


if __name__ == "__main__":
    main()
