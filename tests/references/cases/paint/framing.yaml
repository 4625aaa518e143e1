# A picture whole, enlarged at its focus, and flipped.
# case: {dpi: 130}
- {type: image, box: [2, 6, 18, 18], src: art/tree.svg, fit: cover}
- {type: image, box: [21, 6, 18, 18], src: art/tree.svg, fit: cover, zoom: 2.5, focus: [70%, 30%]}
- {type: image, box: [40, 6, 18, 18], src: art/tree.svg, fit: cover, flip: horizontal}
