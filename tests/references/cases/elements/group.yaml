# A group places its children within its box, and can clip them.
- type: group
  box: [4, 5, 22, 20]
  children: &children
    - {type: rect, fill: gold}
    - {type: ellipse, box: [50%, 50%, 14, 14], fill: tomato}
- {type: group, box: [34, 5, 22, 20], clip: true, radius: 4, children: *children}
