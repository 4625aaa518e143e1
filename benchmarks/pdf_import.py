"""Times the import of twenty pages of rules: `python benchmarks/pdf_import.py`."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from random import Random

from measure import weigh
from PIL import Image
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Frame, Paragraph

PAGES = 20
MAX_SECONDS, MAX_MIB = 20, 477
WORDS = [
    "the",
    "player",
    "draws",
    "a",
    "card",
    "from",
    "deck",
    "and",
    "moves",
    "one",
    "pawn",
    "to",
    "any",
    "free",
    "space",
    "of",
    "board",
]


def write_rules(path: Path) -> None:
    """Writes pages of two full columns, each over a picture of its own at 200 dpi."""
    random, canvas, styles = Random(1), Canvas(str(path), A4), getSampleStyleSheet()
    for _ in range(PAGES):
        tint = Image.frombytes("L", (40, 56), bytes(random.choices(range(225, 256), k=40 * 56)))
        tint.resize((1654, 2339)).convert("RGB").save(photo := path.with_suffix(".jpg"))
        canvas.drawImage(ImageReader(str(photo)), 0, 0, *A4)
        for x in (40, 305):
            story = []
            for number in range(30):
                style = styles["BodyText" if number % 4 else "Heading2"]
                words = random.choices(WORDS, k=random.randint(20, 60) if number % 4 else 3)
                story.append(Paragraph(" ".join(words).capitalize() + ".", style))
            Frame(x, 40, 250, 760).addFromList(story, canvas)
        canvas.showPage()
    canvas.save()


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        write_rules(rules := Path(name, "rules.pdf"))
        command = [sys.executable, "-m", "kitpress", "import", rules, "-o", Path(name, "game")]
        cost = weigh(command)
    if cost is None:
        print("the import was given up")
        return 1
    busy = cost.seconds * cost.cores
    print(f"{PAGES} pages: {cost.seconds:.1f} s, {cost.mib:.0f} MiB, {busy:.1f} s of CPU")
    return int(cost.seconds > MAX_SECONDS or cost.mib > MAX_MIB)


if __name__ == "__main__":
    sys.exit(main())
