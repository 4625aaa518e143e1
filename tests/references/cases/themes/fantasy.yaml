# A card, its back and a counter in the fantasy theme.
# case: {dpi: 60}
title: Ember Road
theme: fantasy
components:
  cards:
    size: poker
    rows: [{name: Red Fox, type: Beast, cost: 2, color: orange, symbol: paw, icon: fox, text: Draw a card.}]
    front: {type: use, layout: card, with: {figures: [{label: Attack, icon: sword, value: 2}]}}
    back: card-back
  coins: {size: 22, shape: circle, rows: [{icon: heart, color: red}], front: counter}
