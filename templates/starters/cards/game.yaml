format: 1
title: Market Day
language: en
players: {min: 2, max: 4}
minutes: 10

# The whole look. Try fantasy, scifi, storybook, party, classic or prototype.
theme: storybook
painted_icons: true  # false gives line drawings
params: {coins: 3, goal: 10}

tables:
  # Each type has a colour and a symbol, so that a grey print still plays.
  types:
    - {id: Land, color: green, symbol: leaf}
    - {id: Goods, color: purple, symbol: gem}
    - {id: Building, color: blue, symbol: house}

components:
  cards:
    size: poker
    rows: cards.csv  # one design for each row; `count` gives the copies
    front:
      # The card reads the columns title, type, cost, icon or picture, text and flavor.
      - type: use
        layout: card
        with:
          color: "{{ tables.types[type].color }}"
          symbol: "{{ tables.types[type].symbol }}"
          figures: [{icon: star, value: "{{ stars }}"}]
    back: card-back
  box: {fold: tuckbox, holds: cards, front: box, optional: true}
  coins:
    size: 20 x 20
    shape: circle
    rows:
      - {icon: coin, value: 1, color: yellow, count: 20}
      - {icon: coin, value: 3, color: orange, count: 8}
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
      - {figure: cards, caption: "A card's cost is in its corner, and its stars are at its foot."}
  - title: Winning
    body:
      - The first player with {goal} stars wins.
