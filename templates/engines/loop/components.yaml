# Sizes that follow from the grid, and the rows, are filled in by the engine.
boards:
  title: Boards
  shape: rectangle
  board: true
  front: engines/loop/board.yaml
tiles:
  title: Rail tiles
  shape: rectangle
  front: engines/loop/tile.yaml
  back: engines/loop/back.yaml
jokers:
  title: Jokers
  front: engines/loop/joker.yaml
pawns:
  title: Pawns
  shape: rectangle
  fold: standee
  safe: 0.5
  front: engines/loop/pawn.yaml
  back: engines/loop/pawn.yaml
aid:
  title: Player aid
  size: poker
  front: engines/loop/aid.yaml
dice:
  title: Dice
  size: 20 x 20
  shape: rectangle
  fold: die
  optional: true
  count: 2
  rows:
    - {id: 1, pips: 1, middle: yes}
    - {id: 2, pips: 2, rising: yes}
    - {id: 3, pips: 3, rising: yes, middle: yes}
    - {id: 4, pips: 4, rising: yes, falling: yes}
    - {id: 5, pips: 5, rising: yes, falling: yes, middle: yes}
    - {id: 6, pips: 6, rising: yes, falling: yes, level: yes}
  front: engines/loop/die.yaml
