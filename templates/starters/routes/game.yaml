format: 1
title: Valley Lines
language: en
engine: routes
players: {min: 2, max: 3}

# The rulebook is written from these numbers, and `kitpress simulate` plays with them.
params:
  trains: 15
  colors: [red, yellow, green, blue]
  locomotives: 8
  doubles_from: 3

board: {size: 380 x 270}  # millimetres

# x and y are millimetres from the board's top left. Leave them out to have a place placed for you.
places:
  - {name: Highfield}
  - {name: Old Mill}
  - {name: Pinewood}
  - {name: Westgate}
  - {name: Market Cross}
  - {name: Lakeside}
  - {name: Stonebridge}
  - {name: Ferry End}

# One row is one path; two rows with the same ends make a double route.
routes: routes.csv
# With blank points, a ticket is worth its shortest path.
tickets: tickets.csv
