# Columns: children that share the room, and children set at the end.
- type: column
  box: [4, 3, 24, 24]
  gap: 1
  children: [{type: rect, box: [0, 0, 24, 4], fill: tomato}, {type: rect, fill: gold}, {type: rect, fill: teal}]
- {type: column, box: [32, 3, 24, 24], gap: 1, align: end, children: [{type: rect, box: [0, 0, 24, 4], fill: navy, repeat: 3}]}
