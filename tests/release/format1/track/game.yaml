format: 1
title: Frozen Track
language: en
engine: loop
players: {min: 2, max: 3}
board:
  grid: |
    . . . . .
    . S x B .
  start: {side: west, sleepers: 4}
  buffer: {side: east, sleepers: 3}
tiles:
  - {shape: curve, count: 24, sleepers: 3}
  - {shape: straight, count: 18, sleepers: 4}
params: {jokers: 2}
rules: rules.md
