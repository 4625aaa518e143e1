# One picture clipped to an ellipse, a hexagon and a path.
# case: {dpi: 130}
- type: row
  box: [3, 6, 54, 18]
  gap: 3
  children:
    - type: group
      repeat: [ellipse, hex, "M0 0 H16 V9 Q16 15 8 18 Q0 15 0 9 Z"]
      clip: "{{ item }}"
      children: [{type: rect, fill: lightblue}, {type: image, src: art/tree.svg, fit: cover}]
