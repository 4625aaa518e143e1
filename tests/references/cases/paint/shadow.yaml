# Soft shadows of a shape and of artwork, a hard one, and a glow.
# case: {dpi: 130}
- {type: rect, box: [4, 4, 14, 10], radius: 2, fill: gold, shadow: 1}
- {type: image, box: [4, 16, 14, 11], src: art/tree.svg, shadow: 0.6}
- {type: text, box: [23, 3, 34, 11], text: Dragon, size: 22, bold: true, color: tomato,
   shadow: {x: 0.5, y: 0.5, blur: 0, color: black}}
- {type: text, box: [23, 15, 34, 11], text: Ghost, size: 22, bold: true, color: white,
   shadow: {blur: 1.5, color: navy}}
