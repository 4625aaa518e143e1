# A layout in each cell: a chequered board with a wall and an arrow.
# case: {size: 60 x 40}
- type: grid
  box: [3, 3, 54, 34]
  across: 6
  down: 4
  stroke: none
  cell:
    - {type: rect, fill: "{{ 'wheat' if (cell.column + cell.row) is even else 'peru' }}"}
  edges: [{at: B2, side: n e}]
  links: [{from: D4, to: F1, kind: arrow}]
