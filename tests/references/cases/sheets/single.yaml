# All fronts, then all backs, with crosses at the corners.
title: Example
print: {paper: a6}
components:
  cards: {size: 30 x 45, rows: numbers.csv, front: front.yaml, back: back.yaml}
