# Each back lies behind its front when the sheet turns on its long edge.
title: Example
print: {paper: a6, layout: duplex, marks: edge, gap: 4}
components:
  cards: {size: 30 x 45, rows: numbers.csv, front: front.yaml, back: back.yaml}
