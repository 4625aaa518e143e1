# A page of rules, with each kind of block.
# case: {pdf: rules.pdf, dpi: 60}
title: Example
players: {min: 2, max: 4}
params: {coins: 3}
needs: [A pencil]
print: {paper: a4}
components:
  cards: {title: Cards, size: 30 x 45, rows: numbers.csv, front: front.yaml}
rules:
  - title: Setting up
    body:
      - "Each player takes **{coins}** :coin: and *one* card."
      - {list: [Shuffle the cards., Deal them., {list: [Face down.]}], numbered: true}
      - {figure: cards, caption: Three of the cards}
      - note: Keep your card hidden.
  - title: Playing
    body:
      - heading: Scoring
      - table: [[Cards, Points], [1, 2], [2, 5]]
      - {picture: art/tree.svg, width: 20, caption: The tree}
      - {layout: [{type: ellipse, fill: gold}], size: 30 x 10}
      - ruling: The youngest player starts.
      - example: Two cards score five points.
