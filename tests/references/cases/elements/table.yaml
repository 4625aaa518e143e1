# A score sheet, and a row of boxes to tick.
# case: {size: 80 x 60}
- type: table
  box: [3, 3, 74, 40]
  rows: [{Points: Forests}, {Points: Rivers}]
  blank_columns: 3
  total: Total
- {type: table, box: [3, 46, 74, 11], headings: false, rows: [{name: Rounds, boxes: "[ ] x8"}]}
