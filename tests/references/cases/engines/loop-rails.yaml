# The loop engine's rails.
# case: {options: {only: sample}}
title: Example
engine: loop
players: {min: 2, max: 2}
board:
  grid: |
    . . . . .
    . S x B .
  start: {side: west, sleepers: 4}
  buffer: {side: east, sleepers: 3}
tiles: [{shape: curve, count: 24, sleepers: 3}, {shape: straight, count: 18, sleepers: 4}]
components:
  sample:
    size: 60 x 30
    front:
      - {type: rails, box: [0, 0, 30, 30], shape: straight, sleepers: 4}
      - {type: rails, box: [30, 0, 30, 30], shape: curve, sleepers: 3}
