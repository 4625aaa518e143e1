# A board with the scenery that is drawn when it has no background.
# case: {options: {only: board}, dpi: 35}
title: Example
engine: routes
players: {min: 2, max: 2}
params: {trains: 6, colors: [red, blue], cards_per_color: 14, tickets_dealt: 1, tickets_kept_at_start: 1}
board: {size: 240 x 200}
places: [{id: a, name: Ash, x: 50, y: 50}, {id: b, name: Birch, x: 180, y: 50}, {id: c, name: Cedar, x: 180, y: 150}]
routes: [{from: a, to: b, length: 4, color: red}, {from: b, to: c, length: 3, color: blue}, {from: a, to: c, length: 5}]
tickets: [{from: a, to: b}, {from: b, to: c}, {from: a, to: c}]
