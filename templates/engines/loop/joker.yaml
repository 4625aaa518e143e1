- {type: rect, fill: "#fbd36b", bleed: true, decor: true}
- {type: icon, box: [36%, 9%, 28%, 28%], name: star, color: "#d6473a"}
- type: row
  box: [12%, 42%, 76%, 22%]
  gap: 2
  children:
    - {type: icon, repeat: 3, name: die}
- type: text
  box: [16%, 66%, 68%, 19%]
  text: Joker
  font: display
  bold: true
  size: 20
  min_size: 6
  line_height: 1
  align: center
  valign: middle
