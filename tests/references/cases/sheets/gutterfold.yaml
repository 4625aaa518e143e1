# Fronts and backs face each other across a fold.
title: Example
print: {paper: a6, layout: gutterfold}
components:
  cards: {size: 30 x 45, rows: numbers.csv, front: front.yaml, back: back.yaml}
