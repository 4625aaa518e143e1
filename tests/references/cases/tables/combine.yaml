# Every combination of a table's rows and a list with a range.
tables:
  suits: [{id: heart, color: crimson}, {id: leaf, color: darkgreen}]
components:
  deck:
    size: 20 x 28
    rows: {combine: {suit: suits, rank: [A, 2..3]}}
    front:
      - {type: text, box: [2, 2, 8, 8], text: "{{ rank }}", size: 14, bold: true, color: "{{ suit.color }}"}
      - {type: icon, box: [4, 11, 12, 12], name: "{{ suit }}", color: "{{ suit.color }}"}
