# A tile with a short `value` above its `label`.
- {type: rect, stroke: "#b9bec6", stroke_width: 0.25, radius: 1.2}
- {type: text, box: [2%, 2%, 96%, 54%], text: "{{ value }}", bold: true, size: 16, min_size: 6, line_height: 1, align: center, valign: middle}
- {type: text, box: [2%, 54%, 96%, 42%], text: "{{ label }}", size: 7.5, min_size: 6, line_height: 1, align: center, valign: middle}
