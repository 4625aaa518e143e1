# Paths, in millimetres from the top left of the box.
- {type: path, box: [5, 5, 20, 20], d: M0 20V10a10 10 0 0 1 20 0v10z, fill: gold, stroke: navy}
- {type: path, box: [30, 5, 26, 20], d: M0 20C5 -15 15 35 26 0, stroke: tomato, stroke_width: 1}
