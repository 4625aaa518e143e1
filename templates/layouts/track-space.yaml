# A track's space, where the track gives no `cell`. It reads the columns color, icon and label.
- {type: rect, fill: "{{ color }}", if: color}
- type: use
  with: {mark: "{{ color|default('paper')|contrast }}"}
  layout:
    - type: text
      text: "{{ cell.name }}"
      box: [5%, "{{ 2 if icon or label else 15 }}%", 90%, "{{ 26 if icon or label else 70 }}%"]
      size: "{{ [6, [cell.size * (0.56 if icon or label else 1), 24]|min]|max }}"
      min_size: 6
      bold: true
      color: "{{ mark }}"
      align: center
      valign: middle
      line_height: 0.9
    - {type: icon, name: "{{ icon }}", painted: "{{ game.painted_icons }}", color: "{{ 'ink' if game.painted_icons else mark }}",
       box: [15%, 30%, 70%, "{{ 42 if label else 58 }}%"], if: icon}
    - type: text
      if: label
      text: "{{ label }}"
      box: [4%, "{{ 73 if icon else 30 }}%", 92%, "{{ 23 if icon else 62 }}%"]
      size: "{{ [6, [cell.size * 0.42, 14]|min]|max }}"
      min_size: 6
      bold: true
      color: "{{ mark }}"
      align: center
      valign: middle
      line_height: 1
