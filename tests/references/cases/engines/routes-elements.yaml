# The routes engine's elements for cards: minimap, scores and space.
# case: {options: {only: sample}, dpi: 100}
title: Example
engine: routes
players: {min: 2, max: 2}
params: {trains: 6, colors: [red, blue], cards_per_color: 14, tickets_dealt: 1, tickets_kept_at_start: 1}
board: {size: 240 x 200}
places: [{id: a, name: Ash, x: 50, y: 50}, {id: b, name: Birch, x: 180, y: 50}, {id: c, name: Cedar, x: 180, y: 150}]
routes: [{from: a, to: b, length: 4, color: red}, {from: b, to: c, length: 3, color: blue}, {from: a, to: c, length: 5}]
tickets: [{from: a, to: b}, {from: b, to: c}, {from: a, to: c}]
components:
  sample:
    size: 90 x 50
    front:
      - {type: minimap, box: [3, 3, 36, 30], from: a, to: c, color: tomato}
      - {type: scores, box: [42, 3, 45, 30]}
      - type: row
        box: [3, 38, 84, 8]
        gap: 1
        children: [{type: space, color: red, kind: "{{ item }}", repeat: [plain, family, tunnel, ferry, locomotive]}]
