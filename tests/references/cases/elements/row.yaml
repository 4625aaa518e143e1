# Rows: children that share the room, are centred, and shrink together.
- type: row
  box: [4, 3, 52, 6]
  gap: 1
  children: [{type: rect, box: [0, 0, 8, 6], fill: tomato}, {type: rect, fill: gold}, {type: rect, fill: teal}]
- {type: row, box: [4, 12, 52, 6], align: center, children: [{type: icon, name: star, box: [0, 0, 6, 6], repeat: 3}]}
- {type: row, box: [4, 21, 52, 6], children: [{type: icon, name: star, box: [0, 0, 6, 6], repeat: 14}]}
