# Text: size, weight, colour, font and outline.
- {type: text, box: [4, 3, 30, 8], text: Dragon, size: 16, bold: true, font: display}
- {type: text, box: [34, 3, 22, 8], text: Rare, size: 16, color: gold, stroke: navy, stroke_width: 0.6}
- {type: text, box: [4, 13, 52, 6], text: It sleeps on its gold., italic: true, color: teal}
- {type: text, box: [4, 20, 52, 6], text: Draw two cards.}
