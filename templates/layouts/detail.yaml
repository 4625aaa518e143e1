# One line under a hairline: a `label`, then its `value`.
- {type: line, box: [0, -0.3, 100%, 0], stroke: "#b9bec6", stroke_width: 0.15}
- {type: text, box: [0, 0, 42%, 100%], text: "{{ label }}", color: "#565c66", size: 7, min_size: 6, line_height: 1, valign: middle}
- {type: text, box: [42%, 0, 58%, 100%], text: "{{ value }}", bold: true, size: 7.5, min_size: 6, line_height: 1, align: end, valign: middle}
