- {type: rect, fill: "{{ color }}", bleed: true, decor: true}
- {type: rect, box: [2.8%, 4%, 94.4%, 92%], radius: 2, fill: paper, stroke: "{{ color }}"}

# The marks beside the names are those of the pins on the map.
- type: group
  mirror: true
  children:
    - {type: icon, box: [5.5%, 8.6%, 4.6%, 6.4%], name: circle, color: "{{ color }}"}
    - {type: icon, box: [5.5%, 18.6%, 4.6%, 6.4%], name: diamond, color: "{{ color }}"}
    - &name
      type: text
      box: [12%, 6.6%, 82.5%, 10.4%]
      text: "{{ start }}"
      style: ticket_name
      font: display
      size: 14
      min_size: 7
      bold: true
      valign: middle
      line_height: 1
    - {<<: *name, box: [12%, 16.6%, 82.5%, 10.4%], text: "{{ end }}"}

- type: minimap
  box: [5.5%, 29%, 64.5%, 63.5%]
  from: "{{ start_id }}"
  to: "{{ end_id }}"
  color: "{{ color }}"

- {type: image, box: [72.5%, 29%, 22%, 27%], src: "{{ picture }}", if: picture}
- {type: icon, box: [72.5%, 31%, 22%, 23%], name: "{{ icon }}", color: "{{ tint }}", if: icon}
- type: text
  box: [71.5%, 56%, 24%, 11%]
  text: "{{ role_name }}"
  font: display
  size: 10
  min_size: 6
  bold: true
  align: center
  valign: middle
  line_height: 0.95
- {type: ellipse, box: [75%, 68.4%, 17%, 23.8%], stroke: "{{ color }}", stroke_width: 1, fill: white}
- type: text
  box: [76.5%, 70.4%, 14%, 19.8%]
  text: "{{ points }}"
  size: 22
  min_size: 8
  bold: true
  align: center
  valign: middle
  line_height: 1
