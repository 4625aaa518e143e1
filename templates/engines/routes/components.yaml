# The engine gives the board its size, and the others their rows.
board:
  title: Board
  shape: rectangle
  board: true
  front: engines/routes/board.yaml
tickets:
  title: Tickets
  size: poker landscape
  front: engines/routes/ticket.yaml
  back: engines/routes/ticket-back.yaml
aid:
  title: Player aid
  size: poker
  front: engines/routes/aid.yaml
wagons:
  title: Wagon cards
  size: mini-euro
  optional: true
  front: engines/routes/wagon.yaml
  back: engines/routes/wagon-back.yaml
trains:
  title: Trains
  size: 24 x 8
  shape: rectangle
  safe: 0.5
  optional: true
  front: engines/routes/train.yaml
markers:
  title: Score markers
  size: 13 x 13
  shape: circle
  safe: 0.5
  optional: true
  front: engines/routes/marker.yaml
