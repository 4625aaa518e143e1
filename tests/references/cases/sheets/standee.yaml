# Standees fold into tents.
title: Example
print: {paper: a6}
components:
  pawns: {size: 18 x 28, fold: standee, rows: numbers.csv, front: front.yaml, back: back.yaml}
