"""Draws a small page of rules, and the same translated in place."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import polib
from picture_parts import page, side_by_side
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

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
    canvas = Canvas(str(path), (300, 190))
    for color, box in (("#fbf3dd", (0, 0, 300, 190)), ("#1d4a6b", (0, 145, 300, 45))):
        canvas.setFillColor(color)
        canvas.rect(*box, stroke=0, fill=1)
    for stripe in range(5):
        canvas.setFillColor("white" if stripe % 2 else "#c0392b")
        canvas.rect(232 + 2 * stripe, 15 + 18 * stripe, 44 - 4 * stripe, 18, stroke=0, fill=1)
    canvas.setFillColor("#f4c542")
    canvas.circle(254, 114, 10, stroke=0, fill=1)
    canvas.setFont("Times-Bold", 24)
    canvas.drawCentredString(150, 160, "The Lighthouse")
    text = canvas.beginText(20, 118)
    text.setFillColor("#22303a")
    for font, words in (("", "On your turn, roll "), ("-Bold", "two dice"), ("", " and sail")):
        text.setFont(f"Helvetica{font}", 11, 14)
        text.textOut(words)
    text.textLines(["", "that many spaces towards the light.", "", ""])
    text.textLines(["1. A storm sends you back.", "2. The first boat home wins."])
    canvas.drawText(text)
    canvas.rotate(12)
    canvas.setFillColor("#c0392b")
    canvas.setFont("Helvetica-Bold", 14)
    canvas.drawString(160, -18, "New!")
    canvas.save()


def translated_pdf(folder: Path) -> Image.Image:
    def run(*words: str) -> None:
        command = [sys.executable, "-m", "kitpress", *words]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)

    draw_page(folder / "rules.pdf")
    run("import", "rules.pdf", "-o", "game")
    run("translate", "game", "fr")
    catalogue = polib.pofile(str(folder / "game/locales/fr.po"))
    for entry in catalogue:
        entry.msgstr = FRENCH.get(entry.msgid, entry.msgid)
    catalogue.save()
    run("build", "game", "--lang", "fr", "-o", "out")
    return side_by_side(
        [page(folder / name, 0, 340) for name in ("rules.pdf", "out/game/fr/kit.pdf")]
    )
