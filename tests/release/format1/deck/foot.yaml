- type: group
  clip: true
  children:
    - {type: line, box: [0, 0, 100%, 0], stroke: sea, stroke_width: 1pt}
    - {type: polygon, box: [0, 2, 5, 5], points: [[0, 0], [5, 0], [0, 5]], fill: sea}
    - {type: path, box: [7, 2, 5, 5], d: M0 0h5v5z, fill: sea, rotate: 90}
    - {type: ellipse, box: [14, 2, 5, 5], stroke: sea}
    - {type: column, box: [21, 2, 30, 6], children: [{type: text, text: "{{ word }}", align: right, italic: true}]}
