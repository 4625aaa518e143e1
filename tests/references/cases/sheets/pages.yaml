# A page for each side, with crop marks, in grey.
# case: {pages: [1, 2], dpi: 60}
title: Example
print: {layout: pages, ink: grey}
components:
  cards: {size: 30 x 45, rows: numbers.csv, front: front.yaml, back: back.yaml}
