# CSS colours over a dark bar.
# case: {dpi: 130}
- {type: rect, box: [0, 12, 60, 6], fill: black}
- {type: rect, box: [3, 4, 12, 22], fill: "rgb(230, 80, 40)"}
- {type: rect, box: [17, 4, 12, 22], fill: "hsl(160, 60%, 40%)"}
- {type: rect, box: [31, 4, 12, 22], fill: "#2b8dfc99"}
- {type: rect, box: [45, 4, 12, 22], fill: "rgb(255 200 0 / 60%)"}
