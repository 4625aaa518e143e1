# A `value` in a ring of `color`, such as a cost. A wide box makes the ring a lozenge.
- {type: rect, fill: paper, stroke: "{{ color or 'accent' }}", stroke_width: 0.7, radius: 50}
- type: text
  box: [6%, 0, 88%, 100%]
  text: "{{ value }}"
  font: display
  bold: true
  size: 16
  min_size: 6
  align: center
  valign: middle
