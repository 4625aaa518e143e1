# Text on the upper and the lower arc of one circle.
# case: {size: 36 x 36}
- {type: ellipse, box: [1, 1, 34, 34], fill: accent}
- {type: text, text: HARBOUR MASTER, arc: 13, color: white, bold: true}
- {type: text, text: first player, arc: -13, color: white, letter_spacing: 0.4}
- {type: icon, name: star, box: [11, 11, 14, 14], color: gold}
