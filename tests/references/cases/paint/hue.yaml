# A picture with its hues turned.
# case: {dpi: 130}
- {type: image, repeat: 3, box: ["{{ 2 + 19 * index }}", 6, 18, 18], src: art/tree.svg, hue_rotate: "{{ 120 * index }}"}
