# A linear gradient, a radial one, and a fade to nothing.
# case: {dpi: 130}
- {type: rect, fill: "linear-gradient(to bottom, accent, gold)"}
- {type: ellipse, box: [5, 5, 20, 20], fill: "radial-gradient(circle at 30% 30%, white, tomato 60%, maroon)"}
- {type: rect, box: [30, 5, 30, 20], fill: "linear-gradient(to right, white 20%, transparent)"}
