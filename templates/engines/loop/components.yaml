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
  rows: [{id: 1, pips: 1}, {id: 2, pips: 2}, {id: 3, pips: 3}, {id: 4, pips: 4}, {id: 5, pips: 5}, {id: 6, pips: 6}]
  front: engines/loop/die.yaml
