# The game's title on a patterned ground. It reads no column, so that no back gives its card away;
# the `with` of a `use` may set `back_color`, `back_icon` and `back_title`.
- {type: rect, fill: "{{ back_color or 'accent' }}", bleed: true, decor: true}
- type: group
  box: [9%, 6.5%, 82%, 87%]
  decor: true
  opacity: 0.14
  children:
    - type: polygon
      repeat: 35
      sides: 4
      box: ["{{ index % 5 * 20 }}%", "{{ index // 5 * 100 / 7 }}%", 20%, 14.28%]
      fill: paper
- {type: rect, box: [7%, 5%, 86%, 90%], stroke: paper, stroke_width: 0.4, radius: 2, decor: true}
- {type: rect, box: [12%, 33%, 76%, 34%], fill: paper, stroke: "{{ back_color or 'accent' }}", stroke_width: 0.5, radius: 3}
- {type: icon, box: [0, 36%, 100%, 8%], name: "{{ back_icon or 'star' }}", color: "{{ back_color or 'accent' }}"}
- type: text
  box: [15%, 45%, 70%, 19%]
  text: "{{ back_title or game.title }}"
  font: display
  bold: true
  size: 19
  min_size: 6
  line_height: 1
  align: center
  valign: middle
