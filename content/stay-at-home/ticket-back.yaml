- {type: rect, fill: accent, bleed: true, decor: true}
- {type: rect, box: [4, 4, 80.9, 55.5], radius: 3, fill: paper, stroke: accent}
- {type: image, box: [7, 10, 42, 43.5], src: art/house.svg}
- type: text
  box: [50, 12, 32, 39.5]
  text: "{{ game.title }}"
  font: display
  size: 20
  min_size: 9
  bold: true
  color: accent
  align: center
  valign: middle
  line_height: 0.95
