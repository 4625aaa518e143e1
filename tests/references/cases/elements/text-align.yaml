# Text aligned within its box.
- {type: rect, box: [4, 4, 52, 22], stroke: silver}
- {type: text, box: [4, 4, 52, 22], text: Start}
- {type: text, box: [4, 4, 52, 22], text: Centre, align: center, valign: middle}
- {type: text, box: [4, 4, 52, 22], text: End, align: end, valign: bottom}
