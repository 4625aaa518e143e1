format: 1
title: Market Day
language: en
players: {min: 2, max: 4}
minutes: 10

# Colours by name, for the layouts and the tables. `accent` also colours the backs and the rules.
palette: {ink: "#22252a", accent: "#2f6690", field: "#b07d12", forest: "#3f7d4e", mine: "#7b4f9d"}
params: {coins: 3, goal: 10}

components:
  cards:
    size: poker
    rows: cards.csv  # one design for each row; `count` gives the copies
    front:
      # The built-in card reads the columns title, type, cost, icon or picture, text and color.
      - {type: use, layout: card}
      # What follows is drawn over it. A box is [x, y, width, height] in millimetres.
      - {type: text, box: [44, 20, 14, 7], text: "{{ stars }} :star:", markup: true, size: 12, bold: true, align: end, if: stars}
    back: card-back
  coins:
    size: 20 x 20
    shape: circle
    rows:
      - {icon: coin, value: 1, color: field, count: 20}
      - {icon: coin, value: 3, color: accent, count: 8}
    front: counter

# {coins} and {goal} come from `params`, so each number is written once.
rules:
  - title: Setting up
    body:
      - {components: true}
      - Each player takes {coins} coins. Shuffle the cards, and lay four face up as the market.
  - title: Playing
    body:
      - "On your turn, do one of these:"
      - list:
          - "**Work.** Take one coin, and one more for each of your cards that says so."
          - "**Buy.** Pay a market card's cost and lay it before you. Refill the market."
      - {figure: cards, caption: "A card's cost is in its ring, and its stars are just below."}
  - title: Winning
    body:
      - The first player with {goal} stars wins.
