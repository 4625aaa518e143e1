# Lines: a rule, a dashed diagonal, and one through points.
- {type: line, box: [4, 5, 52, 0]}
- {type: line, box: [4, 10, 20, 15], stroke: teal, stroke_width: 0.6, dash: [2, 1]}
- {type: line, box: [30, 10, 26, 15], points: [[0, 100%], [8, 0], [16, 12], [100%, 0]], stroke: tomato, stroke_width: 1}
