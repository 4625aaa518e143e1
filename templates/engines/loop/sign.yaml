# The nameplate at the top left of a board.
- {type: rect, box: [7, 7, 72, 21], radius: 10.5, fill: paper, stroke: "{{ color }}", stroke_width: 1.2}
- {type: ellipse, box: [9.2, 9.2, 16.6, 16.6], fill: "{{ color }}"}
- {type: ellipse, box: [11.2, 11.2, 12.6, 12.6], fill: paper}
- {type: icon, box: [13.7, 13.5, 7.6, 7.6], name: "{{ icon }}"}
- type: text
  box: [28, 9.5, 45, 10]
  text: "{{ name }}"
  font: display
  bold: true
  size: 19
  min_size: 9
  line_height: 1
  align: center
  valign: middle
- type: text
  box: [28, 19.5, 45, 7]
  text: "{{ game.title }}"
  font: display
  size: 11
  min_size: 7
  line_height: 1
  align: center
  valign: middle
