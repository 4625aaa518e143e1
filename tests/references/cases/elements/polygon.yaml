# Polygons: two regular ones, and one through points.
- {type: polygon, box: [3, 7, 16, 16], sides: 3, fill: tomato}
- {type: polygon, box: [21, 7, 16, 16], sides: 6, fill: gold, stroke: navy}
- {type: polygon, box: [41, 7, 16, 16], points: [[0, 0], [100%, 50%], [0, 100%], [5, 50%]], fill: teal}
