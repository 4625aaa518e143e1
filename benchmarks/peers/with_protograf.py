"""The benchmark's deck in protograf, which needs Python 3.13.

It takes only installed fonts, so it prints in its default one, and with frames of one colour.
"""

import sys
from pathlib import Path

import protograf as p

folder, pdf = Path(sys.argv.pop(1)), Path(sys.argv.pop(1))
p.Create(filename=pdf.name, paper="A4", margin=1, margin_top=1.65)
p.Data(filename=str(folder / "cards.csv"))
p.Deck(width=6.3, height=8.8, stroke=None)
p.Card(
    "*",
    p.rectangle(x=0.3, y=0.3, width=5.7, height=8.2, rounding=0.3, stroke_width=2, fill=None),
    p.circle(cx=3.15, cy=7.4, radius=0.6, stroke_width=2, fill=None),
    p.text(text=p.T("{{ title }}"), x=3.15, y=1.3, font_size=14),
    p.text(text=p.T("{{ value }}"), x=3.15, y=7.6, font_size=14),
    p.text(text=p.T("{{ text }}"), x=0.7, y=2, width=4.9, height=4.5, font_size=9, wrap=True),
)
p.Save(directory=str(pdf.parent))
