# A picture that is contained, covers its box, is stretched, and is tinted; and a PNG.
# case: {size: 75 x 30}
- {type: image, box: [3, 4, 12, 22], src: art/tree.svg}
- {type: image, box: [17, 4, 12, 22], src: art/tree.svg, fit: cover}
- {type: image, box: [31, 4, 12, 22], src: art/tree.svg, fit: stretch}
- {type: image, box: [45, 4, 12, 22], src: art/tree.svg, tint: navy}
- {type: image, box: [59, 4, 12, 22], src: art/flag.png}
