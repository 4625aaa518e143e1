# Contents, a reference, a footnote, pictures in and beside text, nested blocks, and a piece explained.
# case: {pdf: rules.pdf, dpi: 60}
title: Orchard
glossary: [{term: Ripe, text: Ready to pick.}]
components:
  cards:
    size: poker
    rows: [{name: Apple, cost: 2, icon: leaf, text: "Ripe: take 1 :coin:."}]
    front: card
rules:
  - body: [contents: true, components: false]
  - title: Setting up
    body:
      - "![A tree](art/tree.svg){width=22mm float=right} Deal five cards to each player, and put the
        rest face down between you.[^five] An Apple costs {tables.cards.apple.cost}. Whoever last
        climbed a tree goes first, and play goes on to the left until the deck is empty. Then
        [count your fruit](#scoring)."
      - {footnote: "Four, with five players.", id: five}
      - numbered: true
        list:
          - "Plant one ![tree](art/tree.svg) and roll:"
          - table: [[Roll, Fruit], [1–3, One], [4–6, Two]]
          - Pick what is Ripe.
      - {note: Keep a card back., kind: tip}
  - title: Scoring
    body:
      - {figure: cards, callouts: {name: Its name, cost: What it costs, text: What it does}, width: 50}
      - glossary: true
