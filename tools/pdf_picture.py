"""Remakes docs/pictures/translated-pdf.png: a small page, and the same translated in place."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

import polib
import pypdfium2
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "translated-pdf.png"
FRENCH = {
    "The Lighthouse": "Le Phare",
    "On your turn, roll **two dice** and sail that many spaces towards the light.": (
        "À votre tour, lancez **deux dés** et avancez d’autant de cases vers la lumière."
    ),
    "A storm sends you back.": "Une tempête vous fait reculer.",
    "The first boat home wins.": "Le premier bateau rentré gagne.",
    "New!": "Inédit !",
}


def draw_page(path: Path) -> None:
    page = Canvas(str(path), (300, 190))
    for color, box in (("#fbf3dd", (0, 0, 300, 190)), ("#1d4a6b", (0, 145, 300, 45))):
        page.setFillColor(color)
        page.rect(*box, stroke=0, fill=1)
    for stripe in range(5):
        page.setFillColor("white" if stripe % 2 else "#c0392b")
        page.rect(232 + 2 * stripe, 15 + 18 * stripe, 44 - 4 * stripe, 18, stroke=0, fill=1)
    page.setFillColor("#f4c542")
    page.circle(254, 114, 10, stroke=0, fill=1)
    page.setFont("Times-Bold", 24)
    page.drawCentredString(150, 160, "The Lighthouse")
    text = page.beginText(20, 118)
    text.setFillColor("#22303a")
    for font, words in (("", "On your turn, roll "), ("-Bold", "two dice"), ("", " and sail")):
        text.setFont(f"Helvetica{font}", 11, 14)
        text.textOut(words)
    text.textLines(["", "that many spaces towards the light.", "", ""])
    text.textLines(["1. A storm sends you back.", "2. The first boat home wins."])
    page.drawText(text)
    page.rotate(12)
    page.setFillColor("#c0392b")
    page.setFont("Helvetica-Bold", 14)
    page.drawString(160, -18, "New!")
    page.save()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def run(*words: str) -> None:
            subprocess.run([sys.executable, "-m", "kitpress", *words], cwd=folder, check=True)

        draw_page(folder / "rules.pdf")
        run("import", "rules.pdf", "-o", "game")
        run("translate", "game", "fr")
        catalogue = polib.pofile(str(folder / "game/locales/fr.po"))
        for entry in catalogue:
            entry.msgstr = FRENCH.get(entry.msgid, entry.msgid)
        catalogue.save()
        run("build", "game", "--lang", "fr", "-o", "out")
        both = Image.new("RGB", (1224, 380), "white")
        for x, file in ((0, "rules.pdf"), (624, "out/game/fr/kit.pdf")):
            page = pypdfium2.PdfDocument((folder / file).read_bytes())[0]
            both.paste(page.render(2).to_pil(), (x, 0))
        both.quantize(128).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
