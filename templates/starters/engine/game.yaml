# engine.py holds the rules of play. kitpress runs it only when you name it:
#   kitpress check . --engine engine.py
#   kitpress simulate . --engine engine.py --bots search,random --games 40
format: 1
title: Three Hills
tagline: Send out your animals, and hold two hills of the three.
language: en
players: 2
minutes: 10

theme: fantasy
painted_icons: true  # false gives line drawings
palette: {giant: brown, hunter: red, herd: green, loner: blue}
params: {hand: 4, turns: 7, room: 3}

components:
  animals:
    size: poker
    rows: animals.csv
    front: {type: use, layout: card, with: {cost: "{{ power }}"}}
    back: card-back

rules:
  - title: Setting up
    body:
      - {components: true}
      - Shuffle the animals, and deal {hand} to each player. Leave room between you for three hills, on the left, in the middle and on the right.
  - title: Playing
    body:
      - Take turns. Play an animal on your side of a hill, obey its text, and draw a card. Your side of a hill holds {room} animals at most.
      - {figure: animals, rows: [Bear, Fox, Deer], caption: An animal's power is in its corner.}
  - title: Winning
    body:
      - After {turns} turns each, add up the power on each side of each hill, with the bonuses. The stronger side takes the hill.
      - Whoever takes more hills wins. In a tie, the greater power on all three hills wins.
