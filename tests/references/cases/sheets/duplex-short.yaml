# Backs for a sheet that turns on its short edge, moved by an offset.
title: Example
print: {paper: a6, layout: duplex, flip: short, back_offset: [2, -1], marks: lines}
components:
  cards: {size: 30 x 45, rows: numbers.csv, front: front.yaml, back: back.yaml}
