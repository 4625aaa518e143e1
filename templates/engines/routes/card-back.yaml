# Takes `emblem`, an icon.
# A pale border spares ink, and forgives a printer that is a little out.
- {type: rect, fill: paper, bleed: true, decor: true}
- {type: rect, box: [9%, 11%, 82%, 78%], radius: 4, stroke: accent, stroke_width: 1.6, decor: true}
- {type: rect, box: [12%, 14.5%, 76%, 71%], radius: 2.2, stroke: accent}
- {type: icon, box: [30%, 21%, 40%, 31%], name: "{{ emblem }}", color: accent}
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
