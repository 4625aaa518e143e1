# The game's title on a pale pattern, which spares ink and forgives a printer that is a little out.
# It reads `back_color`, `back_icon` and `back_title`, and so nothing that gives its card away.
- type: group
  box: [7%, 5%, 86%, 90%]
  clip: true
  radius: 2.5
  decor: true
  opacity: 0.22
  children:
    - type: polygon
      repeat: 35
      sides: 4
      box: ["{{ index % 5 * 20 }}%", "{{ index // 5 * 100 / 7 }}%", 20%, 14.28%]
      fill: "{{ back_color or 'accent' }}"
- {type: rect, box: [7%, 5%, 86%, 90%], stroke: "{{ back_color or 'accent' }}", stroke_width: 1, radius: 2.5}
- {type: rect, box: [13%, 33%, 74%, 34%], fill: paper, stroke: "{{ back_color or 'accent' }}", stroke_width: 0.6, radius: 3}
- {type: icon, box: [0, 36.5%, 100%, 8%], name: "{{ back_icon or 'star' }}", color: "{{ back_color or 'accent' }}"}
- type: text
  box: [16%, 45%, 68%, 19%]
  text: "{{ back_title or game.title }}"
  font: display
  bold: true
  size: 21
  min_size: 6
  line_height: 1
  align: center
  valign: middle
