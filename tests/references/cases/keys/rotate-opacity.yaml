# Elements turn about their centre, and a group fades as one.
- {type: rect, box: [6, 8, 14, 14], fill: tomato, rotate: 20}
- {type: text, box: [17, 12, 20, 6], text: Turned, align: center, rotate: -90}
- type: group
  box: [34, 5, 22, 20]
  opacity: 0.5
  children: [{type: rect, box: [0, 0, 14, 14], fill: navy}, {type: rect, box: [8, 6, 14, 14], fill: teal}]
