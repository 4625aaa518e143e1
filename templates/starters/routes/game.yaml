format: 1
title: Valley Lines
language: en
theme: classic  # or fantasy, scifi, party, prototype or storybook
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
  - {name: Highfield, x: 46, y: 38}
  - {name: Old Mill, x: 189, y: 37}
  - {name: Pinewood, x: 332, y: 45}
  - {name: Westgate, x: 46, y: 146}
  - {name: Market Cross, x: 159, y: 138}
  - {name: Lakeside, x: 308, y: 126}
  - {name: Stonebridge, x: 104, y: 236}
  - {name: Ferry End, x: 278, y: 222}

# One row is one path; two rows with the same ends make a double route.
routes: routes.csv
# With blank points, a ticket is worth its shortest path.
tickets: tickets.csv

# The engine's own components take any key. These are left out of a kit unless it asks for them.
components:
  wagons: {optional: false}
  trains: {optional: false}
