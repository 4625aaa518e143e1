# One layout, drawn twice with different values.
- {type: use, box: [6, 5, 20, 20], layout: disc.yaml, with: {value: 3, color: tomato}}
- {type: use, box: [37, 8, 14, 14], layout: disc.yaml, with: {value: 7, color: teal}}
