# A box that fits its deck.
# case: {pdf: box.pdf, dpi: 60}
title: Example
print: {paper: a6}
components:
  cards: {size: 30 x 45, rows: numbers.csv, front: front.yaml}
  box:
    title: Numbers
    fold: tuckbox
    holds: cards
    front: [{type: rect, fill: gold, bleed: true}, {type: icon, box: [20%, 20%, 60%, 60%], name: crown}]
    back: [{type: rect, fill: teal, bleed: true}]
