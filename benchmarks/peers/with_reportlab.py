"""The benchmark's deck in bare reportlab calls: no kerning, fallback, fitting or checks."""

import csv
import sys
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

folder = Path(sys.argv[1])
registerFont(TTFont("deck", folder / "font.ttf"))
pdf = Canvas(sys.argv[2], (210 * mm, 297 * mm))
with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
    for number, card in enumerate(csv.DictReader(file)):
        left, foot = (10.5 + number % 3 * 63) * mm, (192.5 - number // 3 % 3 * 88) * mm
        middle = left + 31.5 * mm
        pdf.setLineWidth(2)
        pdf.setStrokeColor(card["color"])
        pdf.roundRect(left + 3 * mm, foot + 3 * mm, 57 * mm, 82 * mm, 3 * mm)
        pdf.circle(middle, foot + 14 * mm, 6 * mm)
        pdf.setFont("deck", 14)
        pdf.drawCentredString(middle, foot + 75 * mm, card["title"])
        pdf.drawCentredString(middle, foot + 12.5 * mm, card["value"])
        pdf.setFont("deck", 9)
        paragraph = pdf.beginText(left + 7 * mm, foot + 65 * mm)
        paragraph.textLines(simpleSplit(card["text"], "deck", 9, 49 * mm))
        pdf.drawText(paragraph)
        if number % 9 == 8:
            pdf.showPage()
pdf.save()
