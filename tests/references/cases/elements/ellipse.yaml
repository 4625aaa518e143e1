# An ellipse fills its box.
- {type: ellipse, box: [4, 5, 20, 20], fill: tomato}
- {type: ellipse, box: [28, 8, 28, 14], fill: gold, stroke: navy, stroke_width: 1}
