# A grid's cell, where the grid gives no `cell`. It reads the columns color, icon and label.
- {type: rect, fill: "{{ color }}", if: color}
- {type: icon, name: "{{ icon }}", painted: "{{ game.painted_icons }}",
   color: "{{ 'ink' if game.painted_icons else color|default('paper')|contrast }}", box: [26%, 28%, 48%, 48%], if: icon and not label}
- type: group
  if: label
  children:
    - {type: icon, name: "{{ icon }}", painted: "{{ game.painted_icons }}",
       color: "{{ 'ink' if game.painted_icons else color|default('paper')|contrast }}", box: [32%, 24%, 36%, 34%], if: icon}
    - type: text
      text: "{{ label }}"
      box: [13%, "{{ 57 if icon else 28 }}%", 74%, "{{ 23 if icon else 48 }}%"]
      size: "{{ [6, [cell.size * 0.46, 16]|min]|max }}"
      min_size: 6
      color: "{{ color|default('paper')|contrast }}"
      stroke: "{{ color|default('paper') }}"
      stroke_width: 0.35
      bold: true
      align: center
      valign: middle
      line_height: 1
