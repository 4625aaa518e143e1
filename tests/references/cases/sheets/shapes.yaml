# Pieces that are round and hexagonal, on their sheets.
# case: {pages: [3]}
title: Example
print: {paper: a6}
components:
  coins: {size: 20 x 20, shape: circle, count: 6, front: [{type: rect, fill: gold, bleed: true}]}
  tiles: {size: 30 x 26, shape: hex, count: 5, front: [{type: rect, fill: teal, bleed: true}]}
