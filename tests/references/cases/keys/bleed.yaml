# Only the blue band runs on past the cut.
# case: {options: {bleed: 3, marks: edge}}
- {type: rect, box: [0, 0, 100%, 12], fill: navy, bleed: true}
- {type: rect, box: [0, 18, 100%, 12], fill: tomato}
