# Takes `emblem`, an icon, and `ground`, a colour.
- {type: rect, fill: "{{ ground }}", bleed: true, decor: true}
- {type: rect, box: [8%, 9%, 84%, 82%], radius: 3, stroke: paper, stroke_width: 0.4, decor: true}
- {type: rect, box: [12%, 14%, 76%, 72%], radius: 2, fill: paper, stroke: "{{ ground }}"}
- {type: icon, box: [30%, 21%, 40%, 31%], name: "{{ emblem }}", color: "{{ ground }}"}
- type: text
  box: [15%, 54%, 70%, 27%]
  text: "{{ game.title }}"
  font: display
  size: 17
  min_size: 6
  bold: true
  align: center
  valign: middle
  line_height: 1
