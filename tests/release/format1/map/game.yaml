format: 1
title: Frozen Map
language: en
engine: routes
players: {min: 2, max: 2}
params:
  {trains: 10, colors: [red, blue], cards_per_color: 14, locomotives: 6, scores: [1, 2, 4, 7], doubles_from: 2,
   tickets_dealt: 1, role_tickets_dealt: 1, tickets_kept_at_start: 1, tickets_drawn: 2, tickets_kept: 1,
   longest_path_bonus: 5, most_tickets_bonus: 3}
board: {size: 270 x 240, score_track: 50, background: [{type: rect, fill: linen}]}
places:
  - {id: a, name: Ash, x: 60, y: 55, label: top}
  - {id: b, name: Birch, x: 190, y: 55}
  - {id: c, name: Cedar, x: 190, y: 160}
  - {id: d, name: Damson, x: 60, y: 160}
routes:
  - {from: a, to: b, length: 4, color: red}
  - {from: b, to: a, length: 4, color: blue}
  - {from: Birch, to: c, length: 3, kind: tunnel, bend: 8}
  - {from: c, to: d, length: 4, color: "red, blue, red, blue", kind: family}
  - {from: d, to: a, length: 3, color: gray, locomotives: 1, via: 52 108}
roles: [{id: cook, name: Cook, icon: fire}, {id: poet, name: Poet, icon: book}]
tickets:
  - {from: a, to: c, role: cook}
  - {from: b, to: d, points: 7, role: poet}
  - {from: a, to: b, points: 5, accept: ticket-points}
  - {from: c, to: d}
rules:
  - title: Playing
    body:
      - Start from {place.a} with {trains} trains.
      - {table: scores}
      - example: Four reds score seven.
        position: {players: [{hand: [red, red, red, red]}]}
        moves: [{claim: {from: a, to: b}, pay: [red, red, red, red]}]
        outcome: {scores: [7, 0]}
