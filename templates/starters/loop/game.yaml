format: 1
title: Garden Railway
language: en
theme: storybook  # or fantasy, scifi, party, prototype or classic
engine: loop
players: {min: 2, max: 4}

# Each player lays track on a board like this, from the start round to the buffer.
# `kitpress check` proves that the circuit can be closed, and `kitpress simulate` plays it.
board:
  # . free   x blocked   S start   B buffer
  grid: |
    . . . .
    . . . .
    . . . .
    . S B .
  start: {side: west, sleepers: 4}   # the side of S through which the track leaves
  buffer: {side: east, sleepers: 3}  # the side of B through which the track comes in

tiles:
  - {shape: curve, count: 28, sleepers: 3}
  - {shape: straight, count: 20, sleepers: 4}

params: {jokers: 2}
