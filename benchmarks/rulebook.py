"""Times the building of long rulebooks: `python benchmarks/rulebook.py [CHAPTERS...]`."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import pypdfium2

_PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
<circle cx="1" cy="1" r="1"/></svg>"""


def markdown(chapters: int) -> str:
    """Returns rules whose chapters each have lists, a table, notes and references."""
    random = Random(1)
    syllables = [a + b for a in "bcdfglmnprst" for b in ("a", "e", "i", "o", "en", "ar")]
    words = ["".join(random.choices(syllables, k=random.choice((1, 2, 2, 3)))) for _ in range(5000)]

    def text(count: int) -> str:
        return " ".join(random.choices(words, k=count)).capitalize()

    parts = ["```kitpress\n- contents: true\n```"]
    for number in range(chapters):
        reference = f"[{text(2)}](#c{random.randrange(chapters)})"
        parts += [
            f"## {text(3)} {{#c{number}}}",
            f"{text(40)} **{text(2)}** {reference}.[^{number}]",
            f"[^{number}]: {text(10)}.",
            *(f"{text(50)}." for _ in range(3)),
            f"### {text(2)}",
            "\n".join(f"1. {text(12)}." for _ in range(4)),
            "| Name | Cost |\n|-|-|\n" + "\n".join(f"| {text(3)} | {n} |" for n in range(5)),
            f"{text(30)} ![coin](coin.svg) {text(20)}.",
            f"> [!TIP]\n> {text(25)}.",
        ]
    return "\n\n".join(parts)


def build(chapters: int) -> tuple[int, float]:
    """Returns a rulebook's pages, and the least CPU time of three builds, start-up included."""
    with tempfile.TemporaryDirectory() as name:
        game, times = Path(name), []
        (game / "game.yaml").write_text("title: Long\nrules: rules.md\n")
        (game / "rules.md").write_text(markdown(chapters))
        (game / "coin.svg").write_text(_PICTURE)
        for run in range(3):
            command = ["-m", "kitpress", "build", name, "--format", "pdf", "-o", f"{name}/{run}"]
            before = sum(os.times()[2:4])
            subprocess.run([sys.executable, *command], check=True, capture_output=True)
            times.append(sum(os.times()[2:4]) - before)
        return len(pypdfium2.PdfDocument(next(game.rglob("rules.pdf")))), min(times)


if __name__ == "__main__":
    for count in map(int, sys.argv[1:] or (37, 150, 450)):
        pages, seconds = build(count)
        print(f"{pages} pages: {seconds:.2f} s of CPU, {1000 * seconds / pages:.0f} ms a page")
