# Rectangles: filled, rounded, dashed, and with no colour given.
- {type: rect, box: [3, 5, 12, 20], fill: tomato}
- {type: rect, box: [17, 5, 12, 20], fill: gold, stroke: navy, stroke_width: 1, radius: 3}
- {type: rect, box: [31, 5, 12, 20], stroke: teal, stroke_width: 0.6, dash: [2, 1]}
- {type: rect, box: [45, 5, 12, 20]}
