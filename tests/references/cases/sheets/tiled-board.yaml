# A board larger than the paper, with glue flaps.
title: Example
print: {paper: a6}
components:
  board:
    size: 160 x 220
    board: true
    front:
      - {type: rect, fill: wheat, bleed: true}
      - {type: ellipse, box: [15, 15, 130, 190], stroke: teal, stroke_width: 6}
      - {type: text, box: [30, 60, 100, 20], text: The Lake, size: 36, align: center}
