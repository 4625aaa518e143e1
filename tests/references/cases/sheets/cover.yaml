# The cover says which pages to print how.
# case: {pages: [1], dpi: 50}
title: Example
tagline: A small game of numbers
players: {min: 2, max: 4}
age: 8
minutes: 20
print: {layout: duplex}
components:
  cards: {size: poker, rows: numbers.csv, front: front.yaml, back: back.yaml}
  board: {size: 300 x 250, front: [{type: rect, fill: wheat}]}
