"""The benchmark's deck in Typst. Arguments: the deck's folder, and the PDF to write."""

import sys
from pathlib import Path

import typst

DECK = """
#set page(paper: "a4", margin: (x: 10.5mm, y: 16mm))
#set text(font: "Alegreya Sans", size: 9pt)
#let face(card) = {
  let edge = rgb(card.color) + 2pt
  box(width: 63mm, height: 88mm)[
    #place(center + horizon, rect(width: 57mm, height: 82mm, radius: 3mm, stroke: edge))
    #place(center, dy: 9mm, text(size: 14pt, card.title))
    #place(dx: 7mm, dy: 20mm, block(width: 49mm, card.text))
    #place(center, dy: 68mm, circle(width: 12mm, stroke: edge, inset: 0pt,
      align(center + horizon, text(size: 14pt, card.value))))
  ]
}
#for nine in csv("cards.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..nine.map(face)))
}
"""

folder, pdf = Path(sys.argv[1]), sys.argv[2]
typst.compile(DECK.encode(), pdf, root=folder, font_paths=[folder], ignore_system_fonts=True)
